"""Reads and writes zip files. Every entry of a zip is checked before any of it is unpacked."""

import io
import re
import shutil
import stat
import unicodedata
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from bomber.model.problem import SourceLocation, ValidationError, validation_error
from bomber.model.words import file_name_for, quoted
from bomber.pack import files
from bomber.pack.zips.names import Name, name_of

MOST_MEGABYTES = 512
MOST_FILES = 10_000
# A large pack is mostly pictures and sounds, which a zip hardly shrinks. A small one may shrink by any amount.
SMALL_MEGABYTES, MOST_COMPRESSION_RATIO = 64, 50
LONGEST_NAME = 200
IS_ENCRYPTED = 0x1  # One of a zip entry's flag bits.
SYSTEM_FILES = re.compile(r"(^|/)(__MACOSX/|\._|\.git/|(\.DS_Store|Icon\r|Thumbs\.db|desktop\.ini)$)", re.IGNORECASE)
# Parts of a path that lead elsewhere, or that Windows takes for a device, a drive or a stream.
# In order, it matches an empty part, a final dot or space, a forbidden character, and a device's name.
UNSAFE = re.compile(r"|.*[. ]|.*[\0-\x1f:*?\"<>|].*|(con|prn|aux|nul|(com|lpt)\d) *(\..*)?", re.IGNORECASE | re.DOTALL)
UNREADABLE = BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error
ZIP_IT_AGAIN = "Zip the pack's folder again, or use bomber share."


def unpack(path: Path, folder: Path) -> list[Path]:
    """Unpacks a zip as plain files, none larger than the zip says it is.

    Returns the files whose names are in an unknown encoding.
    """
    data = files.read_large_file(path, MOST_MEGABYTES)
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            members = _checked_members(archive.infolist(), len(data), SourceLocation(path))
            for (name, _is_in_an_unknown_encoding), member in members:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as packed, (folder / name).open("xb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except UNREADABLE:
        if not data.startswith(b"PK"):  # A zip file begins with these two bytes.
            remedy = "A pack is a folder with maps/ and data/, or a .zip of one."
            raise validation_error(SourceLocation(path), "This file is no zip.", remedy) from None
        raise validation_error(
            SourceLocation(path), "The zip is damaged or cut short.", "Download or copy it again."
        ) from None
    except OSError as error:
        remedy = "Check the names in it, and that the disk has room."
        raise validation_error(SourceLocation(path), f"The zip can't be unpacked: {error.strerror}.", remedy) from None
    return [folder / name.path for name, _ in members if name.is_in_an_unknown_encoding]


def zipped(contents: Mapping[str, bytes]) -> bytes:
    """A zip of these files. The same files always give the same bytes."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in sorted(contents.items()):
            member = ZipInfo(unicodedata.normalize("NFC", name))
            # This marks it as a plain Unix file (system 3) that all may read, whichever system makes the zip.
            member.create_system, member.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, data, ZIP_DEFLATED)
    return buffer.getvalue()


def is_a_safe_name(name: str) -> bool:
    return len(name) <= LONGEST_NAME and not any(map(UNSAFE.fullmatch, name.split("/")))


def too_large(location: SourceLocation) -> ValidationError:
    cause = f"The pack is over the limit of {MOST_MEGABYTES} MB unpacked, or of {MOST_FILES:,} files or folders."
    return validation_error(location, cause, "Leave out what it doesn't use, or save its music as Ogg.")


def _checked_members(members: list[ZipInfo], zip_size: int, location: SourceLocation) -> list[tuple[Name, ZipInfo]]:
    named = [(name_of(member), member) for member in members]
    # An entry whose name ends in a slash is a folder.
    named = [(name, member) for name, member in named if not SYSTEM_FILES.search(name.path) and name.path[-1:] != "/"]
    _check_the_size(len(named), sum(member.file_size for _, member in named), zip_size, location)
    named = _under_a_safe_outer_folder(named)
    seen, folders = set[str](), set[PurePosixPath]()
    for name, member in named:
        if fault := _fault_of(name, member, seen):
            cause, remedy = fault
            raise validation_error(location, f"In the zip, {quoted(name.path)} {cause}.", remedy)
        seen.add(name.path.casefold())
        folders.update(PurePosixPath(name.path).parents)
        if len(folders) > MOST_FILES:
            raise too_large(location)
    return named


def _check_the_size(file_count: int, unpacked_size: int, zip_size: int, location: SourceLocation) -> None:
    if file_count > MOST_FILES or unpacked_size > MOST_MEGABYTES * 2**20:
        raise too_large(location)
    if unpacked_size > max(SMALL_MEGABYTES * 2**20, MOST_COMPRESSION_RATIO * zip_size):
        cause = (
            f"The zip would unpack to {unpacked_size // 2**20} MB, which is over the limit: "
            f"past {SMALL_MEGABYTES} MB, a pack may be {MOST_COMPRESSION_RATIO} times the size of its zip."
        )
        raise validation_error(
            location, cause, "Leave out what it doesn't use. Save pictures as PNG, and music as Ogg."
        )


def _under_a_safe_outer_folder(named: list[tuple[Name, ZipInfo]]) -> list[tuple[Name, ZipInfo]]:
    """Renames an outer folder that not every system allows, such as "Boom?". Nothing in a pack refers to it."""
    tops = {name.path.partition("/")[0] for name, _ in named}
    # A path that starts with "/" or ".." leads outside the zip, so it is left as it is, to be refused.
    if len(tops) != 1 or is_a_safe_name(top := tops.pop()) or top in ("", ".."):
        return named
    return [(name._replace(path=name.path.replace(top, file_name_for(top), 1)), member) for name, member in named]


def _fault_of(name: Name, member: ZipInfo, seen: set[str]) -> tuple[str, str] | None:
    """What is wrong with one entry and how to mend it, if anything is. `seen` has the earlier names in lower case."""
    # The upper 16 bits of `external_attr` hold the file's Unix mode.
    if name.path.startswith("/") or ".." in name.path.split("/") or stat.S_ISLNK(member.external_attr >> 16):
        return "is a link, or leads outside it", ZIP_IT_AGAIN
    if not is_a_safe_name(name.path):
        return "has a name that not every system allows", "Give it a short name of letters, digits and dashes."
    if name.path.casefold() in seen:
        if name.is_in_an_unknown_encoding:
            return "can't be told from another name, as their encoding is unknown", files.GARBLED_NAMES_REMEDY
        return "stands twice, perhaps in another letter case", "Rename or remove one of them."
    if member.flag_bits & IS_ENCRYPTED:
        return "needs a password", "Zip it again without one."
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "is compressed in a way that is not read", ZIP_IT_AGAIN
    return None
