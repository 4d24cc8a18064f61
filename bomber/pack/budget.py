"""Limits on a pack as a whole, so that no small download can cost minutes or gigabytes.

Whatever reads a costly part of a pack calls `spend` first. It is a count and not a clock, so a pack that opens on one
machine opens on all.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from bomber.model.problem import Report, SourceLocation

SPLIT_IT = "or split the levels into several packs."


@dataclass(eq=False)
class Limit:
    most: int
    what: str
    remedy: str


CELLS = Limit(32 * 256**2, "cells in all its maps", f"Make them smaller, {SPLIT_IT}")
TILES = Limit(128 * 256**2, "tiles in all its maps", f"Use fewer layers, {SPLIT_IT}")
LAYER_CELLS = Limit(256 * 256**2, "cells in all its tile layers", f"Use fewer layers, {SPLIT_IT}")
OBJECTS = Limit(50_000, "objects in all its maps", f"Paint tiles in their place, {SPLIT_IT}")
OBJECT_CELLS = Limit(2_000_000, "cells under and round its maps' objects", f"Use fewer large objects, {SPLIT_IT}")
REPEATS = Limit(500_000, "repeats of images in all its maps", "Use larger images.")
PIECES = Limit(30_000, "pieces, counting each in each slot", f"Use fewer slots or pieces, {SPLIT_IT}")
PIECES_IN_LEVELS = Limit(500_000, "pieces, counting each in each slot of each level", f"Use fewer, {SPLIT_IT}")
KINDS_IN_LEVELS = Limit(300_000, "kinds and phases, counting each for each level", f"Use fewer, {SPLIT_IT}")
VALUES = Limit(500_000, "values in all its levels, with their defaults", f"Use fewer waves or words, {SPLIT_IT}")
LINES = Limit(2_000_000, "lines in its maps, tilesets and plists", f"Use fewer objects or tilesets, {SPLIT_IT}")
LETTERS = Limit(128 * 2**20, "characters in its maps, tilesets and plists", f"Make them smaller, {SPLIT_IT}")
SEARCHES = Limit(200_000, "times that a file is looked for", f"Use fewer files, {SPLIT_IT}")
PIXELS = Limit(400_000_000, "pixels in all its pictures", "Make the largest smaller: 1920×1080 fills the screen.")
PICTURE_BYTES = Limit(512 * 2**20, "bytes in all its pictures", "Save them as PNG or JPEG.")
SAMPLES = Limit(160_000_000, "samples in all its sound effects", "Cut them shorter, or save them at 44,100 Hz.")


class _OverBudgetError(Exception):
    """Unlike a RefusalError, it is not noted and passed over: it ends the reading."""

    def __init__(self, limit: Limit, location: SourceLocation) -> None:
        self.limit, self.location = limit, location


@dataclass
class _Spending:
    amounts: Counter[Limit] = field(default_factory=Counter)
    counted: set[tuple[Limit, Hashable]] = field(default_factory=set)


_spending = ContextVar[_Spending | None]("spending", default=None)


@contextmanager
def for_one_pack(report: Report) -> Iterator[None]:
    """The block ends where it passes a limit, and that is reported as an error."""
    token = _spending.set(_Spending())
    try:
        yield
    except _OverBudgetError as over:
        cause = f"Up to here the pack is over the limit of {over.limit.most:,} {over.limit.what}."
        report.error(over.location, cause, over.limit.remedy)
    finally:
        _spending.reset(token)


def spend(limit: Limit, amount: int, location: SourceLocation, once_for: Hashable = None) -> None:
    """What is spent `once_for` a thing is not counted again for that thing. Outside `for_one_pack` nothing counts."""
    if (spending := _spending.get()) is None or (limit, once_for) in spending.counted:
        return
    if once_for is not None:
        spending.counted.add((limit, once_for))
    spending.amounts[limit] += amount
    if spending.amounts[limit] > limit.most:
        raise _OverBudgetError(limit, location)
