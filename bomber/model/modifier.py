"""What changes every level of a run: its difficulty, each upgrade, and each step down in the endless mode."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from msgspec.structs import replace

from bomber.model.kinds import EnemyKind
from bomber.model.plist_key import Key, keys_of
from bomber.model.rules import POINTS, SPEED
from bomber.model.units import FASTEST_STEPS_PER_TICK, steps_per_tick, ticks

PERCENT = -90, 1000
WARNING_TICKS = ticks(0.25), ticks(10)


@dataclass(frozen=True)
class Modifier:
    """Each number is added to what the level has."""

    rules: Mapping[str, int] = field(default_factory=dict)  # By the field of `Rules`, in its units.
    kit: Mapping[str, int] = field(default_factory=dict)
    lives: Annotated[int, Key("lives", -99, 99)] = 0  # Once, when a run takes it on.
    clock_ticks: Annotated[int, Key("time", -3600, 3600, ticks)] = 0
    enemy_count_percent: Annotated[float, Key("enemyCount", *PERCENT, float)] = 0
    enemy_speed_percent: Annotated[float, Key("enemySpeed", *PERCENT, float)] = 0
    enemy_warning_percent: Annotated[float, Key("enemyWarning", *PERCENT, float)] = 0
    enemy_score_percent: Annotated[float, Key("enemyScore", *PERCENT, float)] = 0

    def applied_to(self, kind: EnemyKind) -> EnemyKind:
        speeds = self.enemy_speed_percent, steps_per_tick(SPEED[0]), FASTEST_STEPS_PER_TICK
        return replace(
            kind,
            steps_per_tick=_scaled(kind.steps_per_tick, *speeds),
            rush_steps_per_tick=_scaled(kind.rush_steps_per_tick, *speeds),
            warning_ticks=_scaled(kind.warning_ticks, self.enemy_warning_percent, *WARNING_TICKS),
            score=_scaled(kind.score, self.enemy_score_percent, *POINTS),
            later_stages=tuple(map(self.applied_to, kind.later_stages)),
        )


def _scaled(number: int, percent: float, least: int, most: int) -> int:
    return max(least, min(round(number * (1 + percent / 100)), most)) if number and percent else number


def combined(modifiers: Iterable[Modifier]) -> Modifier:
    every, rules, kit = list(modifiers), Counter[str](), Counter[str]()
    for modifier in every:
        rules.update(modifier.rules)
        kit.update(modifier.kit)
    return Modifier(rules, kit, **{name: sum(getattr(each, name) for each in every) for name in _NUMBERS})


_NUMBERS = list(keys_of(Modifier))
