"""What a pack has in place of the game's own pictures, sound effects and words."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from bomber.model.artwork import Colour, ImageFile
from bomber.model.party import MOST_PLAYERS
from bomber.model.roles import DOOR_COLOURS

# The colour of each hero, by the hero's number.
HERO_COLOURS: tuple[Colour, ...] = (
    (255, 210, 60, 255),
    (245, 72, 63, 255),
    (70, 215, 100, 255),
    (177, 116, 250, 255),
    (70, 130, 255, 255),
    (50, 225, 235, 255),
    (255, 125, 195, 255),
    (245, 245, 250, 255),
)


class Word(StrEnum):
    """The keys of words.plist."""

    DEFEAT_ALL = "defeatAll"
    DEFEAT = "defeat"
    COLLECT = "collect"
    SURVIVE = "survive"
    ESCORT = "escort"
    TO_OPEN_THE_EXIT = "toOpenTheExit"
    ALL_CLEAR = "allClear"
    GET_OUT = "getOut"
    FIND_THE_EXIT = "findTheExit"
    TRY_A_GLINTING_BRICK = "tryAGlintingBrick"
    EXIT_IS_UNBARRED = "exitIsUnbarred"
    EXIT_IS_OPEN = "exitIsOpen"
    TAKE_THE_EXIT = "takeTheExit"
    LOCKED = "locked"
    DOOR_IN_THE_WAY = "doorInTheWay"
    TAKE_THE_KEY = "takeTheKey"
    FIND_THE_OPENER = "findTheOpener"
    BOMB_A_BRICK = "bombABrick"
    WAY_OUT = "wayOut"
    WAY_OUT_FOUND = "wayOutFound"
    LEVEL_CLEAR = "levelClear"


class SheetLayout(NamedTuple):
    """The layout of a sprite sheet of square frames. With one column, it is a single picture of any shape."""

    columns: int = 1
    rows: int = 1

    def fitted_to(self, size_px: tuple[int, int]) -> "SheetLayout | None":
        """Returns the grid that a picture of this size has, or None if the picture doesn't fit this layout.

        A picture may leave out the last rows, and a square picture may be a single frame.
        """
        width, height = size_px
        side, spare_px = divmod(width, self.columns)
        if self.columns > 1 and not spare_px and not height % side and height // side <= self.rows:
            return SheetLayout(self.columns, height // side)
        return SheetLayout() if self.columns == 1 or width == height else None


HERO_PICTURES = "hero", *(f"hero-{number}" for number in range(2, MOST_PLAYERS + 1))
# The layout of each of the game's own pictures that has several frames, by the name of its file.
SHEET_LAYOUTS = {
    **dict.fromkeys(HERO_PICTURES, SheetLayout(columns=8, rows=5)),
    **dict.fromkeys(("bars", "bouncy-bomb", "buried-mine", "dizzy", "miasma", "sparkle"), SheetLayout(columns=4)),
    **dict.fromkeys(("emblems", "paint"), SheetLayout(columns=MOST_PLAYERS)),
    "bomb": SheetLayout(columns=4, rows=2),
    "checkpoint": SheetLayout(columns=2),
    # It has a column for each colour, and rows for the door, the key, the switch and so on.
    "fixtures": SheetLayout(columns=len(DOOR_COLOURS), rows=6),
    "flame": SheetLayout(columns=6, rows=6),
    "puff": SheetLayout(columns=5),
    "star": SheetLayout(columns=2),
    "stops": SheetLayout(columns=6),  # The markers for levels on the world map.
}


@dataclass(frozen=True, eq=False)
class Theme:
    """A pack's words, and the pictures and sounds that it replaces, by the names of the game's own."""

    words: Mapping[Word, str]
    pictures: Mapping[str, ImageFile]
    sounds: Mapping[str, Path]
