"""The keys of items, worlds, bots and rules, in the designer's units, and what they become in the model."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator, create_model
from pydantic.alias_generators import to_camel

from bomber.model.atmosphere import Atmosphere, Rgb, Weather
from bomber.model.bomb_traits import BombTraits
from bomber.model.campaign import OfferRules
from bomber.model.kinds import Ability, EnemyKind, ItemKind, Rarity
from bomber.model.pack import AutoFill
from bomber.model.rules import COUNT_LIMITS, SHORT_TIME_LIMITS, ClosingOrder, Rules
from bomber.model.skill import Skill
from bomber.model.theme import Word
from bomber.model.units import ticks
from bomber.pack.plist.schema import (
    NEWEST_FORMAT,
    Format,
    Line,
    MistakeError,
    Points,
    Text,
    Weight,
    as_list,
    defined_name,
    describe,
    float_in_range,
    int_in_range,
    one_of,
)
from bomber.pack.spelling import AliasedNames, known_spelling_of
from bomber.pack.tables.base import Table, with_numeric_keys_of
from bomber.pack.tables.bomb_table import NO_TRAIT_CHANGES, BombKindName, BombTraitsTable, TraitChanges

# What error messages call each sort of name. These are also the keys of `NamesBySort`.
ITEM, ENEMY, WORLD, SKILL = "item kind", "enemy kind", "world", "skill"
UPGRADE, DIFFICULTY, TERRAIN = "upgrade", "difficulty", "terrain kind"

# The abilities' names, with other words that a designer might try for them.
ABILITIES = AliasedNames(Ability, {"glove": Ability.LIFT, "throw": Ability.LIFT, "jump": Ability.LEAP})

SmallCount = Annotated[int, int_in_range(*COUNT_LIMITS)]
ShortSeconds = Annotated[float, float_in_range(*SHORT_TIME_LIMITS)]


class KindsFile(Table):
    """The keys that a file of named entries, such as items.plist, has besides its entries."""

    format: Format


# The table for words.plist has a key for each `Word`. To pydantic, `...` means that a key is required.
_WORDS: dict[str, Any] = dict.fromkeys(Word, (Line, ...))
WordsTable = create_model("WordsTable", __base__=Table, format=(Format, NEWEST_FORMAT), **_WORDS)


BUILT_IN_TILESETS = "orchard", "dunes", "glacier", "furnace"


def hex_colour(value: object) -> str:
    """Accepts #rrggbb, with or without the #, and the #aarrggbb that Tiled writes, if it is opaque."""
    if not (
        isinstance(value, str) and (found := re.fullmatch(r"#?(?:ff)?([0-9a-f]{6})", value.strip(), re.IGNORECASE))
    ):
        raise MistakeError(f"This is {describe(value)}, not a colour.", "Write it like <string>#5060a0</string>.")
    return found[1]


def rgb_of(digits: str) -> Rgb:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


HexColour = Annotated[str, PlainValidator(hex_colour)]


class WorldTable(Table):
    title: Line = ""
    backdrop: Text
    music: Text
    tiles: Annotated[str, one_of("built-in tileset", BUILT_IN_TILESETS)] | None = None  # The tileset for its text maps.
    ambient: HexColour | None = None
    lamp: HexColour | None = None
    floor_tint: HexColour | None = None
    wall_height: Annotated[float, float_in_range(0, 0.4)] | None = None  # In cells.
    weather: Annotated[Weather, one_of("weather", list(Weather))] | None = None

    def atmosphere(self) -> Atmosphere:
        usual = Atmosphere()
        return Atmosphere(
            ambient=rgb_of(self.ambient) if self.ambient else usual.ambient,
            lamp=rgb_of(self.lamp) if self.lamp else usual.lamp,
            floor_tint=rgb_of(self.floor_tint) if self.floor_tint else usual.floor_tint,
            wall_height_cells=self.wall_height or 0,
            weather=self.weather or Weather.NONE,
        )

    def defaults_for(self, override: object) -> dict[str, object]:
        """The defaults for a pack's entry of the same name. Light and weather are left out, so its art is untinted."""
        return {"title": self.title, "backdrop": self.backdrop, "music": self.music, "tiles": self.tiles}


@with_numeric_keys_of(ItemKind, default=0)
class ItemEffects(Table):
    """What an item does."""

    abilities: list[Annotated[Ability, one_of("ability", ABILITIES)]] = Field([])
    reveal: bool = False  # Whether it marks the brick that hides the exit.
    mount: bool = False  # Whether it is an animal to ride.
    bomb_kind: BombKindName | None = None
    bomb_traits: TraitChanges = NO_TRAIT_CHANGES


class LookTable(Table):
    """The keys that say how a kind of item or enemy is shown."""

    title: Line = ""
    description: Line = ""
    picture: Text
    frames: Annotated[int, int_in_range(1, 64)] = 1  # The frames in one row of the picture.

    def defaults_for(self, override: object) -> dict[str, object]:
        """This kind's values, as defaults for a pack's entry of the same name. A new picture resets `frames` to 1."""
        has_new_picture = isinstance(keys := self.with_keys_respelt(override), dict) and "picture" in keys
        return super().defaults_for(override) | ({"frames": 1} if has_new_picture else {})


