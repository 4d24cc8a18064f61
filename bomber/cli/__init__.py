"""The `bomber` command."""

import click

from bomber.cli.design import check, generate, new, preview, share, tiled
from bomber.cli.network import host, join
from bomber.cli.play import open_file, play, replay
from bomber.cli.playtest import playtest
from bomber.cli.shared import Commands
from bomber.cli.tune import tune


@click.group(
    cls=Commands,
    invoke_without_command=True,
    commands=[play, host, join, replay, open_file, new, tiled, check, share, generate, preview, playtest, tune],
)
@click.version_option(package_name="bomber")
@click.pass_context
def main(context: click.Context) -> None:
    """A bomber game whose levels are dealt from Tiled templates. With no command, plays it."""
    if context.invoked_subcommand is None:
        context.invoke(play)
