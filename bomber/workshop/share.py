"""A pack as one file."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bomber.model.words import encodable, file_name_for
from bomber.pack.archive import is_a_safe_name, zipped
from bomber.pack.gathering import Gathering
from bomber.workshop.check import Checked, check_pack


class Parcel(NamedTuple):
    data: bytes
    gathered: list[Path]  # From outside the pack.


def parcel_of(checked: Checked) -> Parcel:
    """It is opened as a friend's game would open it, and raises RefusalError if that fails."""
    folder = checked.source.folder
    gathering = Gathering(folder, checked.files_sought)
    own = encodable(folder.resolve().name)  # A pack with no name goes by its folder's.
    top = own if is_a_safe_name(own) and not own.startswith(".") else file_name_for(own)
    data = zipped({f"{top}/{name}": data for name, data in gathering.contents.items()})
    with TemporaryDirectory() as scratch:
        (trial := Path(scratch, f"{top}.zip")).write_bytes(data)
        check_pack(trial)
    return Parcel(data, gathering.from_outside)
