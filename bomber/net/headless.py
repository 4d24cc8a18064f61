"""Runs a session with no window and no player: it goes from round to round by itself, and reports how it ended."""

from typing import TypedDict

from bomber.modes.battle import Battle
from bomber.net.client.client_session import ClientSession
from bomber.net.host.host_session import HostSession
from bomber.net.session import NetworkSession
from bomber.sim import Outcome, state_hash

BETWEEN_ROUNDS_SECONDS = 4  # Gives guests who have a window time to see the scores.


class HeadlessReport(TypedDict):
    """The result that `--headless` prints as JSON."""

    ticks: int
    hash: str
    # The winning side, counted from 1. In a level it is 1 if the level was cleared, and otherwise None.
    winner: int | None
    rollbacks: int
    stalledTicks: int


class HeadlessRunner:
    """Updates a session, and gives the answers that a player would otherwise give."""

    def __init__(self, session: NetworkSession) -> None:
        self.session = session
        self.report: HeadlessReport | None = None  # Set once a match is won, or a level is over.
        self._seconds_since_the_round = 0.0
        self._last_delay_reason: str | None = None

    def update(self, seconds: float) -> None:
        session = self.session
        session.update(seconds)
        if isinstance(session, ClientSession):
            self._ask_for_the_pack(session)
        elif isinstance(session, HostSession):
            _answer_pack_requests(session)
        if not (shared_game := session.shared_game):
            return
        shared_game.is_ready = True  # With no window to prepare, this machine is ready for play to start.
        mode = shared_game.mode
        shared_game.new_events.clear()
        self._seconds_since_the_round = self._seconds_since_the_round + seconds if shared_game.is_over else 0
        if not shared_game.is_over:
            return
        if not isinstance(mode, Battle):
            self._report(winner=1 if mode.game.outcome is Outcome.CLEARED else None)
        elif mode.match.champion_team is not None:
            self._report(winner=mode.match.champion_team + 1)
        # Only the host's mode has `remote_players`, so only the host begins the next round.
        elif mode.remote_players and self._seconds_since_the_round > BETWEEN_ROUNDS_SECONDS:
            mode.go_on()

    def _ask_for_the_pack(self, client_session: ClientSession) -> None:
        """Accepts the host's pack if it is offered, and adds a notice for each new reason that it is delayed."""
        client_session.handshake.accept_the_offer()
        if (delay_reason := client_session.handshake.delay_reason) and delay_reason != self._last_delay_reason:
            self._last_delay_reason = delay_reason
            client_session.notices.append(delay_reason)

    def _report(self, winner: int | None) -> None:
        assert self.session.shared_game
        game, stats = self.session.shared_game.mode.game, self.session.stats
        self.report = self.report or HeadlessReport(
            ticks=self.session.earlier_attempts_ticks + game.tick,
            hash=f"{state_hash(game):016x}",
            winner=winner,
            rollbacks=stats.rollbacks,
            stalledTicks=round(stats.stalled_ticks),
        )


def _answer_pack_requests(host_session: HostSession) -> None:
    """Sends the pack only if all of it comes from its own folder or zip, as there is no player to ask."""
    for guest in host_session.pack_requests:
        assert guest.transfer
        name = host_session.name_of(guest.machine_number)
        if outside_files := guest.transfer.outside_files:
            host_session.refuse_the_pack(guest)
            host_session.notices += [
                f"{name} lacks this pack. It was not sent, because it uses files from outside its folder:",
                *(f"  {path}" for path in outside_files),
                "To send those too, make a zip with `bomber share` and host that with --pack.",
            ]
        else:
            host_session.allow_the_pack(guest)
            host_session.notices.append(f"{name} has joined without this pack, and will be sent it.")
