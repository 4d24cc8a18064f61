"""Draws a frame's sprite lists, each in its own light, over the backdrop and within the board's border."""

from collections.abc import Iterator
from enum import Enum

from arcade import BasicSprite, Sprite, SpriteList
from arcade.gl import Program

from bomber.model.artwork import Colour, ImageFile
from bomber.ui.board.camera import Camera
from bomber.ui.board.gpu.lit_sprites import lit_program
from bomber.ui.board.viewport import Viewport
from bomber.ui.draw.canvas import Box
from bomber.ui.draw.panels import put_fill
from bomber.ui.draw.pool import Pool
from bomber.ui.draw.styles import DARK_BRASS, INK
from bomber.ui.draw.surface import Surface

# The bands of the board's border from the inside out, each with its distance from the board in cells.
BORDER: tuple[tuple[float, Colour], ...] = ((0.04, INK), (0.14, (74, 46, 34, 255)), (0.17, DARK_BRASS), (0.2, INK))


class Shade(Enum):
    """How much of a world's darkness is taken off a layer. What matters in play is kept brighter than the scenery."""

    SCENERY = 0.0
    BLOCKS = 0.3
    TERRAIN = 0.7
    FIGURES = 0.8
    NONE = 1.0


class Renderer:
    """Draws one frame. With `is_lit`, the light map must have been rendered for that frame already.

    `is_dark` is for a pitch-dark level, where every lit layer is black beyond the lights, whatever its `Shade`.
    """

    def __init__(
        self, surface: Surface, viewport: Viewport, camera: Camera, is_lit: bool, is_dark: bool, is_high_quality: bool
    ) -> None:
        self._surface, self._viewport, self._camera = surface, viewport, camera
        self._is_lit, self._is_dark, self._is_high_quality = is_lit, is_dark, is_high_quality
        self._programs: dict[bool, Program] = {}  # By whether it lights each pixel.
        # Unless the camera zooms, a texel is a pixel, and smoothing would only blur it. In Low quality, textures are
        # smoothed only when the camera zooms out.
        self.is_smooth = camera.zoom < 1 or (camera.zoom > 1 and is_high_quality and not viewport.cutter.is_pixel_art)

    def draw_background(self, backdrop: ImageFile, floor: Colour) -> None:
        """Draws the backdrop only where the board leaves it bare, since every pixel counts without a graphics card."""
        self._surface.clear((0, 0, 0, 255) if self._is_dark else floor)
        self._surface.draw_backdrop(
            self._surface.backdrop_from(backdrop),
            _strips_around(self._camera.board_box_px, self._surface.window_box_px),
        )

    def draw(
        self, sprites: SpriteList[Sprite] | SpriteList[BasicSprite], shade: Shade, has_large_tiles: bool = False
    ) -> None:
        if not (sprites and sprites.visible):
            return
        program = self._surface.context.sprite_list_program_cull  # This is arcade's default shader, with no lighting.
        if self._is_lit and shade is not Shade.NONE:
            # Low quality lights a sprite only at its corners, which is too coarse for a large tile.
            if (is_per_pixel := self._is_high_quality or has_large_tiles) not in self._programs:
                self._programs[is_per_pixel] = lit_program(self._surface, self._viewport.cell_size_px, is_per_pixel)
            program = self._programs[is_per_pixel]
            program["least_light"] = 0 if self._is_dark else shade.value
        sprites.data.program = program  # type: ignore[attr-defined]
        sprites.draw(pixelated=not self.is_smooth)


def border_of(viewport: Viewport) -> SpriteList[Sprite]:
    pool, boxes = Pool(), [Box(0, 0, *viewport.board_size_px)]
    for cells, colour in BORDER:
        boxes.append(boxes[0].inset(-viewport.px(cells), -viewport.px(cells)))
        for left, top, width, height in _strips_around(*boxes[-2:]):
            put_fill(pool, (round(left), round(top), round(width), round(height)), colour)
    return pool.sprites


def _strips_around(hole: Box, outer: Box) -> Iterator[Box]:
    """Yields the strips of `outer` that lie above, below, left and right of the hole."""
    strips = (
        Box(outer.left, outer.top, outer.width, hole.top - outer.top),
        Box(outer.left, hole.bottom, outer.width, outer.bottom - hole.bottom),
        Box(outer.left, hole.top, hole.left - outer.left, hole.height),
        Box(hole.right, hole.top, outer.right - hole.right, hole.height),
    )
    return (strip for strip in strips if strip.width > 0 and strip.height > 0)
