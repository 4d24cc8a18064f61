"""The parts of a campaign other than its levels: difficulties, upgrades, heroes and the ending."""

from dataclasses import dataclass
from pathlib import Path

from bomber.model.artwork import ImageFile
from bomber.model.modifier import Modifier

USUAL_DIFFICULTY = "normal"


@dataclass(frozen=True)
class Difficulty:
    name: str
    title: str
    description: str
    modifier: Modifier
    least_lives: int  # Each new level begins with at least this many lives.
    stars_needed: int  # The stars that unlock it.

    @property
    def rank(self) -> tuple[float, int, int]:
        """A sort key that is higher for a harder difficulty."""
        modifier = self.modifier
        return modifier.enemy_count_percent + modifier.enemy_speed_percent, -modifier.lives, -modifier.clock_ticks


@dataclass(frozen=True)
class Upgrade:
    name: str
    title: str
    description: str
    price: str  # The drawback, in words. Its effect is part of `modifier`.
    picture: ImageFile
    modifier: Modifier
    weight: float  # How often it is offered, compared with the others.
    most: int  # How many times one run may take the upgrade.


@dataclass(frozen=True)
class Hero:
    name: str
    # The stars that unlock the hero, and the upgrade that it starts with. Both apply only to a one-player campaign.
    stars_needed: int = 0
    upgrade: str | None = None


@dataclass(frozen=True)
class Scene:
    """One page of the ending."""

    picture: ImageFile
    text: str


@dataclass(frozen=True)
class Epilogue:
    title: str = ""  # With none, the game has its own words.
    scenes: tuple[Scene, ...] = ()
    music: Path | None = None  # With None, the title screen's music plays.
