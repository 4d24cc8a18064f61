"""`bomber playtest`."""

import json
import os
from concurrent.futures import BrokenExecutor
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from bomber.cli.output import check_output, write_output
from bomber.cli.shared import (
    arena_option,
    chosen_plans,
    level_option,
    map_argument,
    monsters_option,
    open_pack,
    pack_option,
    skills_named,
)
from bomber.workshop.bot_trial import BotTrial
from bomber.workshop.playtest import Tally, play_all
from bomber.workshop.playtest_page import playtest_page
from bomber.workshop.shell import command_line
from bomber.workshop.summary import playtest_table

MOST_RUNS = 1_000_000


@click.command()
@map_argument
@pack_option
@level_option
@arena_option
@click.option(
    "--runs", type=click.IntRange(1, MOST_RUNS), default=100, metavar="R", show_default=True, help="Attempts a level."
)
@click.option(
    "--seed", type=click.IntRange(0, 2**63), default=0, metavar="S", show_default=True, help="The first seed."
)
@click.option(
    "--skill",
    default="regular",
    metavar="K",
    show_default=True,
    help="novice, regular or expert. In an arena, several with commas go to the starts in turn.",
)
@monsters_option
@click.option("--jobs", type=click.IntRange(1, 256), metavar="J", help="Processes.  [default: one a core]")
@click.option("--json", "is_json", is_flag=True, help="Print a line of JSON a level.")
@click.option(
    "--report", type=click.Path(path_type=Path, dir_okay=False), metavar="FILE.html", help="Write a page too."
)
def playtest(
    map_file: Path | None,
    folder: Path,
    level: int | None,
    arena: int | None,
    runs: int,
    seed: int,
    skill: str,
    monsters: bool,
    jobs: int | None,
    is_json: bool,
    report: Path | None,
) -> None:
    """Have a bot play each level many times, with one life and the starting powers."""

    checked = open_pack(folder, map_file)
    pack, skills = checked.pack, skills_named(skill, checked.pack, "--skill")
    plans = chosen_plans(checked, level, arena)
    if report:
        check_output(report, checked)
    trials = {number: BotTrial(plan, pack.rules, skills, monsters) for number, plan in plans.items()}
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Playing", total=runs * len(trials))
        seeds, jobs = range(seed, seed + runs), jobs or os.cpu_count() or 1
        try:
            tallies = play_all(trials, seeds, jobs, lambda: progress.update(task, advance=1))
        except BrokenExecutor:
            message = "A worker process died, perhaps for want of memory. Try again with fewer --jobs."
            raise click.ClickException(message) from None

    def command_for(tally: Tally, seed: int) -> str:
        words: list[object] = [
            "bomber",
            "play",
            *([map_file.resolve()] if map_file else []),
            *(["--pack", pack.folder] if pack.folder else []),
        ]
        words += [f"--{tally.noun}", tally.number, "--seed", seed, "--bot", skill]
        return command_line(words + ["--monsters"] * monsters)

    if is_json:
        click.echo("\n".join(json.dumps(tally.as_json()) for tally in tallies))
    else:
        Console().print(playtest_table(tallies))
    if report:
        write_output(report, playtest_page(pack, tallies, command_for).encode(errors="replace"), checked)
