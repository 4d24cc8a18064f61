"""Where things stand on the world map, in stage units. It needs only levels.plist.

The map is a row of *regions*, each a window's worth of one world. A *stop* is a level's place in its region.
The *main path* is the levels that are not secret.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from math import ceil, pi, sin
from typing import NamedTuple

from bomber.model.pack import Pack
from bomber.modes import order
from bomber.ui.draw.canvas import STAGE_CENTRE_X

Point = tuple[float, float]
Polyline = tuple[Point, ...]

MOST_STOPS = 10  # On the main path of one region.
ROAD_START, ROAD_END, ROAD_STEP = -240, 1520, 4  # The road runs past the stage, for windows that are wider.
ROAD_Y, SIDE_PATHS_END_Y = 516, 366
# The spread is the distance from the first stop to the last. A pitch is the distance from one stop to the next.
WIDEST_SPREAD, WIDEST_PITCH, SECRETS_PITCH = 1060, 270, 100
SIDE_PATH_STEPS = 40
SECRET_PAST_ITS_ENTRANCE, SIDE_PATH_SWAY = 40, 14


class Stop(NamedTuple):
    level_index: int
    trail_from_left_edge: Polyline  # It starts at the region's left edge.
    road_from_previous: Polyline  # The last part of the trail.
    entrance_level_index: int | None = None  # For a secret level, the level from which its side path starts.

    @property
    def point(self) -> Point:
        return self.trail_from_left_edge[-1]


@dataclass(frozen=True)
class Region:
    stops: Mapping[int, Stop]  # By level index.
    edge_stop: Stop  # The right edge, with the index of the region's last level.


def regions_of(pack: Pack) -> list[list[int]]:
    """Returns the levels on each region's main path. A long world is cut into regions of about the same length."""
    regions = []
    worlds = [(spec.world.title, spec.world.backdrop) for spec in pack.levels]
    for _world, group in groupby(order.main_path(pack), worlds.__getitem__):
        indexes = list(group)
        count, parts = len(indexes), ceil(len(indexes) / MOST_STOPS)
        regions += [indexes[count * part // parts : count * (part + 1) // parts] for part in range(parts)]
    return regions


def entrances_of(pack: Pack, secret_entrances: Mapping[int, int | None]) -> dict[int, int]:
    """Returns the level at which each secret level's side path starts. If that is unknown, it is the level before."""
    main_path = order.main_path(pack)
    return {
        index: entrance if entrance in main_path else order.level_before(pack, index) or main_path[0]
        for index, entrance in sorted(secret_entrances.items())
        if index not in main_path
    }


def lay_out(levels: list[int], entrances: Mapping[int, int]) -> Region:
    road = _road(seed=levels[0])
    pitch = min(WIDEST_PITCH, WIDEST_SPREAD / max(1, len(levels) - 1))
    stops, start = {}, 0
    for ordinal, index in enumerate(levels):
        # `start` and `end` are indexes into the road's points: those of the previous stop and of this one.
        end = round((STAGE_CENTRE_X + (ordinal - (len(levels) - 1) / 2) * pitch - ROAD_START) / ROAD_STEP)
        stops[index], start = Stop(index, road[: end + 1], road[start : end + 1]), end

    # Secret levels stand in a row behind the road, each as near to its entrance as the others allow.
    secrets = sorted((entrance, index) for index, entrance in entrances.items() if entrance in stops)
    pitch, x = min(SECRETS_PITCH, WIDEST_SPREAD / max(1, len(secrets))), 0.0
    for ordinal, (entrance, index) in enumerate(secrets):
        furthest = STAGE_CENTRE_X + WIDEST_SPREAD / 2 - pitch * (len(secrets) - 1 - ordinal)
        x = min(max(stops[entrance].point[0] + SECRET_PAST_ITS_ENTRANCE, x + pitch), furthest)
        side_path = _side_path(stops[entrance].point, (x, SIDE_PATHS_END_Y))
        stops[index] = Stop(index, stops[entrance].trail_from_left_edge + side_path[1:], side_path, entrance)
    return Region(stops, Stop(levels[-1], road, road[start:]))


def _road(seed: int) -> Polyline:
    """Returns a meander: a long wave, a shorter one, and a sideways sway that rounds the bends.

    Each value of `seed` gives another road.
    """

    def point(along: float) -> Point:
        phase = along / (66 + seed * 7 % 17) + 2.4 * seed
        return along + 13 * sin(2 * phase), ROAD_Y + 46 * sin(phase) + 17 * sin(along / 171 + seed)

    return tuple(map(point, range(ROAD_START, ROAD_END, ROAD_STEP)))


def _side_path(start: Point, end: Point) -> Polyline:
    (x, y), (end_x, end_y) = start, end
    shares = (step / SIDE_PATH_STEPS for step in range(SIDE_PATH_STEPS + 1))
    return tuple(
        (x + (end_x - x) * share**2 - SIDE_PATH_SWAY * sin(2 * pi * share), y + (end_y - y) * share) for share in shares
    )
