"""The little OpenGL that the game needs beside sprite lists."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from arcade import ArcadeContext, Texture
from arcade.gl.geometry import quad_2d_fs
from PIL import Image, ImageOps
from pyglet import gl
from pyglet.math import Mat4

from bomber.model.artwork import ImageFile
from bomber.paint import images
from bomber.ui.draw.canvas import Box

STRIP_PX = 64


@lru_cache(maxsize=1)
def backdrop_image(file: ImageFile, size_px: tuple[int, int]) -> Image.Image:
    """Shared between callers, so not to be drawn on."""
    return ImageOps.fit(images.decode(file, "RGB"), size_px, Image.Resampling.BILINEAR)


class Surface:
    """The window's pixels, and a still picture that starts each frame.

    Copying the still picture costs a fraction of drawing its layers, above all without a graphics card.
    """

    def __init__(self, context: ArcadeContext, size_px: tuple[int, int]) -> None:
        self._context, self.size_px = context, size_px
        self._texture = context.texture(size_px, filter=(context.NEAREST, context.NEAREST))
        self._quad = quad_2d_fs()
        self._still = context.framebuffer(color_attachments=[self._texture])
        self._origin: tuple[int, int] | None = None
        self.still_owner: object = None

    @contextmanager
    def painting_still(self, owner: object, image: Image.Image) -> Iterator[None]:
        """Starts the still picture from `image`. What is drawn within the block joins it."""
        replaced, self.still_owner = self.still_owner is not None, owner
        if replaced:
            # Sprites and their lists refer to each other, so the last scene would hold its room in the atlas.
            gc.collect()
        width, height = self.size_px
        # In strips, as a whole further copy would be the peak of the game's memory.
        for top in range(0, height, STRIP_PX):
            strip = image.crop((0, top, width, min(top + STRIP_PX, height)))
            self._texture.write(
                strip.tobytes("raw", "RGBX", 0, -1), viewport=(0, height - top - strip.height, *strip.size)
            )
        with self._still.activate():
            yield

    def show_still(self, shift_px: tuple[int, int] = (0, 0)) -> None:
        (width, height), (dx, dy) = self.size_px, shift_px
        # A blit would be no quicker, and Mesa compiles its shader anew at every start.
        self._texture.use()
        with self._context.enabled_only():
            # Unshifted first, so that a shaken frame has no bare edge.
            for x, y in dict.fromkeys([(0, 0), (dx, -dy)]):
                gl.glViewport(x, y, width, height)
                self._quad.render(self._context.utility_textured_quad_program)
        gl.glViewport(0, 0, width, height)

    def preload(self, texture: Texture) -> None:
        self._context.default_atlas.add(texture)

    def set_origin(self, x: int, y: int) -> None:
        """Where on the window the sprites' (0, 0) lies."""
        if self._origin != (x, y):
            self._origin = x, y
            width, height = self.size_px
            self._context.projection_matrix = Mat4.orthogonal_projection(-x, width - x, y - height, y, -1, 1)

    @contextmanager
    def clipped(self, box_px: Box | None) -> Iterator[None]:
        if box_px:
            gl.glScissor(*map(round, (box_px.left, self.size_px[1] - box_px.bottom, box_px.width, box_px.height)))
        yield
        if box_px:
            gl.glScissor(0, 0, *self.size_px)
