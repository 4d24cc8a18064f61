"""A guest's session: it connects to the host, follows the host's lobby, and plays the attempts that the host begins."""

from collections.abc import Callable
from dataclasses import dataclass

from bomber.language import _
from bomber.model.pack import Pack
from bomber.model.problem import ValidationError
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes.attempt import CommandSource, no_input
from bomber.modes.mode import KeepReplay
from bomber.modes.seats import DEFAULT_BOT_SKILL, Device
from bomber.net.client.handshake import ClientHandshake, Step
from bomber.net.client.lobby_state import GuestsLobbyState
from bomber.net.interval_timer import IntervalTimer
from bomber.net.link import NetworkError, Transport
from bomber.net.protocol import disconnect_reasons, messages
from bomber.net.protocol.channel import LONGEST_SILENCE_SECONDS, QUIET_FROM_SECONDS, Channel, seconds_towards_a_timeout
from bomber.net.protocol.fingerprint import fingerprint_of
from bomber.net.protocol.invitation import Invitation
from bomber.net.protocol.match_config import begin_the_same_attempt, seat_request_of, seats_from_wire
from bomber.net.protocol.messages import BadMessageError
from bomber.net.protocol.pack_transfer import Packs
from bomber.net.rollback.client_game import ClientGame
from bomber.net.session import NetworkSession
from bomber.pack.spelling import known_spelling_of
from bomber.replay import replay_bytes
from bomber.saves.error_log import log_error
from bomber.saves.match import MatchSettings
from bomber.saves.network import NetworkSettings
from bomber.saves.store import Store

GIVING_UP_SECONDS = 30
RECONNECTS_PER_SECOND, STATE_REQUESTS_PER_SECOND, SEAT_REQUESTS_PER_SECOND = 1, 2, 10


@dataclass(frozen=True)
class GuestEnvironment:
    """What a client session needs from the computer that it runs on."""

    device: Device  # The first player's input device.
    settings: Store[MatchSettings]
    network_settings: Store[NetworkSettings]  # Remembers the last host, and the ticket for rejoining it.
    packs: Packs
    keep_replay: KeepReplay
    # Saves a desync's replay permanently, and returns a sentence that says where.
    keep_desync_replay: Callable[[bytes], str]
    autopilot: str | None = None  # The skill of a bot that plays for the people here.


