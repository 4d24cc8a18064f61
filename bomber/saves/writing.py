"""Writes a file whole or not at all."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from boltons.fileutils import atomic_save


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # A kill in mid-write leaves its part file behind.
    with atomic_save(str(path), part_file=_part_of(path).name, overwrite_part=True) as file:
        file.write(data)


def try_writing(path: Path) -> None:
    """Raises the OSError that writing there would, and leaves the file as it is."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _part_of(path).touch()
    _part_of(path).unlink()


def when_saved(path: Path) -> str:
    with suppress(OSError, OverflowError, ValueError):
        saved = datetime.fromtimestamp(path.stat().st_mtime)
        return f"{saved.day} {saved:%b %Y, %H:%M}"
    return ""


def _part_of(path: Path) -> Path:
    """Each process has its own, or one could put the other's half-written file in place."""
    return path.with_name(f"{path.name}.{os.getpid()}.part")
