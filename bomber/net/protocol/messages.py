"""Every message that a host and a guest can send each other.

Each is sent as a MessagePack array: its tag, then its fields in order.

An attempt is one try at a level, or one round of a battle. A message's `attempt` is its number. The input log is the
host's record of every player's commands, and of a hash of the state, for each tick.
"""

from enum import Enum
from functools import cache
from importlib.metadata import version
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from bomber.model.party import LONGEST_NAME, MOST_PLAYERS
from bomber.modes.lobby_state import GameType
from bomber.net.protocol.build import build_digest
from bomber.net.protocol.invitation import Secret
from bomber.pack.zips.archive import MOST_MEGABYTES
from bomber.saves.match import MatchSettings, PlayerProfile
from bomber.saves.options import GAMEPAD, LEFT_KEYS, RIGHT_KEYS
from bomber.sim.campaign.run import Run

HOST = 0  # The host's machine number.
MOST_GUESTS = 10  # This includes spectators.
MOST_TICKS = 10**6
LONGEST_TEXT = 200

Tick = Annotated[int, Meta(ge=0, le=MOST_TICKS)]
Number = Annotated[int, Meta(ge=0, lt=2**31)]
SeatIndex = Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Few = Meta(max_length=MOST_PLAYERS)  # At most one entry for each player.


@cache
def own_version() -> str:
    """Returns this program's version and build digest. Two machines play together only if theirs are the same."""
    return f"{version('bomber')} (build {build_digest()})"


class BadMessageError(Exception):
    """A message is malformed or breaks the protocol. Its sender is disconnected."""


def require_valid_message(condition: object, fault: str) -> None:
    if not condition:
        raise BadMessageError(fault)


class WireStruct(Struct, frozen=True, array_like=True):
    """A message, or a structure within one. Decoding fails if it holds a name that is not printable."""

    def __post_init__(self) -> None:
        profile = getattr(self, "profile", None)
        if not getattr(profile or self, "name", "").isprintable():
            raise ValueError("a name is only text")


class Message(WireStruct, frozen=True):
    cost: ClassVar[int] = 1  # What it counts against the sender's rate limit, by the work that it causes.


class SeatRequest(WireStruct, frozen=True):
    """A guest's request for a seat for one player, who is identified by their input device."""

    # The sort of device: one of the two sets of keys, or a gamepad.
    layout: Annotated[str, Meta(pattern=f"^({LEFT_KEYS}|{RIGHT_KEYS}|{GAMEPAD})\\Z")]
    pad_number: Annotated[int, Meta(ge=0, le=99)]
    profile: PlayerProfile | None
    team: SeatIndex | None = None  # The team that the player asks to move to.


class WireSeat(WireStruct, frozen=True):
    """One seat of the lobby, as it is sent."""

    machine: Number
    who: SeatRequest | Text  # A person, or a bot's skill.
    team: SeatIndex
    profile: PlayerProfile


class Machine(WireStruct, frozen=True):
    """One entry in the roster."""

    number: Number
    name: Name
    ping_ms: Number | None  # None while it is away.
    is_getting_the_pack: bool = False


class LogRange(WireStruct, frozen=True):
    """A range of the host's input log: each player's packed commands, and the state hashes, after a given tick."""

    after: Tick
    rows: Annotated[list[bytes], Few]
    hashes: bytes


class BattleRound(WireStruct, frozen=True, tag=0):
    """What a guest needs to start the same round as the host."""

    settings: MatchSettings
    arena: Number
    seed: Annotated[int, Meta(ge=0)]
    # The team that won each round so far, or None for a draw.
    winners: Annotated[tuple[SeatIndex | None, ...], Meta(max_length=10_000)]


class CoopLevel(WireStruct, frozen=True, tag=1):
    """What a guest needs to start the same level as the host."""

    run: Run


class Reason(Enum):
    """Why the host disconnects a guest."""

    OTHER_VERSION = 0
    HOST_LEFT = 1
    WRONG_INVITATION = 2
    NOT_ADMITTED = 3
    FULL = 4
    REMOVED = 5
    BAD_MESSAGE = 6
    NO_PACK = 7  # The guest lacks the host's pack, and the host could not send it.


# Every version must understand the next two messages, so fields may only be added at their ends.


class Hello(Message, frozen=True, tag=0):
    """A guest's first message."""

    version: Text
    secret: Secret = b""  # From the invitation.
    return_ticket: Secret = b""  # From an earlier `Welcome`. It lets the guest reclaim its seats.
    name: Name = ""
    is_reconnecting: bool = False  # False if the ticket was read from a file, which another window may share.


class Disconnect(Message, frozen=True, tag=1):
    """The host's last message, which says why it is closing the connection."""

    reason: Reason
    version: Text


