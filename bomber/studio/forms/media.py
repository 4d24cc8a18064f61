"""The files that a plist key may name: the pack's own first, and then those that come with the game."""

import re
from itertools import chain, count
from pathlib import Path

from bomber.language import _
from bomber.model.artwork import ImageFile
from bomber.model.problem import Report, SourceLocation
from bomber.pack import BUILT_IN
from bomber.pack.files import PackFiles, read_large_file
from bomber.pack.media.finder import Media
from bomber.pack.media.pictures import MOST_MEGABYTES, read_upright_image
from bomber.pack.media.sound import read_sound
from bomber.pack.tables.shapes import File
from bomber.studio.editor import PackEditor

AUDIO = ".wav", ".ogg", ".mp3", ".flac"
SUFFIXES_BY_FILE_SHAPE = {File.PICTURE: (".png", ".jpg", ".jpeg"), File.MUSIC: AUDIO, File.SOUND: AUDIO}
BUILT_IN_FOLDERS = {File.PICTURE: "pictures", File.MUSIC: "music", File.SOUND: "sounds"}
ADDED_FOLDER = "own"  # The game has no such folder, so an added file never takes the place of a built-in one.


def files_for(sort: File, pack: Path) -> list[str]:
    if sort is File.MAP:
        maps = _files_in(pack / "maps", folder="", suffixes=(".tmx", ".txt"))
        return [name for name in maps if not name.startswith(("tiles/", "pieces/"))]
    own = _files_in(pack / "data", folder="", suffixes=SUFFIXES_BY_FILE_SHAPE[sort])
    return list(
        dict.fromkeys([*own, *_files_in(BUILT_IN / "data", BUILT_IN_FOLDERS[sort], SUFFIXES_BY_FILE_SHAPE[sort])])
    )


def _files_in(root: Path, folder: str, suffixes: tuple[str, ...]) -> list[str]:
    found = (path for path in (root / folder).rglob("*") if path.suffix.lower() in suffixes)
    return sorted(path.relative_to(root).as_posix() for path in found)


def picture_called(name: str, pack: Path) -> ImageFile | None:
    """The picture as the game would find it, or None if it is missing or damaged."""
    # Within `applying_limits`, reading is held to the same limits as when the game opens a pack.
    with Report().collecting_errors(), PackFiles().applying_limits():
        return Media(pack, Report()).picture(name, SourceLocation(pack))
    return None  # The report has swallowed a ValidationError.


def is_media_file(file: Path) -> bool:
    return file.suffix.lower() in (*SUFFIXES_BY_FILE_SHAPE[File.PICTURE], *AUDIO)


def import_media_file(editor: PackEditor, file: Path) -> str:
    """Copies a picture or a sound into the pack, and returns its name there. It replaces no other file.

    Raises a ValidationError if the game can't read it.
    """
    suffix = file.suffix.lower()
    with PackFiles().applying_limits():
        data = read_large_file(file, MOST_MEGABYTES)
        # The file is decoded only to find out whether that raises an error.
        (read_sound if suffix in AUDIO else read_upright_image)(file, SourceLocation(file))
    stem = "-".join(re.findall("[a-z0-9]+", file.stem.lower()))[:40] or "file"  # Such a name is valid on any system.
    names = (f"{ADDED_FOLDER}/{each}{suffix}" for each in chain([stem], (f"{stem}-{number}" for number in count(2))))
    # A name will do if it is free, or if its file has these very bytes.
    name = next(name for name in names if editor.file_bytes(editor.folder / "data" / name) in (None, data))
    with editor.undo_step(_("Add {file}", file=file.name)):
        editor.write(editor.folder / "data" / name, data)
    return name
