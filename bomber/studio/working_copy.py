"""The files that are being edited: their bytes in memory, the history of those, and keeping the disk in step.

A file's contents are None while it doesn't exist. A save by another program is a step in the history like any other.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from os.path import lexists, realpath
from pathlib import Path

from bomber.language import _
from bomber.model.problem import Problem, SourceLocation, ValidationError
from bomber.pack import LEVELS_PLIST, files, paths
from bomber.saves.writing import write_atomically

Contents = Mapping[Path, bytes | None]


@dataclass
class _File:
    current: bytes | None
    saved: bytes | None  # What the disk had when it was last read or written.
    version: object  # A stamp of the file on disk, which changes whenever it is saved.


@dataclass
class _Step:
    label: str
    before: Contents
    after: Contents
    gesture: object  # What identifies the action that made it, such as one drag of the mouse.


class WorkingCopy:
    def __init__(self) -> None:
        self._files: dict[Path, _File] = {}
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._made_folders: set[Path] = set()
        self.conflicts: list[Path] = []  # The files that have unsaved edits, and were saved by another program.
        self.save_problem: Problem | None = None  # Why the last save failed, if it did.

    def __getitem__(self, path: Path) -> bytes | None:
        if path not in self._files:
            version, data = paths.version_of(path), _on_disk(path)
            self._files[path] = _File(data, data, version)
        return self._files[path].current

    def __contains__(self, path: Path) -> bool:
        return path in self._files

    def edited_contents(self) -> dict[Path, bytes]:
        """Returns the contents of each open file as it has been edited, whether or not that is saved."""
        return {path: file.current for path, file in self._files.items() if file.current is not None}

    @property
    def is_saved(self) -> bool:
        return all(file.current == file.saved for file in self._files.values())

    @property
    def undo_label(self) -> str | None:
        return self._done[-1].label if self._done else None

    @property
    def redo_label(self) -> str | None:
        return self._undone[-1].label if self._undone else None

    def change(self, contents: Contents, label: str, gesture: object = None) -> list[Path]:
        """Makes an undo step, and returns the files that it changed. Steps in a row with one gesture are merged."""
        if not (after := {path: data for path, data in contents.items() if data != self[path]}):
            return []
        step = _Step(label, {path: self[path] for path in after}, after, gesture)
        if gesture is not None and self._done and self._done[-1].gesture == gesture and not self._undone:
            last = self._done.pop()
            step = _Step(last.label, {**step.before, **last.before}, {**last.after, **after}, gesture)
        if step.before != step.after:
            self._done.append(step)
        self._undone.clear()
        return self._apply(after)

    def undo(self) -> list[Path]:
        if not self._done:
            return []
        self._undone.append(self._done.pop())
        return self._apply(self._undone[-1].before)

    def redo(self) -> list[Path]:
        if not self._undone:
            return []
        self._done.append(self._undone.pop())
        self._done[-1].gesture = None  # No later change is merged into a step that was redone.
        return self._apply(self._done[-1].after)

    def take_outside_saves(self) -> list[Path]:
        """Takes what other programs have saved, and returns those files. One with unsaved edits becomes a conflict."""
        taken = []
        for path, file in self._files.items():
            if (version := paths.version_of(path)) == file.version:
                continue
            try:
                theirs = _on_disk(path)
            except ValidationError:
                self._set_conflict(path, file.current != file.saved)  # What can't be read is not overwritten.
                continue
            is_a_conflict = len({file.saved, file.current, theirs}) == 3  # Both sides changed it, differently.
            self._set_conflict(path, is_a_conflict)
            if not is_a_conflict:
                if theirs != file.saved:
                    file.saved = theirs
                    taken += self._take_theirs(path, theirs)
                file.version = version
        return taken

    def resolve_conflict(self, path: Path, keeps_mine: bool) -> None:
        """Settles a conflict. The version that loses is one undo away."""
        file = self._files[path]
        mine, version, theirs = file.current, paths.version_of(path), _on_disk(path)
        file.saved, file.version = theirs, version
        self._set_conflict(path, is_a_conflict=False)
        self._take_theirs(path, theirs)
        if keeps_mine:
            self.change({path: mine}, _("Keep my version"))

    def save(self) -> list[Path]:
        """Writes each changed file that is not in conflict. Returns the outside saves that it found and took first.

        The list of levels is written after the maps, and files are removed last, so a crash never leaves a level
        without its map.
        """
        taken, self.save_problem = self.take_outside_saves(), None
        unsaved = [(path, file) for path, file in self._files.items() if file.current != file.saved]
        for path, file in sorted(unsaved, key=lambda pair: _saving_order(*pair)):
            # Nothing is removed during a conflict, since the file that is held back may still refer to it.
            if path in self.conflicts or (file.current is None and self.conflicts):
                continue
            try:
                self._write(path, file.current)
            except OSError as error:
                cause = f"The file can't be saved: {error.strerror}."
                self.save_problem = Problem(
                    SourceLocation(path), cause, "Check that the disk has room and is writable."
                )
                break
            # A new object equals no version, so the next poll compares the bytes, in case another program saves now.
            file.saved, file.version = file.current, object()
        return taken

    def _write(self, path: Path, data: bytes | None) -> None:
        if path.exists():
            path.open("r+b").close()  # This raises for a read-only file, which would otherwise be replaced.
        if data is not None:
            self._made_folders.update(folder for folder in path.parents if not folder.exists())
            write_atomically(Path(realpath(path)), data)  # A symbolic link is followed, so that it stays a link.
            return
        path.unlink(missing_ok=True)
        with suppress(OSError):
            for folder in filter(self._made_folders.__contains__, path.parents):
                folder.rmdir()

    def _take_theirs(self, path: Path, theirs: bytes | None) -> list[Path]:
        # The path serves as the gesture, so that outside saves of one file in a row are undone together.
        return self.change({path: theirs}, _("Outside change to {file}", file=path.name), gesture=path)

    def _apply(self, contents: Contents) -> list[Path]:
        for path, data in contents.items():
            self._files[path].current = data
        return list(contents)

    def _set_conflict(self, path: Path, is_a_conflict: bool) -> None:
        if is_a_conflict and path not in self.conflicts:
            self.conflicts.append(path)
        elif not is_a_conflict and path in self.conflicts:
            self.conflicts.remove(path)


def _saving_order(path: Path, file: _File) -> tuple[bool, bool, bool]:
    """False sorts first, so the order is: new files, changed files, levels.plist, and then removals."""
    is_removed, was_on_disk = file.current is None, file.saved is not None
    return is_removed, was_on_disk, path.match(LEVELS_PLIST)


def _on_disk(path: Path) -> bytes | None:
    return files.read_large_file(path, files.MOST_TEXT_MEGABYTES) if lexists(path) else None
