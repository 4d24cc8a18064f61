"""The names of the files in a zip, which each system writes in its own way."""

import struct
import unicodedata
import zlib
from contextlib import suppress
from typing import NamedTuple
from zipfile import ZipInfo

from bomber.pack import paths

HAS_UTF_8_NAME = 0x800  # One of a zip entry's flag bits.
UNICODE_PATH_FIELD = 0x7075  # The ID of Info-ZIP's extra field for a UTF-8 name.
UNICODE_PATH_VERSION = 1
ZIPS_OWN_ENCODING = "cp437"  # What zipfile reads a name as, unless it is marked as UTF-8.


class Name(NamedTuple):
    path: str
    is_in_an_unknown_encoding: bool = False


def name_of(member: ZipInfo) -> Name:
    """An entry's name, with forward slashes and with each accent as part of its letter.

    macOS writes UTF-8 without marking it as such, and with its accents apart. PowerShell 5 writes backslashes.
    """
    name = member.orig_filename
    if not member.flag_bits & HAS_UTF_8_NAME:
        stored = name.encode(ZIPS_OWN_ENCODING)
        try:
            name = (_unicode_path(member.extra, stored) or stored).decode()
        except UnicodeDecodeError:
            # In the code pages of East Asia, half of a letter may look like | or \. A name with | would be refused.
            # A backslash is taken to part folders only in a name that has no forward slash.
            name = name.replace("|", "_").replace("\\", "_" if "/" in name else "/")
            return Name(name.removeprefix("./"), is_in_an_unknown_encoding=True)
    name = unicodedata.normalize("NFC", paths.with_forward_slashes(name)).removeprefix("./")
    return Name(name or "/")  # The entry "./" is the zip's top folder, and a folder's name must end in a slash.


def _unicode_path(extra: bytes, stored_name: bytes) -> bytes | None:
    """The UTF-8 name that some tools add in an extra field, unless its checksum shows that the file was renamed."""
    version_and_checksum = struct.pack("<BI", UNICODE_PATH_VERSION, zlib.crc32(stored_name))
    offset = 0
    with suppress(struct.error):  # There are no more fields.
        while True:
            # Each field is an ID and a size, of two bytes each, and then its data.
            kind, size = struct.unpack_from("<HH", extra, offset)
            field = extra[offset + 4 : offset + 4 + size]
            if kind == UNICODE_PATH_FIELD and field.startswith(version_and_checksum):
                return field.removeprefix(version_and_checksum)
            offset += 4 + size
    return None