class ItemTable(LookTable):
    rarity: Annotated[Rarity, one_of("rarity", list(Rarity))]
    weight: Weight
    score: Points = 0
    sound: Text | None = None
    ridden_picture: Text | None = None  # A mount's picture while someone rides it.
    effects: Annotated[ItemEffects, BeforeValidator(ItemEffects.with_keys_respelt)]

    @classmethod
    def remedy_for_stray_key(cls, stray_key: str) -> str:
        return 'Move it into "effects".' if known_spelling_of(stray_key, ItemEffects.keys()) else ""

    def is_replaced_by(self, entry: object) -> bool:
        """Whether a pack's entry of the same name replaces this item instead of overriding some of its keys.

        A built-in item with no weight appears only where a pack asks for it. So a pack that gives all the required keys
        under that name means an item of its own.
        """
        required_keys = {to_camel(name) for name, field in type(self).model_fields.items() if field.is_required()}
        return (
            not self.weight and isinstance(keys := self.with_keys_respelt(entry), dict) and required_keys <= keys.keys()
        )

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
            bomb_kind=effects.bomb_kind or "",
            bomb_traits=effects.bomb_traits.traits(),
            **effects.numeric_fields_for(ItemKind),
        )


class BombTable(BombTraitsTable):
    """The keys of an entry of bombs.plist: its traits, and how it looks and sounds."""

    title: Line = ""
    description: Line = ""
    colour: HexColour = "ffb040"
    picture: Text | None = None
    frames: Annotated[int, int_in_range(1, 64)] = 1
    flame_picture: Text | None = None
    spark_picture: Text | None = None
    sound: Text | None = None

    def defaults_for(self, override: object) -> dict[str, object]:
        """This kind's values, as defaults for a pack's entry of the same name. A new picture resets `frames` to 1."""
        has_new_picture = isinstance(keys := self.with_keys_respelt(override), dict) and "picture" in keys
        return super().defaults_for(override) | ({"frames": 1} if has_new_picture else {})


class SkillTable(Table):
    """The keys of a bot's skill level."""

    reaction: Annotated[float, float_in_range(0, 5)]  # The seconds that it takes to notice something.
    foresight: Annotated[float, float_in_range(0, 5)]  # The seconds for which it predicts where enemies will go.
    margin: Annotated[float, float_in_range(0, 1.5)]  # The seconds that it likes to have in hand before a blast.
    lapses: Annotated[float, float_in_range(0, 1)]  # The share of its steps that it takes without looking.
    # How well it sees traps to spring, items to use and mines to avoid.
    cunning: Annotated[float, float_in_range(0, 1)] = 0.5
    prudence: Annotated[float, float_in_range(0, 1)] = 0.5  # How much it keeps a way out from rivals, early in a round.
    # How much it keeps a way out for the whole of a round, and fears bombs not yet laid.
    wariness: Annotated[float, float_in_range(0, 1)] = 0

    def skill(self, name: str) -> Skill:
        return Skill(
            name,
            reaction_ticks=ticks(self.reaction),
            foresight_ticks=ticks(self.foresight),
            margin_ticks=ticks(self.margin),
            lapses_per_thousand=round(self.lapses * 1000),
            tactics_chance=self.cunning,
            dead_end_avoidance_chance=self.prudence,
            bomb_anticipation_chance=self.wariness,
        )


@with_numeric_keys_of(Rules, AutoFill, OfferRules)
class RulesTable(Table):
    """The keys of rules.plist."""

    format: Format = NEWEST_FORMAT
    anger_kind: Annotated[str, defined_name(ENEMY)]  # The kind of enemy that a blast on the exit lets out.
    # What the points are multiplied by for the first, second and later enemies that one blast defeats.
    kill_multipliers: Annotated[list[SmallCount], Field(min_length=1)]
    # The items that each step of a handicap gives a player.
    head_start: Annotated[list[Annotated[str, defined_name(ITEM)]], BeforeValidator(as_list)]
    # A player whose pickup would change nothing also gets the first useful one of these items.
    spares: Annotated[list[Annotated[str, defined_name(ITEM)]], BeforeValidator(as_list)]
    # The orders in which an arena may close in: spiral, vice, ring or cross. Each round uses one of them.
    closing_orders: Annotated[
        list[Annotated[ClosingOrder, one_of("closing order", list(ClosingOrder))]],
        BeforeValidator(as_list),
        Field(min_length=1),
    ]
    # The kind of terrain that closes in, such as wall, lava or pit.
    closing_kind: Annotated[str, defined_name(TERRAIN)]
    clear_way: bool  # Whether the bricks on the way to the exit break when the goal is reached.
    kick_before_pass: bool  # Whether a player who can both kick bombs and walk through them kicks first.
    throw_at_hiders: bool  # Whether an enemy throws bombs next to a player who hides in a brick.
    bomb_kind: BombKindName
    bomb_traits: TraitChanges = NO_TRAIT_CHANGES

    def rules(
        self, items: Mapping[str, ItemKind], enemies: Mapping[str, EnemyKind], bombs: Mapping[str, BombTraits]
    ) -> Rules:
        return Rules(
            items,
            enemies,
            bombs,
            bomb_kind=self.bomb_kind,
            bomb_traits=self.bomb_traits.traits(),
            exit_spawn_kind=self.anger_kind,
            kill_multipliers=tuple(self.kill_multipliers),
            substitute_items=tuple(self.spares),
            closing_orders=tuple(self.closing_orders),
            closing_kind=self.closing_kind,
            clears_bricks_to_exit=self.clear_way,
            kicks_before_passing=self.kick_before_pass,
            throws_at_hiders=self.throw_at_hiders,
            **self.numeric_fields_for(Rules),
        )

    def offer_rules(self) -> OfferRules:
        return OfferRules(**self.numeric_fields_for(OfferRules))

    def auto_fill(self) -> AutoFill:
        """The numbers that say how full the game makes a level that no designer gave counts for."""
        return AutoFill(**self.numeric_fields_for(AutoFill))
