"""Gathers what a map of any format paints on its cells, and makes a template of it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import repeat

from bomber.model.artwork import Artwork
from bomber.model.fixtures import Fixtures, Switch
from bomber.model.grid import DIRECTION_NAMES, Cell, in_reading_order
from bomber.model.party import MOST_PLAYERS
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.roles import SPECIAL_FLOORS, Role
from bomber.model.template import Slot, Template, Zone
from bomber.model.terrain import Terrain, TerrainCell
from bomber.model.terrain_kind import TerrainKinds


class Painting:
    """The roles (wall, brick, item and so on) found on each cell so far, while a map is being read."""

    def __init__(self, kinds: TerrainKinds) -> None:
        self._kinds = kinds
        # For each role, its cells, each with its kind or None.
        self.cells: defaultdict[Role, dict[Cell, str | None]] = defaultdict(dict)
        self.enemy_sizes: dict[Cell, int] = {}
        self.slots: list[Slot] = []
        self.zones: list[Zone] = []
        self._chances: dict[tuple[Role, Cell], float] = {}

    def paint(self, role: Role, cell: Cell, kind: str | None = None, chance: float = 1) -> None:
        """Gives a cell a role. A conveyor's `kind` is its direction, and a teleporter's is the name of its pair.

        A chance below 1 applies to that role on that cell whatever painted it, so an object can give a tile a chance.
        """
        if role is Role.BARREL:
            self.paint(Role.BRICK, cell, chance=chance)
        elif chance < 1:
            self._chances[role, cell] = chance
        if role in SPECIAL_FLOORS:
            # The floor on top is the one that shows.
            for floor in SPECIAL_FLOORS:
                self.cells[floor].pop(cell, None)
        self.cells[role][cell] = kind or self.cells[role].get(cell)

    def template(self, location: SourceLocation, width: int, height: int, artwork: Artwork) -> Template:
        cells = self.cells
        if len(cells[Role.START]) > MOST_PLAYERS:
            cause = f"There are {len(cells[Role.START])} starts, and a game has at most {MOST_PLAYERS} players."
            raise validation_error(location.at_cells(cells[Role.START]), cause, "Remove some.")
        self._check_what_covers_several_cells(location, width, height)
        return Template(
            location=location,
            terrain=Terrain(width, height, self._kinds, self._terrain_cells(location)),
            items=cells[Role.ITEM],
            exits=tuple(in_reading_order(cells[Role.EXIT])),
            starts=tuple(in_reading_order(cells[Role.START])),
            enemies=cells[Role.ENEMY],
            clear=frozenset(cells[Role.CLEAR]),
            artwork=artwork,
            fixtures=Fixtures(
                keys=self._coloured(Role.KEY),
                switches={cell: Switch(colour) for cell, colour in self._coloured(Role.SWITCH).items()},
            ),
            enemy_sizes=self.enemy_sizes,
            chances=self._chances,
            # Sorted by position, so that the order of a map's objects never changes a deal.
            zones=tuple(sorted(self.zones, key=lambda zone: min(zone.cells))),
            slots=tuple(sorted(self.slots, key=lambda slot: slot.corner)),
        )

    def _terrain_cells(self, location: SourceLocation) -> dict[Cell, TerrainCell]:
        stacks: dict[Cell, TerrainCell] = {}
        for cell, layer in self._layers(location):
            stacks[cell] = layer.put_on(stacks[cell]) if cell in stacks else layer
        return stacks

    def _layers(self, location: SourceLocation) -> Iterator[tuple[Cell, TerrainCell]]:
        """Yields each layer of terrain with its cell, from the bottom up."""
        cells = self.cells
        for cell, way in self._not_under_walls(Role.CONVEYOR).items():
            yield cell, TerrainCell(Role.CONVEYOR.value, DIRECTION_NAMES[str(way)])
        for cell, twin in self._twins(location).items():
            yield cell, TerrainCell(Role.TELEPORTER.value, twin=twin)
        yield from zip(self._not_under_walls(Role.ICE), repeat(TerrainCell(Role.ICE.value)))
        for cell, colour in self._coloured(Role.DOOR).items():
            yield cell, TerrainCell(Role.DOOR.value, signal=colour)
        brick, barrel, wall = (TerrainCell(role.value) for role in (Role.BRICK, Role.BARREL, Role.WALL))
        yield from ((cell, barrel if cell in cells[Role.BARREL] else brick) for cell in cells[Role.BRICK])
        yield from zip(filter(self._is_always_a_wall, cells[Role.WALL]), repeat(wall))

    def _check_what_covers_several_cells(self, location: SourceLocation, width: int, height: int) -> None:
        """Raises a ValidationError if two slots overlap, or a large enemy reaches outside the map."""
        taken = set[Cell]()
        for slot in self.slots:
            if shared := taken.intersection(slot.cells):
                raise validation_error(
                    slot.location.at_cells(shared), "This slot overlaps another.", "Move one of them."
                )
            taken.update(slot.cells)
        for (x, y), size in self.enemy_sizes.items():
            if x + size > width or y + size > height:
                cause = f"This enemy covers {size}×{size} cells from here, which reaches outside the map."
                raise validation_error(location.at_cells([(x, y)]), cause, "Move it up or to the left.")

    def _is_always_a_wall(self, cell: Cell) -> bool:
        return cell in self.cells[Role.WALL] and (Role.WALL, cell) not in self._chances

    def _coloured(self, role: Role) -> dict[Cell, str]:
        return {cell: colour for cell, colour in self.cells[role].items() if colour}

    def _not_under_walls(self, role: Role) -> dict[Cell, str | None]:
        """The cells with this role, and their kinds, except those under a permanent wall."""
        return {cell: kind for cell, kind in self.cells[role].items() if not self._is_always_a_wall(cell)}

    def _twins(self, location: SourceLocation) -> dict[Cell, Cell]:
        """Maps each teleporter to the other of its pair. Raises a ValidationError unless they all come in pairs."""
        pairs, report = defaultdict[str | None, list[Cell]](list), Report()
        for cell, name in self.cells[Role.TELEPORTER].items():
            pairs[name].append(cell)
        for cells in pairs.values():
            if len(cells) != 2:
                cause = "This teleporter has no twin." if len(cells) == 1 else f"{len(cells)} teleporters are alike."
                report.error(location.at_cells(cells), cause, "Paint each kind of teleporter exactly twice.")
        report.raise_on_errors()
        return {one: other for pair in pairs.values() for one, other in (pair, pair[::-1])}
