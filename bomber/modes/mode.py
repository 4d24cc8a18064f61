"""The base of every game mode: the current level, an attempt at it, and that attempt's replay."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from msgspec import structs

from bomber.generate import Plan, artwork_of
from bomber.model.artwork import Artwork
from bomber.model.pack import LevelSpec, Pack
from bomber.modes.attempt import Attempt, CommandSource, no_input, without_puzzle_rules
from bomber.modes.kit import with_kit
from bomber.modes.seats import Seat, profiles_of
from bomber.replay import Replay, replay_bytes
from bomber.sim import Game, Setup
from bomber.sim.state.events import Event

SHORTEST_REPLAY_TICKS = 60

# Stores the bytes of a finished replay.
KeepReplay = Callable[[bytes], None]


class RemotePlayers(Protocol):
    """The players at other machines in a network game, as a mode sees them."""

    def seats_for_the_next_attempt(self) -> Sequence[Seat]:
        """Returns the seats for the next attempt. Late joiners take a bot's seat or come after the others."""

    def attempt_began(self) -> None: ...

    def attempt_ended(self) -> None: ...


class Observer(Protocol):
    """Follows a mode's play, and changes nothing in it."""

    def on_tick_confirmed(self) -> None: ...

    def save(self) -> None:
        """Saves what it has gathered, because the attempt is broken off."""


class Mode:
    """A way to play. Once it has begun, call `advance` until its game has an outcome, or `break_off` to stop early."""

    plan: Plan
    heading: Callable[[], str]  # Returns words such as "Level 3", in the language in use.
    attempt: Attempt
    remote_players: RemotePlayers | None = None
    observer: Observer | None = None
    is_on_autopilot = False  # Whether bots play in place of the people at this machine.

    def __init__(self, pack: Pack, seats: Sequence[Seat], keep_replay: KeepReplay | None = None) -> None:
        self.pack, self.seats, self._keep_replay = pack, seats, keep_replay
        self._unsaved_replay: Replay | None = None
        self.story = ""  # The story to show. It is empty if the previous attempt had the same one.
        self._last_story = ""

    @property
    def spec(self) -> LevelSpec:
        return self.plan.spec

    @property
    def artwork(self) -> Artwork:
        return artwork_of(self.plan, self.game.level.seed)

    @property
    def game(self) -> Game:
        """The game up to the last confirmed tick, without any predicted ticks."""
        return self.attempt.timeline.confirmed

    def advance(self, ask: CommandSource = no_input) -> list[Event]:
        if self.attempt.is_over:
            return []
        events = self.attempt.advance(ask)
        self.on_tick_confirmed()
        return events

    def on_tick_confirmed(self) -> None:
        self._react_to_the_tick()
        if self.observer:
            self.observer.on_tick_confirmed()

    def _react_to_the_tick(self) -> None:
        """Reacts to the tick that has just been confirmed, and ends the attempt if that tick decided it."""
        if self.attempt.is_over:
            self._end_attempt()

    def break_off(self) -> None:
        """Ends the attempt early, because the players leave or restart, or the program ends."""
        if self.observer:
            self.observer.save()
        if not self.attempt.is_over:
            self._end_attempt()

    def _begin_attempt(self, plan: Plan, setup: Setup, heading: Callable[[], str]) -> None:
        self._keep_the_replay()
        spec = plan.spec
        setup = self._with_heroes_and_names(self._equipped(setup, spec))
        if all(seat.bot_skill for seat in self.seats) and not self.remote_players:
            # Bots never give up, so a puzzle becomes an ordinary level, with a clock and lives to end it.
            setup = without_puzzle_rules(setup)
        self.story = "" if spec.story == self._last_story else spec.story
        self._last_story = spec.story
        self.plan, self.heading = plan, heading
        self.attempt = Attempt(setup, self.seats, self._start_recording(setup), is_local=not self.remote_players)
        if self.remote_players:
            self.remote_players.attempt_began()

    def _start_recording(self, setup: Setup) -> Replay | None:
        """Returns the replay that the new attempt is to be recorded in, or None if nobody wants one."""
        if self._keep_replay:
            pack_folder = _with_home_as_tilde(self.pack.source_path) if self.pack.source_path else None
            self._unsaved_replay = Replay(self.spec.name, pack_folder, setup, pack_name=self.pack.name)
        return self._unsaved_replay

    def _seat_the_latecomers(self) -> None:
        if self.remote_players:
            self.seats = self.remote_players.seats_for_the_next_attempt()

    def _equipped(self, setup: Setup, spec: LevelSpec) -> Setup:
        """Returns the setup with the items that the players start with."""
        return with_kit(setup, spec)

    def _with_heroes_and_names(self, setup: Setup) -> Setup:
        # A lone player who has chosen no hero or name keeps the setup's own.
        if len(self.seats) == 1 and not self.seats[0].profile:
            return setup
        profiles = profiles_of(self.seats)
        heroes, names = (
            tuple(profile.hero for profile in profiles),
            tuple(profile.name_in(self.pack) for profile in profiles),
        )
        return replace(setup, party=structs.replace(setup.party, heroes=heroes, names=names))

    def _end_attempt(self) -> None:
        self._keep_the_replay()
        if self.remote_players:
            self.remote_players.attempt_ended()

    def _keep_the_replay(self) -> None:
        replay, self._unsaved_replay = self._unsaved_replay, None
        if replay and self._keep_replay and (self.game.outcome or self.game.tick >= SHORTEST_REPLAY_TICKS):
            replay.cut_after(self.game.tick)  # Any later ticks were undone.
            self._keep_replay(replay_bytes(replace(replay, outcome=self.game.outcome)))


def _with_home_as_tilde(path: Path) -> str:
    """Returns the path with "~" for the home folder. Replays are shared, and that folder has its user's name."""
    home = Path.home().resolve()
    return str("~" / path.relative_to(home) if path.is_relative_to(home) else path)
