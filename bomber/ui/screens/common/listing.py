"""A base class for menus that show a list one page at a time, above a row of buttons."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Generic, TypeVar

from bomber.model.artwork import Colour
from bomber.ui.draw.canvas import MIDDLE, Box, Canvas
from bomber.ui.draw.styles import SAND
from bomber.ui.input.controls import Press
from bomber.ui.screens.common.menu import BUTTON_HEIGHT, WIDEST_SHEET, Button, Menu, along_the_bottom

T = TypeVar("T")

SHEET = WIDEST_SHEET
ROWS = Box(100, 100, 1080, 480)  # The space for the rows.
SIDE_WIDTH, GAP = 130, 10
PAGE_KEYS = {"PAGEUP": -1, "PAGEDOWN": 1}


@dataclass(frozen=True)
class Row(Button):
    index: int = 0  # The index in `ListingScreen.things` of what the row shows.


class ListingScreen(Menu, Generic[T]):
    heading: str
    footnote: str
    rows_a_page: int
    things: Sequence[T]
    page = 0

    def row_of(self, thing: T) -> list[Button]:
        """Returns the button for a row, followed by any buttons beside it. `buttons` positions them."""
        raise NotImplementedError

    def draw_row(self, canvas: Canvas, thing: T, box: Box, colour: Colour) -> None:
        raise NotImplementedError

    def extras(self) -> list[Button]:
        """Returns the buttons that come before Back in the bottom row."""
        return []

    @property
    def shown(self) -> range:
        """The indices of the rows on the current page."""
        first = min(self.page, self._page_count - 1) * self.rows_a_page
        return range(first, min(first + self.rows_a_page, len(self.things)))

    def point_at(self, index: int) -> None:
        """Turns to the page that has the row at `index`, and moves the focus to that row."""
        self.page = index // self.rows_a_page
        rows = {button.index: place for place, button in enumerate(self.buttons()) if isinstance(button, Row)}
        self.focus = rows.get(index, 0)

    def buttons(self) -> list[Button]:
        pitch = ROWS.height / self.rows_a_page
        buttons = list[Button]()
        for place, index in enumerate(self.shown):
            row_button, *side_buttons = self.row_of(self.things[index])
            box = Box(
                ROWS.left, ROWS.top + place * pitch, ROWS.width - len(side_buttons) * (SIDE_WIDTH + GAP), pitch - GAP
            )
            buttons.append(Row(row_button.label, box, row_button.action, index=index))
            for step, side_button in enumerate(side_buttons):
                x = box.right + GAP + SIDE_WIDTH / 2 + step * (SIDE_WIDTH + GAP)
                buttons.append(
                    replace(side_button, box=Box.around(x, box.centre_y, SIDE_WIDTH, BUTTON_HEIGHT), has_pointer=False)
                )
        return buttons + self._bottom_row()

    def _bottom_row(self) -> list[Button]:
        page = f"Page {self.shown.start // self.rows_a_page + 1} of {self._page_count}"
        # `SHEET` only stands in for each button's box, which `along_the_bottom` then sets.
        pages = [Button("", SHEET, value=page, adjust=self._turn_page)] if self._page_count > 1 else []
        return along_the_bottom([*self.extras(), Button("Back", SHEET, self.back), *pages])

    def on_press(self, press: Press) -> None:
        if press.control in PAGE_KEYS:
            self.point_at((self.page + PAGE_KEYS[press.control]) % self._page_count * self.rows_a_page)
        else:
            super().on_press(press)

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, SHEET, self.heading)
        canvas.text(self.footnote, MIDDLE, ROWS.bottom + 12, 16, SAND)

    def draw_button(self, canvas: Canvas, button: Button, is_focused: bool) -> None:
        if isinstance(button, Row):
            self.draw_row(canvas, self.things[button.index], button.box, self.draw_face(canvas, button, is_focused))
        else:
            super().draw_button(canvas, button, is_focused)

    @property
    def _page_count(self) -> int:
        return max(1, ceil(len(self.things) / self.rows_a_page))

    def _turn_page(self, way: int) -> None:
        self.page = (self.page + way) % self._page_count
        self.focus = len(self.buttons()) - 1
