"""A pack as read: its levels before any seed, its rules and its looks."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from bomber.model.artwork import ImageFile
from bomber.model.goal import Goal
from bomber.model.grid import Cell
from bomber.model.plist_key import Key
from bomber.model.problem import Place
from bomber.model.rules import Rules
from bomber.model.skill import Skill
from bomber.model.template import Template

MOST_ENEMIES = 500
MOST_SECONDS = 5999  # The clock has two digits for minutes.


@dataclass(frozen=True)
class World:
    title: str
    backdrop: ImageFile
    music: Path


@dataclass(frozen=True)
class Look:
    """How a kind of item or enemy is shown to the player."""

    title: str
    description: str
    picture: ImageFile
    frames: int = 1


class Noun(StrEnum):
    """What designers and players call an entry of levels.plist."""

    LEVEL = "level"
    ARENA = "arena"


class Symmetry(StrEnum):
    NONE = "none"
    MIRROR = "mirror"
    QUARTERS = "quarters"

    def images(self, cell: Cell, width: int, height: int) -> tuple[Cell, ...]:
        """The cell and its reflections, each once, in reading order."""
        x, y = cell
        xs = {x} if self is Symmetry.NONE else {x, width - 1 - x}
        ys = {y, height - 1 - y} if self is Symmetry.QUARTERS else {y}
        return tuple((column, row) for row in sorted(ys) for column in sorted(xs))


@dataclass(frozen=True)
class LevelSpec:
    place: Place
    name: str
    template: Template
    brick_count: int
    item_count: int
    enemies: Mapping[str, int]
    item_weights: Mapping[str, float]
    goal: Goal
    world: World
    tutorial: bool = False
    symmetry: Symmetry = Symmetry.NONE
    map_name: str = ""  # For a layout, a checksum of its text.

    @property
    def noun(self) -> Noun:
        return Noun.LEVEL if self.goal.has_an_exit else Noun.ARENA

    @property
    def own_name(self) -> str:
        """Empty where the name is only a number, as it is by default."""
        return "" if re.fullmatch(r"(level|arena) ?\d+", self.name, re.IGNORECASE) else self.name

    @property
    def enemy_kinds(self) -> list[str]:
        listed = (kind for kind, count in self.enemies.items() if count)
        return list(dict.fromkeys([*listed, *filter(None, self.template.enemies.values())]))


@dataclass(frozen=True)
class Filling:
    """How full the game makes a level that no designer gave counts for: a tried map, or an endless one."""

    brick_share: Annotated[float, Key("brickShare", 0, 1, float)]
    bricks_per_item: Annotated[int, Key("bricksPerItem", 1, 99)]
    cells_per_enemy: Annotated[int, Key("cellsPerEnemy", 1, 9999)]
    seconds_per_enemy: Annotated[int, Key("timePerEnemy", 0, 999)]
    levels_per_extra_enemy: Annotated[int, Key("levelsPerExtraEnemy", 1, 99)]
    levels_per_new_kind: Annotated[int, Key("levelsPerNewKind", 1, 99)]
    seconds_lost_per_level: Annotated[int, Key("timeLostPerLevel", 0, 999)]
    least_seconds: Annotated[int, Key("leastTime", 1, MOST_SECONDS)]


@dataclass(frozen=True)
class Pack:
    name: str
    folder: Path | None  # None for the built-in pack, wherever it is installed.
    levels: tuple[LevelSpec, ...]
    arenas: tuple[LevelSpec, ...]
    rules: Rules
    skills: Mapping[str, Skill]
    filling: Filling
    item_looks: Mapping[str, Look]
    enemy_looks: Mapping[str, Look]
    title_world: World

    def specs(self, noun: Noun) -> tuple[LevelSpec, ...]:
        return self.levels if noun is Noun.LEVEL else self.arenas
