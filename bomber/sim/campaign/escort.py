"""The friends that a goal wants brought to the exit. No other friend can be hurt. Losing one loses the attempt."""

from bomber.sim.state import tasks
from bomber.sim.state.entities import Activity, Enemy
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game, Outcome


def watch_over_friends(game: Game) -> None:
    for friend in [friend for friend in game.friends if tasks.is_escorted(game, friend)]:
        is_exit_hidden = game.level.exit in game.terrain.bricks
        if friend.cell == game.level.exit and not is_exit_hidden:
            game.friends.remove(friend)
            game.score += friend.score
            game.emit_cue(Cue.FRIEND_RESCUED, friend)
        elif game.tick >= friend.safe_until and _is_in_harms_way(game, friend):
            friend.hits_left -= 1
            friend.safe_until = game.tick + game.rules.reprieve_ticks
            game.emit_cue(Cue.FRIEND_HURT, friend)
            if not friend.hits_left:
                game.outcome = Outcome.FRIEND_LOST


def _is_in_harms_way(game: Game, friend: Enemy) -> bool:
    if friend.cell in game.flames or friend.cell in game.terrain.hurting_heroes:
        return True
    return any(
        enemy.activity is not Activity.EMERGING and enemy.touches(friend, game.rules.touch_steps)
        for enemy in game.enemies
    )
