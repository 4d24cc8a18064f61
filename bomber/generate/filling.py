"""Chooses the counts of enemies, bricks and items for levels that no designer has tuned.

These are a map that is being tried on its own, and the endless mode of a pack that has no stages. A level's *depth*
is the number of endless levels before it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from msgspec import structs

from bomber.generate.puzzles import needs_a_solution
from bomber.generate.room import empty_brick_count, free_cell_count, room_for_bricks, room_for_enemies, room_for_items
from bomber.generate.survey import Survey, survey
from bomber.generate.wall_room import groups_spare_for_walls
from bomber.model.count import between, greatest_value_of, least_value_of, total
from bomber.model.goal import DefeatAll, Goal
from bomber.model.grid import Cell
from bomber.model.pack import MOST_ENEMIES, MOST_SECONDS, LevelSpec, Pack
from bomber.model.problem import SourceLocation, validation_error
from bomber.model.rng import Rng
from bomber.model.roles import Role
from bomber.model.template import Template
from bomber.model.units import ticks

KINDS_PER_LEVEL = 3  # More than this at once, and a player can't learn their ways.
KINDS_AT_FIRST = 2  # The first level has only this many of the weakest kinds of enemy.


def filled_for_trying(pack: Pack, spec: LevelSpec) -> LevelSpec:
    """The level for trying a map on its own, filled like the first level of the endless mode."""
    spec = _filled(pack, spec, survey(spec.template), depth=0, kinds=_kinds_by_score(pack)[:KINDS_AT_FIRST])
    time_needed = ticks(
        min(greatest_value_of(total(spec.enemies.values())) * pack.auto_fill.seconds_per_enemy, MOST_SECONDS)
    )
    return replace(spec, goal=structs.replace(spec.goal, time_limit_ticks=max(spec.goal.time_limit_ticks, time_needed)))


def endless_level(pack: Pack, run_seed: str, depth: int) -> LevelSpec:
    """The level that follows `depth` cleared ones, on a map from the campaign.

    The maps take turns. One that doesn't suit the endless mode gives its turn to another, so that only the maps which
    are looked at have to be read. Raises ValidationError if none suits.
    """
    levels = [spec for spec in pack.levels if not spec.is_secret] or pack.levels
    lap, place_in_lap = divmod(depth, len(levels))
    in_turn = Rng(run_seed, f"maps {lap}").sample(levels, len(levels))[place_in_lap]
    for base in (in_turn, *Rng(run_seed, f"stand-ins {depth}").sample(levels, len(levels))):
        if not _is_scripted(base):
            spec = _emptied(pack, base, depth)
            if not needs_a_solution(spec, surveyed := survey(spec.template)):
                return _filled(pack, spec, surveyed, depth, _kinds_at(pack, run_seed, depth))
    raise validation_error(
        SourceLocation(in_turn.location.file).at("endless"),
        "No map of this pack suits the endless mode: each is a puzzle, or has triggers or friends.",
        "Give the endless mode stages of its own.",
    )


def _is_scripted(spec: LevelSpec) -> bool:
    """Whether the map has triggers or friends, which make sense only in its own level."""
    maps = spec.template.with_its_pieces()
    has_friends = any(spec.rules.enemies[name].is_friendly for name in spec.enemy_kinds)
    return has_friends or any(template.fixtures.triggers for template in maps)


def _kinds_at(pack: Pack, run_seed: str, depth: int) -> list[str]:
    known = _kinds_by_score(pack)[: KINDS_AT_FIRST + depth // pack.auto_fill.levels_per_new_kind]
    # The weakest kinds retire as stronger ones arrive.
    in_play = known[-2 * KINDS_PER_LEVEL :]
    return Rng(run_seed, f"kinds {depth}").sample(in_play, min(KINDS_PER_LEVEL, len(in_play)))


def _emptied(pack: Pack, base: LevelSpec, depth: int) -> LevelSpec:
    """An endless level on the map of `base`, with no enemies, items or random bricks yet."""
    time_lost = ticks(depth * pack.auto_fill.seconds_lost_per_level)
    least_time = min(ticks(pack.auto_fill.least_seconds), base.goal.time_limit_ticks)
    time_limit_ticks = max(base.goal.time_limit_ticks - time_lost, least_time)
    goal = Goal(time_limit_ticks, base.goal.clear_bonus, tasks=(DefeatAll(),))
    return LevelSpec(
        location=base.location,
        name=base.name,
        template=_without_enemies_and_items(base.template),
        rules=pack.rules,
        brick_count=0,
        item_count=0,
        enemies={},
        item_weights=base.item_weights,
        goal=goal,
        world=base.world,
        wall_count=base.wall_count,
        offers_an_upgrade=base.offers_an_upgrade,
    )


def _without_enemies_and_items(template: Template) -> Template:
    """The template without its painted enemies and items, which were meant for the map's place in the campaign."""
    chances: dict[tuple[Role, Cell], float] = {
        (role, cell): chance for (role, cell), chance in template.chances.items() if role not in (Role.ITEM, Role.ENEMY)
    }
    slots = tuple(replace(slot, pieces=tuple(map(_without_enemies_and_items, slot.pieces))) for slot in template.slots)
    fixtures = replace(template.fixtures, routes={})  # The routes belonged to the painted enemies.
    return replace(template, enemies={}, enemy_sizes={}, items={}, fixtures=fixtures, chances=chances, slots=slots)


