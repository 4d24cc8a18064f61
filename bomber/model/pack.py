"""A pack as it was read: its levels before any seed is applied, its rules and its pictures."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Annotated

from bomber.model.artwork import Flips, ImageFile, Style, TerrainLook
from bomber.model.atmosphere import Rgb
from bomber.model.bomb_traits import PLAIN
from bomber.model.campaign import Difficulty, Epilogue, Hero, OfferRules, StoryPage, Upgrade
from bomber.model.challenge import Challenge
from bomber.model.count import Count, greatest_value_of
from bomber.model.endless import WayRules
from bomber.model.goal import Goal
from bomber.model.grid import Cell
from bomber.model.modifier import Modifier
from bomber.model.plist_key import Key
from bomber.model.problem import SourceLocation, ValidationError
from bomber.model.rules import Rules
from bomber.model.skill import Skill
from bomber.model.solution import Solution
from bomber.model.template import Template
from bomber.model.terrain_kind import TerrainKinds
from bomber.model.theme import Theme

MOST_ENEMIES = 500
RIDDEN_FRAMES, RIDDEN_ROWS = 4, 3  # The columns and rows of the sheet `Look.ridden_sheet`.
SPARK_FRAMES = 4
FLAME_FRAMES = FLAME_SHAPES = 6  # The columns and rows of a sheet of flames.
ATTACK_SHEET_FRAMES = 6  # The frames of the sheet `Look.attack_sheet`.
MOST_SECONDS = 5999  # The clock has two digits for minutes.


@dataclass(frozen=True)
class World:
    title: str
    backdrop: ImageFile
    music: Path
    name: str = ""  # Its key in worlds.plist.
    style: Style = field(default_factory=Style, hash=False)


class Entrance(StrEnum):
    """How a boss arrives as its level opens."""

    NONE = "none"
    DROP = "drop"
    RISE = "rise"
    CHARGE = "charge"
    APPEAR = "appear"


@dataclass(frozen=True)
class Look:
    """How a kind of item or enemy is shown to the player."""

    title: str
    description: str
    picture: ImageFile
    frames: int = 1
    sound: Path | None = None  # Plays when an item is picked up, or an enemy warns or is defeated.
    ridden_sheet: ImageFile | None = None  # A mount under its rider: rows facing down, up and right.
    phase_pictures: tuple[ImageFile, ...] = ()  # One for each phase, if an enemy has phases.
    attack_sheet: ImageFile | None = None  # Drawn in place of flames for an enemy's special attacks.
    glow: Rgb | None = None  # The colour of the light that an enemy gives in a dark world.
    # Where these two are None, an enemy with phases gets a boss's defaults, and any other gets neither.
    entrance: Entrance | None = None
    defeat_seconds: float | None = None  # How long its defeat is shown in slow motion.

    def in_phase(self, phase: int) -> "Look":
        pictures = self.phase_pictures
        return replace(self, picture=pictures[min(phase, len(pictures) - 1)]) if pictures else self


@dataclass(frozen=True)
class BombLook:
    """How a kind of bomb is shown. Whatever it lacks is the theme's."""

    title: str
    description: str
    colour: Rgb  # The colour of its light, particles and marks on the floor.
    picture: ImageFile | None = None  # A row with its fuse burning, and perhaps one that waits for the remote.
    frames: int = 1
    flame: ImageFile | None = None  # Laid out like the theme's flame.
    spark: ImageFile | None = None  # One row of `SPARK_FRAMES`.
    sound: Path | None = None  # Plays as it goes off, with the usual blast.


class LevelKind(StrEnum):
    """What designers and players call an entry of levels.plist."""

    LEVEL = "level"
    ARENA = "arena"
    STAGE = "stage"  # A plan for levels of the endless mode.


class Symmetry(StrEnum):
    NONE = "none"
    MIRROR = "mirror"
    QUARTERS = "quarters"

    @property
    def flips(self) -> list[Flips]:
        """The flips that leave a map with this symmetry unchanged. The first is no flip at all."""
        across = [False] if self is Symmetry.NONE else [False, True]
        down = [False, True] if self is Symmetry.QUARTERS else [False]
        return [Flips(horizontal=horizontal, vertical=vertical) for vertical in down for horizontal in across]

    def mirrored_cells(self, cell: Cell, width: int, height: int) -> tuple[Cell, ...]:
        """The cell and its reflections, without repeats, in reading order."""
        x, y = cell
        xs = {x} if self is Symmetry.NONE else {x, width - 1 - x}
        ys = {y, height - 1 - y} if self is Symmetry.QUARTERS else {y}
        return tuple((column, row) for row in sorted(ys) for column in sorted(xs))


class _LazyTemplate:
    """A dataclass field that is given a template, or a function that reads one. Its value is the template."""

    def __get__(self, spec: "LevelSpec | None", _owner: type) -> Template:
        if spec is None:
            raise AttributeError  # This tells `dataclass` that the field has no default.
        stored: Template | Callable[[], Template] = vars(spec)["template"]
        if callable(stored):
            stored = vars(spec)["template"] = stored()
        return stored

    def __set__(self, spec: "LevelSpec", value: Template | Callable[[], Template]) -> None:
        vars(spec)["template"] = value


