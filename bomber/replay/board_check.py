"""Checks the terrain, signals and triggers of a state that came from another machine. state_check.py has the rest."""

from itertools import pairwise

from bomber.model.goal import Ending
from bomber.model.grid import DIRECTIONS, Cell
from bomber.model.terrain import MOST_LAYERS, TerrainCell
from bomber.replay.state_limits import Limits
from bomber.sim import Game
from bomber.sim.state.schedule import NEVER


def has_a_valid_board(game: Game, first: Game, limits: Limits) -> bool:
    """Whether play could have led to this board from `first`, the state in which the same game began."""
    terrain = game.terrain
    changed = [(cell, terrain.at(cell)) for cell in terrain.changed_cells]
    changed += [(cell, change.into) for cell, change in game.pending_changes.items()]
    return (
        all(_could_be_there(cell, terrain_cell, game, limits) for cell, terrain_cell in changed)
        and all(game.next_change_at <= change.due_at <= NEVER for change in game.pending_changes.values())
        and 0 <= game.next_change_at <= NEVER
        and _has_valid_closing_walls(game)
        and _has_valid_locks(game, first, limits)
        and _has_valid_triggers(game)
    )


def _could_be_there(cell: Cell, terrain_cell: TerrainCell, game: Game, limits: Limits) -> bool:
    layers = list(terrain_cell.layers())
    is_a_permanent_wall = cell not in limits.non_wall_cells
    return (
        not is_a_permanent_wall
        and len(layers) <= MOST_LAYERS
        and all(
            layer.kind in limits.terrain_kinds
            and layer.direction in (None, *DIRECTIONS)
            and (layer.signal, layer.hold_ticks, layer.teleports_to) in limits.terrain_settings
            for layer in layers
        )
    )


def _has_valid_closing_walls(game: Game) -> bool:
    """Whether the walls that close in at the end of a battle cover the play area once, in order of time."""
    closing = [*game.fallen_walls, *(wall.cell for wall in game.walls_to_fall)]
    wall_ticks = [game.tick + 1, *(wall.tick for wall in game.walls_to_fall), NEVER]
    return not closing or (
        game.goal.ending is Ending.LAST_STANDING
        and sorted(closing) == sorted(game.level.play_area)
        and all(earlier <= later for earlier, later in pairwise(wall_ticks))
    )


def _has_valid_locks(game: Game, first: Game, limits: Limits) -> bool:
    """Whether the keys on the board, the pressed switches and the signals that are on all belong to the level."""
    return (
        game.keys.items() <= first.keys.items()
        and game.switches_pressed_until.keys() <= game.level.fixtures.switches.keys()
        and game.signals_on_until.keys() <= limits.signals
        and all(
            0 <= until <= NEVER for until in (*game.switches_pressed_until.values(), *game.signals_on_until.values())
        )
    )


def _has_valid_triggers(game: Game) -> bool:
    fixtures = game.level.fixtures
    indexes = set(range(len(fixtures.triggers)))
    return (
        all(
            len(set(listed)) == len(listed) and indexes.issuperset(listed)
            for listed in (game.fired_triggers, game.triggers_with_enemies)
        )
        and game.pending_triggers.keys() <= set(game.fired_triggers)
        and all(
            game.tick <= firing.acts_at <= NEVER and firing.player in (None, *range(len(game.players)))
            for firing in game.pending_triggers.values()
        )
        and game.secret_exit_taken in (None, *fixtures.secret_exits.values())
    )
