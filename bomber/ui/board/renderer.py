"""Draws a frame's sprite lists, each in its own light, over the backdrop and within the board's rim."""

from collections.abc import Iterator
from enum import Enum

from arcade import Sprite, SpriteList

from bomber.model.artwork import Colour, ImageFile
from bomber.ui.board.camera import Camera
from bomber.ui.board.gpu import lit_sprites
from bomber.ui.board.viewport import Viewport
from bomber.ui.draw.canvas import Box
from bomber.ui.draw.styles import DARK_BRASS, INK
from bomber.ui.draw.surface import Surface

# The bands of the board's rim from the outside in, each with its distance from the board in cells.
RIM: tuple[tuple[float, Colour], ...] = ((0.2, INK), (0.17, DARK_BRASS), (0.14, (74, 46, 34, 255)), (0.04, INK))


class Shade(Enum):
    """How much of a world's darkness is taken off a layer. What matters in play is kept brighter than the scenery."""

    SCENERY = 0.0
    BLOCKS = 0.16
    TERRAIN = 0.5
    FIGURES = 0.8
    NONE = 1.0


class Renderer:
    """Lasts for one frame. With `is_lit`, the light map must have been rendered for it."""

    def __init__(
        self, surface: Surface, viewport: Viewport, camera: Camera, is_lit: bool, is_dark: bool, is_high: bool
    ) -> None:
        self._surface, self._viewport, self._camera = surface, viewport, camera
        self._is_lit, self._is_dark, self._is_high = is_lit, is_dark, is_high
        # Unless the camera zooms, a texel is a pixel, and smoothing would only blur it.
        self.is_smooth = camera.zoom != 1 and not (viewport.cutter.is_pixel_art and camera.zoom > 1)

    def draw_background(self, backdrop: ImageFile, floor: Colour) -> None:
        """Draws the backdrop only where the board leaves it bare, since every pixel counts without a graphics card."""
        surface, board = self._surface, self._camera.board_px
        cell_px = self._viewport.cell_px * self._camera.zoom
        bands = [(board.inset(-(px := max(1, round(cells * cell_px))), -px), colour) for cells, colour in RIM]
        surface.show_backdrop(backdrop, _round_about(bands[0][0], surface.whole))
        for box, colour in bands:
            for part in _round_about(board, box):
                surface.fill(part, colour)
        surface.fill(board, (0, 0, 0, 255) if self._is_dark else floor)

    def draw(self, sprites: SpriteList[Sprite], shade: Shade, has_large_tiles: bool = False) -> None:
        if not (sprites and sprites.visible):
            return
        if self._is_lit and shade is not Shade.NONE:
            least_light = 0 if self._is_dark else shade.value
            is_per_pixel = self._is_high or has_large_tiles
            lit_sprites.light(self._surface, sprites, self._viewport.cell_size_px, least_light, is_per_pixel)
        else:
            sprites.data.program = self._surface.context.sprite_list_program_cull  # type: ignore[attr-defined]
        sprites.draw(pixelated=not self.is_smooth)


def _round_about(hole: Box, outer: Box) -> Iterator[Box]:
    """Yields the strips of `outer` that lie above, below, left and right of the hole."""
    strips = (
        Box(outer.left, outer.top, outer.width, hole.top - outer.top),
        Box(outer.left, hole.bottom, outer.width, outer.bottom - hole.bottom),
        Box(outer.left, hole.top, hole.left - outer.left, hole.height),
        Box(hole.right, hole.top, outer.right - hole.right, hole.height),
    )
    return (strip for strip in strips if strip.width > 0 and strip.height > 0)
