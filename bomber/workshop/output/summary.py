"""The tables that `bomber check`, `playtest` and `tune` print."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from rich import box
from rich.table import Table
from rich.text import Text

from bomber.generate import Plan
from bomber.generate.census import bricks_on_the_map, enemy_count
from bomber.generate.survey import Survey
from bomber.model.count import mean, total
from bomber.model.kinds import Rarity
from bomber.model.roles import Role
from bomber.model.units import minutes_and_seconds, ticks
from bomber.model.words import count_with_noun, printable
from bomber.workshop.playtesting.statistics import CAUSE_NAMES, LevelStats
from bomber.workshop.tune.tuner import CONFIRMING_RUNS, TuningResult


def level_table(plans: list[Plan]) -> Table:
    caption = (
        "Bricks are brickCount+the map's own. Room is the most that brickCount can be. Items are expected numbers."
    )
    table = _table(plans[0], ["Size", "Time", "Bricks", "Room"], caption)
    table.add_column("Enemies", overflow="fold")
    table.add_column("Common/\nuncommon/\nrare items", justify="right", no_wrap=True)
    for number, plan in enumerate(plans, 1):
        spec, template = plan.spec, plan.spec.template
        enemies = {
            kind: total([enemy_count(spec, plan.survey, kind), *(wave.get(kind, 0) for wave in spec.waves)])
            for kind in spec.enemy_kinds
        }
        expected, bricks = expected_items(plan), bricks_on_the_map(plan.survey)
        brick_counts = [spec.brick_count, bricks]
        # A range is put in brackets, as in (20-30)+5.
        both_counts = "+".join(str(count) if isinstance(count, int) else f"({count})" for count in brick_counts)
        row = (
            number,
            spec.name,
            f"{template.width}×{template.height}",
            "-" if spec.goal.is_a_puzzle else minutes_and_seconds(spec.goal.time_limit_ticks),
            both_counts if bricks else spec.brick_count,
            plan.room_for_bricks,
            " ".join(f"{kind}×{count}" for kind, count in enemies.items()) or "none",
            "/".join(f"{expected[rarity]:.1f}" for rarity in Rarity),
        )
        _add_row(table, row)
    return table


def expected_items(plan: Plan) -> dict[Rarity, float]:
    """Returns the mean number of items of each rarity that the level is generated with."""
    spec, expected = plan.spec, dict.fromkeys(Rarity, 0.0)
    random_items = mean(spec.item_count) + _expected_on_the_map(plan.survey, kind=None)
    for name, kind in spec.rules.items.items():
        share = spec.item_weights[name] / plan.cumulative_item_weights[-1] if name in plan.item_kinds else 0
        expected[kind.rarity] += (
            random_items * share + mean(spec.items.get(name, 0)) + _expected_on_the_map(plan.survey, name)
        )
    return expected


def _expected_on_the_map(surveyed: Survey, kind: str | None) -> float:
    """Returns the mean number of items of a kind that a map and its pieces add. None means random items."""
    painted = surveyed.part.painted
    # An item with no chance of its own is in every deal.
    on_this_map = sum(painted.chances.get((Role.ITEM, cell), 1) for cell, item in painted.items.items() if item == kind)
    on_this_map += sum(mean(zone.item_count) for zone in painted.zones if kind is None)
    return on_this_map + sum(
        fmean(_expected_on_the_map(piece, kind) for piece in pieces) for pieces in surveyed.pieces_by_slot
    )


def playtest_table(all_stats: Sequence[LevelStats]) -> Table:
    first, causes = all_stats[0], list(dict.fromkeys(cause for stats in all_stats for cause in stats.loss_causes))
    runs = count_with_noun(len(first.results), "run")
    caption = f"{runs}, {first.conditions_text}. The median is the time of those that were won."
    if numbers := [str(stats.number) for stats in all_stats if stats.is_beyond_the_bot]:
        which = f"{first.level_kind}{'s' if len(numbers) > 1 else ''} {', '.join(numbers)}"
        caption += f" The bot can't match the solution of {which}, so it can't tell how hard that is."
    if guarded := [
        f"{share:.0%} in {stats.level_kind} {stats.number}"
        for stats in all_stats
        if (share := stats.boss_guarded_share) is not None
    ]:
        caption += f" A boss can't be hurt for this much of its fight: {', '.join(guarded)}."
    if (overlap := all_stats[-1].upgrade_overlap) is not None:
        caption += f" By the last level, two runs share {overlap:.0%} of their upgrades."
    table = _table(first.plan, [*first.win_columns, *map(CAUSE_NAMES.__getitem__, causes), "Median", "Limit"], caption)
    for stats in all_stats:
        spec, losses = stats.plan.spec, (stats.losses_by_cause.get(cause, 0) for cause in causes)
        times = (
            minutes_and_seconds(ticks(stats.median_win_seconds)) if stats.median_win_seconds else "-",
            minutes_and_seconds(spec.goal.time_limit_ticks),
        )
        _add_row(table, (stats.number, spec.name, *stats.win_columns.values(), *losses, *times))
    return table


def tuning_table(plans: Mapping[int, Plan], results: Mapping[int, TuningResult], targets: Sequence[float]) -> Table:
    """The column "Line" has `targets`, which is the share of wins that each level was tuned towards."""
    caption = f"Before is a rough figure. After is from {CONFIRMING_RUNS} runs on seeds that the search did not use."
    table = _table(next(iter(plans.values())), ["Line", "Before", "After"], caption)
    table.min_width = 60
    for number, plan in plans.items():
        figures = targets[number - 1], results[number].original_win_share, results[number].win_share
        _add_row(table, (number, plan.spec.name, *(f"{share:.0%}" for share in figures)))
    return table


def _table(sample: Plan, headings: Sequence[str], caption: str) -> Table:
    """An empty table. Its column of names is headed by the kind of level that `sample` is, such as Arena."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False, caption=caption)
    table.add_column("#", justify="right")
    table.add_column(sample.spec.level_kind.title(), overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", min_width=max(5, *map(len, heading.split())))
    return table


def _add_row(table: Table, row: Sequence[object]) -> None:
    """Adds a row as plain text, so that a level's name is never taken for markup."""
    table.add_row(*(Text(printable(str(value))) for value in row))
