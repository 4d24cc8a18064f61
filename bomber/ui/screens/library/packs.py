"""The Packs screen, which lists the player's packs to switch between."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from bomber.library.background import in_the_background
from bomber.library.entry import Entry, PackCategory
from bomber.model.artwork import Colour
from bomber.model.words import counted, dotted
from bomber.paint import text_spaces
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, Box, Canvas
from bomber.ui.draw.styles import GOLD, RED, SAND, WHITE
from bomber.ui.hud.problems import short_location
from bomber.ui.screens.common.file_actions import reveal, with_error_dialog
from bomber.ui.screens.common.listing import SHEET, ListingScreen
from bomber.ui.screens.common.menu import Button
from bomber.ui.screens.library.pack import PackScreen
from bomber.ui.screens.library.pack_card import PackCard
from bomber.ui.screens.screen import Navigator

COVER_SIZE = 160, 90
SIDE_WIDTH = 190


class PacksScreen(ListingScreen[PackCard]):
    heading, rows_a_page = "Packs", 4
    footnote = "To add a pack, drop its zip or its folder on this window."

    def __init__(self, navigator: Navigator, switch: Callable[[Entry], None]) -> None:
        super().__init__(navigator)
        self._switch = switch
        self.things: list[PackCard] = []
        self._checking: Future[None] | None = None
        self.refresh()
        self.point_at(next((at for at, card in enumerate(self.things) if card.is_in_play), 0))

    def refresh(self) -> None:
        navigator, entries = self.navigator, self.navigator.shelf.entries()
        # The pack in play is listed even if it is not on the shelf. `origin` is its folder or zip.
        origin = navigator.chosen_pack.origin
        if origin and origin.exists() and not any(entry.holds(navigator.chosen_pack) for entry in entries):
            entries.append(Entry(origin, PackCategory.VISITING, is_foreign=False))
        self.things = [PackCard(navigator, entry) for entry in entries]

    def update(self, seconds: float) -> None:
        """Checks the packs on this page, one at a time in the background. Those on other pages are not read."""
        super().update(seconds)
        if self._checking is None or self._checking.done():
            entries = (self.things[index].entry for index in self.shown)
            if unchecked := next((entry for entry in entries if not entry.is_checked), None):
                self._checking = in_the_background(unchecked.check)

    def row_of(self, thing: PackCard) -> list[Button]:
        def choose() -> None:
            thing.entry.check()
            if thing.entry.pack:
                self._switch(thing.entry)
            else:
                self.show_more_of(thing.entry)

        # `SHEET` is only a stand-in for the box, as the base class positions the buttons.
        return [Button(thing.name, SHEET, choose), Button("More", SHEET, partial(self.show_more_of, thing.entry))]

    def extras(self) -> list[Button]:
        return [
            Button("Make a pack", SHEET, with_error_dialog(self.navigator, self._make_a_pack)),
            Button("Open my packs", SHEET, partial(reveal, self.navigator, PackCategory.OWN.folder, is_a_folder=True)),
        ]

    def show_more_of(self, entry: Entry) -> None:
        self.navigator.push(PackScreen(self.navigator, entry, self._switch, self.refresh))

    def draw_row(self, canvas: Canvas, thing: PackCard, box: Box, colour: Colour) -> None:
        # `colour` is white unless the row is selected, and a selected row uses only that one colour.
        title_colour, soft_colour, error_colour = (GOLD, SAND, RED) if colour == WHITE else (colour, colour, colour)
        thing.draw_cover(canvas, cover := Box.around(box.left + 26 + COVER_SIZE[0] / 2, box.centre_y, *COVER_SIZE))
        words = Box(cover.right + 18, box.top + 62, box.right - SIDE_WIDTH - cover.right - 18, 42)
        canvas.text_in(text_spaces.PACK_ROW, thing.name, words.left, box.top + 22, title_colour, FLUSH_LEFT)
        if thing.is_in_play:
            canvas.text("In play", box.right - 18, box.top + 22, 16, soft_colour, FLUSH_RIGHT)
        if not thing.entry.is_checked:
            return
        if not (pack := thing.entry.pack):
            errors = thing.entry.errors
            heading = dotted(counted(len(errors), "error"), short_location(errors[0].location))
            canvas.text(heading, words.left, box.top + 49, 16, error_colour, FLUSH_LEFT, room=words.width)
            canvas.paragraph(errors[0].advice, words, 16, colour)
            return
        byline = dotted(pack.author and f"By {pack.author}", thing.contents, thing.origin_in_words)
        canvas.text(byline, words.left, box.top + 49, 16, soft_colour, FLUSH_LEFT, room=words.width)
        canvas.paragraph(pack.description, words, 16, colour)
        stars, cleared = thing.progress
        if stars:
            width = canvas.text(stars, box.right - 18, box.centre_y + 2, 24, colour, FLUSH_RIGHT)
            canvas.picture(textures.STAR, box.right - 40 - width, box.centre_y + 1, 32)
            canvas.text(cleared, box.right - 18, box.bottom - 22, 16, soft_colour, FLUSH_RIGHT)

    def _make_a_pack(self) -> None:
        entry = self.navigator.shelf.make()
        self.refresh()
        self.point_at([card.entry for card in self.things].index(entry))
        self.show_more_of(entry)
        reveal(self.navigator, entry.path, is_a_folder=True)
