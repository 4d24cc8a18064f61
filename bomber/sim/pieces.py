"""The things on the board that change."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from bomber.model.grid import DOWN, Cell, Direction
from bomber.model.kinds import Ability, EnemyKind, ItemKind
from bomber.model.rules import Rules
from bomber.model.units import STEPS_PER_CELL

HALF_CELL = STEPS_PER_CELL // 2


@dataclass(slots=True, eq=False)
class Piece:
    """Something that moves. (x, y) is in steps, and `cell` is the cell that holds its middle."""

    cell: Cell
    x: int = field(init=False)
    y: int = field(init=False)

    def __post_init__(self) -> None:
        self.put_on(self.cell)

    def put_on(self, cell: Cell) -> None:
        self.cell, self.x, self.y = cell, cell[0] * STEPS_PER_CELL, cell[1] * STEPS_PER_CELL

    def shift(self, direction: Direction, steps: int) -> None:
        self.x = x = self.x + direction[0] * steps
        self.y = y = self.y + direction[1] * steps
        self.cell = (x + HALF_CELL) // STEPS_PER_CELL, (y + HALF_CELL) // STEPS_PER_CELL

    def past_middle(self, direction: Direction) -> int:
        """Steps beyond the middle of its cell that way; negative if short of it."""
        column, row = self.cell
        return (self.x - column * STEPS_PER_CELL) * direction[0] + (self.y - row * STEPS_PER_CELL) * direction[1]


@dataclass(frozen=True, slots=True)
class Powers:
    bombs: int
    range_cells: int
    steps_per_tick: int
    abilities: frozenset[Ability]

    @staticmethod
    def of(rules: Rules, items: Sequence[ItemKind]) -> "Powers":
        def total(start: int, gain: int, least: int, most: int) -> int:
            return max(least, min(start + gain, max(start, most)))

        speed = rules.steps_per_tick
        return Powers(
            total(rules.bombs, sum(item.bombs for item in items), 1, rules.max_bombs),
            total(rules.range_cells, sum(item.range_cells for item in items), 1, rules.max_range_cells),
            total(speed, sum(item.steps_per_tick for item in items), speed // 2, rules.max_steps_per_tick),
            frozenset(ability for item in items for ability in item.abilities),
        )


@dataclass(slots=True, eq=False)
class Player(Piece):
    number: int
    team: int
    start: Cell
    items: list[ItemKind]
    powers: Powers
    facing: Direction = DOWN
    is_walking: bool = False
    momentum: Direction | None = None  # The way it last moved, which ice keeps up.
    safe_until: int = 0
    fell_at: int | None = None


class Phase(Enum):
    ROAMING = auto()
    WARNING = auto()
    RUSHING = auto()
    EMERGING = auto()


@dataclass(slots=True, eq=False)
class Enemy(Piece):
    kind: EnemyKind
    hits_left: int
    score: int
    facing: Direction = DOWN
    heading_for: Cell | None = None
    steps_to_go: int = 0
    phase: Phase = Phase.ROAMING
    waits_until: int = 0
    rested_at: int = 0
    safe_until: int = 0
    rush_cells_left: int = 0
    targets: tuple[Cell, ...] = ()

    @property
    def steps_per_tick(self) -> int:
        return self.kind.rush_steps_per_tick if self.rush_cells_left else self.kind.steps_per_tick


@dataclass(slots=True, eq=False)
class Bomb(Piece):
    owner: Player
    range_cells: int
    pierces: bool
    laid_at: int
    goes_off_at: int | None  # None while it waits for the remote.
    sliding: Direction | None = None
    carried: Direction | None = None
    kicker: Player | None = None  # Who answers for its flames, in place of its owner.


@dataclass(slots=True, eq=False)
class Blast:
    """All the bombs that went off in one tick."""

    kills: int = 0


@dataclass(slots=True, eq=False)
class Flame:
    lit_at: int = 0
    blast: Blast | None = None  # None for an enemy's breath, which spares other enemies.
    owners: set[int] = field(default_factory=set)
    joins: set[Direction] = field(default_factory=set)
