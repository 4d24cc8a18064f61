"""A versioned JSON file that several windows can share, and that is never written over unless it was understood.

While NAME.json is not understood, saving goes on in NAME.2.json. All the files that are understood are
read: the newest absorbs the others, and the next save renames the spare files to end in .merged.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from os.path import lexists
from pathlib import Path
from typing import Generic, Self, TypeVar

import msgspec
from filelock import FileLock

from bomber.language import _
from bomber.model.versions import DECODE_ERRORS, format_of
from bomber.saves.writing import write_atomically

LOCK_TIMEOUT_SECONDS = 2

Notify = Callable[[str], None]  # Shows a notice to the player.


class StrictRecord(msgspec.Struct, forbid_unknown_fields=True):
    """Stored data that refuses unknown keys, since they would be lost at the next save."""


class Document(StrictRecord):
    """The whole content of one stored file."""

    format: int

    def absorb(self, older: Self) -> None:
        """Takes over what is worth keeping from an older file beside its own."""


T = TypeVar("T", bound=Document)


class Store(Generic[T]):
    """Holds a document as `value`, and keeps it in step with its file."""

    def __init__(self, path: Path, blank: Callable[[], T], read: Callable[[Path], T], notify: Notify) -> None:
        self._path, self._blank, self._read_file, self._notify = path, blank, read, notify
        self._lock = FileLock(path.with_suffix(".lock"), timeout=LOCK_TIMEOUT_SECONDS)
        self._unsaved: list[Callable[[T], object]] = []
        self._notified: set[str] = set()
        self.refresh()

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def refresh(self) -> None:
        """Reads the file again, to pick up what other windows have saved."""
        with self._locked_if_possible():
            self._read()

    def change(self, change: Callable[[T], object]) -> None:
        """Applies a change to the file as it is now, since another window may have saved to it."""
        self._unsaved.append(change)
        self.save()

    def change_without_saving(self, change: Callable[[T], object]) -> None:
        """Applies a change to `value` at once, but writes nothing until the next save."""
        self._unsaved.append(change)
        change(self.value)

    def save(self) -> None:
        """Writes any change that is not on disk yet."""
        if not self._unsaved:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._lock:
                self._write(*self._read())
        except OSError as error:
            self._read()
            reason = error.strerror or _("another window is holding it")
            self._notify_once(
                _(
                    "Could not save {path}: {reason}. You can play on, and it will be tried again.",
                    path=self._path,
                    reason=reason,
                )
            )

    def _write(self, target: Path, sources: list[Path]) -> None:
        write_atomically(target, msgspec.json.format(msgspec.json.encode(self.value), indent=1))
        self._unsaved.clear()
        for absorbed in set(sources) - {target}:
            absorbed.replace(absorbed.with_suffix(".merged"))

    def _read(self) -> tuple[Path, list[Path]]:
        """Rebuilds `value` from the files and the unsaved changes.

        Returns the file to save to, and the files that were understood.
        """
        opened = {path: self._open(path) for path in self._files_newest_first()}
        understood = {path: document for path, document in opened.items() if document is not None}
        self.value, *others = list(understood.values()) or [self._blank()]
        for older in others:
            self.value.absorb(older)
        for change in self._unsaved:
            change(self.value)
        names = (self._path.with_suffix(f".{number}.json") if number > 1 else self._path for number in count(1))
        return next(path for path in names if path in understood or path not in opened), list(understood)

    def _files_newest_first(self) -> list[Path]:
        names = self._path, *self._path.parent.glob(f"{self._path.stem}.[0-9]*.json")
        return sorted(filter(lexists, names), key=lambda path: -path.lstat().st_mtime_ns)

    def _open(self, path: Path) -> T | None:
        try:
            # `format_of` gives 0 for a damaged file. Only the next line raises one of `DECODE_ERRORS`.
            stored_format = format_of(path.read_bytes())
            return self._read_file(path)
        except DECODE_ERRORS:
            is_newer = stored_format > self._blank().format
            fault = _("{path} is from a newer Bomber.", path=path) if is_newer else _("{path} is damaged.", path=path)
        except OSError as error:
            fault = _("{path} can't be read ({reason}).", path=path, reason=error.strerror)
        self._notify_once(f"{fault} " + _("It is kept as it is, and saving goes on in a file beside it."))
        return None

    @contextmanager
    def _locked_if_possible(self) -> Iterator[None]:
        """Holds the file's lock if it can be taken, because Windows can't replace a file that is being read.

        A read-only folder allows no lock, and needs none.
        """
        with ExitStack() as stack:
            with suppress(OSError):
                if self._path.parent.is_dir():
                    stack.enter_context(self._lock)
            yield

    def _notify_once(self, notice: str) -> None:
        if notice not in self._notified:
            self._notified.add(notice)
            self._notify(notice)


class MemoryStore(Store[T]):
    """A store with no file, for settings from the command line, which must leave the player's own alone."""

    def __init__(self, value: T) -> None:
        self.value, self._unsaved = value, []

    def refresh(self) -> None:
        """Does nothing, since no other window shares this value."""

    def change(self, change: Callable[[T], object]) -> None:
        change(self.value)
