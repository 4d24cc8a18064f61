"""Support for maps that have their floor on the "objects" layer, along with their walls."""

from collections import defaultdict
from collections.abc import Sequence

from pytmx import TiledMap

from bomber.model.grid import Cell, in_reading_order, neighbours, rectangle
from bomber.model.problem import Report, SourceLocation
from bomber.model.roles import Role
from bomber.pack.maps.tiled.palette import TileInfo, TilePalette

MOST_TILES_NAMED = 8

TilesWithCells = Sequence[tuple[TileInfo, list[Cell]]]  # Each tile of a layer, with the cells that it is on.


def commonest_tile(uses: TilesWithCells, role: Role | None) -> tuple[TileInfo, list[Cell]] | None:
    """The most used of the tiles whose class gives them `role`, with its cells, or None if there is none."""
    with_the_role = ((tile_info, cells) for tile_info, cells in uses if tile_info.role is role)
    return max(with_the_role, key=lambda use: len(use[1]), default=None)


def check_for_floor(
    uses: TilesWithCells,
    free: set[Cell],
    tiled: TiledMap,
    palette: TilePalette,
    location: SourceLocation,
    report: Report,
) -> None:
    """Reports an error if no two free cells touch, which suggests that floor tiles were taken for walls.

    Only the designer knows which tiles are floor, so the error lists those with no class, likeliest first.
    """
    if not all(free.isdisjoint(neighbours(cell)) for cell in free):
        return
    unclassed = defaultdict[str, list[Cell]](list)  # Keyed by name, so that a tile's flips count as one.
    for tile_info, cells in uses:
        if cells and tile_info.role is None:
            unclassed[palette.name_of(tile_info)] += cells
    if not unclassed:
        return
    # A border can outnumber the floor inside it, so the map's edge doesn't count.
    inside = set(rectangle((1, 1), tiled.width - 2, tiled.height - 2))
    names = sorted(unclassed, key=lambda name: -len(inside.intersection(unclassed[name])))
    listed = [f"{name} as at {in_reading_order(unclassed[name])[0]}" for name in names[:MOST_TILES_NAMED]]
    more = f", and {len(names) - len(listed)} more" if len(names) > len(listed) else ""
    report.error(
        location,
        "On this layer every tile with no class is a wall, which leaves no floor to walk on. "
        f"These have no class: {', '.join(listed)}{more}.",
        'In the tileset, give the class "floor" to those that are floor and "wall" to those that are walls. '
        "Or move the floor to a layer of its own.",
    )
