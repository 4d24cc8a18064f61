"""The command `bomber studio`."""

from pathlib import Path

import click

from bomber.cli.options import RequestedLevel, level_pick_options
from bomber.cli.window import open_window_at_title
from bomber.model.problem import Report
from bomber.model.words import count_with_noun
from bomber.pack import BUILT_IN
from bomber.studio.access import require_pack
from bomber.studio.editor import LevelId, PackEditor


@click.command()
@click.option(
    "--pack",
    "folder",
    # `readable=False` only turns off click's own check that the path can be read.
    type=click.Path(path_type=Path, exists=True, readable=False),
    metavar="PACK",
    help="A pack's folder, or a zip to make a copy of.  [default: choose in the window]",
)
@level_pick_options
def studio(folder: Path | None, pick: RequestedLevel | None) -> None:
    """Paint, play and share levels."""
    if folder:
        require_pack(folder)
    if pick:
        picked_level_id(PackEditor(folder or BUILT_IN), pick)  # This refuses a missing level before the window opens.
    app = open_window_at_title()
    if pick:
        app.flows.studio(folder or BUILT_IN, pick.level_kind, index=pick.number - 1)
    else:
        app.flows.studio(folder)
    app.run()


def picked_level_id(editor: PackEditor, pick: RequestedLevel | None) -> LevelId | None:
    """Ends the command if the pack has no such level. A list of levels that can't be read is left to the studio."""
    if not pick:
        return None
    # This swallows a ValidationError, as the report is thrown away.
    with Report().collecting_errors():
        if pick.number > (count := len(editor.levels(pick.level_kind))):
            message = f"the pack has {count_with_noun(count, pick.level_kind)}."
            raise click.BadParameter(message, param_hint=f"--{pick.level_kind}")
    return LevelId(pick.level_kind, pick.number - 1)
