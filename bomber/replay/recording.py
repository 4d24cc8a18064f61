from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from zlib import crc32

from bomber.model.level import Level
from bomber.model.rules import Rules
from bomber.sim import Command, Game, step
from bomber.sim.events import Event
from bomber.sim.game import Party


@dataclass(frozen=True)
class Replay:
    title: str
    pack_folder: str | None  # Only for its pictures. None is the built-in pack.
    level: Level
    rules: Rules
    party: Party
    commands: list[tuple[Command, ...]] = field(default_factory=list)
    checksums: list[int] = field(default_factory=list)

    def new_game(self) -> Game:
        return Game(self.level, self.rules, self.party)


class Recorder:
    """Steps a game, and keeps what it takes to play it again."""

    def __init__(self, game: Game, title: str, pack_folder: Path | None = None) -> None:
        self._game = game
        folder = None if pack_folder is None else str(pack_folder)
        self.replay = Replay(title, folder, game.level, game.rules, game.first_party)

    def step(self, commands: Sequence[Command]) -> list[Event]:
        events = step(self._game, commands)
        self.replay.commands.append(tuple(commands))
        self.replay.checksums.append(checksum(self._game))
        return events


def checksum(game: Game) -> int:
    """Sixteen bits a tick: enough to name the very tick on which a replay goes astray."""
    state = (
        [game.score, game.lives, game.ticks_left, len(game.bricks), len(game.items), len(game.flames), len(game.floor)],
        [(player.x, player.y, player.fell_at, len(player.items)) for player in game.players],
        [(enemy.x, enemy.y, enemy.hits_left) for enemy in game.enemies],
        sorted((bomb.x, bomb.y, bomb.goes_off_at or 0) for bomb in game.bombs.values()),
    )
    return crc32(repr(state).encode()) & 0xFFFF


def first_difference(replay: Replay) -> int | None:
    """The first tick on which today's rules play it otherwise than it was recorded."""
    game = replay.new_game()
    for tick, (commands, expected) in enumerate(zip(replay.commands, replay.checksums, strict=True), 1):
        step(game, commands)
        if game.tick != tick or checksum(game) != expected:
            return tick
    return None
