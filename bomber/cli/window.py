"""Opens the window for a command. `ui` is imported only then, so the other commands never load arcade."""

from typing import TYPE_CHECKING

import click

from bomber.library.shelf import Shelf
from bomber.model.pack import Pack

if TYPE_CHECKING:
    from bomber.ui.app import App

NEED_NO_WINDOW = ", ".join(
    f"bomber {command}"
    for command in (
        "check",
        "generate",
        "preview",
        "playtest",
        "tune",
        "new",
        "share",
        "replay --verify",
        "host --headless",
        "join --headless",
    )
)


def open_window(pack: Pack, shelf: Shelf | None = None) -> "App":
    from bomber.ui import launch

    try:
        return launch.open_window(pack, shelf)
    except launch.NoWindowError as reason:
        message = f"The game needs a window, and {reason}.\nThese commands need none: {NEED_NO_WINDOW}."
        raise click.ClickException(message) from None
