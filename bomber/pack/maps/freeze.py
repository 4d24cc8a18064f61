"""Writes a dealt level into a copy of its map, which keeps the designer's own tilesets, layers and properties.

Walls and bricks become tiles where they can. Everything else that the map lacks becomes named objects on top.

A *gid* is Tiled's number for a tile, and a layer's `order` is its position in drawing order. A `Mark` is an object to
add. The *sampler* is a built-in map with a sample of each built-in tile.
"""

from collections import defaultdict
from pathlib import Path

from bomber.model.fixtures import Trigger
from bomber.model.grid import CORNER, Cell, all_cells, in_reading_order
from bomber.model.level import Level
from bomber.model.pack import Pack
from bomber.model.problem import Report
from bomber.model.roles import AREAS, SPECIAL_FLOORS, Role
from bomber.model.template import Template
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.map_copy import MapCopy
from bomber.pack.maps.names import OBJECTS, game_layer_named
from bomber.pack.maps.plain_look import SAMPLER, built_in_look, floor_samples
from bomber.pack.maps.tiled.palette import TileInfo
from bomber.pack.maps.tiled.project import class_defaults_in
from bomber.pack.maps.tiled.template import Origins, read_tmx
from bomber.pack.maps.writing import Mark, Values, corners_of, marks_of, rectangles_of, trigger_properties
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
    if is_tiled:
        kept = _erase_what_the_seed_decided(copy, origins, template, level)
        # A default start is the first free cell, which may differ in the copy. So it is marked, unless it is (0, 0).
        starts = [] if level.starts == (CORNER,) else [cell for cell in level.starts if cell not in template.starts]
        marks = [Mark(Role.START, cell, {}) for cell in starts]
        _add_the_pieces_floors(copy, level, template)
    else:
        kept = _reshape_sampler(copy, level)
        marks = [Mark(Role.START, cell, {}) for cell in level.starts]
        marks += [Mark(Role.CLEAR, cell, {}) for cell in in_reading_order(template.clear)]
    # The special floors are tiles by now.
    marks += [mark for mark in marks_of(level) if mark.role not in SPECIAL_FLOORS and mark.cell not in kept[mark.role]]

    copy.add_object_layer(f"seed {level.seed}")
    objects = copy.game_layer(OBJECTS)
    for mark in marks:
        if mark.role in (Role.WALL, Role.BRICK):
            _add_a_block(copy, objects, mark, origins.wall if mark.role is Role.WALL else origins.brick)
        else:
            route = _add_a_route(copy, mark, level, pack) if mark.role is Role.ENEMY else {}
            copy.add_rectangle(
                str(mark.properties.get("kind", mark.role)), mark.role, mark.properties | route, mark.cell
            )
    for number, trigger in enumerate(level.fixtures.triggers, 1):
        _add_a_trigger(copy, trigger, f"dealt trigger {number}")
    return copy.saved_as(destination)


def _add_a_block(copy: MapCopy, objects: dict[Cell, int], mark: Mark, tile: TileInfo | None) -> None:
    """Adds a wall or a brick: as a tile on the layer `objects` where that reads back the same, or else as an object."""
    role, cell = mark.role, mark.cell
    if tile and "chance" in tile.properties:
        tile = None  # It would be left to the seed again.
    # A tile at (0, 0) would be read back as the placeholder, and a brick tile with no class as a wall.
    if role is Role.WALL and tile and (cell != CORNER or tile.role):
        objects[cell] = tile.tiled_gid
    elif role is Role.WALL:
        copy.add_rectangle(role, role, {"chance": 1.0}, cell)  # A wall is read from an object only if it has a chance.
    elif tile and tile.role is Role.BRICK and cell != CORNER and not objects.get(cell):
        objects[cell] = tile.tiled_gid
    elif tile and tile.object_alignment in ("unspecified", "bottomleft"):
        copy.add_tile_object(role, tile.tiled_gid, cell)
    else:
        copy.add_rectangle(role, role, {}, cell)


def _add_a_route(copy: MapCopy, enemy: Mark, level: Level, pack: Pack) -> Values:
    """Draws the enemy's route if it has one, and returns the property that names it."""
    if not (route := level.fixtures.routes.get(enemy.cell)):
        return {}
    name, to_middle = f"dealt route from {enemy.cell}", pack.rules.enemies[level.enemies[enemy.cell]].size_cells / 2
    copy.add_line(name, [(x + to_middle, y + to_middle) for x, y in corners_of(route)])
    return {"route": name}


def _add_a_trigger(copy: MapCopy, trigger: Trigger, name: str) -> None:
    own, *area = rectangles_of(trigger.cells)
    target = rectangles_of(trigger.targets) if trigger.targets != trigger.cells else []
    properties = trigger_properties(trigger)
    for link, rectangles in ("area", area), ("target", target):
        for rectangle in rectangles:
            properties[link] = f"{link} of {name}"
            copy.add_rectangle(f"{link} of {name}", None, {}, *rectangle)
    copy.add_rectangle(name, Role.TRIGGER, properties, *own)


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
            return is_certain and is_as_painted and cell not in level.terrain.teleporters
        return cell == level.exit if role is Role.EXIT else role not in (Role.ITEM, Role.ENEMY, Role.TRIGGER)

    def tile_stays(order: int, role: Role, cell: Cell) -> bool:
        """Whether a tile stays. A dealt wall keeps its tile if its chance came from an object, since that is erased."""
        is_a_dealt_wall = role is Role.WALL and cell in level.walls and cell not in in_slots
        return stays(role, cell) or (is_a_dealt_wall and (order, cell) not in origins.tiles_by_chance)

    kept, erased = Kept(set), [*origins.linked_shapes]
    lost_terrain = set(in_slots)  # A cell has several layers, so one that stays doesn't mean that all do.
    for order, role, cells in origins.tiles:
        kept[role].update(cell for cell in cells if tile_stays(order, role, cell))
        copy.erase_tiles(order, (cell for cell in cells if not tile_stays(order, role, cell)))
    for order, index, role, cells in origins.objects:
        if role is not Role.EXIT and role not in AREAS and all(stays(role, cell) for cell in cells):
            kept[role].update(cells)
        else:
            erased.append((order, index))
            lost_terrain.update(cells if role is Role.TERRAIN else ())
    kept[Role.TERRAIN] -= lost_terrain
    copy.erase_objects(erased)
    return kept


def _kinds_on(cell: Cell, shape: Template | Level) -> set[str]:
    return {layer.kind for layer in shape.terrain.at(cell).layers()}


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
    painted = template.terrain.where(lambda kind: kind.name in SPECIAL_FLOORS)
    samples = {cell: sample for cell, sample in floor_samples(level).items() if cell not in painted}
    if not samples:
        return
    pairs = level.terrain.teleporter_pairs()
    sample_gids = dict(MapCopy(SAMPLER).tile_layers())[FLOORS_LAYER]
    first_gids = {pair: copy.embed(FLOORS, f" {pair}") for pair in dict.fromkeys(map(pairs.get, samples))}
    gids = {cell: sample_gids[at] - FLOORS_FIRST_GID + first_gids[pairs.get(cell)] for cell, at in samples.items()}
    copy.add_tile_layer("pieces' floors", gids)
