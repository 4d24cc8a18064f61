"""Keeps each deleted level or piece in the player's own folder, so that it can be restored after a restart.

Each has a folder with its map as it was, and a plist that says where the map belongs and has the level's keys.
"""

from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from bomber.model.problem import Report
from bomber.pack.documents.plist_document import EMPTY_PLIST, PlistDocument
from bomber.saves import data_folder
from bomber.saves.writing import write_atomically
from bomber.studio.editor import LevelId, PackEditor
from bomber.studio.mailbox import path_hash

RECORD = "deleted.plist"
MOST_OFFERED = 10


class DeletedEntry(NamedTuple):
    folder: Path
    name: str
    map_path: str  # Its path in the pack, or empty if no file was deleted.
    kind: str  # A `LevelKind`, or empty for a piece.
    keys: dict[str, Any]

    def map_bytes(self) -> bytes:
        return (self.folder / Path(self.map_path).name).read_bytes()


def back_up(editor: PackEditor, name: str, map_file: Path | None, level: LevelId | None = None) -> None:
    """Keeps a copy of a level or piece that is about to be deleted. Raises an OSError if it can't be written."""
    folder = _folder_of(editor) / f"{datetime.now():%Y-%m-%d %H.%M.%S.%f}"
    record = PlistDocument(EMPTY_PLIST, folder / RECORD)
    record.set(["name"], name)
    if level:
        record.set(["kind"], level.kind.value)
        record.set(["keys"], editor.plist().get(level.plist_path()))
    if map_file and (data := editor.file_bytes(map_file)) is not None:
        record.set(["map"], map_file.relative_to(editor.folder).as_posix())
        write_atomically(folder / map_file.name, data)
    write_atomically(record.path, record.to_bytes())


def deleted_from(editor: PackEditor) -> list[DeletedEntry]:
    """The latest come first. One that is in the pack again just as it was, as after an undo, is left out."""
    found = []
    for path in sorted(_folder_of(editor).glob(f"*/{RECORD}"), reverse=True):
        with Report().collecting_errors():  # A record that can't be read is skipped.
            get = PlistDocument.read(path).get
            deleted = DeletedEntry(
                path.parent, get(["name"], ""), get(["map"], ""), get(["kind"], ""), get(["keys"], {})
            )
            if not _is_back(editor, deleted):
                found.append(deleted)
        if len(found) == MOST_OFFERED:
            break
    return found


def _is_back(editor: PackEditor, deleted: DeletedEntry) -> bool:
    """Whether it is in the pack again. One whose copy of the map is missing counts too, as it can't be restored."""
    if deleted.map_path:
        kept = deleted.folder / Path(deleted.map_path).name
        return not kept.is_file() or editor.file_bytes(editor.folder / deleted.map_path) == deleted.map_bytes()
    return any(editor.plist().get(level.plist_path()) == deleted.keys for level in editor.levels())


def _folder_of(editor: PackEditor) -> Path:
    # The hash tells apart packs whose folders have the same name.
    return data_folder() / "deleted" / f"{editor.folder.name[:40]} {path_hash(editor.folder)}"
