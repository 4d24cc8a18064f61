"""What a host and a guest have in common. Neither knows of a window, a socket or the time of day."""

from collections.abc import Iterable, Sequence

from bomber.modes.attempt import Ask, nobody
from bomber.modes.lineup import Lineup
from bomber.modes.seats import personas_of
from bomber.net.protocol.messages import HOST, Machine
from bomber.net.rollback.shared_game import NetworkStats, SharedGame


def present_among(machines: Iterable[Machine]) -> set[int]:
    return {each.number for each in machines if each.ping_ms is not None}


class Session:
    """`update` it often, whatever is on the screen, until it has an `ending`."""

    lineup: Lineup
    machine: int  # Its own number.

    def __init__(self) -> None:
        self.stats, self.ticks_before = NetworkStats(), 0  # The ticks are those of the attempts before this one.
        self.is_playing = False  # Or else in the lobby.
        self.machines: dict[int, Machine] = {}
        self._last_names: dict[int, str] = {}  # By which one that has left its place is still known.
        self._have_been_in: set[int] = set()
        self.notices: list[str] = []  # For whoever shows it to take.
        self.ending: str | None = None  # Why it is over, for the player.

    @property
    def shared(self) -> SharedGame | None:
        raise NotImplementedError

    def update(self, seconds: float, ask: Ask = nobody) -> None:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def name_of(self, machine: int) -> str:
        """By its first player, if it has any."""
        seats, theirs = self.lineup.seats, None if machine == self.machine else machine
        seated = zip(seats, personas_of(seats), strict=True)
        names = [each.name_in(self.lineup.pack) for seat, each in seated if seat.device and seat.machine == theirs]
        own = self.machines[machine].name if machine in self.machines else ""
        last = self._last_names.get(machine) if machine not in present_among(self.machines.values()) else None
        return last or "".join(names[:1]) or own or ("The host" if machine == HOST else "A guest")

    def _call_the_roll(self, roll: Sequence[Machine]) -> None:
        before, now = present_among(self.machines.values()), present_among(roll)
        self.machines = {each.number: each for each in roll}
        for number in sorted((before ^ now) - {self.machine}) if before else ():
            self.notices.append(f"{self.name_of(number)} {self._movement(number, number in now)}")
        self._have_been_in |= now
        self._last_names = {number: self.name_of(number) for number in self.machines.keys() & self._have_been_in}

    def _movement(self, machine: int, is_in: bool) -> str:
        is_in_the_game = self.shared and any(seat.machine == machine for seat in self.shared.mode.seats)
        if not is_in:
            return "has gone. A bot plays for them." if is_in_the_game else "has gone."
        if is_in_the_game:
            return "is back." if machine in self._have_been_in else "has joined."
        return "is watching, and joins at the next round." if self.shared else "has joined."


class Cadence:
    def __init__(self, times_a_second: float) -> None:
        self._rate, self._owed = times_a_second, 1.0

    def is_due(self, seconds: float) -> bool:
        """After that much more time. What a long frame has missed stays missed."""
        self._owed = min(1.5, self._owed + seconds * self._rate)
        if self._owed < 1:
            return False
        self._owed -= 1
        return True
