"""The log of unexpected errors, which a player can send with a bug report."""

import platform
import traceback
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from bomber.language import _
from bomber.saves import data_folder

LARGEST_BYTES = 2**20


def log_file() -> Path:
    return data_folder() / "errors.txt"


def log_error(error: BaseException) -> str:
    """Adds the error to the log, and returns a sentence that says where the log is.

    The home folder's name is left out, since the log is meant to be sent.
    """
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}, Bomber {version('bomber')}, Python {platform.python_version()}"
    entry = f"==== {heading}, {platform.platform()}\n{''.join(traceback.format_exception(error))}\n"
    path, home = log_file(), Path.home()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        is_full = path.exists() and path.stat().st_size > LARGEST_BYTES
        with path.open("w" if is_full else "a", encoding="utf-8", errors="replace") as log:
            # A home folder with no name is the root, and replacing that would garble every path.
            log.write(entry.replace(str(home), "~") if home.name else entry)
    except OSError as failure:
        return _("No log could be written to {path}: {reason}.", path=path, reason=failure.strerror)
    return _("The details are in {path}", path=path)


def report_unexpected_error(error: BaseException) -> str:
    """Logs the error, and returns what to tell the user."""
    words = _("Bomber met an error that it did not expect ({name}).", name=type(error).__name__)
    return f"{words}\n{log_error(error)}"
