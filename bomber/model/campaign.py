"""The parts of a campaign other than its levels: difficulties, upgrades, heroes and the ending."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from bomber.model.artwork import ImageFile
from bomber.model.kinds import Rarity
from bomber.model.modifier import Modifier
from bomber.model.perk import Perk
from bomber.model.plist_key import Key

USUAL_DIFFICULTY = "normal"
# What an upgrade's weight is multiplied by.
RARITY_FACTORS = {Rarity.COMMON: 1, Rarity.UNCOMMON: 0.6, Rarity.RARE: 0.3}


@dataclass(frozen=True)
class Difficulty:
    name: str
    title: str
    description: str
    modifier: Modifier
    least_lives: int  # Each new level begins with at least this many lives.
    stars_needed: int  # The stars that unlock it.

    @property
    def hardness(self) -> tuple[float, int, int]:
        """A sort key that is higher for a harder difficulty."""
        modifier = self.modifier
        return modifier.enemy_count_percent + modifier.enemy_speed_percent, -modifier.lives, -modifier.clock_ticks


@dataclass(frozen=True)
class Upgrade:
    name: str
    title: str
    description: str
    drawback: str  # In words. Its effect is part of `modifier`.
    picture: ImageFile
    modifier: Modifier
    weight: float  # How often it is offered, compared with the others.
    max_per_run: int
    rarity: Rarity = Rarity.COMMON
    perks: tuple[Perk, ...] = ()
    required_upgrades: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()  # The upgrades that can't be in the same run.
    group: str = ""  # A run can have only one upgrade of a group.
    # Until a run has one such upgrade, or has skipped an offer, it is offered no others.
    is_offered_first: bool = False
    is_a_daily_modifier: bool = False  # Whether a daily run may begin with it.
    # Whether it is from classic-upgrades.plist, in a pack that does not offer that set. A saved run trades it in.
    is_retired: bool = False

    @property
    def offer_weight(self) -> float:
        return self.weight * RARITY_FACTORS[self.rarity]

    @property
    def is_a_combination(self) -> bool:
        return len(self.required_upgrades) > 1

    def conflicts_with(self, other: "Upgrade") -> bool:
        shares_its_group = bool(self.group) and self.group.casefold() == other.group.casefold()
        is_excluded = other.name in self.excludes or self.name in other.excludes
        return other.name != self.name and (shares_its_group or is_excluded)


@dataclass(frozen=True)
class OfferRules:
    """What a player can do with an offer of upgrades, other than take one."""

    rerolls: Annotated[int, Key("rerolls", least=0, most=99)]  # How many times a run can swap an offer for a new one.
    lives_for_a_skip: Annotated[int, Key("skipLives", least=0, most=99)]
    rerolls_for_a_skip: Annotated[int, Key("skipRerolls", least=0, most=99)]


@dataclass(frozen=True)
class Hero:
    name: str
    # The stars that unlock the hero, and the upgrade that it starts with. Both apply only to a one-player campaign.
    stars_needed: int = 0
    upgrade: str | None = None


@dataclass(frozen=True)
class StoryPage:
    """One page of the story that is shown before the first level, or of the ending."""

    picture: ImageFile
    text: str


@dataclass(frozen=True)
class Epilogue:
    title: str = ""  # If it is empty, the game's own title is shown.
    scenes: tuple[StoryPage, ...] = ()
    music: Path | None = None  # With None, the title screen's music plays.