class ClientSession(NetworkSession):
    """A guest's connection to a host. If the link is lost, it tries to reconnect for a while."""

    lobby_state: GuestsLobbyState

    def __init__(self, network: Transport, invitation: Invitation, environment: GuestEnvironment) -> None:
        super().__init__()
        self._network, self.invitation, self._environment = network, invitation, environment
        self.has_joined_once = False  # Whether the host's lobby has ever arrived.
        self.may_try_again = False  # Whether the session ended because the host didn't answer.
        self._has_kept_desync_replay = False
        self._shared_game: ClientGame | None = None
        self._silent_seconds = 0.0
        self._last_sent_seating: messages.Seating | None = None
        self._tick_timer, self._reconnect_timer = IntervalTimer(TICKS_PER_SECOND), IntervalTimer(RECONNECTS_PER_SECOND)
        self._state_request_timer = IntervalTimer(STATE_REQUESTS_PER_SECOND)
        self._seating_timer = IntervalTimer(SEAT_REQUESTS_PER_SECOND)
        remembered = environment.network_settings.value
        self._connect(remembered.return_ticket if remembered.last_host == invitation.address.key else b"")

    @property
    def shared_game(self) -> ClientGame | None:
        return self._shared_game

    @property
    def is_the_host_silent(self) -> bool:
        return self._silent_seconds > QUIET_FROM_SECONDS

    def close(self) -> None:
        self._end(_("You have left."))

    def update(self, seconds: float, ask: CommandSource = no_input) -> None:
        if self.end_reason:
            return
        try:
            self._listen(seconds)
            if not self.end_reason:
                self._play(seconds, ask)
                self._send_updates(seconds)
        except (BadMessageError, ValidationError):
            self._end(_(disconnect_reasons.BAD_HOST), is_host_at_fault=True)
        except NetworkError as error:
            self._end(str(error))
        except Exception as error:
            if not (self._shared_game and self._shared_game.has_resynced):
                raise
            log_error(error)  # A state from the host may pass every check and still break the rules' code.
            self._end(_(disconnect_reasons.BAD_HOST), is_host_at_fault=True)

    def _connect(self, return_ticket: bytes) -> None:
        """Opens a new connection and starts the handshake. The ticket, if any, reclaims this guest's seats."""
        environment = self._environment
        profile = environment.settings.value.people.get(environment.device.key)
        name = profile.name if profile else ""
        request = seat_request_of(environment.device, profile)
        # The version is slow to work out the first time, so it must be ready before the host starts to wait for it.
        hello = messages.Hello(
            messages.own_version(), self.invitation.secret, return_ticket, name, is_reconnecting=self.has_joined_once
        )
        self._channel = Channel(self._network.dial(self.invitation.address), is_on_host=False)
        self.handshake = ClientHandshake(self._channel, environment.packs, hello, request)
        self._last_sent_seating = None

    def _listen(self, seconds: float) -> None:
        for message in self._channel.receive(seconds):
            if isinstance(message, messages.Disconnect):
                self._end(disconnect_reasons.in_words(message))
                return
            if self.handshake.step is Step.IN:  # This is the last step: the guest is admitted, and has the pack.
                self._take(message)
            else:
                self.handshake.take(message)
        if pack := self.handshake.pack_if_found():
            self._finish_handshake(pack)
        self._check_connection(seconds)

    def _finish_handshake(self, pack: Pack) -> None:
        """Finishes the handshake, and saves the ticket with which this guest can rejoin."""
        # `machine` is the number by which the host knows this computer.
        self.machine, ticket = self.handshake.welcome.machine, self.handshake.welcome.return_ticket
        self._environment.network_settings.change(
            lambda network_settings: network_settings.remember_host(self.invitation.address.key, ticket)
        )
        if not self.has_joined_once:
            self.lobby_state = GuestsLobbyState(pack, self._environment.settings, self._environment.device)
        messages.require_valid_message(pack is self.lobby_state.pack, "another pack than before")

    def _check_connection(self, seconds: float) -> None:
        """Reconnects if the connection is lost, or ends the session once it is time to give up."""
        channel = self._channel
        is_reconnect_due = self._reconnect_timer.is_due(seconds)
        # The silence is counted across reconnections.
        self._silent_seconds = (
            self._silent_seconds + seconds_towards_a_timeout(seconds) if channel.silent_seconds else 0
        )
        if seconds > LONGEST_SILENCE_SECONDS:  # This game was suspended for so long that the host has hung up.
            self._silent_seconds = 0
            self._reconnect()
        elif channel.is_lost and (not self.has_joined_once or self._silent_seconds > GIVING_UP_SECONDS):
            self.may_try_again = True
            has_answered = self.has_joined_once or self.handshake.step is not Step.CONNECTING
            self._end(_(disconnect_reasons.HOST_LOST if has_answered else disconnect_reasons.NO_ANSWER))
        elif channel.is_lost and is_reconnect_due:
            self._reconnect()

    def _reconnect(self) -> None:
        self._channel.link.close()
        self._connect(self.handshake.welcome.return_ticket)

    def _take(self, message: messages.Message) -> None:
        match message:
            case messages.Lobby():
                self.lobby_state.take(message, self.machine)
                if message.is_playing and not self.has_joined_once:
                    # A restarted game has forgotten its seats, so it asks for those that the host still holds for it.
                    self.lobby_state.keep_the_seats_held()
                self.has_joined_once, self.is_playing = True, message.is_playing
                if not message.has_an_attempt:
                    self._leave_the_attempt()
            case messages.Roster():
                self._update_roster(message.machines)
            case messages.Begin():
                self._begin(message)
            case messages.Ticks() | messages.End() | messages.Resync():
                if self._shared_game and message.attempt == self._shared_game.attempt_number:
                    self._shared_game.take(message, self._channel.link.ping_ms)
            case _:
                raise BadMessageError("it speaks out of turn")

    def _begin(self, begin: messages.Begin) -> None:
        """Starts the host's attempt here, or resumes it after a reconnection."""
        pack, earlier = self.lobby_state.pack, self._shared_game
        seats = seats_from_wire(begin.seats, pack, self.machine)
        if not (earlier and earlier.attempt_number == begin.attempt and earlier.mode.seats == seats):
            self._leave_the_attempt()
            # The earlier mode may be reused, since it knows which story it has shown.
            mode = begin_the_same_attempt(
                begin, seats, pack, self._environment.keep_replay, earlier.mode if earlier else None
            )
            if fingerprint_of(mode.game.setup) != begin.fingerprint:
                raise NetworkError(_(disconnect_reasons.OTHER_DEAL))
            wanted = self._environment.autopilot
            # If the pack lacks that skill, the default one is used.
            autopilot = pack.skills[known_spelling_of(wanted, pack.skills) or DEFAULT_BOT_SKILL] if wanted else None
            self._shared_game = ClientGame(mode, begin.attempt, self.stats, autopilot)
        assert self._shared_game
        self._shared_game.input_log.take(begin.log_range)
        self.is_playing = True
        self.earlier_attempts_ticks = begin.ticks_before

    def _leave_the_attempt(self) -> None:
        """Leaves the attempt. If it has ended, the host's last ticks are played first, so both replays match."""
        shared_game, self._shared_game = self._shared_game, None
        if shared_game:
            if shared_game.has_ended:
                shared_game.update(seconds=0, ask=no_input)
            shared_game.mode.break_off()

    def _play(self, seconds: float, ask: CommandSource) -> None:
        if not (shared_game := self._shared_game):
            return
        shared_game.update(seconds, ask)
        if shared_game.desync_replay and not self._has_kept_desync_replay:
            self._has_kept_desync_replay = True
            where_it_is_saved = self._environment.keep_desync_replay(replay_bytes(shared_game.desync_replay))
            notice = _("This game got out of step with the host's, and takes its state.")
            self.notices += filter(None, [notice, where_it_is_saved])

    def _send_updates(self, seconds: float) -> None:
        """Sends whatever is due: changed seat requests, inputs, and a request for the host's state after a desync."""
        is_a_tick_due = self._tick_timer.is_due(seconds)
        is_state_request_due = self._state_request_timer.is_due(seconds)
        if self.handshake.step is not Step.IN:
            return
        if self._seating_timer.is_due(seconds) and self.lobby_state.seating != self._last_sent_seating:
            self._last_sent_seating = self.lobby_state.seating
            self._channel.send(self._last_sent_seating)
        if shared_game := self._shared_game:
            if is_a_tick_due and not shared_game.has_ended:
                self._channel.send_datagram(shared_game.input_message)
            if is_state_request_due and shared_game.is_desynced:
                self._channel.send(messages.Desync(shared_game.attempt_number))

    def _end(self, why: str, is_host_at_fault: bool = False) -> None:
        if not self.end_reason:
            self.end_reason = why
            self._channel.send(messages.Leaving())
            self._channel.link.close()
            if self._shared_game:
                # The host's last ticks are played so that both replays match, unless its data can't be trusted.
                if self._shared_game.has_ended and not is_host_at_fault:
                    self._shared_game.update(seconds=0, ask=no_input)
                self._shared_game.mode.break_off()
