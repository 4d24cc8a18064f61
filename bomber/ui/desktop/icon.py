"""The window's icon."""

from functools import cache
from pathlib import Path

from PIL import Image
from pyglet.image import ImageData

ICON = Path(__file__).parent.parent / "assets/icon.png"
SIDES_PX = 16, 32, 48, 128


class _Icon(ImageData):
    """An image that reorders its channels quickly. pyglet does that pixel by pixel, which delays the first frame."""

    def __init__(self, image: Image.Image) -> None:
        # The -1 asks Pillow for the bottom row first, which is the order that pyglet expects.
        super().__init__(image.width, image.height, "RGBA", image.tobytes("raw", "RGBA", 0, -1))
        self._image = image

    def get_data(self, fmt: str | None = None, pitch: int | None = None) -> bytes:
        """Returns the channels that `fmt` names for each pixel. A negative `pitch` asks for the top row first."""
        channels = fmt or "RGBA"
        image = self._image if pitch and pitch < 0 else self._image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        data = bytearray(image.width * image.height * len(channels))
        for index, channel in enumerate(channels):
            data[index :: len(channels)] = image.getchannel(channel).tobytes()
        return bytes(data)


@cache
def icons() -> list[ImageData]:
    """Returns the icon in several sizes, from which each system picks."""
    with Image.open(ICON) as icon:
        image = icon.convert("RGBA").reduce(icon.width // max(SIDES_PX))  # Each size is quicker to make from this.
    return [_Icon(image.resize((side, side), Image.Resampling.LANCZOS)) for side in SIDES_PX]
