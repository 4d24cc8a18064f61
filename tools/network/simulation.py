"""A simulated network game: several machines in one process, each with its own frame rate and clock."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from bomber.model.pack import Pack
from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.lobby_state import GameType, LobbyState
from bomber.modes.seats import KEYBOARD_DEVICES
from bomber.net.client.client_session import ClientSession, GuestEnvironment
from bomber.net.host.host_session import HostSession
from bomber.net.link import ListenSettings
from bomber.net.protocol.invitation import Invitation
from bomber.net.protocol.pack_transfer import Packs, PackSource, PackZip
from bomber.net.session import NetworkSession
from bomber.saves.match import MatchSettings
from bomber.saves.network import NetworkSettings
from bomber.saves.store import MemoryStore
from tools.network.conditions import PERFECT_LINK, LinkConditions
from tools.network.memory import MemoryNetwork, World

T = TypeVar("T")


def finished_future(value: T) -> Future[T]:
    (future := Future[T]()).set_result(value)
    return future


@dataclass
class OnePack:
    """A stand-in for both ends of the pack transfer, for when every machine has the pack already."""

    pack: Pack

    def fingerprint(self) -> Future[bytes]:
        return finished_future(b"")

    def find(self, name: str, fingerprint: bytes) -> Future[Pack | None]:
        return finished_future(self.pack)

    def pack_zip(self) -> Future[PackZip]:
        raise AssertionError("nobody lacks it")

    def take_in(self, pack_zip: bytes, fingerprint: bytes) -> Future[Pack | None]:
        raise AssertionError("nobody lacks it")


@dataclass
class Computer:
    """One simulated machine."""

    network: MemoryNetwork
    session: NetworkSession = field(init=False)
    update: Callable[[float], None] = field(init=False)  # Called once a frame.
    frame_seconds: float = 1 / 60
    clock_speed: float = 1  # 1 is true time.
    updated_at: float = 0
    next_frame_at: float = 0
    replays: list[bytes] = field(default_factory=list)
    network_settings: NetworkSettings = field(default_factory=NetworkSettings)
    desync_replays: list[bytes] = field(default_factory=list)

    def run_session(self, session: NetworkSession) -> None:
        """Makes this machine update the session every frame, starting at a random moment within a frame."""
        self.session, self.update = session, partial(_ready_at_once, session)
        self.updated_at = self.network.world.seconds
        self.next_frame_at = self.updated_at + self.network.world.rng.random() * self.frame_seconds

    def keep_desync_replay(self, replay: bytes) -> str:
        self.desync_replays.append(replay)
        return ""  # In the real game, this is a sentence that says where the replay was saved.


def _ready_at_once(session: NetworkSession, seconds: float) -> None:
    """Updates the session, and marks any game in it as ready to start, which the play screen would do."""
    session.update(seconds)
    if session.shared_game:
        session.shared_game.is_ready = True


class Simulation:
    """A host and its guests on an in-memory network."""

    def __init__(self, pack: Pack, seed: int = 0) -> None:
        self.pack, self.computers = pack, list[Computer]()
        self.world = World(seed)  # It has the time and the random numbers that all the machines share.

    def host(
        self,
        settings: MatchSettings | None = None,
        autopilot: str | None = None,
        pack_source: PackSource | None = None,
        is_listed: bool = True,
    ) -> Computer:
        computer, lobby_state = self._add(PERFECT_LINK), LobbyState(self.pack, MemoryStore(settings or MatchSettings()))
        lobby_state.join(KEYBOARD_DEVICES[0])  # One player joins, on the left half of the keyboard.
        # `autopilot` names the skill of a bot that plays for the person.
        skill = self.pack.skills[autopilot] if autopilot else None
        self.host_session = HostSession(
            computer.network,
            ListenSettings(is_listed=is_listed),
            name="Host",
            lobby_state=lobby_state,
            pack_source=pack_source or OnePack(self.pack),
            autopilot=skill,
        )
        self._host_computer = computer
        computer.run_session(self.host_session)
        self.host_session.update(seconds=0)
        return computer

    def join(
        self,
        conditions: LinkConditions = PERFECT_LINK,
        autopilot: str | None = None,
        invitation: Invitation | None = None,
        packs: Packs | None = None,
        settings: MatchSettings | None = None,
        network_settings: NetworkSettings | None = None,
    ) -> Computer:
        computer, invitation = self._add(conditions), invitation or self.host_session.invitation
        assert invitation
        guest = GuestEnvironment(
            device=KEYBOARD_DEVICES[0],
            settings=MemoryStore(settings or MatchSettings()),
            network_settings=MemoryStore(network_settings or computer.network_settings),
            packs=packs or OnePack(self.pack),
            keep_replay=computer.replays.append,
            keep_desync_replay=computer.keep_desync_replay,
            autopilot=autopilot,
        )
        computer.run_session(ClientSession(computer.network, invitation, guest))
        return computer

    def begin_a_battle(self, seed: int) -> Battle:
        lobby_state = self.host_session.lobby_state
        battle = Battle(
            self.pack,
            tuple(lobby_state.seats),
            lobby_state.arenas,
            lobby_state.settings,
            self._host_computer.replays.append,
        )
        self.host_session.play(battle)
        battle.begin(seed)
        return battle

    def begin_a_level(self, index: int, seed: int) -> Adventure:
        self.host_session.lobby_state.game_type = GameType.CAMPAIGN
        adventure = Adventure(self.pack, tuple(self.host_session.lobby_state.seats), self._host_computer.replays.append)
        self.host_session.play(adventure)
        adventure.begin_at(index, seed)
        return adventure

    def run(self, seconds: float) -> None:
        """Advances simulated time, and runs every machine's frames in the order in which they are due."""
        end = self.world.seconds + seconds
        while (computer := min(self.computers, key=lambda each: each.next_frame_at)).next_frame_at <= end:
            self.world.seconds = now = computer.next_frame_at
            passed, computer.updated_at = (now - computer.updated_at) * computer.clock_speed, now
            computer.next_frame_at += computer.frame_seconds
            computer.update(passed)
        self.world.seconds = end

    def run_until(self, is_done: Callable[[], object], most_seconds: float = 30) -> None:
        end = self.world.seconds + most_seconds
        while not is_done():
            if self.world.seconds > end:
                raise TimeoutError("it never happened")
            self.run(0.05)

    @property
    def sessions(self) -> Sequence[NetworkSession]:
        return [each.session for each in self.computers]

    def _add(self, conditions: LinkConditions) -> Computer:
        self.computers.append(computer := Computer(MemoryNetwork(self.world, conditions)))
        return computer
