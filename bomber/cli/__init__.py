"""The `bomber` command."""

import click

from bomber.cli.group import LazyGroup, Subcommand

# Each command is imported only when it is run. The two flags only choose how the garbage collector is set up for it.
# Commands that can also run without a window, such as `host` and `replay`, do not have `opens_a_window`.
COMMANDS = {
    "check": Subcommand(
        "bomber.cli.check:check", "List all of a pack's problems, or else its levels.", reads_whole_packs=True
    ),
    "generate": Subcommand("bomber.cli.generate:generate", "Deal a level and print it."),
    "host": Subcommand("bomber.cli.network:host", "Host a battle or a game of co-op."),
    "join": Subcommand("bomber.cli.network:join", "Join the game that an invitation is for."),
    "new": Subcommand("bomber.cli.design:new", "Make a small pack to start from."),
    "open": Subcommand(
        "bomber.cli.play:open_file", "Add a pack or a replay to the game, and open it.", opens_a_window=True
    ),
    "play": Subcommand("bomber.cli.play:play", "Play.", opens_a_window=True),
    "playtest": Subcommand("bomber.cli.playtest:playtest", "Have a bot play a pack many times."),
    "preview": Subcommand(
        "bomber.cli.preview:preview", "Draw several deals of a level, or the whole campaign.", reads_whole_packs=True
    ),
    "replay": Subcommand("bomber.cli.play:replay", "Show a recorded attempt."),
    "share": Subcommand("bomber.cli.design:share", "Write a pack as one file to give away.", reads_whole_packs=True),
    "studio": Subcommand("bomber.cli.studio:studio", "Paint, play and share levels.", opens_a_window=True),
    "tiled": Subcommand("bomber.cli.design:tiled", "Set a pack up for Tiled on this machine."),
    "translate": Subcommand(
        "bomber.cli.translate:translate", "Write the files in which a pack is translated.", reads_whole_packs=True
    ),
    "tune": Subcommand("bomber.cli.tune:tune", "Find the counts that give a pack a steady rise in difficulty."),
}


@click.group(cls=LazyGroup, invoke_without_command=True, lazy_commands=COMMANDS)
@click.version_option(package_name="bomber")
@click.pass_context
def main(context: click.Context) -> None:
    """A bomber game whose levels are dealt from Tiled templates. With no command, plays it."""
    if context.invoked_subcommand is None:
        play = COMMANDS["play"].load(context)
        # Parsing no arguments runs the options' callbacks on their defaults, which `context.invoke` would skip.
        with play.make_context("play", [], parent=context) as play_context:
            play.invoke(play_context)
