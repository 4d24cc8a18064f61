"""Makes room in a generated level for more players than its map has starts."""

from dataclasses import replace

from bomber.generate.clearings import is_plain_ice
from bomber.generate.survey import ENEMY_DISTANCE_CELLS
from bomber.model.grid import Cell, distance, in_reading_order, neighbours
from bomber.model.level import Level
from bomber.model.terrain_kind import BRICK


def with_starts_for(players: int, level: Level) -> Level:
    """The level with enough starts for this many players.

    Each extra start is beside an existing one, so that it shares that start's shelter. A brick is removed only if there
    is no other cell. If no cell is fit at all, the player shares the first start.
    """
    starts, terrain = list(level.starts), level.terrain
    unfit = {level.exit, *level.enemies, *level.fixtures.secret_exits, *level.fixtures.cells_changed_by_triggers}
    # An extra player must not set off a trigger that the first one doesn't.
    triggers_at = level.triggers_by_cell
    unfit.update(
        cell for cell, triggers in triggers_at.items() if not set(triggers) <= set(triggers_at.get(starts[0], ()))
    )
    # No start goes on a cell that has any terrain but a brick or plain ice, even underneath a brick.
    unfit.update(terrain.layers_where(lambda kind: kind.name != BRICK and not is_plain_ice(kind)).keys())

    def drawbacks(cell: Cell) -> tuple[bool, bool, bool, int]:
        """A sort key for a possible start, with the worst drawback first."""
        # An extra start is a cell away from another start, so it is allowed to be one cell nearer to an enemy.
        is_near_an_enemy = any(distance(cell, enemy) < ENEMY_DISTANCE_CELLS - 1 for enemy in level.enemies)
        return cell in level.items, cell in level.bricks, is_near_an_enemy, distance(cell, starts[0])

    while len(starts) < players:
        beside = {cell for start in starts for cell in neighbours(start)} - unfit - set(starts)
        on_the_map = [(x, y) for x, y in in_reading_order(beside) if 0 <= x < level.width and 0 <= y < level.height]
        starts.append(min(on_the_map, key=drawbacks, default=starts[0]))
    return replace(level, starts=tuple(starts), terrain=terrain.with_cells_uncovered(level.bricks.intersection(starts)))
