"""A map as a tree: what is always there, and for each slot the parts that a deal chooses from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bomber.generate.templates import Placement, joined, within
from bomber.model.artwork import Flips
from bomber.model.count import total
from bomber.model.grid import CORNER, Cell, all_cells, around, in_reading_order, neighbours
from bomber.model.pack import Symmetry
from bomber.model.problem import SourceLocation, validation_error
from bomber.model.roles import Role
from bomber.model.template import Slot, Template, Zone
from bomber.model.words import quoted


@dataclass(frozen=True, eq=False)
class Part:
    """The map less its slots, or one piece in one slot. In an arena, mirrored slots are one."""

    painted: Template
    starts: tuple[Cell, ...]  # Painted or not.
    cells: frozenset[Cell]  # Without those of its own slots.
    choices: tuple[tuple["Part", ...], ...]
    placements: tuple[Placement, ...] = ()

    @cached_property
    def floor(self) -> frozenset[Cell]:
        return self.cells - self.painted.walls

    @cached_property
    def rim(self) -> set[Cell]:
        """Its cells that lie beside another part's."""
        width, height = self.painted.width, self.painted.height
        others = [(x, y) for x, y in around(self.cells) - self.cells if 0 <= x < width and 0 <= y < height]
        return around(others) & self.cells

    def location_of(self, cells: Iterable[Cell]) -> SourceLocation:
        """In a piece's own file and cells, so that its mistake is told once however many slots take it."""
        if not self.placements:
            return self.painted.location.at_cells(cells)
        own = {each.cell_under(cell) for cell in cells for each in self.placements}
        return self.placements[0].piece.location.at_cells(filter(None, own))

    def every(self) -> Iterator["Part"]:
        yield self
        for choice in self.choices:
            for part in choice:
                yield from part.every()

    def in_every_deal(self, cells_of: Callable[["Part"], frozenset[Cell]]) -> frozenset[Cell]:
        shared = (frozenset.intersection(*(part.in_every_deal(cells_of) for part in choice)) for choice in self.choices)
        return cells_of(self).union(*shared)


def parts_of(template: Template, symmetry: Symmetry) -> Part:
    starts = template.starts if template.start_count else (_default_start(template),)
    return _part(template, starts, frozenset(all_cells(template.width, template.height)), (), symmetry)


def _part(
    painted: Template,
    starts: tuple[Cell, ...],
    cells: frozenset[Cell],
    placements: tuple[Placement, ...],
    symmetry: Symmetry,
) -> Part:
    """A piece replaces the walls and bricks under its slot. All else that is painted there stays."""
    zones = _zones(painted, cells, symmetry)
    own, choices = set(cells), []
    stamped_on = cells - painted.things - painted.floors.cells - painted.clear - set(starts) if painted.slots else cells
    for images in _mirrored_slots(painted, symmetry):
        room = stamped_on.intersection(cell for slot, _ in images for cell in slot.cells)
        own -= room
        choices.append(tuple(_pieces_in(images, room, painted, symmetry)))
    is_whole = len(own) == painted.width * painted.height
    trimmed = replace(painted if is_whole else within(painted, own), zones=zones, slots=())
    return Part(trimmed, starts, frozenset(own), tuple(choices), placements)


def _pieces_in(
    images: Sequence[tuple[Slot, Flips]], room: frozenset[Cell], host: Template, symmetry: Symmetry
) -> Iterator[Part]:
    slot = images[0][0]
    for piece in slot.pieces:
        for is_mirrored in (False, True)[: 1 + slot.may_mirror]:
            across, down = slot.flips.horizontal != is_mirrored, slot.flips.vertical
            placements = tuple(
                Placement(piece, each.corner, Flips(False, across != flips.horizontal, down != flips.vertical))
                for each, flips in images
            )
            location = slot.location.at(f"with {quoted(piece.location.file.name)}{' mirrored' * is_mirrored}")
            painted = joined([each.stamped() for each in placements])
            painted = replace(painted, location=location, width=host.width, height=host.height)
            _check_it_covers_nothing(painted, room, location)
            yield _part(painted, painted.starts, room, placements, symmetry)


def _check_it_covers_nothing(piece: Template, room: frozenset[Cell], location: SourceLocation) -> None:
    if covered := piece.things.union(piece.floors.cells, piece.starts) - room:
        cause = "Both the map and this piece have something here, and only a wall or a brick gives way."
        raise validation_error(location.at_cells(covered), cause, "Move one of them.")


def _mirrored_slots(template: Template, symmetry: Symmetry) -> Iterator[list[tuple[Slot, Flips]]]:
    """Each with those of its kind that are its mirror images, and how they are mirrored."""
    waiting = {(slot.kind, slot.corner): slot for slot in template.slots}
    while waiting:
        slot = next(iter(waiting.values()))
        images = []
        for flips in symmetry.flips:
            corner = Placement(template, CORNER, flips).corner_of(slot.corner, slot.width, slot.height)
            if image := waiting.pop((slot.kind, corner), None):
                images.append((image, flips))
        yield images


def _zones(template: Template, cells: frozenset[Cell], symmetry: Symmetry) -> tuple[Zone, ...]:
    """Those that are each other's mirror images become one."""
    alike: dict[frozenset[Cell], list[Zone]] = {}
    for zone in template.zones:
        images = (image for cell in zone.cells for image in symmetry.images(cell, template.width, template.height))
        alike.setdefault(frozenset(images), []).append(zone)
    return tuple(
        Zone(
            zones[0].location,
            cells.intersection(cell for zone in zones for cell in zone.cells),
            total(zone.brick_count for zone in zones),
            total(zone.item_count for zone in zones),
        )
        for zones in alike.values()
    )


def _default_start(template: Template) -> Cell:
    """(0, 0), or if that is a wall or shut in by walls, the first free cell."""
    in_slots = {cell for slot in template.slots for cell in slot.cells}
    floor = set(all_cells(template.width, template.height)) - (template.walls - in_slots)

    def is_open(cell: Cell) -> bool:
        return cell in floor and not floor.isdisjoint(neighbours(cell))

    if is_open(CORNER):
        return CORNER
    floors, fixtures = template.floors, template.fixtures
    free = floor.difference(template.bricks, template.exits, template.enemies, floors.conveyors, floors.teleporters)
    free = free.difference(fixtures.doors, fixtures.openers, template.by_chance(Role.WALL))
    return next(filter(is_open, in_reading_order(free)), CORNER)
