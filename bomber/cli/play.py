"""The commands that open a window."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from bomber.cli.shared import level_option, map_argument, open_pack, pack_option, seed_option
from bomber.model.pack import Pack
from bomber.ui.launch import NoWindowError, open_window

if TYPE_CHECKING:
    from bomber.ui.app import App


@click.command()
@map_argument
@pack_option
@level_option
@seed_option
def play(map_file: Path | None, folder: Path, level: int | None, seed: int | None) -> None:
    """Play. With MAP (.tmx or .txt), --level or --seed, go straight in and save no progress."""
    pack = open_pack(folder, map_file).pack
    app = _window(pack)
    from bomber.ui.modes.adventure import Adventure
    from bomber.ui.screens.title import show_title

    if map_file or level or seed is not None:
        Adventure(app, leave=app.quit, is_trial=True).begin_at((level or 1) - 1, seed)
    else:
        show_title(app)
    app.run()


def _window(pack: Pack) -> "App":
    try:
        return open_window(pack)
    except NoWindowError as reason:
        raise click.ClickException(
            f"The game needs a window, and {reason}.\nThese commands need none: bomber check, bomber generate."
        ) from None


@click.command()
def replay() -> None: ...
