"""Writes a dealt level into a copy of its map, which keeps the designer's own tilesets, layers and properties.

Walls and bricks become tiles where they can. What they hide, and the enemies, become named objects on top.

A *gid* is Tiled's number for a tile, and a layer's `order` is its position in drawing order. A `Mark` is an object to
add: its role, its cell, and its kind or "". The *sampler* is a built-in map with a sample of each built-in tile.
"""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from bomber.model.grid import CORNER, Cell, all_cells, in_reading_order
from bomber.model.level import Level
from bomber.model.pack import Pack
from bomber.model.problem import Report
from bomber.model.roles import AREAS, Role
from bomber.model.template import Template
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.map_copy import MapCopy, Mark
from bomber.pack.maps.names import OBJECTS, game_layer_named
from bomber.pack.maps.plain_look import SAMPLER, built_in_look, floor_samples
from bomber.pack.maps.tiled.project import class_defaults_in
from bomber.pack.maps.tiled.template import Origins, read_tmx
from bomber.pack.paths import pack_around
from bomber.pack.plist.schema import FORMAT
from bomber.pack.tables.content_tables import ENEMY, ITEM

FLOORS_LAYER = "floors"
FLOORS = SAMPLER.with_name("floors.tsx")
FLOORS_FIRST_GID = 25  # The firstgid of floors.tsx in the built-in sampler map.

Kept = defaultdict[Role, set[Cell]]  # The cells whose original tiles or objects stay in the copy, by role.


def frozen_tmx(template: Template, level: Level, pack: Pack, destination: Path) -> bytes:
    """The bytes of a Tiled map that holds exactly this deal, with its paths relative to `destination`.

    A text map has no Tiled file to copy, so the built-in sampler map is reshaped for it.
    """
    is_tiled = template.location.file.suffix.lower() == ".tmx"
    source = template.location.file if is_tiled else SAMPLER
    origins = _origins(source, pack)
    copy = MapCopy(source)
    marks: list[Mark] = []
    if is_tiled:
        kept = _erase_what_the_seed_decided(copy, origins, template, level)
        # A default start is the first free cell, which may differ in the copy. So it is marked, unless it is (0, 0).
        has_the_default_start = level.starts == (CORNER,)
        marks += [
            (Role.START, cell, "") for cell in level.starts if not has_the_default_start and cell not in template.starts
        ]
        _add_the_pieces_floors(copy, level, template)
    else:
        kept = _reshape_sampler(copy, level)
        marks += [(Role.START, cell, "") for cell in level.starts]
        marks += [(Role.CLEAR, cell, "") for cell in in_reading_order(template.clear)]

    # A tile with a "chance" property can't be used, as it would be left to the seed again.
    wall, brick = (None if tile and "chance" in tile.properties else tile for tile in (origins.wall, origins.brick))
    objects, fixtures = copy.game_layer(OBJECTS), level.fixtures
    # A tile at (0, 0) would be read back as the placeholder, and a brick tile with no class as a wall.
    for cell in in_reading_order(level.walls - kept[Role.WALL]):
        if wall and (cell != CORNER or wall.role):
            objects[cell] = wall.tiled_gid
        else:
            marks.append((Role.WALL, cell, ""))
    for cell in in_reading_order(level.bricks - level.terrain.explosive - kept[Role.BRICK]):
        if brick and brick.role is Role.BRICK and cell != CORNER and not objects.get(cell):
            objects[cell] = brick.tiled_gid
        else:
            marks.append((Role.BRICK, cell, ""))
    kinds: dict[Role, Mapping[Cell, str]] = {
        Role.BARREL: dict.fromkeys(level.terrain.explosive, ""),
        Role.EXIT: {level.exit: ""} if level.exit else {},
        Role.DOOR: level.terrain.doors,
        Role.KEY: fixtures.keys,
        Role.SWITCH: {cell: switch.colour for cell, switch in fixtures.switches.items()},
        Role.ITEM: level.items,
        Role.ENEMY: level.enemies,
    }
    marks += [
        (role, at, kind_at[at])
        for role, kind_at in kinds.items()
        for at in in_reading_order(kind_at.keys() - kept[role])
    ]
    # Brick objects show the brick's tile only if Tiled anchors it at the bottom left. A gid of 0 is no tile.
    copy.add_marks(
        f"seed {level.seed}",
        marks,
        brick_gid=brick.tiled_gid if brick and brick.object_alignment in ("unspecified", "bottomleft") else 0,
    )
    return copy.saved_as(destination)


