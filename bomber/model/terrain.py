"""What each cell of a map is. A template, a generated level and a game in play all hold a `Terrain`."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

from msgspec.structs import replace

from bomber.model.grid import DIRECTIONS, Cell, Direction, all_cells, beside, in_reading_order, opposite
from bomber.model.terrain_kind import FLOOR, ChangeCause, Motion, Mover, TerrainKind, TerrainKinds
from bomber.model.value import Value

KindTest = Callable[[TerrainKind], bool]

# The tallest stack of terrain on a cell. A block that turns into a floor, and is laid again and again, would pile up.
MOST_LAYERS = 8


class TerrainCell(Value, frozen=True, cache_hash=True):
    """The terrain on one cell: a kind with its settings, and whatever that stands on, such as ice under a brick."""

    kind: str
    direction: Direction | None = None
    signal: str = ""  # The signal that it hears or sends. A door's is its colour.
    hold_ticks: int = 0  # How long a plate's signal stays on once the weight is gone.
    teleports_to: Cell | None = None
    beneath: "TerrainCell | None" = None

    def layers(self) -> Iterator["TerrainCell"]:
        """Yields this and all that is beneath it, from the top down."""
        layer: TerrainCell | None = self
        while layer:
            yield layer
            layer = layer.beneath

    def turned_into(self, kind: str) -> "TerrainCell":
        """Returns the cell with another kind on top. Turning into floor uncovers what is beneath."""
        return (self.beneath or PLAIN_FLOOR) if kind == FLOOR else replace(self, kind=kind)

    def put_on(self, ground: "TerrainCell") -> "TerrainCell":
        """Returns this layer on top of `ground`, in place of its top layer if the stack can grow no more."""
        if ground.beneath and len(list(ground.layers())) >= MOST_LAYERS:
            ground = ground.beneath
        return replace(self, beneath=None if ground.kind == FLOOR else ground)


PLAIN_FLOOR: Final = TerrainCell(FLOOR)


class _CellsWhere:
    """An attribute of `Terrain` that holds the cells whose kind passes a test.

    It is worked out when it is first read, and from then on `Terrain.changed` keeps it up to date. Only the kind on top
    of a cell counts, unless `in_any_layer` is set.
    """

    def __init__(self, test: KindTest, in_any_layer: bool = False) -> None:
        self._test, self._in_any_layer = test, in_any_layer

    def __set_name__(self, _owner: type, name: str) -> None:
        self._name = name
        _INDEXES[name] = self

    def __get__(self, terrain: "Terrain", _owner: type) -> frozenset[Cell]:
        # Plain floor is not stored, so if it passes the test, the cells that fail are taken from the whole map.
        if self.holds(PLAIN_FLOOR, terrain.kinds):
            others = (
                cells
                for terrain_cell, cells in terrain.cells_by_terrain.items()
                if not self.holds(terrain_cell, terrain.kinds)
            )
            found = frozenset(all_cells(terrain.width, terrain.height)).difference(*others)
        else:
            groups = (
                cells
                for terrain_cell, cells in terrain.cells_by_terrain.items()
                if self.holds(terrain_cell, terrain.kinds)
            )
            found = frozenset[Cell]().union(*groups)
        vars(terrain)[self._name] = found  # From now on Python finds it there, with no call.
        return found

    def holds(self, terrain_cell: TerrainCell, kinds: TerrainKinds) -> bool:
        if self._in_any_layer and terrain_cell.beneath:
            return any(self._test(kinds[layer.kind]) for layer in terrain_cell.layers())
        return self._test(kinds[terrain_cell.kind])


_INDEXES: dict[str, _CellsWhere] = {}  # Every such attribute of `Terrain`, by its name.
_OPEN_TO = {mover: f"open_to_{mover}" for mover in Mover}


@dataclass(frozen=True)
class Terrain:
    """The terrain at one moment.

    Each change makes a new object. So snapshots can share one, and `is` tells a view or a bot that nothing has changed.
    The kind on top of a cell decides what the cell does, except that a floor's motion works through whatever is on it.
    """

    width: int
    height: int
    kinds: TerrainKinds = field(repr=False)
    non_plain_cells: Mapping[Cell, TerrainCell]
    changed_cells: frozenset[Cell] = field(default=frozenset(), compare=False, repr=False)  # Since play began.

    open_to_heroes = _CellsWhere(lambda kind: Mover.HEROES not in kind.blocks)
    # Enemies keep off what would hurt them.
    open_to_enemies = _CellsWhere(lambda kind: Mover.ENEMIES not in kind.blocks and Mover.ENEMIES not in kind.hurts)
    open_to_bombs = _CellsWhere(lambda kind: Mover.BOMBS not in kind.blocks)
    open_to_flames = _CellsWhere(lambda kind: Mover.FLAMES not in kind.blocks)
    bricks = _CellsWhere(lambda kind: kind.is_a_brick)
    in_reach_of_blasts = _CellsWhere(lambda kind: Mover.FLAMES not in kind.blocks or kind.is_a_brick)
    walls = _CellsWhere(lambda kind: kind.is_a_wall)
    explosive = _CellsWhere(lambda kind: kind.explodes)
    pushable = _CellsWhere(lambda kind: kind.is_pushable)
    one_way = _CellsWhere(lambda kind: kind.is_one_way)
    spreading = _CellsWhere(lambda kind: kind.spreads)
    hurting_heroes = _CellsWhere(lambda kind: Mover.HEROES in kind.hurts)
    hurting_enemies = _CellsWhere(lambda kind: Mover.ENEMIES in kind.hurts)
    # A gap, such as a pit, stops an enemy but not a flame.
    gaps = _CellsWhere(lambda kind: Mover.ENEMIES in kind.blocks and Mover.FLAMES not in kind.blocks)
    changed_by_feet = _CellsWhere(lambda kind: ChangeCause.ENTERED in kind.becomes or ChangeCause.LEFT in kind.becomes)
    signal_receiver_cells = _CellsWhere(lambda kind: kind.hears_signals)
    plates = _CellsWhere(lambda kind: kind.sends_when_weighted, in_any_layer=True)
    moving_floors = _CellsWhere(lambda kind: kind.motion is not None, in_any_layer=True)

    def at(self, cell: Cell) -> TerrainCell:
        return self.non_plain_cells.get(cell, PLAIN_FLOOR)

    def kind_at(self, cell: Cell) -> TerrainKind:
        return self.kinds[self.non_plain_cells.get(cell, PLAIN_FLOOR).kind]

    def can_enter(self, mover: Mover, cell: Cell, way: Direction | None = None, passes_bricks: bool = False) -> bool:
        """Whether the terrain lets a mover into the cell. Give `way` for a step, and none for arriving by air."""
        if cell not in getattr(self, _OPEN_TO[mover]):
            return passes_bricks and cell in self.bricks
        return not (way and cell in self.one_way and self.non_plain_cells[cell].direction == opposite(way))

    def motion_at(self, cell: Cell) -> tuple[TerrainKind, TerrainCell]:
        """Returns the kind and the settings of the layer that moves things on this cell, or those of plain floor."""
        layer = self.non_plain_cells.get(cell)
        while layer and not self.kinds[layer.kind].motion:
            layer = layer.beneath
        return self.kinds[layer.kind if layer else FLOOR], layer or PLAIN_FLOOR

    def jumps_from(self, cell: Cell) -> list[Cell]:
        """Returns where a teleporter or a spring on this cell may put a hero. A landing may be blocked."""
        kind, layer = self.motion_at(cell)
        if kind.motion is Motion.LAUNCH:
            return [
                beside(cell, way, kind.launch_cells) for way in ([layer.direction] if layer.direction else DIRECTIONS)
            ]
        return [layer.teleports_to] if layer.teleports_to and kind.motion is Motion.TELEPORT else []

    def changed(self, cells: Collection[Cell], into: TerrainCell) -> "Terrain":
        """Returns the terrain after these cells have changed in play."""
        if into.kind == FLOOR:
            new_cells = dict(self.non_plain_cells)
            for cell in cells:
                new_cells.pop(cell, None)
        else:
            new_cells = {**self.non_plain_cells, **dict.fromkeys(cells, into)}
        changed_cells = self.changed_cells if self.changed_cells.issuperset(cells) else self.changed_cells.union(cells)
        after = Terrain(self.width, self.height, self.kinds, new_cells, changed_cells)
        # Each set of cells that has been worked out already is carried over, with only these cells updated.
        for name in _INDEXES.keys() & vars(self).keys():
            index: frozenset[Cell] = getattr(self, name)
            if _INDEXES[name].holds(into, self.kinds):
                vars(after)[name] = index if index.issuperset(cells) else index.union(cells)
            else:
                vars(after)[name] = index if index.isdisjoint(cells) else index.difference(cells)
        return after

    def with_cells(self, cells: Mapping[Cell, TerrainCell]) -> "Terrain":
        """Returns a terrain of the same size and kinds that has only these cells. All the rest is plain floor."""
        not_plain = {cell: terrain_cell for cell, terrain_cell in cells.items() if terrain_cell.kind != FLOOR}
        return Terrain(self.width, self.height, self.kinds, not_plain)

    def with_blocks_on(self, cells: Iterable[Cell], kind: str) -> "Terrain":
        block, old = TerrainCell(kind), self.non_plain_cells
        blocks = {cell: block.put_on(old[cell]) if cell in old else block for cell in cells}
        return Terrain(self.width, self.height, self.kinds, {**old, **blocks})

    def with_cells_uncovered(self, cells: Iterable[Cell]) -> "Terrain":
        return self.with_cells({**self.non_plain_cells, **{cell: self.at(cell).turned_into(FLOOR) for cell in cells}})

    def differences_from(self, dealt: "Terrain") -> list[tuple[Cell, TerrainCell]]:
        """Returns the cells that play has changed from `dealt`, the terrain as it was generated, in a fixed order."""
        return [(cell, self.at(cell)) for cell in sorted(self.changed_cells) if self.at(cell) != dealt.at(cell)]

    def group_by_terrain(self, cells: Iterable[Cell]) -> dict[TerrainCell, list[Cell]]:
        """Returns the cells grouped by their terrain, so that those which are alike can be handled together."""
        groups, known = defaultdict[TerrainCell, list[Cell]](list), self.non_plain_cells
        for cell in cells:
            groups[known.get(cell, PLAIN_FLOOR)].append(cell)
        return groups

    @cached_property
    def cells_by_terrain(self) -> dict[TerrainCell, list[Cell]]:
        """All but the plain floor, grouped by terrain."""
        return self.group_by_terrain(self.non_plain_cells)

    def layers_where(self, test: KindTest) -> dict[Cell, TerrainCell]:
        """Returns each cell that has a layer whose kind passes the test, with the highest such layer."""
        found: dict[Cell, TerrainCell] = {}
        for terrain_cell, cells in self.cells_by_terrain.items():
            if layer := next((layer for layer in terrain_cell.layers() if test(self.kinds[layer.kind])), None):
                found |= dict.fromkeys(cells, layer)
        return found

    @cached_property
    def doors(self) -> dict[Cell, str]:
        """The shut doors, each with the signal that opens it."""
        return {cell: layer.signal for cell, layer in self.layers_where(lambda kind: kind.is_a_door).items()}

    @cached_property
    def conveyors(self) -> dict[Cell, Direction]:
        """The cells that carry, each with its direction."""
        layers = self.layers_where(lambda kind: kind.motion is Motion.CARRY)
        return {cell: layer.direction for cell, layer in layers.items() if layer.direction}

    @cached_property
    def teleporters(self) -> dict[Cell, Cell]:
        """Each teleporter, with its twin."""
        layers = self.layers_where(lambda kind: kind.motion is Motion.TELEPORT)
        return {cell: layer.teleports_to for cell, layer in layers.items() if layer.teleports_to}

    @cached_property
    def slippery(self) -> frozenset[Cell]:
        return frozenset(self.layers_where(lambda kind: kind.motion is Motion.SLIDE))

    def teleporter_pairs(self) -> dict[Cell, int]:
        """Returns the number of the pair that each teleporter belongs to. Pairs count from 0 in reading order."""
        numbers: dict[Cell, int] = {}
        for cell in in_reading_order(self.teleporters):
            numbers[cell] = numbers.get(self.teleporters[cell], len(set(numbers.values())))
        return numbers
