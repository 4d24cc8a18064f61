"""Checks whether a level's exit can be reached alive, in time, and with the bombs supplied.

A finding is an error only where it is certain: for every seed, and with no item so far in the pack that might help.
Otherwise it is a warning.

A survey is what the generator knows of a map before any seed is chosen.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from msgspec import structs

from bomber.generate import Plan
from bomber.generate.layout import Layout, chosen_parts
from bomber.generate.survey import Survey, cached_per_survey
from bomber.generate.templates import joined
from bomber.model.count import greatest_value_of, least_value_of, total
from bomber.model.grid import Cell
from bomber.model.kinds import Ability, ItemKind, SpecialAttack
from bomber.model.pack import LevelSpec
from bomber.model.problem import Problem, Report
from bomber.model.roles import Role
from bomber.model.rules import Rules
from bomber.model.units import whole_seconds
from bomber.model.words import count_with_noun
from bomber.workshop.checks.fuses import is_the_fuse_too_short
from bomber.workshop.checks.reachability import Reachability


class _WaysToTheExit:
    """The distances and obstacles between the starts and every cell in which the exit may be.

    On a map with slots, one deal's pieces stand for all. A part is the map without its slots, or one of those pieces.
    """

    def __init__(self, surveyed: Survey, rules: Rules, has_random_bricks: bool) -> None:
        parts = chosen_parts(surveyed, seed=0)
        layout = Layout(joined([part_survey.part.painted for part_survey in parts]), parts)
        self.template, self._starts = layout.painted, layout.starts
        # Hazards and triggers may give a shorter way than the safe one that is measured here.
        self.may_have_a_short_cut = bool(
            self.template.obstacles - self.template.walls or self.template.fixtures.triggers
        )
        # Whether every deal has these same obstacles.
        self.is_certain = len(parts) == 1 and not (
            self.template.optional_cells(Role.BRICK) or self.may_have_a_short_cut
        )
        # An opener is a cell on which a hero turns a signal on for good.
        openers = {cell: signal for part_survey in parts for cell, signal in part_survey.part.openers.items()}
        self._reach = reach = Reachability(self.template, rules, openers)
        self.bombs_for_painted_bricks = sum(reach.bombs_to_clear.values())
        # With no painted exit, it may be under a painted brick that hides nothing, or wherever a random brick may go.
        hiding_places = layout.cells_of_all_parts(
            lambda survey: survey.empty_painted_bricks + (survey.brick_cells if has_random_bricks else [])
        )
        # A usual time allows for fetching keys and for bombing the painted bricks on the way.
        usual_ticks = reach.usual_ticks_by_cell(self._starts[0])
        self.exits = [cell for cell in self.template.exits or hiding_places if cell in usual_ticks]
        region, self.deadly_bricks = reach.safe_region_and_deadly_bricks(self._starts[0])
        self.is_every_exit_barred = region.isdisjoint(self.exits)
        self.usual_ticks_to_the_farthest = round(max(map(usual_ticks.__getitem__, self.exits), default=0))

    @cached_property
    def least_walking_ticks(self) -> float:
        return min(map(self._reach.least_walking_ticks(self._starts).__getitem__, self.exits))

    @cached_property
    def _bombs_before(self) -> dict[Cell, float]:
        return self._reach.fewest_bombs(self._starts)

    @cached_property
    def fewest_bombs(self) -> int:
        return round(min(self._bombs_before[cell] for cell in self.exits))

    def fewest_bombs_to_collect(self, spec: LevelSpec, kind: str) -> int:
        """Returns a lower bound on the bombs that it takes to collect the goal's items of one kind.

        An item that the seed hides counts as one bomb away, and one that a trigger gives as none. A painted item with
        no kind may turn out to be this kind.
        """
        painted = [
            self._bombs_before.get(cell, 0)
            for cell, painted_kind in self.template.items.items()
            if painted_kind in (kind, None)
        ]
        count, hides_items = greatest_value_of(spec.items_to_collect[kind]), bool(spec.items) or spec.has_random_items
        hidden = [1] * count if hides_items else []
        givers = (trigger for trigger in self.template.fixtures.triggers if trigger.item == kind)
        given = [0] * sum(count if trigger.repeats else len(trigger.targets) for trigger in givers)
        return round(sorted(painted + hidden + given)[count - 1]) if count else 0


def check_winnable(plan: Plan, items: list[ItemKind], report: Report, is_timed: bool = True) -> None:
    """`items` are those that a player may have. Another check reports a level with no safe way to an exit."""
    ways = _ways_to_the_exit(plan.survey, _PathRules.of(plan.spec))
    if ways.exits:
        _check_refuge(plan.spec, ways, items, report)
        _check_supply(plan.spec, ways, items, report)
        if is_timed:
            _check_time(plan.spec, ways, items, report)


@dataclass(frozen=True)
class _PathRules:
    """What the paths through a map depend on. Levels that are equal in this share one search of the map."""

    has_random_bricks: bool
    rules: Rules = field(hash=False)  # With no kinds of item or enemy, as those don't affect the paths.

    @classmethod
    def of(cls, spec: LevelSpec) -> Self:
        return cls(bool(spec.brick_count), structs.replace(spec.rules, items={}, enemies={}))


@cached_per_survey
def _ways_to_the_exit(surveyed: Survey, path_rules: _PathRules) -> _WaysToTheExit:
    return _WaysToTheExit(surveyed, path_rules.rules, path_rules.has_random_bricks)


def with_items_on_offer(plans: Iterable[Plan]) -> Iterator[tuple[Plan, list[ItemKind]]]:
    """Yields each plan with the items that a player may find in it, or carry in from earlier levels."""
    carried = set[str]()
    for plan in plans:
        on_offer = item_names_in(plan)
        if plan.spec.goal.carries_items and plan.spec.goal.has_an_exit:
            on_offer = carried = carried | on_offer
        yield plan, [plan.spec.rules.items[name] for name in on_offer]


def item_names_in(plan: Plan) -> set[str]:
    spec = plan.spec
    painted = (kind for template in spec.template.with_its_pieces() for kind in template.items.values() if kind)
    given = (
        trigger.item for each in spec.template.with_its_pieces() for trigger in each.fixtures.triggers if trigger.item
    )
    return {*painted, *given, *spec.items, *spec.kit, *(plan.item_kinds if spec.has_random_items else ())}


def _check_refuge(spec: LevelSpec, ways: _WaysToTheExit, items: list[ItemKind], report: Report) -> None:
    """Reports bricks that can't be bombed without being caught in the blast."""
    if ways.deadly_bricks:
        may_help = any(item.abilities or item.shield_ticks or item.range_cells or item.steps_per_tick for item in items)
        cause = "With the starting powers, this brick can only be bombed from a place with no refuge from the blast."
        if ways.is_every_exit_barred:
            cause += " The exit lies under or behind it."
        report.add(
            Problem(
                ways.template.location.at_cells(ways.deadly_bricks),
                cause,
                "Make the fuse longer."
                if is_the_fuse_too_short(spec)
                else "Open a side passage near it, or take it away.",
                is_warning=may_help or not (ways.is_every_exit_barred and ways.is_certain),
            )
        )


