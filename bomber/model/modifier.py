"""Modifiers change every level of a run. Difficulties, upgrades and each depth of the endless mode have one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from msgspec.structs import replace

from bomber.model.bomb_traits import NO_TRAITS, BombTraits, sum_of_traits
from bomber.model.kinds import EnemyKind
from bomber.model.plist_key import Key, keys_of
from bomber.model.rules import SCORE_LIMITS, SPEED_LIMITS
from bomber.model.units import steps_per_tick, ticks

PERCENT_CHANGE_LIMITS = -90, 1000
WARNING_LIMITS = ticks(0.25), ticks(10)  # The limits of an enemy's warning time after scaling.
HIT_LIMITS = 1, 9999  # The limits of the hits in each phase after scaling.


@dataclass(frozen=True)
class Modifier:
    """A set of changes to a level. Each number is added to what the level has."""

    # What to add to each field of `Rules`, in that field's units.
    rules: Mapping[str, int] = field(default_factory=dict)
    kit: Mapping[str, int] = field(default_factory=dict)  # How many more of each item the players start with.
    bomb_kind: str = ""  # The kind of bomb that takes the place of the level's, if any.
    bomb_traits: BombTraits = NO_TRAITS
    lives: Annotated[int, Key("lives", -99, 99)] = 0  # Lives are added only once, when a run gains the modifier.
    clock_ticks: Annotated[int, Key("time", -3600, 3600, ticks)] = 0
    enemy_count_percent: Annotated[float, Key("enemyCount", *PERCENT_CHANGE_LIMITS, float)] = 0
    enemy_speed_percent: Annotated[float, Key("enemySpeed", *PERCENT_CHANGE_LIMITS, float)] = 0
    enemy_warning_percent: Annotated[float, Key("enemyWarning", *PERCENT_CHANGE_LIMITS, float)] = 0
    enemy_score_percent: Annotated[float, Key("enemyScore", *PERCENT_CHANGE_LIMITS, float)] = 0
    elite_count: Annotated[float, Key("eliteCount", 0, 99, float)] = 0  # Only the whole number of the sum counts.
    elite_hits_percent: Annotated[float, Key("eliteHits", *PERCENT_CHANGE_LIMITS, float)] = 0  # For bosses too.
    sight_cells: Annotated[float, Key("sight", 0, 99, float)] = 0  # Above 0, it makes the level dark.

    def applied_to(self, kind: EnemyKind) -> EnemyKind:
        """Returns the kind of enemy with its speeds, warning time, score and hits scaled, in all its phases."""
        is_a_boss = bool(kind.later_phases)
        return self._applied_to(kind, hits_percent=self.elite_hits_percent if kind.is_elite or is_a_boss else 0)

    def _applied_to(self, kind: EnemyKind, hits_percent: float) -> EnemyKind:
        speed_limits = [steps_per_tick(cells_per_second) for cells_per_second in SPEED_LIMITS]
        return replace(
            kind,
            steps_per_tick=_scaled(kind.steps_per_tick, self.enemy_speed_percent, *speed_limits),
            rush_steps_per_tick=_scaled(kind.rush_steps_per_tick, self.enemy_speed_percent, *speed_limits),
            warning_ticks=_scaled(kind.warning_ticks, self.enemy_warning_percent, *WARNING_LIMITS),
            score=_scaled(kind.score, self.enemy_score_percent, *SCORE_LIMITS),
            hits=_scaled(kind.hits, hits_percent, *HIT_LIMITS),
            later_phases=tuple(self._applied_to(phase, hits_percent) for phase in kind.later_phases),
        )


def _scaled(number: int, percent: float, least: int, most: int) -> int:
    """Returns the number changed by a percentage and kept within the limits. Zero stays zero."""
    return max(least, min(round(number * (1 + percent / 100)), most)) if number and percent else number


def combined(modifiers: Iterable[Modifier]) -> Modifier:
    """Returns one modifier that is the sum of them all. Of several kinds of bomb, the last counts."""
    every = list(modifiers)
    rules, kit = Counter[str](), Counter[str]()
    for modifier in every:
        rules.update(modifier.rules)
        kit.update(modifier.kit)
    return Modifier(
        rules,
        kit,
        bomb_kind=next((modifier.bomb_kind for modifier in reversed(every) if modifier.bomb_kind), ""),
        bomb_traits=sum_of_traits(modifier.bomb_traits for modifier in every),
        **{name: sum(getattr(modifier, name) for modifier in every) for name in _NUMBERS},
    )


_NUMBERS = list(keys_of(Modifier))  # The names of the fields that have a `Key`.
