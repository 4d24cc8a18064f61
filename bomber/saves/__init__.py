"""The player's files, in the platform's user folders."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import platformdirs
from msgspec import json

from bomber.model.pack import Pack
from bomber.model.versions import UNREADABLE, format_of
from bomber.saves.match import MatchSettings
from bomber.saves.migrations import Options1, Progress1
from bomber.saves.network import NetworkSettings
from bomber.saves.options import Options
from bomber.saves.progress import Progress
from bomber.saves.store import Store, Tell

OF_ANY_PACK = "pack-*.json"


def data_folder() -> Path:
    return platformdirs.user_data_path("bomber", appauthor=False)


def _config_folder() -> Path:
    return platformdirs.user_config_path("bomber", appauthor=False)


def options_store(tell: Tell, position_of: Callable[[str], str] = str) -> Store[Options]:
    """`position_of` finds the key that types a symbol, by default on a US keyboard."""

    def decode(data: bytes) -> Options:
        if format_of(data) == 1:
            return json.decode(data, type=Options1, strict=False).upgraded(position_of)
        return json.decode(data, type=Options, strict=False)

    return Store(_config_folder() / "options.json", Options, decode, tell)


def match_store(tell: Tell) -> Store[MatchSettings]:
    return Store(_config_folder() / "match.json", MatchSettings, json.Decoder(MatchSettings, strict=False).decode, tell)


def network_store(tell: Tell) -> Store[NetworkSettings]:
    decode = json.Decoder(NetworkSettings, strict=False).decode
    return Store(_config_folder() / "network.json", NetworkSettings, decode, tell)


def progress_store(pack: Pack, tell: Tell) -> Store[Progress]:
    (store := _opened_progress(pack, tell)).save()
    return store


def progress_in(pack: Pack, tell: Tell) -> Progress:
    """Only to look at. Saving would make this copy of the pack the one that was last played."""
    return _opened_progress(pack, tell).value


def _opened_progress(pack: Pack, tell: Tell) -> Store[Progress]:
    """Each place where a pack lies has a file, so no edit loses it. What was earned in another copy joins it."""
    old_files: list[Progress1] = []

    def decode(data: bytes) -> Progress:
        if isinstance(stored := _progress_as_stored(data), Progress1):
            old_files.append(stored)
        return stored.fitted_to(pack)

    path = data_folder() / "progress" / f"{_progress_name(pack)}.json"
    store = Store(path, lambda: Progress().fitted_to(pack), decode, tell)
    if old_files:
        store.prepare(lambda _: None)  # Soon, since format 1 can't follow every edit to the pack.
    elif path.match(OF_ANY_PACK) and (elsewhere := _earned_elsewhere(pack, path)):
        store.prepare(lambda progress: progress.take_up(elsewhere))
    return store


def _progress_name(pack: Pack) -> str:
    if pack.is_a_lone_map:
        return "lone-map"  # Fitting its pack's progress to it would lose the saved run's place.
    return "built-in" if pack.origin is None else f"pack-{sha256(bytes(pack.origin)).hexdigest()[:12]}"


def _progress_as_stored(data: bytes) -> Progress | Progress1:
    if format_of(data) == 1:
        return json.decode(data, type=Progress1, strict=False)
    return json.decode(data, type=Progress, strict=False)


def _earned_elsewhere(pack: Pack, own: Path) -> Progress | None:
    """The newest file of the pack's in another place, unless its own is newer. That has taken up the rest."""
    for path in sorted(own.parent.glob(OF_ANY_PACK), key=_saved_at, reverse=True):
        if path.name.startswith(own.stem):
            break
        with suppress(*UNREADABLE, OSError):  # Its own pack tells of the damage.
            if (stored := _progress_as_stored(path.read_bytes())).is_of(pack):
                return stored.fitted_to(pack)
    return None


def _saved_at(path: Path) -> int:
    return path.lstat().st_mtime_ns
