"""The texts and pictures that describe one pack, in the list of packs and on its own screen."""

from functools import cached_property, partial

from arcade import Texture

from bomber import language
from bomber.language import _, format_list, ngettext
from bomber.library.entry import PackCategory, ShelfEntry
from bomber.model.words import quoted
from bomber.modes import order, unlocks
from bomber.pack import translations
from bomber.saves import progress_in
from bomber.saves.writing import when_saved
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.miniatures import cover_of, miniature_of
from bomber.ui.draw.styles import DARK_BRASS, SAND, SOOT
from bomber.ui.kit import Column, Drawing, Grid, Label, Widget
from bomber.ui.screens.screen import Navigator

LEVELS_SHOWN = 4


class PackCard:
    def __init__(self, navigator: Navigator, entry: ShelfEntry) -> None:
        self._navigator, self.entry = navigator, entry
        self._covers: dict[tuple[int, int], Texture] = {}
        self._miniatures: dict[tuple[int, tuple[int, int]], Texture] = {}

    @property
    def name(self) -> str:
        if not self.entry.is_checked:
            return _("Reading…")
        return self.translated(self.entry.pack.name) if self.entry.pack else self.entry.path.name

    def translated(self, text: str) -> str:
        """Translates one of this pack's texts. `pack_text` knows only the pack in play."""
        assert self.entry.pack
        return translations.texts_for(self.entry.pack, language.current_language().code).get(text, text)

    @cached_property
    def is_in_play(self) -> bool:
        return self.entry.is_source_of(self._navigator.chosen_pack)

    @cached_property
    def origin_in_words(self) -> str:
        """Where the pack came from, which tells two packs of one name apart."""
        match self.entry.category:
            case PackCategory.OWN:
                return _("Your folder {name}", name=quoted(self.entry.path.name))
            case PackCategory.ADDED:
                return _("Added {date}", date=when_saved(self.entry.path))
            case PackCategory.NOT_INSTALLED:  # It was given with --pack, or was dropped on the window and found broken.
                return _("Not added")
        return ""

    @property
    def contents_text(self) -> str:
        if not (pack := self.entry.pack):
            return ""
        levels = ngettext("{count} level", "{count} levels", len(order.main_path(pack))) if pack.levels else ""
        arenas = ngettext("{count} arena", "{count} arenas", len(pack.arenas)) if pack.arenas else ""
        return format_list(filter(None, (levels, arenas)))

    @property
    def byline(self) -> str:
        pack = self.entry.pack
        return _("By {author}", author=pack.author) if pack and pack.author else ""

    @cached_property
    def progress_texts(self) -> tuple[str, str]:
        """The stars, and the levels cleared. Both are empty for a pack with no levels."""
        if not ((pack := self.entry.pack) and pack.levels):
            return "", ""
        progress = progress_in(pack, self._navigator.notices.post_error)
        count = len(unlocks.known_levels(pack, progress))
        cleared_count = sum(1 for best in progress.bests if best)  # A level has no best result until it is cleared.
        cleared = _("{cleared} of {count} cleared", cleared=cleared_count, count=count)
        return f"{progress.stars} / {unlocks.most_stars(pack, progress)}", cleared

    def draw_cover(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(Box.around(box.centre_x, box.centre_y, box.width + 4, box.height + 4), DARK_BRASS)
        canvas.fill(box, SOOT)
        if not self.entry.is_checked:
            return
        if not (pack := self.entry.pack):
            canvas.picture(textures.ALERT, box.centre_x, box.centre_y, box.height / 2)
            return
        size_px = _size_px(canvas, box)
        if cover := self._covers.get(size_px) or canvas.make_if_time_allows(partial(cover_of, pack, size_px)):
            self._covers[size_px] = cover
            canvas.texture(cover, box.centre_x, box.centre_y)

    def first_levels(self) -> Widget:
        specs = self.entry.pack.every_spec[:LEVELS_SHOWN] if self.entry.pack else ()
        cards = (
            Column(
                Drawing(partial(self._draw_level, index), height=110),
                Label(self.translated(spec.name), 16, SAND, CENTRED, lines=1),
            )
            for index, spec in enumerate(specs)
        )
        return Grid(*cards, columns=LEVELS_SHOWN, gap=16)

    def _draw_level(self, index: int, canvas: Canvas, box: Box) -> None:
        assert self.entry.pack
        spec, size_px = self.entry.pack.every_spec[index], _size_px(canvas, box)
        miniature = self._miniatures.get((index, size_px))
        if miniature := miniature or canvas.make_if_time_allows(
            lambda: textures.texture_of(miniature_of(spec, size_px))
        ):
            self._miniatures[index, size_px] = miniature
            canvas.texture(miniature, box.centre_x, box.centre_y)


def _size_px(canvas: Canvas, box: Box) -> tuple[int, int]:
    _left, _top, width, height = canvas.stage.box_px(box)
    return width, height
