"""The folder of recent attempts, and of those that are kept for good."""

import filecmp
import re
from contextlib import suppress
from datetime import UTC, datetime
from os.path import lexists
from pathlib import Path

from bomber.language import _
from bomber.model.words import file_names_for
from bomber.saves import data_folder
from bomber.saves.store import Notify
from bomber.saves.writing import remove_abandoned_temp_files, write_atomically

MOST_RECENT_REPLAYS = 20  # How many recent replays are kept.
# Only files named like this are ever removed, so renaming a replay keeps it.
AUTOMATIC_NAME = re.compile(r"\d{8}-\d{6}-\d{6}\.replay")


def replays_folder() -> Path:
    return data_folder() / "replays"


def recent_replays() -> list[Path]:
    """Returns the replays that were saved automatically, the newest first."""
    return sorted((path for path in replays_folder().glob("*") if is_recent(path)), reverse=True)


def keep_replay(data: bytes, notify: Notify) -> None:
    """Saves a replay among the recent ones, and deletes the oldest beyond `MOST_RECENT_REPLAYS`."""
    path = replays_folder() / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.replay"
    try:
        write_atomically(path, data)
    except OSError as error:
        notify(_("Could not save a replay in {folder}: {reason}.", folder=path.parent, reason=error.strerror))
        return
    remove_abandoned_temp_files(path.parent)
    with suppress(OSError):
        # The new replay always stays, even if the clock has been set back and its name sorts as the oldest.
        others = [other for other in recent_replays() if other != path]
        for old in others[MOST_RECENT_REPLAYS - 1 :]:
            old.unlink()


def kept_replays() -> list[Path]:
    """Returns the replays that are never deleted, the newest first."""
    paths = (path for path in replays_folder().glob("[!.]*.replay") if path.is_file() and not is_recent(path))
    return sorted(paths, key=lambda path: (-path.stat().st_mtime_ns, path))


def is_recent(path: Path) -> bool:
    return bool(AUTOMATIC_NAME.fullmatch(path.name))


def keep_for_good(path: Path, title: str) -> Path:
    """Keeps a replay permanently under the title, and returns its path. Raises OSError.

    A recent replay is renamed, and one from elsewhere is copied. If an identical one is kept already, that is returned.
    """
    if twin := next((other for other in kept_replays() if filecmp.cmp(other, path, shallow=False)), None):
        return twin
    kept = _free_path_for(title)
    if path in recent_replays():
        return path.rename(kept)
    write_atomically(kept, path.read_bytes())
    return kept


def keep_desync_replay(data: bytes) -> str:
    """Saves the replay of a desync permanently, and returns a sentence that says where it is."""
    try:
        write_atomically(path := _free_path_for("Out of step"), data)
    except OSError as error:
        return _("No replay of it could be saved: {reason}.", reason=error.strerror)
    return _("Please send {path} with a bug report.", path=path)


def _free_path_for(title: str) -> Path:
    names = (f"{name}.replay" for name in file_names_for(title))
    free = (replays_folder() / name for name in names if not AUTOMATIC_NAME.fullmatch(name))
    return next(path for path in free if not lexists(path))
