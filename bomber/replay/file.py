"""A replay as JSON. docs/replays.md describes the format."""

import struct
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from bomber.model.goal import Goal
from bomber.model.level_json import level_from_json, level_to_json
from bomber.model.party import Party
from bomber.model.problem import SourceLocation, validation_error
from bomber.model.rules import Rules
from bomber.model.terrain_kind import TerrainKinds
from bomber.model.value import Value
from bomber.model.versions import DECODE_ERRORS, format_of
from bomber.model.words import encodable
from bomber.replay import format_1, missing_keys
from bomber.replay.commands import CommandRuns, decode_commands, encode_commands
from bomber.replay.flaws import flaws_of
from bomber.replay.recording import FORMAT, Replay
from bomber.sim import Outcome, Setup

MOST_MEGABYTES = 64


class _File(Value, frozen=True):
    """The JSON of a replay. Formats 2 and 3 have the same keys, and differ in what they hash."""

    format: Literal[2, 3]
    title: str
    pack_folder: str | None  # It is None for the built-in pack.
    level: dict[str, Any]
    goal: Goal
    rules: Rules
    terrain_kinds: TerrainKinds
    party: Party
    commands: CommandRuns
    hashes: bytes  # A hash of the game's state for each tick, to check that playback matches.
    pack_name: str = ""
    outcome: Outcome | None = None

    def setup(self) -> Setup:
        return Setup(level_from_json(self.level, self.goal, self.terrain_kinds), self.rules, self.party)


def replay_bytes(replay: Replay) -> bytes:
    assert replay.format == FORMAT, "a replay of an earlier format is only read"
    setup = replay.setup
    file = _File(
        format=3,
        title=encodable(replay.title),
        pack_folder=replay.pack_folder and encodable(replay.pack_folder),
        pack_name=encodable(replay.pack_name),
        outcome=replay.outcome,
        level=level_to_json(setup.level),
        goal=setup.level.goal,
        rules=_with_sorted_abilities(setup.rules),
        terrain_kinds=setup.level.terrain.kinds,
        party=setup.party,
        commands=encode_commands(replay.commands),
        hashes=struct.pack(f"<{len(replay.hashes)}I", *replay.hashes),
    )
    return msgspec.json.encode(file)


def _with_sorted_abilities(rules: Rules) -> Rules:
    """Returns the rules with each item's abilities sorted.

    A set's order differs each time that Python starts, and everyone who played a game should get the same file.
    """
    items = {name: replace(kind, abilities=sorted(kind.abilities)) for name, kind in rules.items.items()}
    return replace(rules, items=items)


def read_replay(path: Path) -> Replay:
    return replay_from(read_bounded(path), SourceLocation(path))


def read_bounded(path: Path) -> bytes:
    """Reads a file that is no larger than a replay may be. Raises ValidationError."""
    location = SourceLocation(path)
    try:
        if path.is_file() and path.stat().st_size > MOST_MEGABYTES * 2**20:
            raise validation_error(location, f"This is no replay: it is over {MOST_MEGABYTES} MB.", "Check its path.")
        return path.read_bytes()
    except OSError as error:
        raise validation_error(location, f"The file can't be read: {error.strerror}.", "Check its path.") from None


def replay_from(data: bytes, location: SourceLocation) -> Replay:
    if (version := format_of(data)) > FORMAT:
        raise validation_error(location, "This replay is from a newer Bomber.", "Update Bomber.")
    try:
        return _decoded(data, version)
    except (*DECODE_ERRORS, ValueError) as error:
        if "unknown field" in str(error):
            # Ignoring an unknown rule would play a different game from the recorded one.
            cause = f"This is no replay, or it has a key that this Bomber doesn't know ({error})."
            raise validation_error(location, cause, "If it is from a newer Bomber, update.") from None
        raise validation_error(
            location, f"This is no replay, or a damaged one ({error}).", "Try another copy."
        ) from None


def _decoded(data: bytes, version: int) -> Replay:
    parsed_json = msgspec.json.decode(data)
    missing_keys.fill_in(parsed_json)
    file: format_1.File1 | _File
    if version == 1:
        file = msgspec.convert(parsed_json, format_1.File1)
        packed, struct_code = file.checksums, "H"  # 16 bits for each tick.
    else:
        file = msgspec.convert(parsed_json, _File)
        packed, struct_code = file.hashes, "I"  # 32 bits for each tick.
    setup, tick_count = file.setup(), sum(count for count, _commands in file.commands)
    if flaw := next(flaws_of(setup), None):
        raise ValueError(flaw)
    if len(packed) != tick_count * struct.calcsize(f"<{struct_code}"):
        raise ValueError("its commands and its checks of them differ in number")
    hashes = list(struct.unpack(f"<{tick_count}{struct_code}", packed))

    commands = decode_commands(file.commands, setup.party.player_count)
    pack_name, outcome = (file.pack_name, file.outcome) if isinstance(file, _File) else ("", None)
    return Replay(file.title, file.pack_folder, setup, commands, hashes, file.format, pack_name, outcome)
