"""Bombs going off, and what their flames do to the board."""

from collections.abc import Container, Sequence
from itertools import pairwise

from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, in_reading_order, opposite
from bomber.sim.events import Cue
from bomber.sim.game import Game
from bomber.sim.pieces import Blast, Bomb, Flame, Phase


def put_out_old_flames(game: Game) -> None:
    if game.flames:
        too_old = game.tick - game.rules.flame_ticks
        game.flames = {cell: flame for cell, flame in game.flames.items() if flame.lit_at > too_old}


def set_off_due_bombs(game: Game) -> None:
    chain = [bomb for cell, bomb in game.bombs.items() if bomb.goes_off_at == game.tick or cell in game.flames]
    if not chain:
        return
    blast = Blast()
    reached: set[Cell] = set()
    # The chain grows as it is walked. Bricks stand until it ends, so its order never matters.
    for bomb in chain:
        del game.bombs[bomb.cell]
        game.cue(Cue.BOMB_WENT_OFF, bomb.cell)
        for direction in DIRECTIONS:
            ray = flame_ray(bomb, direction, game.floor, game.bricks)
            light(game, ray, direction, blast, (bomb.kicker or bomb.owner).number)
            reached.update(ray)
            chain += [game.bombs[cell] for cell in ray if cell in game.bombs and game.bombs[cell] not in chain]
    for cell in in_reading_order(reached):
        _scorch(game, cell)


def flame_ray(bomb: Bomb, direction: Direction, floor: Container[Cell], bricks: Container[Cell]) -> list[Cell]:
    """The cells that a bomb burns in one direction, its own first."""
    ray = [bomb.cell]
    while len(ray) <= bomb.range_cells and (cell := beside(ray[-1], direction)) in floor:
        ray.append(cell)
        if cell in bricks and not bomb.pierces:
            break
    return ray


def light(
    game: Game, ray: Sequence[Cell], direction: Direction, blast: Blast | None = None, owner: int | None = None
) -> None:
    for cell in ray:
        flame = game.flames.setdefault(cell, Flame())
        flame.lit_at, flame.blast = game.tick, blast or flame.blast
        if owner is not None:
            flame.owners.add(owner)
    for nearer, further in pairwise(ray):
        game.flames[nearer].joins.add(direction)
        game.flames[further].joins.add(opposite(direction))


def _scorch(game: Game, cell: Cell) -> None:
    if cell in game.bricks:
        game.bricks.remove(cell)
        game.score += game.rules.brick_score
        game.cue(Cue.BRICK_BROKE, cell)
    elif game.items.pop(cell, None):
        game.cue(Cue.ITEM_BURNT, cell)
    elif cell == game.level.exit:
        _anger_exit(game, cell)


def _anger_exit(game: Game, cell: Cell) -> None:
    rules = game.rules
    count = min(rules.anger_count, rules.anger_cap - game.enemies_let_out)
    if count > 0:
        game.enemies_let_out += count
        game.cue(Cue.EXIT_ANGERED, cell)
    for _ in range(count):
        enemy = game.add_enemy(rules.anger_kind, cell)
        enemy.score = 0  # Or the exit could be milked for points.
        enemy.phase = Phase.EMERGING
        enemy.waits_until = enemy.safe_until = game.tick + max(rules.anger_warning_ticks, rules.flame_ticks)
