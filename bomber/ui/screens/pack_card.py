"""What the Packs screens say of one pack."""

from functools import cached_property

from arcade import Texture

from bomber.library.entry import Entry, Standing
from bomber.model.words import counted, dotted
from bomber.modes.unlocks import STARS_A_LEVEL
from bomber.saves import progress_store
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.miniatures import cover_of
from bomber.ui.draw.styles import INK
from bomber.ui.screens.screen import Host

NOTES = {Standing.OWN: "Yours", Standing.VISITING: "Not added"}


class PackCard:
    def __init__(self, host: Host, entry: Entry) -> None:
        self._host, self.entry = host, entry
        self._covers: dict[tuple[int, int], Texture] = {}

    @property
    def name(self) -> str:
        if not self.entry.is_checked:
            return "Reading…"
        return self.entry.pack.name if self.entry.pack else self.entry.path.name

    @property
    def note(self) -> str:
        return dotted(NOTES.get(self.entry.standing, ""), "In play" * self.entry.holds(self._host.chosen_pack))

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
        progress, count = progress_store(pack, self._host.notices.post).value, len(pack.levels)
        return f"{progress.stars} / {STARS_A_LEVEL * count}", f"{sum(map(bool, progress.bests))} of {count} cleared"

    def draw_cover(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(Box.around(box.x, box.y, box.width + 4, box.height + 4), INK)
        if not self.entry.is_checked:
            return
        if not (pack := self.entry.pack):
            canvas.picture(textures.ALERT, box.x, box.y, box.height / 2)
            return
        if (size := canvas.stage.box_px(box)[2:]) not in self._covers:
            self._covers[size] = cover_of(pack, size)
        canvas.texture(self._covers[size], box.x, box.y)
