"""The commands that read a pack and need no display."""

from pathlib import Path

import click

from bomber.cli.shared import level_option, map_argument, numbered, open_pack, pack_option, seed_option, seed_or_random
from bomber.generate import deal
from bomber.model.problem import counted
from bomber.workshop import export


@click.command()
@map_argument
@pack_option
def check(map_file: Path | None, folder: Path) -> None:
    """List all of a pack's problems, or else its levels. With MAP, check that one map."""
    from rich.console import Console

    from bomber.workshop.summary import level_table

    checked = open_pack(folder, map_file)
    Console().print(level_table(checked.plans, checked.pack.rules))
    warnings = f", with {counted(len(checked.warnings), 'warning')}" if checked.warnings else ""
    click.echo(f"\n{counted(len(checked.plans), 'level')} can be built{warnings}.")


@click.command()
@map_argument
@pack_option
@level_option
@seed_option
@click.option("--count", type=click.IntRange(min=1), default=1, metavar="K", help="Deal seeds S to S+K-1.")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", show_default=True)
def generate(map_file: Path | None, folder: Path, level: int | None, seed: int | None, count: int, form: str) -> None:
    """Deal a level (by default the first, or MAP) and print it."""
    plan = numbered(open_pack(folder, map_file).plans, level or 1)
    first = seed_or_random(seed)
    if seed is None:
        click.echo(f"Seed {first}", err=True)
    for each in range(first, first + count):
        dealt = deal(plan, each)
        click.echo(export.as_json(dealt) if form == "json" else "\n" * (each > first) + export.as_text(dealt))
