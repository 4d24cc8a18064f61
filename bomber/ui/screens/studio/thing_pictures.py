"""A square picture of each thing that can be on a cell, for the studio's board and palette."""

from dataclasses import replace
from functools import lru_cache, partial
from zlib import crc32

from PIL import Image, ImageDraw

from bomber.model.artwork import WHITE, Artwork, Colour, Flips, Tile
from bomber.model.grid import DIRECTION_NAMES, RIGHT
from bomber.model.pack import Pack
from bomber.model.roles import DOOR_COLOURS, Role
from bomber.pack.documents.things import TELEPORTER_PAIRS, Thing
from bomber.pack.maps.plain_look import built_in_floors, plain_block, sample_map_template
from bomber.paint.fonts import font
from bomber.paint.sheets import FixtureRow, Sheet
from bomber.paint.terrain import FLIPS_BY_DIRECTION, TINT_BY_DOOR_COLOUR, sheet_tile
from bomber.paint.tiles import TileCutter
from bomber.ui.draw import textures
from bomber.ui.draw.styles import GOLD, GREEN, INK, RED

MOST_CUT_TILES = 128
AREA_COLOURS: dict[Role, Colour] = {
    Role.ZONE: GREEN,
    Role.SLOT: (120, 200, 255, 255),
    Role.TRIGGER: (255, 122, 240, 255),
}
PROPERTIES_THAT_SHOW = "direction", "signal", "leadsTo"  # No other property changes a thing's picture.
# The sign and colour of each thing that has no picture.
SIGNS = {
    Role.ITEM: ("?", GOLD),
    Role.ENEMY: ("?", RED),
    Role.CLEAR: ("×", WHITE),
    **{role: (role[0].upper(), colour) for role, colour in AREA_COLOURS.items()},
}


def door_colour_of(signal: str) -> str:
    """The door colour that stands for a signal."""
    return (
        signal if signal in DOOR_COLOURS else DOOR_COLOURS[crc32(signal.encode(errors="replace")) % len(DOOR_COLOURS)]
    )


class ThingPictures:
    def __init__(self, pack: Pack, artwork: Artwork) -> None:
        self.pack, self._artwork = pack, artwork
        self._terrain_looks = artwork.style.terrain or pack.terrain_looks  # A world may have its own pictures.
        tiles = artwork.wall, artwork.brick, artwork.barrel, artwork.exit, artwork.doors
        looks = pack.item_looks, pack.enemy_looks, pack.terrain_kinds, self._terrain_looks, pack.theme.pictures
        self.sources = tiles, looks  # With equal sources, the pictures are the same.
        self._cut = lru_cache(MOST_CUT_TILES)(partial(_cut, artwork))

    def of_tile(self, tile: Tile, side_px: int) -> Image.Image:
        """A tile, fitted to one cell."""
        return self._cut(tile, side_px).copy()

    def of(self, thing: Thing, side_px: int) -> Image.Image:
        if found := self._sheet_of(thing):
            sheet, row, column = found
            return sheet.frame(self.pack.theme, side_px, row, column)
        if tile := self._tile_of(thing):
            return self.of_tile(tile, side_px)
        return _sign(*SIGNS.get(thing.role, (thing.kind[:1].upper() or "?", WHITE)), side_px)

    def _sheet_of(self, thing: Thing) -> tuple[Sheet, int, int] | None:
        """The sprite sheet that shows a thing, with its row and column."""
        looks = {Role.ITEM: self.pack.item_looks, Role.ENEMY: self.pack.enemy_looks}.get(thing.role, {})
        if look := looks.get(thing.kind):
            return Sheet.of(look), 0, 0
        if thing.role in (Role.KEY, Role.SWITCH):
            return textures.FIXTURES, FixtureRow[thing.role.name], DOOR_COLOURS.index(door_colour_of(thing.kind))
        if thing.role is Role.START:
            return textures.HEROES[0], 0, 0
        return (textures.SECRET_EXIT, 0, 0) if thing.get("leadsTo") else None

    def _tile_of(self, thing: Thing) -> Tile | None:
        artwork, signal = self._artwork, thing.get("signal")
        if thing.role is Role.EXIT:
            return artwork.exit
        if thing.role is Role.DOOR:
            return artwork.doors[door_colour_of(signal or thing.kind)]
        if thing.role is Role.TELEPORTER:
            sample_map = sample_map_template()  # This built-in map has the tiles for the teleporters.
            pads = list(sample_map.terrain.teleporter_pairs())[::2]  # That map has each pair side by side.
            number = TELEPORTER_PAIRS.index(thing.kind) if thing.kind in TELEPORTER_PAIRS else 0
            return dict(sample_map.artwork.special_floors)[pads[number % len(pads)]]
        name = thing.kind if thing.role is Role.TERRAIN else thing.role
        if not (kind := self.pack.terrain_kinds.get(name)):
            return None
        direction = DIRECTION_NAMES.get(thing.get("direction"), RIGHT) if kind.needs_a_direction else None
        if (look := self._terrain_looks.get(name)) and look.picture:
            flips = FLIPS_BY_DIRECTION[direction] if direction else Flips()
            tint = TINT_BY_DOOR_COLOUR[door_colour_of(signal)] if signal else WHITE
            return sheet_tile(look.picture, look.frames, column=0, flips=flips, tint=tint)
        if kind.is_a_block:
            return plain_block(kind, artwork)
        return built_in_floors().get((kind.motion, direction)) if kind.motion else None


def _cut(artwork: Artwork, tile: Tile, side_px: int) -> Image.Image:
    cutter = TileCutter.for_artwork(artwork, side_px)._replace(cell_height=side_px)
    return cutter.cut(replace(tile, width=1, height=1))


def _sign(letter: str, colour: Colour, side_px: int) -> Image.Image:
    picture, margin = Image.new("RGBA", (side_px, side_px)), side_px // 7
    pen, box = ImageDraw.Draw(picture), (margin, margin, side_px - 1 - margin, side_px - 1 - margin)
    pen.rounded_rectangle(box, radius=margin, fill=INK, outline=colour, width=max(1, side_px // 18))
    pen.text((side_px / 2, side_px / 2), letter, fill=colour, font=font(max(1, side_px // 2)), anchor="mm")
    return picture
