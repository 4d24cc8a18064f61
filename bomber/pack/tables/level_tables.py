"""The keys of levels.plist. Times are in seconds."""

from collections.abc import Mapping
from typing import Annotated

from msgspec.structs import replace
from pydantic import AfterValidator, BeforeValidator, Field

from bomber.model.count import Count, greatest_value_of
from bomber.model.goal import Defeat, DefeatAll, Escort, Goal, Survive, Task
from bomber.model.kinds import EnemyKind
from bomber.model.modifier import PERCENT_CHANGE_LIMITS, Modifier
from bomber.model.pack import MOST_ENEMIES, MOST_SECONDS, Symmetry
from bomber.model.rules import Rules
from bomber.model.solution import Move, Solution
from bomber.model.units import ticks
from bomber.model.words import quoted
from bomber.pack.plist.schema import (
    MOST_CELLS,
    NEWEST_FORMAT,
    Format,
    Line,
    MistakeError,
    Points,
    Text,
    Weight,
    as_list,
    count_up_to,
    defined_name,
    float_in_range,
    int_in_range,
    keyed_by,
    one_of,
    prose_up_to,
)
from bomber.pack.spelling import known_spelling_of
from bomber.pack.tables.base import Table
from bomber.pack.tables.campaign_tables import Stars
from bomber.pack.tables.content_tables import ENEMY, ITEM, WORLD, RulesTable

LONGEST_MOVES = 200_000  # The most characters in the moves of a solution.

CellCount = Annotated[Count, count_up_to(MOST_CELLS)]
ItemCounts = Annotated[dict[str, CellCount], keyed_by(ITEM)]
EnemyCounts = Annotated[dict[str, Annotated[Count, count_up_to(MOST_ENEMIES)]], keyed_by(ENEMY)]


def _unless_unlimited(value: object) -> object:
    return None if known_spelling_of(str(value), ["unlimited"]) else value


def _check_moves(text: str) -> str:
    if len(text) > LONGEST_MOVES:
        cause = f"This has {len(text):,} characters, and the limit is {LONGEST_MOVES:,}."
        raise MistakeError(cause, "Record a shorter solution.")
    for number, word in enumerate(text.split(), 1):
        if not Move.parsed(word):
            remedy = "Write a number of ticks and then U, R, D, L or -, with b or x for a button, as in 32R or 1b."
            raise MistakeError(f"Word {number}, {quoted(word)}, is not a move.", remedy)
    return text


class SolutionTable(Table):
    seed: Annotated[int, int_in_range(0, 2**63)]
    moves: Annotated[Text, AfterValidator(_check_moves)]

    def solution(self) -> Solution:
        return Solution(self.seed, tuple(filter(None, map(Move.parsed, self.moves.split()))))


class LevelRulesTable(RulesTable):
    """The "rules" dictionary of one level, which overrides the pack's rules."""

    @classmethod
    def remedy_for_stray_key(cls, stray_key: str) -> str:
        return 'Move it out of "rules", into the level.' if known_spelling_of(stray_key, LevelTable.keys()) else ""


