"""Whether a level's exit can be reached alive and in time.

It is an error only where that is certain: for every seed, and with no item in the pack so far that might help.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from bomber.generate import Plan
from bomber.model.grid import Cell
from bomber.model.kinds import ItemKind
from bomber.model.problem import Problem, Report
from bomber.model.rules import Rules
from bomber.model.units import whole_seconds
from bomber.workshop.reach import Reach


@dataclass(frozen=True)
class _Findings:
    """About the cells in which a template may have its exit."""

    usual_ticks_to_the_farthest: int
    least_ticks_to_the_nearest: Callable[[], float]
    deadly_bricks: set[Cell]
    is_every_exit_barred: bool


def check_winnable(plans: Iterable[Plan], rules: Rules, report: Report, is_timed: bool = True) -> None:
    on_offer, findings = set[str](), dict[tuple[int, bool], _Findings]()
    for plan in plans:
        spec, painted = plan.spec, set(plan.spec.template.items.values())
        on_offer.update(filter(None, painted), plan.item_kinds if spec.item_count or None in painted else ())
        if (key := (id(spec.template), bool(spec.brick_count))) not in findings:
            findings[key] = _findings(plan, rules)
        items = [rules.items[name] for name in on_offer]
        _check_refuge(plan, findings[key], items, report)
        if is_timed:
            _check_time(plan, findings[key], items, report)


def _findings(plan: Plan, rules: Rules) -> _Findings:
    template, found, reach = plan.spec.template, plan.survey, Reach(plan.spec.template, rules)
    exits = template.exits or found.empty_painted_bricks + found.brick_cells * bool(plan.spec.brick_count)
    region, deadly = reach.dug_safely(found.starts[0])
    farthest = max(map(reach.usual_ticks(found.starts[0]).__getitem__, exits))
    nearest = cache(lambda: min(map(Reach(template, rules).least_ticks(found.starts).__getitem__, exits)))
    return _Findings(round(farthest), nearest, deadly, region.isdisjoint(exits))


def _check_refuge(plan: Plan, found: _Findings, items: list[ItemKind], report: Report) -> None:
    if found.deadly_bricks:
        may_help = any(item.abilities or item.shield_ticks or item.range_cells or item.steps_per_tick for item in items)
        cause = "With the starting powers, this brick can only be bombed from a place with no refuge from the blast."
        report.add(
            Problem(
                plan.spec.template.place.at_cells(found.deadly_bricks),
                cause + " The exit lies under or behind it." * found.is_every_exit_barred,
                "Open a side passage near it, or take it away.",
                is_warning=may_help or not found.is_every_exit_barred,
            )
        )


def _check_time(plan: Plan, found: _Findings, items: list[ItemKind], report: Report) -> None:
    limit, needed = plan.spec.goal.time_limit_ticks, found.usual_ticks_to_the_farthest
    if needed > limit:
        may_help = any(item.steps_per_tick > 0 or item.clock_ticks for item in items)
        report.add(
            Problem(
                plan.spec.place.at("timeLimit"),
                f"With the starting powers the exit {'is' if len(plan.spec.template.exits) == 1 else 'may be'} "
                f"{whole_seconds(needed)} s away, and the clock has {whole_seconds(limit)} s.",
                f"Raise timeLimit well above {whole_seconds(needed)}, or bring the exit nearer.",
                is_warning=may_help or found.least_ticks_to_the_nearest() <= limit,
            )
        )