def _origins(source: Path, pack: Pack) -> Origins:
    """Reads the map again, to learn which layer or object painted each cell."""
    rules = pack.rules
    defaults = class_defaults_in(pack_around(source) or source.parent, Report())
    sizes = {name: kind.size_cells for name, kind in rules.enemies.items()}
    format_ = FORMAT if source == SAMPLER else pack.format
    conventions = Conventions({ITEM: rules.items, ENEMY: rules.enemies}, defaults, sizes, format_, pack.terrain_kinds)
    return read_tmx(source, conventions, Report(), lambda: built_in_look().artwork)[1]


def _erase_what_the_seed_decided(copy: MapCopy, origins: Origins, template: Template, level: Level) -> Kept:
    """Erases from the copy whatever could differ between deals, and returns the cells that stay.

    All items and enemies are erased, and every exit except a tile that the seed picked. So are slots, zones, and the
    blocks that are in a slot, there by chance or under a dealt wall.
    """
    in_slots = {cell for slot in template.slots for cell in slot.cells}

    def stays(role: Role, cell: Cell) -> bool:
        if role in (Role.WALL, Role.BRICK, Role.BARREL):
            is_walled_over = role is not Role.WALL and cell in level.walls
            return not (cell in in_slots or (role, cell) in template.chances or is_walled_over)
        return cell == level.exit if role is Role.EXIT else role not in (Role.ITEM, Role.ENEMY)

    def tile_stays(order: int, role: Role, cell: Cell) -> bool:
        """Whether a tile stays. A dealt wall keeps its tile if its chance came from an object, since that is erased."""
        is_a_dealt_wall = role is Role.WALL and cell in level.walls and cell not in in_slots
        return stays(role, cell) or (is_a_dealt_wall and (order, cell) not in origins.tiles_by_chance)

    kept, erased = Kept(set), []
    for order, role, cells in origins.tiles:
        kept[role].update(cell for cell in cells if tile_stays(order, role, cell))
        copy.erase_tiles(order, (cell for cell in cells if not tile_stays(order, role, cell)))
    for order, index, role, cells in origins.objects:
        if role is not Role.EXIT and role not in AREAS and all(stays(role, cell) for cell in cells):
            kept[role].update(cells)
        else:
            erased.append((order, index))
    copy.erase_objects(erased)
    return kept


def _reshape_sampler(copy: MapCopy, level: Level) -> Kept:
    """Resizes the built-in sampler map to the level, leaving only its ground, special floors and placeholders."""
    width, height = copy.size
    cells = all_cells(level.width, level.height)
    for name, gids in copy.tile_layers():
        if name == FLOORS_LAYER:
            tiles = {cell: gids[sample] for cell, sample in floor_samples(level).items()}
        elif game_layer_named(name):
            tiles = {CORNER: gids[CORNER]}
        else:
            tiles = {(x, y): gids[x % width, y % height] for x, y in cells}
        gids.clear()
        gids |= tiles
    copy.size = level.width, level.height
    return Kept(set)


def _add_the_pieces_floors(copy: MapCopy, level: Level, template: Template) -> None:
    """Adds a layer of built-in tiles for the special floors that came from pieces and not from the map itself.

    Each pair of teleporters gets its own copy of the tileset, so that it has a name that no other pair has.
    """
    painted = template.special_floors
    samples = {cell: sample for cell, sample in floor_samples(level).items() if cell not in painted}
    if not samples:
        return
    pairs = level.terrain.teleporter_pairs()
    sample_gids = dict(MapCopy(SAMPLER).tile_layers())[FLOORS_LAYER]
    first_gids = {pair: copy.embed(FLOORS, f" {pair}") for pair in dict.fromkeys(map(pairs.get, samples))}
    gids = {cell: sample_gids[at] - FLOORS_FIRST_GID + first_gids[pairs.get(cell)] for cell, at in samples.items()}
    copy.add_tile_layer("pieces' floors", gids)
