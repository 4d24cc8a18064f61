"""The player's files, in the platform's user folders."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

import platformdirs
from msgspec import json

from bomber.model.pack import Pack
from bomber.model.versions import format_of
from bomber.saves.match import MatchSettings
from bomber.saves.migrations import Options1, Progress1
from bomber.saves.options import Options
from bomber.saves.progress import Progress
from bomber.saves.store import Store, Tell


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


def progress_store(pack: Pack, tell: Tell) -> Store[Progress]:
    """A pack is known by its folder, so that editing it keeps its progress."""
    old_files: list[Progress1] = []

    def decode(data: bytes) -> Progress:
        if format_of(data) == 1:
            old_files.append(json.decode(data, type=Progress1, strict=False))
            return old_files[-1].upgraded(pack)
        return json.decode(data, type=Progress, strict=False).fitted_to(pack)

    name = "built-in" if pack.origin is None else f"pack-{sha256(bytes(pack.origin)).hexdigest()[:12]}"
    store = Store(data_folder() / "progress" / f"{name}.json", lambda: Progress().fitted_to(pack), decode, tell)
    if old_files:
        store.change(lambda _: None)  # At once, since format 1 can't follow every edit to the pack.
    return store
