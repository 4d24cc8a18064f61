"""Draws a whole level as one picture."""

from PIL import Image, ImageChops

from bomber.model.artwork import Artwork, in_render_order
from bomber.model.atmosphere import DAYLIGHT
from bomber.model.level import Level
from bomber.paint.terrain import TerrainArt
from bomber.paint.tiles import BARE_FLOOR, TileCutter


def board_picture(level: Level, artwork: Artwork, cell_width: int, milliseconds: int = 0) -> Image.Image:
    """A picture of a level's tiles as play begins, in daylight. `milliseconds` picks the frame of animated tiles."""
    cutter = TileCutter.for_artwork(artwork, cell_width)
    size = level.width * cutter.cell_width, level.height * cutter.cell_height
    picture = Image.new("RGBA", size, (artwork.background or BARE_FLOOR)[:3])
    art = TerrainArt(level, artwork)
    looks = {
        cell: art.cell_look(level.terrain, cell)
        for cell in in_render_order(level.terrain.non_plain_cells, artwork.render_order)
    }
    floors = tuple((cell, tile) for cell, look in looks.items() for tile in look.floor)
    blocks = tuple((cell, look.block) for cell, look in looks.items() if look.block)
    covers = tuple((cell, look.cover) for cell, look in looks.items() if look.cover)
    uncovered_exit = () if level.exit in level.bricks else artwork.exit_layer(level.exit)
    cutter.paint(picture, artwork.layers_below, milliseconds)
    if (tint := artwork.style.atmosphere.floor_tint) != DAYLIGHT:
        picture = ImageChops.multiply(picture, Image.new("RGBA", size, tint))
        # The painted conveyors, ice and teleporters are drawn again, without the tint.
        floors = *artwork.special_floors, *floors
    cutter.paint(picture, (floors, uncovered_exit, blocks, covers, *artwork.layers_above), milliseconds)
    return picture