@dataclass(frozen=True)
class LevelSpec:
    """A level, arena or stage as levels.plist describes it.

    Its map may be unread until `template` is first used, which raises ValidationError if the map is broken. Comparing
    or copying a spec uses `template` too.
    """

    location: SourceLocation
    name: str
    rules: Rules
    brick_count: Count
    item_count: Count
    enemies: Mapping[str, Count]
    item_weights: Mapping[str, float]  # How often each kind is chosen as a random item.
    goal: Goal  # This leaves out `items_to_collect`, `bomb_supply` and `waves`, whose counts the seed decides.
    world: World
    template: _LazyTemplate = _LazyTemplate()
    wall_count: Count = 0
    items: Mapping[str, Count] = field(default_factory=dict)  # Items that the level has with every seed, by kind.
    kit: Mapping[str, Count] = field(default_factory=dict)  # Items that each player is sure to start with.
    # Items that the goal asks the players to collect.
    items_to_collect: Mapping[str, Count] = field(default_factory=dict)
    bomb_supply: Count | None = None
    waves: tuple[Mapping[str, Count], ...] = ()
    story: str = ""  # The text that is shown before the level.
    hint: str = ""
    tutorial: bool = False  # Whether a lone player is coached, and the opening banner introduces no enemies.
    symmetry: Symmetry = Symmetry.NONE
    map_name: str = ""  # The name of the map's file, or a checksum of a map that is typed into the plist.
    music: Path | None = None  # Plays in place of its world's music.
    offers_an_upgrade: bool = False  # Whether clearing it earns a choice of upgrades.
    stars_needed: int | None = None  # The stars that unlock a bonus stage. It is None for any other level.
    is_a_stage: bool = False  # Whether it is a stage of the endless mode.
    is_a_boss: bool = False  # Only a stage of the endless mode can be a boss.
    elites: tuple[str, ...] = ()  # The kinds of enemy that a modifier's `elite_count` adds to a stage.
    is_secret: bool = False  # Whether only a secret exit leads to it.
    sight_cells: float | None = None  # How far a hero sees, if the level is dark.
    solution: Solution | None = None
    starts_from_the_kit: bool = False  # Whether players leave behind the items that they found in earlier levels.

    @property
    def level_kind(self) -> LevelKind:
        if self.is_a_stage:
            return LevelKind.STAGE
        return LevelKind.LEVEL if self.goal.has_an_exit else LevelKind.ARENA

    @property
    def world_with_level_music(self) -> World:
        """The level's world, with the level's own music if it has any."""
        return replace(self.world, music=self.music or self.world.music)

    @property
    def is_a_bonus(self) -> bool:
        return self.stars_needed is not None

    @property
    def custom_name(self) -> str:
        """The level's name, or nothing if that is only a default such as "Level 3"."""
        return "" if re.fullmatch(r"(level|arena|stage) ?\d+", self.name, re.IGNORECASE) else self.name

    @property
    def size(self) -> tuple[int, int]:
        return self.template.size

    @property
    def has_random_items(self) -> bool:
        maps = list(self.template.with_its_pieces())
        counts = self.item_count, *(zone.item_count for template in maps for zone in template.zones)
        # A painted item with no kind (None) is a random one.
        return any(map(greatest_value_of, counts)) or any(None in template.items.values() for template in maps)

    @property
    def large_kinds(self) -> list[str]:
        """The kinds in `enemies` that cover more than one cell."""
        return [kind for kind, count in self.enemies.items() if greatest_value_of(count) and self.size_of(kind) > 1]

    def size_of(self, enemy_kind: str) -> int:
        """The side of an enemy in cells. A kind with a mistake in it counts as 1, so the level can be checked."""
        kinds = self.rules.enemies
        return kinds[enemy_kind].size_cells if enemy_kind in kinds else 1

    @property
    def listed_enemy_kinds(self) -> list[str]:
        """The kinds of enemy that levels.plist gives the level, waves included. This doesn't read the map."""
        return [
            kind for counts in (self.enemies, *self.waves) for kind, count in counts.items() if greatest_value_of(count)
        ]

    @property
    def enemy_kinds(self) -> list[str]:
        """The kinds of enemy that are listed or painted on the map, without repeats."""
        painted = (kind for template in self.readable_maps() for kind in template.enemies.values() if kind)
        return list(dict.fromkeys([*self.listed_enemy_kinds, *painted]))

    @property
    def every_enemy_kind(self) -> list[str]:
        """The kinds of enemy that are listed, painted, or spawned by a trigger, without repeats."""
        triggers = (trigger for template in self.readable_maps() for trigger in template.fixtures.triggers)
        return list(dict.fromkeys([*self.enemy_kinds, *(trigger.enemy for trigger in triggers if trigger.enemy)]))

    @property
    def is_broken(self) -> bool:
        """Whether the level's map or one of its pieces can't be read. This reads them, but only the first time."""
        with suppress(ValidationError):
            return not self.template  # A template is always true, so this is False unless reading it raises.
        return True

    def readable_maps(self) -> list[Template]:
        """Returns the level's map and its pieces, or none if the map is broken, so that a menu can still open."""
        with suppress(ValidationError):
            return list(self.template.with_its_pieces())
        return []


