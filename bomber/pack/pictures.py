"""Opens designers' images, within the limits."""

import io
import warnings
from pathlib import Path

from PIL import Image

from bomber.model.artwork import ImageFile
from bomber.model.problem import Place, refusal
from bomber.pack import files

MOST_MEGABYTES = 256
MOST_PX_A_SIDE = 8192
FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP")

Fault = tuple[str, str]
TOO_LARGE: Fault = f"is over the limit of {MOST_PX_A_SIDE}×{MOST_PX_A_SIDE}.", "Make it smaller."
DAMAGED: Fault = "is damaged, or in a format that is not read.", "Export it again as a PNG."

# Many maps share an image, and a watched pack is checked at each save. With each is the version that was decoded.
_verdicts: dict[Path, tuple[object, ImageFile | Fault]] = {}


def read_image(path: Path, place: Place) -> ImageFile:
    """Decodes all of it once, so that the game can't trip over it later."""
    version = files.version_of(path)
    if path not in _verdicts or _verdicts[path][0] != version:
        _verdicts[path] = version, _decoded(path, files.read_bytes(path, MOST_MEGABYTES))
    if isinstance(verdict := _verdicts[path][1], ImageFile):
        return verdict
    raise refusal(place, f"The image {path.name} {verdict[0]}", verdict[1])


def _decoded(path: Path, data: bytes) -> ImageFile | Fault:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=FORMATS) as image:
            if max(image.size) > MOST_PX_A_SIDE:
                return TOO_LARGE
            image.load()
            return ImageFile(path, data, image.size)
    except Image.DecompressionBombError:
        return TOO_LARGE
    except (OSError, SyntaxError, ValueError, IndexError):
        return DAMAGED
