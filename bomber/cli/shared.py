"""What the subcommands have in common."""

import gc
import io
import sys
import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from bomber.generate import Plan
from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.pack import LevelKind, Pack
from bomber.model.problem import Problem, ValidationError
from bomber.model.skill import Skill
from bomber.model.words import counted, printable, quoted
from bomber.pack import BUILT_IN
from bomber.pack.spelling import match, suggestion
from bomber.saves.error_log import apology_for
from bomber.workshop.check import Checked, check


def _not_a_folder(_context: click.Context, _parameter: click.Parameter, map_file: Path | None) -> Path | None:
    if map_file and map_file.is_dir():
        raise click.UsageError(printable(f"{map_file} is a folder. For a pack, write --pack {map_file}"))
    return map_file


pack_option = click.option(
    "--pack",
    "folder",
    type=click.Path(path_type=Path, readable=False),
    metavar="PACK",
    default=BUILT_IN,
    help="A folder with maps/ and data/, or a zip of one.  [default: the built-in pack]",
)
map_argument = click.argument(
    "map_file", metavar="[MAP]", required=False, type=click.Path(path_type=Path), callback=_not_a_folder
)
level_option = click.option("--level", type=click.IntRange(min=1), metavar="N", help="Levels count from 1.")
difficulty_option = click.option(
    "--difficulty",
    default=USUAL_DIFFICULTY,
    metavar="D",
    show_default=True,
    help="easy, normal, hard or secondLoop. Not with --watch.",
)
monsters_option = click.option("--monsters", is_flag=True, help="Let an arena's enemies in.")
seed_option = click.option("--seed", type=click.IntRange(0, 2**63), metavar="S", help="[default: a random one]")


class Pick(NamedTuple):
    """What --level, --arena or --stage asks for."""

    level_kind: LevelKind
    number: int


def pick_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command gets them as one `pick`, which is None where none was given."""

    @level_option
    @click.option("--arena", type=click.IntRange(min=1), metavar="N", help="An arena, in place of a level.")
    @click.option("--stage", type=click.IntRange(min=1), metavar="N", help="A stage of the endless mode, likewise.")
    @wraps(command)
    def picking(**options: Any) -> None:
        picks = [Pick(level_kind, number) for level_kind in LevelKind if (number := options.pop(level_kind))]
        if len(picks) > 1:
            raise click.UsageError(f"Give --{picks[0].level_kind} or --{picks[1].level_kind}, not both.")
        command(pick=next(iter(picks), None), **options)

    return picking


def _apologise(kind: type[BaseException], error: BaseException | None, _traceback: object) -> None:
    if error and issubclass(kind, Exception):
        click.echo(apology_for(error), err=True)


class Commands(click.Group):
    def __call__(self, *arguments: Any, **options: Any) -> Any:
        sys.excepthook = _apologise
        threading.excepthook = lambda raised: _apologise(*raised[:3])
        return super().__call__(*arguments, **options)

    def invoke(self, context: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # A level's name may not fit the console's encoding.
        try:
            return super().invoke(context)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(printable(str(error))) from None
        except ValidationError as refused:
            tell(refused.problems)
            errors = sum(not problem.is_warning for problem in refused.problems)
            click.echo(f"{counted(errors, 'error')}.", err=True)
            context.exit(1)


def tell(problems: Sequence[Problem]) -> None:
    for problem in problems:
        label = click.style(problem.severity, "yellow" if problem.is_warning else "red", bold=True)
        click.echo(f"{label}: {problem.location}\n  {problem.advice}", err=True)


@contextmanager
def without_sweeps() -> Iterator[None]:
    """Reading a pack makes many objects and little garbage, so sweeps would only slow the start."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def open_pack(folder: Path, map_file: Path | None = None) -> Checked:
    with without_sweeps():
        checked = check(folder, map_file)
    tell(checked.warnings)
    return checked


def chosen_plans(checked: Checked, pick: Pick | None) -> dict[int, Plan]:
    """By number: the one asked for, or else every level. A pack that has no levels gives its arenas."""
    if pick is None:
        return dict(enumerate(checked.plans or checked.arena_plans, 1))
    plans = checked.plans_of(pick.level_kind)
    if pick.number > len(plans):
        raise click.BadParameter(
            f"the pack has {counted(len(plans), pick.level_kind)}.", param_hint=f"--{pick.level_kind}"
        )
    return {pick.number: plans[pick.number - 1]}


def chosen_plan(checked: Checked, pick: Pick | None) -> tuple[int, Plan]:
    return next(iter(chosen_plans(checked, pick).items()))


def skills_named(names: str, pack: Pack, option: str) -> tuple[Skill, ...]:
    return tuple(pack.skills[_known(name, "skill", pack.skills, option)] for name in names.split(","))


def difficulty_named(name: str, pack: Pack) -> str:
    return _known(name, "difficulty", pack.difficulties, "--difficulty")


def _known(name: str, what: str, names: Collection[str], option: str) -> str:
    if (known := match(name, names)) is None:
        message = f"there is no {what} {quoted(name)}. {suggestion(name, names)}"
        raise click.BadParameter(printable(message), param_hint=option)
    return known
