"""What changes every level of a run: its difficulty, each upgrade, and each step down in the endless mode."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from bomber.model.plist_key import Key, keys_of
from bomber.model.units import ticks

PERCENT = -90, 1000


@dataclass(frozen=True)
class Twist:
    """Each number is added to what the level has."""

    rules: Mapping[str, int] = field(default_factory=dict)  # By the field of `Rules`, in its units.
    kit: Mapping[str, int] = field(default_factory=dict)
    lives: Annotated[int, Key("lives", -99, 99)] = 0  # Once, when a run takes it on.
    clock_ticks: Annotated[int, Key("time", -3600, 3600, ticks)] = 0
    enemy_count_percent: Annotated[float, Key("enemyCount", *PERCENT, float)] = 0
    enemy_speed_percent: Annotated[float, Key("enemySpeed", *PERCENT, float)] = 0
    enemy_warning_percent: Annotated[float, Key("enemyWarning", *PERCENT, float)] = 0
    enemy_score_percent: Annotated[float, Key("enemyScore", *PERCENT, float)] = 0


def combined(twists: Iterable[Twist]) -> Twist:
    every, rules, kit = list(twists), Counter[str](), Counter[str]()
    for twist in every:
        rules.update(twist.rules)
        kit.update(twist.kit)
    return Twist(rules, kit, **{name: sum(getattr(each, name) for each in every) for name in _NUMBERS})


_NUMBERS = list(keys_of(Twist))