class LevelTable(Table):
    name: Line = ""
    map: Text | None = None  # The name of a file under maps/.
    layout: Text | None = None  # A text map typed into the plist, in place of `map`.
    legend: object = None  # What more characters of text maps mean. This is validated later, as maps are.
    world: Annotated[str, defined_name(WORLD)] | None = None
    story: Annotated[str, prose_up_to(600)] = ""
    hint: Annotated[str, prose_up_to(140)] = ""
    tutorial: bool = False
    music: Text | None = None
    offers_upgrade: bool = False
    stars_needed: Stars | None = None  # A number makes the level a bonus stage.
    secret: bool = False  # Whether only a secret exit leads to it.
    sight: Annotated[float, float_in_range(1, 64)] | None = None  # A number of cells makes the level dark.
    solution: Annotated[SolutionTable, BeforeValidator(SolutionTable.with_keys_respelt)] | None = None

    wall_count: CellCount = 0
    brick_count: CellCount
    item_count: CellCount = 0  # The number of random items.
    items: ItemCounts = Field({})  # Items that are sure to be there, on top of `item_count`.
    item_weights: Annotated[dict[str, Weight], keyed_by(ITEM)] | None = None
    enemies: EnemyCounts = Field({})
    waves: list[EnemyCounts] = Field([])
    # The percentage that is added to every enemy's speed.
    enemy_speed: Annotated[float, float_in_range(*PERCENT_CHANGE_LIMITS)] = 0
    # The percentage that is added to the warning before attacks.
    enemy_warning: Annotated[float, float_in_range(*PERCENT_CHANGE_LIMITS)] = 0

    time_limit: Annotated[float, float_in_range(1, MOST_SECONDS)] = 240
    par: Annotated[float, float_in_range(1, MOST_SECONDS)] | None = None  # The time to beat for the speed star.
    par_bombs: Annotated[int, int_in_range(0, 999)] | None = None  # A number makes the level a puzzle.
    clear_bonus: Points = 1000
    defeat_all_enemies: bool | None = None  # None means true, unless the level has `defeat` or `escort`.
    # The kinds of enemy that must be defeated.
    defeat: Annotated[list[Annotated[str, defined_name(ENEMY)]], BeforeValidator(as_list)] | None = None
    # The kinds of friend that must be brought to the exit.
    escort: Annotated[list[Annotated[str, defined_name(ENEMY)]], BeforeValidator(as_list)] = Field([])
    collect: ItemCounts = Field({})  # The items that must be picked up.
    survive: Annotated[float, float_in_range(0, MOST_SECONDS)] = 0  # The time that must pass before the exit opens.

    rules: object = None  # This is validated later, against the pack's own rules table.
    kit: Annotated[dict[str, Annotated[Count, count_up_to(99)]], keyed_by(ITEM)] = Field({})
    carry_items: bool = True  # If false, players have only the kit in this level.
    # A number makes players leave their items behind, and is the most bombs and range that pickups add to the kit.
    above_kit: Annotated[int, int_in_range(0, 99)] | None = None
    # How many bombs a side can lay in all, or None for no limit.
    bomb_supply: Annotated[Annotated[Count, count_up_to(999)] | None, BeforeValidator(_unless_unlimited)] = None

    @classmethod
    def remedy_for_stray_key(cls, stray_key: str) -> str:
        if known_spelling_of(stray_key, RulesTable.keys()):
            return 'Put it in a dictionary called "rules".'
        if known_spelling_of(stray_key, ["coop", "endless", "heroes", "opening", "ending"]):
            return 'It is for the whole pack. Put it next to "levels".'
        if known_spelling_of(stray_key, ["dark", "darkness", "night", "fog"]):
            return 'For a dark level, set "sight" to the number of cells that a hero sees.'
        if known_spelling_of(stray_key, set(StageTable.keys()) - set(cls.keys())):
            return "Only a stage of the endless mode has it."
        return "Only an arena has it." if known_spelling_of(stray_key, set(ArenaTable.keys()) - set(cls.keys())) else ""

    def adjusted_enemy_kinds(self, usual: Mapping[str, EnemyKind]) -> Mapping[str, EnemyKind]:
        """The enemy kinds with this level's enemySpeed and enemyWarning applied."""
        modifier = Modifier(enemy_speed_percent=self.enemy_speed, enemy_warning_percent=self.enemy_warning)
        return usual if modifier == Modifier() else {name: modifier.applied_to(kind) for name, kind in usual.items()}

    def capped_above_kit(self, rules: Rules) -> Rules:
        """The rules with the most bombs and range lowered to `above_kit` more than the kit gives."""
        if self.above_kit is None:
            return rules
        kit = [
            rules.items[name]
            for name, count in self.kit.items()
            if name in rules.items
            for _ in range(greatest_value_of(count))
        ]
        bombs = max(1, rules.bombs + sum(item.bombs for item in kit)) + self.above_kit
        range_cells = max(1, rules.range_cells + sum(item.range_cells for item in kit)) + self.above_kit
        return replace(
            rules, max_bombs=min(rules.max_bombs, bombs), max_range_cells=min(rules.max_range_cells, range_cells)
        )

    def goal(self) -> Goal:
        has_another_goal = self.defeat is not None or bool(self.escort)
        must_defeat_all = not has_another_goal if self.defeat_all_enemies is None else self.defeat_all_enemies
        tasks: list[Task] = [DefeatAll()] if must_defeat_all else []
        tasks += map(Defeat, dict.fromkeys(self.defeat or ()))
        tasks += map(Escort, dict.fromkeys(self.escort))
        if ticks(self.survive):
            tasks.append(Survive(ticks(self.survive)))
        par = ticks(self.par) if self.par else None
        return Goal(
            ticks(self.time_limit),
            self.clear_bonus,
            tuple(tasks),
            carries_items=self.carry_items and self.par_bombs is None,
            par_ticks=par,
            par_bombs=self.par_bombs,
        )


class ArenaTable(LevelTable):
    symmetry: Annotated[Symmetry, one_of("symmetry", list(Symmetry))] = Symmetry.NONE

    def capped_above_kit(self, rules: Rules) -> Rules:
        """An arena ignores `above_kit`, which it may inherit from "defaults" that are meant for the levels."""
        return rules

    def goal(self) -> Goal:
        return Goal.of_a_battle(ticks(self.time_limit))


class StageTable(LevelTable):
    """The keys of a stage of the endless mode."""

    boss: bool = False
    # The kinds of enemy that a modifier adds to the stage when it asks for elites.
    elites: Annotated[list[Annotated[str, defined_name(ENEMY)]], BeforeValidator(as_list)] = Field([])

    def goal(self) -> Goal:
        """The stage's goal. It is never a puzzle, since a puzzle costs no lives and so could not end a run."""
        return replace(super().goal(), carries_items=self.carry_items, par_bombs=None)


class LevelsFile(Table):
    """The top-level keys of levels.plist. Those typed as `object` are validated later, by tables of their own."""

    format: Format = NEWEST_FORMAT
    name: Line = ""
    author: Line = ""
    description: Line = ""
    defaults: object = None
    levels: list[object] = Field(default=[])
    arenas: list[object] = Field(default=[])
    endless: object = None
    heroes: object = None
    opening: object = None
    ending: object = None
    coop: object = None
