"""Writes a dealt level into a copy of its map, which keeps the designer's own tilesets, layers and properties.

To *freeze* a deal is to make a map that leaves nothing to the seed. Walls and bricks become tiles where they can.
Everything else that the map lacks becomes named objects on top.

A layer's `order` is its position in drawing order. A `Mark` is an object to add. The *special floors* are conveyors,
ice and teleporters.
"""

import filecmp
from collections import defaultdict
from contextlib import suppress
from os.path import realpath
from pathlib import Path

from bomber.model.grid import TOP_LEFT_CELL, Cell, all_cells, in_reading_order
from bomber.model.level import Level
from bomber.model.pack import Pack
from bomber.model.problem import Report
from bomber.model.roles import SLOT_AND_ZONE_ROLES, SPECIAL_FLOORS, Role
from bomber.model.template import Template
from bomber.pack import BUILT_IN, files, paths
from bomber.pack.documents.markup import XmlFile
from bomber.pack.documents.things import Area, Thing
from bomber.pack.documents.tiled_file import TiledFile, links_in, relative_link
from bomber.pack.documents.tiled_objects import TiledObjects
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.names import OBJECTS_LAYER, game_layer_named
from bomber.pack.maps.plain_look import SAMPLE_MAP_PATH, floor_samples, sample_map_template
from bomber.pack.maps.tiled.palette import TileInfo
from bomber.pack.maps.tiled.project import class_defaults_in
from bomber.pack.maps.tiled.template import CellOrigins, read_tmx
from bomber.pack.maps.tiled.tidy import TEMPLATE_GID_SPAN
from bomber.pack.maps.writing import Mark, corners_of, marks_of, trigger_properties
from bomber.pack.paths import pack_around
from bomber.pack.plist.schema import NEWEST_FORMAT
from bomber.pack.tables.content_tables import ENEMY, ITEM

EMPTY_GID = 0
FLOORS_LAYER = "floors"
FLOORS_TILESET = SAMPLE_MAP_PATH.with_name("floors.tsx")
FLOORS_FIRST_GID = 25  # The firstgid of floors.tsx in the built-in sample map.

Kept = defaultdict[Role, set[Cell]]  # The cells whose original tiles or objects stay in the copy, by role.


def frozen_tmx(template: Template, level: Level, pack: Pack, destination: Path) -> bytes:
    """The bytes of a Tiled map that holds exactly this deal, with its paths relative to `destination`.

    A text map has no Tiled file to copy, so the built-in sample map is reshaped for it.
    """
    is_tiled = template.location.file.suffix.lower() == ".tmx"
    source = template.location.file if is_tiled else SAMPLE_MAP_PATH
    conventions = _conventions(source, pack)
    # The map is read again, to learn which layer or object painted each cell.
    _template, origins = read_tmx(source, conventions, Report(), fallback_artwork=lambda: sample_map_template().artwork)
    copy = TiledFile(files.read_bytes(source), source)
    if is_tiled:
        kept = _erase_what_the_seed_decided(copy, origins, template, level)
        # A default start is the first free cell, which may differ in the copy, so it is marked unless it is (0, 0).
        starts = (
            [] if level.starts == (TOP_LEFT_CELL,) else [cell for cell in level.starts if cell not in template.starts]
        )
        marks = [Mark(Role.START, cell, properties={}) for cell in starts]
        _add_the_pieces_floors(copy, level, template)
    else:
        kept = _reshape_sample_map(copy, level)
        marks = [Mark(Role.START, cell, properties={}) for cell in level.starts]
        marks += [Mark(Role.CLEAR, cell, properties={}) for cell in in_reading_order(template.clear_cells)]
    # The special floors are tiles by now.
    marks += [mark for mark in marks_of(level) if mark.role not in SPECIAL_FLOORS and mark.cell not in kept[mark.role]]

    objects = TiledObjects(copy, conventions, objects=(), layer_name=f"seed {level.seed}")
    layer = copy.game_layer(OBJECTS_LAYER)
    assert layer, "a map that has been read has this layer"
    tiles = layer.by_cell()
    for mark in marks:
        if mark.role in (Role.WALL, Role.BRICK):
            _add_a_block(objects, tiles, mark, origins.wall if mark.role is Role.WALL else origins.brick)
            continue
        thing = Thing(mark.role, str(mark.properties.get("kind", ""))).with_settings(**mark.properties)
        if mark.role is Role.ENEMY and (route := level.fixtures.routes.get(mark.cell)):
            walker_size = pack.rules.enemies[thing.kind].size_cells
            thing = thing.with_settings(route=objects.add_route(tuple(corners_of(route)), walker_size))
        objects.add(thing, [mark.cell])
    layer.update(tiles)
    for trigger in level.fixtures.triggers:
        # A trigger that acts on its own cells needs no target.
        target = frozenset(trigger.targets if trigger.targets != trigger.cells else ())
        thing = Thing(Role.TRIGGER).with_settings(**trigger_properties(trigger))
        objects.add_area(Area(thing, frozenset(trigger.cells), target))
    for tag, name in links_in(copy.root):
        tag.set(name, _path_from(destination, source.parent / paths.with_forward_slashes(tag.get(name))))
    return copy.to_bytes()


