"""Gathers what a map of any format paints on its cells, and makes a template of it."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import repeat

from msgspec.structs import replace

from bomber.model.artwork import Artwork
from bomber.model.fixtures import Fixtures, Route, Switch, Trigger, in_firing_order
from bomber.model.grid import Cell, in_reading_order, square
from bomber.model.party import MOST_PLAYERS
from bomber.model.passage import Passage, passage_of
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.roles import Role
from bomber.model.template import Slot, Template, Zone
from bomber.model.terrain import Terrain, TerrainCell
from bomber.model.terrain_kind import Motion, TerrainKinds
from bomber.model.words import quoted


class Painting:
    """What has been found on each cell so far, while a map is being read."""

    def __init__(self, kinds: TerrainKinds, pack_format: int) -> None:
        self._kinds, self._pack_format = kinds, pack_format
        # For each role, its cells, each with its kind or None. A door's kind is its signal.
        self.cells: defaultdict[Role, dict[Cell, str | None]] = defaultdict(dict)
        self.enemy_sizes: dict[Cell, int] = {}  # The width in cells of an enemy, by its top left cell.
        self.slots: list[Slot] = []
        self.zones: list[Zone] = []
        self.switch_ticks: dict[Cell, int] = {}  # How long each switch's signal stays on. 0 is for good.
        self.secret_exits: dict[Cell, str] = {}  # Each with the name of the level that it leads to.
        self.routes: dict[Cell, tuple[Route, SourceLocation]] = {}  # By the cell on which its walker starts.
        self.teleporter_pair_names: dict[Cell, str] = {}  # Two teleporters of one kind with the same name are twins.
        self.triggers: list[Trigger] = []
        self._chances: dict[tuple[Role, Cell], float] = {}
        # Terrain other than walls, bricks, barrels and doors. A cell has one floor at most, and one block on that.
        self._floors: dict[Cell, TerrainCell] = {}
        self._blocks: dict[Cell, TerrainCell] = {}
        self._floors_by_chance = set[Cell]()

    def paint(self, role: Role, cell: Cell, kind: str | None = None, chance: float = 1) -> None:
        """Gives a cell a role.

        A chance below 1 applies to that role on that cell whatever painted it, so an object can give a tile a chance.
        """
        if role is Role.BARREL:
            # A barrel is a brick too, and its chance is stored as that of the brick.
            self.paint(Role.BRICK, cell, chance=chance)
        elif chance < 1:
            self._chances[role, cell] = chance
        self.cells[role][cell] = kind or self.cells[role].get(cell)

    def lay(self, terrain: TerrainCell, cells: Collection[Cell], chance: float = 1) -> None:
        """Lays a floor or a block, in place of any that was laid there before."""
        is_a_block = self._kinds[terrain.kind].is_a_block
        laid = self._blocks if is_a_block else self._floors
        for cell in cells:
            if cell in laid and laid[cell].kind != terrain.kind:  # The chance was that of the terrain it replaces.
                self._chances.pop((self._role_by_chance(laid[cell]), cell), None)
                self._floors_by_chance.difference_update(() if is_a_block else [cell])
            laid[cell] = terrain
        if chance < 1:
            role = self._role_by_chance(terrain)
            self._chances |= {(role, cell): chance for cell in cells}
            self._floors_by_chance.update(() if is_a_block else cells)

    def _role_by_chance(self, terrain: TerrainCell) -> Role:
        """The role under which the terrain's chance is stored. Terrain that blasts clear counts as a brick."""
        return Role.BRICK if passage_of(terrain.kind, self._kinds) is Passage.BREAKABLE else Role.TERRAIN

    def template(self, location: SourceLocation, width: int, height: int, artwork: Artwork) -> Template:
        cells = self.cells
        if len(cells[Role.START]) > MOST_PLAYERS:
            cause = f"There are {len(cells[Role.START])} starts, and a game has at most {MOST_PLAYERS} players."
            raise validation_error(location.at_cells(cells[Role.START]), cause, "Remove some.")
        self._check_what_covers_several_cells(location, width, height)
        self._check_the_stacks(location)
        terrain = Terrain(width, height, self._kinds, self._terrain_cells(location))
        self._check_the_routes(terrain)
        return Template(
            location=location,
            terrain=terrain,
            items=cells[Role.ITEM],
            exits=tuple(in_reading_order(cells[Role.EXIT].keys() - self.secret_exits.keys())),
            starts=tuple(in_reading_order(cells[Role.START])),
            enemies=cells[Role.ENEMY],
            clear_cells=frozenset(cells[Role.CLEAR]),
            artwork=artwork,
            # The triggers, zones and slots are sorted, so that the order of a map's objects never changes a game.
            fixtures=Fixtures(
                keys=self._coloured(Role.KEY),
                switches={
                    cell: Switch(colour, self.switch_ticks.get(cell, 0))
                    for cell, colour in self._coloured(Role.SWITCH).items()
                },
                triggers=in_firing_order(self.triggers),
                routes={cell: route for cell, (route, _location) in self.routes.items()},
                secret_exits=self.secret_exits,
            ),
            enemy_sizes=self.enemy_sizes,
            chances=self._chances,
            zones=tuple(sorted(self.zones, key=lambda zone: min(zone.cells))),
            slots=tuple(sorted(self.slots, key=lambda slot: slot.corner)),
            # This keeps a fault in mirroring, since packs of format 2 must deal the levels that they always have.
            enemies_take_chances_along=self._pack_format == 2,
        )

    def _terrain_cells(self, location: SourceLocation) -> dict[Cell, TerrainCell]:
        stacks: dict[Cell, TerrainCell] = {}
        for cell, layer in self._layers(location):
            stacks[cell] = layer.put_on(stacks[cell]) if cell in stacks else layer
        return stacks

    def _layers(self, location: SourceLocation) -> Iterator[tuple[Cell, TerrainCell]]:
        """Yields each layer of terrain with its cell, from the bottom up."""
        cells, twins = self.cells, self._twins(location)
        for cell, layer in (*self._floors.items(), *self._blocks.items()):
            if cell in twins and self._kinds[layer.kind].motion is Motion.TELEPORT:
                # A teleporter is kept even under a wall, so that a later check can report that mistake.
                yield cell, replace(layer, teleports_to=twins[cell])
            elif not self._is_always_a_wall(cell):
                yield cell, layer
        for cell, signal in self._coloured(Role.DOOR).items():
            yield cell, TerrainCell(Role.DOOR.value, signal=signal)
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

    def _check_the_stacks(self, location: SourceLocation) -> None:
        """Raises a ValidationError if a cell has terrain that can't be stacked."""
        report, bricks_and_doors = Report(), self.cells[Role.BRICK].keys() | self.cells[Role.DOOR].keys()
        if shared := self._blocks.keys() & bricks_and_doors:
            kind = self._blocks[min(shared)].kind
            cause = f"The terrain {quoted(kind)} can't share a cell with a brick, a barrel or a door."
            report.error(location.at_cells(shared), cause, "Remove one of them.")
        by_chance = self._floors_by_chance | {
            cell for role, cell in self._chances if role in (Role.BRICK, Role.TERRAIN) and cell in self._blocks
        }
        covered = self._floors_by_chance & (bricks_and_doors | self._blocks.keys())
        covered |= {cell for cell in by_chance if self._is_always_a_wall(cell)}
        if covered:
            cause = "This terrain is there by chance, but something else is painted on top of it."
            report.error(location.at_cells(covered), cause, "Remove the chance, or what is on top.")
        report.raise_on_errors()

    def _check_the_routes(self, terrain: Terrain) -> None:
        """Raises a ValidationError if a route leaves the map or goes through a wall."""
        report = Report()
        for start, (route, location) in self.routes.items():
            walked = {cell for corner in route.cells for cell in square(corner, self.enemy_sizes.get(start, 1))}
            if outside := [(x, y) for x, y in walked if not (0 <= x < terrain.width and 0 <= y < terrain.height)]:
                report.error(location.at_cells(outside), "This route leaves the map.", "Move its points inside.")
            elif walls := walked & terrain.walls:
                remedy = "Add points that take it round. A slanting leg is walked like a staircase."
                report.error(location.at_cells(walls), "This route goes through a wall.", remedy)
        report.raise_on_errors()

    def _is_always_a_wall(self, cell: Cell) -> bool:
        return cell in self.cells[Role.WALL] and (Role.WALL, cell) not in self._chances

    def _coloured(self, role: Role) -> dict[Cell, str]:
        """The colour of each key, switch or door, by cell. For a door it may be the name of any signal."""
        return {cell: colour for cell, colour in self.cells[role].items() if colour}

    def _twins(self, location: SourceLocation) -> dict[Cell, Cell]:
        """Maps each teleporter to the other of its pair. Raises a ValidationError unless they all come in pairs."""
        pairs, report = defaultdict[tuple[str, str], list[Cell]](list), Report()
        for cell, name in self.teleporter_pair_names.items():
            if cell in self._floors and self._kinds[kind := self._floors[cell].kind].motion is Motion.TELEPORT:
                pairs[kind, name].append(cell)
        for cells in pairs.values():
            if len(cells) != 2:
                cause = "This teleporter has no twin." if len(cells) == 1 else f"{len(cells)} teleporters are alike."
                report.error(location.at_cells(cells), cause, "Paint each kind of teleporter exactly twice.")
        report.raise_on_errors()
        return {one: other for pair in pairs.values() for one, other in (pair, pair[::-1])}
