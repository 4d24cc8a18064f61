"""Names the built-in sprite sheets, and cuts any sheet into textures of a given size, which it caches."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import count
from weakref import WeakValueDictionary

from arcade import Texture
from arcade.hitbox import algo_bounding_box
from PIL import Image

from bomber.model.pack import BombLook
from bomber.model.theme import HERO_PICTURES, Theme
from bomber.pack.maps import plain_look
from bomber.pack.media.theme import BUILT_IN_THEME
from bomber.paint.sheets import Sheet as Sheet

_serial_numbers = count()
# An `lru_cache` can't be asked what it holds, so this tracks the textures of `frame` without keeping them alive.
_cut_frames = WeakValueDictionary[tuple[Sheet, Theme, int, int, int], Texture]()


def sprite(name: str) -> Sheet:
    """Returns the built-in sprite sheet with this name."""
    return Sheet.from_built_in(BUILT_IN_THEME / f"{name}.png")


HEROES = list(map(sprite, HERO_PICTURES))
BOMB, BOUNCY_BOMB, MINE, FLAME = map(sprite, ("bomb", "bouncy-bomb", "buried-mine", "flame"))
HERO_EMBLEMS, PAINT, DIZZY, CURSE_CLOUD = map(sprite, ("emblems", "paint", "dizzy", "miasma"))
BRUSH, RIM_PERCH, RING, CROSSHAIR = map(sprite, ("brush", "perch", "ring", "sight"))
EXIT_BARS, PUFF, SPARKLE, STAR, CROWN, CLOSING_WALL = map(
    sprite, ("bars", "puff", "sparkle", "star", "crown", "crusher")
)
ALERT, EXIT_BEACON, BUBBLE, GLOW, HALO, TARGET = map(sprite, ("alert", "beacon", "bubble", "glow", "halo", "target"))
HEART, LOCK, LOGO, POINTER, TROPHY = map(sprite, ("heart", "lock", "logo", "pointer", "trophy"))
CHECKPOINT, SECRET_EXIT = map(sprite, ("checkpoint", "secret-exit"))
FLAG, HILL = map(sprite, ("flag", "hill"))
WORLD_MAP_MARKERS = sprite("stops")
# Keys, switches and the like, with a column for each colour.
FIXTURES = Sheet.from_built_in(plain_look.FIXTURES_IMAGE_PATH)


def bomb_sheet(look: BombLook) -> Sheet:
    # One row has a burning fuse, and the other waits for the remote.
    return Sheet(look.picture, look.frames, most_rows=2) if look.picture else BOMB


def texture_of(image: Image.Image) -> Texture:
    # Without these two arguments, arcade would hash the pixels and trace their outline.
    return Texture(image, hash=f"bomber-{next(_serial_numbers)}", hit_box_algorithm=algo_bounding_box)


class Rows:
    """A sheet's textures, by row and column. Each row is cut when it is first used, so the first frame comes sooner."""

    def __init__(self, sheet: Sheet, theme: Theme, side_px: int) -> None:
        self._cut_frame = partial(sheet.frame, theme, side_px)
        self._columns = range(sheet.columns)
        self._rows: list[list[Texture]] = [[] for _ in range(sheet.rows)]

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, row: int) -> list[Texture]:
        if not self._rows[row]:
            self._rows[row] = [texture_of(self._cut_frame(row, column)) for column in self._columns]
        return self._rows[row]

    def __iter__(self) -> Iterator[list[Texture]]:
        return map(self.__getitem__, range(len(self)))


@lru_cache(maxsize=96)
def frames(sheet: Sheet, theme: Theme, side_px: int) -> Rows:
    return Rows(sheet, theme, side_px)


@lru_cache(maxsize=256)
def frame(sheet: Sheet, theme: Theme, side_px: int, row: int = 0, column: int = 0) -> Texture:
    texture = _cut_frames[sheet, theme, side_px, row, column] = texture_of(sheet.frame(theme, side_px, row, column))
    return texture


def is_frame_ready(sheet: Sheet, theme: Theme, side_px: int, row: int, column: int) -> bool:
    """Whether `frame` has that texture ready."""
    return (sheet, theme, side_px, row, column) in _cut_frames
