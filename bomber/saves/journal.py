"""The part of a pack's progress that the journal shows: what was met, statistics and challenges."""

from collections.abc import Callable
from datetime import date
from operator import add
from typing import Self

from msgspec import field

from bomber.saves.records import Natural
from bomber.saves.store import StrictRecord


class Journal(StrictRecord):
    """What the player has met and done. It keeps names that the pack no longer has, since they may come back."""

    enemies: set[str] = field(default_factory=set)
    items: set[str] = field(default_factory=set)
    terrain: set[str] = field(default_factory=set)
    ticks_played: Natural = 0
    feats: dict[str, Natural] = field(default_factory=dict)  # How often each event, such as "bombKicked", has happened.
    # By feat, the most times that it has happened within a moment, such as enemies defeated together.
    most_at_once: dict[str, Natural] = field(default_factory=dict)
    defeats: dict[str, Natural] = field(default_factory=dict)  # By kind of enemy.
    challenges: dict[str, date] = field(default_factory=dict)  # When each was first completed.
    # The different kinds or levels that have counted towards each challenge.
    steps: dict[str, set[str]] = field(default_factory=dict)

    def add(self, new: Self) -> None:
        """Adds what has just been played."""
        self._take(new, add)

    def merge(self, copy: Self) -> None:
        """Takes over what another file has. The two may share a history, so the larger of two counts stands."""
        self._take(copy, max)

    def _take(self, other: Self, combine: Callable[[int, int], int]) -> None:
        self.enemies |= other.enemies
        self.items |= other.items
        self.terrain |= other.terrain
        self.ticks_played = combine(self.ticks_played, other.ticks_played)
        for ours, theirs in (self.feats, other.feats), (self.defeats, other.defeats):
            for name, count in theirs.items():
                ours[name] = combine(ours.get(name, 0), count)
        for name, count in other.most_at_once.items():
            self.most_at_once[name] = max(self.most_at_once.get(name, 0), count)
        for name, day in other.challenges.items():
            self.challenges[name] = min(self.challenges.get(name, day), day)
        for name, steps in other.steps.items():
            self.steps.setdefault(name, set()).update(steps)
