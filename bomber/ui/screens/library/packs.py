"""The Packs screen, which lists the player's packs to switch between."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from bomber.language import _, ngettext
from bomber.library.background import in_the_background
from bomber.library.entry import PackCategory, ShelfEntry
from bomber.model.words import join_with_dots
from bomber.paint import text_spaces
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, FLUSH_RIGHT
from bomber.ui.draw.styles import GOLD, GREEN, RED, SAND
from bomber.ui.hud.problems import short_location
from bomber.ui.kit import Button, Column, Drawing, Label, MenuSheet, Picture, Row, ScrollList, TileButton, Widget
from bomber.ui.screens.common.file_actions import show_in_file_manager, with_error_dialog
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.common.waiting import run_with_waiting_dialog
from bomber.ui.screens.library.pack import PackScreen
from bomber.ui.screens.library.pack_card import PackCard
from bomber.ui.screens.screen import Navigator, ShowScreen

ROW_HEIGHT = 110


class PacksScreen(Page):
    def __init__(self, navigator: Navigator, switch: Callable[[ShelfEntry], None]) -> None:
        super().__init__(navigator)
        self._switch = switch
        self.pack_cards: list[PackCard] = []
        self._checking: Future[None] | None = None
        self.refresh()
        self.focus_on(next((card for card in self.pack_cards if card.is_in_play), None))

    def refresh(self) -> None:
        navigator, entries = self.navigator, self.navigator.shelf.entries()
        # The pack in play is listed even if it is not on the shelf. It was then given with --pack, and so is trusted.
        source_path = navigator.chosen_pack.source_path
        if (
            source_path
            and source_path.exists()
            and not any(entry.is_source_of(navigator.chosen_pack) for entry in entries)
        ):
            entries.append(ShelfEntry(source_path, PackCategory.NOT_INSTALLED, is_untrusted=False))
        self.pack_cards = [PackCard(navigator, entry) for entry in entries]

    @property
    def shown(self) -> list[int]:
        """The indices of the packs that are scrolled into view."""
        keys = {control.key for control in self.controls() if control.visible_box.height}
        return [index for index, card in enumerate(self.pack_cards) if card in keys]

    def update(self, seconds: float) -> None:
        """Checks the packs in view, one at a time in the background. The others are not read."""
        is_idle = self._checking is None or self._checking.done()
        if is_idle and not all(card.entry.is_checked for card in self.pack_cards):
            entries = (self.pack_cards[index].entry for index in self.shown)
            if unchecked := next((entry for entry in entries if not entry.is_checked), None):
                self._checking = in_the_background(unchecked.check)

    def build(self) -> Widget:
        navigator = self.navigator
        return MenuSheet(
            _("Packs"),
            ScrollList(self.pack_cards, self._row, ROW_HEIGHT, gap=8, grow=1),
            Label(_("To add a pack, drop its zip or its folder on this window."), 16, SAND, CENTRED),
            footer=[
                Button(_("Make a pack"), with_error_dialog(navigator, self._make_a_pack)),
                Button(
                    _("Open my packs"),
                    partial(show_in_file_manager, navigator, PackCategory.OWN.folder, is_a_folder=True),
                ),
                self.back_button(),
            ],
            width=1180,
        )

    def _row(self, card: PackCard) -> Widget:
        name = Label.in_space(text_spaces.PACK_ROW, card.name, GOLD)
        words = Column(name, *_description_of(card), gap=0, grow=1)
        content = Row(Drawing(card.draw_cover, width=160, height=90), words, _standing_in(card), gap=16)
        return Row(
            TileButton(card.name, partial(self._choose, card.entry), content, key=card, grow=1),
            Button(_("More"), partial(self.show_more_of, card.entry), key=(card, "more"), width=118),
        )

    def _choose(self, entry: ShelfEntry) -> None:
        self._after_checking(entry, lambda: self._switch(entry) if entry.pack else self.show_more_of(entry))

    def show_more_of(self, entry: ShelfEntry) -> None:
        navigator = self.navigator
        self._after_checking(entry, lambda: navigator.push(PackScreen(navigator, entry, self._switch, self.refresh)))

    def _after_checking(self, entry: ShelfEntry, go_on: ShowScreen) -> None:
        run_with_waiting_dialog(self.navigator, entry.check, lambda _none: go_on(), _("Checking the pack…"))

    def _make_a_pack(self) -> None:
        entry = self.navigator.shelf.create_pack()
        self.refresh()
        self.focus_on(next(card for card in self.pack_cards if card.entry == entry))
        self.show_more_of(entry)
        show_in_file_manager(self.navigator, entry.path, is_a_folder=True)


def _description_of(card: PackCard) -> list[Widget]:
    if not card.entry.is_checked:
        return []
    if pack := card.entry.pack:
        byline = join_with_dots(card.byline, card.contents_text, card.origin_in_words)
        return [Label(byline, 16, SAND, lines=1), Label(card.translated(pack.description), 16, lines=2)]
    errors = card.entry.errors
    heading = join_with_dots(
        ngettext("{count} error", "{count} errors", len(errors)), short_location(errors[0].location)
    )
    return [Label(heading, 16, RED, lines=1), Label(errors[0].advice, 16, lines=2)]


def _standing_in(card: PackCard) -> Widget:
    """Returns how far the player has come in a pack, and whether it is the one in play."""
    stars, cleared = card.progress_texts if card.entry.is_checked else ("", "")
    return Column(
        Label(_("In play"), 16, GREEN, FLUSH_RIGHT, lines=1) if card.is_in_play else None,
        Row(Picture(textures.STAR, 32), Label(stars, 24, lines=1), gap=6, justify=FLUSH_RIGHT) if stars else None,
        Label(cleared, 16, SAND, FLUSH_RIGHT, lines=1),
        gap=4,
        justify=CENTRED,
        width=180,
    )
