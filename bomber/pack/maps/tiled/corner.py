"""Decides whether the tile at (0, 0) of a game layer is a placeholder or the corner of a border.

A tile's `role` comes from its class, and is None if it has none.
"""

from collections.abc import Iterable, Mapping

from pytmx import TiledMap

from bomber.model.grid import TOP_LEFT_CELL, Cell
from bomber.model.problem import Report, SourceLocation
from bomber.model.roles import COLOURED_ROLES, MARKER_ROLES, SPECIAL_FLOORS, Role
from bomber.pack.maps.names import OBJECTS_LAYER, UNDER_OBJECTS_LAYER
from bomber.pack.maps.tiled.palette import TileInfo, TilePalette

NEVER_PLACEHOLDERS = {Role.WALL, Role.FLOOR, Role.BARREL, Role.TERRAIN, *COLOURED_ROLES, *MARKER_ROLES, *SPECIAL_FLOORS}
GIVE_IT_A_CLASS = 'Give it the class "wall" or "brick" in its tileset.'
PLACEHOLDER_ROLES = {OBJECTS_LAYER: Role.BRICK, UNDER_OBJECTS_LAYER: Role.EXIT}


def placeholder_of(
    layer_name: str,
    tiles: Mapping[Cell, TileInfo],
    tiled: TiledMap,
    palette: TilePalette,
    location: SourceLocation,
    report: Report,
) -> TileInfo | None:
    """The layer's placeholder tile, or None if it has none. Warns where the designer may have meant otherwise."""
    corner, here = tiles.get(TOP_LEFT_CELL), location.at_cells([TOP_LEFT_CELL])
    if corner is None or corner.role in NEVER_PLACEHOLDERS:
        return None
    others = [
        cell for cell, tile_info in tiles.items() if tile_info.tiled_gid == corner.tiled_gid and cell != TOP_LEFT_CELL
    ]
    # A tile with no class could be a wall or the placeholder, so the tiles around it have to decide.
    is_in_doubt = layer_name == OBJECTS_LAYER and not corner.role
    if is_in_doubt and _are_walls([(1, 0), (0, 1)], tiles):
        right, bottom = map(max, zip(*tiles, strict=True))
        if others and all(0 < x < right and 0 < y < bottom for x, y in others):
            cause = "This tile is taken for a wall, here and wherever else it stands, but it is no part of the border."
            report.warn(here, cause, GIVE_IT_A_CLASS)
        # It is a wall if it is used elsewhere too, or if another tile of its tileset is classed as the brick.
        if others or palette.tileset_has(corner, Role.BRICK):
            return None
        cause = "This tile is taken for the brick placeholder, but it could be the corner of the walls round it."
        report.warn(here, cause, GIVE_IT_A_CLASS)
    elif is_in_doubt and not others and (doubt := _why_it_may_be_no_brick(tiles, tiled, palette)):
        cause = f"This tile is taken away as the brick placeholder, and random bricks will look like it, but {doubt}."
        report.warn(here, cause, GIVE_IT_A_CLASS)
    if (wanted := PLACEHOLDER_ROLES.get(layer_name)) and corner.role not in (None, wanted):
        cause = f"This {corner.role} is taken for the placeholder, so each {wanted} will look like it."
        report.warn(here, cause, f"Paint the {wanted}'s tile here.")
    return corner


def _why_it_may_be_no_brick(tiles: Mapping[Cell, TileInfo], tiled: TiledMap, palette: TilePalette) -> str:
    """A reason to doubt that the corner tile is a brick, or "". The tile has no class and is not enclosed by walls."""
    right, bottom = tiled.width - 1, tiled.height - 1
    if _are_walls([(1, 0), (2, 0)], tiles) or _are_walls([(0, 1), (0, 2)], tiles):
        return "it could be the end of the wall beside it"
    if _are_walls([(right, 0), (0, bottom), (right, bottom)], tiles):
        return "the other three corners are walls"
    if palette.tileset_has(tiles[TOP_LEFT_CELL], Role.BRICK):
        return 'it is another tile of its tileset that has the class "brick"'
    return ""


def _are_walls(cells: Iterable[Cell], tiles: Mapping[Cell, TileInfo]) -> bool:
    return all(cell in tiles and tiles[cell].role in (None, Role.WALL) for cell in cells)
