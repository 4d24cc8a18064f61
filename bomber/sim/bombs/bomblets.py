"""Bomblets: the shards of a blast, and bombs that have clung to or run into somebody.

A bomblet blocks nobody, and bursts into sparks instead of flames. It does break bricks.
"""

from msgspec.structs import replace

from bomber.model.bomb_traits import BombTraits
from bomber.model.grid import Cell, distance, in_reading_order, walking_distances
from bomber.model.kinds import Weakness
from bomber.model.terrain_kind import ChangeCause
from bomber.sim.board import changes
from bomber.sim.bombs import aftermath, sparks, throwing
from bomber.sim.state.blast import BOMBLET_TICKS
from bomber.sim.state.entities import Bomb, Bomblet, Enemy, Player
from bomber.sim.state.events import TraitCue, TraitEvent
from bomber.sim.state.game import Game

RIDE_TICKS = 2 * BOMBLET_TICKS  # How long after it clings a bomb bursts.


def cling(game: Game, bomb: Bomb, traits: BombTraits) -> None:
    """Makes the bomb leap onto the nearest enemy or rival within its reach that carries none yet."""
    if (culprit := bomb.culprit) is None:  # No player is responsible for it, as with an enemy's bomb.
        return
    carrier_ids = {bomblet.carrier for bomblet in game.bomblets}
    everyone: list[Enemy | Player] = [*game.enemies, *sparks.rivals_of(game, culprit)]
    near = [
        (target, cell)
        for target in everyone
        if target.id not in carrier_ids and game.tick >= target.safe_until
        for cell in (target.cells if isinstance(target, Enemy) else [target.cell])
        if distance(cell, bomb.cell) <= traits.cling_cells and not _is_meant_for_a_weak_spot(game, bomb, target)
    ]
    if not near:
        return
    walks = walking_distances(bomb.cell, game.terrain.in_reach_of_blasts - game.terrain.bricks, traits.cling_cells)
    if in_reach := [(target, cell) for target, cell in near if cell in walks]:
        target, _nearest_cell = min(in_reach, key=lambda pair: walks[pair[1]])
        game.bombs.remove(bomb)
        bursts_at, cell = game.tick + RIDE_TICKS, _middle_cell(target)
        bomblet = Bomblet(
            cell, culprit, bomb.blast, came_from=bomb.cell, left_at=game.tick, bursts_at=bursts_at, carrier=target.id
        )
        game.bomblets += (bomblet,)
        game.events.append(TraitEvent(game.tick, cell, TraitCue.CLUNG, bomb.blast.kind, came_from=bomb.cell))


def _is_meant_for_a_weak_spot(game: Game, bomb: Bomb, target: Enemy | Player) -> bool:
    """Whether the bomb is on the move or would set off a barrel, and the target has a weakness that it might hit."""
    if isinstance(target, Player) or game.kind_of(target).weakness is Weakness.NONE:
        return False
    terrain = game.terrain
    burnt = bomb.blast.cells(bomb.cell, terrain.in_reach_of_blasts, terrain.bricks)
    return bool(bomb.slide_direction) or bomb.cell in terrain.moving_floors or not burnt.isdisjoint(terrain.explosive)


def _middle_cell(carrier: Enemy | Player) -> Cell:
    half = carrier.size_cells // 2 if isinstance(carrier, Enemy) else 0
    return carrier.cell[0] + half, carrier.cell[1] + half


def burst_on_impact(game: Game, bomb: Bomb, traits: BombTraits, ahead: Cell) -> bool:
    """Strikes the enemy or dazes the rival that a sliding bomb runs into. Returns whether the bomb is used up."""
    if (culprit := bomb.culprit) is None:
        return False
    enemy = next((enemy for enemy in game.enemies if ahead in enemy.cells), None)
    rival = next((rival for rival in sparks.rivals_of(game, culprit) if rival.cell == ahead), None)
    if rival:
        throwing.daze(game, rival)
    if not enemy:
        return False
    sparks.strike(game, enemy, bomb.blast, culprit, traits.impact_hits)
    # If there are rivals, it waits before it bursts, so that they have time to run.
    bursts_at = game.tick + (BOMBLET_TICKS if sparks.rivals_of(game, culprit) else 0)
    game.bomblets += (Bomblet(ahead, culprit, bomb.blast, came_from=bomb.cell, left_at=game.tick, bursts_at=bursts_at),)
    return True


def ride_and_burst(game: Game) -> None:
    """Keeps each bomblet with its carrier, and bursts those that are due. Bricks break after the last burst."""
    bomblets = [_carried(game, bomblet) for bomblet in game.bomblets]
    game.bomblets = tuple(bomblet for bomblet in bomblets if bomblet.bursts_at > game.tick)
    if not (due := [bomblet for bomblet in bomblets if bomblet.bursts_at <= game.tick]):
        return
    terrain, reached = game.terrain, set[Cell]()
    for bomblet in due:
        game.events.append(TraitEvent(game.tick, bomblet.cell, TraitCue.BOMBLET_BURST, bomblet.blast.kind))
        cells = bomblet.blast.cells(bomblet.cell, terrain.in_reach_of_blasts, terrain.bricks)
        sparks.scatter(game, cells, bomblet.blast, bomblet.culprit, game.rules.flame_ticks)
        reached |= cells
    # Sparks set nothing off, so barrels are left standing.
    broken = in_reading_order(reached & terrain.bricks - terrain.explosive)
    for cell in broken:
        changes.score_a_blasted_brick(game, cell)
    bricks_before_the_bursts = terrain.bricks
    changes.apply_cause(game, broken, ChangeCause.BLASTED)
    for bomblet in due:
        aftermath.apply_traits(game, bomblet.cell, bomblet.blast, bomblet.culprit, bricks_before_the_bursts)


def _carried(game: Game, bomblet: Bomblet) -> Bomblet:
    """Returns the bomblet on its carrier's cell. It drops off a hero in time for them to run."""
    if bomblet.carrier is None:
        return bomblet
    heroes = game.living_players if bomblet.bursts_at - game.tick > BOMBLET_TICKS else []
    carriers: list[Enemy | Player] = [*game.enemies, *heroes]
    if carrier := next((each for each in carriers if each.id == bomblet.carrier), None):
        return replace(bomblet, cell=_middle_cell(carrier))
    return replace(bomblet, carrier=None)
