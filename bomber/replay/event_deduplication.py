"""Tells the events of a tick that is played again from those that are news."""

from collections.abc import Hashable, Iterable

from bomber.model.grid import distance
from bomber.sim.state.events import EnemyDefeated, Event, Happened

# A correction may move what happened a little, and it is still the same thing to the eye and the ear.
MOST_TICKS_LATER, MOST_CELLS_AWAY = 20, 1


class EventDeduplicator:
    def __init__(self) -> None:
        self._taken_back: list[Event] = []

    def expect(self, taken_back: Iterable[Event]) -> None:
        self._taken_back += taken_back

    def forget(self, confirmed_tick: int) -> None:
        self._taken_back = [each for each in self._taken_back if each.tick + MOST_TICKS_LATER > confirmed_tick]

    def news_among(self, events: list[Event]) -> list[Event]:
        if not (self._taken_back and events):
            return events
        news = events.copy()
        for reach in range(MOST_CELLS_AWAY + 1):
            news = [event for event in news if not self._claim(event, reach)]
        return news

    def _claim(self, event: Event, reach: int) -> bool:
        for earlier in self._taken_back:
            if distance(earlier.cell, event.cell) <= reach and _gist(earlier) == _gist(event):
                self._taken_back.remove(earlier)
                return True
        return False


def _gist(event: Event) -> Hashable:
    """Not the id of a bomb or an enemy, which shifts when a rollback puts in a bomb that was missed."""
    match event:
        case Happened():
            return event.cue
        case EnemyDefeated():
            return EnemyDefeated, event.kind
    return type(event), event.player
