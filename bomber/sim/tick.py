"""One tick, top to bottom."""

from collections.abc import Sequence

from bomber.model.units import whole_seconds
from bomber.sim import battle, blasts, bombs, enemies, harm, pickups, walking
from bomber.sim.command import Command
from bomber.sim.events import Cue, Event
from bomber.sim.game import Game, Outcome


def step(game: Game, commands: Sequence[Command]) -> list[Event]:
    """Takes one command for each player. A game that has its outcome stands still."""
    game.events = []
    if game.outcome:
        return game.events
    game.tick += 1

    blasts.put_out_old_flames(game)
    for player, command in zip(game.players, commands, strict=True):
        if player.fell_at is not None:
            harm.recover(game, player)
            continue
        if command.bomb:
            bombs.lay(game, player)
        if command.detonate:
            bombs.press_remote(game, player)
        walking.walk(game, player, command)
    for enemy in game.enemies:
        enemies.act(game, enemy)
    if game.bombs:
        bombs.move_all(game)
        blasts.set_off_due_bombs(game)
    if game.flames:
        harm.burn_enemies(game)
    for player in game.players:
        if player.fell_at is None:
            pickups.take_item(game, player)
            harm.hurt_if_touched(game, player)
    if game.is_battle:
        battle.close_walls(game)
        battle.judge(game)
    else:
        _judge(game)
    return game.events


def time_bonus(game: Game) -> int:
    return whole_seconds(game.ticks_left) * game.rules.second_score


def _judge(game: Game) -> None:
    someone_stands = False
    for player in game.players:
        if player.fell_at is None:
            someone_stands = True
            if player.cell == game.level.exit and game.open_exit:
                game.score += game.level.goal.clear_bonus + time_bonus(game)
                game.outcome = Outcome.CLEARED
                return
    if someone_stands:
        # The clock waits while everyone is down, so that one mishap never costs two lives.
        _run_clock(game)
    elif not game.lives and all(harm.has_lain_long_enough(game, player) for player in game.players):
        game.outcome = Outcome.OUT_OF_LIVES


def _run_clock(game: Game) -> None:
    game.ticks_left -= 1
    if game.ticks_left <= 0:
        game.lives = max(0, game.lives - 1)
        game.outcome = Outcome.OUT_OF_TIME
    elif game.ticks_left == game.rules.hurry_ticks:
        game.cue(Cue.TIME_IS_SHORT, game.players[0].cell)
