"""Widgets that arrange others. A child that is None is left out, so `Label(note) if note else None` works.

A widget's `grow` is its weight when spare room is shared out. `align` and `justify` run from 0, for the left or the
top, to 1.
"""

from collections.abc import Iterable, Sequence
from typing import Unpack

from bomber.ui.draw.canvas import CENTRED, Box, Canvas, Stage
from bomber.ui.draw.styles import SUNKEN_PANEL, PanelStyle
from bomber.ui.kit.widget import Heights, Sizing, UiState, Widget

GAP = 10
TOP, BOTTOM = 0.0, 1.0


class Container(Widget):
    def __init__(self, children: Iterable[Widget | None], **sizing: Unpack[Sizing]) -> None:
        super().__init__(**sizing)
        self.children = [child for child in children if child]

    def content_width(self, stage: Stage) -> float:
        return max((child.wanted_width(stage) for child in self.children), default=0)

    def draw(self, canvas: Canvas, state: UiState) -> None:
        for child in self.children:
            child.draw(canvas, state)


class Column(Container):
    """Widgets one below another, each as wide as the column unless it has a width of its own.

    `align` places the narrower ones across the column, and `justify` places them all along it if none grows.
    """

    def __init__(
        self,
        *children: Widget | None,
        gap: float = GAP,
        align: float = CENTRED,
        justify: float = TOP,
        **sizing: Unpack[Sizing],
    ) -> None:
        super().__init__(children, **sizing)
        self._gap, self._align, self._justify = gap, align, justify

    def content_heights(self, stage: Stage, width: float) -> Heights:
        each = [child.heights(stage, _width_in(child, width)) for child in self.children]
        gaps = _gaps(self.children, self._gap)
        return Heights(gaps + sum(least for least, _ in each), gaps + sum(wanted for _, wanted in each))

    def place(self, state: UiState, box: Box) -> None:
        self.box = box
        each = [child.heights(state.stage, _width_in(child, box.width)) for child in self.children]
        room = box.height - _gaps(self.children, self._gap)
        heights = _shared_out(room, each, [child.grow for child in self.children])
        y = box.top + self._justify * max(0, room - sum(heights))
        for child, height in zip(self.children, heights, strict=True):
            width = _width_in(child, box.width)
            child.place(state, Box(box.left + self._align * (box.width - width), y, width, height))
            y += height + self._gap


class Row(Container):
    """Widgets side by side. If they don't fit, the widest are narrowed first, and their text wraps or shrinks.

    `justify` places them along the row if none grows.
    """

    def __init__(
        self, *children: Widget | None, gap: float = GAP, justify: float = CENTRED, **sizing: Unpack[Sizing]
    ) -> None:
        super().__init__(children, **sizing)
        self._gap, self._justify = gap, justify

    def content_width(self, stage: Stage) -> float:
        return _gaps(self.children, self._gap) + sum(child.wanted_width(stage) for child in self.children)

    def content_heights(self, stage: Stage, width: float) -> Heights:
        widths = self._widths(stage, width)
        return _tallest(child.heights(stage, width) for child, width in zip(self.children, widths, strict=True))

    def place(self, state: UiState, box: Box) -> None:
        self.box, widths = box, self._widths(state.stage, box.width)
        x = box.left + self._justify * (box.width - _gaps(self.children, self._gap) - sum(widths))
        for child, width in zip(self.children, widths, strict=True):
            _place_in_cell(child, state, Box(x, box.top, width, box.height))
            x += width + self._gap

    def _widths(self, stage: Stage, width: float) -> list[float]:
        sizes = [(child.width or 0, child.wanted_width(stage)) for child in self.children]
        return _shared_out(width - _gaps(self.children, self._gap), sizes, [child.grow for child in self.children])


class Grid(Container):
    """Widgets in a table, in reading order. `columns` is a count of equal columns, or each one's share of the width."""

    def __init__(
        self, *children: Widget | None, columns: int | Sequence[float], gap: float = GAP, **sizing: Unpack[Sizing]
    ) -> None:
        super().__init__(children, **sizing)
        self._shares, self._gap = [1.0] * columns if isinstance(columns, int) else columns, gap
        count = len(self._shares)
        self._rows = [self.children[start : start + count] for start in range(0, len(self.children), count)]

    def content_width(self, stage: Stage) -> float:
        cells = (cell for row in self._rows for cell in zip(row, self._shares, strict=False))
        unit = max((child.wanted_width(stage) / share for child, share in cells), default=0)
        return unit * sum(self._shares) + _gaps(self._shares, self._gap)

    def content_heights(self, stage: Stage, width: float) -> Heights:
        height = sum(self._row_heights(stage, width)) + _gaps(self._rows, self._gap)
        return Heights(height, height)

    def place(self, state: UiState, box: Box) -> None:
        self.box, y = box, box.top
        for row, height in zip(self._rows, self._row_heights(state.stage, box.width), strict=True):
            x = box.left
            for child, width in zip(row, self._widths(box.width), strict=False):
                _place_in_cell(child, state, Box(x, y, width, height))
                x += width + self._gap
            y += height + self._gap

    def _widths(self, width: float) -> list[float]:
        unit = (width - _gaps(self._shares, self._gap)) / sum(self._shares)
        return [unit * share for share in self._shares]

    def _row_heights(self, stage: Stage, width: float) -> list[float]:
        widths = self._widths(width)
        return [
            max(child.heights(stage, _width_in(child, each)).wanted for child, each in zip(row, widths, strict=False))
            for row in self._rows
        ]


