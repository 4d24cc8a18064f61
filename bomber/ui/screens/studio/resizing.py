"""Asks for a map's new size."""

from collections.abc import Callable
from functools import partial

from bomber.language import _, pgettext
from bomber.pack.maps.map_size import MOST_CELLS_PER_SIDE
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import SAND
from bomber.ui.kit import Button, Label, MenuSheet, Slider, Widget
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

# In cells. The sliders go beyond these only for a map that is already smaller or larger.
SMALLEST_SIDE, USUAL_LARGEST_SIDE = 3, 100


class ResizingScreen(Page):
    def __init__(self, navigator: Navigator, width: int, height: int, resize: Callable[[int, int], None]) -> None:
        super().__init__(navigator)
        self.width, self.height, self._resize = width, height, resize
        largest = USUAL_LARGEST_SIDE if max(width, height) <= USUAL_LARGEST_SIDE else MOST_CELLS_PER_SIDE
        self._side_lengths = range(min(SMALLEST_SIDE, width, height), largest + 1)

    def build(self) -> Widget:
        return MenuSheet(
            _("The map's size"),
            Slider(_("Width"), self.width, self._side_lengths, partial(setattr, self, "width")),
            Slider(_("Height"), self.height, self._side_lengths, partial(setattr, self, "height")),
            Label(_("The map grows or shrinks at its right and bottom."), size=17, colour=SAND, align=CENTRED),
            footer=[Button(pgettext("the button that confirms", "Resize"), self._accept), self.back_button()],
            width=900,
        )

    def _accept(self) -> None:
        self.navigator.pop()
        self._resize(self.width, self.height)
