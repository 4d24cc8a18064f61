"""Widgets that scroll when their content is taller than their room."""

from collections.abc import Callable, Hashable, Sequence
from math import ceil, floor
from typing import Generic, TypeVar, Unpack

from bomber.ui.draw.canvas import Box, Canvas, Stage
from bomber.ui.draw.styles import FOCUSED, SUNKEN_PANEL
from bomber.ui.kit.layout import GAP, Container
from bomber.ui.kit.widget import Control, Heights, ScrollArea, Sizing, UiState, Widget

T = TypeVar("T")

LEAST_HEIGHT = 70
ROUNDING_SLACK = 0.5  # Content that is too tall by no more than this still counts as fitting.
BAR_WIDTH, BAR_GAP, SHORTEST_THUMB = 10, 6, 36
# The focus pointer and the edges of buttons may be drawn this far outside the scroll area.
OVERHANG_X, OVERHANG_Y = 40, 4


class ScrollBar(Control):
    is_mouse_only = True

    def __init__(self, scroll_area: ScrollArea) -> None:
        super().__init__(label="", is_enabled=True, key=(scroll_area.key, "bar"))
        self._scrolled, height = scroll_area, scroll_area.box.height
        # The thumb is always shorter than its track, since `drag` divides by the difference.
        self._thumb_height = min(max(SHORTEST_THUMB, height**2 / (height + scroll_area.most_offset)), height - 1)

    def click(self, state: UiState, x: float, y: float) -> None:
        self.drag(state, x, y)

    def drag(self, state: UiState, x: float, y: float) -> None:
        share = (y - self.box.top - self._thumb_height / 2) / (self.box.height - self._thumb_height)
        state.scroll(self._scrolled, share * self._scrolled.most_offset - state.scroll_offsets[self._scrolled.key])

    def draw(self, canvas: Canvas, state: UiState) -> None:
        track = self.box.inset(BAR_GAP, 0)
        share = state.scroll_offsets[self._scrolled.key] / self._scrolled.most_offset
        canvas.panel(track, SUNKEN_PANEL)
        top = track.top + share * (track.height - self._thumb_height)
        canvas.panel(
            Box(track.left, top, track.width, self._thumb_height), FOCUSED._replace(underside_height=0, edge_width=1)
        )


class Scrolling(Container):
    """An area with a scroll bar just outside its right edge, in the margin of whatever holds it."""

    key: Hashable = None  # Areas that take turns in one place need keys, so that each stays scrolled as it was.
    _bar: ScrollBar | None = None

    def content_height(self, stage: Stage, box: Box) -> float:
        raise NotImplementedError

    def place_content(self, state: UiState, content: Box) -> None:
        raise NotImplementedError

    def place(self, state: UiState, box: Box) -> None:
        self.box, height = box, self.content_height(state.stage, box)
        if height <= box.height + ROUNDING_SLACK:
            self.place_content(state, box)
            return
        # With no key it is known by its position, so most scroll areas need none.
        key = self.key or (type(self).__name__, round(box.left), round(box.top))
        scroll_area = ScrollArea(key, box, content_height=height, parent=state.scroll_area)
        state.scroll_areas.append(scroll_area)
        state.scroll(scroll_area, self.distance_to_focus_request(state, state.scroll_offsets.get(scroll_area.key, 0)))
        state.scroll_area = scroll_area
        self.place_content(state, Box(box.left, box.top - state.scroll_offsets[scroll_area.key], box.width, height))
        state.scroll_area = scroll_area.parent
        self._bar = ScrollBar(scroll_area)
        self._bar.place(state, Box(box.right, box.top, BAR_WIDTH + 2 * BAR_GAP, box.height))

    def distance_to_focus_request(self, state: UiState, offset: float) -> float:
        """Returns how far to scroll so that the control that is to get the focus is built at all."""
        return 0

    def draw(self, canvas: Canvas, state: UiState) -> None:
        if not self._bar:
            super().draw(canvas, state)
            return
        clip = self.box.inset(-OVERHANG_X, -OVERHANG_Y).intersection(canvas.layer.clip or canvas.stage.window_box)
        with canvas.on_layer(canvas.layer._replace(clip=clip)):
            super().draw(canvas, state)
        self._bar.draw(canvas, state)


class Scroll(Scrolling):
    """Scrolls any widget, but only if it doesn't fit."""

    def __init__(self, child: Widget, **sizing: Unpack[Sizing]) -> None:
        super().__init__([child], **sizing)
        self._child = child

    def content_heights(self, stage: Stage, width: float) -> Heights:
        wanted = self._child.heights(stage, width).wanted
        return Heights(min(wanted, LEAST_HEIGHT), wanted)

    def content_height(self, stage: Stage, box: Box) -> float:
        # This area scrolls only if the child is too tall even with its own scroll areas shrunk.
        return self._child.heights(stage, box.width).least

    def place_content(self, state: UiState, content: Box) -> None:
        self._child.place(state, content)


class ScrollList(Scrolling, Generic[T]):
    """A list of any length with rows of one height. Only the rows in view, and one more at each end, are built.

    Give each row's controls keys of their own. With the entry itself as a key, `focus_on(entry)` scrolls to its row.
    """

    def __init__(
        self,
        entries: Sequence[T],
        row: Callable[[T], Widget],
        row_height: float,
        gap: float = GAP,
        **sizing: Unpack[Sizing],
    ) -> None:
        super().__init__([], **sizing)
        self._entries, self._row, self._row_height, self._pitch = entries, row, row_height, row_height + gap
        self._height = max(0, len(entries) * self._pitch - gap)

    def content_heights(self, stage: Stage, width: float) -> Heights:
        return Heights(min(self._height, self._row_height), self._height)

    def content_height(self, stage: Stage, box: Box) -> float:
        return self._height

    def distance_to_focus_request(self, state: UiState, offset: float) -> float:
        focus_request: Hashable = state.focus_request
        if focus_request is None or focus_request not in self._entries:
            return 0
        top = self._entries.index(focus_request) * self._pitch - offset
        overflow_below = max(0, top + self._row_height - self.box.height)
        return min(top, overflow_below)  # `top` is negative for a row that is above the view.

    def place_content(self, state: UiState, content: Box) -> None:
        first = floor((self.box.top - content.top) / self._pitch) - 1
        last = ceil((self.box.bottom - content.top) / self._pitch)
        for index in range(max(0, first), min(last + 1, len(self._entries))):
            self.children.append(row := self._row(self._entries[index]))
            row.place(state, Box(content.left, content.top + index * self._pitch, content.width, self._row_height))
