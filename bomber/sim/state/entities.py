"""Players, enemies, bombs and the like. Each holds only values, and refers to another entity by its id.

A field whose name ends in `_at` or `_until` is a tick.
"""

from collections.abc import Sequence
from enum import StrEnum, auto

from msgspec import Struct

from bomber.model.bomb_traits import NO_TRAITS, PLAIN, sum_of_traits
from bomber.model.grid import Cell, Direction, square
from bomber.model.kinds import Ability, ItemKind
from bomber.model.rules import Rules
from bomber.model.units import FASTEST_STEPS_PER_TICK, STEPS_PER_CELL
from bomber.model.value import Value
from bomber.sim.state.blast import Blast

HALF_CELL = STEPS_PER_CELL // 2
SHORTEST_FUSE_TICKS = 30  # No item or throw makes a fuse shorter than this.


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

    def steps_past_middle(self, direction: Direction) -> int:
        """Returns how many steps past the middle of its cell the entity is in that direction.

        The result is negative if the entity has not reached the middle yet.
        """
        column, row = self.cell
        return (self.x - column * STEPS_PER_CELL) * direction[0] + (self.y - row * STEPS_PER_CELL) * direction[1]

    def overlapped_cells(self, size_cells: int = 1) -> list[Cell]:
        """Returns every cell that any part of the entity is in."""
        # `-(-at // n)` is `at / n` rounded up, so an entity between two cells is in both.
        columns, rows = (range(at // STEPS_PER_CELL, size_cells - (-at // STEPS_PER_CELL)) for at in (self.x, self.y))
        return [(x, y) for y in rows for x in columns]


class Powers(Value, frozen=True):
    """What a player can do, as worked out from the rules and the player's items."""

    bomb_capacity: int
    blast: Blast
    steps_per_tick: int
    abilities: tuple[Ability, ...] = ()
    extra_fuse_ticks: int = 0
    mount: str | None = None

    def fuse_ticks(self, rules: Rules) -> int:
        return rules.fuse_ticks + self.extra_fuse_ticks

    @staticmethod
    def of(rules: Rules, item_names: Sequence[str], curse: str | None = None) -> "Powers":
        """Adds up the effects of the items and the curse, within the limits that the rules set."""

        def total(start: int, gain: int, least: int, most: int) -> int:
            """`start + gain`, within the limits. A start that is above `most` is not lowered."""
            return max(least, min(start + gain, max(start, most)))

        items = [rules.items[name] for name in item_names]
        if curse:
            items.append(rules.items[curse])
        speed = rules.steps_per_tick
        mount = next((item for item in items if item.is_mount), None)  # Of several in a kit, only the first counts.
        items = [item for item in items if not item.is_mount] + ([mount] if mount else [])
        abilities = tuple(sorted({ability for item in items for ability in item.abilities}))
        range_cells = total(
            rules.range_cells, sum(item.range_cells for item in items), least=1, most=rules.max_range_cells
        )
        # The cap keeps a player's speed manageable. A curse of speed is meant to be unmanageable, so it raises the cap.
        top_speed = rules.max_steps_per_tick + (max(0, rules.items[curse].steps_per_tick) if curse else 0)
        return Powers(
            bomb_capacity=total(rules.bombs, sum(item.bombs for item in items), least=1, most=rules.max_bombs),
            blast=_blast_of(rules, items, range_cells, Ability.PIERCE in abilities),
            steps_per_tick=total(
                speed,
                sum(item.steps_per_tick for item in items),
                least=speed // 2,
                most=min(top_speed, FASTEST_STEPS_PER_TICK),
            ),
            abilities=abilities,
            # Items can't cut the fuse below the shortest. If the rules' own is shorter, they can't cut it at all.
            extra_fuse_ticks=max(
                sum(item.extra_fuse_ticks for item in items), min(0, SHORTEST_FUSE_TICKS - rules.fuse_ticks)
            ),
            mount=mount.name if mount else None,
        )


def _blast_of(rules: Rules, items: Sequence[ItemKind], range_cells: int, pierces: bool) -> Blast:
    """Returns a player's blast. Its kind is that of the last item that has one, or else that of the rules."""
    kind = next((item.bomb_kind for item in reversed(items) if item.bomb_kind), rules.bomb_kind)
    traits = sum_of_traits([rules.bomb_kinds[kind], rules.bomb_traits, *(item.bomb_traits for item in items)])
    is_plain = traits == NO_TRAITS and kind in (PLAIN, "")  # Earlier replays name no kind.
    return Blast(range_cells, pierces) if is_plain else Blast(range_cells, pierces, kind, traits)


class Flight(Value, frozen=True):
    """The flight of a thrown bomb or a leaping player. The entity's own cell is where it will come down."""

    way: Direction
    cells: int  # How far it flies.
    left_at: int
    lands_at: int
    bounces: int = 0


class Curse(Value, frozen=True):
    item: str
    caught_at: int
    ends_at: int


class Player(Entity):
    team: int
    start: Cell  # Where the player respawns. A checkpoint moves it.
    items: tuple[str, ...]
    powers: Powers
    facing: Direction
    is_walking: bool = False
    momentum: Direction | None = None  # The direction in which the player last moved, which ice keeps up.
    safe_until: int = 0
    died_at: int | None = None
    dazed_until: int = 0
    curse: Curse | None = None
    leap: Flight | None = None
    dash_direction: Direction | None = None
    # On the rim, the player's position is where they aim. They stand at the edge, in line with it.
    is_on_the_rim: bool = False
    crown_ticks: int = 0  # How long the player has worn the crown in all.
    # A team shares its keys and its bomb supply, so each of its players holds the same values.
    keys: tuple[str, ...] = ()  # The colours of the keys.
    bomb_supply_left: int | None = None  # None is unlimited.
    cell_stood_on: Cell | None = None  # The player's cell on the last tick. None in the air, and when dead.
    leaning_ticks: int = 0  # How long the player has been leaning on a block, to push it.

    def touches(self, other: Entity, reach_steps: int) -> bool:
        return abs(self.x - other.x) < reach_steps and abs(self.y - other.y) < reach_steps


class Activity(StrEnum):
    """What an enemy is doing."""

    ROAMING = auto()
    WARNING = auto()  # It stands and shows the special attack that is coming.
    RUSHING = auto()  # It sprints or charges.
    EMERGING = auto()  # It has just been let out, and is still harmless.


class Enemy(Entity):
    """An enemy or a friend on the board. The position of a large one is that of its top left cell."""

    kind: str
    hits_left: int  # The hits that it can still take in its current phase.
    score: int  # The points that the players get for defeating it.
    steps_per_tick: int
    facing: Direction
    size_cells: int = 1
    looks_left: bool = False  # This keeps its value while the enemy goes up or down.
    next_cell: Cell | None = None  # None unless it is on its way there.
    steps_to_go: int = 0  # The distance left to the middle of that cell.
    activity: Activity = Activity.ROAMING
    waits_until: int = 0  # It stands still until then, as it does while it warns or is stunned.
    attack_ready_at: int = 0
    safe_until: int = 0
    rush_cells_left: int = 0
    target_cells: tuple[Cell, ...] = ()  # The cells that its warning marks.
    attack_index: int = 0  # The index of its current special attack, or else of the next one.
    phase: int = 0  # A boss's current phase, counted from 0.
    summoner: int | None = None  # The id of the enemy that summoned it.
    stunned_until: int = 0
    helpless_until: int = 0  # Frozen or dragged by a bomb, it harms nobody.
    is_making_a_last_stand: bool = False  # Whether it is one of the last enemies, which chase the players.
    route_key: Cell | None = None  # The cell on which it started, by which the level lists its route.
    route_index: int = 0  # The index of the route's cell that it is on or heading for.
    route_heading: int = 1  # 1 along the route, and -1 back.

    @property
    def cells(self) -> Sequence[Cell]:
        return square(self.cell, self.size_cells)

    def touches(self, other: Entity, reach_steps: int) -> bool:
        far_side = reach_steps + (self.size_cells - 1) * STEPS_PER_CELL
        return -reach_steps < other.x - self.x < far_side and -reach_steps < other.y - self.y < far_side

    def face(self, direction: Direction) -> None:
        self.facing = direction
        if direction[0]:
            self.looks_left = direction[0] < 0


class Bomb(Entity):
    owner: int | None  # The player who laid it. None for an enemy's bomb or a tripped mine.
    blast: Blast
    laid_at: int
    goes_off_at: int | None  # None while it waits for the remote.
    slide_direction: Direction | None = None  # The direction in which it was kicked.
    conveyor_direction: Direction | None = None
    last_handler: int | None = None  # The last player to kick, punch or lift it.
    is_aloft: bool = False  # A bomb in the air blocks no cell, and doesn't go off until it lands.
    thrown_from: Cell | None = None  # Where an enemy threw it from. Its own cell is where it will land.
    thrower_kind: str | None = None
    is_held: bool = False  # Whether `last_handler` is holding it.
    flight: Flight | None = None  # Set while it flies from a player's throw or punch.
    is_bouncy: bool = False  # It rebounds from what it slides into, and bounces at least once when thrown.
    was_a_mine: bool = False
    roll_end_cell: Cell | None = None  # Where its roll ends, if nothing stops it sooner.

    @property
    def culprit(self) -> int | None:
        """The player who is responsible for the bomb's flames."""
        return self.owner if self.last_handler is None else self.last_handler


class Mine(Value, frozen=True):
    """A buried mine, which blocks nobody. Once tripped, it becomes a bomb."""

    cell: Cell
    owner: int
    blast: Blast
    armed_at: int


class Bomblet(Value, frozen=True):
    """A shard, or a bomb that has clung to or run into somebody. It bursts into sparks on `cell`."""

    cell: Cell
    culprit: int
    blast: Blast
    came_from: Cell
    left_at: int
    bursts_at: int
    carrier: int | None = None  # The id of the enemy or player that it rides on.


class Spark(Value, frozen=True):
    """Fire that hurts only the enemies and rivals of its culprit."""

    lit_at: int
    ends_at: int
    culprit: int
    blast: Blast


class Frost(Value, frozen=True):
    """The state of a frozen enemy, with the blast that froze it."""

    thaws_at: int
    blast: Blast


class Crown(Value, frozen=True):
    cell: Cell  # Where the crown lies, or where it was taken.
    wearer: int | None = None
    moved_at: int = 0  # When it was last taken or dropped.


class Hill(Value, frozen=True):
    """The area that the players fight over in King of the hill."""

    middle: Cell
    moves_at: int
    next_middle: Cell


class Flag(Value, frozen=True):
    """A team's flag, in a battle of capture the flag."""

    team: int  # The team that defends it.
    base: Cell
    carrier: int | None = None  # With None, the flag is at its base.
    moved_at: int = 0  # When it was last taken or went back.


class Flame(Value, frozen=True, omit_defaults=True):
    lit_at: int
    # The tick in which its bombs went off. None for an enemy's flame, which doesn't hurt enemies.
    chain_tick: int | None = None
    chain_kills: int = 0  # The number of enemies killed by all the flames of that chain.
    culprits: tuple[int, ...] = ()  # The players who are responsible for it.
    joined_directions: tuple[Direction, ...] = ()  # The directions in which it is drawn joined to the next flame.
    enemy_kind: str | None = None  # The kind of enemy to blame for it.
    bomb_kind: str = ""  # With "", the flame looks like that of a plain bomb.
    hits: int = 1  # How many hits it does to an enemy.
