"""Lets a second `bomber play --watch` hand its request to the studio that has the pack open already.

The open studio holds a lock file, which the system releases however the program ends. The newcomer writes a request
file beside it, and waits until the studio has taken that away.
"""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from time import monotonic, sleep

from filelock import FileLock
from msgspec import DecodeError, Struct, msgpack

from bomber.saves import data_folder
from bomber.saves.writing import write_atomically
from bomber.studio.editor import LevelId

PATIENCE_SECONDS = 10  # The other window may still be opening.
LOOK_EVERY_SECONDS = 0.1


class Request(Struct, frozen=True):
    """What a command line asks the studio to show. What it leaves out stays as it is."""

    encoded_map: bytes | None = None  # An absolute path, from `os.fsencode`.
    level: LevelId | None = None
    seed: int | None = None
    has_monsters: bool = False  # Whether an arena's enemies are let in.

    @property
    def map_file(self) -> Path | None:
        return Path(os.fsdecode(self.encoded_map)) if self.encoded_map else None


def path_hash(pack: Path) -> str:
    """A file's name that stands for a pack's folder, however its path is spelt."""
    return sha256(os.fsencode(os.path.normcase(pack.resolve()))).hexdigest()[:16]


class Mailbox:
    """Where the player's own folder can't be written, nothing is handed over, and each command opens a window."""

    def __init__(self, pack: Path) -> None:
        self._file = data_folder() / "studio" / f"{path_hash(pack)}.request"
        # The lock belongs to the whole process, whichever of its threads takes or releases it.
        self._lock = FileLock(self._file.with_suffix(".lock"), blocking=False, thread_local=False)
        self._next_look = 0.0

    def hand_over(self, request: Request) -> bool:
        """Returns whether another window has taken the request. If not, the caller opens one."""
        with suppress(OSError):
            if self._claim():
                return False
            write_atomically(self._file, msgpack.encode(request))
            deadline = monotonic() + PATIENCE_SECONDS
            while monotonic() < deadline and not self._claim():
                sleep(LOOK_EVERY_SECONDS / 4)
                if not self._file.exists():
                    return True
            self._file.unlink(missing_ok=True)
        return False

    def take(self) -> Request | None:
        """Returns any new request. Call it on every frame. Of two windows on one pack, only the first gets them."""
        if monotonic() >= self._next_look:
            self._next_look = monotonic() + LOOK_EVERY_SECONDS
            with suppress(OSError, DecodeError):
                if self._claim():
                    data = self._file.read_bytes()
                    self._file.unlink()
                    return msgpack.decode(data, type=Request)
        return None

    def close(self) -> None:
        self._lock.release(force=True)

    def _claim(self) -> bool:
        """Takes the lock if it is free, and returns whether this mailbox has it."""
        if not self._lock.is_locked:
            with suppress(TimeoutError):
                self._lock.acquire()
                self._file.unlink(missing_ok=True)  # It was meant for a window that has gone.
        return self._lock.is_locked
