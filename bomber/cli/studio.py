"""The command `bomber studio`."""

from pathlib import Path

import click

from bomber.cli.play import at_the_title
from bomber.cli.shared import Pick, pick_options
from bomber.model.words import counted
from bomber.pack import BUILT_IN
from bomber.studio.access import why_it_needs_a_copy
from bomber.studio.editor import PackEditor


@click.command()
@click.option(
    "--pack",
    "folder",
    type=click.Path(path_type=Path, exists=True, readable=False),
    metavar="PACK",
    help="A pack's folder, or a zip to make a copy of.  [default: choose in the window]",
)
@pick_options
def studio(folder: Path | None, pick: Pick | None) -> None:
    """Paint, play and share levels."""
    if folder and not why_it_needs_a_copy(folder) and pick:
        count = len(PackEditor(folder).levels(pick.level_kind))
        if pick.number > count:
            message = f"the pack has {counted(count, pick.level_kind)}."
            raise click.BadParameter(message, param_hint=f"--{pick.level_kind}")
    app = at_the_title()
    if pick:
        app.flows.studio(folder or BUILT_IN, pick.level_kind, pick.number - 1)
    else:
        app.flows.studio(folder)
    app.run()
