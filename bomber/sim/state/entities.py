"""Players, enemies, bombs and the like. Each holds only values, and names another piece by its id."""

from collections.abc import Sequence
from enum import StrEnum, auto

from msgspec import Struct

from bomber.model.grid import Cell, Direction, square
from bomber.model.kinds import Ability
from bomber.model.rules import Rules
from bomber.model.units import FASTEST_STEPS_PER_TICK, STEPS_PER_CELL
from bomber.model.value import Value
from bomber.sim.state.blast import Blast

HALF_CELL = STEPS_PER_CELL // 2
SHORTEST_FUSE_TICKS = 30  # That an item or a throw can make.


def middle_of(cell: Cell) -> tuple[int, int]:
    return cell[0] * STEPS_PER_CELL, cell[1] * STEPS_PER_CELL


class Entity(Struct, omit_defaults=True):
    """Something that moves. (x, y) is in steps, and `cell` is the cell that holds its middle."""

    id: int
    cell: Cell
    x: int
    y: int

    def put_on(self, cell: Cell) -> None:
        self.cell, (self.x, self.y) = cell, middle_of(cell)

    def shift(self, direction: Direction, steps: int) -> None:
        if direction[0]:
            self.x += direction[0] * steps
            self.cell = (self.x + HALF_CELL) // STEPS_PER_CELL, self.cell[1]
        else:
            self.y += direction[1] * steps
            self.cell = self.cell[0], (self.y + HALF_CELL) // STEPS_PER_CELL

    def past_middle(self, direction: Direction) -> int:
        """Steps beyond the middle of its cell that way; negative if short of it."""
        column, row = self.cell
        return (self.x - column * STEPS_PER_CELL) * direction[0] + (self.y - row * STEPS_PER_CELL) * direction[1]


class Powers(Value, frozen=True):
    bombs: int
    blast: Blast
    steps_per_tick: int
    abilities: tuple[Ability, ...] = ()
    extra_fuse_ticks: int = 0
    mount: str | None = None

    def fuse_ticks(self, rules: Rules) -> int:
        return rules.fuse_ticks + self.extra_fuse_ticks

    @staticmethod
    def of(rules: Rules, item_names: Sequence[str], curse: str | None = None) -> "Powers":
        def total(start: int, gain: int, least: int, most: int) -> int:
            return max(least, min(start + gain, max(start, most)))

        items, speed = [rules.items[name] for name in (*item_names, *filter(None, [curse]))], rules.steps_per_tick
        mount = next((item for item in items if item.is_mount), None)  # Of several in a kit, only the first counts.
        items = [item for item in items if not item.is_mount] + ([mount] if mount else [])
        abilities = tuple(sorted({ability for item in items for ability in item.abilities}))
        range_cells = total(rules.range_cells, sum(item.range_cells for item in items), 1, rules.max_range_cells)
        # The cap keeps a player's speed manageable, which is not what a curse is for.
        top_speed = rules.max_steps_per_tick + (max(0, rules.items[curse].steps_per_tick) if curse else 0)
        return Powers(
            total(rules.bombs, sum(item.bombs for item in items), 1, rules.max_bombs),
            Blast(range_cells, Ability.PIERCE in abilities),
            total(
                speed, sum(item.steps_per_tick for item in items), speed // 2, min(top_speed, FASTEST_STEPS_PER_TICK)
            ),
            abilities,
            max(sum(item.fuse_ticks for item in items), min(0, SHORTEST_FUSE_TICKS - rules.fuse_ticks)),
            mount.name if mount else None,
        )


class Flight(Value, frozen=True):
    """Of a piece in the air, whose own cell is where it will come down."""

    way: Direction
    cells: int
    left_at: int
    lands_at: int
    bounces: int = 0


class Curse(Value, frozen=True):
    item: str
    caught_at: int
    ends_at: int


class Player(Entity):
    team: int
    start: Cell
    items: tuple[str, ...]
    powers: Powers
    facing: Direction
    is_walking: bool = False
    momentum: Direction | None = None  # The way it last moved, which ice keeps up.
    safe_until: int = 0
    died_at: int | None = None
    dazed_until: int = 0
    curse: Curse | None = None
    leap: Flight | None = None
    dashing: Direction | None = None
    is_on_the_rim: bool = False  # Its place is then where it aims, and it stands at the edge behind that.
    crown_ticks: int = 0
    # A side shares these, so each of its players has the same.
    keys: tuple[str, ...] = ()
    bombs_left: int | None = None

    def touches(self, other: Entity, reach_steps: int) -> bool:
        return abs(self.x - other.x) < reach_steps and abs(self.y - other.y) < reach_steps


class Phase(StrEnum):
    ROAMING = auto()
    WARNING = auto()
    RUSHING = auto()
    EMERGING = auto()


class Enemy(Entity):
    """A large one's place is that of its top left cell."""

    kind: str
    hits_left: int
    score: int
    steps_per_tick: int
    facing: Direction
    size_cells: int = 1
    looks_left: bool = False  # Kept while it goes up or down.
    heading_for: Cell | None = None
    steps_to_go: int = 0
    phase: Phase = Phase.ROAMING
    waits_until: int = 0
    rested_at: int = 0
    safe_until: int = 0
    rush_cells_left: int = 0
    targets: tuple[Cell, ...] = ()  # The cells that its warning marks.
    attack_index: int = 0  # Of the trick in hand, or else the next in turn.
    stage: int = 0
    summoner: int | None = None
    stunned_until: int = 0
    is_roused: bool = False  # It is one of the last, and comes for the players.

    @property
    def cells(self) -> Sequence[Cell]:
        return square(self.cell, self.size_cells)

    def face(self, direction: Direction) -> None:
        self.facing = direction
        if direction[0]:
            self.looks_left = direction[0] < 0


class Bomb(Entity):
    owner: int | None  # None for an enemy's.
    blast: Blast
    laid_at: int
    goes_off_at: int | None  # None while it waits for the remote.
    sliding: Direction | None = None
    carried: Direction | None = None
    kicker: int | None = None  # The last to kick, punch or lift it.
    is_aloft: bool = False  # It then lies on no cell, bars no way, and waits to land before it goes off.
    thrown_from: Cell | None = None  # By an enemy. Its own cell is where it will land.
    thrower: str | None = None  # A kind of enemy.
    is_held: bool = False  # By its kicker.
    flight: Flight | None = None
    is_bouncy: bool = False
    was_a_mine: bool = False

    @property
    def culprit(self) -> int | None:
        """The player who answers for its flames."""
        return self.owner if self.kicker is None else self.kicker


class Mine(Value, frozen=True):
    """It bars no way. Once tripped, it becomes a bomb."""

    cell: Cell
    owner: int
    blast: Blast
    armed_at: int


class Crown(Value, frozen=True):
    cell: Cell  # Where it lies, or was taken.
    wearer: int | None = None
    moved_at: int = 0


class Flame(Value, frozen=True):
    lit_at: int
    chain: int | None = None  # The tick in which its bombs went off. None for an enemy's, which spares the others.
    kills: int = 0  # By all the flames of that chain.
    culprits: tuple[int, ...] = ()
    joins: tuple[Direction, ...] = ()
    enemy_kind: str | None = None  # The kind of enemy to blame for it.
