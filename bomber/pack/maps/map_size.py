"""The limit on the size of one map."""

from bomber.model.problem import SourceLocation, validation_error
from bomber.pack import budget

MOST_CELLS_PER_SIDE = 256


def check_map_size(width: int, height: int, location: SourceLocation) -> None:
    """Rejects a map that is too large, and counts its cells towards the limit for the whole pack.

    Call this before reading the map's cells, so that they count even if the map has a mistake.
    """
    if max(width, height) > MOST_CELLS_PER_SIDE:
        limit = f"{MOST_CELLS_PER_SIDE}×{MOST_CELLS_PER_SIDE}"
        raise validation_error(
            location, f"The map is {width}×{height} cells, and the limit is {limit}.", "Make it smaller."
        )
    budget.spend(budget.CELLS, width * height, location)
