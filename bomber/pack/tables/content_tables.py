"""The keys of items, worlds, bots and rules, in the designer's units, and what they become in the model."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, create_model
from pydantic.alias_generators import to_camel

from bomber.model.kinds import Ability, EnemyKind, ItemKind, Rarity
from bomber.model.pack import Filling
from bomber.model.rules import COUNT_LIMITS, SHORT_TIME_LIMITS, Rules
from bomber.model.skill import Skill
from bomber.model.theme import Word
from bomber.model.units import ticks
from bomber.pack.plist.schema import FORMAT, Format, Line, Points, Text, Weight, listed, name_of, one_of, real, whole
from bomber.pack.spelling import AliasedNames, match
from bomber.pack.tables.base import Table, with_the_keys_of

# What error messages call each sort of name. These are also the keys of `Kinds`.
ITEM, ENEMY, WORLD, SKILL = "item kind", "enemy kind", "world", "skill"
UPGRADE, DIFFICULTY = "upgrade", "difficulty"

ABILITIES = AliasedNames(Ability, {"glove": Ability.LIFT, "throw": Ability.LIFT, "jump": Ability.LEAP})

SmallCount = Annotated[int, whole(*COUNT_LIMITS)]
ShortSeconds = Annotated[float, real(*SHORT_TIME_LIMITS)]


class KindsFile(Table):
    """The keys that a file of named entries, such as items.plist, has besides its entries."""

    format: Format


_WORDS: dict[str, Any] = dict.fromkeys(Word, (Line, ...))
WordsTable = create_model("WordsTable", __base__=Table, format=(Format, FORMAT), **_WORDS)


class WorldTable(Table):
    title: Line = ""
    backdrop: Text
    music: Text


@with_the_keys_of(ItemKind, default=0)
class ItemEffects(Table):
    abilities: list[Annotated[Ability, one_of("ability", ABILITIES)]] = Field([])
    reveal: bool = False
    mount: bool = False


class LookTable(Table):
    """The keys that say how a kind of item or enemy is shown."""

    title: Line = ""
    description: Line = ""
    picture: Text
    frames: Annotated[int, whole(1, 64)] = 1

    def inherited_by(self, override: object) -> dict[str, object]:
        """The values that an override starts from. One with a new picture doesn't inherit the old one's frame count."""
        has_new_picture = isinstance(keys := self.with_keys_respelt(override), dict) and "picture" in keys
        return super().inherited_by(override) | ({"frames": 1} if has_new_picture else {})


class ItemTable(LookTable):
    rarity: Annotated[Rarity, one_of("rarity", list(Rarity))]
    weight: Weight
    score: Points = 0
    sound: Text | None = None
    ridden_picture: Text | None = None
    effects: Annotated[ItemEffects, BeforeValidator(ItemEffects.with_keys_respelt)]

    @classmethod
    def remedy_for_stray_key(cls, stray_key: str) -> str:
        return 'Move it into "effects".' if match(stray_key, ItemEffects.keys()) else ""

    def is_replaced_by(self, entry: object) -> bool:
        """Whether a pack's entry of the same name replaces this item instead of overriding some of its keys.

        A built-in item with no weight appears only where a pack asks for it. So a pack that gives all the required keys
        under that name means an item of its own.
        """
        needed = {to_camel(name) for name, field in type(self).model_fields.items() if field.is_required()}
        return not self.weight and isinstance(keys := self.with_keys_respelt(entry), dict) and needed <= keys.keys()

    def kind(self, name: str) -> ItemKind:
        effects = self.effects
        return ItemKind(
            name=name,
            rarity=self.rarity,
            weight=self.weight,
            score=self.score,
            abilities=frozenset(effects.abilities),
            reveals_exit=effects.reveal,
            is_mount=effects.mount,
            **effects.numbers_for(ItemKind),
        )


class SkillTable(Table):
    """The keys of a bot's skill level."""

    reaction: Annotated[float, real(0, 5)]
    foresight: Annotated[float, real(0, 5)]
    margin: Annotated[float, real(0, 1.5)]
    lapses: Annotated[float, real(0, 1)]
    cunning: Annotated[float, real(0, 1)] = 0.5
    prudence: Annotated[float, real(0, 1)] = 0.5
    wariness: Annotated[float, real(0, 1)] = 0

    def skill(self, name: str) -> Skill:
        times = ticks(self.reaction), ticks(self.foresight), ticks(self.margin)
        return Skill(name, *times, round(self.lapses * 1000), self.cunning, self.prudence, self.wariness)


@with_the_keys_of(Rules, Filling)
class RulesTable(Table):
    format: Format = FORMAT
    anger_kind: Annotated[str, name_of(ENEMY)]
    kill_multipliers: Annotated[list[SmallCount], Field(min_length=1)]
    head_start: Annotated[list[Annotated[str, name_of(ITEM)]], BeforeValidator(listed)]
    spares: Annotated[list[Annotated[str, name_of(ITEM)]], BeforeValidator(listed)]
    clear_way: bool
    kick_before_pass: bool
    throw_at_hiders: bool

    def rules(self, items: Mapping[str, ItemKind], enemies: Mapping[str, EnemyKind]) -> Rules:
        return Rules(
            items,
            enemies,
            anger_kind=self.anger_kind,
            kill_multipliers=tuple(self.kill_multipliers),
            spares=tuple(self.spares),
            clears_the_way=self.clear_way,
            kicks_before_passing=self.kick_before_pass,
            throws_at_hiders=self.throw_at_hiders,
            **self.numbers_for(Rules),
        )

    def filling(self) -> Filling:
        return Filling(**self.numbers_for(Filling))
