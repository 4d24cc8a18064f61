"""Splits a map with slots into a tree of parts, so that all of its deals can be checked without listing them.

The root is the map without its slots. Each slot is a choice between child parts: one for each piece that it may get,
and another for that piece mirrored. A piece may have slots of its own. A deal takes the root and one child from each
choice, and so on down the tree.

The parts of a deal never overlap, and each slot is chosen independently of the others. So facts about every deal follow
from one pass over the tree, although the number of deals grows exponentially. For example, the cells that every deal
has are a part's own, plus those that all the children of one of its choices share.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bomber.generate.templates import Placement, joined, trimmed_to
from bomber.model.artwork import Flips
from bomber.model.count import total
from bomber.model.fixtures import When
from bomber.model.grid import TOP_LEFT_CELL, Cell, all_cells, in_reading_order, neighbours, with_neighbours
from bomber.model.pack import Symmetry
from bomber.model.problem import SourceLocation, validation_error
from bomber.model.roles import Role
from bomber.model.template import Slot, Template, Zone
from bomber.model.words import quoted


@dataclass(frozen=True, eq=False)
class MapPart:
    """The map without its slots, or one piece placed in one slot. In an arena, mirrored slots make a single part."""

    painted: Template  # What is painted on this part's cells, in the whole map's coordinates.
    starts: tuple[Cell, ...]  # The painted starts, or the default start if the map has none.
    cells: frozenset[Cell]  # The part's cells, not counting those that the pieces in its own slots fill.
    pieces_by_slot: tuple[tuple["MapPart", ...], ...]  # For each of its slots, the parts that may fill it.
    signals_turned_off: frozenset[str]  # The signals that any trigger, on the map or in a piece, may turn off.
    placements: tuple[Placement, ...] = ()  # Where the piece lies, once for each mirrored slot. The root has none.

    @cached_property
    def floor(self) -> frozenset[Cell]:
        return self.cells - self.painted.obstacles

    @cached_property
    def hazards(self) -> frozenset[Cell]:
        """The obstacles other than walls."""
        return self.painted.obstacles - self.painted.walls

    @cached_property
    def openers(self) -> dict[Cell, str]:
        """The cells on which a hero turns a signal on for good, each with that signal."""
        fixtures = self.painted.fixtures
        # A cell is listed with one signal, so only the first that a trigger turns on is counted.
        openers = {
            cell: trigger.turns_on[0]
            for trigger in fixtures.triggers
            if trigger.turns_on and trigger.when is When.ENTER and not trigger.price
            for cell in trigger.cells
        }
        # The colour of a key or a switch is also the name of its signal.
        openers |= fixtures.keys
        openers |= {cell: switch.colour for cell, switch in fixtures.switches.items() if not switch.hold_ticks}
        return {cell: signal for cell, signal in openers.items() if signal not in self.signals_turned_off}

    @cached_property
    def cells_beside_other_parts(self) -> set[Cell]:
        """The part's cells that are next to a cell of another part."""
        width, height = self.painted.width, self.painted.height
        others = [(x, y) for x, y in with_neighbours(self.cells) - self.cells if 0 <= x < width and 0 <= y < height]
        return with_neighbours(others) & self.cells

    def location_of(self, cells: Iterable[Cell]) -> SourceLocation:
        """The source location of some of the map's cells.

        For a piece it is in the piece's own file, so that a mistake is reported once however many slots use it.
        """
        if not self.placements:
            return self.painted.location.at_cells(cells)
        # A placement that does not cover a cell gives None for it.
        piece_cells = {placement.cell_under(cell) for cell in cells for placement in self.placements}
        return self.placements[0].piece.location.at_cells(filter(None, piece_cells))

    def with_descendants(self) -> Iterator["MapPart"]:
        """This part and all the parts below it in the tree."""
        yield self
        for alternatives in self.pieces_by_slot:
            for part in alternatives:
                yield from part.with_descendants()

    def in_every_deal(self, cells_of: Callable[["MapPart"], frozenset[Cell]]) -> frozenset[Cell]:
        """The cells that `cells_of` gives for this part or those below it, whichever pieces are chosen."""
        shared = (
            frozenset.intersection(*(part.in_every_deal(cells_of) for part in choice)) for choice in self.pieces_by_slot
        )
        return cells_of(self).union(*shared)


def parts_of(template: Template, symmetry: Symmetry) -> MapPart:
    """The root of a template's tree of parts."""
    # `start_count` includes the starts in slots, so `starts` may be empty although the map needs no default.
    starts = template.starts if template.start_count else (_default_start(template),)
    triggers = (trigger for each in template.with_its_pieces() for trigger in each.fixtures.triggers)
    turned_off = frozenset(signal for trigger in triggers for signal in trigger.turns_off)
    cells = frozenset(all_cells(*template.size))
    return _part(template, starts, cells, placements=(), symmetry=symmetry, turned_off=turned_off)


