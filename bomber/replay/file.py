"""A replay as JSON. docs/replays.md describes the format."""

import base64
import re
import struct
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated, Literal, Self

import msgspec
from msgspec import Meta, Struct

from bomber.model.grid import DIRECTIONS, Cell, Direction, all_cells, in_reading_order
from bomber.model.level import Floors, Goal, Level
from bomber.model.problem import Place, refusal
from bomber.model.rules import Rules
from bomber.model.units import STEPS_PER_CELL
from bomber.model.versions import UNREADABLE, format_of
from bomber.replay.recording import Replay
from bomber.sim import Command
from bomber.sim.game import MOST_PLAYERS, Party

FORMAT = 1
WAYS = dict(zip("-URDL", (None, *DIRECTIONS), strict=True))
LETTERS = {way: letter for letter, way in WAYS.items()}
COMMAND = re.compile(r"([-URDL])([-URDL])(b?)(x?)")
FASTEST_STEPS_PER_TICK = STEPS_PER_CELL // 3

Side = Annotated[int, Meta(ge=1, le=256)]


class _LevelRecord(Struct, forbid_unknown_fields=True):
    """JSON has no keys that are cells, so each mapping is a list of pairs."""

    seed: int
    width: Side
    height: Side
    walls: list[Cell]
    bricks: list[Cell]
    items: list[tuple[Cell, str]]
    exit: Cell | None
    starts: Annotated[tuple[Cell, ...], Meta(min_length=1)]
    enemies: list[tuple[Cell, str]]
    conveyors: list[tuple[Cell, Direction]]
    ice: list[Cell]
    teleporters: list[tuple[Cell, Cell]]
    goal: Goal

    @classmethod
    def of(cls, level: Level) -> Self:
        return cls(
            seed=level.seed,
            width=level.width,
            height=level.height,
            walls=in_reading_order(level.walls),
            bricks=in_reading_order(level.bricks),
            items=list(level.items.items()),
            exit=level.exit,
            starts=level.starts,
            enemies=list(level.enemies.items()),
            conveyors=list(level.floors.conveyors.items()),
            ice=in_reading_order(level.floors.ice),
            teleporters=list(level.floors.teleporters.items()),
            goal=level.goal,
        )

    def level(self) -> Level:
        return Level(
            seed=self.seed,
            width=self.width,
            height=self.height,
            walls=frozenset(self.walls),
            bricks=frozenset(self.bricks),
            items=dict(self.items),
            exit=self.exit,
            starts=self.starts,
            enemies=dict(self.enemies),
            floors=Floors(dict(self.conveyors), frozenset(self.ice), dict(self.teleporters)),
            goal=self.goal,
        )


class _ReplayFile(Struct, forbid_unknown_fields=True):
    format: Literal[1]
    title: str
    pack_folder: str | None
    level: _LevelRecord
    rules: Rules
    party: Party
    commands: list[tuple[Annotated[int, Meta(ge=1)], str]]
    checksums: str


def replay_bytes(replay: Replay) -> bytes:
    runs = [(len(list(run)), " ".join(map(_spelt, commands))) for commands, run in groupby(replay.commands)]
    file = _ReplayFile(
        format=1,
        title=_encodable(replay.title),
        pack_folder=replay.pack_folder and _encodable(replay.pack_folder),
        level=_LevelRecord.of(replay.level),
        rules=replay.rules,
        party=replay.party,
        commands=runs,
        checksums=base64.b64encode(struct.pack(f"<{len(replay.checksums)}H", *replay.checksums)).decode(),
    )
    return msgspec.json.encode(file)


def read_replay(path: Path) -> Replay:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise refusal(Place(path), f"The file can't be read: {error.strerror}.", "Check its path.") from None
    try:
        return _playable(msgspec.json.decode(data, type=_ReplayFile))
    except (*UNREADABLE, ValueError, struct.error) as error:
        if format_of(data) > FORMAT:
            raise refusal(Place(path), "This replay is from a newer Bomber.", "Update Bomber.") from None
        raise refusal(Place(path), f"This is no replay, or a damaged one ({error}).", "Try another copy.") from None


def _playable(file: _ReplayFile) -> Replay:
    level = file.level.level()
    if flaw := next(_flaws(level, file.rules, file.party), None):
        raise ValueError(flaw)
    checksums = [value for (value,) in struct.iter_unpack("<H", base64.b64decode(file.checksums))]
    if sum(count for count, _ in file.commands) != len(checksums):
        raise ValueError("its commands and checksums differ in number")
    players = len(file.party.items)
    commands = [tick for count, text in file.commands for tick in [_commands(text, players)] * count]
    return Replay(file.title, file.pack_folder, level, file.rules, file.party, commands, checksums)


def _encodable(name: str) -> str:
    """A file's name need not be Unicode."""
    return name.encode(errors="replace").decode()


def _spelt(command: Command) -> str:
    return LETTERS[command.move] + LETTERS[command.fallback] + "b" * command.bomb + "x" * command.detonate


def _commands(text: str, players: int) -> tuple[Command, ...]:
    found = list(filter(None, map(COMMAND.fullmatch, text.split())))
    if not len(found) == len(text.split()) == players:
        raise ValueError(f"{text!r} is not a command for each player")
    return tuple(Command(WAYS[each[1]], WAYS[each[2]], bool(each[3]), bool(each[4])) for each in found)


def _flaws(level: Level, rules: Rules, party: Party) -> Iterator[str]:
    """What the rules take for granted, since a pack's reader has always seen to it."""
    floors, kinds = level.floors, [*rules.items.values(), *rules.enemies.values()]
    placed = {*level.bricks, *level.items, *level.starts, *level.enemies, *floors.teleporters.values()}
    if not placed | {level.exit or level.starts[0]} <= set(all_cells(level.width, level.height)) - level.walls:
        yield "something is in a wall or off the map"
    if not set(floors.conveyors.values()) <= set(DIRECTIONS):
        yield "a conveyor runs no proper way"
    if not 1 <= len(party.items) <= MOST_PLAYERS or len(party.teams) not in (0, len(party.items)):
        yield "the players don't add up"
    held = {name for names in party.items for name in names}
    is_named_rightly = all(name == kind.name for each in (rules.items, rules.enemies) for name, kind in each.items())
    has_items = held | set(level.items.values()) <= rules.items.keys()
    if not (is_named_rightly and has_items and {rules.anger_kind, *level.enemies.values()} <= rules.enemies.keys()):
        yield "a kind is missing from its rules"
    numbers = [value for part in (rules, level.goal, *kinds) for value in vars(part).values() if type(value) is int]
    spans = rules.fuse_ticks, rules.flame_ticks, rules.fall_ticks, rules.closing_warning_ticks, rules.steps_per_tick
    reaches = rules.anger_cap, rules.range_cells, *(kind.reach_cells for kind in rules.enemies.values())
    speeds = [value for part in (rules, *kinds) for name, value in vars(part).items() if name.endswith("per_tick")]
    if max(map(abs, numbers)) > 10**7 or min(spans) < 1 or max(reaches) > 99 or max(speeds) > FASTEST_STEPS_PER_TICK:
        yield "a number in its rules is out of range"
    if not rules.kill_multipliers:
        yield "its rules have no kill multiplier"
