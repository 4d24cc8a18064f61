"""A guest's side of the handshake: greeting the host, being admitted, and finding or downloading the host's pack."""

from concurrent.futures import Future
from enum import Enum, auto

from bomber.language import N_, _
from bomber.model.pack import Pack
from bomber.model.problem import ValidationError
from bomber.model.words import printable
from bomber.net.link import NetworkError
from bomber.net.protocol import messages
from bomber.net.protocol.channel import Channel
from bomber.net.protocol.disconnect_reasons import OTHER_PACK
from bomber.net.protocol.messages import BadMessageError, require_valid_message
from bomber.net.protocol.pack_transfer import Packs

PACK_REFUSED = N_("The host chose not to send you their pack. To join, you need the same pack as theirs.")
AWAITING_THE_HOST = N_("The host is being asked whether to send you their pack...")
AWAITING_A_SEAT = N_(
    "The host has agreed to send their pack. It comes once you have a seat: at the next round, if there is room."
)


class Step(Enum):
    """How far the handshake has got. The steps come in this order, though most guests skip some."""

    CONNECTING = auto()
    AWAITING_APPROVAL = auto()
    LOOKING_FOR_THE_PACK = auto()
    AWAITING_AN_OFFER = auto()
    OFFERED = auto()
    FETCHING = auto()
    CHECKING = auto()
    IN = auto()  # The guest is admitted, and has the pack.


class ClientHandshake:
    """The state machine of one connection's handshake."""

    def __init__(self, channel: Channel, packs: Packs, hello: messages.Hello, request: messages.SeatRequest) -> None:
        self._channel, self._packs = channel, packs
        self.step = Step.CONNECTING
        # This stands in until the host's welcome comes. The ticket lets a guest back in after a lost connection.
        self.welcome = messages.Welcome(machine=0, return_ticket=hello.return_ticket, pack_name="", fingerprint=b"")
        self.offered_bytes = 0
        self.pack_zip = bytearray()  # The part of the zip that has arrived.
        self._seat_request = request
        self.delay_reason: str | None = None  # Why the pack that was asked for is not coming yet, for the player.
        self._search: Future[Pack | None] | None = None
        channel.send(hello)

    @property
    def pack_name(self) -> str:
        return printable(self.welcome.pack_name)

    def accept_the_offer(self) -> None:
        """Asks the host to send its pack, if the host has offered it."""
        if self.step is Step.OFFERED:
            self.step, self.delay_reason = Step.FETCHING, _(AWAITING_THE_HOST)
            # The pack goes only to a guest who has a seat, so this asks for one too.
            self._channel.send(messages.SendThePack(self._seat_request))

    def take(self, message: messages.Message) -> None:
        """Handles a message from the host. Raises BadMessageError if it doesn't fit the current step."""
        match message, self.step:
            case messages.JoinRequestPending(), Step.CONNECTING:
                self.step = Step.AWAITING_APPROVAL
            case messages.Welcome() as welcome, Step.CONNECTING | Step.AWAITING_APPROVAL:
                require_valid_message(welcome.machine != messages.HOST, "the host's own number")
                self.step = Step.LOOKING_FOR_THE_PACK
                self.welcome = welcome
                self._search = self._packs.find(welcome.pack_name, welcome.fingerprint)
            case messages.PackOffer(size), Step.AWAITING_AN_OFFER:
                self.step, self.offered_bytes = Step.OFFERED, size
            case messages.NoSeatYet(), Step.FETCHING:
                self.delay_reason = _(AWAITING_A_SEAT)
            case messages.PackRefused(), Step.FETCHING:
                raise NetworkError(_(PACK_REFUSED))
            case messages.PackChunk(data), Step.FETCHING:
                self.delay_reason = None
                self.pack_zip += data
                require_valid_message(len(self.pack_zip) <= self.offered_bytes, "more than was offered")
                if len(self.pack_zip) == self.offered_bytes:
                    self.step = Step.CHECKING
                    self._search = self._packs.take_in(bytes(self.pack_zip), self.welcome.fingerprint)
            case messages.Ticks(), _:
                pass  # This is a late datagram from before the connection was lost.
            case _:
                raise BadMessageError("it speaks out of turn")

    def pack_if_found(self) -> Pack | None:
        """Returns the host's pack, once only, when the background search or check has found it.

        Raises NetworkError if the downloaded pack is unusable.
        """
        if not (search := self._search) or not search.done():
            return None
        self._search, self.pack_zip = None, bytearray()
        try:
            pack = search.result()
        except ValidationError as error:
            cause = next(problem for problem in error.problems if not problem.is_warning).cause
            words = _("The host's pack has an error, so it was not added.\n{cause}", cause=printable(cause))
            raise NetworkError(words) from None
        except OSError as error:
            raise NetworkError(_("The host's pack could not be saved: {reason}.", reason=error.strerror)) from None
        if pack:
            self.step = Step.IN
        elif self.step is Step.CHECKING:
            raise NetworkError(_(OTHER_PACK))
        else:
            self.step = Step.AWAITING_AN_OFFER
            self._channel.send(messages.LacksThePack())
        return pack
