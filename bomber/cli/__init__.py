"""The `bomber` command. Each subcommand imports what it needs when it runs, so that all start quickly."""

import click

from bomber.cli.design import check, generate
from bomber.cli.play import play
from bomber.cli.shared import Commands


@click.group(cls=Commands, invoke_without_command=True, commands=[play, check, generate])
@click.version_option(package_name="bomber")
@click.pass_context
def main(context: click.Context) -> None:
    """A bomber game whose levels are dealt from Tiled templates. With no command, plays it."""
    if context.invoked_subcommand is None:
        context.invoke(play)
