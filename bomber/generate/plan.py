"""Checks that a level can be dealt with any seed, and works out what all of its deals have in common."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from bomber.generate import counts, goals, room
from bomber.generate.survey import Survey, survey
from bomber.generate.symmetric import Group, GroupCapacity
from bomber.generate.wall_room import groups_spare_for_walls
from bomber.model.count import greatest_value_of
from bomber.model.pack import LevelSpec, Symmetry
from bomber.model.problem import Report
from bomber.model.template import Zone


@dataclass(frozen=True)
class Plan:
    """A level that has been checked, and can be dealt with any seed."""

    spec: LevelSpec
    survey: Survey  # Where the map and its pieces have room.
    room_for_bricks: int  # How many random bricks fit in every deal, outside the zones.
    # The kinds that a random item can be. They are sorted, so that a plist's key order never changes a deal.
    item_kinds: list[str]
    cumulative_item_weights: list[float]
    mirrored_capacity: GroupCapacity | None  # The room for mirrored groups of bricks. None with no symmetry.
    capacity_by_zone: Mapping[Zone, GroupCapacity]  # The room for bricks in each zone.
    # For each part of the map, the groups of mirrored cells that could all be walls at once without cutting the floor.
    # It is empty with no random walls.
    spare_for_walls: Mapping[Survey, list[Group]]


def plan(spec: LevelSpec, surveyed: Survey | None = None) -> Plan:
    """Plans a level, or raises a ValidationError if any seed would fail.

    Pass `surveyed` to reuse the survey of a template that several levels share.
    """
    surveyed = surveyed or survey(spec.template, spec.symmetry, is_an_arena=not spec.goal.has_an_exit)
    report = Report()
    item_kinds = sorted((kind for kind, weight in spec.item_weights.items() if weight), key=str.casefold)
    planned = Plan(
        spec=spec,
        survey=surveyed,
        room_for_bricks=room.room_for_bricks(spec, surveyed),
        item_kinds=item_kinds,
        cumulative_item_weights=list(accumulate(spec.item_weights[kind] for kind in item_kinds)),
        mirrored_capacity=None if spec.symmetry is Symmetry.NONE else room.room_in_groups(spec, surveyed),
        capacity_by_zone={
            zone: room.room_in_zone(part_survey, zone, spec.symmetry)
            for part_survey in surveyed.with_descendants()
            for zone in part_survey.part.painted.zones
        },
        spare_for_walls={
            part_survey: groups_spare_for_walls(part_survey, spec.symmetry)
            for part_survey in surveyed.with_descendants()
            if greatest_value_of(spec.wall_count)
        },
    )
    if planned.spare_for_walls:
        fewest_spare_groups = surveyed.least_over_deals(lambda part_survey: len(planned.spare_for_walls[part_survey]))
        counts.check_walls(spec, surveyed, fewest_spare_groups, report)
    if not report.has_errors:
        counts.check_enemies(spec, surveyed, report)
    if not report.has_errors:
        counts.check_bricks(spec, surveyed, planned.room_for_bricks, report)
    counts.check_hiding_places(spec, surveyed, report)
    if planned.mirrored_capacity and not report.has_errors:
        counts.check_counts_suit_symmetry(spec, planned.mirrored_capacity, report)
    for zone, zone_room in planned.capacity_by_zone.items():
        counts.check_zone(zone, surveyed, zone_room, spec.symmetry, report)
    if not item_kinds and spec.has_random_items:
        report.error(
            spec.location.at("itemWeights"),
            "The level has random items, but no kind has a weight above 0.",
            "Give at least one kind a weight above 0.",
        )
    goals.check(spec, surveyed, item_kinds, report)
    report.raise_on_errors()
    return planned
