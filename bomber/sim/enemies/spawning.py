"""Puts an enemy on the board, at the start or in play."""

from itertools import cycle

from bomber.model.grid import DOWN, Cell, distance, flood, in_reading_order
from bomber.model.terrain_kind import Mover
from bomber.sim.board import signals
from bomber.sim.state.entities import Activity, Enemy, middle_of
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game

WAVE_DISTANCE_CELLS = 5  # A wave appears at least this far from every player, if there is room.


def add_enemy(game: Game, name: str, cell: Cell) -> Enemy:
    kind = game.rules.enemies[name]
    enemy = Enemy(
        game.take_id(),
        cell,
        *middle_of(cell),
        kind=name,
        hits_left=kind.hits,
        score=kind.score,
        steps_per_tick=kind.steps_per_tick,
        facing=DOWN,
        size_cells=kind.size_cells,
    )
    # The rest before its first special attack is of random length, so that enemies don't all attack at once.
    enemy.attack_ready_at = game.tick + kind.rest_ticks // 2 + game.rng.below(kind.rest_ticks // 2 + 1)
    (game.friends if kind.is_friendly else game.enemies).append(enemy)
    return enemy


def send_phase_signal(game: Game, enemy: Enemy) -> None:
    """Turns on the signal of the phase that the enemy has just begun, if it has one."""
    if signal := game.kind_of(enemy).phase_signal:
        signals.turn_on(game, signal, enemy.cell)


def spawn_enemy(game: Game, name: str, cell: Cell) -> Enemy:
    """Adds an enemy during play.

    It is harmless at first, and scores nothing, or its source could be farmed for points.
    """
    enemy, rules = add_enemy(game, name, cell), game.rules
    enemy.score, enemy.activity = 0, Activity.EMERGING
    # It stands still, and can't be hurt, at least until any flame that let it out has died down.
    enemy.waits_until = enemy.safe_until = game.tick + max(rules.spawn_warning_ticks, rules.flame_ticks)
    return enemy


def let_a_wave_in(game: Game) -> None:
    """Adds the next wave of enemies, on the players' side of the doors, and away from them if there is room."""
    wave, game.waves_to_come = game.waves_to_come[0], game.waves_to_come[1:]
    terrain = game.terrain
    players = [player.cell for player in game.players]
    area = flood(players[0], terrain.open_to_enemies | terrain.bricks, terrain.teleporters)
    free = in_reading_order(cell for cell in area if game.is_free(cell, Mover.ENEMIES))
    far = [cell for cell in free if all(distance(cell, player) >= WAVE_DISTANCE_CELLS for player in players)]
    for name, cell in zip(wave, cycle(game.rng.shuffled(far or free or players)), strict=False):
        enemy = spawn_enemy(game, name, cell)
        enemy.score = game.kind_of(enemy).score  # Waves run out, so their enemies do score.
        game.emit_cue(Cue.WAVE_CAME, enemy)
        send_phase_signal(game, enemy)
