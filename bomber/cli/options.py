"""The options that several commands share, and the checks of their values."""

import os
from collections.abc import Callable, Collection
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.goal import CONTESTS, Ending
from bomber.model.pack import LevelKind, Pack
from bomber.model.party import MOST_PLAYERS
from bomber.model.skill import Skill
from bomber.model.words import printable, quoted
from bomber.pack import BUILT_IN
from bomber.pack.spelling import known_spelling_of, spelling_remedy

MOST_JOBS = 256
seed_range = click.IntRange(0, 2**63)


def _refuse_a_pack_as_the_map(
    _context: click.Context, _parameter: click.Parameter, map_file: Path | None
) -> Path | None:
    if map_file and (map_file.is_dir() or map_file.suffix.lower() == ".zip"):
        sort = "folder" if map_file.is_dir() else "zip"
        raise click.UsageError(printable(f"{map_file} is a {sort}. For a pack, write --pack {map_file}"))
    return map_file


pack_option = click.option(
    "--pack",
    "folder",
    type=click.Path(path_type=Path, readable=False),  # Here False only turns off click's own check.
    metavar="PACK",
    default=BUILT_IN,
    help="A folder with maps/ and data/, or a zip of one.  [default: the built-in pack]",
)
map_argument = click.argument(
    "map_file", metavar="[MAP]", required=False, type=click.Path(path_type=Path), callback=_refuse_a_pack_as_the_map
)
level_option = click.option("--level", type=click.IntRange(min=1), metavar="N", help="Levels count from 1.")
difficulty_option = click.option(
    "--difficulty",
    default=USUAL_DIFFICULTY,
    metavar="D",
    show_default=True,
    help="easy, normal, hard or secondLoop. Not with --watch.",
)
bomb_option = click.option(
    "--bomb", metavar="KIND", help="Give everyone this kind of bomb, such as frost, lightning or rolling."
)
monsters_option = click.option("--monsters", is_flag=True, help="Let an arena's enemies in.")
contest_option = click.option(
    "--contest",
    type=click.Choice([contest.value for contest in CONTESTS]),
    default=Ending.LAST_STANDING.value,
    show_default=True,
    callback=lambda _context, _option, name: Ending(name),
    help="What decides a round in an arena.",
)
teams_option = click.option(
    "--teams",
    "team_count",
    type=click.IntRange(2, MOST_PLAYERS),
    default=MOST_PLAYERS,
    metavar="T",
    help="Put an arena's players into T teams, in turn.  [default: each is alone]",
)
seed_option = click.option("--seed", type=seed_range, metavar="S", help="[default: a random one]")
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    default=min(os.cpu_count() or 1, MOST_JOBS),
    metavar="J",
    help="Processes.  [default: one a core]",
)
output_path_type = click.Path(path_type=Path, dir_okay=False, readable=False)  # It need not be readable.


class RequestedLevel(NamedTuple):
    """What --level, --arena or --stage asks for."""

    level_kind: LevelKind
    number: int


def level_pick_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --level, --arena and --stage. The command gets them as one `pick`, which is None if none was given."""

    @level_option
    @click.option("--arena", type=click.IntRange(min=1), metavar="N", help="An arena, in place of a level.")
    @click.option("--stage", type=click.IntRange(min=1), metavar="N", help="A stage of the endless mode, likewise.")
    @wraps(command)
    def picking(**options: Any) -> None:
        # The value of each `LevelKind` is also the name of its option.
        picks = [RequestedLevel(level_kind, number) for level_kind in LevelKind if (number := options.pop(level_kind))]
        if len(picks) > 1:
            raise click.UsageError(f"Give --{picks[0].level_kind} or --{picks[1].level_kind}, not both.")
        command(pick=next(iter(picks), None), **options)

    return picking


def skills_named(names: str, pack: Pack, option: str) -> tuple[Skill, ...]:
    return tuple(pack.skills[_matching_name(name, "skill", pack.skills, option)] for name in names.split(","))


def bomb_kind_named(name: str, pack: Pack) -> str:
    return _matching_name(name, "bomb kind", pack.bomb_looks, "--bomb")


def difficulty_named(name: str, pack: Pack) -> str:
    return _matching_name(name, "difficulty", pack.difficulties, "--difficulty")


def _matching_name(name: str, what: str, names: Collection[str], option: str) -> str:
    if (known := known_spelling_of(name, names)) is None:
        message = f"there is no {what} {quoted(name)}. {spelling_remedy(name, names)}"
        raise click.BadParameter(printable(message), param_hint=option)
    return known


def reject_arena_options_without_arena(pick: RequestedLevel | None, contest: Ending, team_count: int) -> None:
    """Refuses a contest or teams unless an arena is played, since they would silently do nothing."""
    is_an_arena = pick is not None and pick.level_kind is LevelKind.ARENA
    # An option that still has its default value is taken as not given.
    if not is_an_arena and (contest is not Ending.LAST_STANDING or team_count != MOST_PLAYERS):
        raise click.UsageError("--contest and --teams go with --arena, and without --watch.")
