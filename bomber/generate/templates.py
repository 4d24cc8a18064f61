"""Moves, trims and joins templates. None of this changes their artwork."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from msgspec import structs

from bomber.model.artwork import Flips
from bomber.model.fixtures import Fixtures, Route, in_firing_order
from bomber.model.grid import TOP_LEFT_CELL, Cell, all_cells, in_reading_order
from bomber.model.roles import Role
from bomber.model.template import Slot, Template
from bomber.model.terrain import TerrainCell

K = TypeVar("K")
V = TypeVar("V")


class Placement(NamedTuple):
    """A piece with its position on the map and the way that it is mirrored."""

    piece: Template
    corner: Cell
    flips: Flips

    def corner_of(self, corner: Cell, width: int = 1, height: int = 1) -> Cell:
        """The top left cell on the map of a rectangle in the piece. With the default size, it maps one cell."""
        x = self.piece.width - corner[0] - width if self.flips.horizontal else corner[0]
        y = self.piece.height - corner[1] - height if self.flips.vertical else corner[1]
        return self.corner[0] + x, self.corner[1] + y

    def cell_under(self, cell: Cell) -> Cell | None:
        """The piece's own cell that lies on this cell of the map, or None if the piece isn't there."""
        # Mirroring is its own inverse, so the same mapping leads back into the piece.
        x, y = self._replace(corner=TOP_LEFT_CELL).corner_of((cell[0] - self.corner[0], cell[1] - self.corner[1]))
        return (x, y) if 0 <= x < self.piece.width and 0 <= y < self.piece.height else None

    def in_map_coordinates(self) -> Template:
        """The piece as a template in the map's coordinates, moved and mirrored."""
        piece = self.piece
        sizes = piece.enemy_sizes
        new_cells = {cell: self.corner_of(cell) for cell in all_cells(piece.width, piece.height)}
        # A large enemy is stored by its top left cell, and mirroring makes a different cell the top left one.
        new_enemy_cells = new_cells | {cell: self.corner_of(cell, size, size) for cell, size in sizes.items()}
        moved = _moved(piece, new_cells, new_enemy_cells, self.flips)
        triggers = tuple(
            structs.replace(
                trigger,
                cells=tuple(in_reading_order(map(self.corner_of, trigger.cells))),
                targets=tuple(in_reading_order(map(self.corner_of, trigger.targets))),
                direction=trigger.direction and self.flips.applied_to(trigger.direction),
            )
            for trigger in piece.fixtures.triggers
        )
        routes = {
            new_enemy_cells[at]: self._route(route, sizes.get(at, 1)) for at, route in piece.fixtures.routes.items()
        }
        fixtures = replace(moved.fixtures, triggers=triggers, routes=routes)
        return replace(moved, fixtures=fixtures, slots=tuple(map(self._slot, piece.slots)))

    def _route(self, route: Route, walker_size: int) -> Route:
        cells = tuple(self.corner_of(cell, walker_size, walker_size) for cell in route.cells)
        return structs.replace(route, cells=cells)

    def _slot(self, slot: Slot) -> Slot:
        return replace(slot, corner=self.corner_of(slot.corner, slot.width, slot.height), flips=self.flips)


def trimmed_to(template: Template, cells: Iterable[Cell]) -> Template:
    """The template with only what is painted on `cells`. Its zones, slots, triggers and routes stay whole."""
    unmoved = {cell: cell for cell in cells}
    return replace(_moved(template, unmoved, unmoved, Flips()), zones=template.zones)


def joined(templates: Sequence[Template]) -> Template:
    """Merges templates that lie on separate cells. The first gives the source location, size and artwork."""

    def union(field_of: Callable[[Template], Iterable[Cell]]) -> frozenset[Cell]:
        return frozenset().union(*map(field_of, templates))

    def merged(field_of: Callable[[Template], Mapping[K, V]]) -> dict[K, V]:
        return {key: value for template in templates for key, value in field_of(template).items()}

    return replace(
        templates[0],
        terrain=replace(
            templates[0].terrain, non_plain_cells=merged(lambda template: template.terrain.non_plain_cells)
        ),
        items=merged(lambda template: template.items),
        exits=tuple(in_reading_order(union(lambda template: template.exits))),
        starts=tuple(start for template in templates for start in template.starts),
        enemies=merged(lambda template: template.enemies),
        clear_cells=union(lambda template: template.clear_cells),
        fixtures=Fixtures(
            keys=merged(lambda template: template.fixtures.keys),
            switches=merged(lambda template: template.fixtures.switches),
            triggers=in_firing_order(trigger for template in templates for trigger in template.fixtures.triggers),
            routes=merged(lambda template: template.fixtures.routes),
            secret_exits=merged(lambda template: template.fixtures.secret_exits),
        ),
        enemy_sizes=merged(lambda template: template.enemy_sizes),
        chances=merged(lambda template: template.chances),
        zones=tuple(zone for template in templates for zone in template.zones),
        slots=tuple(slot for template in templates for slot in template.slots),
    )


def _turned(terrain: TerrainCell, new_cells: Mapping[Cell, Cell], flips: Flips) -> TerrainCell:
    """The terrain with its direction mirrored, and its twin teleporter moved."""
    if not (terrain.direction or terrain.teleports_to or terrain.beneath):
        return terrain
    return structs.replace(
        terrain,
        direction=terrain.direction and flips.applied_to(terrain.direction),
        teleports_to=terrain.teleports_to and new_cells.get(terrain.teleports_to),
        beneath=terrain.beneath and _turned(terrain.beneath, new_cells, flips),
    )


def _moved(
    template: Template, new_cells: Mapping[Cell, Cell], new_enemy_cells: Mapping[Cell, Cell], flips: Flips
) -> Template:
    """The template with each cell moved as `new_cells` says. Whatever is on a cell that it lacks is dropped."""

    def cells(old: Iterable[Cell]) -> list[Cell]:
        return [new_cells[cell] for cell in old if cell in new_cells]

    def keyed(old: Mapping[Cell, V], new_cells: Mapping[Cell, Cell] = new_cells) -> dict[Cell, V]:
        return {new_cells[cell]: value for cell, value in old.items() if cell in new_cells}

    terrain = {
        cell: _turned(value, new_cells, flips) for cell, value in keyed(template.terrain.non_plain_cells).items()
    }
    fixtures = template.fixtures
    chances = {}
    for (role, cell), chance in template.chances.items():
        if cell in new_cells:
            # In packs of format 2, a large enemy takes along every chance on its cell. Their deals must not change.
            moves_with_an_enemy = role is Role.ENEMY or template.enemies_take_chances_along
            chances[role, new_enemy_cells[cell] if moves_with_an_enemy else new_cells[cell]] = chance
    return replace(
        template,
        terrain=replace(template.terrain, non_plain_cells=terrain),
        items=keyed(template.items),
        exits=tuple(in_reading_order(cells(template.exits))),
        starts=tuple(cells(template.starts)),
        enemies=keyed(template.enemies, new_enemy_cells),
        clear_cells=frozenset(cells(template.clear_cells)),
        fixtures=replace(
            fixtures,
            keys=keyed(fixtures.keys),
            switches=keyed(fixtures.switches),
            secret_exits=keyed(fixtures.secret_exits),
        ),
        enemy_sizes=keyed(template.enemy_sizes, new_enemy_cells),
        chances=chances,
        zones=tuple(replace(zone, cells=frozenset(cells(zone.cells))) for zone in template.zones),
    )
