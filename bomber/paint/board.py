"""Draws a whole level as one picture."""

from PIL import Image

from bomber.model.artwork import Artwork
from bomber.model.level import Level
from bomber.paint.tiles import BARE_FLOOR, TileCutter


def board_picture(level: Level, artwork: Artwork, cell_width: int, milliseconds: int = 0) -> Image.Image:
    """A picture of a level's tiles as play begins. `milliseconds` picks the frame of animated tiles."""
    cutter = TileCutter.for_artwork(artwork, cell_width)
    size = level.width * cutter.cell_width, level.height * cutter.cell_height
    picture = Image.new("RGBA", size, (artwork.background or BARE_FLOOR)[:3])
    open_exit = () if level.exit in level.bricks else artwork.exit_layer(level.exit)
    layers = *artwork.below, open_exit, artwork.block_layer(level), *artwork.above
    cutter.paint(picture, layers, milliseconds)
    return picture
