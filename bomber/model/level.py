"""A generated level, ready to play."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bomber.model.goal import Goal
from bomber.model.grid import Cell, Direction, in_reading_order
from bomber.model.roles import Role


@dataclass(frozen=True)
class Floors:
    """The floors that change play. Each teleporter leads to its twin."""

    conveyors: Mapping[Cell, Direction] = field(default_factory=dict)
    teleporters: Mapping[Cell, Cell] = field(default_factory=dict)
    surfaces: Mapping[Cell, Role] = field(default_factory=dict)  # The other special floors, such as ice.

    @property
    def cells(self) -> set[Cell]:
        return {*self.conveyors, *self.teleporters, *self.surfaces}

    def covered_by(self, surface: Role) -> list[Cell]:
        return in_reading_order(cell for cell, role in self.surfaces.items() if role is surface)

    def pair_numbers(self) -> dict[Cell, int]:
        """Returns the number of the pair that each teleporter belongs to. Pairs count from 0 in reading order."""
        numbers: dict[Cell, int] = {}
        for cell in in_reading_order(self.teleporters):
            numbers[cell] = numbers.get(self.teleporters[cell], len(set(numbers.values())))
        return numbers


@dataclass(frozen=True)
class Fixtures:
    """A level's doors, keys and switches, each with its colour, and its barrels, which count as bricks too."""

    doors: Mapping[Cell, str] = field(default_factory=dict)
    keys: Mapping[Cell, str] = field(default_factory=dict)
    switches: Mapping[Cell, str] = field(default_factory=dict)
    barrels: frozenset[Cell] = frozenset()

    @property
    def openers(self) -> dict[Cell, str]:
        """The colour of each key and switch, by cell."""
        return {**self.keys, **self.switches}


@dataclass(frozen=True)
class Level:
    """One deal of a template: all that play needs, with nothing left to choose."""

    seed: int
    width: int
    height: int
    walls: frozenset[Cell]
    bricks: frozenset[Cell]
    items: Mapping[Cell, str]
    exit: Cell | None  # An arena has none.
    starts: tuple[Cell, ...]
    enemies: Mapping[Cell, str]
    floors: Floors
    goal: Goal
    fixtures: Fixtures = field(default_factory=Fixtures)

    @property
    def blocks(self) -> frozenset[Cell]:
        """The cells that are blocked when play begins: walls, bricks and doors."""
        return self.walls.union(self.bricks, self.fixtures.doors)
