"""Where the platform keeps a player's files."""

from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return platformdirs.user_data_path("bomber", appauthor=False)


def config_folder() -> Path:
    return platformdirs.user_config_path("bomber", appauthor=False)
