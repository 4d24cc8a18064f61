"""Sprite sheets as textures."""

from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from arcade import Texture
from arcade.hitbox import algo_bounding_box
from PIL import Image

from bomber.model.artwork import ImageFile
from bomber.model.pack import Look
from bomber.model.party import MOST_PLAYERS
from bomber.model.roles import COLOURS
from bomber.pack import plain_look
from bomber.paint import images

SPRITES = Path(__file__).parent.parent / "assets/sprites"
ROWS_OF_A_KIND = 4  # Its walk, its warning, its defeat and its daze.

_serial_numbers = count()


class Sheet(NamedTuple):
    file: ImageFile | Path
    columns: int = 1
    most_rows: int = 8

    @staticmethod
    def of(look: Look) -> "Sheet":
        return Sheet(look.picture, look.frames, ROWS_OF_A_KIND)


def sprite(name: str, columns: int = 1) -> Sheet:
    return Sheet(SPRITES / f"{name}.png", columns)


HEROES = [sprite(name, 8) for name in ("hero", *(f"hero-{number}" for number in range(2, MOST_PLAYERS + 1)))]
EMBLEMS, PAINT = sprite("emblems", MOST_PLAYERS), sprite("paint", MOST_PLAYERS)
BOMB, BOUNCY_BOMB, MINE = sprite("bomb", 4), sprite("bouncy-bomb", 4), sprite("buried-mine", 4)
DIZZY, MIASMA = sprite("dizzy", 4), sprite("miasma", 4)
BRUSH, PERCH, RING, SIGHT = map(sprite, ("brush", "perch", "ring", "sight"))
FLAME = sprite("flame", 6)
BARS = sprite("bars", 4)
PUFF = sprite("puff", 5)
SPARKLE = sprite("sparkle", 4)
FIXTURES = Sheet(plain_look.FIXTURES, len(COLOURS))
STAR = sprite("star", 2)
ALERT, BEACON, BUBBLE, GLOW, HALO, TARGET = map(sprite, ("alert", "beacon", "bubble", "glow", "halo", "target"))
CROWN, CRUSHER = sprite("crown"), sprite("crusher")
HEART, LOCK, LOGO, POINTER, TROPHY = map(sprite, ("heart", "lock", "logo", "pointer", "trophy"))


def texture_of(image: Image.Image) -> Texture:
    # Without these two, arcade would hash the pixels and trace their outline.
    return Texture(image, hash=f"bomber-{next(_serial_numbers)}", hit_box_algorithm=algo_bounding_box)


@lru_cache(maxsize=96)
def frames(sheet: Sheet, side_px: int) -> list[list[Texture]]:
    return [[texture_of(images.fitted(frame, side_px)) for frame in row] for row in images.sheet_frames(*sheet)]


@lru_cache(maxsize=256)
def frame(sheet: Sheet, side_px: int, row: int = 0, column: int = 0) -> Texture:
    return texture_of(images.fitted(images.sheet_frame(sheet.file, sheet.columns, row, column), side_px))
