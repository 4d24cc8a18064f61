"""One tick, top to bottom."""

from collections.abc import Callable, Sequence

from bomber.model.goal import Ending
from bomber.sim import bombs, doors, enemies, exits, explosions, flames, harm, last_standing, pickups, walking
from bomber.sim.command import Command
from bomber.sim.events import Event
from bomber.sim.game import Game

# Each runs the clock and gives the outcome, after all of a tick's deaths.
JUDGES: dict[Ending, Callable[[Game], None]] = {Ending.EXIT: exits.judge, Ending.LAST_STANDING: last_standing.judge}


def step(game: Game, commands: Sequence[Command]) -> list[Event]:
    """Takes one command for each player. A game that has its outcome stands still."""
    game.events = []
    if game.outcome:
        return game.events
    game.tick += 1

    if game.flames:
        flames.put_out_old_ones(game)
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
        explosions.set_off_due_bombs(game)
    if game.flames:
        harm.burn_enemies(game)
    for player in game.players:
        if player.fell_at is None:
            pickups.take_item(game, player)
            if game.terrain.has_locks:
                doors.work_what_is_in_reach(game, player)
            harm.hurt_if_touched(game, player)
    JUDGES[game.setup.level.goal.ending](game)
    return game.events
