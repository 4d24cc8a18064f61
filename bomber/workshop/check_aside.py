"""Checks a pack in a second process, while the first opens the window. Each takes about as long."""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from bomber.model.problem import Place, RefusalError, refusal

if TYPE_CHECKING:
    from bomber.workshop.checked import Checked


def check_aside(folder: Path, map_file: Path | None) -> Callable[[], "Checked"]:
    """Returns at once. What it returns waits for the outcome, and raises as `check` does."""
    # Without -P it would import from the current folder, which may be a pack.
    command: list[str | Path] = [sys.executable, "-P", "-m", __name__, folder, *([map_file] if map_file else [])]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def outcome() -> "Checked":
        answer = process.communicate()[0]
        if process.returncode:
            raise refusal(Place(map_file or folder), "Its check was cut short.", "Run bomber check on it to see why.")
        result: Checked | RefusalError | OSError = pickle.loads(answer)
        if isinstance(result, Exception):
            raise result
        return result

    return outcome


def _answer(folder: Path, map_file: Path | None = None) -> bytes:
    from bomber.workshop.check import check

    try:
        return pickle.dumps(check(folder, map_file))
    except (RefusalError, OSError) as error:
        return pickle.dumps(error)


if __name__ == "__main__":
    # The window is waiting, so nothing is tidied up, neither on the way nor at the end.
    gc.disable()
    sys.stdout.buffer.write(_answer(*map(Path, sys.argv[1:])))
    sys.stdout.flush()
    os._exit(0)
