"""A recorded game, and playing it again."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bomber.language import _
from bomber.replay import format_1, format_2, format_3
from bomber.sim import Command, Game, Outcome, Setup, new_game, step
from bomber.sim.state.events import Event

SNAPSHOT_TICKS = 120
FORMAT = 3  # The format that new replays are recorded in.
# A replay keeps a hash for every tick, so that it can name the first tick on which playback differs.
TICK_HASHES = {1: format_1.tick_hash, 2: format_2.tick_hash, 3: format_3.tick_hash}


@dataclass(frozen=True)
class Replay:
    title: str
    pack_folder: str | None  # The pack is needed only for its pictures. None is the built-in pack.
    setup: Setup
    commands: list[tuple[Command, ...]] = field(default_factory=list)  # For each tick, each player's command.
    hashes: list[int] = field(default_factory=list)
    format: int = FORMAT
    # These two are only shown in the list of replays.
    pack_name: str = ""
    outcome: Outcome | None = None

    @property
    def timed_ticks(self) -> int:
        """The length to show. Like a best time, it leaves out the tick that clears a level."""
        return max(0, len(self.commands) - (self.outcome is Outcome.CLEARED))

    def hash_of(self, game: Game) -> int:
        return TICK_HASHES[self.format](game)

    def record(self, commands: Sequence[Command], after: Game) -> None:
        self.commands.append(tuple(commands))
        self.hashes.append(self.hash_of(after))

    def cut_after(self, tick: int) -> None:
        del self.commands[tick:], self.hashes[tick:]


class Playback:
    """Plays a replay, keeping a snapshot every `SNAPSHOT_TICKS` so that seeking is quick."""

    def __init__(self, replay: Replay) -> None:
        self.game, self._commands = new_game(replay.setup), replay.commands
        self._snapshots = [self.game.copy()]

    @property
    def is_over(self) -> bool:
        return self.game.outcome is not None or self.game.tick == len(self._commands)

    def advance(self) -> list[Event]:
        events = step(self.game, self._commands[self.game.tick])
        if self.game.tick == len(self._snapshots) * SNAPSHOT_TICKS:
            self._snapshots.append(self.game.copy())
        return events

    def seek(self, tick: int) -> None:
        """Moves to the state after that tick, or to the end if the replay is shorter."""
        nearest = self._snapshots[max(0, min(tick // SNAPSHOT_TICKS, len(self._snapshots) - 1))]
        if not nearest.tick <= self.game.tick <= tick:
            self.game = nearest.copy()
        while self.game.tick < tick and not self.is_over:
            self.advance()


def first_differing_tick(replay: Replay) -> int | None:
    """Returns the first tick on which today's rules play the replay differently, or None if there is none."""
    game = new_game(replay.setup)
    for tick, (commands, expected) in enumerate(zip(replay.commands, replay.hashes, strict=True), 1):
        step(game, commands)
        has_ended_early = game.tick != tick  # A finished game counts no more ticks.
        if has_ended_early or replay.hash_of(game) != expected:
            return tick
    return None


def playback_mismatch_in_words(replay: Replay) -> str:
    """Returns a sentence that says where playback first differs, or "" if the replay plays as recorded."""
    tick = first_differing_tick(replay)
    if not tick:
        return ""
    return _("It first differs from the recording at tick {tick} of {count}.", tick=tick, count=len(replay.commands))
