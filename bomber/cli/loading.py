"""Opens the pack that a command names, and finds the levels that its options ask for."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

import click

from bomber.cli.group import print_problems
from bomber.cli.options import RequestedLevel
from bomber.generate import Plan, plan
from bomber.model.pack import LevelKind, Pack
from bomber.model.words import count_with_noun
from bomber.pack.opening import OpenPack, open_pack
from bomber.pack.paths import comes_with_the_game
from bomber.workshop.check import CheckedPack, check_pack_or_map

QUIET_SECONDS = 1.0  # Work that is done sooner than this prints no message.


@contextmanager
def saying_if_slow(message: str) -> Iterator[None]:
    """Prints the message in a terminal, if the block takes long enough for someone to wonder."""
    timer = Timer(QUIET_SECONDS, click.echo, [message], {"err": True})
    if sys.stderr.isatty():
        timer.start()
    try:
        yield
    finally:
        timer.cancel()


def checked_pack(folder: Path, map_file: Path | None = None) -> CheckedPack:
    """Checks a whole pack, or one map, and prints the warnings. An error ends the command."""
    with saying_if_slow("Checking the pack…"):
        checked = check_pack_or_map(folder, map_file)
    print_problems(checked.warnings)
    return checked


def usable_pack(folder: Path, map_file: Path | None = None) -> OpenPack:
    """Checks a designer's pack or map in full. A pack that comes with the game is only opened, which is quicker."""
    if map_file or not comes_with_the_game(folder):
        return checked_pack(folder, map_file)
    opened = open_pack(folder)
    print_problems(opened.warnings)
    return opened


def chosen_plans(opened: OpenPack, pick: RequestedLevel | None) -> dict[int, Plan]:
    """The plan that was asked for, or else those of every level, by number. A pack with no levels gives its arenas."""
    if pick:
        return {pick.number: _plan_of(opened, pick)}
    level_kind = _main_kind(opened.pack)
    numbers = range(1, len(opened.pack.specs(level_kind)) + 1)
    return {number: _plan_of(opened, RequestedLevel(level_kind, number)) for number in numbers}


def chosen_plan(opened: OpenPack, pick: RequestedLevel | None) -> tuple[int, Plan]:
    """The number and the plan of the level that was asked for, or else of the first."""
    pick = pick or RequestedLevel(_main_kind(opened.pack), 1)
    return pick.number, _plan_of(opened, pick)


def _main_kind(pack: Pack) -> LevelKind:
    return LevelKind.LEVEL if pack.levels else LevelKind.ARENA


def _plan_of(opened: OpenPack, pick: RequestedLevel) -> Plan:
    specs = opened.pack.specs(pick.level_kind)
    if pick.number > len(specs):
        raise click.BadParameter(
            f"the pack has {count_with_noun(len(specs), pick.level_kind)}.", param_hint=f"--{pick.level_kind}"
        )
    if isinstance(opened, CheckedPack):
        return opened.plans_of(pick.level_kind)[pick.number - 1]
    return plan(specs[pick.number - 1])
