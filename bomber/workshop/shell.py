"""Commands for a designer to paste."""

import re
import shlex
import sys
from collections.abc import Iterable


def command_line(words: Iterable[object], platform: str = sys.platform) -> str:
    """On Windows, in the one form of quoting that both cmd.exe and PowerShell take."""
    if platform != "win32":
        return shlex.join(map(str, words))
    return " ".join(word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"' for word in map(str, words))
