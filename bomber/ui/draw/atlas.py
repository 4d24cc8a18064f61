"""Keeps the texture atlas small. A full one is packed again or doubled, either of which costs a frame."""

import gc
from collections.abc import Collection

import arcade

from bomber.ui.draw import canvas, lettering, panels, textures

ATLAS_SIZE = 2048, 1152  # Enough for a built-in level and a menu over it, at the window's starting size.


def forget_pages() -> None:
    """For a new menu or page: lets go of what earlier ones drew. What still shows is made again."""
    for cached in canvas.set_text, lettering.long_texts, panels.pieces:
        cached.cache_clear()
    textures.forget_single_frames()


def clear_out(keeping: Collection[textures.Cut] = ()) -> None:
    """For a new scene: also lets go of the sheets that it doesn't need, and packs the rest now, not in mid-play."""
    textures.forget_sheets(keeping)
    forget_pages()
    gc.collect()  # Sprites and their lists refer to each other.
    arcade.get_window().ctx.default_atlas.rebuild()
