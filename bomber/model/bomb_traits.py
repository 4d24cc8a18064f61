"""What a kind of bomb does beyond its flames. A kind is a name for one set of these traits.

Every trait is a number that does nothing at 0, so upgrades and items can add any trait to any kind.
"""

from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import asdict

from bomber.model.plist_key import Key, keys_of
from bomber.model.units import ticks
from bomber.model.value import Value

PLAIN = "plain"  # The kind that looks and sounds as the theme says.
MOST_SHARDS = 8


class BombTraits(Value, frozen=True, order=True, cache_hash=True, omit_defaults=True):
    """The traits of a bomb. The defaults stay 0 for ever, so replays leave them out, and old ones play the same."""

    extra_hits: Annotated[int, Key("power", 0, 9)] = 0  # How many more hits its flames and sparks deal.
    ember_ticks: Annotated[int, Key("embers", 0, 20, ticks)] = 0  # How long sparks stay where it burnt.
    splash_cells: Annotated[int, Key("splash", 0, 6)] = 0  # How far its sparks spread, round corners.

    # It freezes the enemies within `chill_cells` of its flames. A hero's touch then deals them `shatter_hits`.
    freeze_ticks: Annotated[int, Key("freeze", 0, 20, ticks)] = 0
    chill_cells: Annotated[int, Key("chill", 0, 6)] = 0
    shatter_hits: Annotated[int, Key("shatter", 0, 9)] = 0

    # A bolt jumps from it to the nearest enemy, and on from there, `lightning_jumps` times in all.
    lightning_jumps: Annotated[int, Key("arcs", 0, 9)] = 0
    lightning_reach_cells: Annotated[int, Key("arcReach", 0, 9)] = 0

    # It throws `shards` as it goes off, and `shards_per_kill` out of each enemy that it defeats.
    shards: Annotated[int, Key("shards", 0, MOST_SHARDS)] = 0
    shards_per_kill: Annotated[int, Key("killShards", 0, MOST_SHARDS)] = 0
    shard_range_cells: Annotated[int, Key("shardRange", 0, 6)] = 0

    cling_cells: Annotated[int, Key("cling", 0, 9)] = 0  # From how far it leaps onto an enemy.

    # For the last `pull_ticks` of its fuse, it drags in the enemies within `pull_cells`.
    pull_cells: Annotated[int, Key("pull", 0, 9)] = 0
    pull_ticks: Annotated[int, Key("pullTime", 0, 10, ticks)] = 0

    roll_cells: Annotated[int, Key("roll", 0, 30)] = 0  # How far it rolls when it is laid on the run.
    impact_hits: Annotated[int, Key("impact", 0, 9)] = 0  # What it deals to an enemy that it slides into.
    trail_ticks: Annotated[int, Key("trail", 0, 20, ticks)] = 0  # How long sparks stay where it slid.


NO_TRAITS = BombTraits()
# The most that each trait can be. A key's limits are in the plist's unit, and its `convert` turns seconds into ticks.
TRAIT_LIMITS = {field: int((key.convert or int)(key.most)) for field, key in keys_of(BombTraits).items()}


def sum_of_traits(parts: Iterable[BombTraits]) -> BombTraits:
    """Returns the sum of each trait, kept within its limit."""
    if not (numbers := [asdict(part) for part in parts if part != NO_TRAITS]):
        return NO_TRAITS
    return BombTraits(**{field: min(sum(each[field] for each in numbers), top) for field, top in TRAIT_LIMITS.items()})


def are_within_limits(traits: BombTraits) -> bool:
    return all(0 <= number <= TRAIT_LIMITS[field] for field, number in asdict(traits).items())
