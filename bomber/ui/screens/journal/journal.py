"""The journal's screen, which has a tab for each page."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Unpack

from bomber.language import N_, _, current_language, format_number
from bomber.model.pack import Pack
from bomber.modes.journal.met import all_that_was_met
from bomber.pack.translations import texts_for
from bomber.saves import progress_in
from bomber.saves.journal import Journal
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import FOCUSED, GOLD, PLAQUE, SAND, SUNKEN_PANEL, TILE, WHITE
from bomber.ui.kit import Drawing, Grid, Label, MenuSheet, Panel, Row, Stepper, TileButton, Widget
from bomber.ui.kit.widget import Sizing
from bomber.ui.screens.common.catalogue import (
    ENEMIES,
    FRIENDS,
    ITEMS,
    TERRAIN,
    Catalogue,
    CatalogueEntry,
    card,
    card_list,
    silhouette_card,
)
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.journal.challenges import CHALLENGE_CARD_HEIGHT, ChallengeCard, out_of
from bomber.ui.screens.journal.records import Statistic, secret_card, statistics_of
from bomber.ui.screens.screen import Navigator

CHALLENGES, SECRETS, STATISTICS = N_("Challenges"), N_("Secrets"), N_("Statistics")
WIDTH, TAB_HEIGHT = 1180, 38


class JournalScreen(Page):
    def __init__(self, navigator: Navigator, puzzles: Pack | None = None) -> None:
        """The challenges of `puzzles` are listed after those of the pack in play."""
        super().__init__(navigator)
        navigator.progress.refresh()  # Another window may have played on.
        self._pack, self._progress = pack, progress = navigator.pack, navigator.progress.value
        self._catalogue = Catalogue(pack, clock=lambda: self.seconds_open)
        self.challenges = [ChallengeCard(each, pack, progress.journal) for each in pack.challenges.values()]
        if puzzles:
            journal, texts = (
                progress_in(puzzles, navigator.notices.post_error).journal,
                texts_for(puzzles, current_language().code),
            )
            self.challenges += [
                ChallengeCard(each, puzzles, journal, translate=lambda text: texts.get(text, text))
                for each in puzzles.challenges.values()
            ]
        self._secrets = [index for index, spec in enumerate(pack.levels) if spec.is_secret]
        pages: dict[str, Callable[[], list[Widget]] | None] = {
            CHALLENGES: self._challenge_page if self.challenges else None,
            ENEMIES: partial(self._page_of_kinds, [ENEMIES, FRIENDS], lambda met: met.enemies),
            ITEMS: partial(self._page_of_kinds, [ITEMS], lambda met: met.items),
            TERRAIN: partial(self._page_of_kinds, [TERRAIN], lambda met: met.terrain),
            SECRETS: self._secret_page if self._secrets else None,
            STATISTICS: lambda: [card_list(statistics_of(pack, progress), Statistic.widget, columns=4)],
        }
        self.pages = {heading: page for heading, page in pages.items() if page}
        self.heading = next(iter(self.pages))

    @cached_property
    def _met(self) -> Journal:
        return all_that_was_met(self._pack, self._progress)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._catalogue.keep_reading()  # It reads the pack's maps a few at a time, to find what is painted on them.

    def build(self) -> Widget:
        tabs = Grid(*map(self._tab, self.pages), columns=len(self.pages), gap=6)
        number = _("Page {number} of {count}", number=list(self.pages).index(self.heading) + 1, count=len(self.pages))
        footer = [Stepper(label="", value=number, step=self._turn_page), self.back_button()]
        return MenuSheet(_("Journal"), tabs, *self.pages[self.heading](), footer=footer, gap=8, width=WIDTH, grow=1)

    def _tab(self, heading: str) -> Widget:
        is_open = heading == self.heading
        label = Label(_(heading), 19, GOLD if is_open else WHITE, CENTRED, lines=1)
        face = Panel(label, PLAQUE._replace(rivet_radius=0) if is_open else TILE, padding=(8, 0), height=TAB_HEIGHT)
        tab = TileButton(heading, partial(self.open, heading), face, padding=(0, 0))
        tab.is_mouse_only = True  # Keys and gamepads turn the page with the stepper in the footer.
        return tab

    def open(self, heading: str) -> None:
        self.interface.state.scroll_offsets.clear()
        self.heading = heading

    def _turn_page(self, step: int) -> None:
        headings = list(self.pages)
        self.open(headings[(headings.index(self.heading) + step) % len(headings)])

    def _challenge_page(self) -> list[Widget]:
        cards = self.challenges
        return [
            _meter(sum(1 for each in cards if each.is_completed), len(cards)),
            card_list(cards, ChallengeCard.widget, columns=2, height=CHALLENGE_CARD_HEIGHT),
        ]

    def _page_of_kinds(self, headings: list[str], names_in: Callable[[Journal], set[str]]) -> list[Widget]:
        if not self._catalogue.is_ready:
            return [Row(_bar(self._catalogue.share_read, width=300), grow=1)]
        met, defeats = names_in(self._met), self._met.defeats if ENEMIES in headings else {}

        def card_of(entry: CatalogueEntry) -> Widget:
            count = defeats.get(entry.name)
            return (
                card(entry, f"×{format_number(count)}" if count else "")
                if entry.name in met
                else silhouette_card(entry)
            )

        entries = [entry for heading in headings for entry in self._catalogue.pages.get(heading, ())]
        entries.sort(key=lambda entry: entry.name not in met)
        return [_meter(sum(1 for entry in entries if entry.name in met), len(entries)), card_list(entries, card_of)]

    def _secret_page(self) -> list[Widget]:
        cards = card_list(self._secrets, partial(secret_card, self._pack, self._progress))
        return [_meter(len(self._progress.secrets), len(self._secrets)), cards]


def _meter(done: int, total: int) -> Widget:
    return Row(_bar(done / max(1, total), grow=1), Label(out_of(done, total), 17, SAND, lines=1))


def _bar(share: float, **sizing: Unpack[Sizing]) -> Widget:
    def draw(canvas: Canvas, box: Box) -> None:
        track = Box.around(box.centre_x, box.centre_y, box.width, 14)
        canvas.panel(track, SUNKEN_PANEL._replace(radius=7))
        if share:
            filled = track._replace(width=max(track.height, track.width * share))
            canvas.panel(filled, FOCUSED._replace(radius=7, underside_height=0, edge_width=1))

    return Drawing(draw, **sizing)
