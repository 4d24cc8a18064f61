"""The command `bomber playtest`."""

import json
from dataclasses import replace
from pathlib import Path
from statistics import median

import click
from rich.console import Console

from bomber.cli.loading import chosen_plans, usable_pack
from bomber.cli.options import (
    RequestedLevel,
    bomb_kind_named,
    bomb_option,
    contest_option,
    difficulty_named,
    difficulty_option,
    jobs_option,
    level_pick_options,
    map_argument,
    monsters_option,
    pack_option,
    reject_arena_options_without_arena,
    seed_range,
    skills_named,
    teams_option,
)
from bomber.cli.output import check_output, write_output
from bomber.cli.progress import progress_bar
from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.goal import Ending
from bomber.model.pack import Pack
from bomber.model.party import MOST_PLAYERS
from bomber.model.skill import Skill
from bomber.modes import one_bomb_kind
from bomber.modes.route import plan_on_difficulty
from bomber.workshop.output.summary import playtest_table
from bomber.workshop.playtesting.bot_run import ENDLESS_LEVEL_LIMIT
from bomber.workshop.playtesting.bot_trial import BotTrial
from bomber.workshop.playtesting.playtest import play_campaign_runs, play_endless_runs, play_levels_separately
from bomber.workshop.playtesting.playtest_page import playtest_page
from bomber.workshop.playtesting.statistics import LevelStats
from bomber.workshop.scaffolding.shell import command_line

MOST_RUNS = 1_000_000


@click.command()
@map_argument
@pack_option
@level_pick_options
@click.option(
    "--runs", type=click.IntRange(1, MOST_RUNS), default=100, metavar="R", show_default=True, help="Runs to play."
)
@click.option("--seed", type=seed_range, default=0, metavar="S", show_default=True, help="The first seed.")
@click.option(
    "--skill",
    default="regular",
    metavar="K",
    show_default=True,
    help="novice, regular or expert. In an arena, several with commas go to the starts in turn.",
)
@monsters_option
@contest_option
@teams_option
@difficulty_option
@bomb_option
@click.option("--endless", is_flag=True, help="Play the endless mode, and say how deep the runs get.")
@click.option("--fresh", is_flag=True, help="Play each level on its own, with just its kit.")
@jobs_option
@click.option("--json", "is_json", is_flag=True, help="Print a line of JSON a level.")
@click.option(
    "--report", type=click.Path(path_type=Path, dir_okay=False), metavar="FILE.html", help="Write a page too."
)
def playtest(
    map_file: Path | None,
    folder: Path,
    pick: RequestedLevel | None,
    runs: int,
    seed: int,
    skill: str,
    monsters: bool,
    contest: Ending,
    team_count: int,
    difficulty: str,
    bomb: str | None,
    endless: bool,
    fresh: bool,
    jobs: int,
    is_json: bool,
    report: Path | None,
) -> None:
    """Have a bot play the pack many times, carrying its items as a player does. With --level, just that one."""

    if endless and (map_file or pick or fresh or report or difficulty != USUAL_DIFFICULTY):
        raise click.UsageError("--endless goes with no map, level, --fresh, --difficulty or --report.")
    reject_arena_options_without_arena(pick, contest, team_count)
    opened = usable_pack(folder, map_file)
    pack, skills = opened.pack, skills_named(skill, opened.pack, "--skill")
    plans, difficulty = chosen_plans(opened, pick), difficulty_named(difficulty, pack)
    if bomb is not None:
        bomb = bomb_kind_named(bomb, pack)
        pack = one_bomb_kind.pack_with_bomb_kind(bomb, pack)
        plans = {number: one_bomb_kind.plan_with_bomb_kind(bomb, plan) for number, plan in plans.items()}
    lone_bots_skill = skills[0]  # Only an arena has several bots.
    if endless:
        _playtest_endless(pack, lone_bots_skill, range(seed, seed + runs), jobs, is_json)
        return
    if report:
        check_output(report, opened)
    seeds = range(seed, seed + runs)
    # Whether the bot plays the levels in order, and carries its items from each to the next.
    is_carried = bool(pack.levels) and not (pick or fresh or map_file)
    with progress_bar("Playing", runs * len(plans)) as bar:
        if is_carried:
            all_stats = play_campaign_runs(
                pack, list(plans.values()), lone_bots_skill, difficulty, seeds, jobs, bar.advance
            )
        else:
            trials = {
                number: BotTrial(
                    plan_on_difficulty(difficulty, plan, pack),
                    skills,
                    has_monsters=monsters,
                    contest=contest,
                    team_count=team_count,
                )
                for number, plan in plans.items()
            }
            all_stats = [
                replace(stats, difficulty=difficulty)
                for stats in play_levels_separately(trials, seeds, jobs, bar.advance)
            ]

    def command_for(stats: LevelStats, seed: int) -> str:
        """The command that shows the bot's attempt with that seed."""
        words: list[object] = [
            "bomber",
            "play",
            *([map_file.resolve()] if map_file else []),
            *(["--pack", pack.source_path] if pack.source_path else []),
        ]
        words += [f"--{stats.level_kind}", stats.number, "--seed", seed, "--bot", skill]
        if difficulty != USUAL_DIFFICULTY:
            words += ["--difficulty", difficulty]
        if bomb:
            words += ["--bomb", bomb]
        if monsters:
            words.append("--monsters")
        if contest is not Ending.LAST_STANDING:
            words += ["--contest", contest]
        # MOST_PLAYERS is the default, with which each bot has a team of its own.
        if team_count != MOST_PLAYERS:
            words += ["--teams", team_count]
        if is_carried:
            words.append("--carried")
        return command_line(words)

    if is_json:
        click.echo("\n".join(json.dumps(stats.as_json()) for stats in all_stats))
    else:
        Console().print(playtest_table(all_stats))
    if report:
        # The new page shows the change since the one that it replaces.
        last_page = report.read_bytes() if report.is_file() else b""
        write_output(report, playtest_page(pack, all_stats, command_for, last_page).encode(errors="replace"), opened)


def _playtest_endless(pack: Pack, skill: Skill, seeds: range, jobs: int, is_json: bool) -> None:
    if not pack.levels:
        raise click.BadParameter("the pack has no levels, and so no endless mode.", param_hint="--endless")
    with progress_bar("Playing", len(seeds)) as bar:
        depths = play_endless_runs(pack, skill, seeds, jobs, bar.advance)
    if is_json:
        click.echo(json.dumps({"runs": len(depths), "medianDepth": median(depths), "depths": depths}))
    else:
        stopped = f" It is stopped at {ENDLESS_LEVEL_LIMIT}." if ENDLESS_LEVEL_LIMIT in depths else ""
        click.echo(f"Levels cleared: least {min(depths)}, median {median(depths):g}, most {max(depths)}.{stopped}")
