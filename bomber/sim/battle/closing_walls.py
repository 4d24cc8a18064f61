"""The walls that close in on a battle as its clock runs out. The rules may send other terrain instead."""

from itertools import takewhile

from bomber.model.grid import Cell, square
from bomber.model.terrain import TerrainCell
from bomber.model.units import TICKS_PER_SECOND
from bomber.sim.battle.closing_orders import cells_in_closing_order
from bomber.sim.board import changes
from bomber.sim.enemies import wounds
from bomber.sim.players import harm
from bomber.sim.state.entities import Enemy
from bomber.sim.state.events import Cause, Cue
from bomber.sim.state.game import Game
from bomber.sim.state.schedule import NEVER, FallingWall

NOTICE_TICKS = 3 * TICKS_PER_SECOND  # The walls are announced this long before they start to close in.


def close_walls(game: Game) -> None:
    """Schedules the walls when their time nears, and drops each one that is due."""
    if not (game.walls_to_fall or game.fallen_walls):
        # Even a short round has its first half free of walls.
        closing_ticks = min(game.rules.closing_ticks, game.goal.time_limit_ticks // 2)
        if game.ticks_left <= closing_ticks + NOTICE_TICKS:
            _schedule_the_walls(game, closing_ticks)
    while game.walls_to_fall and game.walls_to_fall[0].tick <= game.tick:
        cell = game.walls_to_fall[0].cell
        game.walls_to_fall, game.fallen_walls = game.walls_to_fall[1:], (*game.fallen_walls, cell)
        _crush(game, cell)


def marked_cells(game: Game) -> list[FallingWall]:
    """Returns the walls that fall so soon that their cells are marked."""
    shown_until = game.tick + game.rules.closing_warning_ticks
    return list(takewhile(lambda wall: wall.tick <= shown_until, game.walls_to_fall))


def _schedule_the_walls(game: Game, closing_ticks: int) -> None:
    """Schedules a wall for every cell, evenly spaced in time so that the last falls as the clock runs out."""
    cells = [cell for cell in cells_in_closing_order(game) if cell in game.level.play_area]
    ends_at = game.tick + game.ticks_left - 1  # This tick still counts as one of those that are left.
    last_first = [
        FallingWall(ends_at - closing_ticks * walls_after // len(cells), cell)
        for walls_after, cell in enumerate(cells[::-1])
    ]
    game.walls_to_fall = tuple(reversed(last_first))
    game.emit_cue_at(Cue.WALLS_ARE_COMING, cells[0])


def _crush(game: Game, cell: Cell) -> None:
    """Destroys whatever is on the cell, and moves anything that overlaps it back to the middle of its own cell."""
    changes.change_now(game, [cell], TerrainCell(game.rules.closing_kind))
    game.keys.pop(cell, None)
    if cell in game.level.fixtures.switches:
        # The switch stays down for good.
        game.switches_pressed_until[cell] = NEVER
    game.friends = [friend for friend in game.friends if cell not in (friend.cell, friend.next_cell)]
    game.items.pop(cell, None)
    game.flames.pop(cell, None)
    game.mines = tuple(mine for mine in game.mines if mine.cell != cell)
    if bomb := game.bomb_at(cell):
        game.bombs.remove(bomb)
    game.emit_cue_at(Cue.WALL_FELL, cell)
    for enemy in list(game.enemies):
        if cell in enemy.cells:
            wounds.defeat(game, enemy, points=0)
        elif _is_heading_into(enemy, cell) or cell in enemy.overlapped_cells(enemy.size_cells):
            enemy.put_on(enemy.cell)
            enemy.next_cell = None
    for player in game.living_players:
        if player.cell == cell:
            harm.kill(game, player, Cause.CLOSING_WALLS)
    for entity in (*game.living_players, *game.lying_bombs):
        if cell in entity.overlapped_cells():
            entity.put_on(entity.cell)


def _is_heading_into(enemy: Enemy, cell: Cell) -> bool:
    return enemy.next_cell is not None and cell in square(enemy.next_cell, enemy.size_cells)
