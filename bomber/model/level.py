"""A generated level, ready to play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from bomber.model.fixtures import Fixtures
from bomber.model.goal import Goal
from bomber.model.grid import Cell
from bomber.model.reach import possibly_reached
from bomber.model.terrain import Terrain


@dataclass(frozen=True)
class Level:
    """A level as it was generated from a map and a seed: all that play needs, with nothing left to choose."""

    seed: int
    terrain: Terrain
    items: Mapping[Cell, str]
    exit: Cell | None  # An arena has none.
    starts: tuple[Cell, ...]
    enemies: Mapping[Cell, str]  # Friendly kinds are among them.
    goal: Goal
    fixtures: Fixtures = field(default_factory=Fixtures)
    sight_cells: float | None = None  # How far a hero sees, if the level is dark.

    @property
    def width(self) -> int:
        return self.terrain.width

    @property
    def height(self) -> int:
        return self.terrain.height

    @property
    def walls(self) -> frozenset[Cell]:
        return self.terrain.walls

    @property
    def bricks(self) -> frozenset[Cell]:
        return self.terrain.bricks

    @cached_property
    def play_area(self) -> frozenset[Cell]:
        """The cells that are part of the game. Nothing lands or appears in an empty pocket in the walls."""
        fixtures = self.fixtures
        things = [*self.starts, *self.items, *self.enemies, *fixtures.key_and_switch_colours, *fixtures.secret_exits]
        things += [*self.terrain.plates, *([self.exit] if self.exit else [])]
        things += [cell for trigger in fixtures.triggers for cell in (*trigger.cells, *trigger.targets)]
        return frozenset(possibly_reached(things, self.terrain, fixtures))

    @cached_property
    def triggers_by_cell(self) -> dict[Cell, list[int]]:
        """The indexes of the triggers that cover each cell."""
        indexes: dict[Cell, list[int]] = {}
        for index, trigger in enumerate(self.fixtures.triggers):
            for cell in trigger.cells:
                indexes.setdefault(cell, []).append(index)
        return indexes

    @cached_property
    def trigger_price_items(self) -> frozenset[str]:
        """The kinds of item that a trigger takes as its price."""
        prices = (trigger.price for trigger in self.fixtures.triggers)
        return frozenset(price.item for price in prices if price and price.item)