# From a guest:


class Heartbeat(Message, frozen=True, tag=2):
    """Sent by either end when it has nothing else to send, so that the connection doesn't time out."""


class Leaving(Message, frozen=True, tag=3):
    """The guest is closing the connection on purpose."""


class LacksThePack(Message, frozen=True, tag=4):
    """The guest has no pack with the host's fingerprint."""


class SendThePack(Message, frozen=True, tag=5):
    """The guest accepts the offer. It requests a seat too, since the pack goes only to a guest who has one."""

    request: SeatRequest


class Seating(Message, frozen=True, tag=6):
    """All the seats that the guest wants. The first such message also tells the host that the guest has the pack."""

    cost = 5
    requests: Annotated[list[SeatRequest], Few]


class Inputs(Message, frozen=True, tag=7):
    """A datagram with the guest's commands up to its current tick, from the first that the host may lack."""

    attempt: Number
    is_ready: bool  # Whether the guest is ready for play to start.
    confirmed: Tick  # How many of the host's hashes the guest has received.
    tick: Tick
    rows: Annotated[dict[SeatIndex, bytes], Few]  # Each player's packed commands.


class Desync(Message, frozen=True, tag=8):
    """The guest's state hash differs from the host's, so it asks for the host's state."""

    cost = 50
    attempt: Number


# From the host:


class JoinRequestPending(Message, frozen=True, tag=9):
    """The host's player is being asked whether to let this guest in."""


class Welcome(Message, frozen=True, tag=10):
    """The guest is admitted. The fingerprint identifies the host's pack."""

    machine: Number
    return_ticket: Secret
    pack_name: Text
    fingerprint: bytes


class PackOffer(Message, frozen=True, tag=11):
    """The host can send its pack, as a zip of this many bytes."""

    size: Annotated[int, Meta(ge=1, le=MOST_MEGABYTES * 2**20)]


class PackChunk(Message, frozen=True, tag=12):
    """The next chunk of the pack's zip."""

    cost = 0  # Chunks need no rate limit, as they can't add up to more than was offered.
    data: Annotated[bytes, Meta(min_length=1)]


class NoSeatYet(Message, frozen=True, tag=19):
    """The host has agreed to send the pack, and will once the guest has a seat."""


class PackRefused(Message, frozen=True, tag=20):
    """The host won't send the pack, and hangs up."""


class Roster(Message, frozen=True, tag=13):
    """Every machine in the session, with its ping."""

    # There is room for the host, the connected guests, and disconnected guests whose seats are kept.
    machines: Annotated[list[Machine], Meta(max_length=1 + MOST_GUESTS + MOST_PLAYERS)]


class Lobby(Message, frozen=True, tag=14):
    """The host's seats and settings."""

    game_type: GameType
    settings: MatchSettings
    seats: Annotated[list[WireSeat], Few]
    is_playing: bool
    has_an_attempt: bool  # False while the host is choosing the first level.


class Begin(Message, frozen=True, tag=15):
    """Starts an attempt. It holds the whole input log so far, so that a late joiner can catch up."""

    cost = 25
    attempt: Number
    seats: Annotated[list[WireSeat], Meta(min_length=1, max_length=MOST_PLAYERS)]
    match_config: BattleRound | CoopLevel
    fingerprint: bytes  # Identifies the attempt's setup, so that the guest can check that it generated the same one.
    ticks_before: Number  # The total length of the attempts before this one.
    log_range: LogRange


class Ticks(Message, frozen=True, tag=16):
    """A datagram with the host's clock, and the part of the input log that the guest has not acknowledged."""

    attempt: Number
    clock: Annotated[float, Meta(ge=-MOST_TICKS, le=MOST_TICKS)] | None  # In ticks. None until play starts.
    log_range: LogRange


class End(Message, frozen=True, tag=17):
    """The attempt has an outcome, or was abandoned. The message holds the rest of the input log."""

    attempt: Number
    log_range: LogRange


class Resync(Message, frozen=True, tag=18):
    """The answer to `Desync`: a snapshot of the host's state after the last tick that the log confirms."""

    cost = 50
    attempt: Number
    snapshot: bytes
    log_range: LogRange
    replay_hashes: bytes  # The hashes of the host's replay so far, which cover other values than the log's.


ToHost = Hello | Heartbeat | Leaving | LacksThePack | SendThePack | Seating | Inputs | Desync
AboutThePack = PackOffer | PackChunk | NoSeatYet | PackRefused
ToGuest = (
    Disconnect | Heartbeat | JoinRequestPending | Welcome | AboutThePack | Roster | Lobby | Begin | Ticks | End | Resync
)
