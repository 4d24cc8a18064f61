"""The keys of upgrades.plist and difficulties.plist, and of the heroes, ending and endless mode in levels.plist."""

from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, create_model

from bomber.model.artwork import ImageFile
from bomber.model.campaign import Difficulty, Epilogue, Upgrade
from bomber.model.endless import MOST_WAYS, Reward, Shop
from bomber.model.kinds import Rarity
from bomber.model.modifier import Modifier
from bomber.model.party import LONGEST_NAME
from bomber.model.perk import Moment, Perk
from bomber.model.plist_key import keys_of
from bomber.model.rules import Rules
from bomber.pack.plist.schema import (
    MistakeError,
    Text,
    Weight,
    as_list,
    defined_name,
    float_in_range,
    int_in_range,
    keyed_by,
    one_of,
    prose_up_to,
)
from bomber.pack.spelling import known_spelling_of
from bomber.pack.tables.base import Table, with_numeric_keys_of
from bomber.pack.tables.bomb_table import NO_TRAIT_CHANGES, BombKindName, TraitChanges
from bomber.pack.tables.content_tables import ITEM, UPGRADE, RulesTable, SmallCount

Stars = Annotated[int, int_in_range(0, 3000)]
Pay = Annotated[int, int_in_range(0, 999)]
Title = Annotated[str, prose_up_to(20)]
UpgradeNames = Annotated[list[Annotated[str, defined_name(UPGRADE)]], BeforeValidator(as_list)]

# The rules that a modifier can add to, by their field in Rules. Lives are left out, as a modifier has a key for them.
_CHANGEABLE = {field: key for field, key in keys_of(Rules).items() if key.name != "lives"}
# A pydantic field for each of those. A key with a `convert` is in a unit such as seconds, so it may have a fraction.
_CHANGES: dict[str, Any] = {
    key.name: (Annotated[float, (float_in_range if key.convert else int_in_range)(-key.most, key.most)], 0)
    for key in _CHANGEABLE.values()
}


def _printable(name: str) -> str:
    if not name.isprintable():
        raise MistakeError("This name has a line break or another character that can't be shown.", "Remove it.")
    return name


class _RuleChanges(Table):
    """The "rules" dictionary of a modifier: amounts to add to the rules' numbers. `RuleChanges` adds its keys."""

    @classmethod
    def remedy_for_stray_key(cls, stray_key: str) -> str:
        if known_spelling_of(stray_key, set(RulesTable.keys()) - {"lives", *_CHANGES}):
            return "Only numbers can be added to. Set it in a level's own rules."
        return 'Move it out of "rules".' if known_spelling_of(stray_key, ModifierTable.keys()) else ""

    def by_field(self) -> dict[str, int]:
        """The changes that are not zero, in the model's units, keyed by their field in Rules."""
        changes = {field: int((key.convert or int)(getattr(self, key.name))) for field, key in _CHANGEABLE.items()}
        return {field: change for field, change in changes.items() if change}


RuleChanges = create_model("RuleChanges", __base__=_RuleChanges, **_CHANGES)


@with_numeric_keys_of(Modifier, default=0)
class ModifierTable(Table):
    """The keys that upgrades, difficulties and the endless mode's growth have in common."""

    rules: Annotated[RuleChanges, BeforeValidator(RuleChanges.with_keys_respelt)] = RuleChanges()  # type: ignore[valid-type]
    kit: Annotated[dict[str, SmallCount], keyed_by(ITEM)] = Field({})
    bomb_kind: BombKindName | None = None
    bomb_traits: TraitChanges = NO_TRAIT_CHANGES

    @classmethod
    def remedy_for_stray_key(cls, stray_key: str) -> str:
        return 'Put it in a dictionary called "rules".' if known_spelling_of(stray_key, _CHANGES) else ""

    def modifier(self) -> Modifier:
        return self._modifier

    @cached_property  # Every pack that is read shares the built-in tables, and asks each of them twice.
    def _modifier(self) -> Modifier:
        rules: _RuleChanges = self.rules  # The base class is named for mypy, which can't follow `create_model`.
        return Modifier(
            rules.by_field(),
            self.kit,
            bomb_kind=self.bomb_kind or "",
            bomb_traits=self.bomb_traits.traits(),
            **self.numeric_fields_for(Modifier),
        )


@with_numeric_keys_of(Perk, default=0)
class PerkTable(Table):
    """A perk's `chance` is in per cent."""

    when: Annotated[Moment, one_of("moment", list(Moment))]
    chance: Annotated[int, int_in_range(1, 100)] = 100
    drops: Annotated[list[Annotated[str, defined_name(ITEM)]], BeforeValidator(as_list)] = Field([])

    def perk(self) -> Perk:
        return Perk(self.when, self.chance, tuple(self.drops), **self.numeric_fields_for(Perk))


