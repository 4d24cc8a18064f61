"""What an enemy or a moving bomb threatens, as a player who knows the game would read it. Bots ask here."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from bomber.model.grid import Cell, Direction, beside, opposite
from bomber.model.terrain_kind import Motion
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.bombs import throwing
from bomber.sim.enemies import routes
from bomber.sim.enemies.special_attacks import current_attack, warning_ticks
from bomber.sim.enemies.steering import BEHAVIOURS, open_ways
from bomber.sim.state.entities import Activity, Enemy
from bomber.sim.state.game import Game


class Threat(NamedTuple):
    """What an enemy is about to do. Its ticks count from now."""

    waits_ticks: int  # The time until the enemy moves or strikes.
    struck_cells: tuple[Cell, ...]  # The cells that its attack will hit.
    struck_for_ticks: int  # How long those cells count as dangerous after the wait, which is until it moves again.
    steps_per_tick: int
    keeps_straight: bool  # Whether it goes straight on for as long as it can.
    sets_off_bombs: bool = True  # Whether it sets off the bombs on the cells that it strikes.


def threat_of(game: Game, enemy: Enemy, reaction_ticks: int = 0) -> Threat:
    """Returns what the enemy is about to do. A warning is noticed only once it has shown for `reaction_ticks`."""
    kind, waits_ticks = game.kind_of(enemy), max(0, enemy.waits_until - game.tick)
    has_warned = enemy.activity is Activity.WARNING and warning_ticks(game, enemy) - waits_ticks >= reaction_ticks
    attack = current_attack(game, enemy) if has_warned or enemy.rush_cells_left else None
    struck = enemy.target_cells if attack and attack.strikes_its_targets else ()
    if attack and attack.rushes:
        speed, keeps_straight = kind.rush_steps_per_tick, attack.keeps_straight
    else:
        # Until it reaches the next cell, it keeps the speed that it set off with, even if its phase has changed.
        speed = enemy.steps_per_tick if enemy.next_cell else kind.steps_per_tick
        keeps_straight = BEHAVIOURS[kind.behaviour].keeps_straight
    has_shown_its_way = has_warned or enemy.next_cell is not None
    sets_off_bombs = not attack or attack.sets_off_bombs
    pause_ticks = kind.warning_ticks  # After any attack, an enemy pauses for as long as its usual warning.
    return Threat(waits_ticks, struck, pause_ticks, speed, keeps_straight and has_shown_its_way, sets_off_bombs)


def chases_players(game: Game, enemy: Enemy) -> bool:
    return BEHAVIOURS[game.kind_of(enemy).behaviour].chases and not keeps_to_a_route(enemy)


def keeps_to_a_route(enemy: Enemy) -> bool:
    is_attacking = enemy.rush_cells_left or enemy.activity is Activity.WARNING
    # In a last stand, a level's last few enemies leave their routes and chase the players.
    return enemy.route_key is not None and not (is_attacking or enemy.is_making_a_last_stand)


def cells_along_route(game: Game, enemy: Enemy) -> Iterator[Cell]:
    """Yields, for ever, the cells that an enemy on a route goes to after its next one, if nothing else moves."""
    walker, route = replace(enemy), routes.route_of(game, enemy)  # The walker is a copy, so the enemy stays put.
    assert route
    walker.put_on(enemy.next_cell or enemy.cell)
    while True:
        if way := routes.way_along(game, walker, route, open_ways(game, walker)):
            walker.put_on(beside(walker.cell, way))
        yield walker.cell


def bomb_path(
    game: Game, cell: Cell, slide_direction: Direction | None, ticks: int, is_bouncy: bool = False
) -> list[Cell]:
    """Returns every cell in which a moving bomb may be within `ticks`, since anyone may stop it on its way."""
    path, steps_left = [cell], ticks * game.rules.kick_steps_per_tick if slide_direction else 0
    ticks_left: float = ticks
    while (steps_left if slide_direction else ticks_left) >= 0:
        # `Motion.STEER` turns a sliding bomb, and `Motion.CARRY` moves a bomb at rest, as a conveyor does.
        kind, terrain_cell = game.terrain.motion_at(cell)
        if slide_direction and kind.motion is Motion.STEER:
            slide_direction = terrain_cell.direction or slide_direction
        if slide_direction and is_bouncy and not game.is_free(beside(cell, slide_direction), passes_bombs=True):
            slide_direction = opposite(slide_direction)
        way = slide_direction or (terrain_cell.direction if kind.motion is Motion.CARRY else None)
        if not way or not game.is_free(cell := beside(cell, way), passes_bombs=True):
            break
        path.append(cell)
        steps_left -= STEPS_PER_CELL
        ticks_left -= STEPS_PER_CELL / (kind.steps_per_tick or game.rules.conveyor_steps_per_tick)
    return path


class Landing(NamedTuple):
    """Where a thrown bomb comes to rest, how many ticks from now, and the cells that it bounces on first."""

    cell: Cell
    ticks: int
    bounce_cells: list[Cell]


def landing_of(game: Game, cell: Cell, way: Direction, ticks: int, is_bouncy: bool, bounces: int = 0) -> Landing:
    """Returns where and when a bomb comes to rest, if it first comes down on `cell` in `ticks` and nobody moves.

    `bounces` is how often it has bounced already.
    """
    cell, bounces_on = throwing.wrap_round_the_edge(game, cell), []
    while bounces < throwing.most_bounces(game) and not throwing.can_land_on(game, cell, is_bouncy, bounces):
        bounces_on.append(cell)
        cell, bounces = throwing.wrap_round_the_edge(game, beside(cell, way)), bounces + 1
    return Landing(cell, ticks + len(bounces_on) * throwing.flight_ticks(cells=1), bounces_on)
