"""The keys of each plist, in the designer's units, and what they become in the model."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator, Field

from bomber.model.goal import DefeatAll, Goal, Task
from bomber.model.kinds import Ability, Behaviour, EnemyKind, ItemKind, Rarity, Trick
from bomber.model.pack import MOST_ENEMIES, MOST_SECONDS, Filling, Symmetry
from bomber.model.rules import FEW, MOMENT, Rules
from bomber.model.skill import Skill
from bomber.model.units import steps_per_tick, ticks
from bomber.pack.schema import (
    FORMAT,
    Format,
    Line,
    Points,
    Speed,
    Table,
    Text,
    Weight,
    keyed_by,
    name_of,
    one_of,
    real,
    whole,
    with_the_keys_of,
)

ITEM, ENEMY, WORLD, SKILL = "item kind", "enemy kind", "world", "skill"

Count = Annotated[int, whole(0, 256 * 256)]
Few = Annotated[int, whole(*FEW)]
Moment = Annotated[float, real(*MOMENT)]


class LevelTable(Table):
    name: Line = ""
    map: Text | None = None
    layout: Text | None = None
    world: Annotated[str, name_of(WORLD)] | None = None
    brick_count: Count
    item_count: Count = 0
    enemies: Annotated[dict[str, Annotated[int, whole(0, MOST_ENEMIES)]], keyed_by(ENEMY)] = Field({})
    item_weights: Annotated[dict[str, Weight], keyed_by(ITEM)] | None = None
    time_limit: Annotated[float, real(1, MOST_SECONDS)] = 240
    clear_bonus: Points = 1000
    defeat_all_enemies: bool = True
    tutorial: bool = False

    def goal(self) -> Goal:
        tasks: list[Task] = [DefeatAll()] if self.defeat_all_enemies else []
        return Goal(ticks(self.time_limit), self.clear_bonus, tuple(tasks))


class ArenaTable(LevelTable):
    symmetry: Annotated[Symmetry, one_of("symmetry", list(Symmetry))] = Symmetry.NONE

    def goal(self) -> Goal:
        return Goal.of_a_battle(ticks(self.time_limit))


class LevelsFile(Table):
    format: Format = FORMAT
    name: Line = ""
    levels: list[object] = Field([])
    arenas: list[object] = Field([])


class KindsFile(Table):
    """What a file of named entries holds beside them."""

    format: Format


class WorldTable(Table):
    title: Line = ""
    backdrop: Text
    music: Text


@with_the_keys_of(ItemKind, default=0)
class ItemEffects(Table):
    abilities: list[Annotated[Ability, one_of("ability", list(Ability))]] = Field([])
    reveal: bool = False


class LookTable(Table):
    title: Line = ""
    description: Line = ""
    picture: Text
    frames: Annotated[int, whole(1, 64)] = 1

    def inherited_by(self, override: object) -> dict[str, object]:
        """A new picture doesn't take over the old one's frames."""
        has_new_picture = isinstance(keys := self.spelt(override), dict) and "picture" in keys
        return super().inherited_by(override) | ({"frames": 1} if has_new_picture else {})


class ItemTable(LookTable):
    rarity: Annotated[Rarity, one_of("rarity", list(Rarity))]
    weight: Weight
    score: Points = 0
    effects: Annotated[ItemEffects, BeforeValidator(ItemEffects.spelt)]

    def kind(self, name: str) -> ItemKind:
        effects = self.effects
        return ItemKind(
            name=name,
            rarity=self.rarity,
            weight=self.weight,
            score=self.score,
            abilities=frozenset(effects.abilities),
            reveals_exit=effects.reveal,
            **effects.numbers_for(ItemKind),
        )


class EnemyTable(LookTable):
    speed: Speed
    score: Points
    behaviour: Annotated[Behaviour, one_of("behaviour", list(Behaviour))]
    passes: list[Annotated[str, one_of("thing to pass", ("bricks", "bombs"))]] = Field([])
    hits: Few = 1
    trick: Annotated[Trick, one_of("trick", list(Trick))] = Trick.NONE
    reach: Annotated[int, whole(1, 32)] = 4
    warning: Annotated[float, real(0.25, 10)] = 0.75
    rest: Moment = 4
    rush_speed: Speed = 5

    def kind(self, name: str) -> EnemyKind:
        return EnemyKind(
            name=name,
            steps_per_tick=steps_per_tick(self.speed),
            score=self.score,
            hits=self.hits,
            behaviour=self.behaviour,
            passes_bricks="bricks" in self.passes,
            passes_bombs="bombs" in self.passes,
            trick=self.trick,
            reach_cells=self.reach,
            warning_ticks=ticks(self.warning),
            rest_ticks=ticks(self.rest),
            rush_steps_per_tick=steps_per_tick(self.rush_speed),
        )


class SkillTable(Table):
    reaction: Annotated[float, real(0, 5)]
    foresight: Annotated[float, real(0, 5)]
    margin: Annotated[float, real(0, 1.5)]
    lapses: Annotated[float, real(0, 1)]

    def skill(self, name: str) -> Skill:
        return Skill(name, ticks(self.reaction), ticks(self.foresight), ticks(self.margin), round(self.lapses * 1000))


@with_the_keys_of(Rules, Filling)
class RulesTable(Table):
    format: Format = FORMAT
    anger_kind: Annotated[str, name_of(ENEMY)]
    kill_multipliers: Annotated[list[Few], Field(min_length=1)]

    def rules(self, items: Mapping[str, ItemKind], enemies: Mapping[str, EnemyKind]) -> Rules:
        multipliers = tuple(self.kill_multipliers)
        return Rules(
            items, enemies, anger_kind=self.anger_kind, kill_multipliers=multipliers, **self.numbers_for(Rules)
        )

    def filling(self) -> Filling:
        return Filling(**self.numbers_for(Filling))
