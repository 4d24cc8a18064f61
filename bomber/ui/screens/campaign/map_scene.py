"""Draws the world map behind its menu: one region, with its road, its stops and the heroes.

A *stop* is a level's place on the road. Lengths are in stage units. A *side* is a picture's size, and a *lift* is how
far above a stop its middle is. A region's `edge_stop` is where its road leaves by the right edge.
"""

from collections.abc import Collection, Mapping, Sequence
from enum import IntEnum
from functools import partial
from itertools import takewhile
from math import pi, sin
from typing import NamedTuple

from bomber.model.goal import Defeat
from bomber.model.pack import LevelSpec, Pack, World
from bomber.modes import order, unlocks
from bomber.saves.progress import Progress
from bomber.saves.records import Best
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Canvas
from bomber.ui.draw.oscillation import Oscillation
from bomber.ui.draw.styles import EMBER, GOLD, INK, RED, SAND, SILHOUETTE, WHITE, with_alpha
from bomber.ui.draw.surface import Backdrop
from bomber.ui.draw.symbols import Symbol
from bomber.ui.screens.campaign.map_land import paint_region
from bomber.ui.screens.campaign.map_layout import Polyline, Region, Stop, entrances_of, lay_out, regions_of
from bomber.ui.screens.campaign.map_walker import Walker
from bomber.ui.screens.common.picture_screen import PictureScreen
from bomber.ui.screens.screen import Navigator

STOP_SIDE, BOSS_STOP_SIDE = 78, 100
POINTS_BETWEEN_DOTS = 4  # A road that is not built yet is dotted.
DOT_SIDE, DOT_COLOUR = 7, with_alpha(SAND, 0.85)
DOT_SHADOW_SIDE, DOT_SHADOW_COLOUR = 11, with_alpha(INK, 0.6)
HEROES_GLOW_SIDE, HEROES_GLOW_LIFT, HEROES_GLOW_COLOUR = 240, 40, with_alpha(GOLD, 0.4)

ARROW_SIDE = 24
ARROW_OUTLINE_SIDE = 34
ARROW_BOB = Oscillation(amplitude=5, radians_per_second=6)
ARROW_LIFT, ARROW_LIFT_OVER_A_BOSS = 98, 170
SELECTED_GLOW_SIDE = 190
SELECTED_GLOW_OPACITY = Oscillation(amplitude=0.2, radians_per_second=5, middle=0.75)

# What stands behind a stop.
ENEMY_SIDE, ENEMY_RIGHT = 54, 26
BOSS_SIDE, BOSS_RIGHT, BOSS_GLOW_SIDE, BOSS_GLOW_LIFT = 150, 8, 300, 70
FEET_LIFT, FEET_BELOW_THE_MIDDLE_SHARE, ENEMY_FRAMES_PER_SECOND = 14, 0.42, 5
BONUS_STAR_SIDE = 40
BONUS_STAR_RIGHT = 26
BONUS_STAR_LIFT = 42
BONUS_STAR_BOB = Oscillation(amplitude=3, radians_per_second=3)
LANTERN_SIDE, LANTERN_LEFT, LANTERN_LIFT = 66, 30, 44
LANTERN_GLOW_SIDE = 150
LANTERN_GLOW_LIFT = 58
LANTERN_GLOW_OPACITY = Oscillation(amplitude=0.1, radians_per_second=5, middle=0.55)

# What is on a stop, and on its lower edge.
LOCK_SIDE, LOCK_LIFT = 28, 8
NUMBER_SIZE, NUMBER_LIFT = 20, 4
ALERT_SIDE, ALERT_RIGHT, ALERT_LIFT = 40, 36, 6
LOWER_EDGE_INSET = 4
STAR_SIDE, STAR_PITCH, OUTER_STAR_LIFT = 26, 23, 4
EARNED_STAR_COLUMN, MISSING_STAR_COLUMN = 0, 1
PRICE_STAR_SIDE, PRICE_STAR_LEFT, PRICE_STAR_DROP = 24, 16, 2
PRICE_SIZE, PRICE_RIGHT, PRICE_DROP = 18, 12, 3

