"""What a battle adds to the rules: walls that close in, and the last side standing."""

from bomber.model.grid import Cell
from bomber.model.units import STEPS_PER_CELL, TICKS_PER_SECOND
from bomber.sim import harm
from bomber.sim.events import Cause, Cue, EnemyDefeated
from bomber.sim.game import Game, Outcome
from bomber.sim.pieces import Piece

NOTICE_TICKS = 3 * TICKS_PER_SECOND


def close_walls(game: Game) -> None:
    closing_ticks = min(game.rules.closing_ticks, game.level.goal.time_limit_ticks // 2)
    if not (game.doomed or game.crushed) and game.ticks_left <= closing_ticks + NOTICE_TICKS:
        cells = [cell for cell in _spiral(game) if cell in game.reachable]
        ends_at = game.tick + game.ticks_left - 1
        game.doomed = [(ends_at - closing_ticks * left // len(cells), cell) for left, cell in enumerate(cells[::-1])]
        game.cue(Cue.WALLS_ARE_COMING, cells[0])
    while game.doomed and game.doomed[-1][0] <= game.tick:
        _crush(game, game.doomed.pop()[1])


def judge(game: Game) -> None:
    """After all of a tick's deaths, so that the last two sides can fall together."""
    game.ticks_left -= 1
    if game.falls and len(game.teams_standing) <= 1:
        game.outcome = Outcome.ROUND_OVER


def winning_team(game: Game) -> int | None:
    return min(game.teams_standing, default=None) if game.outcome else None


def _spiral(game: Game) -> list[Cell]:
    """From a corner and in a direction that the seed picks, so that no start is always the first to go."""
    xs, ys = (list(range(length))[:: game.dice.choice((1, -1))] for length in (game.level.width, game.level.height))
    rows = [[(x, y) for x in xs] for y in ys]
    spiral: list[Cell] = []
    while rows:
        spiral += rows.pop(0)
        rows = [list(column) for column in zip(*rows, strict=True)][::-1]
    return spiral


def _crush(game: Game, cell: Cell) -> None:
    game.floor.remove(cell)
    game.crushed.append(cell)
    game.bricks.discard(cell)
    for things in (game.items, game.bombs, game.flames):
        things.pop(cell, None)
    game.cue(Cue.WALL_FELL, cell)
    for enemy in list(game.enemies):
        if enemy.cell == cell:
            game.enemies.remove(enemy)
            game.events.append(EnemyDefeated(enemy, 0))
        elif enemy.heading_for == cell or _overlaps(enemy, cell):
            enemy.put_on(enemy.cell)
            enemy.heading_for = None
    for player in game.standing_players:
        if player.cell == cell:
            harm.fall(game, player, Cause.CLOSING_WALLS)
    for piece in (*game.standing_players, *game.bombs.values()):
        if _overlaps(piece, cell):
            piece.put_on(piece.cell)


def _overlaps(piece: Piece, cell: Cell) -> bool:
    return max(abs(piece.x - cell[0] * STEPS_PER_CELL), abs(piece.y - cell[1] * STEPS_PER_CELL)) < STEPS_PER_CELL
