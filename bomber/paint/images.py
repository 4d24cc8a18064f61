"""Reads pictures and sprite sheets."""

import io
from functools import lru_cache
from pathlib import Path
from threading import Lock

from PIL import Image, ImageOps

from bomber.model.artwork import Colour, ImageFile

PIXEL_ART_PX = 32  # Pictures this small are taken for pixel art.
PIXEL_ART_COLOURS = 128  # Pixel art has at most this many colours.
RECOLOURED_GREY = 170  # The shade of grey that `recoloured` turns into exactly the given colour.
# For each EXIF orientation, the turn or flip that makes the picture upright.
EXIF_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# The cache's limit in pixels: two large tilesets, and the sprites that go with them.
MOST_CACHED_PX = 2 * 2048**2 + 2**21

# The cache of decoded images, with the least recently used first.
_cache: dict[tuple[ImageFile | Path, str], Image.Image] = {}
_cache_lock = Lock()  # Backdrops and previews are painted on other threads.


def load(file: ImageFile | Path, mode: str = "RGBA") -> Image.Image:
    """Decodes an image, the right way up. The result is cached and shared between callers, so don't draw on it."""
    with _cache_lock:
        if (image := _cache.pop((file, mode), None)) is not None:
            _cache[file, mode] = image
            return image
    image = Image.open(io.BytesIO(file.read_bytes() if isinstance(file, Path) else file.data))
    with _cache_lock:
        # Old images are evicted before decoding, so that no thread holds two huge pictures at once.
        while _cache and sum(held.width * held.height for held in (image, *_cache.values())) > MOST_CACHED_PX:
            del _cache[next(iter(_cache))]
    image = _converted(image, mode)
    image.load()  # Pillow would otherwise decode it on first use, when two threads may be sharing it.
    if isinstance(file, ImageFile) and file.orientation in EXIF_TURNS:
        image = image.transpose(EXIF_TURNS[file.orientation])
    with _cache_lock:
        _cache[file, mode] = image
    return image


def _converted(image: Image.Image, mode: str) -> Image.Image:
    if image.mode == "I;16":
        image = image.point(lambda value: value / 256)  # Pillow would clip 16-bit greys to white.
    if "transparency" in image.info:
        image = image.convert("RGBA")
    return image if image.mode == mode else image.convert(mode)


def sheet_frame(file: ImageFile | Path, columns: int, row: int = 0, column: int = 0) -> Image.Image:
    """One frame of a sprite sheet. Frames are square, but a sheet with one column is a single picture of any shape."""
    sheet = load(file)
    side = sheet.width // columns
    return sheet if columns == 1 else sheet.crop((column * side, row * side, (column + 1) * side, (row + 1) * side))


def fitted_frame(file: ImageFile | Path, columns: int, side_px: float, row: int = 0, column: int = 0) -> Image.Image:
    """One frame of a sprite sheet, scaled so that its longer side is `side_px`."""
    frame = sheet_frame(file, columns, row, column)
    scale = side_px / max(frame.size)
    size = max(1, round(frame.width * scale)), max(1, round(frame.height * scale))
    return resized(frame, size, is_pixel_art=max(frame.size) <= PIXEL_ART_PX or looks_like_pixel_art(file))


def row_count(file: ImageFile | Path, columns: int) -> int:
    sheet = load(file)
    return 1 if columns == 1 else sheet.height * columns // sheet.width


def scaled_to_cover(file: ImageFile, size: tuple[int, int]) -> Image.Image:
    """The picture scaled to cover `size`, with its edges cropped if its shape differs."""
    image = load(file, "RGB")
    is_crisp = (size[0] >= image.width or size[1] >= image.height) and _has_few_colours(image)
    return ImageOps.fit(image, size, Image.Resampling.NEAREST if is_crisp else Image.Resampling.BILINEAR)


def resized(image: Image.Image, size: tuple[int, int], is_pixel_art: bool) -> Image.Image:
    """The image scaled smoothly, except that pixel art is enlarged with sharp pixels."""
    is_crisp = is_pixel_art and size[0] >= image.width
    return image.resize(size, Image.Resampling.NEAREST if is_crisp else Image.Resampling.LANCZOS)


def recoloured(image: Image.Image, colour: Colour) -> Image.Image:
    """The image redrawn in shades of one colour, keeping its transparency."""
    shades = ImageOps.colorize(image.convert("L"), "black", "white", mid=colour[:3], midpoint=RECOLOURED_GREY)
    shades.putalpha(image.getchannel("A"))
    return shades


# The cache is small because each entry holds a file's bytes, and the studio adds an entry at every save.
@lru_cache(maxsize=16)
def looks_like_pixel_art(file: ImageFile | Path) -> bool:
    """Whether a picture has few colours and no partly transparent pixels."""
    image = load(file)
    # The histogram's first count is of the clear pixels, and its last of the opaque ones.
    return _has_few_colours(image) and not any(image.getchannel("A").histogram()[1:-1])


def _has_few_colours(image: Image.Image) -> bool:
    return image.getcolors(PIXEL_ART_COLOURS) is not None  # Pillow gives None if there are more.
