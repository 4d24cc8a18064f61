"""Zip files, as `bomber share`, Windows and macOS make them. All of one is vetted before any of it is unpacked."""

import io
import re
import shutil
import stat
import unicodedata
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from bomber.model.problem import Place, RefusalError, refusal
from bomber.model.words import quoted
from bomber.pack import files

MOST_MEGABYTES = 512
MOST_FILES = 10_000
LONGEST_NAME = 200
IS_ENCRYPTED, HAS_UTF_8_NAME = 0x1, 0x800
SYSTEMS_OWN = re.compile(r"(^|/)(__MACOSX/|\._|\.DS_Store$|\.git/|Thumbs\.db$|desktop\.ini$)", re.IGNORECASE)
# Parts of a path that lead elsewhere, or that Windows takes for a device, a drive or a stream.
UNSAFE = re.compile(r"|.*[. ]|.*[\0-\x1f:*?\"<>|].*|(con|prn|aux|nul|(com|lpt)\d) *(\..*)?", re.IGNORECASE | re.DOTALL)
UNREADABLE = BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error
ZIP_IT_AGAIN = "Zip the pack's folder again, or use bomber share."


def unpack(path: Path, folder: Path) -> None:
    """Only plain files come of it. zipfile reads no more of each than its stated size."""
    data = files.read_bytes(path, MOST_MEGABYTES)
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            for name, member in _vetted(archive.infolist(), Place(path)).items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as packed, (folder / name).open("xb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except UNREADABLE:
        if not data.startswith(b"PK"):
            remedy = "A pack is a folder with maps/ and data/, or a .zip of one."
            raise refusal(Place(path), "This file is no zip.", remedy) from None
        raise refusal(Place(path), "The zip is damaged or cut short.", "Download or copy it again.") from None
    except OSError as error:
        remedy = "Check the names in it, and that the disk has room."
        raise refusal(Place(path), f"The zip can't be unpacked: {error.strerror}.", remedy) from None


def zipped(contents: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in sorted(contents.items()):
            member = ZipInfo(unicodedata.normalize("NFC", name))
            member.create_system, member.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, data, ZIP_DEFLATED)
    return buffer.getvalue()


def is_a_safe_name(name: str) -> bool:
    return len(name) <= LONGEST_NAME and not any(map(UNSAFE.fullmatch, name.split("/")))


def too_large(place: Place) -> RefusalError:
    cause = f"The pack is over the limit of {MOST_MEGABYTES} MB unpacked, or of {MOST_FILES:,} files."
    return refusal(place, cause, "Leave out what it doesn't use, or save its music as Ogg.")


def _vetted(members: list[ZipInfo], place: Place) -> dict[str, ZipInfo]:
    named = [(name, each) for each in members if not SYSTEMS_OWN.search(name := _name_of(each)) and name[-1:] != "/"]
    if len(named) > MOST_FILES or sum(member.file_size for _, member in named) > MOST_MEGABYTES * 2**20:
        raise too_large(place)
    seen = set[str]()
    for name, member in named:
        if fault := _fault_of(name, member, seen):
            raise refusal(place, f"In the zip, {quoted(name)} {fault[0]}.", fault[1])
        seen.add(name.casefold())
    return dict(named)


def _fault_of(name: str, member: ZipInfo, seen: set[str]) -> tuple[str, str] | None:
    if name.startswith("/") or ".." in name.split("/") or stat.S_ISLNK(member.external_attr >> 16):
        return "is a link, or leads outside it", ZIP_IT_AGAIN
    if not is_a_safe_name(name):
        return "has a name that not every system allows", "Give it a short name of letters, digits and dashes."
    if name.casefold() in seen:
        return "stands twice, perhaps in another letter case", "Rename or remove one of them."
    if member.flag_bits & IS_ENCRYPTED:
        return "needs a password", "Zip it again without one."
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "is compressed in a way that is not read", ZIP_IT_AGAIN
    return None


def _name_of(member: ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and with its accents apart. PowerShell 5 writes backslashes."""
    name = member.filename
    if not member.flag_bits & HAS_UTF_8_NAME:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", files.portable(name)).removeprefix("./") or "/"