def _add_a_block(objects: TiledObjects, tiles: dict[Cell, int], mark: Mark, tile: TileInfo | None) -> None:
    """Adds a wall or a brick: as one of `tiles` where that reads back the same, or else as an object."""
    role, cell = mark.role, mark.cell
    if tile and "chance" in tile.own_properties:
        tile = None  # It would be left to the seed again.
    # A tile at (0, 0) would be read back as the placeholder, and a brick tile with no class as a wall.
    if role is Role.WALL:
        reads_back_the_same = cell != TOP_LEFT_CELL or (tile and tile.role is not None)
    else:
        reads_back_the_same = cell != TOP_LEFT_CELL and tile and tile.role is Role.BRICK and not tiles[cell]
    if tile and reads_back_the_same:
        tiles[cell] = tile.tiled_gid
    # A tile object is placed by its bottom left corner, so it needs a tileset that is aligned that way.
    elif role is Role.BRICK and tile and tile.object_alignment in ("unspecified", "bottomleft"):
        objects.add_tile(role, tile.tiled_gid, cell)
    else:
        objects.add(Thing(role), [cell])


def _conventions(source: Path, pack: Pack) -> Conventions:
    rules = pack.rules
    defaults = class_defaults_in(pack_around(source) or source.parent, Report())
    sizes = {name: kind.size_cells for name, kind in rules.enemies.items()}
    format_ = NEWEST_FORMAT if source == SAMPLE_MAP_PATH else pack.format
    return Conventions({ITEM: rules.items, ENEMY: rules.enemies}, defaults, sizes, format_, pack.terrain_kinds)


def _erase_what_the_seed_decided(copy: TiledFile, origins: CellOrigins, template: Template, level: Level) -> Kept:
    """Erases from the copy whatever could differ between deals, and returns the cells that stay.

    All items, enemies and triggers are erased, and every exit except a tile that the seed picked. So are slots, zones,
    and the terrain and blocks that are in a slot, there by chance or under a dealt wall.
    """
    in_slots = {cell for slot in template.slots for cell in slot.cells}

    def stays(role: Role, cell: Cell) -> bool:
        if role in (Role.WALL, Role.BRICK, Role.BARREL):
            is_walled_over = role is not Role.WALL and cell in level.walls
            return not (cell in in_slots or (role, cell) in template.chances or is_walled_over)
        if role is Role.TERRAIN:
            is_certain = template.chances.keys().isdisjoint([(Role.TERRAIN, cell), (Role.BRICK, cell)])
            is_as_painted = _kinds_on(cell, template) <= _kinds_on(cell, level)
            # Terrain that teleports is added afresh, with a name that only its twin shares.
            return is_certain and is_as_painted and cell not in level.terrain.teleporters
        return cell == level.exit if role is Role.EXIT else role not in (Role.ITEM, Role.ENEMY, Role.TRIGGER)

    def tile_stays(order: int, role: Role, cell: Cell) -> bool:
        """Whether a tile stays. A dealt wall keeps its tile if its chance came from an object, since that is erased."""
        is_a_dealt_wall = role is Role.WALL and cell in level.walls and cell not in in_slots
        return stays(role, cell) or (is_a_dealt_wall and (order, cell) not in origins.tiles_with_a_chance)

    # `linked_shapes` are the objects that serve only as a route, or as a trigger's area or target.
    kept, erased = Kept(set), [*origins.linked_shapes]
    # Terrain can be stacked on a cell. If any of it is erased, the cell's terrain doesn't count as kept.
    lost_terrain = set(in_slots)
    layers, tile_layers = copy.layers(), {layer.tag: layer for layer in copy.tile_layers}
    for order, role, cells in origins.tiles:
        kept[role].update(cell for cell in cells if tile_stays(order, role, cell))
        tile_layers[layers[order]].update({cell: EMPTY_GID for cell in cells if not tile_stays(order, role, cell)})
    for order, index, role, cells in origins.objects:
        if role is not Role.EXIT and role not in SLOT_AND_ZONE_ROLES and all(stays(role, cell) for cell in cells):
            kept[role].update(cells)
        else:
            erased.append((order, index))
            lost_terrain.update(cells if role is Role.TERRAIN else ())
    kept[Role.TERRAIN] -= lost_terrain
    tags = [layer.tags("object") for layer in layers]
    for order, index in set(erased):
        layers[order].remove(tags[order][index])
    return kept


