"""Builds command lines for a designer to paste into a terminal."""

import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

PROGRAM = "bomber"


def is_stand_alone() -> bool:
    return getattr(sys, "frozen", False)


def bomber_executable() -> str:
    """Returns the command that runs Bomber.

    A stand-alone build is not on the PATH, so there it is the full path of the console program.
    """
    return str(Path(sys.executable).with_stem(PROGRAM)) if is_stand_alone() else PROGRAM


def command_line(words: Iterable[object], platform: str = sys.platform) -> str:
    """Joins and quotes the words. On Windows it uses the one form that both cmd.exe and PowerShell accept."""
    first, *rest = map(str, words)
    if first == PROGRAM:
        first = bomber_executable()
    if platform != "win32":
        return shlex.join([first, *rest])
    # To PowerShell a line that starts with a quote is a string, not a command, so the drive stays outside it.
    drive, after_the_drive = first[:2], first[2:]  # A bare name, such as "bomber", is put together again unchanged.
    return " ".join([drive + _quoted(after_the_drive), *map(_quoted, rest)])


def _quoted(word: str) -> str:
    return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'
