"""What the host's and a guest's sessions have in common. Neither knows of a window, a socket or the time of day."""

from collections.abc import Iterable, Sequence

from bomber.language import _
from bomber.modes.attempt import CommandSource, no_input
from bomber.modes.lobby_state import LobbyState
from bomber.modes.seats import profiles_of
from bomber.net.protocol.messages import HOST, Machine
from bomber.net.rollback.shared_game import NetworkStats, SharedGame


def present_among(machines: Iterable[Machine]) -> set[int]:
    """Returns the numbers of the machines that are connected and not away."""
    return {machine.number for machine in machines if machine.ping_ms is not None}  # One that is away has no ping.


class NetworkSession:
    """One machine's part in a network game. Call `update` every frame, on any screen, until `end_reason` is set."""

    lobby_state: LobbyState
    machine: int  # This machine's number.

    def __init__(self) -> None:
        self.stats = NetworkStats()
        self.earlier_attempts_ticks = 0  # The total length of the attempts before the current one.
        self.is_playing = False  # False in the lobby.
        self.machines: dict[int, Machine] = {}
        self._last_names: dict[int, str] = {}  # Names for machines that no longer have a seat.
        self._machines_seen: set[int] = set()
        self.notices: list[str] = []  # Messages for the player. The code that shows them clears the list.
        self.end_reason: str | None = None  # Why the session is over, for the player.

    @property
    def shared_game(self) -> SharedGame | None:
        """The attempt that is being played, if there is one."""
        raise NotImplementedError

    def update(self, seconds: float, ask: CommandSource = no_input) -> None:
        """Lets `seconds` pass. For each tick that is played, `ask` gives the command of each person here."""
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def name_of(self, machine: int) -> str:
        """Returns the name to show for a machine, which is that of its first player if it has any."""
        seats = self.lobby_state.seats
        seat_machine = None if machine == self.machine else machine  # A seat on this machine has None.
        seated = zip(seats, profiles_of(seats), strict=True)
        # A bot's seat has no device, and a bot must not give its name to this machine.
        names = [
            profile.name_in(self.lobby_state.pack)
            for seat, profile in seated
            if seat.device and seat.machine == seat_machine
        ]
        roster_name = self.machines[machine].name if machine in self.machines else ""
        last_name = self._last_names.get(machine) if machine not in present_among(self.machines.values()) else None
        return last_name or "".join(names[:1]) or roster_name or (_("The host") if machine == HOST else _("A guest"))

    def _update_roster(self, roster: Sequence[Machine]) -> None:
        """Takes a new roster, and adds a notice for each machine that has joined or left."""
        before, now = present_among(self.machines.values()), present_among(roster)
        self.machines = {machine.number: machine for machine in roster}
        if before:  # The machines in the very first roster are not announced.
            for number in sorted(before.symmetric_difference(now) - {self.machine}):
                self.notices.append(self._presence_notice(number, number in now))
        self._machines_seen |= now
        self._last_names = {number: self.name_of(number) for number in self.machines.keys() & self._machines_seen}

    def _presence_notice(self, machine: int, is_present: bool) -> str:
        """Returns the notice that a machine has joined or left."""
        name = self.name_of(machine)
        is_in_the_game = self.shared_game and any(seat.machine == machine for seat in self.shared_game.mode.seats)
        if not is_present and is_in_the_game:
            return _("{name} has gone. A bot plays for them.", name=name)
        if not is_present:
            return _("{name} has gone.", name=name)
        if is_in_the_game and machine in self._machines_seen:
            return _("{name} is back.", name=name)
        if self.shared_game and not is_in_the_game:
            return _("{name} is watching, and joins at the next round.", name=name)
        return _("{name} has joined.", name=name)
