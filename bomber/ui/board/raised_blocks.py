"""Gives blocks height, joins walls to their neighbours, and makes the shadows at their feet.

A raised block is stretched up over the cell behind it, and is cut in two. Its *body* is on its own cell, and is drawn
before the figures. Its *top* is the overhang, and is drawn after them, so that it hides the feet of whoever is behind.
"""

from dataclasses import replace
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from bomber.model.artwork import Tile
from bomber.ui.board.tile_sprites import Patch, Patches
from bomber.ui.draw.textures import texture_of

OUTLINE_CELLS = 0.085  # How much of a wall's picture is cut off on a side where it joins another wall.
SQUARE_COVERAGE = 0.955  # A tile is square enough to join others if it covers this share of its cell.
BOXY_COVERAGE = 0.88  # A tile casts a square shadow if it covers this share of its cell.
SHADOW_COLOUR, SHADOW_OPACITY = (14, 8, 30), 0.5
FOOT_SHADOW_CELLS, SIDE_SHADOW_CELLS = 0.34, 0.2


class Joins(NamedTuple):
    """The sides on which a wall joins another wall."""

    left: bool = False
    top: bool = False
    right: bool = False


class RaisedBlocks:
    def __init__(self, patches: Patches, height_cells: float) -> None:
        self._patches, self._cutter = patches, patches.cutter
        self.rise_px = round(height_cells * self._cutter.cell_height)
        self._bodies_and_tops: dict[tuple[Tile, Joins], tuple[Patch, Patch]] = {}
        self._coverages: dict[Tile, float] = {}
        width, height = self._cutter.cell_width, self._cutter.cell_height
        foot, side = max(1, round(FOOT_SHADOW_CELLS * height)), max(1, round(SIDE_SHADOW_CELLS * width))
        fading = ImageChops.invert(Image.linear_gradient("L")).point(lambda value: round(value * SHADOW_OPACITY))
        self._foot_shadow = _shadow(fading, (0, height, width, foot))
        # A round block's shadow is a soft disc, which lies partly under it.
        # Pillow's radial gradient runs from 0 in the middle to 255 at the corners. The disc fades from 120 to 180.
        disc = Image.radial_gradient("L").point(lambda gap: round(255 * SHADOW_OPACITY * max(0, min(1, 3 - gap / 60))))
        self._round_shadow = _shadow(disc, (0, height // 2, round(1.14 * width), height // 2 + foot * 2 // 3))
        self._side_shadow = _shadow(fading.transpose(Image.Transpose.TRANSPOSE), (width, 0, side, height))

    def is_square(self, tile: Tile, least_coverage: float = SQUARE_COVERAGE) -> bool:
        if (coverage := self._coverages.get(tile)) is None:
            coverage = self._coverages[tile] = ImageStat.Stat(self._cutter.cut(tile).getchannel("A")).mean[0] / 255
        return tile.fills_its_cell and coverage >= least_coverage

    def shadows(self, tile: Tile, is_open_below: bool, is_open_on_the_right: bool) -> list[Patch]:
        if not self.is_square(tile, BOXY_COVERAGE):
            return [self._round_shadow] if is_open_below else []
        return [*([self._foot_shadow] if is_open_below else []), *([self._side_shadow] if is_open_on_the_right else [])]

    def body_and_top(self, tile: Tile, joins: Joins) -> tuple[list[Patch], list[Patch]]:
        """Returns the patches of a block's body and of its top. A tile with a size of its own is not raised."""
        if not (self.rise_px and tile.fills_its_cell):
            return [self._patches.of(tile)], []
        if (tile, joins) not in self._bodies_and_tops:
            self._bodies_and_tops[tile, joins] = self._cut(tile, joins)
        body, top = self._bodies_and_tops[tile, joins]
        return [body], [top]

    def _cut(self, tile: Tile, joins: Joins) -> tuple[Patch, Patch]:
        width, height, rise = self._cutter.cell_width, self._cutter.cell_height, self.rise_px
        left, top, right = (round(OUTLINE_CELLS * width) if is_joined else 0 for is_joined in joins)
        stretched = replace(tile, width=(left + width + right) / width, height=(top + rise + height) / height)
        pictures = [self._cutter.cut(stretched, frame) for frame in range(len(tile.frames))]

        def rows(start: int, count: int) -> Patch:
            """Returns `count` rows of pixels from `start`, which is 0 at the top of the block's own cell."""
            box = left, top + rise + start, left + width, top + rise + start + count
            return Patch(
                [texture_of(picture.crop(box)) for picture in pictures], box_px=(0, start, width, count), tile=tile
            )

        return rows(0, height), rows(-rise, rise)


def _shadow(opacity: Image.Image, box_px: tuple[int, int, int, int]) -> Patch:
    """`box_px` is the shadow's left, top, width and height, measured from the top left of its block's cell."""
    picture = Image.new("RGBA", box_px[2:], SHADOW_COLOUR)
    picture.putalpha(opacity.resize(picture.size))
    return Patch([texture_of(picture)], box_px)
