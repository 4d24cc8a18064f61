"""The title screen's main menu."""

from collections.abc import Callable
from math import sin
from typing import Protocol

from bomber.net.protocol.invitation import looks_like_an_invitation
from bomber.paint import text_spaces
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import MIDDLE, Box, Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.input.controls import Action
from bomber.ui.screens.common.choices import Choices
from bomber.ui.screens.common.menu import BUTTON_HEIGHT, BUTTON_PITCH, Button, Menu
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.settings.how_to_play import HowToPlayScreen
from bomber.ui.screens.settings.options import OptionsScreen
from bomber.ui.screens.title.high_scores import HighScoresScreen

MENU_X, MENU_TOP, MENU_WIDTH, MENU_HEIGHT, GAP = 212, 256, 330, 430, 10
LOGO_ROOM = 640, 216


class LibraryMenus(Protocol):
    def show_the_packs(self) -> None: ...

    def show_the_replays(self) -> None: ...

    def ask_for_a_code(self) -> None: ...


class NetworkMenus(Protocol):
    def ask_how_to_host(self) -> None: ...

    def ask_whom_to_join(self) -> None: ...


class TitleScreen(Menu):
    dims_background = False

    def __init__(
        self, navigator: Navigator, ways_to_play: Callable[[], Choices], library: LibraryMenus, network: NetworkMenus
    ) -> None:
        super().__init__(navigator)
        self._ways_to_play, self._library, self._network = ways_to_play, library, network

    def buttons(self) -> list[Button]:
        navigator, library = self.navigator, self._library
        pairs: list[Choices] = [
            [("Host a game", self._network.ask_how_to_host), ("Join a game", self._network.ask_whom_to_join)],
            [("Packs", library.show_the_packs), ("Replays", library.show_the_replays)],
            [
                ("Level code", library.ask_for_a_code),
                ("High scores", lambda: navigator.push(HighScoresScreen(navigator))),
            ],
            [
                ("How to play", lambda: navigator.push(HowToPlayScreen(navigator))),
                ("Options", lambda: navigator.push(OptionsScreen(navigator))),
            ],
        ]
        rows: list[Choices] = [
            *([way_to_play] for way_to_play in self._ways_to_play()),
            *pairs,
            [("Quit", navigator.quit)],
        ]
        pitch = min(BUTTON_PITCH, MENU_HEIGHT / len(rows))
        return [button for index, row in enumerate(rows) for button in _row(row, MENU_TOP + index * pitch, pitch)]

    def draw_page(self, canvas: Canvas) -> None:
        pack = self.navigator.pack
        packs_logo = pack.theme.pictures.get("logo")
        width, height = packs_logo.size_px if packs_logo else LOGO_ROOM
        side = max(width, height) * min(LOGO_ROOM[0] / width, LOGO_ROOM[1] / height)
        canvas.picture(textures.LOGO, MIDDLE, 122 + 4 * sin(self.age * 1.6), side)
        if pack.origin and not packs_logo:  # Only the built-in pack has no origin.
            canvas.text_in(text_spaces.PACK_NAME, pack.name, MIDDLE, 232)

    def on_paste(self, text: str) -> None:
        if looks_like_an_invitation(text):
            self._network.ask_whom_to_join()
        else:
            self._library.ask_for_a_code()
        self.navigator.screens[-1].on_paste(text)

    def prompts(self) -> list[Prompt]:
        return [self.prompt(action=None, meaning="Move"), self.prompt(Action.CONFIRM, "Choose")]

    def back(self) -> None:
        """Moves the focus to Quit without choosing it, so that one Esc too many never closes the game."""
        self.focus = len(self.buttons()) - 1


def _row(choices: Choices, top: float, room: float) -> list[Button]:
    pitch, height = (MENU_WIDTH + GAP) / len(choices), min(BUTTON_HEIGHT, room - 6)
    return [
        Button(label, Box(MENU_X - MENU_WIDTH / 2 + place * pitch, top, pitch - GAP, height), action)
        for place, (label, action) in enumerate(choices)
    ]