def _kinds_by_score(pack: Pack) -> list[str]:
    kinds = [kind for kind in pack.rules.enemies.values() if kind.may_be_auto_placed]
    return [kind.name for kind in sorted(kinds, key=lambda kind: (kind.score, kind.name.casefold()))]


def _filled(pack: Pack, spec: LevelSpec, surveyed: Survey, depth: int, kinds: Sequence[str]) -> LevelSpec:
    """The level with counts of enemies, bricks and items that suit its map's size and the depth, and that fit."""
    auto_fill = pack.auto_fill
    spec = _with_walls_that_fit(replace(spec, brick_count=0), surveyed)
    # A map can have enemies painted with no kind. The level's listed enemies fill those cells first.
    kindless_enemy_count = surveyed.least_over_deals(lambda part_survey: len(part_survey.kindless_enemy_cells))
    empty_painted_bricks = surveyed.least_over_deals(empty_brick_count)
    painted_enemies = surveyed.most_over_deals(
        lambda part_survey: len(part_survey.part.painted.enemies) - len(part_survey.kindless_enemy_cells)
    )
    floor_cells = surveyed.least_over_deals(free_cell_count) + empty_painted_bricks - greatest_value_of(spec.wall_count)

    def with_enemies(count: int) -> LevelSpec:
        return replace(spec, enemies=Counter(kinds[index % len(kinds)] for index in range(count)))

    base_enemy_count = kindless_enemy_count or max(0, floor_cells // auto_fill.cells_per_enemy - painted_enemies)
    wanted = base_enemy_count + depth // auto_fill.levels_per_extra_enemy if kinds else 0
    # With no random bricks, the room is negative if the exit has no brick to hide under.
    bricks_needed = max(0, -room_for_items(spec, surveyed))
    enemy_count = max(0, min(wanted, room_for_enemies(spec, surveyed), MOST_ENEMIES - painted_enemies))
    while enemy_count and room_for_bricks(with_enemies(enemy_count), surveyed) < bricks_needed:
        enemy_count -= 1
    spec = with_enemies(enemy_count)

    wanted = round(floor_cells * auto_fill.brick_share) - empty_painted_bricks
    brick_count = max(bricks_needed, min(wanted, room_for_bricks(spec, surveyed)))
    spec = replace(spec, brick_count=brick_count)
    painted_items = surveyed.least_over_deals(lambda part_survey: len(part_survey.part.painted.items))
    wanted = ceil((brick_count + empty_painted_bricks) / auto_fill.bricks_per_item) - painted_items
    has_items = any(spec.item_weights.values())
    return replace(spec, item_count=max(0, min(wanted, room_for_items(spec, surveyed))) if has_items else 0)


def _with_walls_that_fit(spec: LevelSpec, surveyed: Survey) -> LevelSpec:
    """The level with its wallCount lowered to what fits, which can change once painted enemies and items are gone."""
    room = (
        surveyed.least_over_deals(lambda part_survey: len(groups_spare_for_walls(part_survey, spec.symmetry)))
        if greatest_value_of(spec.wall_count)
        else 0
    )
    return replace(
        spec,
        wall_count=between(min(least_value_of(spec.wall_count), room), min(greatest_value_of(spec.wall_count), room)),
    )
