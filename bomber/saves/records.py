"""A player's record of each level, and how a record is matched to its level again after the pack has been edited."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import Annotated, Self

from msgspec import Meta

from bomber.model.pack import LevelSpec
from bomber.saves.store import StrictRecord

Natural = Annotated[int, Meta(ge=0)]
NO_POSITION = -1


class Best(StrictRecord):
    stars: Annotated[int, Meta(ge=1, le=3)]
    ticks: Natural
    bombs: Natural | None = None  # Only a puzzle counts them.


class LevelRecord(StrictRecord):
    name: str  # Empty for a level that has only a number.
    map: str  # The name of the level's map.
    counts: str  # The level's counts and time limit as text, which help to recognise it after an edit.
    best: Best | None = None

    @classmethod
    def of(cls, spec: LevelSpec) -> Self:
        enemies = (f"{count} {kind}" for kind, count in sorted(spec.enemies.items()))
        counts = [f"{spec.brick_count} bricks", f"{spec.item_count} items", *enemies]
        return cls(spec.custom_name, spec.map_name, ", ".join([*counts, f"{spec.goal.time_limit_ticks} ticks"]))

    def is_same_level(self, other: Self) -> bool:
        """Whether both records describe the same level, whatever was earned in it."""
        return (self.name, self.map, self.counts) == (other.name, other.map, other.counts)

    def improve(self, best: Best | None) -> None:
        """Keeps the most stars, the shortest time and the fewest bombs of this record and `best`."""
        if best and self.best:
            bombs = min((each.bombs for each in (best, self.best) if each.bombs is not None), default=None)
            best = Best(max(best.stars, self.best.stars), min(best.ticks, self.best.ticks), bombs)
        self.best = best or self.best


# Each likeness gives a key that two records of the same level share, the surest first. None never matches.
# A level's number alone is not enough, as it passes to the next level when one is deleted.
Likeness = Callable[[LevelRecord, int], Hashable | None]
LIKENESSES: tuple[Likeness, ...] = (
    lambda record, _index: (record.name, record.map, record.counts),
    lambda record, _index: record.name or None,
    lambda record, _index: (record.map, record.counts),
    lambda record, index: None if record.name else (index, record.map),
    lambda record, index: None if record.name else (index, record.counts),
)


def pair_up(old: Sequence[LevelRecord], removed: Sequence[LevelRecord], new: Sequence[LevelRecord]) -> dict[int, int]:
    """Matches stored records to a pack's current levels. Maps indexes in `old + removed` to those in `new`.

    `old` has the records of the levels as the pack last was. `removed` has those of levels that left it earlier,
    which have no position any more.

    There is one pass for each of `LIKENESSES`. A pass pairs the unmatched records that have equal keys, in their order,
    so a weaker likeness never takes a level that a surer one has matched. Unmatched records are left out.
    """
    pairs: dict[int, int] = {}
    for likeness in LIKENESSES:
        taken, waiting = set(pairs.values()), defaultdict[Hashable, deque[int]](deque)
        for index, record in enumerate(new):
            if index not in taken and (key := likeness(record, index)) is not None:
                waiting[key].append(index)
        for index, record in enumerate([*old, *removed]):
            position = index if index < len(old) else NO_POSITION
            if index not in pairs and (alike := waiting.get(likeness(record, position))):
                pairs[index] = alike.popleft()
    return pairs
