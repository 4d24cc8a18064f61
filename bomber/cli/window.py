from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from bomber.ui.app import App

NEED_NO_WINDOW = "bomber check, bomber generate, bomber preview, bomber playtest, bomber new, bomber replay --verify"


def hidden_window() -> "App":
    from bomber.ui import launch

    try:
        return launch.hidden_window()
    except launch.NoWindowError as reason:
        message = f"The game needs a window, and {reason}.\nThese commands need none: {NEED_NO_WINDOW}."
        raise click.ClickException(message) from None
