"""Sprite sheets as textures."""

from collections.abc import Collection
from itertools import count
from pathlib import Path
from typing import NamedTuple

from arcade import Texture
from arcade.hitbox import algo_bounding_box
from PIL import Image

from bomber.model.artwork import ImageFile
from bomber.model.pack import Look
from bomber.paint import images

SPRITES = Path(__file__).parent.parent / "assets/sprites"
ROWS_OF_A_KIND = 3  # Its walk, its warning and its defeat.
PORTRAIT_SHARE = 1.5  # Of a figure's size on the board.

_serial_numbers = count()


class Sheet(NamedTuple):
    file: ImageFile | Path
    columns: int = 1
    most_rows: int = 8

    @staticmethod
    def of(look: Look) -> "Sheet":
        return Sheet(look.picture, look.frames, ROWS_OF_A_KIND)


Cut = tuple[Sheet, int]  # With the side of its frames, in pixels.

_cuts: dict[Cut, list[list[Texture]]] = {}
_singles: dict[tuple[Sheet, int, int, int], Texture] = {}


def sprite(name: str, columns: int = 1) -> Sheet:
    return Sheet(SPRITES / f"{name}.png", columns)


HEROES = [sprite(name, 8) for name in ("hero", "hero-2", "hero-3", "hero-4")]
BOMB = sprite("bomb", 4)
FLAME = sprite("flame", 6)
BARS = sprite("bars", 4)
PUFF = sprite("puff", 5)
SPARKLE = sprite("sparkle", 4)
STAR = sprite("star", 2)
ALERT, BEACON, BUBBLE, GLOW, HALO, TARGET = map(sprite, ("alert", "beacon", "bubble", "glow", "halo", "target"))
CROWN, CRUSHER = sprite("crown"), sprite("crusher")
HEART, LOCK, LOGO, POINTER, TROPHY = map(sprite, ("heart", "lock", "logo", "pointer", "trophy"))


def texture_of(image: Image.Image) -> Texture:
    # Without these two, arcade would hash the pixels and trace their outline.
    return Texture(image, hash=f"bomber-{next(_serial_numbers)}", hit_box_algorithm=algo_bounding_box)


def frames(sheet: Sheet, side_px: int) -> list[list[Texture]]:
    if (cut := _cuts.get((sheet, side_px))) is None:
        rows = images.sheet_frames(*sheet)
        cut = _cuts[sheet, side_px] = [[texture_of(images.fitted(frame, side_px)) for frame in row] for row in rows]
    return cut


def frame(sheet: Sheet, side_px: int, row: int = 0, column: int = 0) -> Texture:
    if (single := _singles.get(key := (sheet, side_px, row, column))) is None:
        whole = images.sheet_frame(sheet.file, sheet.columns, row, column)
        single = _singles[key] = texture_of(images.fitted(whole, side_px))
    return single


def forget_sheets(keeping: Collection[Cut]) -> None:
    for cut in _cuts.keys() - keeping:
        del _cuts[cut]


def forget_single_frames() -> None:
    """Small ones of the board's own sheets stay: the gauges show them, and would have to decode each sheet again."""
    sheets = dict(_cuts.keys())
    for key in [key for key in _singles if key[1] > PORTRAIT_SHARE * sheets.get(key[0], 0)]:
        del _singles[key]
