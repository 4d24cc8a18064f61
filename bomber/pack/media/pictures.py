"""Opens a pack's pictures, and checks that each is within the limits and can be decoded."""

import io
import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from PIL import ExifTags, Image

from bomber.model.artwork import ImageFile
from bomber.model.problem import Report, SourceLocation, ValidationError, validation_error
from bomber.pack import budget, files, paths

MOST_MEGABYTES = 256
MOST_PX_PER_SIDE = 8192
MOST_JPEG_SCANS = 100  # Each is a pass over the whole picture, and may take only a few bytes. Ten is usual.
FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP")
UNREADABLE = OSError, SyntaxError, ValueError, IndexError, struct.error
JPEG_SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e]")  # The start-of-scan marker, with a valid header length.
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
PNG_START = struct.Struct(">8s8xII")  # The signature, then the width and the height from the first chunk.
PNG_METADATA_CHUNKS = b"iCCP", b"iTXt", b"tEXt", b"zTXt"  # The colour profile, and text.
ORIENTATIONS, UPRIGHT, SIDEWAYS = range(1, 9), 1, range(5, 9)  # As EXIF numbers them.


class _Fault(NamedTuple):
    cause: str
    remedy: str

    def of(self, path: Path, location: SourceLocation) -> ValidationError:
        return validation_error(location, f"The image {path.name} {self.cause}", self.remedy)


@dataclass(frozen=True)
class _Header:
    file: ImageFile
    orientation: int
    byte_count: int

    @cached_property
    def digest(self) -> bytes:
        return blake2b(self.file.data).digest()


TOO_LARGE = _Fault(f"is over the limit of {MOST_PX_PER_SIDE}×{MOST_PX_PER_SIDE}.", "Make it smaller.")
TOO_MANY_SCANS = _Fault(f"is a progressive JPEG of over {MOST_JPEG_SCANS} passes.", "Export it again.")
DAMAGED = _Fault("is damaged, or in a format that is not read.", "Export it again as a PNG.")

# Each image that has been read, by its path and whether it is known to be good, with its file's version. They are
# cached because many maps share one, and the studio checks often. A known good image is one that comes with the game.
_headers: dict[tuple[Path, bool], tuple[object, _Header | _Fault]] = {}
# Whether an image can be decoded, by a digest of its bytes. A pack's copy in a zip then needs no second decoding.
_decodes: dict[bytes, bool] = {}
_to_decode = ContextVar[dict[Path, tuple[_Header, SourceLocation]] | None]("to_decode", default=None)


def read_image(path: Path, location: SourceLocation) -> ImageFile:
    """Reads an image for a map. Its EXIF orientation is ignored, because Tiled ignores it too."""
    return _checked(path, location).file


def read_upright_image(path: Path, location: SourceLocation) -> ImageFile:
    """Reads an image, to be turned by its EXIF orientation as a photo viewer would turn it."""
    header = _checked(path, location)
    file, orientation = header.file, header.orientation
    if orientation == file.orientation:
        return file
    width, height = file.size_px
    return replace(file, size_px=(height, width) if orientation in SIDEWAYS else file.size_px, orientation=orientation)


def forget_images_in(folder: Path) -> None:
    """Frees the cached images of a folder that has been removed."""
    for path, is_known_good in list(_headers):
        if path.is_relative_to(folder):
            _headers.pop((path, is_known_good), None)


@contextmanager
def deferring_decoding(report: Report) -> Iterator[None]:
    """Puts off decoding the block's images until its end, when they are known to be within the pack's limits."""
    token = _to_decode.set(images := dict[Path, tuple[_Header, SourceLocation]]())
    try:
        yield
    finally:
        _to_decode.reset(token)
    for header, location in images.values():
        with report.collecting_errors():
            _check_that_it_decodes(header, location)


def _checked(path: Path, location: SourceLocation) -> _Header:
    version, is_known_good = paths.version_of(path), files.is_known_good(path)
    if (path, is_known_good) not in _headers or _headers[path, is_known_good][0] != version:
        found = _header_of_a_known_good_png(path, version) if is_known_good else None
        _headers[path, is_known_good] = version, found or _header_of(path, version)
    if isinstance(header := _headers[path, is_known_good][1], _Fault):
        raise header.of(path, location)
    width, height = header.file.size_px
    budget.spend(budget.PIXELS, width * height, location, once_for=path)
    budget.spend(budget.PICTURE_BYTES, header.byte_count, location, once_for=path)
    if is_known_good:
        return header
    if (images := _to_decode.get()) is None:
        _check_that_it_decodes(header, location)
    else:
        images.setdefault(path, (header, location))
    return header


def _header_of_a_known_good_png(path: Path, version: object) -> _Header | None:
    """Reads only the start of the file, which has its size in pixels. Returns None if that can't be read as a PNG's."""
    with suppress(OSError, struct.error), path.open("rb", buffering=0) as file:
        signature, width, height = PNG_START.unpack(file.read(PNG_START.size))
        if signature == PNG_SIGNATURE:
            image = ImageFile(path, version, checked_data=None, size_px=(width, height))
            return _Header(image, UPRIGHT, byte_count=file.seek(0, io.SEEK_END))
    return None


def _header_of(path: Path, version: object) -> _Header | _Fault:
    data = files.read_large_file(path, MOST_MEGABYTES)
    if data.startswith(PNG_SIGNATURE):
        data = _without_metadata(data)
    try:
        with _opened(data) as image:
            if max(image.size) > MOST_PX_PER_SIDE:
                return TOO_LARGE
            if image.info.get("progressive") and len(JPEG_SCAN.findall(data)) > MOST_JPEG_SCANS:
                return TOO_MANY_SCANS
            return _Header(ImageFile(path, version, data, image.size), _orientation_of(image), len(data))
    except Image.DecompressionBombError:
        return TOO_LARGE
    except UNREADABLE:
        return DAMAGED


def _check_that_it_decodes(header: _Header, location: SourceLocation) -> None:
    """Decodes the whole image, once, so that a damaged one can't fail later in the middle of a game."""
    digest = header.digest
    if digest not in _decodes:
        try:
            with _opened(header.file.data) as image:
                image.load()
            _decodes[digest] = True
        except UNREADABLE:
            _decodes[digest] = False
    if not _decodes[digest]:
        raise DAMAGED.of(header.file.path, location)


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=FORMATS) as image:
        yield image


def _orientation_of(image: Image.Image) -> int:
    """The image's EXIF orientation. Missing or damaged EXIF data counts as upright."""
    with suppress(*UNREADABLE):
        exif = Image.Exif()
        exif.load(image.info.get("exif", b""))  # image.getexif() would decode a whole PNG.
        orientation = exif.get(ExifTags.Base.Orientation)
        if isinstance(orientation, int) and orientation in ORIENTATIONS:
            return orientation
    return UPRIGHT


def _without_metadata(png: bytes) -> bytes:
    """The PNG without its text and colour profile, since Pillow refuses a picture where one inflates past 1 MB."""
    kept = []
    start = 0
    offset = len(PNG_SIGNATURE)
    # A chunk is its size and its type (4 bytes each), then its data, and then a checksum of 4 bytes.
    while offset + 8 <= len(png):
        size, kind = struct.unpack_from(">I4s", png, offset)
        end = offset + size + 12
        if kind in PNG_METADATA_CHUNKS:
            kept.append(png[start:offset])
            start = end
        offset = end if kind != b"IEND" else len(png)
    return b"".join([*kept, png[start:]])
