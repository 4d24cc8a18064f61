"""Pictures of kinds of terrain on their own, for How to play and the journal."""

from functools import lru_cache

from arcade import Texture
from PIL import Image, ImageChops

from bomber.model.artwork import Colour, TerrainLook, Tile
from bomber.model.grid import RIGHT
from bomber.model.roles import DOOR_COLOURS
from bomber.model.terrain_kind import TerrainKind
from bomber.pack.maps.plain_look import built_in_floors, plain_block, sample_map_template
from bomber.paint.terrain import sheet_tile
from bomber.paint.tiles import TileCutter
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.textures import texture_of
from bomber.ui.kit import Drawing, Widget

TILE_SHARE = 0.88  # A tile fills its square, so it is drawn smaller than a figure would be.


def sample_tiles(kind: TerrainKind, look: TerrainLook) -> tuple[Tile, ...]:
    """Returns the tiles that show a kind, from the bottom up. One with no picture gets the built-in tiles."""
    artwork = sample_map_template().artwork
    # The ground is the tile of the first (cell, tile) pair on the lowest layer.
    ground = () if kind.is_a_block else (artwork.layers_below[0][0][1],)
    if look.picture:
        return *ground, sheet_tile(look.picture, look.frames, column=0)
    if kind.is_a_door:
        return (artwork.doors[DOOR_COLOURS[0]],)
    if kind.is_a_block:
        return (plain_block(kind, artwork),)
    floors = built_in_floors() if kind.motion else {}
    direction = RIGHT if kind.needs_a_direction else None
    return *ground, *(tile for key, tile in floors.items() if key == (kind.motion, direction))


def terrain_picture(tiles: tuple[Tile, ...], side: float, tint: Colour) -> Widget:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.texture(_painted(tiles, canvas.stage.px(side * TILE_SHARE), tint), box.centre_x, box.centre_y)

    return Drawing(draw, width=side, height=side)


@lru_cache(maxsize=64)
def _painted(tiles: tuple[Tile, ...], side_px: int, tint: Colour) -> Texture:
    picture = Image.new("RGBA", (side_px, side_px))
    layer = tuple(((0, 0), tile) for tile in tiles)  # All the tiles lie on one cell.
    TileCutter(side_px, side_px, is_pixel_art=False).paint(picture, [layer])
    return texture_of(ImageChops.multiply(picture, Image.new("RGBA", picture.size, tint)))
