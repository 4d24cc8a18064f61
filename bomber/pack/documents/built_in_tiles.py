"""Copies the game's own tilesets into a pack, and makes a blank map from them."""

from pathlib import Path

from bomber.model.grid import all_cells
from bomber.model.problem import Report
from bomber.pack import BUILT_IN
from bomber.pack.documents.markup import new_tag
from bomber.pack.documents.things import Thing
from bomber.pack.documents.tiled_file import TiledFile, relative_link
from bomber.pack.documents.tiled_meanings import Meanings
from bomber.pack.documents.tiled_tiles import FLOORS_LAYER, gids_in_all_rotations
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.names import OBJECTS_LAYER, PROPERTIES_LAYER, UNDER_OBJECTS_LAYER

TILES_FOLDER = Path("maps/tiles")
# The last is one world's tileset, which supplies the walls and bricks that the others lack.
TILESETS_TO_SEARCH = "markers", "floors", "fixtures", "terrain", "orchard"
TILE_PX = 128
# An empty map. `str.format` fills in its width, its height and a <tileset>.
_MAP_XML = (
    '<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" '
    f'renderorder="right-down" width="{{}}" height="{{}}" tilewidth="{TILE_PX}" tileheight="{TILE_PX}" infinite="0" '
    'nextlayerid="1" nextobjectid="1">\n {}\n</map>\n'
)


def tileset_for(thing: Thing, pack: Path, cell_px: int, conventions: Conventions) -> Path | None:
    """The path that a built-in tileset with a tile for the thing has, or would have, in the pack.

    If the pack has a copy of it that is scaled to the map's `cell_px`, that is preferred.
    """
    for name in TILESETS_TO_SEARCH:
        scaled, full = (pack / TILES_FOLDER / f"{stem}.tsx" for stem in (f"{name}-{cell_px}", name))
        path = scaled if scaled.is_file() else full
        # A tileset that has errors is skipped.
        with Report().collecting_errors():
            tileset = new_tag("tileset", firstgid=1, source=existing_copy_of(path))
            # The tileset is put in a 1×1 map, to ask what each of its tiles means to the game.
            meanings = Meanings(_MAP_XML.format(1, 1, tileset), path.with_suffix(".tmx"), conventions)
            if any(
                meanings.thing_of_tile(gid, OBJECTS_LAYER) == thing
                for gid in gids_in_all_rotations(thing.role, meanings)
            ):
                return path
    return None


def existing_copy_of(tileset: Path) -> Path:
    """The pack's tileset, or the built-in one while the pack lacks it."""
    return tileset if tileset.exists() else BUILT_IN / TILES_FOLDER / tileset.name


def missing_files(tileset: Path) -> dict[Path, bytes]:
    """The files that a pack needs in order to have that built-in tileset."""
    wanted = [] if tileset.exists() else [tileset, tileset.with_suffix(".png")]
    return {path: (BUILT_IN / TILES_FOLDER / path.name).read_bytes() for path in wanted if not path.exists()}


def blank_map(
    path: Path, pack: Path, width: int, height: int, tileset_name: str, has_ground: bool = True
) -> dict[Path, bytes]:
    """The files to write for a new map: the map, empty but for any chequered ground, and its tileset if missing."""
    tileset = pack / TILES_FOLDER / f"{tileset_name}.tsx"
    file = TiledFile(_MAP_XML.format(width, height, new_tag("tileset", firstgid=1)).encode(), path)
    file.root.tags("tileset")[0].set("source", relative_link(path, tileset))
    # Gids 1 and 2, the first two tiles of a world's tileset, are its two shades of ground.
    ground = {(x, y): 1 + (x + y) % 2 for x, y in all_cells(width, height)} if has_ground else {}
    file.add_tile_layer("ground", below=None).update(ground)
    for name in FLOORS_LAYER, UNDER_OBJECTS_LAYER, PROPERTIES_LAYER, OBJECTS_LAYER:
        file.add_tile_layer(name, below=None)
    return {**missing_files(tileset), path: file.to_bytes()}