FIREFLY_SIDE = 22
# Their spots are evenly spaced across the map, and a sine of no particular rate scatters them up and down.
FIREFLY_SPOTS = [(40 + fly * 92, 440 + 170 * sin(fly * 4.7)) for fly in range(14)]
FIREFLY_DRIFT_X = Oscillation(amplitude=50, radians_per_second=0.31)
FIREFLY_DRIFT_Y = Oscillation(amplitude=26, radians_per_second=0.47)
FIREFLY_OPACITY = Oscillation(amplitude=0.5, radians_per_second=1.3, middle=0.5)
FIREFLY_X_PHASE_STEP, FIREFLY_OPACITY_PHASE_STEP = 2.1, 3  # From one to the next.


class StopFrame(IntEnum):
    """The columns of `textures.WORLD_MAP_MARKERS`."""

    OPEN = 0
    CLEARED = 1
    LOCKED = 2
    BONUS = 3
    SECRET = 4
    LANTERN = 5


class MapProgress(NamedTuple):
    """What the map shows of how far the players have come. Levels are given by their indexes."""

    bests: Sequence[Best | None]
    # Each secret level that has been found, with its entrance if that is known.
    secret_entrances: Mapping[int, int | None]
    open_levels: Collection[int]
    cleared: Collection[int]
    levels_reached: int  # The road is built this far.

    @staticmethod
    def of(pack: Pack, progress: Progress) -> "MapProgress":
        return MapProgress(
            bests=progress.bests,
            secret_entrances=progress.secrets,
            open_levels=set(unlocks.open_levels(pack, progress)),
            cleared={index for index, best in enumerate(progress.bests) if best},
            levels_reached=unlocks.levels_reached(pack, progress),
        )


