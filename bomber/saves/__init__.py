"""The player's files, in the platform's user folders.

They are decoded with `strict=False`, so a number that is written as "3" or 3.0 doesn't make a file unreadable.
"""

from collections.abc import Callable
from pathlib import Path

from msgspec import json

from bomber.model.versions import format_of
from bomber.saves.daily import DailyRecord
from bomber.saves.folders import config_folder, data_folder
from bomber.saves.match import MatchSettings
from bomber.saves.migrations import Options1, Options2
from bomber.saves.network import NetworkSettings
from bomber.saves.options import Options
from bomber.saves.progress_files import ProgressStores, progress_in, progress_store
from bomber.saves.store import Notify, Store, T

__all__ = [
    "ProgressStores",
    "daily_store",
    "data_folder",
    "match_store",
    "network_store",
    "options_store",
    "progress_in",
    "progress_store",
]


def options_store(notify: Notify, us_key_name_of: Callable[[str], str] = str) -> Store[Options]:
    """Opens the player's options.

    `us_key_name_of` is for upgrading format 1. It takes a key's name in the player's own keyboard layout, and returns
    the name of the key in that place on a US keyboard. By default the name stays as it is.
    """

    def read(path: Path) -> Options:
        data = path.read_bytes()
        if format_of(data) == 1:
            return json.decode(data, type=Options1, strict=False).upgraded(us_key_name_of)
        if format_of(data) == 2:
            return json.decode(data, type=Options2, strict=False).upgraded()
        return json.decode(data, type=Options, strict=False)

    return Store(config_folder() / "options.json", Options, read, notify)


def match_store(notify: Notify) -> Store[MatchSettings]:
    return _plain_store(config_folder() / "match.json", MatchSettings, notify)


def network_store(notify: Notify) -> Store[NetworkSettings]:
    return _plain_store(config_folder() / "network.json", NetworkSettings, notify)


def daily_store(notify: Notify) -> Store[DailyRecord]:
    return _plain_store(data_folder() / "daily.json", DailyRecord, notify)


def _plain_store(path: Path, document_type: type[T], notify: Notify) -> Store[T]:
    """Opens a file that has had only one format."""

    def read(path: Path) -> T:
        return json.decode(path.read_bytes(), type=document_type, strict=False)

    return Store(path, document_type, read, notify)
