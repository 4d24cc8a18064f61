"""A recorded game, and playing it again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bomber.sim import Command, Game, Setup, new_game, state_hash, step
from bomber.sim.events import Event


def short_hash(game: Game) -> int:
    """One is kept for every tick, so that a replay can name the very tick on which it goes astray."""
    return state_hash(game) & 0xFFFF_FFFF


@dataclass(frozen=True)
class Replay:
    title: str
    pack_folder: str | None  # Only for its pictures. None is the built-in pack.
    setup: Setup
    commands: list[tuple[Command, ...]] = field(default_factory=list)
    hashes: list[int] = field(default_factory=list)
    hash_of: Callable[[Game], int] = short_hash  # An earlier format had another.

    def record(self, commands: Sequence[Command], after: Game) -> None:
        self.commands.append(tuple(commands))
        self.hashes.append(self.hash_of(after))


class Playback:
    def __init__(self, replay: Replay) -> None:
        self.game, self._commands = new_game(replay.setup), replay.commands

    @property
    def is_over(self) -> bool:
        return self.game.outcome is not None or self.game.tick == len(self._commands)

    def advance(self) -> list[Event]:
        return step(self.game, self._commands[self.game.tick])


def first_difference(replay: Replay) -> int | None:
    """The first tick on which today's rules play it otherwise than it was recorded."""
    game = new_game(replay.setup)
    for tick, (commands, expected) in enumerate(zip(replay.commands, replay.hashes, strict=True), 1):
        step(game, commands)
        if game.tick != tick or replay.hash_of(game) != expected:
            return tick
    return None
