"""Makes one zip of a pack, for giving to someone else."""

import unicodedata
from contextlib import suppress
from os.path import lexists
from pathlib import Path
from typing import NamedTuple

from bomber.model.pack import Pack
from bomber.model.problem import ValidationError
from bomber.model.words import encodable, file_name_for, file_names_for
from bomber.pack.opening import open_pack
from bomber.pack.zips.archive import is_a_safe_name, zipped
from bomber.pack.zips.gathering import GatheredFiles
from bomber.pack.zips.scratch import temporary_folder
from bomber.pack.zips.source import unpacking_temporarily
from bomber.workshop.check import CheckedPack, check_pack


class SharedZip(NamedTuple):
    data: bytes
    files_from_outside: list[Path]  # The files that were copied in from outside the pack.
    maps_left_out: list[str]


def shared_zip_of(checked: CheckedPack) -> SharedZip:
    """Zips a pack, and checks the zip as a friend's game would. Raises ValidationError if that fails."""
    folder = checked.source.folder
    gathering = GatheredFiles(folder, checked.files.files_looked_for)
    outer_folder = _outer_folder_name(folder.resolve().name)
    data = zipped({f"{outer_folder}/{name}": data for name, data in gathering.contents.items()})
    with temporary_folder() as scratch:
        (trial := scratch / f"{file_name_for(outer_folder)}.zip").write_bytes(data)
        with unpacking_temporarily(trial):
            check_pack(trial)
    return SharedZip(data, gathering.from_outside, gathering.maps_left_out())


def zip_path_for(pack: Pack, folder: Path) -> Path:
    """A path named after the pack. It gets a number if anything but an earlier version of the pack is there."""
    paths = (folder / f"{name}.zip" for name in file_names_for(pack.name))
    return next(path for path in paths if not lexists(path) or _holds_a_version_of(pack, path))


def _holds_a_version_of(pack: Pack, path: Path) -> bool:
    with suppress(ValidationError):
        if path.is_file():
            with unpacking_temporarily(path):
                earlier = open_pack(path).pack
            # An earlier version may have been shared before the pack named its author.
            is_by_the_same_author = earlier.author in ("", pack.author)
            return is_by_the_same_author and earlier.name == (
                pack.name if pack.has_a_name else _outer_folder_name(pack.name)
            )
    return False


def _outer_folder_name(folder_name: str) -> str:
    """The name of the zip's outer folder. A pack with no name of its own goes by it."""
    name = unicodedata.normalize("NFC", encodable(folder_name))
    return name if is_a_safe_name(name) and not name.startswith(".") else file_name_for(name)
