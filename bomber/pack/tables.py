"""The keys of each plist, in the designer's units, and what they become in the model."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator, Field

from bomber.model.kinds import Ability, Behaviour, EnemyKind, ItemKind, Rarity, Trick
from bomber.model.pack import MOST_ENEMIES, MOST_SECONDS, Filling, Symmetry
from bomber.model.rules import Rules
from bomber.model.skill import Skill
from bomber.model.units import steps, steps_per_tick, ticks
from bomber.pack.schema import (
    FORMAT,
    Format,
    Line,
    Points,
    Seconds,
    Speed,
    Table,
    Text,
    Weight,
    keyed_by,
    name_of,
    one_of,
    real,
    whole,
)

ITEM, ENEMY, WORLD, SKILL = "item kind", "enemy kind", "world", "skill"

Count = Annotated[int, whole(0, 256 * 256)]
Few = Annotated[int, whole(1, 99)]
Gain = Annotated[int, whole(-99, 99)]
Moment = Annotated[float, real(0.1, 60)]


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


class ArenaTable(LevelTable):
    symmetry: Annotated[Symmetry, one_of("symmetry", list(Symmetry))] = Symmetry.NONE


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


class Effects(Table):
    bombs: Gain = 0
    range: Gain = 0
    speed: Annotated[float, real(-20, 20)] = 0
    abilities: list[Annotated[Ability, one_of("ability", list(Ability))]] = Field([])
    lives: Annotated[int, whole(0, 99)] = 0
    time: Seconds = 0
    shield: Seconds = 0
    reveal: bool = False


class LookTable(Table):
    title: Line = ""
    description: Line = ""
    picture: Text
    frames: Annotated[int, whole(1, 64)] = 1

    def bequest(self, override: object) -> dict[str, object]:
        """A new picture doesn't take over the old one's frames."""
        has_new_picture = isinstance(keys := self.spelt(override), dict) and "picture" in keys
        return super().bequest(override) | ({"frames": 1} if has_new_picture else {})


class ItemTable(LookTable):
    rarity: Annotated[Rarity, one_of("rarity", list(Rarity))]
    weight: Weight
    score: Points = 0
    effects: Annotated[Effects, BeforeValidator(Effects.spelt)]

    def kind(self, name: str) -> ItemKind:
        effects = self.effects
        return ItemKind(
            name=name,
            rarity=self.rarity,
            weight=self.weight,
            score=self.score,
            bombs=effects.bombs,
            range_cells=effects.range,
            steps_per_tick=steps_per_tick(effects.speed),
            abilities=frozenset(effects.abilities),
            lives=effects.lives,
            clock_ticks=ticks(effects.time),
            shield_ticks=ticks(effects.shield),
            reveals_exit=effects.reveal,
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


class RulesTable(Table):
    format: Format = FORMAT
    lives: Few
    max_lives: Few
    bombs: Few
    max_bombs: Few
    range: Few
    max_range: Few
    speed: Speed
    max_speed: Speed
    fuse: Moment
    flame: Moment
    kick_speed: Speed
    conveyor_speed: Speed
    corner_slide: Annotated[float, real(0, 0.9)]
    touch_distance: Annotated[float, real(0.2, 1)]
    fall: Moment
    protection: Seconds
    team_protection: Seconds
    hurry: Seconds
    anger_kind: Annotated[str, name_of(ENEMY)]
    anger_count: Annotated[int, whole(0, 99)]
    anger_cap: Annotated[int, whole(0, 99)]
    anger_warning: Moment
    closing: Annotated[float, real(1, 3600)]
    closing_warning: Moment
    brick_score: Points
    second_score: Points
    kill_multipliers: Annotated[list[Few], Field(min_length=1)]
    brick_share: Annotated[float, real(0, 1)]
    bricks_per_item: Few
    cells_per_enemy: Annotated[int, whole(1, 9999)]
    time_per_enemy: Annotated[int, whole(0, 999)]
    levels_per_extra_enemy: Few
    levels_per_new_kind: Few
    time_lost_per_level: Annotated[int, whole(0, 999)]
    least_time: Annotated[int, whole(1, MOST_SECONDS)]

    def rules(self, items: Mapping[str, ItemKind], enemies: Mapping[str, EnemyKind]) -> Rules:
        return Rules(
            items=items,
            enemies=enemies,
            lives=self.lives,
            max_lives=self.max_lives,
            bombs=self.bombs,
            max_bombs=self.max_bombs,
            range_cells=self.range,
            max_range_cells=self.max_range,
            steps_per_tick=steps_per_tick(self.speed),
            max_steps_per_tick=steps_per_tick(self.max_speed),
            fuse_ticks=ticks(self.fuse),
            flame_ticks=ticks(self.flame),
            kick_steps_per_tick=steps_per_tick(self.kick_speed),
            conveyor_steps_per_tick=steps_per_tick(self.conveyor_speed),
            corner_slide_steps=steps(self.corner_slide),
            touch_steps=steps(self.touch_distance),
            fall_ticks=ticks(self.fall),
            protection_ticks=ticks(self.protection),
            team_protection_ticks=ticks(self.team_protection),
            hurry_ticks=ticks(self.hurry),
            anger_kind=self.anger_kind,
            anger_count=self.anger_count,
            anger_cap=self.anger_cap,
            anger_warning_ticks=ticks(self.anger_warning),
            closing_ticks=ticks(self.closing),
            closing_warning_ticks=ticks(self.closing_warning),
            brick_score=self.brick_score,
            second_score=self.second_score,
            kill_multipliers=tuple(self.kill_multipliers),
        )

    def filling(self) -> Filling:
        return Filling(
            brick_share=self.brick_share,
            bricks_per_item=self.bricks_per_item,
            cells_per_enemy=self.cells_per_enemy,
            seconds_per_enemy=self.time_per_enemy,
            levels_per_extra_enemy=self.levels_per_extra_enemy,
            levels_per_new_kind=self.levels_per_new_kind,
            seconds_lost_per_level=self.time_lost_per_level,
            least_seconds=self.least_time,
        )
