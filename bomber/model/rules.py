from collections.abc import Mapping
from dataclasses import dataclass

from bomber.model.kinds import EnemyKind, ItemKind


@dataclass(frozen=True)
class Rules:
    """Every number that play depends on. rules.plist says what each is for."""

    items: Mapping[str, ItemKind]
    enemies: Mapping[str, EnemyKind]

    lives: int
    max_lives: int
    bombs: int
    max_bombs: int
    range_cells: int
    max_range_cells: int
    steps_per_tick: int
    max_steps_per_tick: int

    fuse_ticks: int
    flame_ticks: int
    kick_steps_per_tick: int
    conveyor_steps_per_tick: int

    corner_slide_steps: int
    touch_steps: int
    fall_ticks: int
    protection_ticks: int
    hurry_ticks: int

    anger_kind: str
    anger_count: int
    anger_cap: int
    anger_warning_ticks: int

    closing_ticks: int
    closing_warning_ticks: int

    brick_score: int
    second_score: int
    kill_multipliers: tuple[int, ...]

    # A replay that was recorded without one of these plays with its default.
    team_protection_ticks: int = 0
