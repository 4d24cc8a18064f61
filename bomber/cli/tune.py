"""The command `bomber tune`.

The *line* is the target share of wins for each level, evenly spaced from --from to --to.
"""

from collections.abc import Container, Mapping
from difflib import unified_diff
from os.path import realpath
from pathlib import Path

import click
from rich.console import Console

from bomber.cli.loading import checked_pack, chosen_plans
from bomber.cli.options import RequestedLevel, jobs_option, level_option, skills_named
from bomber.cli.progress import progress_bar
from bomber.model.pack import LevelKind
from bomber.model.words import count_with_noun, printable
from bomber.pack import LEVELS_PLIST, files, paths
from bomber.pack.documents.level_changes import merge_into
from bomber.pack.documents.plist_document import PlistDocument
from bomber.pack.zips.source import source_of
from bomber.saves.writing import check_writable, write_atomically
from bomber.workshop.output.summary import tuning_table
from bomber.workshop.playtesting.workers import Workers
from bomber.workshop.tune.ladder import Counts
from bomber.workshop.tune.search import WIN_SHARE_TOLERANCE
from bomber.workshop.tune.tuner import Tuner, TuningResult, expected_attempt_count, target_shares

DECLINED = (
    "Level {number} can't be tuned, and is left as it is. Its solution wins it, but the bot never does, "
    "so the bot can't tell how hard it is. Ask a person to try it."
)
DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}

percent = click.FloatRange(1, 100)


@click.command()
@click.option("--pack", "folder", type=click.Path(path_type=Path, readable=False), metavar="DIR", required=True)
@click.option(
    "--from", "first", type=percent, metavar="P", required=True, help="The percentage won on the first level."
)
@click.option("--to", "last", type=percent, metavar="P", required=True, help="And on the last.")
@level_option
@click.option("--skill", default="regular", metavar="K", show_default=True, help="novice, regular or expert.")
@jobs_option
@click.option("--write", is_flag=True, help="Put the counts into levels.plist.")
def tune(folder: Path, first: float, last: float, level: int | None, skill: str, jobs: int, write: bool) -> None:
    """Find the counts nearest to yours that put a bot's wins on a line. With --level, for just that level."""
    source = source_of(folder)
    source.require_a_folder(action="tuned")  # The error says that a zip can't be "tuned".
    path = source.folder / LEVELS_PLIST
    file_version, checked = paths.version_of(path), checked_pack(folder)
    if not checked.plans:
        raise click.ClickException("The pack has only arenas, and tune works on levels.")
    pack = checked.pack
    plans = chosen_plans(checked, RequestedLevel(LevelKind.LEVEL, level) if level else None)
    before = files.read_bytes(path)
    bot = skills_named(skill, pack, option="--skill")[0]
    if write:
        # If the file can't be written, this fails now and not after the long search.
        check_writable(Path(realpath(path)))
    targets, results = target_shares(first / 100, last / 100, len(pack.levels)), dict[int, TuningResult]()
    # The bot also plays the earlier levels, since what it carries into a level depends on them.
    last_level_number = max(plans.keys())
    attempt_count = expected_attempt_count(levels_tuned=len(plans), levels_played=last_level_number)
    with progress_bar("Tuning", attempt_count) as bar, Workers(jobs, pack) as workers:
        tuner = Tuner(pack, bot, workers, bar.advance)
        for number, plan in plans.items():
            bar.print_above(f"Level {number} of {len(pack.levels)}: looking for {targets[number - 1]:.0%}")
            if result := tuner.tune(number - 1, plan, targets[number - 1]):
                results[number] = result

    declined = [DECLINED.format(number=number) for number in plans if number not in results]
    if not results:
        raise click.ClickException("\n".join(declined))
    plans = {number: plans[number] for number in results}
    Console().print(tuning_table(plans, results, targets))
    changes = {number - 1: results[number].counts.changes_from(Counts.of(plans[number].spec)) for number in plans}
    changed = {index: values for index, values in changes.items() if values}
    _tell_of_misses(results, targets, changed)
    for message in declined:
        click.echo(message)
    if not changed:
        click.echo("There is nothing to change.")
        return
    plist = PlistDocument(before, path)
    text_before = plist.text
    for index, values in changed.items():
        merge_into(plist, ("levels", index), values)
    _show_diff(path, text_before, plist.text)
    if not write:
        click.echo(f"Add --write to make these changes to {count_with_noun(len(changed), 'level')}.")
    elif paths.version_of(path) != file_version:
        raise click.ClickException(printable(f"{path} was saved meanwhile, so it is left as it is. Run tune again."))
    else:
        # This replaces a file, so a symbolic link is followed first, or the link itself would be replaced.
        write_atomically(Path(realpath(path)), plist.to_bytes())
        click.echo(printable(f"Wrote {path}"))


def _tell_of_misses(results: Mapping[int, TuningResult], targets: list[float], changed_indices: Container[int]) -> None:
    for number, result in results.items():
        if (points := round(100 * abs(result.win_share - targets[number - 1]))) <= 100 * WIN_SHARE_TOLERANCE:
            continue
        if not result.miss_reason:
            click.echo(f"Level {number} met the line in the search, but was {points} points off on other seeds.")
        elif number - 1 in changed_indices:
            nearest = f"The counts below bring it nearest, to {result.win_share:.0%}."
            click.echo(f"Level {number} can't be put on the line. {nearest} {result.miss_reason}")
        else:
            click.echo(f"Level {number} can't be put on the line, and is left as it is. {result.miss_reason}")


def _show_diff(path: Path, before: str, after: str) -> None:
    click.echo()
    for text in unified_diff(before.splitlines(), after.splitlines(), str(path), str(path), lineterm=""):
        click.secho("\t".join(map(printable, text.split("\t"))), fg=DIFF_COLOURS.get(text[:1]))
