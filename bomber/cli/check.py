"""The command `bomber check`."""

from pathlib import Path

import click
from rich.console import Console

from bomber.cli.loading import checked_pack
from bomber.cli.options import map_argument, pack_option
from bomber.model.pack import LevelKind
from bomber.model.words import count_with_noun, printable
from bomber.workshop.output.summary import level_table


@click.command()
@map_argument
@pack_option
def check(map_file: Path | None, folder: Path) -> None:
    """List all of a pack's problems, or else its levels. With MAP, check that one map."""
    checked = checked_pack(folder, map_file)
    plans_by_kind = {level_kind: plans for level_kind in LevelKind if (plans := checked.plans_of(level_kind))}
    click.echo(printable(str(map_file or checked.pack.source_path or "The built-in pack")) + "\n")
    for plans in plans_by_kind.values():
        Console().print(level_table(plans), "")  # The empty text leaves a blank line under the table.
    *others, last = (count_with_noun(len(plans), what) for what, plans in plans_by_kind.items())
    summary = " and ".join(filter(None, (", ".join(others), last)))
    warnings = f", with {count_with_noun(len(checked.warnings), 'warning')}" if checked.warnings else ""
    click.echo(f"{summary} can be built{warnings}.")
