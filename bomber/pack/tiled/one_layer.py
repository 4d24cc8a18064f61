"""Maps that have their floor on `objects`, along with their walls."""

from collections.abc import Sequence

from bomber.model.grid import Cell, neighbours
from bomber.model.problem import Place, Report
from bomber.model.roles import Role
from bomber.pack.tiled.palette import Swatch

Uses = Sequence[tuple[Swatch, list[Cell]]]


def commonest(uses: Uses, role: Role | None) -> tuple[Swatch, list[Cell]] | None:
    """Of the tiles with that class."""
    return max((use for use in uses if use[0].role is role), key=lambda use: len(use[1]), default=None)


def check_for_floor(uses: Uses, free: set[Cell], place: Place, report: Report) -> None:
    if (likely_floor := commonest(uses, None)) and all(free.isdisjoint(neighbours(cell)) for cell in free):
        report.error(
            place.at_cells(likely_floor[1]),
            "On this layer every tile with no class is a wall, which leaves no floor to walk on.",
            'Give each floor tile the class "floor" in its tileset, or move the floor to a layer of its own.',
        )
