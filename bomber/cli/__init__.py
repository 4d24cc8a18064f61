"""The `bomber` command."""

import click

from bomber.cli.group import Command, LazyGroup

COMMANDS = {
    "check": Command("bomber.cli.check:check", "List all of a pack's problems, or else its levels."),
    "generate": Command("bomber.cli.generate:generate", "Deal a level and print it."),
    "host": Command("bomber.cli.network:host", "Host a battle or a game of co-op."),
    "join": Command("bomber.cli.network:join", "Join the game that an invitation is for."),
    "new": Command("bomber.cli.design:new", "Make a small pack to start from."),
    "open": Command("bomber.cli.play:open_file", "Add a pack or a replay to the game, and open it."),
    "play": Command("bomber.cli.play:play", "Play."),
    "playtest": Command("bomber.cli.playtest:playtest", "Have a bot play a pack many times."),
    "preview": Command("bomber.cli.preview:preview", "Draw several deals of a level, or the whole campaign."),
    "replay": Command("bomber.cli.play:replay", "Show a recorded attempt."),
    "share": Command("bomber.cli.design:share", "Write a pack as one file to give away."),
    "tiled": Command("bomber.cli.design:tiled", "Set a pack up for Tiled on this machine."),
    "tune": Command("bomber.cli.tune:tune", "Find the counts that give a pack a steady rise in difficulty."),
}


@click.group(cls=LazyGroup, invoke_without_command=True, lazy_commands=COMMANDS)
@click.version_option(package_name="bomber")
@click.pass_context
def main(context: click.Context) -> None:
    """A bomber game whose levels are dealt from Tiled templates. With no command, plays it."""
    if context.invoked_subcommand is None:
        context.invoke(COMMANDS["play"].load())
