"""Whether a level's exit can be reached alive and in time.

It is an error only where that is certain: for every seed, and with no item in the pack so far that might help.
"""

from collections.abc import Iterable
from functools import cached_property

from bomber.generate import Plan
from bomber.model.kinds import ItemKind
from bomber.model.problem import Problem, Report
from bomber.model.rules import Rules
from bomber.model.units import whole_seconds
from bomber.workshop.reach import Reach


class _WaysToTheExit:
    """To every cell in which a level's template may have it."""

    def __init__(self, plan: Plan, rules: Rules) -> None:
        template, found, reach = plan.spec.template, plan.survey, Reach(plan.spec.template, rules)
        self._plan, self._rules = plan, rules
        self._exits = template.exits or found.empty_painted_bricks + found.brick_cells * bool(plan.spec.brick_count)
        region, self.deadly_bricks = reach.dug_safely(found.starts[0])
        self.is_every_exit_barred = region.isdisjoint(self._exits)
        self.usual_ticks_to_the_farthest = round(max(map(reach.usual_ticks(found.starts[0]).__getitem__, self._exits)))

    @cached_property
    def least_ticks_to_the_nearest(self) -> tuple[float, float]:
        """For the walk, and for the fuses."""
        reach, starts = Reach(self._plan.spec.template, self._rules), self._plan.survey.starts
        walking, digging = reach.least_walking_ticks(starts), reach.least_digging_ticks(starts)
        return min(walking[cell] for cell in self._exits), min(digging[cell] for cell in self._exits)


def check_winnable(plans: Iterable[Plan], rules: Rules, report: Report, is_timed: bool = True) -> None:
    on_offer, ways = set[str](), dict[tuple[int, bool], _WaysToTheExit]()
    for plan in plans:
        spec, painted = plan.spec, set(plan.spec.template.items.values())
        on_offer.update(filter(None, painted), plan.item_kinds if spec.item_count or None in painted else ())
        if (key := (id(spec.template), bool(spec.brick_count))) not in ways:
            ways[key] = _WaysToTheExit(plan, rules)
        items = [rules.items[name] for name in on_offer]
        _check_refuge(plan, ways[key], items, report)
        if is_timed:
            _check_time(plan, ways[key], items, report)


def _check_refuge(plan: Plan, ways: _WaysToTheExit, items: list[ItemKind], report: Report) -> None:
    if ways.deadly_bricks:
        may_help = any(item.abilities or item.shield_ticks or item.range_cells or item.steps_per_tick for item in items)
        cause = "With the starting powers, this brick can only be bombed from a place with no refuge from the blast."
        report.add(
            Problem(
                plan.spec.template.place.at_cells(ways.deadly_bricks),
                cause + " The exit lies under or behind it." * ways.is_every_exit_barred,
                "Open a side passage near it, or take it away.",
                is_warning=may_help or not ways.is_every_exit_barred,
            )
        )


def _check_time(plan: Plan, ways: _WaysToTheExit, items: list[ItemKind], report: Report) -> None:
    limit, needed = plan.spec.goal.time_limit_ticks, ways.usual_ticks_to_the_farthest
    if needed > limit:
        walking, digging = ways.least_ticks_to_the_nearest
        is_too_far = walking > limit and not any(item.steps_per_tick > 0 for item in items)
        is_too_deep = digging > limit and not any(item.bombs > 0 or item.abilities for item in items)
        report.add(
            Problem(
                plan.spec.place.at("timeLimit"),
                f"With the starting powers the exit {'is' if len(plan.spec.template.exits) == 1 else 'may be'} "
                f"{whole_seconds(needed)} s away, and the clock has {whole_seconds(limit)} s.",
                f"Raise timeLimit well above {whole_seconds(needed)}, or bring the exit nearer.",
                is_warning=not (is_too_far or is_too_deep) or any(item.clock_ticks for item in items),
            )
        )
