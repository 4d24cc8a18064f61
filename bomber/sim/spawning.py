"""Puts an enemy on the board, at the start or in play."""

from bomber.model.grid import DOWN, Cell
from bomber.sim.game import Game
from bomber.sim.pieces import Enemy, Phase, middle_of


def add_enemy(game: Game, name: str, cell: Cell) -> Enemy:
    kind = game.rules.enemies[name]
    enemy = Enemy(
        game.take_id(), cell, *middle_of(cell), name, kind.hits, kind.score, kind.steps_per_tick, DOWN, kind.size_cells
    )
    # Staggered, so that enemies of a kind don't all do their trick in step.
    enemy.rested_at = game.tick + kind.rest_ticks // 2 + game.dice.below(kind.rest_ticks // 2 + 1)
    game.enemies.append(enemy)
    return enemy


def let_out(game: Game, name: str, cell: Cell) -> Enemy:
    """In play. It is harmless at first, and scores nothing, or its source could be milked for points."""
    enemy, rules = add_enemy(game, name, cell), game.rules
    enemy.score, enemy.phase = 0, Phase.EMERGING
    enemy.waits_until = enemy.safe_until = game.tick + max(rules.anger_warning_ticks, rules.flame_ticks)
    return enemy
