"""The built-in tiles, for maps that have none of their own."""

from collections.abc import Mapping
from contextvars import Context
from dataclasses import replace
from functools import cache

from bomber.model.artwork import Artwork, ImageFile, Tile
from bomber.model.grid import Cell, Direction, all_cells, in_reading_order
from bomber.model.level import Level
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.roles import SPECIAL_FLOORS
from bomber.model.template import Template
from bomber.model.terrain_kind import Motion, TerrainKind
from bomber.pack import BUILT_IN
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.tiled.template import read_tmx
from bomber.pack.media.pictures import read_image
from bomber.pack.tables.content_tables import ENEMY, ITEM

# A small map whose ground is repeated across other maps. Its last layer of scenery has a sample of each floor.
SAMPLE_MAP_PATH = BUILT_IN / "maps/tiles/built-in.tmx"
FIXTURES_IMAGE_PATH = BUILT_IN / "maps/tiles/fixtures.png"


@cache
def sample_map_template() -> Template:
    def no_fallback() -> Artwork:
        raise validation_error(SourceLocation(SAMPLE_MAP_PATH), "This map needs its placeholders.", "Put them back.")

    # A context variable records the files that each pack reads. An empty context keeps these out of that record.
    template, _origins = Context().run(
        lambda: read_tmx(SAMPLE_MAP_PATH, Conventions(kind_names={ITEM: (), ENEMY: ()}), Report(), no_fallback)
    )
    return template


@cache
def built_in_tileset(name: str) -> ImageFile:
    """The picture of a world's tileset. They all have the same layout."""
    path = SAMPLE_MAP_PATH.with_name(f"{name}.png")
    return Context().run(read_image, path, SourceLocation(path))


@cache
def built_in_floors() -> dict[tuple[Motion, Direction | None], Tile]:
    """The sample map's first tile for each way in which a floor moves things, and each direction."""
    sample_map = sample_map_template()
    # The order is reversed, since the last entry for a key is the one that a dictionary keeps.
    samples = (
        (*sample_map.terrain.motion_at(cell), tile) for cell, tile in reversed(sample_map.artwork.special_floors)
    )
    return {(kind.motion, floor.direction): tile for kind, floor, tile in samples if kind.motion}


def plain_block(kind: TerrainKind, artwork: Artwork) -> Tile:
    """The tile that shows a kind of block which has no picture of its own."""
    if kind.explodes:
        return artwork.barrel
    return artwork.wall if kind.is_a_wall else artwork.brick


def floor_samples(shape: Template | Level, pair_numbers: Mapping[Cell, int] | None = None) -> dict[Cell, Cell]:
    """For each special floor of a map, the sample map's cell that has its tile."""
    terrain, samples = shape.terrain, sample_map_template().terrain
    first_samples = {
        (floor.kind, floor.direction): cell for cell, floor in sorted(samples.non_plain_cells.items(), reverse=True)
    }
    teleporters = list(samples.teleporter_pairs())[::2]  # One teleporter of each pair.
    floors = terrain.layers_where(lambda kind: kind.name in SPECIAL_FLOORS)
    # Both teleporters of a pair have the same number.
    pair_numbers = pair_numbers or terrain.teleporter_pairs()
    return {
        cell: teleporters[pair_numbers[cell] % len(teleporters)]
        if floors[cell].teleports_to
        else first_samples[floors[cell].kind, floors[cell].direction]
        for cell in in_reading_order(floors)
    }


def plain_artwork(shape: Template | Level, pair_numbers: Mapping[Cell, int] | None = None) -> Artwork:
    """Built-in ground and floor tiles for a map of this shape. `pair_numbers` picks each teleporter's picture."""
    sample_map = sample_map_template()
    *patterns, floor_tiles = map(dict, sample_map.artwork.layers_below)
    repeats = {(x, y): (x % sample_map.width, y % sample_map.height) for x, y in all_cells(shape.width, shape.height)}
    ground = [tuple((cell, tiles[at]) for cell, at in repeats.items() if at in tiles) for tiles in patterns]
    floors = tuple((cell, floor_tiles[at]) for cell, at in floor_samples(shape, pair_numbers).items())
    tileset = sample_map.artwork.brick.frames[0].picture.file.path
    return replace(
        sample_map.artwork,
        layers_below=(*ground, floors),
        blocks={},  # The sample map's painted blocks are left out.
        special_floors=floors,
        tileset_that_worlds_replace=tileset,
    )
