"""The menu over a paused game, with all that the HUD leaves out."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from bomber.language import _, current_language, pack_text
from bomber.net.host.host_session import HostSession
from bomber.paint import text_spaces
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.styles import GOLD, SAND
from bomber.ui.kit import Column, Grid, Label, MenuSheet, Panel, Prompts, Row, Scroll, Widget
from bomber.ui.screens.campaign.build import upgrade_or_item_row, upgrade_rows
from bomber.ui.screens.common.choices import Choices, buttons_for
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.network.guests import show_the_guests
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.settings.how_to_play import HelpPage, HowToPlayScreen
from bomber.ui.screens.settings.options import OptionsScreen

BUTTON_WIDTH = 340
NARROW_WIDTH, WIDTH, WIDEST = 560, 900, 1200
MOST_IN_ONE_COLUMN = 4


class Summary(NamedTuple):
    """What the pause menu says about the game."""

    title: str
    seed: str  # The line of text that gives the seed.
    hint: str
    controls: Sequence[Prompt]
    quit_choices: Choices
    upgrades: Sequence[str]
    items: Sequence[str]


class PauseScreen(Page):
    def __init__(self, navigator: Navigator, help_page: HelpPage, summarise: Callable[[], Summary]) -> None:
        """`summarise` is called again if the language changes."""
        super().__init__(navigator)
        # The language is the key of a one-entry cache, so the summary is made only once for the language in use.
        self._help_page, self._summary_in = help_page, lru_cache(maxsize=1)(lambda _language: summarise())

    @property
    def _summary(self) -> Summary:
        return self._summary_in(current_language())

    def build(self) -> Widget:
        summary, rows = self._summary, self._upgrade_and_item_rows()
        body: Widget = Column(*buttons_for(self._choices(), BUTTON_WIDTH), gap=8)
        width = NARROW_WIDTH
        if rows:
            columns = 1 if len(rows) <= MOST_IN_ONE_COLUMN else 2
            listing = Scroll(Grid(*rows, columns=columns, gap=6), grow=1)
            body = Row(Column(body, width=BUTTON_WIDTH), listing, gap=24)
            width = WIDTH if columns == 1 else WIDEST
        about = Column(
            Label.in_space(text_spaces.LEVEL_TITLE, summary.title, GOLD, CENTRED),
            Label(summary.hint, 16, align=CENTRED, lines=3) if summary.hint else None,
            Label(summary.seed, 14, SAND, CENTRED, lines=1),
            gap=0,
        )
        # Only a network game has a session, and it can't be paused.
        return MenuSheet(
            _("The game goes on") if self.navigator.session else _("Paused"),
            Panel(about, padding=(14, 6)),
            body,
            Prompts(summary.controls) if summary.controls else None,
            gap=12,
            width=width,
        )

    def _choices(self) -> Choices:
        navigator, session = self.navigator, self.navigator.session
        guests = (
            [(_("Guests"), partial(show_the_guests, navigator, session))] if isinstance(session, HostSession) else []
        )
        return [
            (_("Resume"), navigator.pop),
            (_("How to play"), lambda: navigator.push(HowToPlayScreen(navigator, self._help_page))),
            (_("Options"), lambda: navigator.push(OptionsScreen(navigator))),
            *guests,
            *self._summary.quit_choices,
        ]

    def _upgrade_and_item_rows(self) -> list[Widget]:
        """Returns a row for each upgrade and for each other item that gives a power."""
        pack = self.navigator.pack
        # An item that comes in an upgrade's kit is left out, as that upgrade has a row already.
        from_upgrades = {item for name in self._summary.upgrades for item in pack.upgrades[name].modifier.kit}
        looks = (pack.item_looks[name] for name in self._summary.items if name not in from_upgrades)
        items = (
            upgrade_or_item_row(textures.Sheet.of(look), pack_text(look.title), pack_text(look.description))
            for look in looks
        )
        return [*upgrade_rows(pack, self._summary.upgrades), *items]
