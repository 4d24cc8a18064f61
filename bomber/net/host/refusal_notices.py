"""Tells the host's player who was turned away and why, with limits that keep callers from flooding the screen."""

import math

from bomber.language import N_, _
from bomber.net.protocol.messages import Reason, own_version

MOST_NOTICES, QUIET_SECONDS = 3, 60

_TEXTS = {
    Reason.OTHER_VERSION: N_("{name} could not join: they have another version of Bomber. You have {version}."),
    Reason.FULL: N_("{name} could not join: the game is full."),
    Reason.WRONG_INVITATION: N_("{name} could not join: their invitation is from before you removed a guest."),
}


class RefusalNotices:
    """Adds up to `MOST_NOTICES` different notices to a list in any `QUIET_SECONDS`, for callers who are invited.

    All other callers share that many for the whole session, and don't count against the invited.
    """

    def __init__(self, notices: list[str]) -> None:
        self._notices, self._seconds = notices, 0.0
        # For the invited and for the rest, the time until which each name and reason counts against the limit.
        self._counted_until: dict[bool, dict[tuple[str, Reason], float]] = {True: {}, False: {}}

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def add(self, name: str, reason: Reason, is_invited: bool) -> None:
        counted = {
            refusal: until for refusal, until in self._counted_until[is_invited].items() if until > self._seconds
        }
        if (name, reason) in counted or len(counted) >= MOST_NOTICES:
            return
        counted[name, reason] = self._seconds + QUIET_SECONDS if is_invited else math.inf
        self._counted_until[is_invited] = counted
        self._notices.append(_(_TEXTS[reason], name=name, version=own_version()))
