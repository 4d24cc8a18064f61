"""Finds what the generator added to a map, by comparing a generated level with the map as it was painted."""

from collections import defaultdict
from collections.abc import Iterator

from bomber.model.grid import Cell, direction_name
from bomber.model.level import Level
from bomber.model.roles import Role
from bomber.model.template import Template
from bomber.model.terrain import TerrainCell
from bomber.pack.documents.things import Thing
from bomber.pack.maps.conventions import role_for_terrain_kind


def added_by_the_seed(level: Level, template: Template) -> dict[Cell, tuple[Thing, ...]]:
    added = defaultdict[Cell, tuple[Thing, ...]](tuple)
    for cell, thing in _added(level, template):
        added[cell] += (thing,)
    return dict(added)


def _added(level: Level, template: Template) -> Iterator[tuple[Cell, Thing]]:
    # A cell's terrain is a stack of layers, listed from the top down.
    for terrain_cell, cells in level.terrain.cells_by_terrain.items():
        for layer in reversed(list(terrain_cell.layers())):
            thing = _thing_for(layer)
            for cell in cells:
                painted = template.terrain.non_plain_cells.get(cell)
                if not (painted and any(layer.kind == each.kind for each in painted.layers())):
                    yield cell, thing
    fixtures, painted_fixtures = level.fixtures, template.fixtures
    yield from ((cell, Thing(Role.ITEM, kind)) for cell, kind in level.items.items() if cell not in template.items)
    for cell, colour in fixtures.key_and_switch_colours.items() - painted_fixtures.key_and_switch_colours.items():
        yield cell, Thing(Role.KEY if cell in fixtures.keys else Role.SWITCH, colour)
    if level.exit and level.exit not in template.exits:
        yield level.exit, Thing(Role.EXIT)
    for cell, kind in level.enemies.items():
        if not template.enemies.get(cell):  # A painted enemy has None if the seed picks its kind.
            yield cell, Thing(Role.ENEMY, kind)
    yield from ((cell, Thing(Role.START)) for cell in level.starts if cell not in template.starts)


def _thing_for(layer: TerrainCell) -> Thing:
    # Common kinds of terrain, such as walls and bricks, have roles of their own.
    role = role_for_terrain_kind(layer.kind) or Role.TERRAIN
    direction = direction_name(layer.direction) if layer.direction else ""
    return Thing(role, layer.kind if role is Role.TERRAIN else "").with_settings(
        direction=direction, signal=layer.signal
    )