def _part(
    painted: Template,
    starts: tuple[Cell, ...],
    cells: frozenset[Cell],
    placements: tuple[Placement, ...],
    symmetry: Symmetry,
    turned_off: frozenset[str],
) -> MapPart:
    """Builds a part and those below it. A piece replaces the walls and bricks under its slot, and all else stays."""
    zones = _zones(painted, cells, symmetry)
    cells_outside_slots = set(cells)
    choices = []
    replaceable = cells
    if painted.slots:
        replaceable = cells - painted.cells_with_things - painted.special_floors - painted.clear_cells - set(starts)
        replaceable -= painted.fixtures.cells_changed_by_triggers
    for images in _mirrored_slots(painted, symmetry):
        slot_cells = replaceable.intersection(cell for slot, _ in images for cell in slot.cells)
        cells_outside_slots -= slot_cells
        choices.append(tuple(_pieces_in(images, slot_cells, painted, symmetry, turned_off)))
    covers_the_map = len(cells_outside_slots) == painted.width * painted.height
    trimmed = replace(painted if covers_the_map else trimmed_to(painted, cells_outside_slots), zones=zones, slots=())
    return MapPart(trimmed, starts, frozenset(cells_outside_slots), tuple(choices), turned_off, placements)


def _pieces_in(
    images: Sequence[tuple[Slot, Flips]],
    slot_cells: frozenset[Cell],
    parent: Template,
    symmetry: Symmetry,
    turned_off: frozenset[str],
) -> Iterator[MapPart]:
    """A part for each piece that a slot may get. `images` is the slot and its mirror images, which share it."""
    slot, _flips = images[0]
    for piece in slot.pieces:
        for is_mirrored in (False, True) if slot.may_mirror else (False,):
            across, down = slot.flips.horizontal != is_mirrored, slot.flips.vertical
            placements = tuple(
                Placement(
                    piece, image.corner, Flips(horizontal=across != flips.horizontal, vertical=down != flips.vertical)
                )
                for image, flips in images
            )
            location = slot.location.at(f"with {quoted(piece.location.file.name)}{' mirrored' if is_mirrored else ''}")
            painted = joined([placement.in_map_coordinates() for placement in placements])
            painted = replace(
                painted, location=location, terrain=replace(painted.terrain, width=parent.width, height=parent.height)
            )
            _check_it_covers_nothing(painted, slot_cells, location)
            _check_no_block_is_lost(painted, parent, location)
            yield _part(painted, painted.starts, slot_cells, placements, symmetry, turned_off)


def _check_it_covers_nothing(piece: Template, slot_cells: frozenset[Cell], location: SourceLocation) -> None:
    changed = piece.fixtures.cells_changed_by_triggers
    if covered := piece.cells_with_things.union(piece.special_floors, piece.starts, changed) - slot_cells:
        cause = "Both the map and this piece have something here, and only a wall or a brick gives way."
        raise validation_error(location.at_cells(covered), cause, "Move one of them.")


def _check_no_block_is_lost(piece: Template, parent: Template, location: SourceLocation) -> None:
    """A cell that one of the map's triggers changes is the map's own, so a piece's wall or brick can't go there."""
    blocks = (piece.walls - parent.walls) | (piece.bricks - parent.bricks)
    if lost := blocks & parent.fixtures.cells_changed_by_triggers:
        cause = "This piece has a wall or a brick here, but a trigger of the map changes the cell, so it is the map's."
        raise validation_error(location.at_cells(lost), cause, "Move the trigger into the piece, or make it smaller.")


def _mirrored_slots(template: Template, symmetry: Symmetry) -> Iterator[list[tuple[Slot, Flips]]]:
    """Groups each slot with the slots of its kind that are its mirror images, each with the flips that lead to it."""
    waiting = {(slot.kind, slot.corner): slot for slot in template.slots}
    while waiting:
        slot = next(iter(waiting.values()))
        images = []
        for flips in symmetry.flips:
            # This places the whole map at (0, 0) with those flips, to find where the slot's top left cell ends up.
            corner = Placement(template, TOP_LEFT_CELL, flips).corner_of(slot.corner, slot.width, slot.height)
            if image := waiting.pop((slot.kind, corner), None):
                images.append((image, flips))
        yield images


def _zones(template: Template, cells: frozenset[Cell], symmetry: Symmetry) -> tuple[Zone, ...]:
    """The template's zones, limited to `cells`. Zones that are each other's mirror images are merged."""
    alike: dict[frozenset[Cell], list[Zone]] = {}
    for zone in template.zones:
        images = (
            image for cell in zone.cells for image in symmetry.mirrored_cells(cell, template.width, template.height)
        )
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
    """The start of a map that has none painted: (0, 0), or the first free cell if that is a wall or walled in."""
    in_slots = {cell for slot in template.slots for cell in slot.cells}
    floor = set(all_cells(template.width, template.height)) - (template.obstacles - in_slots)

    def is_open(cell: Cell) -> bool:
        return cell in floor and not floor.isdisjoint(neighbours(cell))

    if is_open(TOP_LEFT_CELL):
        return TOP_LEFT_CELL
    terrain = template.terrain
    free = floor.difference(template.bricks, template.exits, template.enemies, terrain.conveyors, terrain.teleporters)
    free = free.difference(terrain.doors, template.fixtures.key_and_switch_colours, template.optional_cells(Role.WALL))
    return next(filter(is_open, in_reading_order(free)), TOP_LEFT_CELL)
