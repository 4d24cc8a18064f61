"""Temporary folders. A run of the game removes its own, and those that a killed run has left behind."""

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
    return Path(mkdtemp(dir=_folder_of_this_run(gettempdir())))


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """An empty folder that lasts until the block ends."""
    folder = new_folder()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@cache
def _folder_of_this_run(parent: str) -> Path:
    """Each run holds a lock on its own folder. The system lets go of the lock however the run ends."""
    _remove_abandoned_folders(Path(parent))
    run = Path(mkdtemp(prefix=RUN_PREFIX, dir=parent)).resolve()
    lock = _lock_on(run)
    lock.acquire()
    atexit.register(_remove_own_folder, run, lock)
    (run / CONTENTS).mkdir()  # Only now do other runs look at the folder, so they never find it unlocked.
    return run / CONTENTS


def _lock_on(run: Path) -> "BaseFileLock":
    from filelock import FileLock  # It is slow to import, and most runs need no temporary folder.

    return FileLock(run / LOCK, thread_local=False)


def _remove_own_folder(run: Path, lock: "BaseFileLock") -> None:
    lock.release()
    shutil.rmtree(run, ignore_errors=True)


def _remove_abandoned_folders(parent: Path) -> None:
    for run in parent.glob(f"{RUN_PREFIX}*"):
        with suppress(OSError):  # It is in use, or another user's.
            if not run.is_symlink() and (run / CONTENTS).is_dir():
                with _lock_on(run).acquire(timeout=0):
                    pass
                shutil.rmtree(run)