class Stack(Container):
    """Widgets one over another, the first at the back."""

    def __init__(self, *children: Widget | None, **sizing: Unpack[Sizing]) -> None:
        super().__init__(children, **sizing)

    def content_heights(self, stage: Stage, width: float) -> Heights:
        return _tallest(child.heights(stage, _width_in(child, width)) for child in self.children)

    def place(self, state: UiState, box: Box) -> None:
        self.box = box
        for child in self.children:
            _place_in_cell(child, state, box)


class At(Container):
    """In a `Stack`, puts a widget's middle at a point of the stage, such as a place on a map. It takes no room."""

    def __init__(self, x: float, y: float, child: Widget) -> None:
        super().__init__([child])
        self._point = x, y

    def content_width(self, stage: Stage) -> float:
        return 0

    def place(self, state: UiState, box: Box) -> None:
        (child,) = self.children
        width = child.wanted_width(state.stage)
        self.box = Box.around(*self._point, width, child.heights(state.stage, width).wanted)
        child.place(state, self.box)


class Panel(Container):
    """A background behind a widget, with a margin. With no style it is only the margin."""

    def __init__(
        self,
        child: Widget,
        style: PanelStyle | None = SUNKEN_PANEL,
        padding: tuple[float, float] = (14, 10),
        **sizing: Unpack[Sizing],
    ) -> None:
        super().__init__([child], **sizing)
        self._child, self._style, self._padding = child, style, padding

    def content_width(self, stage: Stage) -> float:
        across, _down = self._padding
        return self._child.wanted_width(stage) + 2 * across

    def content_heights(self, stage: Stage, width: float) -> Heights:
        x, y = self._padding
        least, wanted = self._child.heights(stage, _width_in(self._child, width - 2 * x))
        return Heights(least + 2 * y, wanted + 2 * y)

    def place(self, state: UiState, box: Box) -> None:
        self.box = box
        _place_in_cell(self._child, state, box.inset(*self._padding))

    def draw(self, canvas: Canvas, state: UiState) -> None:
        if self._style:
            canvas.panel(self.box, self._style)
        self._child.draw(canvas, state)


def _gaps(things: Sequence[object], gap: float) -> float:
    return gap * max(0, len(things) - 1)


def _width_in(child: Widget, room: float) -> float:
    return room if child.width is None else min(child.width, room)


def _tallest(heights: Iterable[Heights]) -> Heights:
    each = [Heights(0, 0), *heights]
    return Heights(max(least for least, _ in each), max(wanted for _, wanted in each))


def _place_in_cell(child: Widget, state: UiState, cell: Box) -> None:
    width = _width_in(child, cell.width)
    fills = child.fills_row_height and child.height is None
    height = cell.height if fills else child.heights(state.stage, width).wanted
    child.place(state, Box.around(cell.centre_x, cell.centre_y, width, height))


def _shared_out(room: float, sizes: Sequence[tuple[float, float]], growths: Sequence[float]) -> list[float]:
    """Shares a length among widgets, each of which has a least and a wanted size.

    Spare room goes to those that grow. If there is too little, each gets its least, and the rest is shared equally,
    starting with those that need the least extra, so that whatever they don't need goes to the others.
    """
    if (spare := room - sum(wanted for _, wanted in sizes)) >= 0:
        share = spare / (sum(growths) or 1)
        return [wanted + share * growth for (_, wanted), growth in zip(sizes, growths, strict=True)]
    given = [least for least, _ in sizes]
    remaining = max(0, room - sum(given))
    wishes = sorted((wanted - least, index) for index, (least, wanted) in enumerate(sizes))
    for served, (wish, index) in enumerate(wishes):
        more = min(wish, remaining / (len(wishes) - served))
        given[index] += more
        remaining -= more
    return given
