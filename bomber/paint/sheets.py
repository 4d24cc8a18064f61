"""Sprite sheets, as a pack's theme has them."""

from pathlib import Path
from typing import NamedTuple

from PIL import Image

from bomber.model.artwork import ImageFile
from bomber.model.pack import Look
from bomber.model.theme import GRIDS, HERO_COLOURS, HERO_PICTURES, Grid, Theme
from bomber.paint import images

ROWS_OF_A_KIND = 4  # Its walk, its warning, its defeat and its daze.


class Sheet(NamedTuple):
    """One of the game's own has a path, and a theme may replace it by its name."""

    file: ImageFile | Path
    columns: int = 1
    most_rows: int = 8

    @staticmethod
    def of(look: Look) -> "Sheet":
        return Sheet(look.picture, look.frames, ROWS_OF_A_KIND)

    @staticmethod
    def of_the_game(file: Path) -> "Sheet":
        return Sheet(file, *GRIDS.get(file.stem, Grid()))

    @property
    def rows(self) -> int:
        return self.most_rows if isinstance(self.file, Path) else min(self.most_rows, images.row_count(*self[:2]))

    def frame(self, theme: Theme, side_px: int, row: int = 0, column: int = 0) -> Image.Image:
        """Heroes that a theme lacks are its first one in their own colours, rather than strangers to it."""
        name = self.file.stem if isinstance(self.file, Path) else ""
        if own := theme.pictures.get(name):
            return self._frame_of(own, side_px, row, column)
        if name in HERO_PICTURES and (first := next(filter(None, map(theme.pictures.get, HERO_PICTURES)), None)):
            colour = HERO_COLOURS[HERO_PICTURES.index(name)]
            return images.recoloured(self._frame_of(first, side_px, row, column), colour)
        return images.fitted_frame(self.file, self.columns, side_px, row, column)

    def _frame_of(self, replacement: ImageFile, side_px: int, row: int, column: int) -> Image.Image:
        """Its first row or its only frame stands in for those that it lacks."""
        columns, rows = Grid(self.columns, self.most_rows).of(replacement.size_px) or Grid()
        return images.fitted_frame(replacement, columns, side_px, row * (row < rows), column % columns)