@dataclass(frozen=True)
class AutoFill:
    """How full the game makes a level that no designer gave counts for: a standalone map, or an endless level."""

    brick_share: Annotated[float, Key("brickShare", 0, 1, float)]  # The share of the floor that gets bricks.
    bricks_per_item: Annotated[int, Key("bricksPerItem", 1, 99)]
    cells_per_enemy: Annotated[int, Key("cellsPerEnemy", 1, 9999)]
    seconds_per_enemy: Annotated[int, Key("timePerEnemy", 0, 999)]  # A standalone map gets at least this much.
    # These three make the endless mode harder as a run goes on: more enemies, more kinds of enemy, and less time.
    levels_per_extra_enemy: Annotated[int, Key("levelsPerExtraEnemy", 1, 99)]
    levels_per_new_kind: Annotated[int, Key("levelsPerNewKind", 1, 99)]
    seconds_lost_per_level: Annotated[int, Key("timeLostPerLevel", 0, 999)]
    least_seconds: Annotated[int, Key("leastTime", 1, MOST_SECONDS)]  # Lost time never takes a limit below this.


@dataclass(frozen=True)
class Endless:
    """The settings of the endless mode. With no stages, it fills the maps of the pack's levels."""

    stages: tuple[LevelSpec, ...]
    levels_per_world: int
    growth: Modifier  # It is applied once more with each level.
    late_growth: Modifier  # It is applied once more with each level after the run has been through every world.
    way_rules: WayRules  # The choices between levels, with their rewards and the shop.

    @property
    def worlds(self) -> list[str]:
        """The titles of its worlds, in the order in which they come."""
        return list(dict.fromkeys(stage.world.title for stage in self.stages))

    def modifiers_at(self, depth: int) -> list[Modifier]:
        """Returns the modifiers that have built up by the level that follows `depth` cleared ones."""
        late_level_count = max(0, depth + 1 - self.levels_per_world * len(self.worlds))
        return [self.growth] * depth + [self.late_growth] * late_level_count


@dataclass(frozen=True)
class Pack:
    format: int  # The version of the pack format that its files are written in.
    name: str
    has_a_name: bool  # If not, `name` is the name of its folder.
    author: str
    description: str
    cover: ImageFile | None
    source_path: Path | None  # Its folder or its zip. None for the built-in pack, wherever it is installed.
    theme: Theme
    levels: tuple[LevelSpec, ...]
    arenas: tuple[LevelSpec, ...]
    rules: Rules
    skills: Mapping[str, Skill]  # How well bots can play, from bots.plist.
    auto_fill: AutoFill
    handicap_items: tuple[str, ...]  # The items that a player gets for each point of their handicap.
    item_looks: Mapping[str, Look]
    enemy_looks: Mapping[str, Look]
    bomb_looks: Mapping[str, BombLook]
    terrain_kinds: TerrainKinds
    terrain_looks: Mapping[str, TerrainLook]
    title_world: World
    endless: Endless
    difficulties: Mapping[str, Difficulty]
    upgrades: Mapping[str, Upgrade]
    offer_rules: OfferRules
    heroes: tuple[Hero, ...]
    opening: tuple[StoryPage, ...]  # The story that is shown before the first level.
    epilogue: Epilogue
    extra_player_modifier: Modifier  # In co-op, it is applied once for each player after the first.
    translation_files: Mapping[str, Path]  # By language code.
    challenges: Mapping[str, Challenge]

    @property
    def every_spec(self) -> tuple[LevelSpec, ...]:
        return *self.levels, *self.arenas, *self.endless.stages

    @cached_property
    def starts_every_level_from_its_kit(self) -> bool:
        return all(spec.starts_from_the_kit for spec in self.levels)

    @property
    def is_all_puzzles(self) -> bool:
        return bool(self.levels) and all(spec.goal.is_a_puzzle for spec in self.levels)

    @property
    def is_a_standalone_map(self) -> bool:
        """Whether this is no real pack, but one map that is being tried under a pack's rules."""
        # A real level's location points to its entry in levels.plist. A lone map's is just a file.
        return not self.every_spec[0].location.path_within_file

    def bomb_look(self, kind: str) -> BombLook:
        """A bomb with no kind, or with one that only a replay still knows, looks like a plain one."""
        return self.bomb_looks.get(kind) or self.bomb_looks[PLAIN]

    def specs(self, level_kind: LevelKind) -> tuple[LevelSpec, ...]:
        by_kind = {LevelKind.LEVEL: self.levels, LevelKind.ARENA: self.arenas, LevelKind.STAGE: self.endless.stages}
        return by_kind[level_kind]
