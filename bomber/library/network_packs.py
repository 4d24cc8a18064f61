"""Packs in a game over the network: the host's goes out as a zip, and a guest finds it or takes it in."""

from concurrent.futures import Future
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import chain
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from bomber.library.background import in_the_background
from bomber.library.shelf import Shelf
from bomber.model.pack import Pack
from bomber.model.problem import ValidationError
from bomber.net.protocol.fingerprint import fingerprint_of
from bomber.net.protocol.messages import own_version
from bomber.net.protocol.pack_transfer import PackZip, name_to_send
from bomber.pack import BUILT_IN
from bomber.pack.files import BUILT_IN_FOLDERS
from bomber.pack.paths import lies_in_after_links
from bomber.pack.zips.archive import zipped
from bomber.pack.zips.gathering import DOCUMENT_NAMES
from bomber.pack.zips.scratch import temporary_folder
from bomber.pack.zips.source import unpacking_temporarily
from bomber.workshop.check import CheckedPack, check_pack
from bomber.workshop.share import shared_zip_of


@dataclass(frozen=True)
class HostsPack:
    """Makes the fingerprint (a hash) and the zip of the host's pack, each on a thread of its own."""

    pack: Pack

    def fingerprint(self) -> Future[bytes]:
        def work_it_out() -> bytes:
            # The first call reads hundreds of files. If it were left for the first guest, they might give up waiting.
            own_version()
            return fingerprint_of(self.pack)

        return in_the_background(work_it_out)

    def pack_zip(self) -> Future[PackZip]:
        return in_the_background(lambda: _zip_for_a_guest(check_pack(self.pack.source_path or BUILT_IN)))


class GuestsPacks:
    """Finds the host's pack among a guest's own, or adds the host's zip.

    `at_hand` is the pack to try first.
    """

    def __init__(self, shelf: Shelf, at_hand: Pack | None = None, installs_received_packs: bool = True) -> None:
        self._shelf, self._installs_received_packs = shelf, installs_received_packs
        self._packs_to_try_first = [at_hand] if at_hand else []

    def find(self, name: str, fingerprint: bytes) -> Future[Pack | None]:
        def search() -> Pack | None:
            for pack in chain(self._packs_to_try_first, self._shelf.playable_packs()):
                # A pack's own name is part of its fingerprint, and is compared first because that reads no map.
                # A pack with no name goes by its folder's, which may differ on the host's computer.
                if pack.has_a_name and name_to_send(pack) != name:
                    continue
                with suppress(ValidationError):  # A pack with a broken map is not the host's.
                    if fingerprint_of(pack) == fingerprint:
                        self._packs_to_try_first = [pack]
                        return pack
            return None

        return in_the_background(search)

    def take_in(self, pack_zip: bytes, fingerprint: bytes) -> Future[Pack | None]:
        """Checks the host's zip as if it were dropped on the window. Gives None unless it has that fingerprint."""

        def check() -> Pack | None:
            with temporary_folder() as scratch:
                (path := Path(scratch, "The host's pack.zip")).write_bytes(pack_zip)
                # An installed pack is played from the shelf's copy, so the files unpacked for this check can go.
                with unpacking_temporarily(path) if self._installs_received_packs else nullcontext():
                    pack: Pack | None = check_pack(path).pack
                    if not pack or fingerprint_of(pack) != fingerprint:
                        return None
                    if self._installs_received_packs:
                        pack = self._shelf.add(path, notify=lambda _: None).pack
            self._packs_to_try_first = [pack] if pack else []
            return pack

        return in_the_background(check)


def _zip_for_a_guest(checked: CheckedPack) -> PackZip:
    """The zip that Share would make, but without the README and other documents, which play doesn't need."""
    shared_zip = shared_zip_of(checked)
    # The files that reading the pack looked for are needed, even if they are named like documents.
    looked_for = {path.name for path in checked.files.files_looked_for}
    with ZipFile(BytesIO(shared_zip.data)) as shared:
        file_names = {name: PurePosixPath(name).name for name in shared.namelist()}
        needed = [
            name
            for name, file_name in file_names.items()
            if file_name in looked_for or not DOCUMENT_NAMES.fullmatch(file_name)
        ]
        data = zipped({name: shared.read(name) for name in needed})
    return PackZip(data, outside_files=[path for path in shared_zip.files_from_outside if not _is_the_games_own(path)])


def _is_the_games_own(path: Path) -> bool:
    return any(lies_in_after_links(path, folder) for folder in BUILT_IN_FOLDERS)
