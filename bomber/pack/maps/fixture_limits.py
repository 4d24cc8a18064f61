"""Checks a map against the limits on triggers and changing terrain, which keep any level cheap to play."""

from functools import cache
from typing import NamedTuple

from bomber.model.fixtures import MOST_CHANGING_CELLS, MOST_TRIGGER_CELLS, MOST_TRIGGERS, Trigger
from bomber.model.problem import SourceLocation, validation_error
from bomber.model.template import Template
from bomber.model.terrain_kind import ChangeCause, with_what_they_become


class FixtureCounts(NamedTuple):
    """How much a map has of each thing that is limited."""

    triggers: int = 0
    trigger_cells: int = 0
    changing_cells: int = 0


LIMITS = FixtureCounts(MOST_TRIGGERS, MOST_TRIGGER_CELLS, MOST_CHANGING_CELLS)
_WHAT_IS_LIMITED = (
    "triggers",
    "cells that triggers cover or act on",
    "cells with plates, or with terrain that changes by itself",
)


def cell_count(trigger: Trigger) -> int:
    return len({*trigger.cells, *trigger.targets})


def check(counts: FixtureCounts, location: SourceLocation) -> None:
    for amount, most, what in zip(counts, LIMITS, _WHAT_IS_LIMITED, strict=True):
        if amount > most:
            cause = f"The map is over the limit of {most:,} {what}, counting those of its pieces."
            raise validation_error(location, cause, "Use fewer.")


class FixtureCounter:
    """Measures the maps of one pack, each once."""

    def __init__(self) -> None:
        # The key is id(template). The template is held too, so that its id is not reused.
        self._known: dict[int, tuple[Template, FixtureCounts]] = {}

    def of(self, template: Template) -> FixtureCounts:
        """The most that the map can have with any seed, whichever pieces fill its slots."""
        if id(template) not in self._known:
            # For each slot, the largest of each count among its pieces. These are added to the map's own.
            fullest = (map(max, zip(*map(self.of, slot.pieces), strict=True)) for slot in template.slots)
            self._known[id(template)] = (
                template,
                FixtureCounts(*map(sum, zip(_own_counts(template), *fullest, strict=True))),
            )
        _template, counts = self._known[id(template)]
        return counts


def _own_counts(template: Template) -> FixtureCounts:
    triggers = template.fixtures.triggers

    @cache
    def is_changing_terrain(name: str) -> bool:
        forms = with_what_they_become([name], template.terrain.kinds)
        return any(kind.sends_when_weighted or kind.spreads or ChangeCause.TIMED in kind.becomes for kind in forms)

    laid_by_triggers = (
        trigger.targets for trigger in triggers if trigger.terrain and is_changing_terrain(trigger.terrain)
    )
    # This takes the cells that have such terrain, whether it is on top or under other terrain.
    changing = set(template.terrain.layers_where(lambda kind: is_changing_terrain(kind.name))).union(*laid_by_triggers)
    return FixtureCounts(len(triggers), sum(map(cell_count, triggers)), len(changing))
