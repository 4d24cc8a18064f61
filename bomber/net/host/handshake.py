"""The host's side of the handshake.

A new connection must first send `Hello`. It is admitted at once if that holds the invitation's secret or a rejoin
ticket. If it holds no secret and the game is listed on the local network, it becomes a join request, which the host's
player accepts or refuses.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from hmac import compare_digest
from secrets import token_bytes

from bomber.net.link import Listener
from bomber.net.protocol.channel import Channel, time_awake
from bomber.net.protocol.invitation import SECRET_BYTES, Invitation
from bomber.net.protocol.messages import BadMessageError, Farewell, Hello, Knocked, Reason, insist, own_version

MOST_STRANGERS, MOST_KNOCKING, MOST_RETURN_TICKETS = 32, 4, 256
HELLO_PATIENCE_SECONDS = 5


def send_away(channel: Channel, reason: Reason) -> None:
    """Tells the other end why it is being disconnected, and closes the link."""
    channel.send(Farewell(reason, own_version()))
    channel.link.close()


def new_secret() -> bytes:
    return token_bytes(SECRET_BYTES)


@dataclass(eq=False)
class Caller:
    """A connection that has not been let into the session yet."""

    channel: Channel
    hello: Hello = field(default_factory=lambda: Hello(""))
    waited_seconds: float = 0
    is_admitted: bool = False

    @property
    def name(self) -> str:
        return self.hello.name or "Someone"


class Door:
    """Accepts connections, and holds each until it is admitted or refused."""

    def __init__(self, listener: Listener, takes_knocks: bool) -> None:
        self._listener, self._takes_knocks, self._secret = listener, takes_knocks, new_secret()
        self._strangers: list[Caller] = []  # Connections that have not sent `Hello` yet.
        self.knocking: list[Caller] = []
        self.return_tickets: deque[bytes] = deque(maxlen=MOST_RETURN_TICKETS)

    @property
    def invitation(self) -> Invitation | None:
        """The current invitation, or None until the listener is ready. Raises NetworkError if it never will be."""
        return Invitation(address, self._secret) if (address := self._listener.address) else None

    def change_the_lock(self, tickets_that_stay: Iterable[bytes]) -> None:
        """Makes the old invitation stop working, and every rejoin ticket but those given."""
        self._secret = new_secret()
        self.return_tickets = deque(tickets_that_stay, MOST_RETURN_TICKETS)

    def admit(self, caller: Caller) -> None:
        caller.is_admitted = True

    def refuse(self, caller: Caller, reason: Reason = Reason.NOT_ADMITTED) -> None:
        if caller in (*self._strangers, *self.knocking):
            send_away(caller.channel, reason)
            self._forget(caller)

    def update(self, seconds: float) -> list[Caller]:
        """Handles new connections and their greetings, and returns the connections that have been admitted."""
        self._strangers += [Caller(Channel(link, is_a_hosts=True)) for link in self._listener.accept()]
        for caller in self._strangers[:-MOST_STRANGERS]:
            self.refuse(caller, Reason.FULL)
        callers = [*self._strangers, *self.knocking]
        for caller in callers:
            try:
                self._listen_to(caller, seconds)
            except BadMessageError:
                self.refuse(caller, Reason.BAD_MESSAGE)
        admitted = [caller for caller in (*self._strangers, *self.knocking) if caller.is_admitted]
        for caller in admitted:
            self._forget(caller)
        return admitted

    def close(self) -> None:
        for caller in [*self._strangers, *self.knocking]:
            self.refuse(caller, Reason.HOST_LEFT)
        self._listener.close()

    def _listen_to(self, caller: Caller, seconds: float) -> None:
        messages = list(caller.channel.receive(seconds))
        is_a_stranger = caller in self._strangers
        caller.waited_seconds += time_awake(seconds)
        messages_allowed = 1 if is_a_stranger else 0
        insist(len(messages) <= messages_allowed, "it speaks out of turn")
        # A host that was suspended may find greetings from guests who gave up long ago.
        if messages and not caller.channel.link.is_closed:
            if not isinstance(messages[0], Hello):
                raise BadMessageError("no hello")
            caller.hello = messages[0]
            self._answer(caller)
        elif caller.channel.is_lost or (is_a_stranger and caller.waited_seconds > HELLO_PATIENCE_SECONDS):
            caller.channel.link.close()
            self._forget(caller)

    def _answer(self, caller: Caller) -> None:
        hello = caller.hello
        was_in = any(compare_digest(hello.return_ticket, ticket) for ticket in self.return_tickets)
        if hello.version != own_version():
            self.refuse(caller, Reason.OTHER_VERSION)
        elif was_in or compare_digest(hello.secret, self._secret):
            self.admit(caller)
        elif hello.secret or not self._takes_knocks:
            self.refuse(caller, Reason.WRONG_INVITATION)
        elif len(self.knocking) >= MOST_KNOCKING:
            self.refuse(caller, Reason.FULL)
        else:
            self._forget(caller)
            self.knocking.append(caller)
            caller.channel.send(Knocked())

    def _forget(self, caller: Caller) -> None:
        for callers in self._strangers, self.knocking:
            if caller in callers:
                callers.remove(caller)
