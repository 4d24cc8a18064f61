"""A pack as read: its levels before any seed, its rules and its looks."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from bomber.model.artwork import Flips, ImageFile
from bomber.model.campaign import Difficulty, Epilogue, Hero, Scene, Upgrade
from bomber.model.count import Count, most
from bomber.model.goal import Goal
from bomber.model.grid import Cell
from bomber.model.modifier import Modifier
from bomber.model.plist_key import Key
from bomber.model.problem import SourceLocation
from bomber.model.rules import Rules
from bomber.model.skill import Skill
from bomber.model.template import Template
from bomber.model.theme import Theme

MOST_ENEMIES = 500
RIDDEN_FRAMES, RIDDEN_ROWS = 4, 3
STRIKE_FRAMES = 6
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
    sound: Path | None = None  # Of an item being taken.
    ridden: ImageFile | None = None  # A mount under its rider: rows facing down, up and right.
    phase_pictures: tuple[ImageFile, ...] = ()  # An enemy's, if it has phases.
    strike: ImageFile | None = None  # In place of the flames of its tricks.

    def in_stage(self, stage: int) -> "Look":
        pictures = self.phase_pictures
        return replace(self, picture=pictures[min(stage, len(pictures) - 1)]) if pictures else self


class LevelKind(StrEnum):
    """What designers and players call an entry of levels.plist."""

    LEVEL = "level"
    ARENA = "arena"
    STAGE = "stage"  # Of the endless mode.


class Symmetry(StrEnum):
    NONE = "none"
    MIRROR = "mirror"
    QUARTERS = "quarters"

    @property
    def flips(self) -> list[Flips]:
        """What leaves a map as it is, no flip at all first."""
        across, down = (
            (False, True)[: 1 + (self is not Symmetry.NONE)],
            (False, True)[: 1 + (self is Symmetry.QUARTERS)],
        )
        return [Flips(False, horizontal, vertical) for vertical in down for horizontal in across]

    def images(self, cell: Cell, width: int, height: int) -> tuple[Cell, ...]:
        """The cell and its reflections, each once, in reading order."""
        x, y = cell
        xs = {x} if self is Symmetry.NONE else {x, width - 1 - x}
        ys = {y, height - 1 - y} if self is Symmetry.QUARTERS else {y}
        return tuple((column, row) for row in sorted(ys) for column in sorted(xs))


@dataclass(frozen=True)
class LevelSpec:
    location: SourceLocation
    name: str
    template: Template
    rules: Rules
    brick_count: Count
    item_count: Count
    enemies: Mapping[str, Count]
    item_weights: Mapping[str, float]
    goal: Goal  # Without what each deal draws a count for: `collect`, `bomb_supply` and `waves`.
    world: World
    wall_count: Count = 0
    items: Mapping[str, Count] = field(default_factory=dict)
    kit: Mapping[str, Count] = field(default_factory=dict)
    collect: Mapping[str, Count] = field(default_factory=dict)
    bomb_supply: Count | None = None
    waves: tuple[Mapping[str, Count], ...] = ()
    story: str = ""
    hint: str = ""
    tutorial: bool = False
    symmetry: Symmetry = Symmetry.NONE
    map_name: str = ""  # For a layout, a checksum of its text.
    music: Path | None = None  # In place of its world's.
    offers_an_upgrade: bool = False  # Once it is cleared.
    stars_needed: int | None = None  # Only a bonus stage has it.
    is_a_stage: bool = False
    is_a_boss: bool = False  # Of a stage.

    @property
    def level_kind(self) -> LevelKind:
        return LevelKind.STAGE if self.is_a_stage else LevelKind.LEVEL if self.goal.has_an_exit else LevelKind.ARENA

    @property
    def setting(self) -> World:
        """Its world, with its own music."""
        return replace(self.world, music=self.music or self.world.music)

    @property
    def is_a_bonus(self) -> bool:
        return self.stars_needed is not None

    @property
    def own_name(self) -> str:
        """Empty where the name is only a number, as it is by default."""
        return "" if re.fullmatch(r"(level|arena|stage) ?\d+", self.name, re.IGNORECASE) else self.name

    @property
    def size(self) -> tuple[int, int]:
        return self.template.size

    @property
    def has_random_items(self) -> bool:
        maps = list(self.template.with_its_pieces())
        counts = self.item_count, *(zone.item_count for each in maps for zone in each.zones)
        return any(map(most, counts)) or any(None in each.items.values() for each in maps)

    @property
    def large_kinds(self) -> list[str]:
        """Of the listed enemies."""
        return [kind for kind, count in self.enemies.items() if most(count) and self.size_of(kind) > 1]

    def size_of(self, enemy_kind: str) -> int:
        """A kind with a mistake in it is not in the rules, and the level is checked all the same."""
        kinds = self.rules.enemies
        return kinds[enemy_kind].size_cells if enemy_kind in kinds else 1

    @property
    def enemy_kinds(self) -> list[str]:
        listed = (kind for counts in (self.enemies, *self.waves) for kind, count in counts.items() if most(count))
        painted = (kind for each in self.template.with_its_pieces() for kind in each.enemies.values() if kind)
        return list(dict.fromkeys([*listed, *painted]))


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
class Endless:
    """With no stages, the endless mode fills the maps of the pack's levels."""

    stages: tuple[LevelSpec, ...]
    levels_per_world: int
    growth: Modifier  # With each level.


@dataclass(frozen=True)
class Pack:
    format: int
    name: str
    has_a_name: bool  # Or else it goes by its folder's.
    author: str
    description: str
    cover: ImageFile | None
    origin: Path | None  # Its folder or its zip. None for the built-in pack, wherever it is installed.
    theme: Theme
    levels: tuple[LevelSpec, ...]
    arenas: tuple[LevelSpec, ...]
    rules: Rules
    skills: Mapping[str, Skill]
    filling: Filling
    head_start: tuple[str, ...]  # The items in each step of a handicap.
    item_looks: Mapping[str, Look]
    enemy_looks: Mapping[str, Look]
    title_world: World
    endless: Endless
    difficulties: Mapping[str, Difficulty]
    upgrades: Mapping[str, Upgrade]
    heroes: tuple[Hero, ...]
    opening: tuple[Scene, ...]
    epilogue: Epilogue

    @property
    def every_spec(self) -> tuple[LevelSpec, ...]:
        return *self.levels, *self.arenas, *self.endless.stages

    @property
    def is_a_lone_map(self) -> bool:
        """One that is being tried, under a pack's rules."""
        return not self.every_spec[0].location.steps

    def specs(self, level_kind: LevelKind) -> tuple[LevelSpec, ...]:
        return {LevelKind.LEVEL: self.levels, LevelKind.ARENA: self.arenas, LevelKind.STAGE: self.endless.stages}[
            level_kind
        ]
