"""Gives a level's Tiled map the tiles of another world."""

from pathlib import Path

from bomber.model.problem import Report
from bomber.pack import BUILT_IN, paths
from bomber.pack.documents.built_in_tiles import TILES_FOLDER, missing_files
from bomber.pack.documents.tiled_file import TiledFile, relative_link
from bomber.pack.tables.content_tables import BUILT_IN_TILESETS
from bomber.studio.editor import LevelId, PackEditor


def use_the_tiles_of(editor: PackEditor, level: LevelId, tileset_name: str) -> None:
    """Swaps the map's built-in tileset for the named one, which has the same layout. Call it in an undo step.

    A map that other levels share is left alone, and so is a tileset that the designer has changed. A text map needs
    no change, since it is always drawn with its world's tiles.
    """
    path = editor.map_file(level)
    if not path or path.suffix.lower() != ".tmx":
        return
    if any(editor.map_file(other) == path for other in editor.levels() if other != level):
        return
    with Report().collecting_errors():  # If the map can't be read, the studio's checks report that.
        file, wanted = (
            TiledFile(editor.file_bytes(path) or b"", path),
            editor.folder / TILES_FOLDER / f"{tileset_name}.tsx",
        )
        used = {paths.normalised(path.parent / tag.get("source")): tag for tag in file.root.tags("tileset")}
        old = next(filter(_is_a_worlds_tileset, used), None)
        if old and wanted not in used and (_is_a_worlds_tileset(wanted) or not wanted.exists()):
            used[old].set("source", relative_link(path, wanted))
            for new_path, data in {**missing_files(wanted), path: file.to_bytes()}.items():
                editor.write(new_path, data)


def _is_a_worlds_tileset(path: Path) -> bool:
    """Whether the file is a copy of a built-in world's tileset, unchanged but for white space."""
    if path.stem not in BUILT_IN_TILESETS or not path.is_file():
        return False
    return path.read_bytes().split() == (BUILT_IN / TILES_FOLDER / f"{path.stem}.tsx").read_bytes().split()
