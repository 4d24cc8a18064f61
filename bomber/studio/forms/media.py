"""The files that a key may name: the pack's own first, and then those that come with the game."""

from pathlib import Path

from bomber.model.artwork import ImageFile
from bomber.model.problem import Report, SourceLocation
from bomber.pack import BUILT_IN
from bomber.pack.files import PackFiles
from bomber.pack.media.finder import Media
from bomber.pack.tables.shapes import File

AUDIO = ".wav", ".ogg", ".mp3", ".flac"
SUFFIXES = {File.PICTURE: (".png", ".jpg", ".jpeg"), File.MUSIC: AUDIO, File.SOUND: AUDIO}
BUILT_IN_FOLDERS = {File.PICTURE: "pictures", File.MUSIC: "music", File.SOUND: "sounds"}


def files_for(sort: File, pack: Path) -> list[str]:
    if sort is File.MAP:
        maps = _files_in(pack / "maps", "", (".tmx", ".txt"))
        return [name for name in maps if not name.startswith(("tiles/", "pieces/"))]
    own = _files_in(pack / "data", "", SUFFIXES[sort])
    return list(dict.fromkeys([*own, *_files_in(BUILT_IN / "data", BUILT_IN_FOLDERS[sort], SUFFIXES[sort])]))


def _files_in(root: Path, folder: str, suffixes: tuple[str, ...]) -> list[str]:
    found = (path for path in (root / folder).rglob("*") if path.suffix.lower() in suffixes)
    return sorted(path.relative_to(root).as_posix() for path in found)


def picture_called(name: str, pack: Path) -> ImageFile | None:
    """The picture as the game would find it, or None if it is missing or damaged."""
    with Report().catching(), PackFiles().reading():
        return Media(pack, Report()).picture(name, SourceLocation(pack))
    return None
