"""What the Packs screens say of one pack."""

from functools import cached_property

from arcade import Texture

from bomber.library.entry import Entry, PackCategory
from bomber.model.words import counted, quoted
from bomber.modes.unlocks import STARS_A_LEVEL
from bomber.saves import progress_in
from bomber.saves.writing import when_saved
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.miniatures import cover_of, miniature_of
from bomber.ui.draw.styles import INK, SAND
from bomber.ui.screens.screen import Navigator

LEVELS_SHOWN = 4


class PackCard:
    def __init__(self, navigator: Navigator, entry: Entry) -> None:
        self._navigator, self.entry = navigator, entry
        self._covers: dict[tuple[int, int], Texture] = {}
        self._miniatures: dict[tuple[int, int], list[Texture]] = {}

    @property
    def name(self) -> str:
        if not self.entry.is_checked:
            return "Reading…"
        return self.entry.pack.name if self.entry.pack else self.entry.path.name

    @cached_property
    def is_in_play(self) -> bool:
        return self.entry.holds(self._navigator.chosen_pack)

    @cached_property
    def origin_in_words(self) -> str:
        """Where the pack came from, which tells two packs of one name apart."""
        match self.entry.category:
            case PackCategory.OWN:
                return f"Your folder {quoted(self.entry.path.name)}"
            case PackCategory.ADDED:
                return f"Added {when_saved(self.entry.path)}"
        # A visiting pack was given with --pack, or was dropped on the window and found broken.
        return "Not added" if self.entry.category is PackCategory.VISITING else ""

    @property
    def contents(self) -> str:
        pack = self.entry.pack
        counts = {"level": len(pack.levels), "arena": len(pack.arenas)} if pack else {}
        return ", ".join(counted(count, what) for what, count in counts.items() if count)

    @cached_property
    def progress(self) -> tuple[str, str]:
        """The stars, and the levels cleared. Both are empty for a pack with no levels."""
        if not ((pack := self.entry.pack) and pack.levels):
            return "", ""
        progress, count = progress_in(pack, self._navigator.notices.post), len(pack.levels)
        return f"{progress.stars} / {STARS_A_LEVEL * count}", f"{sum(map(bool, progress.bests))} of {count} cleared"

    def draw_cover(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(Box.around(box.centre_x, box.centre_y, box.width + 4, box.height + 4), INK)
        if not self.entry.is_checked:
            return
        if not (pack := self.entry.pack):
            canvas.picture(textures.ALERT, box.centre_x, box.centre_y, box.height / 2)
            return
        # The last two fields of a box are its width and height.
        if (size := canvas.stage.box_px(box)[2:]) not in self._covers:
            self._covers[size] = cover_of(pack, size)
        canvas.texture(self._covers[size], box.centre_x, box.centre_y)

    def draw_first_levels(self, canvas: Canvas, box: Box) -> None:
        specs = self.entry.pack.every_spec[:LEVELS_SHOWN] if self.entry.pack else ()
        pitch = box.width / LEVELS_SHOWN
        if (size := (canvas.stage.px(pitch - 16), canvas.stage.px(box.height - 30))) not in self._miniatures:
            self._miniatures[size] = [textures.texture_of(miniature_of(spec, size)) for spec in specs]
        for place, (spec, miniature) in enumerate(zip(specs, self._miniatures[size], strict=True)):
            canvas.texture(miniature, x := box.left + (place + 0.5) * pitch, box.centre_y)
            canvas.text(spec.name, x, box.bottom + 4, 16, SAND, room=pitch - 16)
