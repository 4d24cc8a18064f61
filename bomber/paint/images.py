"""Reads pictures and sprite sheets."""

import io
from pathlib import Path

from PIL import Image

from bomber.model.artwork import ImageFile

PIXEL_ART_PX = 32  # Pictures this small are meant to show their pixels.

MOST_KEPT_PX = 2 * 2048**2 + 2**21  # Two large tilesets, and the sprites that go with them.

_kept: dict[tuple[ImageFile | Path, str], Image.Image] = {}  # The one used longest ago comes first.


def load(file: ImageFile | Path, mode: str = "RGBA") -> Image.Image:
    """Shared between callers, so not to be drawn on."""
    if (image := _kept.pop((file, mode), None)) is None:
        image = Image.open(io.BytesIO(file.read_bytes() if isinstance(file, Path) else file.data))
        # Room is made before decoding, so that two huge pictures are never held at once.
        while _kept and sum(each.width * each.height for each in (image, *_kept.values())) > MOST_KEPT_PX:
            del _kept[next(iter(_kept))]
        image = _converted(image, mode)
    _kept[file, mode] = image
    return image


def _converted(image: Image.Image, mode: str) -> Image.Image:
    if image.mode == "I;16":
        image = image.point(lambda value: value / 256)  # Pillow would clip 16-bit greys to white.
    if "transparency" in image.info:
        image = image.convert("RGBA")
    return image if image.mode == mode else image.convert(mode)


def sheet_frame(file: ImageFile | Path, columns: int, row: int = 0, column: int = 0) -> Image.Image:
    """A sheet has rows of square frames, unless it has one column: then it is a single picture of any shape."""
    sheet = load(file)
    side = sheet.width // columns
    return sheet if columns == 1 else sheet.crop((column * side, row * side, (column + 1) * side, (row + 1) * side))


def sheet_frames(file: ImageFile | Path, columns: int, most_rows: int) -> list[list[Image.Image]]:
    sheet = load(file)
    rows = 1 if columns == 1 else min(sheet.height * columns // sheet.width, most_rows)
    return [[sheet_frame(file, columns, row, column) for column in range(columns)] for row in range(rows)]


def resized(image: Image.Image, size: tuple[int, int], is_pixel_art: bool | None = None) -> Image.Image:
    if is_pixel_art is None:
        is_pixel_art = max(image.size) <= PIXEL_ART_PX
    is_crisp = is_pixel_art and size[0] >= image.width
    return image.resize(size, Image.Resampling.NEAREST if is_crisp else Image.Resampling.LANCZOS)


def fitted(image: Image.Image, side_px: float) -> Image.Image:
    scale = side_px / max(image.size)
    return resized(image, (max(1, round(image.width * scale)), max(1, round(image.height * scale))))
