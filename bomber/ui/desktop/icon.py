"""The window's icon."""

from pathlib import Path

from PIL import Image
from pyglet.image import ImageData

ICON = Path(__file__).parent.parent / "assets/icon.png"
SIDES_PX = 16, 32, 48, 128


def icons() -> list[ImageData]:
    """Returns the icon in several sizes, from which each system picks."""
    with Image.open(ICON) as icon:
        sized = (icon.convert("RGBA").resize((side, side), Image.Resampling.LANCZOS) for side in SIDES_PX)
        return [ImageData(each.width, each.height, "RGBA", each.tobytes("raw", "RGBA", 0, -1)) for each in sized]
