"""The shelf lists the available packs: the game's own, those that were added, and those that the player is making.

An entry's `pack` is None if it is broken.
"""

from collections.abc import Iterator
from datetime import datetime
from hashlib import sha256
from itertools import chain, count
from os.path import lexists
from pathlib import Path

from bomber.language import _
from bomber.library.entry import PackCategory, ShelfEntry
from bomber.model.pack import Pack
from bomber.model.words import file_name_for
from bomber.pack import BUILT_IN, files, paths
from bomber.pack.zips.source import source_of, unpacking_temporarily
from bomber.saves import data_folder, progress_store
from bomber.saves.progress import Progress
from bomber.saves.store import Notify
from bomber.saves.writing import remove_abandoned_temp_files, write_atomically
from bomber.workshop.check import check_pack
from bomber.workshop.scaffolding.new_pack import new_pack, set_up_for_tiled
from bomber.workshop.share import SharedZip, shared_zip_of, zip_path_for

__all__ = ["SharedZip", "Shelf", "categories_by_pack_path"]


class Shelf:
    def __init__(self) -> None:
        self._entries: dict[Path, ShelfEntry] = {}

    def entries(self) -> list[ShelfEntry]:
        """Every pack that is in the folders now, the built-in one first. This reads none of them."""
        found = categories_by_pack_path()
        unchanged = {path: entry for path, entry in self._entries.items() if not entry.is_stale}
        fresh = (
            ShelfEntry(path, category, is_untrusted=category is PackCategory.ADDED) for path, category in found.items()
        )
        self._entries = {entry.path: unchanged.get(entry.path, entry) for entry in fresh}
        return list(self._entries.values())

    def playable_packs(self) -> Iterator[Pack]:
        """The packs that can be opened. Each is opened only when the caller comes to it."""
        return filter(None, (entry.pack for entry in self.entries()))

    def add(self, path: Path, notify: Notify) -> ShelfEntry:
        """Checks a pack and keeps a zip of the files that it uses. A broken pack is not kept. Raises OSError."""
        if known := next((entry for entry in self.entries() if paths.are_the_same(entry.path, path)), None):
            return known
        candidate = ShelfEntry(path, PackCategory.NOT_INSTALLED, is_untrusted=True)
        with unpacking_temporarily(path):
            # The zip is made from the checked pack, which a plain `check` would throw away to save memory.
            if not (checked := candidate.check_and_keep_plans()):
                return candidate
            data = shared_zip_of(checked).data
        name = file_name_for(checked.pack.name)
        copy = PackCategory.ADDED.folder / f"{name} {sha256(data).hexdigest()[:6]}.zip"
        progress_store(checked.pack, notify)  # This migrates any progress that 0.1.0 tied to the dropped folder.
        remove_abandoned_temp_files(copy.parent)
        write_atomically(copy, data)
        return self._entry_at(copy)

    def other_versions_of(self, entry: ShelfEntry) -> list[ShelfEntry]:
        """The added packs that share their progress with this one, so that removing them leaves none behind."""
        others = (other for other in self.entries() if other.path != entry.path and other.can_be_removed)
        # Two packs share their progress if an empty progress made for one would count as the other's.
        return [
            other
            for other in others
            if other.pack and entry.pack and Progress().fitted_to(other.pack).belongs_to(entry.pack)
        ]

    def remove(self, entry: ShelfEntry) -> None:
        """Deletes an added pack. The player's progress in it stays."""
        entry.path.unlink(missing_ok=True)

    def create_pack(self) -> ShelfEntry:
        """Makes a pack to start from. Progress stays with a folder's name, so it gets a name that no pack has had."""
        folder = PackCategory.OWN.folder / f"{_('My Pack')} {datetime.now():%Y-%m-%d %H%M%S}"
        folders = chain([folder], (folder.with_name(f"{folder.name} ({number})") for number in count(2)))
        # `new_pack` returns the path of the Tiled project, which is in the pack's folder.
        return self._entry_at(new_pack(next(path for path in folders if not lexists(path))).parent)

    def set_up_for_tiled(self, entry: ShelfEntry) -> Path:
        """Sets the pack up for editing, and returns the path of its Tiled project."""
        project, _added_files = set_up_for_tiled(source_of(entry.path).folder)
        return project

    def share(self, entry: ShelfEntry) -> tuple[Path, SharedZip]:
        """Checks the pack and writes it as a zip. Returns where the zip is, and what went into it."""
        checked = check_pack(entry.path, entry.is_untrusted)
        shared_zip, path = shared_zip_of(checked), zip_path_for(checked.pack, data_folder() / "to share")
        remove_abandoned_temp_files(path.parent)
        write_atomically(path, shared_zip.data)
        return path, shared_zip

    def _entry_at(self, path: Path) -> ShelfEntry:
        return next(entry for entry in self.entries() if entry.path == path)


def categories_by_pack_path() -> dict[Path, PackCategory]:
    """Where each pack is, the built-in one first. Unlike `Shelf.entries`, it doesn't look for changes in them."""
    found = {BUILT_IN: PackCategory.SHIPPED}
    for category in PackCategory.SHIPPED, PackCategory.ADDED, PackCategory.OWN:
        found |= {path: category for path in files.list_folder(category.folder) if _may_be_a_pack(path)}
    return found


def _may_be_a_pack(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".zip"
