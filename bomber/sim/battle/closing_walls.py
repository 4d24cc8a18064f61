"""The walls that close in on a battle, in a spiral, as its clock runs out.

`terrain.doomed` is the walls that are yet to fall, the next one first. `terrain.crushed` is the cells on which walls
have fallen. An entity's `x` and `y` are in steps, which are small parts of a cell.
"""

from dataclasses import replace
from itertools import takewhile

from bomber.model.grid import Cell, square
from bomber.model.units import STEPS_PER_CELL, TICKS_PER_SECOND
from bomber.sim.enemies import wounds
from bomber.sim.players import harm
from bomber.sim.state.entities import Enemy, Entity, middle_of
from bomber.sim.state.events import Cause, Cue
from bomber.sim.state.game import Game
from bomber.sim.state.terrain import FallingWall

NOTICE_TICKS = 3 * TICKS_PER_SECOND  # The walls are announced this long before they start to close in.


def close_walls(game: Game) -> None:
    """Schedules the walls when their time nears, and drops each one that is due."""
    if not (game.terrain.doomed or game.terrain.crushed):
        closing_ticks = min(game.rules.closing_ticks, game.goal.time_limit_ticks // 2)
        if game.ticks_left <= closing_ticks + NOTICE_TICKS:
            _schedule_the_walls(game, closing_ticks)
    while game.terrain.doomed and game.terrain.doomed[0].tick <= game.tick:
        game.terrain = game.terrain.with_the_next_wall_fallen()
        _crush(game, game.terrain.crushed[-1])


def marked_cells(game: Game) -> list[FallingWall]:
    """Returns the walls that fall so soon that their cells are marked."""
    shown_until = game.tick + game.rules.closing_warning_ticks
    return list(takewhile(lambda wall: wall.tick <= shown_until, game.terrain.doomed))


def _schedule_the_walls(game: Game, closing_ticks: int) -> None:
    """Schedules a wall for every cell, evenly spaced in time so that the last falls as the clock runs out."""
    cells = [cell for cell in _spiral(game) if cell in game.terrain.reachable]
    ends_at = game.tick + game.ticks_left - 1
    last_first = [
        FallingWall(ends_at - closing_ticks * walls_after // len(cells), cell)
        for walls_after, cell in enumerate(cells[::-1])
    ]
    game.terrain = replace(game.terrain, doomed=tuple(reversed(last_first)))
    game.cue_at(Cue.WALLS_ARE_COMING, cells[0])


def _spiral(game: Game) -> list[Cell]:
    """Returns every cell in an inward spiral, by taking the top row, rotating the rest, and repeating.

    The seed picks the corner and the direction, so that no start is always the first to go.
    """
    xs, ys = (list(range(length))[:: game.rng.choice((1, -1))] for length in (game.level.width, game.level.height))
    rows = [[(x, y) for x in xs] for y in ys]
    spiral: list[Cell] = []
    while rows:
        spiral += rows.pop(0)
        rows = [list(column) for column in zip(*rows, strict=True)][::-1]
    return spiral


def _crush(game: Game, cell: Cell) -> None:
    """Destroys whatever is on the cell, and moves anything that overlaps it back to the middle of its own cell."""
    game.items.pop(cell, None)
    game.flames.pop(cell, None)
    game.mines = tuple(mine for mine in game.mines if mine.cell != cell)
    if bomb := game.bomb_at(cell):
        game.bombs.remove(bomb)
    game.cue_at(Cue.WALL_FELL, cell)
    for enemy in list(game.enemies):
        if cell in enemy.cells:
            wounds.defeat(game, enemy, points=0)
        elif _is_heading_into(enemy, cell) or _overlaps(enemy, cell, enemy.size_cells):
            enemy.put_on(enemy.cell)
            enemy.heading_for = None
    for player in game.living_players:
        if player.cell == cell:
            harm.kill(game, player, Cause.CLOSING_WALLS)
    for entity in (*game.living_players, *game.lying_bombs):
        if _overlaps(entity, cell):
            entity.put_on(entity.cell)


def _is_heading_into(enemy: Enemy, cell: Cell) -> bool:
    return enemy.heading_for is not None and cell in square(enemy.heading_for, enemy.size_cells)


def _overlaps(entity: Entity, cell: Cell, size_cells: int = 1) -> bool:
    x, y = middle_of(cell)
    return all(-STEPS_PER_CELL < gap < size_cells * STEPS_PER_CELL for gap in (x - entity.x, y - entity.y))
