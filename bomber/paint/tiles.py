"""Cuts, flips, tints and places tiles as Tiled does."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from PIL import Image, ImageChops

from bomber.model.artwork import WHITE, Artwork, Colour, Layer, Tile
from bomber.model.grid import Cell
from bomber.paint import images

LARGEST_CUT_PX = 2048
LARGEST_ASPECT = 4  # A cell's longer side divided by its shorter one.
BARE_FLOOR: Colour = (52, 58, 74, 255)  # The colour behind the tiles, if the map has no background colour.


def cell_aspect(artwork: Artwork) -> float:
    """A cell's height divided by its width, kept within limits because a very thin cell can't be played on."""
    width, height = artwork.cell_px
    return min(max(height / width, 1 / LARGEST_ASPECT), LARGEST_ASPECT)


def tiles_by_file(layers: Iterable[Layer]) -> list[Tile]:
    """The layers' tiles without repeats, sorted by image file, so that cutting them decodes each image only once."""
    # Dropping repeats by identity first saves hashing each tile many times.
    tiles = {id(tile): tile for _cell, tile in chain.from_iterable(layers)}
    return sorted(set(tiles.values()), key=lambda tile: tile.frames[0].picture.file.path)


class TileCutter(NamedTuple):
    """Draws tiles for one size of cell. Sizes are in whole pixels, so that no seams show between tiles."""

    cell_width: int
    cell_height: int
    is_pixel_art: bool

    @staticmethod
    def for_artwork(artwork: Artwork, cell_width: int) -> "TileCutter":
        # The tileset that holds the brick is taken as a sample of all the map's art.
        tileset = artwork.brick.frames[0].picture.file
        is_pixel_art = max(artwork.cell_px) <= images.PIXEL_ART_PX or images.looks_like_pixel_art(tileset)
        return TileCutter(cell_width, max(1, round(cell_width * cell_aspect(artwork))), is_pixel_art)

    def size(self, tile: Tile) -> tuple[int, int]:
        return max(1, round(tile.width * self.cell_width)), max(1, round(tile.height * self.cell_height))

    def corner(self, cell: Cell, tile: Tile) -> tuple[int, int]:
        """The tile's top left corner on the board, in pixels. A tile's own offset and size are measured in cells."""
        left, top = round(tile.left * self.cell_width), round(tile.top * self.cell_height)
        return cell[0] * self.cell_width + left, cell[1] * self.cell_height + top

    def cut(self, tile: Tile, frame: int = 0) -> Image.Image:
        """One frame of a tile, flipped, tinted and scaled to `size` (up to LARGEST_CUT_PX), but not rotated."""
        picture = tile.frames[frame].picture
        image = images.load(picture.file).crop(picture.box_px)
        if picture.colour_key:
            image = _keyed_out(image, picture.colour_key)
        # `tile.flips` has Tiled's three flags, in this order: diagonal, horizontal and vertical.
        turns = Image.Transpose.TRANSPOSE, Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM
        for is_flipped, turn in zip(tile.flips, turns, strict=True):
            image = image.transpose(turn) if is_flipped else image
        width, height = self.size(tile)
        image = images.resized(image, (min(width, LARGEST_CUT_PX), min(height, LARGEST_CUT_PX)), self.is_pixel_art)
        return image if tile.tint == WHITE else ImageChops.multiply(image, Image.new("RGBA", image.size, tile.tint))

    def paint(self, canvas: Image.Image, layers: Sequence[Layer], milliseconds: int = 0) -> None:
        cuts = {tile: self.cut(tile, tile.frame_at(milliseconds)) for tile in tiles_by_file(layers)}
        for cell, tile in chain.from_iterable(layers):
            self._stamp(canvas, cuts[tile], cell, tile)

    def _stamp(self, canvas: Image.Image, image: Image.Image, cell: Cell, tile: Tile) -> None:
        (left, top), (width, height) = self.corner(cell, tile), self.size(tile)
        if image.size != (width, height):
            # A huge tile was cut smaller. Only its visible part is enlarged, as the whole may not fit in memory.
            scale_x, scale_y = image.width / width, image.height / height
            extent = -left * scale_x, -top * scale_y, (canvas.width - left) * scale_x, (canvas.height - top) * scale_y
            canvas.alpha_composite(image.transform(canvas.size, Image.Transform.EXTENT, extent))
            return
        if tile.clockwise_degrees:
            resampling = Image.Resampling.NEAREST if self.is_pixel_art else Image.Resampling.BILINEAR
            image = image.rotate(-tile.clockwise_degrees, resampling, expand=True)
        canvas.alpha_composite(image, (left + (width - image.width) // 2, top + (height - image.height) // 2))


def _keyed_out(image: Image.Image, colour: Colour) -> Image.Image:
    """The image with every pixel of this colour made transparent."""
    red, green, blue, _ = ImageChops.difference(image, Image.new("RGBA", image.size, colour)).split()
    differs = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda value: 255 if value else 0)
    image.putalpha(ImageChops.darker(image.getchannel("A"), differs))
    return image
