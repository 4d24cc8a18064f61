"""Writes a file whole or not at all, by way of a temporary ".part" file. Also says in words when one was saved."""

import glob
import os
import re
import sys
import time
from contextlib import suppress
from datetime import datetime
from fnmatch import fnmatch
from pathlib import Path

from boltons.fileutils import atomic_save

from bomber.language import _, format_date

LONGEST_WRITE_SECONDS = 60


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    remove_abandoned_temp_files(path.parent, glob.escape(path.name))
    try:
        with atomic_save(str(path), part_file=_part_file_for(path).name, overwrite_part=True) as file:
            file.write(data)
    except OSError:
        with suppress(OSError):  # atomic_save leaves its part file behind if the disk fills up as it is flushed.
            _part_file_for(path).unlink()
        raise


def check_writable(path: Path) -> None:
    """Raises the OSError that writing to the path would raise, and leaves the file as it is."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _part_file_for(path).touch()
    _part_file_for(path).unlink()


def remove_abandoned_temp_files(folder: Path, pattern: str = "*") -> None:
    """Deletes the temporary files left by processes that were killed while writing.

    `pattern` matches the names of the files that they were writing.
    """
    for part in folder.glob(f"{pattern}.*.part"):
        name, _, process = part.stem.rpartition(".")
        with suppress(OSError):
            if fnmatch(name, pattern) and re.fullmatch(r"[0-9]{1,9}", process) and _is_abandoned(part, int(process)):
                part.unlink()


def _is_abandoned(part: Path, process: int) -> bool:
    if sys.platform == "win32":
        # There os.kill would disturb the process. But Windows deletes no file that is still open for writing.
        return time.time() - part.stat().st_mtime > LONGEST_WRITE_SECONDS
    try:
        os.kill(process, 0)  # Signal 0 sends nothing, and only asks whether the process exists.
    except ProcessLookupError:
        return True
    return False


def when_saved(path: Path) -> str:
    """Returns the file's modification time in words, or "" if it can't be read."""
    with suppress(OSError, OverflowError, ValueError):
        saved = datetime.fromtimestamp(path.stat().st_mtime)
        return _("{day}, {time}", day=format_date(saved), time=saved.strftime("%H:%M"))
    return ""


def _part_file_for(path: Path) -> Path:
    """Returns the temporary file to write first.

    Each process has its own, or one could put another's half-written file in place.
    """
    return path.with_name(f"{path.name}.{os.getpid()}.part")
