"""The menu over a paused game."""

from collections.abc import Sequence
from functools import partial

from bomber.net.host.host_session import HostSession
from bomber.ui.draw.canvas import CENTRED, MIDDLE, Box, Canvas
from bomber.ui.hud.powers import draw_upgrades
from bomber.ui.screens.common.choices import Choices
from bomber.ui.screens.common.menu import BUTTON_PITCH, Button, Menu, column
from bomber.ui.screens.network.guests import show_the_guests
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.settings.how_to_play import HowToPlayScreen, Primer
from bomber.ui.screens.settings.options import OptionsScreen


class PauseScreen(Menu):
    def __init__(self, navigator: Navigator, ways_out: Choices, primer: Primer, upgrades: Sequence[str]) -> None:
        """`ways_out` are the menu entries that leave the game, and `primer` is what How to play explains."""
        super().__init__(navigator)
        self._upgrades = upgrades
        session = navigator.session
        self._choices: Choices = [
            ("Resume", navigator.pop),
            ("How to play", lambda: navigator.push(HowToPlayScreen(navigator, primer))),
            ("Options", lambda: navigator.push(OptionsScreen(navigator))),
            *([("Guests", partial(show_the_guests, navigator, session))] if isinstance(session, HostSession) else []),
            *ways_out,
        ]
        self._sheet = Box.around(MIDDLE, 360, 440, 100 + len(self._choices) * BUTTON_PITCH)

    def buttons(self) -> list[Button]:
        return column(self._choices, self._sheet.top + 80, width=360)

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, self._sheet, "The game goes on" if self.navigator.session else "Paused")
        draw_upgrades(canvas, self.navigator.pack, self._upgrades, self._sheet.bottom + 44)
        titles = ", ".join(self.navigator.pack.upgrades[name].title for name in dict.fromkeys(self._upgrades))
        canvas.paragraph(titles, Box(40, self._sheet.bottom + 82, 1200, 63), 16, align=CENTRED)
