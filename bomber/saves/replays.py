"""The folder of recent attempts."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bomber.saves import data_folder
from bomber.saves.store import Tell
from bomber.saves.writing import write_atomically

KEPT = 20
# Only files named like this are ever removed, so renaming a replay keeps it.
OWN_NAME = re.compile(r"\d{8}-\d{6}-\d{6}\.replay")


def replays_folder() -> Path:
    return data_folder() / "replays"


def recent_replays() -> list[Path]:
    """The newest first."""
    return sorted((path for path in replays_folder().glob("*") if OWN_NAME.fullmatch(path.name)), reverse=True)


def keep_replay(data: bytes, tell: Tell) -> None:
    path = replays_folder() / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.replay"
    try:
        write_atomically(path, data)
    except OSError as error:
        tell(f"Could not save a replay in {path.parent}: {error.strerror}.")
        return
    with suppress(OSError):
        for old in [each for each in recent_replays() if each != path][KEPT - 1 :]:
            old.unlink()
