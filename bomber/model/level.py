from collections.abc import Mapping
from dataclasses import dataclass

from bomber.model.grid import Cell


@dataclass(frozen=True)
class Goal:
    time_limit_ticks: int
    clear_bonus: int
    defeat_all_enemies: bool


@dataclass(frozen=True)
class Level:
    """One deal of a template: all that play needs, with nothing left to choose."""

    seed: int
    width: int
    height: int
    walls: frozenset[Cell]
    bricks: frozenset[Cell]
    items: Mapping[Cell, str]
    exit: Cell
    starts: tuple[Cell, ...]
    enemies: Mapping[Cell, str]
    goal: Goal
