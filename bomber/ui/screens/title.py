"""The first menu."""

from collections.abc import Callable
from math import sin

from bomber.paint import text_rooms
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import MIDDLE, Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.input.controls import Action
from bomber.ui.screens.high_scores import HighScoresScreen
from bomber.ui.screens.how_to_play import HowToPlayScreen
from bomber.ui.screens.menu import BUTTON_PITCH, Button, Choices, Menu, column
from bomber.ui.screens.options import OptionsScreen
from bomber.ui.screens.screen import Host

MENU_X, MENU_HEIGHT = 220, 430
LOGO_ROOM = 640, 216


class TitleScreen(Menu):
    is_veiled = False

    def __init__(self, host: Host, ways_to_play: Callable[[], Choices]) -> None:
        super().__init__(host)
        self._ways_to_play = ways_to_play

    def buttons(self) -> list[Button]:
        host = self.host
        choices = [
            *self._ways_to_play(),
            ("High scores", lambda: host.push(HighScoresScreen(host))),
            ("How to play", lambda: host.push(HowToPlayScreen(host))),
            ("Options", lambda: host.push(OptionsScreen(host))),
            ("Quit", host.quit),
        ]
        return column(choices, top=256, width=290, x=MENU_X, pitch=min(BUTTON_PITCH, MENU_HEIGHT / len(choices)))

    def draw_page(self, canvas: Canvas) -> None:
        pack = self.host.pack
        width, height = own.size_px if (own := pack.theme.pictures.get("logo")) else LOGO_ROOM
        side = max(width, height) * min(LOGO_ROOM[0] / width, LOGO_ROOM[1] / height)
        canvas.picture(textures.LOGO, MIDDLE, 122 + 4 * sin(self.age * 1.6), side)
        if pack.origin and not own:
            canvas.text_in(text_rooms.PACK_NAME, pack.name, MIDDLE, 232)

    def prompts(self) -> list[Prompt]:
        return [self.prompt(None, "Move"), self.prompt(Action.CONFIRM, "Choose")]

    def back(self) -> None:
        """Goes to Quit, so that one Esc too many never closes the game."""
        self.focus = len(self.buttons()) - 1
