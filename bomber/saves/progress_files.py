"""Finds a pack's progress file, and merges in what was earned in other copies of the pack.

Each place where a pack lies has a file of its own, so that no edit to the pack can lose its progress.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from hashlib import sha256
from pathlib import Path

from bomber.model.pack import Pack
from bomber.model.versions import DECODE_ERRORS
from bomber.saves.folders import data_folder
from bomber.saves.migrations import Progress1, read_progress
from bomber.saves.progress import Progress
from bomber.saves.store import Notify, Store

# The progress files of every pack but the built-in one, which has no copies.
PACK_FILES = "pack-*.json"


def progress_store(pack: Pack, notify: Notify, unsaved: Iterable[Progress] = ()) -> Store[Progress]:
    """Opens a pack's progress for playing. `unsaved` is progress, in any pack, that has not reached the disk."""
    store = _open(pack, notify, unsaved)
    store.save()
    return store


def progress_in(pack: Pack, notify: Notify) -> Progress:
    """Reads a pack's progress, and writes nothing."""
    return _open(pack, notify).value


class ProgressStores:
    """The progress that one window has opened. A store whose save failed is kept until it can be saved."""

    def __init__(self, notify: Notify) -> None:
        self._notify = notify
        self._stores: list[tuple[Pack, Store[Progress]]] = []

    @property
    def is_saved(self) -> bool:
        return all(store.is_saved for _pack, store in self._stores)

    def open(self, pack: Pack) -> Store[Progress]:
        """Switches to a pack. The caller makes no more changes to the store that it had before."""
        self.save()
        self._stores = [(its_pack, store) for its_pack, store in self._stores if not store.is_saved]
        for its_pack, store in self._stores:
            if its_pack is pack:
                return store
        store = progress_store(pack, self._notify, [store.value for _pack, store in self._stores])
        self._stores.append((pack, store))
        return store

    def save(self) -> None:
        for _pack, store in self._stores:
            store.save()


def _open(pack: Pack, notify: Notify, unsaved: Iterable[Progress] = ()) -> Store[Progress]:
    has_format_1 = False

    def read(path: Path) -> Progress:
        nonlocal has_format_1
        stored = read_progress(path)
        has_format_1 = has_format_1 or isinstance(stored, Progress1)
        return stored.fitted_to(pack)

    path = data_folder() / "progress" / f"{_file_stem(pack)}.json"
    store = Store(path, lambda: Progress().fitted_to(pack), read, notify)
    if has_format_1:
        # Format 1 knows a level only by its name and index, so an edit to the pack could lose its record.
        # This empty change makes the next save rewrite the file in today's format.
        store.change_without_saving(lambda _: None)
    others = [*(_other_files(path) if path.match(PACK_FILES) else ()), *map(deepcopy, unsaved)]
    if copies := [other.fitted_to(pack) for other in others if other.belongs_to(pack)]:
        merged = deepcopy(store.value)
        merged.merge_copies(copies)
        if merged != store.value:
            store.change_without_saving(lambda progress: progress.merge_copies(copies))
    return store


def _file_stem(pack: Pack) -> str:
    if pack.is_a_standalone_map:
        return "lone-map"  # A lone map can't share its pack's file: the saved run would lose its level.
    return "built-in" if pack.source_path is None else f"pack-{sha256(bytes(pack.source_path)).hexdigest()[:12]}"


def _other_files(own_path: Path) -> Iterator[Progress | Progress1]:
    for path in sorted(own_path.parent.glob(PACK_FILES)):
        # This skips the pack's own file, and spares such as pack-abc.2.json, which its store reads anyway.
        if not path.name.startswith(own_path.stem):
            with suppress(*DECODE_ERRORS, OSError):  # The damage is reported when that file's own pack is opened.
                yield read_progress(path)
