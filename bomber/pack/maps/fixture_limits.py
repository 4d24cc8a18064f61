"""Holds a map to the limits on triggers, routes and changing terrain, which keep any level cheap to play."""

from bomber.model.fixtures import MOST_TRIGGER_CELLS, MOST_TRIGGERS, Trigger
from bomber.model.problem import SourceLocation, validation_error


def cell_count(trigger: Trigger) -> int:
    return len(trigger.cells) + len(trigger.targets)


def check_triggers(count: int, cells: int, location: SourceLocation) -> None:
    if count > MOST_TRIGGERS:
        raise validation_error(
            location, f"The map has over {MOST_TRIGGERS} triggers, which is the limit.", "Use fewer."
        )
    if cells > MOST_TRIGGER_CELLS:
        cause = f"The map's triggers cover and act on over {MOST_TRIGGER_CELLS:,} cells in all, which is the limit."
        raise validation_error(location, cause, "Make them smaller.")
