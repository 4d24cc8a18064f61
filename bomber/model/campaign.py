"""What lies round a pack's levels: difficulties, upgrades, heroes and the ending."""

from dataclasses import dataclass
from pathlib import Path

from bomber.model.artwork import ImageFile
from bomber.model.modifier import Twist

USUAL_DIFFICULTY = "normal"


@dataclass(frozen=True)
class Difficulty:
    name: str
    title: str
    description: str
    twist: Twist
    least_lives: int  # With which each new level begins.
    stars_needed: int

    @property
    def rank(self) -> tuple[float, int, int]:
        """Higher for a harder one."""
        twist = self.twist
        return twist.enemy_count_percent + twist.enemy_speed_percent, -twist.lives, -twist.clock_ticks


@dataclass(frozen=True)
class Upgrade:
    name: str
    title: str
    description: str
    price: str  # In words. What it costs is part of its twist.
    picture: ImageFile
    twist: Twist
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
