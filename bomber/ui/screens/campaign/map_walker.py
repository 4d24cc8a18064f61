"""The heroes' walk over the world map."""

from collections.abc import Sequence

from bomber.model.grid import DOWN, RIGHT, UP
from bomber.ui.board.heroes import BLINK_COLUMN, CHEER_COLUMNS, CHEER_ROW, FACING_ROWS, STANDING_COLUMN, WALK_COLUMNS
from bomber.ui.board.sprite_batch import looping_frame
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Canvas
from bomber.ui.screens.campaign.map_layout import Point, Polyline

HERO_SIDE, FEET_BELOW_THE_MIDDLE = 88, 36
# A point is one of the closely spaced positions that make up a trail, and serves as the unit of distance along it.
LEAST_POINTS_PER_SECOND = 55
SPEED_PER_POINT_LEFT = 3.5  # A long walk is faster: it covers this many points a second for each point that is left.
POINTS_BETWEEN_HEROES = 11
CHEER_FRAMES_PER_SECOND, WALK_FRAMES_PER_SECOND = 12, 14
BLINK_PERIOD_SECONDS, EYES_OPEN_SECONDS = 3, 2.85


class Walker:
    """Walks along trails, which are lines of points that all start at the region's left edge.

    A region is one screenful of the map. To change trails, the walker goes back until it is on the wanted one, and then
    along that.
    """

    def __init__(self, trail: Polyline) -> None:
        self._behind, self._wanted = list(trail), trail  # `_behind` is the line from the edge to the first hero.
        self._points_due = 0.0  # How far it still has to walk for the time that has passed.
        self._heading: Point = 0, 0

    @property
    def point(self) -> Point:
        return self._behind[-1]

    @property
    def is_walking(self) -> bool:
        return self.point != self._wanted[-1]

    def head_for(self, trail: Polyline) -> None:
        self._wanted = trail

    def walk(self, seconds: float) -> list[Point]:
        """Returns the points that it has come to."""
        behind, wanted = self._behind, self._wanted
        passed: list[Point] = []
        self._points_due += seconds * max(
            LEAST_POINTS_PER_SECOND, SPEED_PER_POINT_LEFT * abs(len(wanted) - len(behind))
        )
        while self._points_due >= 1 and self.is_walking:
            (x, y), count = self.point, len(behind)
            if count < len(wanted) and wanted[count - 1] == self.point:
                behind.append(wanted[count])
            else:
                behind.pop()
            self._heading = self.point[0] - x, self.point[1] - y
            self._points_due -= 1
            passed.append(self.point)
        self._points_due %= 1
        return passed

    def draw(self, canvas: Canvas, heroes: Sequence[textures.Sheet], seconds_open: float, is_cheering: bool) -> None:
        dx, dy = self._heading
        # The side view is used for all but steep slopes. It is mirrored below for a walk to the left.
        facing = RIGHT if 2 * abs(dx) > abs(dy) else DOWN if dy > 0 else UP
        for player, sheet in reversed(list(enumerate(heroes))):
            x, y = self._behind[max(0, len(self._behind) - 1 - player * POINTS_BETWEEN_HEROES)]
            # Each animation is offset by the player's number, so that the heroes don't move in step.
            if is_cheering:
                row, column = (
                    CHEER_ROW,
                    looping_frame(CHEER_COLUMNS, seconds_open * CHEER_FRAMES_PER_SECOND + 3 * player),
                )
            elif self.is_walking:
                row, column = (
                    FACING_ROWS[facing],
                    looping_frame(WALK_COLUMNS, seconds_open * WALK_FRAMES_PER_SECOND + player),
                )
            else:
                is_blinking = (seconds_open + player) % BLINK_PERIOD_SECONDS > EYES_OPEN_SECONDS
                row, column = FACING_ROWS[DOWN], BLINK_COLUMN if is_blinking else STANDING_COLUMN
            texture = textures.frame(sheet, canvas.theme, canvas.stage.px(HERO_SIDE), row, column)
            mirror = -1 if self.is_walking and dx < 0 else 1
            canvas.pool.put(texture, *canvas.stage.to_px(x, y - FEET_BELOW_THE_MIDDLE), stretch=(mirror, 1))
