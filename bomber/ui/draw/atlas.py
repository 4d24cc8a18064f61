"""Keeps the texture atlas small. A full one is packed again or doubled, either of which costs a frame."""

import gc
from collections.abc import Collection

import arcade

from bomber.ui.draw import canvas, lettering, panels, textures

ATLAS_SIZE = 2048, 1024  # Enough for any one scene at the window's starting size.


def clear_out(keeping: Collection[textures.Cut] = ()) -> None:
    """For the start of a scene: forgets what earlier ones drew, but for the sheets that this one needs."""
    for cached in canvas.set_text, lettering.long_texts, panels.pieces:
        cached.cache_clear()
    textures.forget_all_but(keeping)
    gc.collect()  # Sprites and their lists refer to each other.
    arcade.get_window().ctx.default_atlas.rebuild()
