"""What lies between the levels of the endless mode: the rewards of its ways, and its shops."""

from dataclasses import dataclass, field
from typing import Annotated

from bomber.model.artwork import ImageFile
from bomber.model.kinds import Rarity
from bomber.model.modifier import Modifier
from bomber.model.plist_key import Key

MOST_WAYS = MOST_WARES = 3  # As many ways, or upgrades in a shop, as fit on the screen.


@dataclass(frozen=True)
class Reward:
    """What clearing a level earns a run that chose its way, and what makes that level harder."""

    title: str
    description: str
    danger: str  # What `modifier` does to the level, in words.
    picture: ImageFile
    modifier: Modifier  # It changes this one level. Its lives are given once the level is cleared.
    weight: float  # How often it is on offer, compared with the other rewards.
    pick_count: int  # How many upgrades the players choose.
    pay: int  # What it adds to the players' purse.
    opens_a_shop: bool
    is_for_a_boss: bool  # Whether boss levels offer it, instead of ordinary ones.
    comes_before_a_boss: bool  # Whether it is sure to be on offer for the level before a boss.


@dataclass(frozen=True)
class Shop:
    """A shop's stock, and its prices at the start of a run. A price of 0 keeps that thing out of the shop.

    Each `Key` has the plist key that sets the field, and the least and the most that it may be.
    """

    upgrade_count: Annotated[int, Key("upgrades", 0, MOST_WARES)] = 3
    common_price: Annotated[int, Key("common", 0, 999)] = 9
    uncommon_price: Annotated[int, Key("uncommon", 0, 999)] = 12
    rare_price: Annotated[int, Key("rare", 0, 999)] = 16
    life_price: Annotated[int, Key("life", 0, 999)] = 12
    reroll_price: Annotated[int, Key("reroll", 0, 999)] = 3
    growth_percent: Annotated[int, Key("priceGrowth", 0, 100)] = 4  # Added to every price with each level.

    def price_of(self, rarity: Rarity) -> int:
        prices = {Rarity.COMMON: self.common_price, Rarity.UNCOMMON: self.uncommon_price, Rarity.RARE: self.rare_price}
        return prices[rarity]


@dataclass(frozen=True)
class WayRules:
    """The choices between the levels. With no rewards there is one way on, and no shop."""

    rewards: tuple[Reward, ...] = ()
    way_count: int = MOST_WAYS
    currency: str = ""  # The kind of item that shops take. Each one that the players pick up goes into their purse.
    level_pay: int = 0  # What clearing any level adds to the purse.
    unhurt_pay: int = 0  # What clearing it with no life lost adds too.
    shop: Shop = field(default_factory=Shop)
