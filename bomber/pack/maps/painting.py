"""Gathers what a map of any format paints on its cells, and makes a template of it."""

from collections import defaultdict

from bomber.model.artwork import Artwork
from bomber.model.grid import DIRECTION_NAMES, Cell, in_reading_order
from bomber.model.level import Fixtures, Floors
from bomber.model.party import MOST_PLAYERS
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.roles import SPECIAL_FLOORS, SURFACES, Role
from bomber.model.template import Slot, Template, Zone


class Painting:
    """The roles (wall, brick, item and so on) found on each cell so far, while a map is being read."""

    def __init__(self) -> None:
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
            width=width,
            height=height,
            walls=frozenset(filter(self._is_always_a_wall, cells[Role.WALL])),
            bricks=frozenset(cells[Role.BRICK]),
            items=cells[Role.ITEM],
            exits=tuple(in_reading_order(cells[Role.EXIT])),
            starts=tuple(in_reading_order(cells[Role.START])),
            enemies=cells[Role.ENEMY],
            clear=frozenset(cells[Role.CLEAR]),
            floors=Floors(
                conveyors={
                    cell: DIRECTION_NAMES[str(way)] for cell, way in self._not_under_walls(Role.CONVEYOR).items()
                },
                teleporters=self._twins(location),
                surfaces={cell: surface for surface in SURFACES for cell in self._not_under_walls(surface)},
            ),
            artwork=artwork,
            fixtures=Fixtures(
                self._coloured(Role.DOOR),
                self._coloured(Role.KEY),
                self._coloured(Role.SWITCH),
                frozenset(cells[Role.BARREL]),
            ),
            enemy_sizes=self.enemy_sizes,
            chances=self._chances,
            # Sorted by position, so that the order of a map's objects never changes a deal.
            zones=tuple(sorted(self.zones, key=lambda zone: min(zone.cells))),
            slots=tuple(sorted(self.slots, key=lambda slot: slot.corner)),
        )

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
