"""Everything that a host and a guest can say to each other."""

from enum import Enum
from functools import cache
from importlib.metadata import version
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from bomber.model.party import LONGEST_NAME, MOST_PLAYERS
from bomber.modes.lineup import GameType
from bomber.net.protocol.build import build_digest
from bomber.net.protocol.invitation import Secret
from bomber.pack.zips.archive import MOST_MEGABYTES
from bomber.saves.match import MatchSettings, Persona
from bomber.saves.options import GAMEPAD, LEFT_KEYS, RIGHT_KEYS
from bomber.sim.campaign.run import Run

HOST = 0  # Its number among the machines.
MOST_GUESTS = 10  # With those who only watch.
MOST_TICKS = 10**6
LONGEST_TEXT = 200

Tick = Annotated[int, Meta(ge=0, le=MOST_TICKS)]
Number = Annotated[int, Meta(ge=0, lt=2**31)]
SeatIndex = Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Few = Meta(max_length=MOST_PLAYERS)


@cache
def own_version() -> str:
    """Two machines play together only if this is the same on both."""
    return f"{version('bomber')} (build {build_digest()})"


class BadMessageError(Exception):
    """Its sender is dropped."""


def insist(condition: object, fault: str) -> None:
    if not condition:
        raise BadMessageError(fault)


class Part(Struct, frozen=True, array_like=True):
    def __post_init__(self) -> None:
        persona = getattr(self, "persona", None)
        if not getattr(persona or self, "name", "").isprintable():
            raise ValueError("a name is only text")


class Message(Part, frozen=True):
    cost: ClassVar[int] = 1  # Against its sender's allowance, by the work that it makes.


class Wish(Part, frozen=True):
    """A guest's player, by their device."""

    layout: Annotated[str, Meta(pattern=f"^({LEFT_KEYS}|{RIGHT_KEYS}|{GAMEPAD})\\Z")]
    pad_number: Annotated[int, Meta(ge=0, le=99)]
    persona: Persona | None


class Seated(Part, frozen=True):
    machine: Number
    who: Wish | Text  # A person, or a bot's skill.
    team: SeatIndex
    persona: Persona


class Machine(Part, frozen=True):
    number: Number
    name: Name
    ping_ms: Number | None  # None while it is away.
    is_getting_the_pack: bool = False


class Excerpt(Part, frozen=True):
    """Of the host's ledger."""

    after: Tick
    rows: Annotated[list[bytes], Few]
    hashes: bytes


class BattleRound(Part, frozen=True, tag=0):
    settings: MatchSettings
    arena: Number
    seed: Annotated[int, Meta(ge=0)]
    winners: Annotated[tuple[SeatIndex | None, ...], Meta(max_length=10_000)]


class CoopLevel(Part, frozen=True, tag=1):
    run: Run


class Reason(Enum):
    OTHER_VERSION = 0
    HOST_LEFT = 1
    WRONG_INVITATION = 2
    NOT_ADMITTED = 3
    FULL = 4
    REMOVED = 5
    BAD_MESSAGE = 6
    NO_PACK = 7


# Every version must understand these two, so they may only grow at the end.


class Hello(Message, frozen=True, tag=0):
    version: Text
    secret: Secret = b""
    return_ticket: Secret = b""
    name: Name = ""
    is_a_redial: bool = False  # Or else its ticket is from a file, which another window may share.


class Farewell(Message, frozen=True, tag=1):
    reason: Reason
    version: Text


# From a guest:


class Pulse(Message, frozen=True, tag=2):
    pass


class Leaving(Message, frozen=True, tag=3):
    pass


class LacksThePack(Message, frozen=True, tag=4):
    pass


class SendThePack(Message, frozen=True, tag=5):
    """With the player for whom it wants a seat, since the pack goes only to a guest who has one."""

    wish: Wish


class Seating(Message, frozen=True, tag=6):
    """The first says that it has the pack."""

    cost = 5
    wishes: Annotated[list[Wish], Few]


class Steering(Message, frozen=True, tag=7):
    """Its players' commands that the host may not have yet, up to its own tick."""

    attempt: Number
    is_ready: bool
    confirmed: Tick
    tick: Tick
    rows: Annotated[dict[SeatIndex, bytes], Few]


class Desync(Message, frozen=True, tag=8):
    cost = 50
    attempt: Number


# From the host:


class Knocked(Message, frozen=True, tag=9):
    """The host has been asked."""


class Welcome(Message, frozen=True, tag=10):
    machine: Number
    return_ticket: Secret
    pack_name: Text
    fingerprint: bytes


class PackOffer(Message, frozen=True, tag=11):
    size: Annotated[int, Meta(ge=1, le=MOST_MEGABYTES * 2**20)]


class PackPart(Message, frozen=True, tag=12):
    cost = 0  # They can't add up to more than was offered.
    data: Annotated[bytes, Meta(min_length=1)]


class NoSeatYet(Message, frozen=True, tag=19):
    """The host has agreed to send the pack, and will once the guest has a seat."""


class PackRefused(Message, frozen=True, tag=20):
    """The host won't send the pack, and hangs up."""


class Roll(Message, frozen=True, tag=13):
    machines: Annotated[list[Machine], Meta(max_length=1 + MOST_GUESTS + MOST_PLAYERS)]


class Lobby(Message, frozen=True, tag=14):
    game_type: GameType
    settings: MatchSettings
    seats: Annotated[list[Seated], Few]
    is_playing: bool
    has_an_attempt: bool  # Not while the host is choosing the first level.


class Begin(Message, frozen=True, tag=15):
    """An attempt, with all of it so far."""

    cost = 25
    attempt: Number
    seats: Annotated[list[Seated], Meta(min_length=1, max_length=MOST_PLAYERS)]
    match_config: BattleRound | CoopLevel
    fingerprint: bytes
    ticks_before: Number
    excerpt: Excerpt


class Ticks(Message, frozen=True, tag=16):
    attempt: Number
    clock: Annotated[float, Meta(ge=-MOST_TICKS, le=MOST_TICKS)] | None  # None until it starts.
    excerpt: Excerpt


class End(Message, frozen=True, tag=17):
    """It has its outcome, or was broken off."""

    attempt: Number
    excerpt: Excerpt


class State(Message, frozen=True, tag=18):
    """After the last tick that the excerpt settles."""

    cost = 50
    attempt: Number
    snapshot: bytes
    excerpt: Excerpt


ToHost = Hello | Pulse | Leaving | LacksThePack | SendThePack | Seating | Steering | Desync
AboutThePack = PackOffer | PackPart | NoSeatYet | PackRefused
ToGuest = Farewell | Pulse | Knocked | Welcome | AboutThePack | Roll | Lobby | Begin | Ticks | End | State
