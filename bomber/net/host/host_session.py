"""The host's session. Guests talk only to the host, which passes on what they all need."""

from collections.abc import Iterator, Sequence
from functools import cache

from bomber.language import _
from bomber.model.skill import Skill
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes.attempt import CommandSource, no_input
from bomber.modes.lobby_state import LobbyState
from bomber.modes.mode import Mode
from bomber.modes.seats import Seat
from bomber.net.host.guest_list import GuestList, RemoteGuest
from bomber.net.host.handshake import HostHandshake, PendingConnection, disconnect
from bomber.net.host.refusal_notices import RefusalNotices
from bomber.net.interval_timer import IntervalTimer
from bomber.net.link import ListenSettings, NetworkError, Transport
from bomber.net.protocol import messages
from bomber.net.protocol.channel import Channel
from bomber.net.protocol.fingerprint import fingerprint_of
from bomber.net.protocol.invitation import Invitation
from bomber.net.protocol.match_config import match_config_of, seats_to_wire, shared_settings
from bomber.net.protocol.messages import BadMessageError, Reason
from bomber.net.protocol.pack_transfer import PackSource, PackTransfer, name_to_send
from bomber.net.rollback.host_game import HostGame
from bomber.net.session import NetworkSession, present_among

LOBBY_UPDATES_PER_SECOND, ROSTERS_PER_SECOND = 10, 1


