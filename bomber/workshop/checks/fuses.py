"""Warns of a fuse so short that players are caught by their own bombs.

It is never an error: a player can still spend a life on a bomb, and is protected for a while on coming back.
"""

from collections.abc import Iterable
from math import ceil

from bomber.generate import Plan
from bomber.model.count import greatest_value_of, least_value_of, total
from bomber.model.kinds import Ability
from bomber.model.pack import LevelSpec
from bomber.model.problem import Report
from bomber.model.units import STEPS_PER_CELL, TICKS_PER_SECOND
from bomber.model.words import count_with_noun
from bomber.sim.state.entities import Powers

CELLS_ROUND_A_CORNER = 1.5  # From the middle of the bomb's cell to the edge of the nearest one that can't burn.
SAFE_WAYS_TO_BOMB = frozenset(
    {Ability.REMOTE, Ability.FLAME_GUARD, Ability.MINE, Ability.LIFT, Ability.LINE, Ability.DASH, Ability.LEAP}
)


def starting_powers(spec: LevelSpec) -> Powers:
    """Returns the powers that every player is sure to have, from the level's rules and its kit."""
    return Powers.of(spec.rules, [name for name, count in spec.kit.items() for _ in range(least_value_of(count))])


def is_the_fuse_too_short(spec: LevelSpec) -> bool:
    powers = starting_powers(spec)
    return powers.fuse_ticks(spec.rules) < _ticks_to_escape(powers) and SAFE_WAYS_TO_BOMB.isdisjoint(powers.abilities)


def warn_of_short_fuses(plans: Iterable[Plan], report: Report) -> None:
    """Warns once for each pair of fuse and speed, at the first level that has it, as levels often share rules."""
    levels_by_timing: dict[tuple[int, int], list[LevelSpec]] = {}
    for spec in (plan.spec for plan in plans):
        if is_the_fuse_too_short(spec) and _needs_bombs(spec):
            powers = starting_powers(spec)
            levels_by_timing.setdefault((powers.fuse_ticks(spec.rules), _ticks_to_escape(powers)), []).append(spec)
    for tick_counts, (first, *others) in levels_by_timing.items():
        fuse, needed = (f"{round(ticks / TICKS_PER_SECOND, 2):g}" for ticks in tick_counts)
        cause = (
            f"The fuse burns for {fuse} s, but with the starting powers it takes {needed} s to run round a corner, "
            "so players are caught by their own bombs."
        )
        if others:
            cause += f" The same goes for {count_with_noun(len(others), 'more level')}."
        remedy = f'Raise fuse well above {needed}, under "rules" or in rules.plist, or put a remote in the kit.'
        report.warn(first.location.at("rules", "fuse"), cause, remedy)


def _ticks_to_escape(powers: Powers) -> int:
    return ceil(CELLS_ROUND_A_CORNER * STEPS_PER_CELL / powers.steps_per_tick)


def _needs_bombs(spec: LevelSpec) -> bool:
    """Whether a player needs bombs in this level. A race to an open exit needs none."""
    if spec.bomb_supply is not None and greatest_value_of(spec.bomb_supply) == 0:
        return False
    maps = list(spec.template.with_its_pieces())
    random_bricks = total([spec.brick_count, *(zone.brick_count for template in maps for zone in template.zones)])
    has_bricks = greatest_value_of(random_bricks) > 0 or any(template.bricks for template in maps)
    return has_bricks or not spec.goal.has_an_exit or any(map(spec.goal.requires_defeating, spec.enemy_kinds))
