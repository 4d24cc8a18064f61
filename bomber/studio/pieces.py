"""Makes and deletes pieces. A slot's *kind* is the name of its folder of pieces."""

from itertools import chain, count
from pathlib import Path

from bomber.language import _
from bomber.model.problem import Report
from bomber.pack import files
from bomber.pack.maps.pieces import PIECES_FOLDER, piece_kinds
from bomber.pack.spelling import known_spelling_of
from bomber.studio import deleted
from bomber.studio.editor import LevelId, PackEditor
from bomber.studio.level_list import new_map, world_of


def pieces_of(editor: PackEditor, kind: str) -> list[Path]:
    found = files.list_folder(_folder_of(editor, kind))
    return [path for path in found if path.suffix.lower() in (".tmx", ".txt") and path.is_file()]


def kind_that_fits(editor: PackEditor, level: LevelId, size: tuple[int, int], inside: Path | None) -> str:
    """Finds a kind whose pieces have that size, or else makes one. `inside` is the piece that has the slot, if any."""
    for kind in piece_kinds(editor.folder):
        # All the pieces of a kind must have the same size, so the first one is enough.
        for path in pieces_of(editor, kind)[:1]:
            # This skips a piece that can't be read.
            with Report().collecting_errors():
                piece = editor.open_piece(path, levels=[level])  # A text piece needs the level's legend.
                # The kind of the piece that has the slot is left out, or that piece could contain itself.
                if (piece.width, piece.height) == size and not (inside and inside.parent == path.parent):
                    return kind
    return add_kind(editor, level, size)


def add_kind(editor: PackEditor, level: LevelId, size: tuple[int, int]) -> str:
    """Makes a folder with one blank piece."""
    taken = piece_kinds(editor.folder)
    kind = next(name for name in chain(["room"], (f"room-{n}" for n in count(2))) if not known_spelling_of(name, taken))
    add_piece(editor, level, kind, size)
    return kind


def add_piece(editor: PackEditor, level: LevelId, kind: str, size: tuple[int, int]) -> Path:
    """Adds a blank piece with the tiles of the level's world. It has no ground, so the large map's shows through."""
    with editor.undo_step(_("Add a piece")):
        folder, world = _folder_of(editor, kind), world_of(editor, level)
        return new_map(editor, folder, name="piece", world=world, size=size, has_ground=False)


def delete_piece(editor: PackEditor, path: Path) -> None:
    with editor.undo_step(_("Delete a piece")):
        deleted.back_up(editor, f"{path.parent.name}/{path.stem}", path)
        editor.write(path, data=None)


def _folder_of(editor: PackEditor, kind: str) -> Path:
    return editor.folder / "maps" / PIECES_FOLDER / (known_spelling_of(kind, piece_kinds(editor.folder)) or kind)
