"""Commands for a designer to paste."""

import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

PROGRAM = "bomber"


def is_stand_alone() -> bool:
    return getattr(sys, "frozen", False)


def program() -> str:
    """A stand-alone build is on no PATH. Whichever of its two programs is running, this is the one with a console."""
    return str(Path(sys.executable).with_stem(PROGRAM)) if is_stand_alone() else PROGRAM


def command_line(words: Iterable[object], platform: str = sys.platform) -> str:
    """On Windows, in the one form of quoting that both cmd.exe and PowerShell take."""
    first, *rest = map(str, words)
    if first == PROGRAM:
        first = program()
    if platform != "win32":
        return shlex.join([first, *rest])
    # To PowerShell a line that starts with a quote is a string, not a command, so the drive stays outside it.
    return " ".join([first[:2] + _quoted(first[2:]), *map(_quoted, rest)])


def _quoted(word: str) -> str:
    return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'
