"""Sprite sheets, whose pictures a pack's theme may replace."""

from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from bomber.model.artwork import ImageFile
from bomber.model.pack import Look
from bomber.model.theme import HERO_COLOURS, HERO_PICTURES, SHEET_LAYOUTS, SheetLayout, Theme
from bomber.paint import images

ROWS_OF_A_KIND = 4  # The most rows in the sheet of a kind, such as an enemy's: walking, warning, defeated and dazed.


class Sheet(NamedTuple):
    """A sprite sheet and its grid. A built-in sheet's `file` is a Path, and a theme may replace it by its name."""

    file: ImageFile | Path
    columns: int = 1
    most_rows: int = 8  # A built-in sheet has exactly this many. A pack's picture may have fewer.

    @staticmethod
    def of(look: Look) -> "Sheet":
        return Sheet(look.picture, look.frames, ROWS_OF_A_KIND)

    @staticmethod
    def from_built_in(file: Path) -> "Sheet":
        return Sheet(file, *SHEET_LAYOUTS.get(file.stem, SheetLayout()))

    @property
    def rows(self) -> int:
        return (
            self.most_rows
            if isinstance(self.file, Path)
            else min(self.most_rows, images.row_count(self.file, self.columns))
        )

    def frame(self, theme: Theme, side_px: int, row: int = 0, column: int = 0) -> Image.Image:
        """One frame, scaled to `side_px`, from the theme's replacement for this sheet if it has one.

        A hero that the theme lacks is drawn as the theme's first hero, recoloured, so that all heroes match its style.
        """
        name = self.file.stem if isinstance(self.file, Path) else ""
        if replacement := theme.pictures.get(name):
            return self._frame_of(replacement, side_px, row, column)
        if name in HERO_PICTURES and (first_hero := next(filter(None, map(theme.pictures.get, HERO_PICTURES)), None)):
            colour = HERO_COLOURS[HERO_PICTURES.index(name)]
            return images.recoloured(self._frame_of(first_hero, side_px, row, column), colour)
        return images.fitted_frame(self.file, self.columns, side_px, row, column)

    def _frame_of(self, replacement: ImageFile, side_px: int, row: int, column: int) -> Image.Image:
        """One frame of a theme's picture. Its first row, or its only frame, stands in for those that it lacks."""
        # `SheetLayout()` is a single frame.
        columns, rows = SheetLayout(self.columns, self.most_rows).fitted_to(replacement.size_px) or SheetLayout()
        return images.fitted_frame(replacement, columns, side_px, row if row < rows else 0, column % columns)


class FixtureRow(IntEnum):
    """The rows of the sheet of doors, keys and switches, which has a column for each colour."""

    DOOR = 0
    KEY = 1
    SWITCH = 2
    PRESSED_SWITCH = 3
    SIGN = 4  # The mark that shows the colour of the signal that a cell's terrain hears or sends.
