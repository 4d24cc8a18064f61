"""Filters out the events that a rollback repeats, so that nothing is shown or heard twice.

A rollback hands over the events of the ticks that it undoes. Each of those then cancels one like event when the ticks
are played again. Matches on the same cell are made first, then those on a neighbouring cell.
"""

from collections.abc import Hashable, Iterable

from bomber.model.grid import distance
from bomber.sim.state.events import (
    BlockPushed,
    CueEvent,
    EnemyDefeated,
    Event,
    Shockwave,
    SignalSent,
    TerrainChanged,
    TraitEvent,
    TriggerSpoke,
)

# After a rollback, an event may happen a little later or one cell away. A player still sees it as the same event.
MOST_TICKS_LATER, MOST_CELLS_AWAY = 20, 1


class EventDeduplicator:
    def __init__(self) -> None:
        self._rolled_back: list[Event] = []

    def expect(self, rolled_back: Iterable[Event]) -> None:
        """Remembers events that were rolled back, as they will probably happen again."""
        self._rolled_back += rolled_back

    def drop_expired(self, confirmed_tick: int) -> None:
        """Drops the rolled-back events that are too old to happen again."""
        self._rolled_back = [event for event in self._rolled_back if event.tick + MOST_TICKS_LATER > confirmed_tick]

    def without_repeats(self, events: list[Event]) -> list[Event]:
        """Returns the events that don't repeat a rolled-back one."""
        if not (self._rolled_back and events):
            return events
        new_events = events.copy()
        for reach in range(MOST_CELLS_AWAY + 1):
            new_events = [event for event in new_events if not self._claim(event, reach)]
        return new_events

    def _claim(self, event: Event, reach: int) -> bool:
        """Uses up a rolled-back event that matches this one within `reach` cells. Returns whether there was one."""
        for earlier in self._rolled_back:
            if distance(earlier.cell, event.cell) <= reach and _match_key(earlier) == _match_key(event):
                self._rolled_back.remove(earlier)
                return True
        return False


def _match_key(event: Event) -> Hashable:
    """Returns what two events must share to count as the same.

    It leaves out the id of a bomb or an enemy, which shifts when a rollback adds a bomb that was missed.
    """
    match event:
        case CueEvent() | TraitEvent():
            return event.cue
        case EnemyDefeated():
            return EnemyDefeated, event.kind
        case TerrainChanged():
            return TerrainChanged, event.old_kind, event.new_kind
        case BlockPushed():
            return BlockPushed, event.way
        case Shockwave():
            return Shockwave, event.reach_cells
        case SignalSent():
            return SignalSent, event.signal
        case TriggerSpoke():
            return TriggerSpoke, event.trigger
    return type(event), event.player
