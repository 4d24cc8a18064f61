"""Opens the window for a command. `ui` is imported only then, so the other commands never load arcade."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import click

from bomber.cli.group import print_problems
from bomber.language import _
from bomber.library.background import in_the_background
from bomber.library.shelf import Shelf
from bomber.model.pack import Pack
from bomber.model.problem import ValidationError
from bomber.pack import BUILT_IN
from bomber.pack.opening import open_pack
from bomber.saves import options_store

if TYPE_CHECKING:
    from bomber.ui.app import App

SECONDS_BEFORE_A_DIALOG = 0.5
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


class Start(NamedTuple):
    """What a command opens the window on."""

    pack: Pack
    show: Callable[["App"], object]  # Opens the first screen.


def open_window(pack: Pack, shelf: Shelf | None = None) -> "App":
    from bomber.ui import launch

    try:
        return launch.open_window(pack, shelf)
    except launch.NoWindowError as reason:
        message = f"The game needs a window, and {reason}.\nThese commands need none: {NEED_NO_WINDOW}."
        raise click.ClickException(message) from None


def run_once_loaded(load: Callable[[], Start]) -> None:
    """Calls `load` on another thread, and runs the game that it returns. Any error that it raises ends the command.

    If it is slow, as checking a large pack is, the window opens meanwhile and says that it is loading.
    """
    from bomber.ui import launch

    # The imports go first, as another thread would slow them. A pack's problems matter more than a missing window.
    with suppress(launch.NoWindowError):
        launch.import_the_app()
    loading, app = in_the_background(load), None
    if not wait([loading], SECONDS_BEFORE_A_DIALOG).done:
        with suppress(launch.NoWindowError):
            app = launch.open_window(open_pack(BUILT_IN).pack)
    if app:
        _run_behind_a_dialog(app, loading)
    else:
        start = loading.result()
        start.show(app := open_window(start.pack))
        app.run()


def _run_behind_a_dialog(app: "App", loading: Future[Start]) -> None:
    def go_on() -> None:
        if loading.exception():
            app.quit()
        else:
            app.choose_pack(loading.result().pack)
            loading.result().show(app)

    app.flows.show_loading_screen(loading.done, go_on)
    app.run()
    if loading.done():  # The player may have quit before then.
        loading.result()


def open_window_at_title() -> "App":
    """Opens the window at the title of the pack that was last chosen, or of the built-in one if that is unusable."""
    # The window opens the options again, and tells the player of any fault in them.
    last_pack_key, shelf = options_store(notify=lambda _message: None).value.pack, Shelf()
    built_in, *others = shelf.entries()
    entry = next((other for other in others if other.options_key == last_pack_key and other.pack), built_in)
    if not entry.pack:
        raise ValidationError(*entry.problems)
    print_problems(entry.problems)
    app = open_window(entry.pack, shelf)
    if entry.options_key != last_pack_key:  # The built-in pack's key is None.
        app.notices.post_error(_("The pack that you last played is gone or broken. Look under Packs."))
        app.saved_options.change(lambda options: setattr(options, "pack", None))
    app.flows.show_title()
    return app
