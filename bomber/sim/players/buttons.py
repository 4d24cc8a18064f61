"""What the two buttons do. It depends on what a player has, and on what is at hand."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from bomber.model.kinds import Ability
from bomber.sim.bombs import laying, mines, rolling, throwing
from bomber.sim.players import mounts
from bomber.sim.state.entities import Player
from bomber.sim.state.game import Game


class Deed(StrEnum):
    THROW = "Throw"
    PUNCH = "Punch"
    LIFT = "Lift"
    SET_OFF = "Set off"
    STOP = "Stop"
    LEAP = "Leap"
    DASH = "Dash"
    MINE = "Mine"


class DeedRule(NamedTuple):
    needs: Ability | None
    is_possible: Callable[[Game, Player], object]
    do: Callable[[Game, Player], None]


# The action button does the first that is possible, so those that nearly always are come last.
DEEDS = {
    Deed.THROW: DeedRule(None, throwing.held_by, throwing.throw),
    Deed.PUNCH: DeedRule(Ability.PUNCH, throwing.ahead_of, throwing.punch),
    Deed.LIFT: DeedRule(Ability.LIFT, throwing.within_reach, throwing.lift),
    Deed.SET_OFF: DeedRule(Ability.REMOTE, laying.remote_bombs, laying.press_remote),
    Deed.STOP: DeedRule(Ability.STOP, rolling.kicked_by, rolling.stop_kicked_bombs),
    Deed.LEAP: DeedRule(Ability.LEAP, mounts.can_leap, mounts.leap),
    Deed.DASH: DeedRule(Ability.DASH, mounts.can_dash, mounts.dash),
    Deed.MINE: DeedRule(Ability.MINE, mines.can_set, mines.set_one),
}
BUTTON_ABILITIES = frozenset(rule.needs for rule in DEEDS.values() if rule.needs)


def deed_at_hand(game: Game, player: Player) -> Deed | None:
    abilities = None, *player.powers.abilities
    return next(
        (deed for deed, rule in DEEDS.items() if rule.needs in abilities and rule.is_possible(game, player)), None
    )


def press_action(game: Game, player: Player) -> None:
    if deed := deed_at_hand(game, player):
        DEEDS[deed].do(game, player)


def press_bomb(game: Game, player: Player) -> None:
    if throwing.held_by(game, player):
        throwing.throw(game, player)
    elif Ability.LINE in player.powers.abilities and game.bomb_at(player.cell):
        laying.lay_a_line(game, player)
    else:
        laying.lay(game, player)
