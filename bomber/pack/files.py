"""Opens designers' files, within the limits."""

import io
import re
import warnings
import wave
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from os.path import lexists
from pathlib import Path
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

import webencodings
from PIL import Image

from bomber.model.artwork import ImageFile
from bomber.model.problem import Place, RefusalError, quoted, refusal
from bomber.pack.spelling import nearest

MOST_BYTES = 8 * 1024 * 1024
MOST_IMAGE_PX = 8192
MOST_CELLS_A_SIDE = 256
IMAGE_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP")

_files_sought = ContextVar[set[Path] | None]("files_sought", default=None)


@contextmanager
def noting_files() -> Iterator[set[Path]]:
    """Gathers the files that are looked for, which may well lie outside the pack."""
    token = _files_sought.set(paths := set[Path]())
    try:
        yield paths
    finally:
        _files_sought.reset(token)
        _note(paths)


def _note(paths: Iterable[Path]) -> None:
    if (sought := _files_sought.get()) is not None:
        sought.update(paths)


def is_there(path: Path) -> bool:
    """For a file that a pack may do without."""
    _note([path])
    return lexists(path)


def find(name: str, place: Place, what: str, *folders: Path) -> Path:
    """The file that `place` calls `name`, in the first folder that has it."""
    candidates = [folder / name.replace("\\", "/") for folder in folders]
    _note(candidates)
    try:
        for path in candidates:
            if path.is_file():
                return path
        nearby = {*folders, *(path.parent for path in candidates)}
        siblings = {file.name for folder in nearby for file in folder.glob("*") if file.is_file()}
    except (OSError, ValueError) as error:
        raise refusal(place, f"The {what} {quoted(name)} can't be opened: {error}.", "Check its path.") from None
    wanted = candidates[0].name
    similar = nearest(wanted, siblings) or next((each for each in sorted(siblings) if Path(each).stem == wanted), None)
    remedy = f"Did you mean {quoted(similar)}?" if similar else "Put the file there, or correct the path."
    raise refusal(place, f"The {what} {quoted(name)} is not in {folders[0].absolute()}.", remedy)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        cause = f"The file can't be read: {error.strerror}."
        raise refusal(Place(path), cause, "Check that it is there, and that you may open it.") from None
    if len(data) > MOST_BYTES:
        raise refusal(Place(path), "The file is over the limit of 8 MB.", "Make it smaller.")
    return data


def to_text(data: bytes, path: Path) -> str:
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise refusal(Place(path).at(f"line {line}"), "This is not UTF-8 text.", "Save the file as UTF-8.") from None
    return text


def without_declaration(xml: str) -> str:
    """Blank lines before the declaration are an error in XML, and the text is decoded already."""
    return re.sub(r"\A(\s*)(<\?xml[^>\n]*\?>)", lambda found: found[1] + " " * len(found[2]), xml)


def parse_xml(text: str, path: Path) -> ElementTree.Element:
    if not text.strip():
        raise refusal(Place(path), "The file is empty.", "Save it again, or restore an earlier copy.")
    if "<!ENTITY" in text:
        raise refusal(Place(path), "The file defines XML entities, which are not read.", "Write their text out.")
    try:
        return ElementTree.fromstring(without_declaration(text))
    except ElementTree.ParseError as error:
        line, column = error.position
        raise refusal(
            Place(path).at(f"line {line}", f"column {column + 1}"),
            f"The XML is broken: {ErrorString(error.code)}.",
            "Look for an unclosed tag here or just above, and write & as &amp; and < as &lt;.",
        ) from None


def check_map_size(width: int, height: int, place: Place) -> None:
    if max(width, height) > MOST_CELLS_A_SIDE:
        limit = f"{MOST_CELLS_A_SIDE}×{MOST_CELLS_A_SIDE}"
        raise refusal(place, f"The map is {width}×{height} cells, and the limit is {limit}.", "Make it smaller.")


def read_image(path: Path, place: Place) -> ImageFile:
    """Also makes sure that the image is whole, so that the game can't trip over it later."""
    try:
        stamp = path.stat()
        return _read_image(path, (stamp.st_mtime_ns, stamp.st_ctime_ns, stamp.st_size))
    except Image.DecompressionBombError:
        cause = f"The image {path.name} is over the limit of {MOST_IMAGE_PX}×{MOST_IMAGE_PX}."
        raise refusal(place, cause, "Make it smaller.") from None
    except (OSError, SyntaxError, ValueError, IndexError):
        raise _unreadable(path, place, "image", "a PNG") from None


@lru_cache(maxsize=256)
def _read_image(path: Path, _version: object) -> ImageFile:
    with warnings.catch_warnings(action="ignore"), Image.open(path, formats=IMAGE_FORMATS) as image:
        if max(image.size) > MOST_IMAGE_PX:
            raise Image.DecompressionBombError
    data = path.read_bytes()
    with Image.open(io.BytesIO(data), formats=IMAGE_FORMATS) as image:
        # Only PNG has checksums, which are far quicker than decoding.
        if image.format == "PNG":
            image.verify()
        else:
            image.load()
        return ImageFile(path, data, image.size)


def check_music(path: Path, place: Place) -> None:
    try:
        with wave.open(str(path)) as sound:
            plays_everywhere = sound.getsampwidth() <= 2 and sound.getnchannels() <= 2 and sound.getnframes() > 0
    except (OSError, EOFError, RuntimeError, wave.Error):
        plays_everywhere = False
    if not plays_everywhere:
        raise _unreadable(path, place, "music", "a 16-bit PCM WAV")


def _unreadable(path: Path, place: Place, what: str, form: str) -> RefusalError:
    cause = f"The {what} {path.name} is damaged, or in a format that is not read."
    return refusal(place, cause, f"Export it again as {form}.")
