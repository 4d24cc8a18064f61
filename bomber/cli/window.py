"""Opens the window for a command. `ui` is imported only then, so the other commands never load arcade."""

from typing import TYPE_CHECKING

import click

from bomber.cli.group import print_problems
from bomber.language import _
from bomber.library.shelf import Shelf
from bomber.model.pack import Pack
from bomber.model.problem import ValidationError
from bomber.saves import options_store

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


def at_the_title() -> "App":
    """Opens the window at the title of the pack that was last chosen, or of the built-in one if that is unusable."""
    key, shelf = options_store(notify=lambda _message: None).value.pack, Shelf()
    built_in, *others = shelf.entries()
    entry = next((other for other in others if other.key == key and other.pack), built_in)
    if not entry.pack:
        raise ValidationError(*entry.problems)
    print_problems(entry.problems)
    app = open_window(entry.pack, shelf)
    if entry.key != key:
        app.notices.post(_("The pack that you last played is gone or broken. Look under Packs."))
        app.saved_options.change(lambda options: setattr(options, "pack", None))
    app.flows.title()
    return app
