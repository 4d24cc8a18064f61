"""Draws the backdrop and the canvas to the window, and owns the OpenGL objects that all screens share."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar

from arcade import ArcadeContext, Texture
from arcade.gl import BufferDescription
from PIL import Image
from pyglet import gl
from pyglet.math import Mat4

from bomber.library.background import in_the_background
from bomber.model.artwork import ImageFile
from bomber.paint import images
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.frame_budget import FrameBudget, ResumableWork
from bomber.ui.draw.quality import QualityMeter

T = TypeVar("T")

MOST_BACKDROP_PARTS = 4  # One on each side of the board.
BYTES_PER_PART = 6 * 4 * 4  # Six corners, each of four floats.
WAITING_STEP_SECONDS = 0.005


class Backdrop(NamedTuple):
    """A picture of the window's size. Those with equal keys look the same. Any thread may call `paint`."""

    key: object
    paint: Callable[[], Image.Image]

    def pixels(self) -> bytes:
        return self.paint().tobytes("raw", "RGBX", 0, -1)  # The -1 writes the rows from the bottom up, for OpenGL.


@lru_cache(maxsize=8)
def _projection(x: int, y: int, width: int, height: int) -> Mat4:
    return Mat4.orthogonal_projection(-x, width - x, y - height, y, -1, 1)


def _waiting_for(work: Future[bytes]) -> ResumableWork:
    """Yields until the work is done, so that the caller can spread the wait over several frames."""
    while not work.done():
        wait([work], WAITING_STEP_SECONDS)
        yield


class _Painting(NamedTuple):
    """A backdrop that is being painted on another thread."""

    key: object
    pixels: Future[bytes]


class Surface:
    def __init__(
        self, context: ArcadeContext, size_px: tuple[int, int], meter: QualityMeter, budget: FrameBudget
    ) -> None:
        self.context, self.size_px, self.meter, self.budget = context, size_px, meter, budget
        self.window_box_px = Box(0, 0, *size_px)
        self._backdrop_parts: list[Box] = []
        self._backdrop_corners = context.buffer(reserve=MOST_BACKDROP_PARTS * BYTES_PER_PART, usage="dynamic")
        layout = BufferDescription(self._backdrop_corners, "2f 2f", ["in_vert", "in_uv"])
        self._backdrop_mesh = context.geometry([layout], mode=context.TRIANGLES)
        self._backdrop_texture = context.texture(size_px, filter=(context.NEAREST, context.NEAREST))
        self._backdrop_key: object = None
        self._painting: _Painting | None = None
        self._shared: dict[object, Any] = {}

    def get_or_create(self, make: Callable[["Surface"], T]) -> T:
        """Returns what `make` makes for this surface, such as a shader. It is made once, when it is first needed."""
        if make not in self._shared:
            self._shared[make] = make(self)
        made: T = self._shared[make]
        return made

    def backdrop_from(self, picture: ImageFile) -> Backdrop:
        """Returns a backdrop that is the picture, scaled to cover the window."""
        return Backdrop(picture, partial(images.scaled_to_cover, picture, self.size_px))

    def prepare(self, backdrop: Backdrop) -> ResumableWork:
        """Starts painting a backdrop on another thread, at once. What it returns yields until that is done."""
        if backdrop.key == self._backdrop_key:
            return iter(())
        self._painting = _Painting(backdrop.key, in_the_background(backdrop.pixels))
        return _waiting_for(self._painting.pixels)

    def draw_backdrop(self, backdrop: Backdrop, parts: Iterable[Box] | None = None) -> None:
        """Covers the window, or only these parts of it. A new backdrop that was not prepared is painted now."""
        # Testing identity first saves comparing the keys in every frame.
        if backdrop.key is not self._backdrop_key and backdrop.key != self._backdrop_key:
            painting, self._painting = self._painting, None
            pixels = painting.pixels.result() if painting and painting.key == backdrop.key else backdrop.pixels()
            self._backdrop_texture.write(pixels)
        self._backdrop_key = backdrop.key
        if (parts := [self.window_box_px] if parts is None else list(parts)) != self._backdrop_parts:
            self._backdrop_parts = parts
            self._backdrop_corners.write(array("f", [number for part in parts for number in self._triangles(part)]))
        if parts:
            self._backdrop_texture.use()
            gl.glDisable(gl.GL_BLEND)
            self._backdrop_mesh.render(self.context.utility_textured_quad_program, vertices=6 * len(parts))

    def _triangles(self, box_px: Box) -> list[float]:
        """Returns the two triangles of a box. Each corner is its position in the window, and then in the backdrop."""
        width, height = self.size_px
        left, right = box_px.left / width, box_px.right / width
        top, bottom = 1 - box_px.top / height, 1 - box_px.bottom / height
        corners = (left, top), (left, bottom), (right, top), (right, top), (left, bottom), (right, bottom)
        return [number for u, v in corners for number in (2 * u - 1, 2 * v - 1, u, v)]

    def clear(self, colour: Sequence[float]) -> None:
        """Fills the framebuffer that is in use, within its scissor. arcade's own clear would ignore that."""
        gl.glClearColor(colour[0] / 255, colour[1] / 255, colour[2] / 255, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def preload(self, texture: Texture) -> None:
        self.context.default_atlas.add(texture)

    def set_origin(self, x: int, y: int) -> None:
        """Sets the pixel of the window at which the sprites' (0, 0) lies."""
        if self.context.projection_matrix is not (matrix := _projection(x, y, *self.size_px)):
            self.context.projection_matrix = matrix

    def draw_canvas(self, canvas: Canvas) -> None:
        """Draws each of a canvas's layers, and ends its frame.

        They are drawn pixel for pixel. With smoothing, arcade trims half a texel, which blurs text.
        """
        stage = canvas.stage
        for pool, (clip, (dx, dy), opacity) in canvas.finish():
            self.set_origin(stage.px(dx), stage.px(dy))
            pool.sprites.alpha_normalized = opacity
            box = (
                Box(*stage.box_px(clip._replace(left=clip.left + dx, top=clip.top + dy)))
                if clip
                else self.window_box_px
            )
            with self.clipped(box):
                pool.sprites.draw(pixelated=True)
        self.set_origin(0, 0)

    @contextmanager
    def clipped(self, box_px: Box) -> Iterator[None]:
        """Lets what is drawn in the block touch only this box, within any scissor that the framebuffer has."""
        left, bottom, width, height = outer = self.context.scissor or (0, 0, *self.size_px)
        # OpenGL measures a scissor from the bottom of the window, so the box's `top` is given that distance.
        box = box_px._replace(top=self.size_px[1] - box_px.bottom).intersection(Box(left, bottom, width, height))
        gl.glScissor(*map(round, box))
        yield
        gl.glScissor(*outer)
