"""Widgets that only show something.

An `align` runs from 0 (left) to 1 (right).
"""

from collections.abc import Callable, Sequence
from typing import Unpack

from bomber.model.artwork import Colour
from bomber.paint.fonts import Face
from bomber.paint.text_spaces import TEXT_SHRINK_FACTOR, TextSpace
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, FLUSH_LEFT, LINE_SPACING, Box, Canvas, Stage
from bomber.ui.draw.prompts import KEYCAP_HEIGHT, Prompt, draw_prompts, prompts_width
from bomber.ui.draw.styles import WHITE
from bomber.ui.kit.widget import Heights, Sizing, UiState, Widget

PROMPT_PITCH = KEYCAP_HEIGHT + 8
# With this much slack, content that was measured to fit exactly still fits after rounding.
CAPTION_SLACK, PROMPTS_SLACK = 0.005, 0.5


class Label(Widget):
    """Text, wrapped to its width. If that takes more than `lines`, it is shrunk a little, and then cut short."""

    def __init__(
        self,
        text: str,
        size: float = 18,
        colour: Colour = WHITE,
        align: float = FLUSH_LEFT,
        *,
        lines: int | None = None,
        outlined: bool = False,
        face: Face | None = None,
        **sizing: Unpack[Sizing],
    ) -> None:
        super().__init__(**sizing)
        self.text, self.colour, self._size, self._align, self._most_lines = text, colour, size, align, lines
        self._is_outlined, self._face = outlined, face or Face.for_size(size)

    @staticmethod
    def in_space(space: TextSpace, text: str, colour: Colour = WHITE, align: float = FLUSH_LEFT) -> "Label":
        """Returns one line of a designer's text. Give it the room that `bomber check` measures the text against."""
        return Label(text, space.size, colour, align, lines=1, outlined=space.is_outlined)

    def content_width(self, stage: Stage) -> float:
        return stage.width_of(self.text, self._size, self._face)

    def content_heights(self, stage: Stage, width: float) -> Heights:
        size, lines = self._fitted(stage, width)
        height = max(self._size, size * lines) * LINE_SPACING
        return Heights(height, height)

    def _fitted(self, stage: Stage, width: float) -> tuple[float, int]:
        """Returns the size of the text, and how many lines it takes."""
        if self._most_lines == 1:
            return self._size, 1  # The canvas shrinks a single line by itself.
        lines = len(stage.lines_of(self.text, self._size, width, self._face))
        if self._most_lines is None or lines <= self._most_lines:
            return self._size, lines
        size = self._size * TEXT_SHRINK_FACTOR
        return size, min(len(stage.lines_of(self.text, size, width, self._face)), self._most_lines)

    def draw(self, canvas: Canvas, state: UiState) -> None:
        box, (size, lines) = self.box, self._fitted(canvas.stage, self.box.width)
        is_in_view = not canvas.layer.clip or box.intersection(canvas.layer.clip).height
        if self.text and is_in_view:
            box = Box.around(box.centre_x, box.centre_y, box.width, lines * size * LINE_SPACING)
            canvas.paragraph(
                self.text, box, size, self.colour, self._align, outlined=self._is_outlined, face=self._face
            )


class Caption(Label):
    """The text on a control. It shrinks to stay on one line if it can, and otherwise wraps at that smaller size."""

    def _fitted(self, stage: Stage, width: float) -> tuple[float, int]:
        if self.content_width(stage) <= width + CAPTION_SLACK:
            return self._size, 1
        size = self._size * TEXT_SHRINK_FACTOR
        return size, len(stage.lines_of(self.text, size, width, self._face))


class Picture(Widget):
    """One frame of a sprite sheet."""

    def __init__(
        self, sheet: textures.Sheet, side: float, row: int = 0, column: int = 0, colour: Colour = WHITE
    ) -> None:
        super().__init__(width=side, height=side)
        self._sheet, self._side, self._row, self._column, self._colour = sheet, side, row, column, colour

    def draw(self, canvas: Canvas, state: UiState) -> None:
        x, y = self.box.centre_x, self.box.centre_y
        canvas.picture(self._sheet, x, y, self._side, self._row, self._column, colour=self._colour)


class Drawing(Widget):
    """Room that a function draws in as it likes. It has no size but the one that it is given."""

    def __init__(self, draw: Callable[[Canvas, Box], object], **sizing: Unpack[Sizing]) -> None:
        super().__init__(**sizing)
        self._draw = draw

    def draw(self, canvas: Canvas, state: UiState) -> None:
        self._draw(canvas, self.box)


class Prompts(Widget):
    """Keys or buttons with what they do, on as many lines as they need."""

    def __init__(self, prompts: Sequence[Prompt], align: float = CENTRED, **sizing: Unpack[Sizing]) -> None:
        super().__init__(**sizing)
        self._prompts, self._align = prompts, align

    def content_width(self, stage: Stage) -> float:
        # With no prompts, `prompts_width` is negative.
        return max(0, prompts_width(stage, self._prompts))

    def content_heights(self, stage: Stage, width: float) -> Heights:
        height = len(self._lines(stage, width)) * PROMPT_PITCH
        return Heights(height, height)

    def _lines(self, stage: Stage, width: float) -> list[list[Prompt]]:
        lines: list[list[Prompt]] = []
        for prompt in self._prompts:
            if not lines or prompts_width(stage, [*lines[-1], prompt]) > width + PROMPTS_SLACK:
                lines.append([])
            lines[-1].append(prompt)
        return lines

    def draw(self, canvas: Canvas, state: UiState) -> None:
        box, lines = self.box, self._lines(canvas.stage, self.box.width)
        for index, line in enumerate(lines):
            y = box.centre_y + (index - (len(lines) - 1) / 2) * PROMPT_PITCH
            draw_prompts(canvas, line, box.left + self._align * box.width, y, self._align)
