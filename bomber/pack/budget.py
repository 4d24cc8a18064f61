"""Limits on a pack as a whole, so that no small download can cost minutes or gigabytes.

Whatever reads a costly part of a pack calls `spend` first. It is a count and not a clock, so a pack that opens on one
machine opens on all.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import NamedTuple

from bomber.model.problem import Problem, SourceLocation, ValidationError

SPLIT_IT = "or split the levels into several packs."  # The end of several remedies.


@dataclass(eq=False)
class Limit:
    most: int
    what: str  # What is counted, worded to follow the number in a message.
    remedy: str


CELLS = Limit(32 * 256**2, "cells in all its maps", f"Make them smaller, {SPLIT_IT}")
TILES = Limit(128 * 256**2, "tiles in all its maps", f"Use fewer layers, {SPLIT_IT}")
LAYER_CELLS = Limit(256 * 256**2, "cells in all its tile layers", f"Use fewer layers, {SPLIT_IT}")
OBJECTS = Limit(50_000, "objects in all its maps", f"Paint tiles in their place, {SPLIT_IT}")
OBJECT_CELLS = Limit(2_000_000, "cells under and round its maps' objects", f"Use fewer large objects, {SPLIT_IT}")
FIXTURE_CELLS = Limit(1_000_000, "cells in its maps' triggers and routes", f"Make them smaller, {SPLIT_IT}")
# An image layer in Tiled can repeat its image across the map.
IMAGE_REPEATS = Limit(500_000, "repeats of images in all its maps", "Use larger images.")
PIECES = Limit(30_000, "pieces, counting each in each slot", f"Use fewer slots or pieces, {SPLIT_IT}")
PIECES_IN_LEVELS = Limit(500_000, "pieces, counting each in each slot of each level", f"Use fewer, {SPLIT_IT}")
# Each level has its own copy of the kinds of enemy and item, and of the phases of each boss.
KINDS_IN_LEVELS = Limit(300_000, "kinds and phases, counting each for each level", f"Use fewer, {SPLIT_IT}")
VALUES = Limit(500_000, "values in all its levels, with their defaults", f"Use fewer waves or words, {SPLIT_IT}")
LINES = Limit(2_000_000, "lines in its maps, tilesets and plists", f"Use fewer objects or tilesets, {SPLIT_IT}")
CHARACTERS = Limit(128 * 2**20, "characters in its maps, tilesets and plists", f"Make them smaller, {SPLIT_IT}")
FILE_SEARCHES = Limit(200_000, "times that a file is looked for", f"Use fewer files, {SPLIT_IT}")
PIXELS = Limit(400_000_000, "pixels in all its pictures", "Make the largest smaller: 1920×1080 fills the screen.")
PICTURE_BYTES = Limit(512 * 2**20, "bytes in all its pictures", "Save them as PNG or JPEG.")
SAMPLES = Limit(160_000_000, "samples in all its sound effects", "Cut them shorter, or save them at 44,100 Hz.")


class Expense(NamedTuple):
    """The arguments of one call of `spend`."""

    limit: Limit
    amount: int
    location: SourceLocation
    once_for: Hashable  # A thing, such as a picture's path, that is charged only once. None charges every time.


class _OverBudgetError(Exception):
    """Ends the reading of the whole pack. A ValidationError would be noted by a reader, which would then carry on."""


class Budget:
    """What one pack has spent so far."""

    def __init__(self) -> None:
        self._amounts = Counter[Limit]()
        self._counted: set[tuple[Limit, Hashable]] = set()
        self._limit_passed: Problem | None = None

    @contextmanager
    def counting(self) -> Iterator[None]:
        """Counts what the block spends. Past a limit it ends with a ValidationError, and so does any later block."""
        if self._limit_passed is None:
            token = _budget.set(self)
            try:
                with suppress(_OverBudgetError):
                    yield
            finally:
                _budget.reset(token)
        if self._limit_passed:
            raise ValidationError(self._limit_passed)

    def add(self, expense: Expense) -> None:
        limit, amount, location, once_for = expense
        if (limit, once_for) in self._counted:
            return
        if once_for is not None:
            self._counted.add((limit, once_for))
        self._amounts[limit] += amount
        if self._amounts[limit] > limit.most:
            cause = f"Up to here the pack is over the limit of {limit.most:,} {limit.what}."
            self._limit_passed = Problem(location, cause, limit.remedy)
            raise _OverBudgetError


_budget = ContextVar[Budget | None]("budget", default=None)
_expenses = ContextVar[list[Expense] | None]("expenses", default=None)


def spend(limit: Limit, amount: int, location: SourceLocation, once_for: Hashable = None) -> None:
    """Counts an amount against the budget of the pack that is being read, if any.

    What is spent `once_for` a thing, such as a picture's path, is not counted again for that thing.
    """
    expense = Expense(limit, amount, location, once_for)
    if (expenses := _expenses.get()) is not None:
        expenses.append(expense)
    if budget := _budget.get():
        budget.add(expense)


@contextmanager
def noting_expenses() -> Iterator[list[Expense]]:
    """Collects what the block spends, so that a cached result can be paid for again. Blocks can't be nested."""
    token = _expenses.set(expenses := list[Expense]())
    try:
        yield expenses
    finally:
        _expenses.reset(token)