class UpgradeTable(ModifierTable):
    title: Title = ""
    description: Annotated[str, prose_up_to(80)]
    price: Annotated[str, prose_up_to(45)] = ""  # Its disadvantage in words. This is only shown, and changes nothing.
    picture: Text
    weight: Weight = 1
    most: SmallCount = 1  # How many times it can be taken in one run.
    rarity: Annotated[Rarity, one_of("rarity", list(Rarity))] = Rarity.COMMON
    needs: UpgradeNames = Field([])  # The upgrades that a run must have before this one is offered.
    excludes: UpgradeNames = Field([])  # The upgrades that a run can't have together with this one.
    group: Title = ""  # A run can have only one upgrade of a group.
    comes_first: bool = False  # A run's first offer has only such upgrades.
    daily: bool = False  # Whether the daily run may begin with it.
    perks: list[Annotated[PerkTable, BeforeValidator(PerkTable.with_keys_respelt)]] = Field([])

    def is_replaced_by(self, entry: object) -> bool:
        """Whether a pack's entry of the same name is an upgrade of its own, rather than a change to this one.

        That is so if it has the required keys and an effect. An older pack may have used the name before the game did.
        An upgrade from the game's older ("classic") set states no rarity, and is always changed instead.
        """
        keys = self.with_keys_respelt(entry)
        if not isinstance(keys, dict) or "rarity" not in self.model_fields_set:
            return False
        return "description" in keys and "picture" in keys and not keys.keys().isdisjoint(ModifierTable.keys())

    def upgrade(self, name: str, picture: ImageFile) -> Upgrade:
        return Upgrade(
            name=name,
            title=self.title or name,
            description=self.description,
            drawback=self.price,
            picture=picture,
            modifier=self.modifier(),
            weight=self.weight,
            max_per_run=self.most,
            rarity=self.rarity,
            perks=tuple(table.perk() for table in self.perks),
            required_upgrades=tuple(dict.fromkeys(self.needs)),
            excludes=tuple(self.excludes),
            group=self.group,
            is_offered_first=self.comes_first,
            is_a_daily_modifier=self.daily,
        )


class DifficultyTable(ModifierTable):
    title: Title = ""
    description: Annotated[str, prose_up_to(140)] = ""
    least_lives: SmallCount = 1  # A player begins each new level with at least this many lives.
    stars_needed: Stars = 0

    def difficulty(self, name: str) -> Difficulty:
        return Difficulty(
            name, self.title or name, self.description, self.modifier(), self.least_lives, self.stars_needed
        )


class HeroTable(Table):
    name: Annotated[str, prose_up_to(LONGEST_NAME), AfterValidator(_printable)] = ""
    stars_needed: Stars = 0
    upgrade: Annotated[str, defined_name(UPGRADE)] | None = None  # An upgrade that this hero begins with.


class SceneTable(Table):
    picture: Text
    text: Annotated[str, prose_up_to(300)] = ""


class EndingTable(Table):
    title: Annotated[str, prose_up_to(30)] = Epilogue.title
    music: Text | None = None
    scenes: list[object] = Field([])  # Each is validated later, so that a mistake in one hides none in the others.


class RewardTable(ModifierTable):
    title: Title
    description: Annotated[str, prose_up_to(60)] = ""
    danger: Annotated[str, prose_up_to(45)] = ""  # What its changes do to the level, in words.
    picture: Text
    weight: Weight = 1
    picks: Annotated[int, int_in_range(0, 9)] = 0  # How many upgrades the players choose after the level.
    pay: Pay = 0  # What it adds to the players' purse.
    shop: bool = False  # Whether a shop opens after the level.
    boss: bool = False  # Whether it is offered for boss levels, and not for the others.
    before_boss: bool = False  # Whether it is always on offer for the level before a boss.

    def reward(self, picture: ImageFile) -> Reward:
        return Reward(
            title=self.title,
            description=self.description,
            danger=self.danger,
            picture=picture,
            modifier=self.modifier(),
            weight=self.weight,
            pick_count=self.picks,
            pay=self.pay,
            opens_a_shop=self.shop,
            is_for_a_boss=self.boss,
            comes_before_a_boss=self.before_boss,
        )


class _ShopTable(Table):
    """The "shop" dictionary of the endless mode. `ShopTable` adds its keys."""

    def shop(self) -> Shop:
        return Shop(**self.numeric_fields_for(Shop))


_PRICES: dict[str, Any] = {
    key.name: (Annotated[int, int_in_range(key.least, key.most)], getattr(Shop, field))
    for field, key in keys_of(Shop).items()
}
ShopTable = create_model("ShopTable", __base__=_ShopTable, **_PRICES)


Growth = Annotated[ModifierTable, BeforeValidator(ModifierTable.with_keys_respelt)]


class EndlessTable(Table):
    """Each stage and reward is validated later, so that a mistake in one hides none in the others."""

    stages: list[object] = Field(min_length=1)
    levels_per_world: Annotated[int, int_in_range(2, 99)] = 6
    rewards: list[object] = Field([])
    ways: Annotated[int, int_in_range(1, MOST_WAYS)] = MOST_WAYS  # How many next levels the players can choose from.
    currency: Annotated[str, defined_name(ITEM)] = "gem"
    level_pay: Pay = 2  # What clearing a level adds to the players' purse.
    unhurt_pay: Pay = 2  # What losing no life there adds too.
    shop: Annotated[ShopTable, BeforeValidator(ShopTable.with_keys_respelt)] = ShopTable()  # type: ignore[valid-type]
    # The changes that are added once more with each level.
    growth: Growth = ModifierTable.model_construct()
    # More such changes, for each level once the run has been through every world.
    late_growth: Growth = ModifierTable.model_construct()

    def prices(self) -> Shop:
        shop: _ShopTable = self.shop
        return shop.shop()
