"""A versioned JSON file that is never half written, and never written over unless it was understood."""

from collections.abc import Callable
from itertools import count
from os.path import lexists
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from bomber.model.versions import UNREADABLE, is_newer

FORMAT = 1

Tell = Callable[[str], None]


class Saved(msgspec.Struct, forbid_unknown_fields=True):
    """A key that is not understood would be lost at the next save."""


T = TypeVar("T", bound=Saved)


def write_atomically(path: Path, data: bytes) -> None:
    from boltons.fileutils import atomic_save  # Not needed before the first frame.

    path.parent.mkdir(parents=True, exist_ok=True)
    # A kill in mid-write leaves its part file behind.
    with atomic_save(str(path), overwrite_part=True) as file:
        file.write(data)


class Store(Generic[T]):
    def __init__(self, path: Path, model: type[T], tell: Tell) -> None:
        self._first_path, self._model, self._tell = path, model, tell
        self._unsaved: list[Callable[[T], object]] = []
        self._told: set[str] = set()
        self.value = self._read()[1]

    def change(self, change: Callable[[T], object]) -> None:
        """Applies a change to the file as it is now, since a second window may have saved to it."""
        self._unsaved.append(change)
        path, self.value = self._read()
        for each in self._unsaved:
            each(self.value)
        try:
            write_atomically(path, msgspec.json.format(msgspec.json.encode(self.value), indent=1))
        except OSError as error:
            self._tell_once(f"Could not save {path}: {error.strerror}. You can play on, and it will be tried again.")
        else:
            self._unsaved.clear()

    def _read(self) -> tuple[Path, T]:
        """The first of name.json, name.2.json, ... that is sound or not there yet."""
        first, notice = self._first_path, ""
        for path in (first.with_suffix(f".{number}.json") if number > 1 else first for number in count(1)):
            try:
                data = path.read_bytes()
                return path, msgspec.json.decode(data, type=self._model, strict=False)
            except UNREADABLE:
                fault = "is from a newer Bomber" if is_newer(data, FORMAT) else "is damaged"
            except OSError as error:
                if not lexists(path):
                    break
                fault = f"can't be read ({error.strerror})"
            notice = f"{path} {fault}. It is kept as it is, and a new file is begun beside it."
        if notice:
            self._tell_once(notice)
        return path, self._model()

    def _tell_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._tell(notice)
