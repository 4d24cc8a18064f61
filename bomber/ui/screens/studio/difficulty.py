"""Charts of how often the bots win: a bar for one level, and the difficulty curve of the whole pack."""

from collections.abc import Callable
from math import ceil
from typing import Unpack

from bomber.language import _, format_percent
from bomber.model.artwork import Colour
from bomber.model.grid import Direction
from bomber.model.pack import LevelKind
from bomber.studio.editor import LevelId
from bomber.studio.playtester import Playtester
from bomber.ui.draw.canvas import FLUSH_RIGHT, Box, Canvas
from bomber.ui.draw.styles import FADED, GOLD, GREEN, RED, SAND, SOOT, WHITE, with_alpha
from bomber.ui.kit import Control, Drawing, Widget
from bomber.ui.kit.widget import Sizing, UiState
from bomber.ui.screens.studio.wiring import draw_outline

HARD_SHARE, EASY_SHARE = 0.35, 0.65  # Shares of runs won.
AXIS_WIDTH, AXIS_HEIGHT, NUMBER_WIDTH, LINE_WIDTH, WIDEST_COLUMN = 42, 20, 18, 2, 26


def colour_of(share: float) -> Colour:
    return RED if share < HARD_SHARE else GOLD if share < EASY_SHARE else GREEN


def share_bar(
    share: float, colour: Colour, interval: tuple[float, float] | None = None, **sizing: Unpack[Sizing]
) -> Widget:
    """A bar that is filled from the left, with an error bar across it if there is an `interval`."""

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.fill(box, SOOT)
        inside = box.inset(2, 2)
        if share:
            canvas.fill(inside._replace(width=share * inside.width), with_alpha(colour, 0.7))
        if interval:
            low, high = (inside.left + end * inside.width for end in interval)
            canvas.fill(Box(low, box.centre_y - LINE_WIDTH / 2, high - low, LINE_WIDTH), WHITE)
            for x in low, high:
                canvas.fill(Box.around(x, box.centre_y, LINE_WIDTH, inside.height * 0.7), WHITE)

    return Drawing(draw, **sizing)


def win_rate_bar(playtester: Playtester, level: LevelId, **sizing: Unpack[Sizing]) -> Widget:
    """One level's share of wins, with its error bar. It is blank for an arena, and until there are results."""
    if level.kind is LevelKind.ARENA or not (stats := playtester.stats_of(level)):
        return Widget(**sizing)
    return share_bar(stats.win_share, colour_of(stats.win_share), stats.win_share_interval, **sizing)


class DifficultyCurve(Control):
    """A column for each level, as tall as its share of wins. A click, or left and right, goes to another level."""

    fills_row_height = consumes_left_right = True

    def __init__(self, playtester: Playtester, height: float = 120) -> None:
        tip = _("How often the bot wins each level on its own. Click a column to go to its level.")
        super().__init__(label="difficulty curve", is_enabled=True, height=height, tip=tip)
        self._playtester, self._session = playtester, playtester.session
        self._levels = [level for level in self._session.levels() if level.kind is LevelKind.LEVEL]

    @property
    def _plot(self) -> Box:
        box = self.box
        return Box(box.left + AXIS_WIDTH, box.top + 10, box.width - AXIS_WIDTH - 4, box.height - 10 - AXIS_HEIGHT)

    def click(self, state: UiState, x: float, y: float) -> None:
        if self._levels and self._plot.left <= x < self._plot.right:
            self._session.go_to(self._levels[int((x - self._plot.left) / self._plot.width * len(self._levels))])

    def steer(self, state: UiState, direction: Direction) -> bool:
        """Handles a press of a direction, which is (dx, dy). Returns False to let it move the focus instead."""
        level = self._session.level
        index = level.index + direction[0] if level.kind is LevelKind.LEVEL else 0
        if direction[0] and 0 <= index < len(self._levels):
            self._session.go_to(self._levels[index])
            return True
        return False

    def draw(self, canvas: Canvas, state: UiState) -> None:
        plot = self._plot

        def y_of(share: float) -> float:
            return plot.bottom - share * plot.height

        canvas.fill(self.box, SOOT)
        for share in 0, 0.5, 1:
            canvas.fill(Box(plot.left, y_of(share), plot.width, 1), with_alpha(FADED, 0.5))
            canvas.text(format_percent(share), plot.left - 4, y_of(share), size=12, colour=SAND, align=FLUSH_RIGHT)
        for level in self._levels:
            width = plot.width / len(self._levels)
            self._draw_column(canvas, level, plot._replace(left=plot.left + level.index * width, width=width), y_of)
        if state.focused_key == self.key:
            draw_outline(canvas, self.box, GOLD)

    def _draw_column(self, canvas: Canvas, level: LevelId, room: Box, y_of: Callable[[float], float]) -> None:
        if level == self._session.level:
            canvas.fill(room._replace(top=self.box.top, height=self.box.height), with_alpha(WHITE, 0.2))
        # If the columns are too narrow for a number each, only every second or third one, and so on, is numbered.
        if (level.index + 1) % ceil(NUMBER_WIDTH / room.width) == 0:
            canvas.text(str(level.index + 1), room.centre_x, room.bottom + AXIS_HEIGHT / 2, size=12, colour=SAND)
        if stats := self._playtester.stats_of(level):
            width, top = min(room.width * 0.75, WIDEST_COLUMN), y_of(stats.win_share)
            low, high = stats.win_share_interval
            # It reaches a little past both ends, so that a level with no wins still shows a sliver.
            column = Box(room.centre_x - width / 2, top - 1, width, room.bottom - top + 2)
            canvas.fill(column, with_alpha(colour_of(stats.win_share), 0.7))
            canvas.fill(Box(room.centre_x - 0.75, y_of(high), 1.5, y_of(low) - y_of(high)), with_alpha(WHITE, 0.8))
