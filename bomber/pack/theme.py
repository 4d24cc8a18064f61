"""The files in data/theme/, each of which replaces the built-in one of its name."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from bomber.model.artwork import ImageFile
from bomber.model.problem import Place, Report, refusal
from bomber.model.theme import GRIDS, Grid, Theme, Word
from bomber.pack import BUILT_IN, bounds, files
from bomber.pack.pictures import read_image
from bomber.pack.sound import read_sound
from bomber.pack.spelling import match

T = TypeVar("T")

FOLDER = "theme"
BUILT_IN_THEME = BUILT_IN / "data" / FOLDER
COVER = "cover"


@cache
def picture_names() -> list[str]:
    return sorted({*GRIDS, *(path.stem for path in BUILT_IN_THEME.glob("*.png"))})


@cache
def sound_names() -> list[str]:
    return sorted(path.stem for path in BUILT_IN_THEME.glob("*.wav"))


def read_theme(pack: Path, words: Mapping[Word, str], report: Report) -> Theme:
    if bounds.is_built_in(pack):
        return Theme(words, {}, {})
    pictures = _by_name(pack, FOLDER, picture_names(), files.IMAGE_SUFFIXES, _picture, report)
    sounds = _by_name(pack, FOLDER, sound_names(), files.SOUND_SUFFIXES, _sound, report)
    return Theme(words, dict(pictures), dict(sounds))


def read_cover(pack: Path, report: Report) -> ImageFile | None:
    return dict(_by_name(pack, "", [COVER], files.IMAGE_SUFFIXES, _picture, report)).get(COVER)


def _by_name(
    pack: Path,
    folder: str,
    names: Collection[str],
    suffixes: tuple[str, ...],
    read: Callable[[str, Path], T],
    report: Report,
) -> Iterator[tuple[str, T]]:
    """Of two files with one name, that with the earlier suffix counts."""
    of_the_sort = (path for path in files.listed(pack / "data" / folder) if path.suffix.lower() in suffixes)
    chosen: dict[str, Path] = {}
    for path in sorted(of_the_sort, key=lambda path: suffixes.index(path.suffix.lower())):
        if name := match(path.stem, names):
            chosen.setdefault(name, path)
    for name, path in chosen.items():
        with report.catching():
            yield name, read(name, bounds.find_inside(pack, "data", str(Path(folder, path.name)), Place(path), "file"))


def _picture(name: str, path: Path) -> ImageFile:
    picture, grid = read_image(path, Place(path)), GRIDS.get(name, Grid())
    if not grid.of(picture.size_px):
        rows = f"up to {grid.rows} rows" if grid.rows > 1 else "one row"
        cause = f"It is {picture.size_px[0]}×{picture.size_px[1]}, not {rows} of {grid.columns} square frames."
        remedy = f"With frames of 16 px, make it {16 * grid.columns}×{16 * grid.rows}. One square picture does too."
        raise refusal(Place(path), cause, remedy)
    return picture


def _sound(_name: str, path: Path) -> Path:
    read_sound(path, Place(path), is_an_effect=True)
    return path
