"""The tables that `bomber check` and `bomber playtest` print."""

from collections import Counter
from collections.abc import Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from bomber.generate import Plan
from bomber.model.kinds import Rarity
from bomber.model.rules import Rules
from bomber.model.units import clock_face, ticks
from bomber.model.words import printable
from bomber.workshop.playtest import CAUSE_NAMES, Tally


def level_table(plans: list[Plan], rules: Rules) -> Table:
    legend = "Bricks are random+painted. Room is the most that brickCount can be. Items are expected numbers."
    table = _table(plans[0], ["Size", "Time", "Bricks", "Room"], legend)
    table.add_column("Enemies", overflow="fold")
    table.add_column("Common/\nuncommon/\nrare items", justify="right", no_wrap=True)
    for number, plan in enumerate(plans, 1):
        spec, template = plan.spec, plan.spec.template
        enemies = Counter(spec.enemies) + Counter(filter(None, template.enemies.values()))
        expected = expected_items(plan, rules)
        cells = (
            number,
            spec.name,
            f"{template.width}×{template.height}",
            clock_face(spec.goal.time_limit_ticks),
            f"{spec.brick_count}+{len(template.bricks)}" if template.bricks else spec.brick_count,
            plan.room_for_bricks,
            " ".join(f"{kind}×{count}" for kind, count in enemies.items()) or "none",
            "/".join(f"{expected[rarity]:.1f}" for rarity in Rarity),
        )
        _add_row(table, cells)
    return table


def expected_items(plan: Plan, rules: Rules) -> dict[Rarity, float]:
    painted = Counter(plan.spec.template.items.values())
    draws = plan.spec.item_count + painted[None]
    expected = dict.fromkeys(Rarity, 0.0)
    for kind in filter(None, painted):
        expected[rules.items[kind].rarity] += painted[kind]
    for kind in plan.item_kinds:
        expected[rules.items[kind].rarity] += draws * plan.spec.item_weights[kind] / plan.running_weights[-1]
    return expected


def playtest_table(tallies: Sequence[Tally]) -> Table:
    first = tallies[0]
    headings = ["Runs", *first.win_columns, *(CAUSE_NAMES[cause] for cause in first.losses), "Median", "Limit"]
    table = _table(first.trial.plan, headings, "The median is the time of the runs that were won.")
    for tally in tallies:
        spec, runs, wins = tally.trial.plan.spec, len(tally.results), tally.win_columns.values()
        times = (
            clock_face(ticks(tally.median_seconds)) if tally.median_seconds else "-",
            clock_face(spec.goal.time_limit_ticks),
        )
        _add_row(table, (tally.number, spec.name, runs, *wins, *tally.losses.values(), *times))
    return table


def _table(sample: Plan, figures: Sequence[str], legend: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False, caption=legend)
    table.add_column("#", justify="right")
    table.add_column(sample.spec.noun.title(), overflow="fold")
    for heading in figures:
        table.add_column(heading, justify="right", min_width=max(5, *map(len, heading.split())))
    return table


def _add_row(table: Table, cells: Sequence[object]) -> None:
    """As plain text, so that a level's name is never taken for markup."""
    table.add_row(*(Text(printable(str(cell))) for cell in cells))
