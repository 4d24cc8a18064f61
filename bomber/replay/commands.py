"""Commands as a replay stores them: run-length encoded, with a few letters for each player.

A run is a number of ticks and the commands that hold for all of them. A command is a letter for its direction and one
for its fallback (U, R, D, L, or - for none), then b for the bomb button and x for the action button. So
`(12, "R-b --")` is 12 ticks in which the first player walks right and presses bomb, and the second does nothing.

The fallback is the direction to walk in if the first one is blocked.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Annotated

from msgspec import Meta

from bomber.model.solution import DIRECTIONS_BY_LETTER, LETTERS_BY_DIRECTION
from bomber.sim import Command

COMMAND = re.compile(r"([-URDL])([-URDL])(b?)(x?)")

CommandRuns = list[tuple[Annotated[int, Meta(ge=1)], str]]


def encode_commands(ticks: Sequence[tuple[Command, ...]]) -> CommandRuns:
    return [(len(list(run)), " ".join(map(_as_letters, commands))) for commands, run in groupby(ticks)]


def decode_commands(runs: CommandRuns, players: int) -> list[tuple[Command, ...]]:
    """Expands the runs to each tick's commands. Raises ValueError if a run lacks a valid command for each player."""
    return [tick for count, text in runs for tick in [_parse_commands(text, players)] * count]


def _as_letters(command: Command) -> str:
    bomb = "b" if command.bomb else ""
    action = "x" if command.action else ""
    return LETTERS_BY_DIRECTION[command.move] + LETTERS_BY_DIRECTION[command.fallback_move] + bomb + action


def _parse_commands(text: str, players: int) -> tuple[Command, ...]:
    found = list(filter(None, map(COMMAND.fullmatch, text.split())))
    if not len(found) == len(text.split()) == players:
        raise ValueError(f"{text!r} is not a command for each player")
    return tuple(
        Command(
            move=DIRECTIONS_BY_LETTER[move],
            fallback_move=DIRECTIONS_BY_LETTER[fallback],
            bomb=bool(bomb),
            action=bool(action),
        )
        for move, fallback, bomb, action in (letters.groups() for letters in found)
    )
