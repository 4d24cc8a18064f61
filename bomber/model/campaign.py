"""What lies round a pack's levels: difficulties, upgrades, heroes and the ending."""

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
    least_lives: int  # With which each new level begins.
    stars_needed: int

    @property
    def rank(self) -> tuple[float, int, int]:
        """Higher for a harder one."""
        modifier = self.modifier
        return modifier.enemy_count_percent + modifier.enemy_speed_percent, -modifier.lives, -modifier.clock_ticks


@dataclass(frozen=True)
class Upgrade:
    name: str
    title: str
    description: str
    price: str  # In words. What it costs is part of its twist.
    picture: ImageFile
    modifier: Modifier
    weight: float
    most: int  # Times that one run may take it.


@dataclass(frozen=True)
class Hero:
    name: str
    # In the campaign, for one who plays alone:
    stars_needed: int = 0
    upgrade: str | None = None


@dataclass(frozen=True)
class Scene:
    picture: ImageFile
    text: str


@dataclass(frozen=True)
class Epilogue:
    title: str = "Every level cleared!"
    scenes: tuple[Scene, ...] = ()
    music: Path | None = None  # By default, the title's.
