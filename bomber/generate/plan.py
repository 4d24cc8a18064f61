"""A level that can be dealt with any seed."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from bomber.generate import counts, goals, room
from bomber.generate.survey import Survey, survey
from bomber.generate.symmetric import Group, Room
from bomber.generate.wall_room import spare_groups
from bomber.model.count import most
from bomber.model.pack import LevelSpec, Symmetry
from bomber.model.problem import Report
from bomber.model.template import Zone


@dataclass(frozen=True)
class Plan:
    """Kinds are sorted, so a plist's key order never matters."""

    spec: LevelSpec
    survey: Survey
    room_for_bricks: int
    item_kinds: list[str]
    running_weights: list[float]
    groups: Room | None  # Only where there is symmetry.
    zones: Mapping[Zone, Room]
    spare_for_walls: Mapping[Survey, list[Group]]  # Only where there are random walls.


def plan(spec: LevelSpec, surveyed: Survey | None = None) -> Plan:
    """Raises RefusalError if any seed would fail. `surveyed` spares the work where levels share a template."""
    found, report = surveyed or survey(spec.template, spec.symmetry), Report()
    item_kinds = sorted((kind for kind, weight in spec.item_weights.items() if weight), key=str.casefold)
    planned = Plan(
        spec=spec,
        survey=found,
        room_for_bricks=room.room_for_bricks(spec, found),
        item_kinds=item_kinds,
        running_weights=list(accumulate(spec.item_weights[kind] for kind in item_kinds)),
        groups=None if spec.symmetry is Symmetry.NONE else room.room_in_groups(spec, found),
        zones={
            zone: room.room_in_zone(each, zone, spec.symmetry)
            for each in found.every()
            for zone in each.part.painted.zones
        },
        spare_for_walls={each: spare_groups(each, spec.symmetry) for each in found.every() if most(spec.wall_count)},
    )
    if planned.spare_for_walls:
        counts.check_walls(spec, found, found.least(lambda each: len(planned.spare_for_walls[each])), report)
    if not report.has_errors:
        counts.check_enemies(spec, found, report)
    if not report.has_errors:
        counts.check_bricks(spec, planned.room_for_bricks, report)
    counts.check_hiding_places(spec, found, report)
    if planned.groups and not report.has_errors:
        counts.check_shares(spec, planned.groups, report)
    for zone, zone_room in planned.zones.items():
        counts.check_zone(zone, zone_room, spec.symmetry, report)
    if not item_kinds and spec.has_random_items:
        report.error(
            spec.location.at("itemWeights"),
            "The level has random items, but no kind has a weight above 0.",
            "Give at least one kind a weight above 0.",
        )
    goals.check(spec, found, item_kinds, report)
    report.raise_on_errors()
    return planned