class MapScene(PictureScreen):
    def __init__(
        self,
        navigator: Navigator,
        pack: Pack,
        map_progress: MapProgress,
        heroes: Sequence[textures.Sheet],
        level_index: int,
    ) -> None:
        """It opens with the heroes at that level's stop."""
        super().__init__(navigator)
        self.pack, self.map_progress, self.heroes = pack, map_progress, heroes
        # Each of the regions is the indexes of the levels on its main path.
        self.regions, self._entrances = regions_of(self.pack), entrances_of(self.pack, map_progress.secret_entrances)
        self.broken_levels: set[int] = set()  # The levels whose maps have errors. Each gets an alert sign.
        self.selected: int | None = None
        self.cheer_seconds = 0.0  # The heroes cheer for this long, in silence, before they set off.
        self._show_region(self.region_of(level_index))
        self.walker = Walker(self._trail_towards(level_index))

    @property
    def world(self) -> World:
        return self.pack.levels[self.regions[self.region_number][0]].world

    def region_of(self, level_index: int) -> int:
        index = self._entrances.get(level_index, level_index)
        return next(number for number, levels in enumerate(self.regions) if index <= levels[-1])

    def go_to(self, level_index: int) -> None:
        """Sends the heroes to a level. If it is in another region, the map turns to that, and they walk in."""
        if (number := self.region_of(level_index)) != self.region_number:
            is_onward = number > self.region_number
            self._show_region(number)
            edge_stop, window = self.region.edge_stop, self.navigator.stage.window_box
            # Heroes who come back start at the right edge, if the road there is built. Others start at the left.
            edge = window.right if not is_onward and self._is_built(edge_stop) else window.left
            road = edge_stop.trail_from_left_edge
            self.walker = Walker(tuple(takewhile(lambda point: point[0] < edge, road)) or road[:1])
            self.navigator.reveal_from_black()
        self.walker.head_for(self._trail_towards(level_index))

    def set_off_for(self, level_index: int) -> None:
        """Sends the heroes to a level, or out of sight if it is in another region. The map stays as it is."""
        if stop := self.region.stops.get(level_index):
            self.walker.head_for(stop.trail_from_left_edge)
        elif level_index < len(self.pack.levels):
            road = self.region.edge_stop.trail_from_left_edge
            self.walker.head_for(road if self.region_of(level_index) > self.region_number else road[:1])

    def _show_region(self, number: int) -> None:
        self.region_number = number
        self.region: Region = lay_out(self.regions[number], self._entrances)
        specs = {index: self.pack.levels[index] for index in self.region.stops}
        self._numbers = {index: str(order.number_of(self.pack, index)) for index in specs}
        self._bosses = {index: boss for index, spec in specs.items() if (boss := boss_of(spec))}
        is_the_last = number + 1 == len(self.regions)
        ends = [*self.region.stops.values(), *([] if is_the_last else [self.region.edge_stop])]
        self._roads = [end.road_from_previous for end in ends if self._is_built(end)]
        self._dots = [
            dot for end in ends if not self._is_built(end) for dot in end.road_from_previous[::POINTS_BETWEEN_DOTS]
        ]

    def _is_built(self, stop: Stop) -> bool:
        """Whether the road to a stop can be walked."""
        if stop is self.region.edge_stop:
            return self.region_number + 1 < len(self.regions) and (
                self.regions[self.region_number + 1][0] < self.map_progress.levels_reached
            )
        main_path_index = stop.level_index if stop.entrance_level_index is None else stop.entrance_level_index
        return main_path_index < self.map_progress.levels_reached

    def _trail_towards(self, level_index: int) -> Polyline:
        """Returns the trail to a level, or as much of it as is built."""
        wanted = self.region.stops[level_index].trail_from_left_edge
        stops = self.region.stops.values()
        trails = (
            stop.trail_from_left_edge
            for stop in stops
            if self._is_built(stop) and wanted[: len(stop.trail_from_left_edge)] == stop.trail_from_left_edge
        )
        return max(trails, key=len, default=wanted[:1])

    def update(self, seconds: float) -> None:
        if self.seconds_open >= self.cheer_seconds:
            passed = self.walker.walk(seconds)
            if any(stop.point in passed for stop in self.region.stops.values()):
                self.navigator.audio.play("map-step")

    def set_music(self) -> None:
        self.navigator.audio.set_music(self.world.music if self.seconds_open >= self.cheer_seconds else None)

    @property
    def _backdrop(self) -> Backdrop:
        land = self.world.backdrop, self.region, self._roads
        return Backdrop(key=land, paint=partial(paint_region, *land, self.navigator.stage))

    def draw(self, canvas: Canvas) -> None:
        for x, y in self._dots:
            canvas.symbol(Symbol.DISC, x, y + 1, DOT_SHADOW_SIDE, DOT_SHADOW_COLOUR)
            canvas.symbol(Symbol.DISC, x, y, DOT_SIDE, DOT_COLOUR)
        for stop in sorted(self.region.stops.values(), key=lambda stop: stop.point[1]):
            self._draw_what_stands_behind(canvas, stop)
            self._draw_stop(canvas, stop)
        x, y = self.walker.point
        canvas.symbol(Symbol.GLOW, x, y - HEROES_GLOW_LIFT, HEROES_GLOW_SIDE, HEROES_GLOW_COLOUR)
        self.walker.draw(canvas, self.heroes, self.seconds_open, is_cheering=self.seconds_open < self.cheer_seconds)
        self._draw_fireflies(canvas)
        if self.selected is not None:
            self._draw_arrow(canvas, self.region.stops[self.selected])

    def _draw_arrow(self, canvas: Canvas, stop: Stop) -> None:
        """Draws the arrow that hovers over the selected level."""
        x, y = stop.point
        lift = ARROW_LIFT_OVER_A_BOSS if stop.level_index in self._bosses else ARROW_LIFT
        y -= lift + ARROW_BOB.at(self.seconds_open)
        canvas.symbol(Symbol.DOWN, x, y + 1, ARROW_OUTLINE_SIDE, INK)
        canvas.symbol(Symbol.DOWN, x, y, ARROW_SIDE, GOLD)

    def _draw_what_stands_behind(self, canvas: Canvas, stop: Stop) -> None:
        """Draws a level's boss, and a lantern once it is cleared. Until then, a level with no boss shows an enemy."""
        index, (x, y) = stop.level_index, stop.point
        spec, is_cleared = self.pack.levels[index], index in self.map_progress.cleared
        boss, kinds = self._bosses.get(index), spec.listed_enemy_kinds
        # Any of the level's kinds would do.
        if kind := boss or (kinds[-1] if kinds and not is_cleared else None):
            look, side = self.pack.enemy_looks[kind], BOSS_SIDE if boss else ENEMY_SIDE
            if boss and not is_cleared:
                canvas.symbol(Symbol.GLOW, x, y - BOSS_GLOW_LIFT, BOSS_GLOW_SIDE, RED)
            canvas.picture(
                textures.Sheet.of(look),
                x + (BOSS_RIGHT if boss else ENEMY_RIGHT),
                y - FEET_LIFT - FEET_BELOW_THE_MIDDLE_SHARE * side,
                side,
                column=int(self.seconds_open * ENEMY_FRAMES_PER_SECOND + index) % look.frames,
                colour=WHITE if index in self.map_progress.open_levels else SILHOUETTE,
            )
        elif spec.is_a_bonus and not is_cleared:
            star_y = y - BONUS_STAR_LIFT + BONUS_STAR_BOB.at(self.seconds_open)
            canvas.picture(textures.STAR, x + BONUS_STAR_RIGHT, star_y, BONUS_STAR_SIDE)
        if is_cleared:
            canvas.picture(
                textures.WORLD_MAP_MARKERS, x - LANTERN_LEFT, y - LANTERN_LIFT, LANTERN_SIDE, column=StopFrame.LANTERN
            )
            glow = with_alpha(EMBER, LANTERN_GLOW_OPACITY.at(self.seconds_open, phase=index))
            canvas.symbol(Symbol.GLOW, x - LANTERN_LEFT, y - LANTERN_GLOW_LIFT, LANTERN_GLOW_SIDE, glow)

    def _draw_stop(self, canvas: Canvas, stop: Stop) -> None:
        index, (x, y) = stop.level_index, stop.point
        spec, is_open = self.pack.levels[index], index in self.map_progress.open_levels
        if index == self.selected:
            canvas.symbol(
                Symbol.GLOW, x, y, SELECTED_GLOW_SIDE, with_alpha(WHITE, SELECTED_GLOW_OPACITY.at(self.seconds_open))
            )
        side = BOSS_STOP_SIDE if index in self._bosses else STOP_SIDE
        canvas.picture(textures.WORLD_MAP_MARKERS, x, y, side, column=self._frame_of(index))
        if not is_open:
            canvas.picture(textures.LOCK, x, y - LOCK_LIFT, LOCK_SIDE, colour=SAND)
        elif self.walker.point != stop.point:
            canvas.text("?" if spec.is_secret else self._numbers[index], x, y - NUMBER_LIFT, NUMBER_SIZE, outlined=True)
        below = y + side / 2 - LOWER_EDGE_INSET
        if best := self.map_progress.bests[index]:
            for star in range(unlocks.STARS_PER_LEVEL):
                from_the_middle = star - unlocks.STARS_PER_LEVEL // 2
                lift = OUTER_STAR_LIFT if from_the_middle else 0
                column = EARNED_STAR_COLUMN if star < best.stars else MISSING_STAR_COLUMN
                canvas.picture(textures.STAR, x + STAR_PITCH * from_the_middle, below - lift, STAR_SIDE, column=column)
        elif spec.stars_needed and not is_open:
            canvas.picture(textures.STAR, x - PRICE_STAR_LEFT, below + PRICE_STAR_DROP, PRICE_STAR_SIDE)
            canvas.text(str(spec.stars_needed), x + PRICE_RIGHT, below + PRICE_DROP, PRICE_SIZE, GOLD, outlined=True)
        if index in self.broken_levels:
            canvas.picture(textures.ALERT, x + ALERT_RIGHT, y - ALERT_LIFT, ALERT_SIDE)

    def _frame_of(self, index: int) -> StopFrame:
        spec = self.pack.levels[index]
        if spec.is_secret or spec.is_a_bonus:
            return StopFrame.SECRET if spec.is_secret else StopFrame.BONUS
        if index not in self.map_progress.open_levels:
            return StopFrame.LOCKED
        return StopFrame.CLEARED if index in self.map_progress.cleared else StopFrame.OPEN

    def _draw_fireflies(self, canvas: Canvas) -> None:
        """Each one drifts round its own spot, and glows and fades. Unrelated rates keep them out of step."""
        for fly, (spot_x, spot_y) in enumerate(FIREFLY_SPOTS):
            x = spot_x + FIREFLY_DRIFT_X.at(self.seconds_open, phase=fly * FIREFLY_X_PHASE_STEP)
            y = spot_y + FIREFLY_DRIFT_Y.at(self.seconds_open, phase=fly + pi / 2)
            opacity = FIREFLY_OPACITY.at(self.seconds_open, phase=fly * FIREFLY_OPACITY_PHASE_STEP)
            canvas.symbol(Symbol.GLOW, x, y, FIREFLY_SIDE, with_alpha(GOLD, opacity))


def boss_of(spec: LevelSpec) -> str | None:
    """Returns the kind of a level's boss, an enemy with phases, as far as levels.plist tells."""
    kinds = *(task.kind for task in spec.goal.tasks if isinstance(task, Defeat)), *spec.listed_enemy_kinds
    return next((kind for kind in kinds if spec.rules.enemies[kind].later_phases), None)