def _kinds_on(cell: Cell, board: Template | Level) -> set[str]:
    return {stacked.kind for stacked in board.terrain.at(cell).layers()}


def _reshape_sample_map(copy: TiledFile, level: Level) -> Kept:
    """Resizes the built-in sample map to the level, leaving only its ground, special floors and placeholders."""
    cells, tiles = all_cells(level.width, level.height), {}
    for layer in copy.tile_layers:
        if layer.name == FLOORS_LAYER:
            tiles[layer] = {cell: layer[sample] for cell, sample in floor_samples(level).items()}
        elif game_layer_named(layer.name):
            tiles[layer] = {TOP_LEFT_CELL: layer[TOP_LEFT_CELL]}
        else:
            tiles[layer] = {(x, y): layer[x % copy.width, y % copy.height] for x, y in cells}
    copy.resize(level.width, level.height, tiles)
    return Kept(set)


def _add_the_pieces_floors(copy: TiledFile, level: Level, template: Template) -> None:
    """Adds a layer of built-in tiles for the special floors that came from pieces and not from the map itself.

    Each pair of teleporters gets its own copy of the tileset, so that it has a name that no other pair has.
    """
    painted = template.terrain.layers_where(lambda kind: kind.name in SPECIAL_FLOORS)
    # A floor's sample is the cell of the built-in sample map that has its tile.
    samples = {cell: sample for cell, sample in floor_samples(level).items() if cell not in painted}
    if not samples:
        return
    pairs = level.terrain.teleporter_pairs()
    sample_map = TiledFile(files.read_bytes(SAMPLE_MAP_PATH), SAMPLE_MAP_PATH)
    sample_gids = next(layer for layer in sample_map.tile_layers if layer.name == FLOORS_LAYER)
    # Conveyors and ice are in no pair, so they share the copy whose `pair` is None.
    first_gids = {pair: _embed_the_floors(copy, f" {pair}") for pair in dict.fromkeys(map(pairs.get, samples))}
    gids = {cell: sample_gids[at] - FLOORS_FIRST_GID + first_gids[pairs.get(cell)] for cell, at in samples.items()}
    copy.add_tile_layer("pieces' floors", below=copy.game_layer(OBJECTS_LAYER)).update(gids)


def _embed_the_floors(copy: TiledFile, suffix: str) -> int:
    """Embeds the built-in floors with `suffix` added to their teleporters' names, and returns their first gid."""
    tileset = XmlFile(files.read_bytes(FLOORS_TILESET), FLOORS_TILESET).root.copy()
    # The last tileset's size is not known here, so a wide span of gids is left free for it.
    first_gid = max((int(tag.get("firstgid", "1")) for tag in copy.root.tags("tileset")), default=0) + TEMPLATE_GID_SPAN
    tileset.set("firstgid", first_gid)
    for tag in tileset.descendants():
        if tag.name == "image":
            tag.set("source", FLOORS_TILESET.with_name(tag.get("source")))
        elif tag.name == "property" and tag.get("name") == "kind":
            tag.set("value", tag.get("value") + suffix)
    copy.add_tileset(tileset)
    return first_gid


def _path_from(destination: Path, target: Path) -> str:
    """The path by which a map saved at `destination` should refer to the file `target`."""
    target, pack_folder = target.resolve(), pack_around(destination)
    # Prefer the pack's own identical copy of a built-in file, because that is shared along with the pack.
    with suppress(ValueError, OSError):
        if pack_folder and filecmp.cmp(target, copy := pack_folder / target.relative_to(BUILT_IN.resolve())):
            target = copy.resolve()
    return relative_link(Path(realpath(destination)), target)