class HostSession(NetworkSession):
    """Runs the lobby and the attempts for all the guests.

    The mode has this session as its `remote_players`, and calls it as each attempt begins and ends.
    """

    machine = messages.HOST

    def __init__(
        self,
        network: Transport,
        listen_settings: ListenSettings,
        name: str,
        lobby_state: LobbyState,
        pack_source: PackSource,
        autopilot: Skill | None = None,
    ) -> None:
        """`autopilot` is the skill of the bots that play in place of the people at this machine, if any do."""
        super().__init__()
        self.lobby_state, self.listen_settings, self._autopilot = lobby_state, listen_settings, autopilot
        self._pack_zip = cache(pack_source.pack_zip)
        self._refusal_notices = RefusalNotices(self.notices)
        self.handshake = HostHandshake(
            network.listen(listen_settings, name), listen_settings.is_listed, self._refusal_notices
        )
        self.guests = GuestList(lobby_state)
        self.invitation: Invitation | None = None
        self._pack_fingerprint = pack_source.fingerprint()
        self._mode: Mode | None = None
        self._shared_game: HostGame | None = None
        self._attempts = 0
        self._last_sent_lobby: messages.Lobby | None = None
        self._tick_timer = IntervalTimer(TICKS_PER_SECOND)
        self._lobby_timer = IntervalTimer(LOBBY_UPDATES_PER_SECOND)
        self._roster_timer = IntervalTimer(ROSTERS_PER_SECOND)

    @property
    def shared_game(self) -> HostGame | None:
        return self._shared_game

    @property
    def has_connected_guests(self) -> bool:
        return any(member.channel for member in self.guests.members)

    def play(self, mode: Mode) -> None:
        """Shares a mode with the guests. Call this before the mode begins. From then on, everyone keeps their seat."""
        self._mode = mode
        mode.remote_players = self
        self.is_playing = True

    def to_the_lobby(self) -> None:
        if self._shared_game and not self._shared_game.has_ended:
            self._shared_game.mode.break_off()
        if self._mode:
            self._mode.remote_players = None
        self._mode = self._shared_game = None
        self.is_playing = False
        self.earlier_attempts_ticks = 0

    def remove(self, guest: RemoteGuest) -> None:
        """Disconnects a guest, and changes the invitation so that they can't come straight back."""
        self._drop(guest, Reason.REMOVED)
        self.handshake.change_the_secret(tickets_that_stay=(member.return_ticket for member in self.guests.members))

    @property
    def pack_requests(self) -> list[RemoteGuest]:
        """The guests who want the pack. None gets it until `allow_the_pack` is called for them."""
        return [member for member in self.guests.members if member.awaits_pack_approval]

    def allow_the_pack(self, guest: RemoteGuest) -> None:
        if guest.transfer and guest.awaits_pack_approval:
            guest.transfer.is_allowed = True

    def refuse_the_pack(self, guest: RemoteGuest) -> None:
        if guest.channel and guest.awaits_pack_approval:
            guest.channel.send(messages.PackRefused())
            self._close_connection(guest)
            self.guests.forget(guest)

    def close(self) -> None:
        self.to_the_lobby()
        for guest in self.guests.members.copy():
            self._drop(guest, Reason.HOST_LEFT)
        self.handshake.close()
        self.end_reason = self.end_reason or _("You have stopped hosting.")

    def update(self, seconds: float, ask: CommandSource = no_input) -> None:
        if self.end_reason:
            return
        try:
            # Nobody can be welcomed without the pack's fingerprint, which is made in the background.
            self.invitation = self.handshake.invitation if self._pack_fingerprint.done() else None
        except NetworkError as error:
            self.end_reason = str(error)
            self.close()
            return
        for guest in self.guests.members.copy():
            if guest.channel:
                self._update_guest(guest, guest.channel, seconds)
        self._refusal_notices.update(seconds)
        if self.invitation:
            for pending in self.handshake.update(seconds):
                self._welcome(pending)
        if not self.is_playing:
            self.guests.seat_as_requested()
        if self._shared_game:
            self._shared_game.update(seconds, ask)
        self._broadcast(seconds)
        self.guests.forget_the_absent()

    def seats_for_the_next_attempt(self) -> Sequence[Seat]:
        """Seats any late joiners, and returns the seats for the next attempt."""
        self.guests.seat_the_latecomers()
        return tuple(self.lobby_state.seats)

    def attempt_began(self) -> None:
        assert self._mode
        self.attempt_ended()
        # The log has one hash for each tick, so this adds the length of the attempt that has just ended.
        self.earlier_attempts_ticks += len(self._shared_game.input_log.hashes) if self._shared_game else 0
        self._attempts += 1
        self._shared_game = HostGame(self._mode, self._attempts, self.stats, self._autopilot)
        self._match_config = match_config_of(self._mode)
        self._deal_fingerprint = fingerprint_of(self._mode.game.setup)
        for machine, channel in self._channels():
            self._let_into_the_game(machine, channel)

    def attempt_ended(self) -> None:
        if (shared_game := self._shared_game) and not shared_game.has_ended:
            shared_game.has_ended = True
            for machine, channel in self._channels():
                channel.send(shared_game.end_message_for(machine))

    def _channels(self) -> list[tuple[int, Channel]]:
        """Returns the machine number and channel of each guest who has finished the handshake."""
        return [
            (member.machine_number, member.channel)
            for member in self.guests.members
            if member.channel and member.has_finished_handshake
        ]

    def _welcome(self, pending: PendingConnection) -> None:
        """Adds an admitted connection as a new or returning guest, unless the game is full."""
        guest, members = self.guests.guest_for(pending.hello), self.guests.members
        if sum(1 for member in members if member is not guest and member.channel) >= messages.MOST_GUESTS:
            disconnect(pending.channel, Reason.FULL)
            self._refusal_notices.add(pending.name, Reason.FULL, is_invited=True)
            return
        self._close_connection(guest)
        if guest not in members:
            members.append(guest)
        self.handshake.return_tickets.append(guest.return_ticket)
        guest.channel = pending.channel
        pack_name = name_to_send(self.lobby_state.pack)
        pending.channel.send(
            messages.Welcome(guest.machine_number, guest.return_ticket, pack_name, self._pack_fingerprint.result())
        )

    def _update_guest(self, guest: RemoteGuest, channel: Channel, seconds: float) -> None:
        """Handles a guest's messages, notices a lost connection, and continues any pack transfer."""
        try:
            for message in channel.receive(seconds):
                self._take(message, guest, channel)
                if not guest.channel:
                    return
        except BadMessageError:
            self._drop(guest, Reason.BAD_MESSAGE)
            return
        if channel.is_lost:
            self._close_connection(guest)
        elif guest.transfer and guest.transfer.has_failed:
            self._pack_zip.cache_clear()  # The next guest who lacks the pack gets a new try at zipping it.
            self.notices.append(_("A guest lacks this pack, and it can't be shared. Its page under Packs says why."))
            self._drop(guest, Reason.NO_PACK)
        elif guest.transfer:
            guest.transfer.send_next(channel, has_a_seat=self.guests.has_a_seat(guest))

    def _take(self, message: messages.Message, guest: RemoteGuest, channel: Channel) -> None:
        match message:
            case messages.Leaving():
                self._close_connection(guest)
            case messages.LacksThePack() if not (guest.transfer or guest.has_the_pack):
                guest.transfer = PackTransfer(self._pack_zip())
            case messages.SendThePack(seat_request) if (
                guest.transfer and guest.transfer.is_offered and not guest.wants_the_pack
            ):
                guest.transfer.is_wanted = True
                guest.requests = [seat_request]  # The pack is sent only to a guest who has a seat.
            case messages.Seating():
                self._seat(guest, channel, message.requests)
            case messages.Inputs() | messages.Desync():
                # A datagram may belong to an earlier attempt, or have overtaken the guest's first seat request.
                if (
                    (shared_game := self._shared_game)
                    and guest.has_finished_handshake
                    and message.attempt == shared_game.attempt_number
                ):
                    if isinstance(message, messages.Inputs):
                        shared_game.take(guest.machine_number, message)
                    else:
                        # The guest's game has diverged from the host's, so it is sent the host's state.
                        channel.send(shared_game.resync_message_for(guest.machine_number))
            case _:
                raise BadMessageError("it speaks out of turn")

    def _seat(self, guest: RemoteGuest, channel: Channel, requests: list[messages.SeatRequest]) -> None:
        """Handles a guest's seat requests. The first such message also completes the guest's handshake."""
        is_new = not guest.has_finished_handshake
        guest.requests = requests
        guest.has_the_pack = True
        guest.transfer = None
        if not self.is_playing:
            self.guests.seat_as_requested()
            self.guests.apply_profiles(guest)
            self.guests.apply_teams(guest)
        channel.send(self._lobby())  # It is sent even if unchanged, so the guest sees that a request was refused.
        if is_new:
            self._let_into_the_game(guest.machine_number, channel)

    def _let_into_the_game(self, machine: int, channel: Channel) -> None:
        if shared_game := self._shared_game:
            seats, log_so_far = seats_to_wire(shared_game.mode.seats), shared_game.let_in(machine)
            channel.send(
                messages.Begin(
                    shared_game.attempt_number,
                    seats,
                    self._match_config,
                    self._deal_fingerprint,
                    self.earlier_attempts_ticks,
                    log_so_far,
                )
            )
            if shared_game.has_ended:
                channel.send(shared_game.end_message_for(machine))

    def _close_connection(self, guest: RemoteGuest) -> None:
        """Closes a guest's connection, but keeps its record so that it can reconnect."""
        if guest.channel:
            guest.channel.link.close()
        guest.channel = guest.transfer = None
        guest.has_the_pack = False
        if self._shared_game:
            self._shared_game.let_go(guest.machine_number)

    def _drop(self, guest: RemoteGuest, reason: Reason) -> None:
        """Disconnects a guest with a reason, and forgets it."""
        if guest.channel:
            disconnect(guest.channel, reason)
        self._close_connection(guest)
        self.guests.forget(guest)

    def _lobby(self) -> messages.Lobby:
        settings, seats = shared_settings(self.lobby_state.settings), seats_to_wire(self.lobby_state.seats)
        return messages.Lobby(
            self.lobby_state.game_type, settings, seats, self.is_playing, has_an_attempt=self._shared_game is not None
        )

    def _broadcast(self, seconds: float) -> None:
        """Sends the guests the lobby, the roster and the latest ticks, each at a fixed rate.

        If every change were sent at once, a guest who kept joining and leaving could push the host over the other
        guests' rate limits.
        """
        is_roster_due, is_a_tick_due = self._roster_timer.is_due(seconds), self._tick_timer.is_due(seconds)
        updates = (
            list(self._lobby_and_roster(is_roster_due)) if self._lobby_timer.is_due(seconds) or is_roster_due else []
        )
        for machine, channel in self._channels():
            for message in updates:
                channel.send(message)
            if is_a_tick_due and self._shared_game and not self._shared_game.has_ended:
                channel.send_datagram(self._shared_game.ticks_message_for(machine))

    def _lobby_and_roster(self, is_roster_due: bool) -> Iterator[messages.Message]:
        """Yields the lobby and the roster, if they need sending. The lobby comes first, as it has the names."""
        if (lobby := self._lobby()) != self._last_sent_lobby:
            self._last_sent_lobby = lobby
            yield lobby
        roster = [
            messages.Machine(messages.HOST, name="", ping_ms=0),
            *(member.roster_entry for member in self.guests.members),
        ]
        if is_roster_due or present_among(roster) != present_among(self.machines.values()):
            self._update_roster(roster)
            yield messages.Roster(roster)
