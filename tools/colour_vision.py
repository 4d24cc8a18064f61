"""Draws each world's art at real size, as seen with normal vision and with each kind of dichromacy.

python -m tools.colour_vision OUT.png [PICTURE.png]

Given a picture, such as a screenshot, it draws that in the four ways instead.
"""

import sys
from functools import cache
from math import ceil
from pathlib import Path

from PIL import Image, ImageDraw

Triple = tuple[float, float, float]

ROOT = Path(__file__).parent.parent
TILES, SPRITES, ENEMIES = ROOT / "maps/tiles", ROOT / "data/theme", ROOT / "data/pictures/enemies"
WORLDS = ("orchard", "dunes", "glacier", "furnace")
# The indexes of tiles in each world's tileset.
FLOORS, WALLS, BRICKS, EXIT = (0, 1, 2, 3), (8, 9, 10, 11, 16), (12, 13), 14
ENEMY_NAMES = (
    "brazier",
    "drake",
    "fireSprite",
    "ghost",
    "golem",
    "hound",
    "jelly",
    "mortar",
    "nest",
    "ram",
    "scarab",
    "stalker",
    "toad",
)
BARREL, SPECIAL_FLOORS = 30, (0, 4, 8, 12, 16, 20)  # The indexes of tiles in the "fixtures" and "floors" tilesets.
CELL_PX = 41  # In a window of 1280×720.
SHEET_PX_PER_CELL = 128
CAPTION_PX = 16

# Machado, Oliveira and Fernandes, "A Physiologically-based Model for Simulation of Color Vision Deficiency",
# IEEE Transactions on Visualization and Computer Graphics 15(6), 2009. Severity 1.0, for linear RGB.
VISIONS: dict[str, tuple[Triple, Triple, Triple]] = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deuteranopia": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.011820, 0.042940, 0.968881)),
    "tritanopia": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.303900)),
}
# The linear intensity of each 8-bit sRGB level, by the formula in the sRGB standard.
SRGB_TO_LINEAR = [
    level / 255 / 12.92 if level <= 10 else ((level / 255 + 0.055) / 1.055) ** 2.4 for level in range(256)
]


def linear_rgb_as_seen(colour: tuple[int, ...], vision: str) -> list[float]:
    """Returns an sRGB colour as it is seen with that kind of vision, in linear RGB."""
    red, green, blue = SRGB_TO_LINEAR[colour[0]], SRGB_TO_LINEAR[colour[1]], SRGB_TO_LINEAR[colour[2]]
    mixed = [r * red + g * green + b * blue for r, g, b in VISIONS[vision]]
    return [max(0, min(light, 1)) for light in mixed]


def pixels(picture: Image.Image) -> list[tuple[int, ...]]:
    levels = picture.convert("RGBA").tobytes()
    return list(zip(levels[0::4], levels[1::4], levels[2::4], levels[3::4], strict=True))


def simulate(picture: Image.Image, vision: str) -> Image.Image:
    colours = pixels(picture)
    seen = {colour: bytes(map(_srgb_level, linear_rgb_as_seen(colour, vision))) for colour in set(colours)}
    return Image.frombytes("RGB", picture.size, b"".join(seen[colour] for colour in colours))


def _srgb_level(light: float) -> int:
    return round(255 * (12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055))


@cache
def _sheet(path: Path) -> Image.Image:
    return Image.open(path).convert("RGBA")


def frame(path: Path, columns: int, index: int = 0) -> Image.Image:
    """Returns a frame of a sprite sheet that is `columns` frames wide, at its size in the game. Frames go by rows."""
    sheet = _sheet(path)
    side = sheet.width // columns
    left, top = index % columns * side, index // columns * side
    real_side = round(side * CELL_PX / SHEET_PX_PER_CELL)
    return sheet.crop((left, top, left + side, top + side)).resize((real_side, real_side), Image.Resampling.LANCZOS)


def tile(tileset: str, index: int) -> Image.Image:
    path = TILES / f"{tileset}.png"
    return frame(path, _sheet(path).width // SHEET_PX_PER_CELL, index)


def figures() -> dict[str, Image.Image]:
    return {
        **{path.stem: frame(path, columns=8) for path in sorted(SPRITES.glob("hero*.png"))},
        "bomb": frame(SPRITES / "bomb.png", columns=4),
        "remote bomb": frame(SPRITES / "bomb.png", columns=4, index=6),
        "bouncy bomb": frame(SPRITES / "bouncy-bomb.png", columns=4),
        "flame": frame(SPRITES / "flame.png", columns=6, index=14),
        "warning mark": frame(SPRITES / "target.png", columns=1),
        "barrel": tile("fixtures", BARREL),
        **{name: frame(ENEMIES / f"{name}.png", columns=4) for name in ENEMY_NAMES},
    }


def sampler(world: str) -> Image.Image:
    """Draws everything that stands on the floor, on both of the world's floors."""
    things = [tile(world, index) for index in (*WALLS, *BRICKS, EXIT)]
    things += [tile("floors", index) for index in SPECIAL_FLOORS]
    things += figures().values()
    columns = 14
    rows = ceil(len(things) / columns)
    pitch = CELL_PX * 3 // 2
    width, height_per_floor = pitch * columns, pitch * rows + CELL_PX // 2
    picture = Image.new("RGBA", (width, 2 * height_per_floor))
    for number, chequer in enumerate((FLOORS[:2], FLOORS[2:])):
        floors, top = [tile(world, index) for index in chequer], number * height_per_floor
        for y in range(0, height_per_floor, CELL_PX):
            for x in range(0, width, CELL_PX):
                picture.paste(floors[(x + y) // CELL_PX % 2], (x, top + y))
        for place, thing in enumerate(things):
            row, column = divmod(place, columns)
            inset = max(0, (pitch - thing.width) // 2)
            picture.alpha_composite(thing, (column * pitch + inset, top + row * pitch + inset))
    return picture


def in_every_vision(pictures: dict[str, Image.Image]) -> Image.Image:
    width = max(picture.width for picture in pictures.values())
    height = max(picture.height for picture in pictures.values()) + CAPTION_PX
    panels = [(name, vision) for name in pictures for vision in VISIONS]
    page = Image.new("RGB", (2 * width, len(panels) // 2 * height))
    for place, (name, vision) in enumerate(panels):
        left, top = place % 2 * width, place // 2 * height
        ImageDraw.Draw(page).text((left + 4, top + 2), f"{name}, {vision}")
        page.paste(simulate(pictures[name], vision), (left, top + CAPTION_PX))
    return page


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    given: dict[str, Image.Image] = {Path(name).name: Image.open(name) for name in sys.argv[2:]}
    in_every_vision(given or {world: sampler(world) for world in WORLDS}).save(sys.argv[1])
