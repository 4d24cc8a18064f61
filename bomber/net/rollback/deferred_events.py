"""Hides deaths, defeated enemies and outcomes until their tick is confirmed, since a rollback could undo them."""

from collections.abc import Sequence
from itertools import pairwise

from bomber.sim import Game
from bomber.sim.state.events import Cue, CueEvent, EnemyDefeated, Event, PlayerDied

# These cues would reveal a death or a win.
DEFERRED_CUES = Cue.ITEM_DROPPED, Cue.PLAYER_RETURNED, Cue.EXIT_OPENED, Cue.SECRET_FOUND


def is_deferred(event: Event) -> bool:
    """Whether an event must wait for its tick to be confirmed before it is shown."""
    return event.cue in DEFERRED_CUES if isinstance(event, CueEvent) else isinstance(event, PlayerDied | EnemyDefeated)


def without_unconfirmed_deaths(states: Sequence[Game]) -> Game:
    """Returns a copy of the last state, with the deaths and outcomes since the first state undone.

    Each player or enemy that died in between is shown as it was just before.
    """
    changes = [
        (before, after) for before, after in pairwise(states) if after.outcome or any(map(is_deferred, after.events))
    ]
    shown = states[-1].copy()
    for before, after in reversed(changes):
        shown.outcome, shown.lives, shown.score = None, before.lives, before.score
        shown.exit_opened_at, shown.secret_exit_taken = before.exit_opened_at, None
        if after.outcome:  # The outcome may be the loss or the rescue of an escorted friend.
            shown.friends = before.friends
        for event in after.events:
            match event:
                case PlayerDied():
                    shown.players[event.player] = before.players[event.player]
                case CueEvent(cue=Cue.PLAYER_RETURNED, entity=int(player)):
                    shown.players[player] = before.players[player]
                case CueEvent(cue=Cue.ITEM_DROPPED):
                    shown.items.pop(event.cell, None)
                case EnemyDefeated():
                    shown.enemies += [enemy for enemy in before.enemies if enemy.id == event.enemy]
    return shown
