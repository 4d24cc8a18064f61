"""The files in data/theme/, each of which replaces the built-in one of its name."""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from bomber.model.artwork import ImageFile
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.theme import SHEET_LAYOUTS, SheetLayout, Theme, Word
from bomber.pack import BUILT_IN, files, paths
from bomber.pack.media.pictures import read_upright_image
from bomber.pack.media.sound import read_sound
from bomber.pack.spelling import known_spelling_of

T = TypeVar("T")

FOLDER = "theme"
BUILT_IN_THEME = BUILT_IN / "data" / FOLDER
COVER = "cover"


@cache
def picture_names() -> list[str]:
    return sorted({*SHEET_LAYOUTS, *(path.stem for path in BUILT_IN_THEME.glob("*.png"))})


@cache
def sound_names() -> list[str]:
    return sorted(path.stem for path in BUILT_IN_THEME.glob("*.wav"))


def read_theme(pack: Path, words: Mapping[Word, str], report: Report) -> Theme:
    if paths.is_built_in(pack):
        return Theme(words, pictures={}, sounds={})
    candidates = files.list_and_record_folder(pack / "data" / FOLDER)
    pictures = _read_each(_by_name(candidates, picture_names(), files.IMAGE_SUFFIXES), _picture, pack, report)
    sounds = _read_each(_by_name(candidates, sound_names(), files.SOUND_SUFFIXES), _sound, pack, report)
    return Theme(words, pictures, sounds)


def read_cover(pack: Path, report: Report) -> ImageFile | None:
    files.is_there(pack / "data" / f"{COVER}.png")  # This records the file, so the studio notices when it is added.
    found = _by_name(files.list_folder(pack / "data"), [COVER], files.IMAGE_SUFFIXES)
    return _read_each(found, _picture, pack, report).get(COVER)


def _by_name(candidates: Collection[Path], names: Collection[str], suffixes: tuple[str, ...]) -> dict[str, Path]:
    """The file for each name that has one. If two files have one name, the one whose suffix is listed first wins."""
    ranked = (path for suffix in reversed(suffixes) for path in candidates if path.suffix.lower() == suffix)
    return {name: path for path in ranked if (name := known_spelling_of(path.stem, names))}


def _read_each(
    candidates: Mapping[str, Path], read: Callable[[str, Path], T], pack: Path, report: Report
) -> dict[str, T]:
    found = {}
    for name, path in candidates.items():
        with report.collecting_errors():
            inside = files.find_inside(
                pack, "data", str(path.relative_to(pack / "data")), SourceLocation(path), what="file"
            )
            found[name] = read(name, inside)
    return found


def _picture(name: str, path: Path) -> ImageFile:
    """Reads a picture, and checks that it divides into the frames that `SHEET_LAYOUTS` gives its name."""
    picture, grid = (
        read_upright_image(path, SourceLocation(path)),
        SHEET_LAYOUTS.get(name, SheetLayout(columns=1, rows=1)),
    )
    if not grid.fitted_to(picture.size_px):
        rows = f"up to {grid.rows} rows" if grid.rows > 1 else "one row"
        cause = f"It is {picture.size_px[0]}×{picture.size_px[1]}, not {rows} of {grid.columns} square frames."
        remedy = f"With frames of 16 px, make it {16 * grid.columns}×{16 * grid.rows}. One square picture does too."
        raise validation_error(SourceLocation(path), cause, remedy)
    return picture


def _sound(_name: str, path: Path) -> Path:
    """Checks that the sound can be read. The theme keeps only its path."""
    read_sound(path, SourceLocation(path), is_an_effect=True)
    return path
