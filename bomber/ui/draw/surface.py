"""The little OpenGL that the game needs beside sprite lists."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from weakref import ref

from arcade import ArcadeContext, Texture
from arcade.gl.geometry import quad_2d_fs
from pyglet import gl
from pyglet.math import Mat4

from bomber.model.artwork import ImageFile
from bomber.paint import images
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.pool import Pool


class Surface:
    """The window's pixels, and a still picture that starts each frame.

    Copying the still picture costs a fraction of drawing its layers, above all without a graphics card.
    """

    def __init__(self, context: ArcadeContext, size_px: tuple[int, int]) -> None:
        self._context, self.size_px = context, size_px
        self._texture = context.texture(size_px, filter=(context.NEAREST, context.NEAREST))
        self._quad = quad_2d_fs()
        self._still = context.framebuffer(color_attachments=[self._texture])
        self._still_owner: Callable[[], object] = lambda: None  # A weak reference to whoever painted the still.

    def has_still_of(self, owner: object) -> bool:
        return self._still_owner() is owner

    @contextmanager
    def painting_still(self, owner: object, backdrop: ImageFile) -> Iterator[None]:
        """Starts the still picture from a backdrop. What is drawn within the block joins it."""
        self._still_owner = ref(owner)
        # The -1 writes the rows from the bottom up, as OpenGL expects.
        self._texture.write(images.covering(backdrop, self.size_px).tobytes("raw", "RGBX", 0, -1))
        with self._still.activate():
            yield

    def show_backdrop(self, owner: object, backdrop: ImageFile) -> None:
        """Draws a backdrop alone, and caches it as the still picture."""
        if not self.has_still_of(owner):
            with self.painting_still(owner, backdrop):
                pass
        self.show_still()

    def show_still(self, shift_px: tuple[int, int] = (0, 0)) -> None:
        (width, height), (dx, dy) = self.size_px, shift_px
        # A blit would be no quicker, and Mesa compiles its shader anew at every start.
        self._texture.use()
        gl.glDisable(gl.GL_BLEND)
        # A shaken frame would leave a gap along two edges, so those first get the picture without the shift.
        for edge in (
            Box(0 if dx > 0 else width + dx, 0, abs(dx), height),
            Box(0, 0 if dy > 0 else height + dy, width, abs(dy)),
        ):
            if edge.width and edge.height:
                with self.clipped(edge):
                    self._quad.render(self._context.utility_textured_quad_program)
        gl.glViewport(dx, -dy, width, height)
        self._quad.render(self._context.utility_textured_quad_program)
        gl.glViewport(0, 0, width, height)

    def preload(self, texture: Texture) -> None:
        self._context.default_atlas.add(texture)

    def set_origin(self, x: int, y: int) -> None:
        """Sets the pixel of the window at which the sprites' (0, 0) lies."""
        width, height = self.size_px
        self._context.projection_matrix = Mat4.orthogonal_projection(-x, width - x, y - height, y, -1, 1)

    def draw_over_window(self, pool: Pool) -> None:
        """Draws a pool's sprites pixel for pixel. With smoothing, arcade trims half a texel, which blurs text."""
        pool.finish()
        self.set_origin(0, 0)
        pool.sprites.draw(pixelated=True)

    def draw_canvas(self, canvas: Canvas) -> None:
        """Draws each of a canvas's layers pixel for pixel, and ends its frame."""
        stage = canvas.stage
        for pool, (clip, (dx, dy), opacity) in canvas.finish():
            self.set_origin(stage.px(dx), stage.px(dy))
            pool.sprites.alpha_normalized = opacity
            with self.clipped(clip and Box(*stage.box_px(clip._replace(left=clip.left + dx, top=clip.top + dy)))):
                pool.sprites.draw(pixelated=True)
        self.set_origin(0, 0)

    @contextmanager
    def clipped(self, box_px: Box | None) -> Iterator[None]:
        if box_px:
            gl.glScissor(*map(round, (box_px.left, self.size_px[1] - box_px.bottom, box_px.width, box_px.height)))
        yield
        if box_px:
            gl.glScissor(0, 0, *self.size_px)