def _check_supply(spec: LevelSpec, ways: _WaysToTheExit, items: list[ItemKind], report: Report) -> None:
    """Reports a bombSupply that is too small for the level's goal."""
    if spec.bomb_supply is None:
        return
    supply, location, template = least_value_of(spec.bomb_supply), spec.location.at("bombSupply"), ways.template
    kinds = [spec.rules.enemies[name] for name in spec.enemy_kinds]
    abilities = {ability for item in items for ability in item.abilities}
    has_a_thrower = any(SpecialAttack.THROW in phase.attacks for kind in kinds for phase in kind.phases)
    # The hits that it takes to defeat each kind that the goal asks for, over all its phases.
    hits = [kind.all_hits for kind in kinds if spec.goal.requires_defeating(kind.name)]
    needs = {}  # The bombs needed, by what they are needed for.
    # An enemy's bombs cost the player nothing. They can be kicked at enemies, and they break bricks.
    if not (has_a_thrower and Ability.KICK in abilities):
        needs["to defeat its toughest enemy"] = max(hits, default=0)
    if not (has_a_thrower or abilities & {Ability.PIERCE, Ability.BRICK_PASS}):
        # An exit that is not painted is hidden under a brick, so it takes at least one bomb.
        needs["to get to the exit"] = ways.fewest_bombs if template.exits else max(ways.fewest_bombs, 1)
        needs |= {
            f"to collect enough of {kind}": ways.fewest_bombs_to_collect(spec, kind) for kind in spec.items_to_collect
        }
    for purpose, needed in needs.items():
        # One bomb may set off barrels, and so do the work of many.
        if template.terrain.explosive:
            needed = min(needed, 1)
        if supply < needed:
            cause = f"It takes at least {count_with_noun(needed, 'bomb')} {purpose}, and the level has {supply}."
            report.add(
                Problem(location, cause, f"Raise bombSupply to {needed} or more.", is_warning=ways.may_have_a_short_cut)
            )
    random_bricks = greatest_value_of(total([spec.brick_count, *(zone.brick_count for zone in template.zones)]))
    depends_on_the_seed = random_bricks or not template.exits or greatest_value_of(spec.wall_count)
    if depends_on_the_seed and supply < (bricks := random_bricks + ways.bombs_for_painted_bricks):
        cause = "The seed places bricks, walls or the exit here, so some deals may need more bombs than there are."
        report.warn(location, cause, f"For a puzzle, paint them all. Otherwise give it {bricks}, one for each brick.")


def _check_time(spec: LevelSpec, ways: _WaysToTheExit, items: list[ItemKind], report: Report) -> None:
    """Reports a time limit that is too short to reach the exit."""
    limit, needed = spec.goal.time_limit_ticks, ways.usual_ticks_to_the_farthest
    if needed > limit:
        walking, bombs_at_once = ways.least_walking_ticks, spec.rules.bombs
        digging = ways.fewest_bombs * spec.rules.fuse_ticks / bombs_at_once
        is_too_far = walking > limit and not any(item.steps_per_tick > 0 for item in items)
        has_too_many_bricks = digging > limit and not any(item.bombs > 0 or item.abilities for item in items)
        is_hopeless = (is_too_far or (has_too_many_bricks and not ways.template.terrain.explosive)) and ways.is_certain
        report.add(
            Problem(
                spec.location.at("timeLimit"),
                f"With the starting powers the exit {'is' if len(ways.template.exits) == 1 else 'may be'} "
                f"{whole_seconds(needed)} s away, and the clock has {whole_seconds(limit)} s.",
                f"Raise timeLimit well above {whole_seconds(needed)}, or bring the exit nearer.",
                is_warning=not is_hopeless or any(item.clock_ticks for item in items),
            )
        )
