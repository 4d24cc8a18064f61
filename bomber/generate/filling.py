"""Counts for levels that no designer tuned: a map being tried, and the endless mode."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from bomber.generate.plan import room_for_bricks, room_for_enemies, room_for_items
from bomber.generate.survey import survey
from bomber.model.dice import Dice
from bomber.model.goal import DefeatAll
from bomber.model.pack import MOST_ENEMIES, MOST_SECONDS, LevelSpec, Pack
from bomber.model.units import ticks

KINDS_PER_LEVEL = 3  # More than this at once, and a player can't learn their ways.


def tried(pack: Pack, spec: LevelSpec) -> LevelSpec:
    """A map on its own, filled like the first level of the endless mode."""
    spec = _filled(pack, spec, depth=0, kinds=_kinds_by_score(pack)[:2])
    time_needed = ticks(min(sum(spec.enemies.values()) * pack.filling.seconds_per_enemy, MOST_SECONDS))
    return replace(spec, goal=structs.replace(spec.goal, time_limit_ticks=max(spec.goal.time_limit_ticks, time_needed)))


def endless(pack: Pack, run_seed: str, depth: int) -> LevelSpec:
    """The level that follows `depth` cleared ones, on a map from the campaign."""
    lap, place_in_lap = divmod(depth, len(pack.levels))
    base = Dice(run_seed, f"maps {lap}").sample(pack.levels, len(pack.levels))[place_in_lap]
    known = _kinds_by_score(pack)[: 2 + depth // pack.filling.levels_per_new_kind]
    # The weakest kinds retire as stronger ones arrive.
    in_play = known[-2 * KINDS_PER_LEVEL :]
    kinds = Dice(run_seed, f"kinds {depth}").sample(in_play, min(KINDS_PER_LEVEL, len(in_play)))
    time_lost = ticks(depth * pack.filling.seconds_lost_per_level)
    least_time = min(ticks(pack.filling.least_seconds), base.goal.time_limit_ticks)
    goal = structs.replace(
        base.goal, time_limit_ticks=max(base.goal.time_limit_ticks - time_lost, least_time), tasks=(DefeatAll(),)
    )
    # Painted guards and prizes were meant for the map's place in the campaign.
    template = replace(base.template, enemies={}, items={})
    return _filled(pack, replace(base, template=template, goal=goal, tutorial=False), depth, kinds)


def _kinds_by_score(pack: Pack) -> list[str]:
    return sorted(pack.rules.enemies, key=lambda name: (pack.rules.enemies[name].score, name.casefold()))


def _filled(pack: Pack, spec: LevelSpec, depth: int, kinds: Sequence[str]) -> LevelSpec:
    filling, template, found = pack.filling, spec.template, survey(spec.template)
    painted_bricks = len(found.empty_painted_bricks)
    painted_enemies = len(template.enemies) - len(found.marked_enemy_cells)
    floor = len(found.brick_cells) + painted_bricks

    usual = len(found.marked_enemy_cells) or max(0, floor // filling.cells_per_enemy - painted_enemies)
    wanted = usual + depth // filling.levels_per_extra_enemy
    bricks_needed = max(0, -room_for_items(replace(spec, brick_count=0), found))
    enemy_count = max(0, min(wanted, room_for_enemies(found), MOST_ENEMIES - painted_enemies))
    while enemy_count and room_for_bricks(found, enemy_count) < bricks_needed:
        enemy_count -= 1

    wanted = round(floor * filling.brick_share) - painted_bricks
    brick_count = max(bricks_needed, min(wanted, room_for_bricks(found, enemy_count)))
    spec = replace(spec, brick_count=brick_count)
    has_items = any(spec.item_weights.values())
    wanted = -(-(brick_count + painted_bricks) // filling.bricks_per_item) - len(template.items)
    return replace(
        spec,
        item_count=max(0, min(wanted, room_for_items(spec, found))) if has_items else 0,
        enemies=Counter(kinds[index % len(kinds)] for index in range(enemy_count)),
    )
