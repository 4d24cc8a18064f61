"""What the bomb button and the action button do, which depends on a player's abilities and on what is nearby."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from bomber.model.kinds import Ability
from bomber.sim.bombs import laying, mines, rolling, throwing
from bomber.sim.players import mounts
from bomber.sim.state.entities import Player
from bomber.sim.state.game import Game


class PlayerAction(Enum):
    THROW = auto()
    PUNCH = auto()
    LIFT = auto()
    SET_OFF = auto()  # Sets off remote-controlled bombs.
    STOP = auto()  # Stops the bombs that the player has kicked.
    LEAP = auto()
    DASH = auto()
    MINE = auto()


class ActionRule(NamedTuple):
    needs: Ability | None
    is_possible: Callable[[Game, Player], object]  # Any true result means yes, such as the bomb to act on.
    do: Callable[[Game, Player], None]


# The action button does the first action that is possible, so those that are nearly always possible come last.
PLAYER_ACTIONS = {
    PlayerAction.THROW: ActionRule(None, throwing.bomb_held_by, throwing.throw),
    PlayerAction.PUNCH: ActionRule(Ability.PUNCH, throwing.bomb_ahead_of, throwing.punch),
    PlayerAction.LIFT: ActionRule(Ability.LIFT, throwing.bomb_within_reach, throwing.lift),
    PlayerAction.SET_OFF: ActionRule(Ability.REMOTE, laying.remote_bombs, laying.press_remote),
    PlayerAction.STOP: ActionRule(Ability.STOP, rolling.bombs_kicked_by, rolling.stop_kicked_bombs),
    PlayerAction.LEAP: ActionRule(Ability.LEAP, mounts.can_leap, mounts.leap),
    PlayerAction.DASH: ActionRule(Ability.DASH, mounts.can_dash, mounts.dash),
    PlayerAction.MINE: ActionRule(Ability.MINE, mines.can_set, mines.set_mine),
}
BUTTON_ABILITIES = frozenset(rule.needs for rule in PLAYER_ACTIONS.values() if rule.needs)


def available_action(game: Game, player: Player) -> PlayerAction | None:
    """Returns what the action button would do now, or None."""
    abilities = None, *player.powers.abilities  # None matches an action that needs no ability.
    return next(
        (
            action
            for action, rule in PLAYER_ACTIONS.items()
            if rule.needs in abilities and rule.is_possible(game, player)
        ),
        None,
    )


def press_action(game: Game, player: Player) -> None:
    if action := available_action(game, player):
        PLAYER_ACTIONS[action].do(game, player)


def press_bomb(game: Game, player: Player, is_running: bool) -> None:
    """`is_running` is whether the player keeps walking straight ahead, which launches a kind of bomb that rolls."""
    if throwing.bomb_held_by(game, player):
        throwing.throw(game, player)
    elif Ability.LINE in player.powers.abilities and game.bomb_at(player.cell):
        laying.lay_a_line(game, player)
    else:
        laying.lay(game, player, is_running)
