"""The player's files, in the platform's user folders."""

from hashlib import sha256
from pathlib import Path

import platformdirs

from bomber.model.pack import Pack
from bomber.saves.options import Options
from bomber.saves.progress import Progress
from bomber.saves.store import Store, Tell


def data_folder() -> Path:
    return platformdirs.user_data_path("bomber", appauthor=False)


def options_store(tell: Tell) -> Store[Options]:
    return Store(platformdirs.user_config_path("bomber", appauthor=False) / "options.json", Options, tell)


def progress_store(pack: Pack, tell: Tell) -> Store[Progress]:
    """A pack is known by its folder, so that editing it keeps its progress."""
    name = "built-in" if pack.folder is None else f"pack-{sha256(bytes(pack.folder)).hexdigest()[:12]}"
    return Store(data_folder() / "progress" / f"{name}.json", Progress, tell)
