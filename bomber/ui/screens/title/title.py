"""The title screen's main menu."""

from collections.abc import Callable
from functools import partial
from math import sin
from typing import NamedTuple, Protocol

from bomber.language import N_, _, pack_text
from bomber.net.protocol.invitation import looks_like_an_invitation
from bomber.paint import text_spaces
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, STAGE_CENTRE_X, Box, Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.styles import GOLD, MENU_PANEL
from bomber.ui.input.controls import Action
from bomber.ui.kit import At, Button, Column, Drawing, Label, Panel, Stack, Widget
from bomber.ui.screens.common.choices import Choices, buttons_for
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.settings.how_to_play import HowToPlayScreen
from bomber.ui.screens.settings.options import OptionsScreen
from bomber.ui.screens.title.high_scores import HighScoresScreen

MENU_MIDDLE, MENU_WIDTH = (214, 458), 356
LOGO_ROOM = 640, 216


class LibraryMenus(Protocol):
    def show_the_packs(self) -> None: ...

    def show_the_replays(self) -> None: ...

    def ask_for_a_code(self) -> None: ...


class NetworkMenus(Protocol):
    def ask_how_to_host(self) -> None: ...

    def ask_whom_to_join(self) -> None: ...


class Group(NamedTuple):
    """A sub-menu, which takes the main menu's place."""

    name: str
    choices: Callable[[], Choices]


class TitleScreen(Page):
    dims_background = False

    def __init__(
        self,
        navigator: Navigator,
        solo_choices: Callable[[], Choices],
        open_the_lobby: Callable[[], None],
        open_the_journal: Callable[[], None],
        open_the_studio: Callable[[], None],
        library: LibraryMenus,
        network: NetworkMenus,
    ) -> None:
        """The first of the `solo_choices` is also the main menu's first button. A pack of only arenas has none."""
        super().__init__(navigator)
        self._solo_choices, self._open_the_lobby = solo_choices, open_the_lobby
        self._open_the_studio, self._library, self._network = open_the_studio, library, network
        self._open_the_journal = open_the_journal
        self.groups = [
            *([Group(N_("Single player"), solo_choices)] if navigator.pack.levels else []),
            Group(N_("Multiplayer"), self._multiplayer_choices),
            Group(N_("Extras"), self._extras),
        ]
        self.group: Group | None = None

    def build(self) -> Widget:
        navigator = self.navigator
        if group := self.group:
            heading = Label(_(group.name), 26, GOLD, CENTRED, lines=1, outlined=True)
            menu = Column(heading, *buttons_for(group.choices()), self.back_button(), gap=8)
        else:
            (first_label, first_action), *_others = self._solo_choices() or self._multiplayer_choices()
            menu = Column(
                Button(first_label, first_action, size=28),
                *(Button(_(group.name), partial(self.open, group)) for group in self.groups),
                Button(_("Journal"), self._open_the_journal),
                Button(_("Options"), lambda: navigator.push(OptionsScreen(navigator))),
                Button(_("Quit"), navigator.quit),
                gap=8,
            )
        return Stack(
            Drawing(self._draw_logo),
            At(*MENU_MIDDLE, Panel(menu, MENU_PANEL, padding=(30, 26), width=MENU_WIDTH)),
            grow=1,
        )

    def _multiplayer_choices(self) -> Choices:
        return [
            (_("Play together"), self._open_the_lobby),
            (_("Host a game"), self._network.ask_how_to_host),
            (_("Join a game"), self._network.ask_whom_to_join),
        ]

    def _extras(self) -> Choices:
        navigator, library = self.navigator, self._library
        return [
            (_("Packs"), library.show_the_packs),
            (_("Studio"), self._open_the_studio),
            (_("Replays"), library.show_the_replays),
            (_("Level code"), library.ask_for_a_code),
            (_("High scores"), lambda: navigator.push(HighScoresScreen(navigator))),
            (_("How to play"), lambda: navigator.push(HowToPlayScreen(navigator))),
        ]

    def open(self, group: Group) -> None:
        self.group = group
        first_label, _action = group.choices()[0]
        self.focus_on(first_label)

    def back(self) -> None:
        """Closes a sub-menu, or else moves the focus to Quit, so that one Esc too many never closes the game."""
        if self.group:
            self.navigator.audio.play("menu-back")
        self.focus_on(_(self.group.name) if self.group else _("Quit"))
        self.group = None

    def _draw_logo(self, canvas: Canvas, _room: Box) -> None:
        pack = self.navigator.pack
        packs_logo = pack.theme.pictures.get("logo")
        width, height = packs_logo.size_px if packs_logo else LOGO_ROOM
        # This is the logo's longer side, once it is scaled to fit its room.
        side = max(width, height) * min(LOGO_ROOM[0] / width, LOGO_ROOM[1] / height)
        # If the pack has a logo, its theme puts that in place of the built-in picture.
        canvas.picture(textures.LOGO, STAGE_CENTRE_X, y=122 + 4 * sin(self.seconds_open * 1.6), side=side)
        if pack.source_path and not packs_logo:  # Only the built-in pack has no source path.
            canvas.text_in(text_spaces.PACK_NAME, pack_text(pack.name), STAGE_CENTRE_X, y=232)

    def on_paste(self, text: str) -> None:
        if looks_like_an_invitation(text):
            self._network.ask_whom_to_join()
        else:
            self._library.ask_for_a_code()
        self.navigator.screens[-1].on_paste(text)

    def prompts(self) -> list[Prompt]:
        moving = self.prompt(action=None, meaning=_("Move"))
        return [moving, *super().prompts()] if self.group else [moving, self.prompt(Action.CONFIRM, _("Choose"))]
