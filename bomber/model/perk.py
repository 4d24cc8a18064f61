"""A perk is something that happens in the players' favour at a certain moment, such as a shockwave as a brick breaks.

Upgrades give perks. They reach the rules of play as `Rules.perks`.
"""

from enum import StrEnum
from typing import Annotated

from bomber.model.plist_key import Key
from bomber.model.units import ticks
from bomber.model.value import Value

MOST_PERKS = 200  # The limit for one level.


class Moment(StrEnum):
    BOMB_LAID = "bombLaid"
    BOMB_STOPPED = "bombStopped"  # A hero's kicked or thrown bomb stops, lands or bounces.
    MINE_TRIPPED = "mineTripped"
    BRICK_BROKEN = "brickBroken"
    ENEMY_DEFEATED = "enemyDefeated"  # Only an enemy that is worth points counts.
    ITEM_TAKEN = "itemTaken"
    HERO_HIT = "heroHit"  # A hero loses a life or a mount.
    LEAP = "leap"
    # These three last for as long as a hero is next to an enemy, and happen on the enemy's cell.
    SHIELD_TOUCH = "shieldTouch"
    DASH_TOUCH = "dashTouch"
    STUNNED_TOUCH = "stunnedTouch"


class Perk(Value, frozen=True):
    moment: Moment
    chance_percent: int = 100
    drops: tuple[str, ...] = ()  # One of these items is left on the cell.
    # A `Key` has a field's name in a plist, and its least and most values there. `ticks` converts it from seconds.
    # The enemies within `reach_cells` of the cell are wounded and stunned, even through walls.
    reach_cells: Annotated[int, Key("reach", 0, 99)] = 0
    hits: Annotated[int, Key("hits", 0, 99)] = 0  # How many hits each of those enemies takes.
    stun_ticks: Annotated[int, Key("stun", 0, 60, ticks)] = 0
    shield_ticks: Annotated[int, Key("shield", 0, 60, ticks)] = 0  # Every hero is shielded for this long.
