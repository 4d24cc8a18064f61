"""What the subcommands have in common."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from bomber.model.dice import SEED_COUNT
from bomber.model.problem import Problem, RefusalError, counted
from bomber.pack import BUILT_IN
from bomber.workshop.check import Checked, check_map, check_pack

T = TypeVar("T")

pack_option = click.option(
    "--pack",
    "folder",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    default=BUILT_IN,
    help="A folder with maps/ and data/.  [default: the built-in pack]",
)
map_argument = click.argument("map_file", metavar="[MAP]", required=False, type=click.Path(path_type=Path))
level_option = click.option("--level", type=click.IntRange(min=1), metavar="N", help="Levels count from 1.")
seed_option = click.option("--seed", type=click.IntRange(0, 2**63), metavar="S", help="[default: a random one]")


class Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except RefusalError as refused:
            tell(refused.problems)
            errors = sum(not problem.is_warning for problem in refused.problems)
            click.echo(f"{counted(errors, 'error')}.", err=True)
            context.exit(1)


def tell(problems: Sequence[Problem]) -> None:
    for problem in problems:
        label = click.style(*(("Warning", "yellow") if problem.is_warning else ("Error", "red")), bold=True)
        click.echo(f"{label}: {problem.place}\n  {problem.advice}", err=True)


def open_pack(folder: Path, map_file: Path | None = None) -> Checked:
    checked = check_map(map_file, folder) if map_file else check_pack(folder)
    tell(checked.warnings)
    return checked


def numbered(entries: Sequence[T], number: int, what: str = "level") -> T:
    if number > len(entries):
        raise click.BadParameter(f"the pack has {counted(len(entries), what)}.", param_hint=f"--{what}")
    return entries[number - 1]


def seed_or_random(seed: int | None) -> int:
    return secrets.randbelow(SEED_COUNT) if seed is None else seed
