"""Temporary folders. Each process of the game removes its own, and those that a killed one has left behind."""

import atexit
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import gettempdir, mkdtemp
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

RUN_PREFIX = "bomber-run-"
LOCK, CONTENTS = "in-use.lock", "files"


def new_folder() -> Path:
    """An empty folder that lasts until the program ends."""
    return Path(mkdtemp(dir=_folder_of_this_process(gettempdir())))


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """An empty folder that lasts until the block ends."""
    folder = new_folder()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@cache
def _folder_of_this_process(parent: str) -> Path:
    """Each process holds a lock on its own folder. The system lets go of the lock however the process ends."""
    _remove_abandoned_folders(Path(parent))
    folder = Path(mkdtemp(prefix=RUN_PREFIX, dir=parent)).resolve()
    lock = _lock_on(folder)
    lock.acquire()
    atexit.register(_remove_own_folder, folder, lock)
    (folder / CONTENTS).mkdir()  # Only now do other processes look at the folder, so they never find it unlocked.
    return folder / CONTENTS


def _lock_on(folder: Path) -> "BaseFileLock":
    from filelock import FileLock  # It is slow to import, and most processes need no temporary folder.

    # The thread that releases the lock at exit need not be the one that took it.
    return FileLock(folder / LOCK, thread_local=False)


def _remove_own_folder(folder: Path, lock: "BaseFileLock") -> None:
    lock.release()
    shutil.rmtree(folder, ignore_errors=True)


def _remove_abandoned_folders(parent: Path) -> None:
    for folder in parent.glob(f"{RUN_PREFIX}*"):
        with suppress(OSError):  # It is in use, or another user's.
            if not folder.is_symlink() and (folder / CONTENTS).is_dir():
                with _lock_on(folder).acquire(timeout=0):
                    pass
                shutil.rmtree(folder)
