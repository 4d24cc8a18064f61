"""A map as its designer painted it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from bomber.model.artwork import Artwork, Flips
from bomber.model.count import Count
from bomber.model.fixtures import Fixtures
from bomber.model.grid import Cell, rectangle, square
from bomber.model.passage import Passage, passage_of
from bomber.model.problem import SourceLocation
from bomber.model.roles import Role
from bomber.model.terrain import Terrain


@dataclass(frozen=True)
class Zone:
    """An area of a map with its own counts of bricks and items."""

    location: SourceLocation
    cells: frozenset[Cell]
    brick_count: Count
    item_count: Count


@dataclass(frozen=True)
class Slot:
    """An area of a map that each deal fills with one of `pieces`."""

    location: SourceLocation
    kind: str  # The kind of piece that fills it.
    corner: Cell
    width: int
    height: int
    may_mirror: bool
    pieces: tuple["Template", ...] = ()
    # The flips of the piece that contains this slot.
    flips: Flips = Flips()  # noqa: RUF009

    @property
    def cells(self) -> list[Cell]:
        return rectangle(self.corner, self.width, self.height)


@dataclass(frozen=True)
class Template:
    """A map with its placeholders removed, from which levels are dealt.

    Where the kind of an item or enemy is None, each deal picks one.
    """

    location: SourceLocation
    terrain: Terrain
    items: Mapping[Cell, str | None]
    exits: tuple[Cell, ...]
    starts: tuple[Cell, ...]
    enemies: Mapping[Cell, str | None]
    clear_cells: frozenset[Cell]  # The cells that a deal leaves empty.
    artwork: Artwork
    fixtures: Fixtures = field(default_factory=Fixtures)
    enemy_sizes: Mapping[Cell, int] = field(default_factory=dict)  # The width in cells of each large enemy.
    # The chance of each thing that appears in only some deals. Such a thing is also listed above, unless it is a wall.
    chances: Mapping[tuple[Role, Cell], float] = field(default_factory=dict)
    zones: tuple[Zone, ...] = ()
    slots: tuple[Slot, ...] = ()
    # If true, mirroring moves every chance on a large enemy's top left cell with the enemy. The thing that had the
    # chance then loses it. That is a fault, but packs of format 2 must deal the levels that they always have.
    enemies_take_chances_along: bool = False

    def __hash__(self) -> int:
        return hash(self.location)

    def __del__(self) -> None:
        """Does nothing, but gives other threads a turn.

        Python switches threads only while it runs Python code. Without this, freeing the hundreds of maps of a large
        pack in the background would stop the window until the last had gone.
        """

    @property
    def width(self) -> int:
        return self.terrain.width

    @property
    def height(self) -> int:
        return self.terrain.height

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def walls(self) -> frozenset[Cell]:
        return self.terrain.walls

    @cached_property
    def bricks(self) -> frozenset[Cell]:
        """The cells whose terrain blasts can clear for good."""
        return self._cells_with(Passage.BREAKABLE)

    @cached_property
    def obstacles(self) -> frozenset[Cell]:
        """The cells that a hero is not sure to get past unharmed, such as walls and hazards.

        A cell that a trigger turns into a brick or a door counts too, although a painted brick or door does not.
        """
        kinds = self.terrain.kinds
        changed = (
            trigger.targets
            for trigger in self.fixtures.triggers
            if trigger.terrain and passage_of(trigger.terrain, kinds) is not Passage.OPEN
        )
        return self._cells_with(Passage.UNSURE).union(*changed)

    @cached_property
    def special_floors(self) -> frozenset[Cell]:
        """The cells with terrain other than walls, bricks and doors."""
        passages, special = self._passages, (Passage.OPEN, Passage.UNSURE)
        return frozenset(self.terrain.layers_where(lambda kind: passages[kind.name] in special and not kind.is_a_wall))

    @cached_property
    def _passages(self) -> dict[str, Passage]:
        """How a hero gets past each kind of terrain on the map: freely, by a blast, by a signal, or maybe not."""
        # A cell can have one terrain on top of another. Its `layers` are all of them, from the top down.
        names = {layer.kind for terrain_cell in self.terrain.cells_by_terrain for layer in terrain_cell.layers()}
        return {name: passage_of(name, self.terrain.kinds) for name in names}

    def _cells_with(self, passage: Passage) -> frozenset[Cell]:
        return frozenset(self.terrain.layers_where(lambda kind: self._passages[kind.name] is passage))

    @property
    def start_count(self) -> int:
        """The number of starts, including those in slots. All the pieces of one kind have the same number."""
        return len(self.starts) + sum(slot.pieces[0].start_count for slot in self.slots)

    @property
    def cells_with_things(self) -> set[Cell]:
        """The cells of its items, exits, enemies, doors, keys and switches."""
        bodies = (cell for corner in self.enemies for cell in self.body_at(corner))
        return {
            *self.items,
            *self.exits,
            *bodies,
            *self.terrain.doors,
            *self.fixtures.key_and_switch_colours,
            *self.fixtures.secret_exits,
        }

    def optional_cells(self, role: Role) -> set[Cell]:
        """Returns the cells on which this role appears in only some deals."""
        return {cell for its_role, cell in self.chances if its_role is role}

    def body_at(self, cell: Cell) -> Sequence[Cell]:
        """The cells that the enemy painted there covers."""
        return square(cell, self.enemy_sizes.get(cell, 1))

    def with_its_pieces(self) -> Iterator["Template"]:
        """Yields this template and every piece that can fill its slots, at any depth."""
        yield self
        for pieces in {slot.kind: slot.pieces for slot in self.slots}.values():
            for piece in pieces:
                yield from piece.with_its_pieces()
