"""The host's side of the handshake.

A new connection must first send `Hello`. It is admitted at once if that holds the invitation's secret or a return
ticket, which each guest is given so that it can rejoin.

If `Hello` holds no secret and the game is listed on the local network, it becomes a join request, which the host's
player accepts or refuses.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from hmac import compare_digest
from secrets import token_bytes

from bomber.language import _
from bomber.net.host.refusal_notices import RefusalNotices
from bomber.net.link import Listener
from bomber.net.protocol.channel import Channel, seconds_towards_a_timeout
from bomber.net.protocol.invitation import SECRET_BYTES, Invitation
from bomber.net.protocol.messages import (
    BadMessageError,
    Disconnect,
    Hello,
    JoinRequestPending,
    Reason,
    own_version,
    require_valid_message,
)

MOST_AWAITING_HELLO, MOST_JOIN_REQUESTS, MOST_RETURN_TICKETS = 32, 4, 256
HELLO_TIMEOUT_SECONDS = 5


def disconnect(channel: Channel, reason: Reason) -> None:
    """Tells the other end why it is being disconnected, and closes the link."""
    channel.send(Disconnect(reason, own_version()))
    channel.link.close()


def new_secret() -> bytes:
    return token_bytes(SECRET_BYTES)


@dataclass(eq=False)
class PendingConnection:
    """A connection that has not been let into the session yet."""

    channel: Channel
    # This is blank until the guest's own arrives.
    hello: Hello = field(default_factory=lambda: Hello(version=""))
    waited_seconds: float = 0
    is_admitted: bool = False

    @property
    def name(self) -> str:
        return self.hello.name or _("Someone")


class HostHandshake:
    """Accepts connections, and holds each until it is admitted or refused."""

    def __init__(self, listener: Listener, takes_join_requests: bool, refusal_notices: RefusalNotices) -> None:
        self._listener, self._takes_join_requests, self._secret = listener, takes_join_requests, new_secret()
        self._refusal_notices = refusal_notices
        self._old_secrets: list[bytes] = []
        self._awaiting_hello: list[PendingConnection] = []  # Connections that have not sent `Hello` yet.
        self.join_requests: list[PendingConnection] = []
        self.return_tickets: deque[bytes] = deque(maxlen=MOST_RETURN_TICKETS)

    @property
    def invitation(self) -> Invitation | None:
        """The current invitation, or None until the listener is ready. Raises NetworkError if it never will be."""
        return Invitation(address, self._secret) if (address := self._listener.address) else None

    def change_the_secret(self, tickets_that_stay: Iterable[bytes]) -> None:
        """Makes the old invitation stop working, and every return ticket but those given."""
        self._old_secrets.append(self._secret)
        self._secret = new_secret()
        self.return_tickets = deque(tickets_that_stay, MOST_RETURN_TICKETS)

    def admit(self, pending: PendingConnection) -> None:
        pending.is_admitted = True

    def refuse(self, pending: PendingConnection, reason: Reason = Reason.NOT_ADMITTED) -> None:
        if pending in (*self._awaiting_hello, *self.join_requests):
            disconnect(pending.channel, reason)
            self._forget(pending)

    def update(self, seconds: float) -> list[PendingConnection]:
        """Handles new connections and their greetings, and returns the connections that have been admitted."""
        self._awaiting_hello += [PendingConnection(Channel(link, is_on_host=True)) for link in self._listener.accept()]
        for pending in self._awaiting_hello[:-MOST_AWAITING_HELLO]:  # The oldest ones over the limit.
            self.refuse(pending, Reason.FULL)
        connections = [*self._awaiting_hello, *self.join_requests]
        for pending in connections:
            try:
                self._listen_to(pending, seconds)
            except BadMessageError:
                self.refuse(pending, Reason.BAD_MESSAGE)
        admitted = [pending for pending in (*self._awaiting_hello, *self.join_requests) if pending.is_admitted]
        for pending in admitted:
            self._forget(pending)
        return admitted

    def close(self) -> None:
        for pending in [*self._awaiting_hello, *self.join_requests]:
            self.refuse(pending, Reason.HOST_LEFT)
        self._listener.close()

    def _listen_to(self, pending: PendingConnection, seconds: float) -> None:
        messages = list(pending.channel.receive(seconds))
        is_awaiting_hello = pending in self._awaiting_hello
        pending.waited_seconds += seconds_towards_a_timeout(seconds)
        messages_allowed = 1 if is_awaiting_hello else 0
        require_valid_message(len(messages) <= messages_allowed, "it speaks out of turn")
        # A host that was suspended may find greetings from guests who gave up long ago.
        if messages and not pending.channel.link.is_closed:
            if not isinstance(messages[0], Hello):
                raise BadMessageError("no hello")
            pending.hello = messages[0]
            self._answer(pending)
        elif pending.channel.is_lost or (is_awaiting_hello and pending.waited_seconds > HELLO_TIMEOUT_SECONDS):
            pending.channel.link.close()
            self._forget(pending)

    def _answer(self, pending: PendingConnection) -> None:
        hello = pending.hello
        has_a_valid_ticket = any(compare_digest(hello.return_ticket, ticket) for ticket in self.return_tickets)
        is_invited = has_a_valid_ticket or compare_digest(hello.secret, self._secret)
        was_invited = any(compare_digest(hello.secret, secret) for secret in self._old_secrets)
        may_ask_to_join = self._takes_join_requests and not hello.secret
        if hello.version != own_version():
            self.refuse(pending, Reason.OTHER_VERSION)
            # The host's player isn't told of a stranger who could not have joined with any version.
            if is_invited or was_invited or may_ask_to_join:
                self._refusal_notices.add(pending.name, Reason.OTHER_VERSION, is_invited)
        elif is_invited:
            self.admit(pending)
        elif not may_ask_to_join:
            self.refuse(pending, Reason.WRONG_INVITATION)
            if was_invited:
                self._refusal_notices.add(pending.name, Reason.WRONG_INVITATION, is_invited=False)
        elif len(self.join_requests) >= MOST_JOIN_REQUESTS:
            self.refuse(pending, Reason.FULL)
        else:
            self._forget(pending)
            self.join_requests.append(pending)
            pending.channel.send(JoinRequestPending())

    def _forget(self, pending: PendingConnection) -> None:
        for connections in self._awaiting_hello, self.join_requests:
            if pending in connections:
                connections.remove(pending)
