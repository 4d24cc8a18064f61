"""Finds where a template has room for random bricks, walls and enemies, and rejects one that is certainly wrong.

The result is a survey for each part: the map without its slots, or one piece placed in one slot. A trap is a cell that
its surroundings make unsafe, such as ice that ends in lava.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from bomber.generate import misplaced
from bomber.generate.clearings import Clearings, clearings_of, plain_floor
from bomber.generate.parts import MapPart, parts_of
from bomber.generate.sure_reach import Reached, surely_reached
from bomber.generate.traps import Traps, traps_in
from bomber.model.grid import Cell, cells_within, in_reading_order
from bomber.model.pack import Symmetry
from bomber.model.party import MOST_PLAYERS
from bomber.model.problem import Problem, Report, validation_error
from bomber.model.roles import Role
from bomber.model.template import Template
from bomber.model.terrain_kind import Mover

P = ParamSpec("P")
T = TypeVar("T")

ENEMY_DISTANCE_CELLS = 5  # The least distance from a start to an enemy on a random cell.


@dataclass(frozen=True, eq=False)
class Survey:
    """Where one part of a map has room. It is true whichever other parts are dealt with that one.

    Lists are in reading order, so that a seed's picks never depend on how a set is stored.
    """

    part: MapPart
    # For each of the part's slots, the surveys of the parts that may fill it.
    pieces_by_slot: tuple[tuple["Survey", ...], ...]
    surely_reached: frozenset[Cell]  # The cells that the first player is sure to reach. In an arena any player counts.
    doubts: list[Problem]  # Warnings of starts, teleporters and bricks that seem to be traps. They stop no deal.
    unsure_passages: set[Cell]  # Cells that can't always be passed: doors, traps, and bricks near conveyors.
    # Cells with a wall, brick or terrain by chance. The lists below may include them, but no deal can count on them.
    uncertain_cells: set[Cell]
    brick_cells: list[Cell]  # Where a random brick may go, outside the zones.
    empty_painted_bricks: list[Cell]  # Painted bricks that an item may be hidden under, outside the zones.
    zoned_cells: list[Cell]  # Where a zone's random bricks may go.
    zoned_bricks: list[Cell]  # Painted bricks in zones that an item may be hidden under.
    enemy_cells: list[Cell]  # Free cells that are far enough from every start for an enemy.
    # Cells painted as an enemy with no kind, which the level's listed enemies fill first.
    kindless_enemy_cells: list[Cell]
    wall_cells: list[Cell]  # Where a random wall may go.
    walls_by_chance: list[Cell]  # Cells where a wall is painted with a chance, and would be in nothing's way.

    def without_chance_cells(self, cells: Iterable[Cell]) -> list[Cell]:
        """The cells among `cells` that don't depend on a chance."""
        return [cell for cell in cells if cell not in self.uncertain_cells]

    def with_descendants(self) -> Iterator["Survey"]:
        """This survey and those of all the parts below it."""
        yield self
        for candidates in self.pieces_by_slot:
            for surveyed in candidates:
                yield from surveyed.with_descendants()

    def least_over_deals(self, measure: Callable[["Survey"], int]) -> int:
        """The smallest total of `measure` over the parts of any deal.

        Slots are filled independently, so each one contributes the least that any of its pieces has.
        """
        return measure(self) + sum(
            min(surveyed.least_over_deals(measure) for surveyed in candidates) for candidates in self.pieces_by_slot
        )

    def most_over_deals(self, measure: Callable[["Survey"], int]) -> int:
        """The largest total of `measure` over the parts of any deal."""
        return -self.least_over_deals(lambda surveyed: -measure(surveyed))


def cached_per_survey(measure: Callable[Concatenate[Survey, P], T]) -> Callable[Concatenate[Survey, P], T]:
    """A decorator that caches a function's results for each survey, since many levels may share one large map.

    Unlike `functools.cache`, it doesn't keep the survey alive.
    """
    caches = WeakKeyDictionary[Survey, dict[object, T]]()

    def remembered(surveyed: Survey, /, *args: P.args, **named: P.kwargs) -> T:
        results = caches.setdefault(surveyed, {})
        key = (*args, *named.items())
        if key not in results:
            results[key] = measure(surveyed, *args, **named)
        return results[key]

    return remembered


def survey(template: Template, symmetry: Symmetry = Symmetry.NONE, is_an_arena: bool = False) -> Survey:
    """Surveys a template and all of its pieces. Raises a ValidationError if something is painted where it can't be."""
    if template.start_count > MOST_PLAYERS:
        cause = f"With its pieces the map has {template.start_count} starts, and a game has at most {MOST_PLAYERS}."
        raise validation_error(template.location, cause, "Remove some.")
    root = parts_of(template, symmetry)
    report = Report()
    for part in root.with_descendants():
        misplaced.check_starts_are_free(part, report)
    report.raise_on_errors()
    for part in root.with_descendants():
        misplaced.check_painted_cells(part, report)
    report.raise_on_errors()

    permanent_floor = root.in_every_deal(lambda part: plain_floor(part) - part.painted.optional_cells(Role.WALL))
    reached, traps, harmful = _reached_avoiding_traps(root, is_an_arena, permanent_floor)
    clearings = {
        part: clearings_of(part, reached[part], traps[part], harmful, permanent_floor)
        for part in root.with_descendants()
    }
    return _Surveyor(reached, clearings).of(root, zoned=frozenset())


def _reached_avoiding_traps(
    root: MapPart, is_an_arena: bool, permanent_floor: frozenset[Cell]
) -> tuple[Reached, dict[MapPart, Traps], set[Cell]]:
    """Finds the reachable cells. It repeats the search without any traps that it found, until it finds no more.

    Returns each part's reached cells, each part's traps, and the harmful cells that a hero could step onto in any deal.
    """
    traps = {part: Traps(cells=set(), doubts=[]) for part in root.with_descendants()}
    # This doesn't use `open_to_heroes`, which would leave a set as large as the map on every piece in every slot.
    harmful = {
        cell for part in traps for cell in part.hazards if Mover.HEROES not in part.painted.terrain.kind_at(cell).blocks
    }
    harmful.update(cell for part in traps for cell in part.hazards & part.painted.fixtures.cells_changed_by_triggers)
    while True:
        reached = surely_reached(root, is_an_arena, {part: known.cells for part, known in traps.items()})
        found = {part: traps_in(part, cells, permanent_floor, harmful) for part, cells in reached.items()}
        if not any(new.cells for new in found.values()):
            return reached, traps, harmful
        for part, new in found.items():
            # A brick is a trap only in that it can't be bombed, which harms nobody.
            harmful |= new.cells - part.painted.bricks
            # Only the first doubts are kept, as later ones follow from them.
            traps[part] = Traps(traps[part].cells | new.cells, traps[part].doubts or new.doubts)


class _Surveyor:
    """Builds the surveys. A cell that any piece needs clear in a neighbouring part is kept clear in every deal."""

    def __init__(self, reached: Mapping[MapPart, frozenset[Cell]], clearings: Mapping[MapPart, Clearings]) -> None:
        self._reached, self._clearings = reached, clearings
        self._no_bricks = set[Cell]().union(
            *(kept_clear.no_brick_cells - part.cells for part, kept_clear in clearings.items())
        )
        self._no_walls = set[Cell]().union(
            *(kept_clear.no_wall_cells - part.cells for part, kept_clear in clearings.items())
        )
        starts = {start for part in reached for start in part.starts}
        self._near_starts = {cell for start in starts for cell in cells_within(ENEMY_DISTANCE_CELLS - 1, start)}

    def of(self, part: MapPart, zoned: frozenset[Cell]) -> Survey:
        """The survey of a part and those below it. `zoned` holds the cells in the zones of the parts around it."""
        painted, reached, clearings = part.painted, self._reached[part], self._clearings[part]
        for zone in painted.zones:
            if shared := zoned & zone.cells:
                raise validation_error(
                    zone.location.at_cells(shared), "This zone overlaps another.", "Move or shrink one of them."
                )
            zoned |= zone.cells
        uncertain_cells = set[Cell]().union(*map(painted.optional_cells, (Role.WALL, Role.BRICK, Role.TERRAIN)))
        free = (
            (reached & plain_floor(part).union(painted.optional_cells(Role.BRICK)))
            - clearings.no_brick_cells
            - self._no_bricks
        )
        enemy_free = free.difference(painted.enemies)
        # An item can hide only under a brick that blasts can clear for good.
        clearable_for_good = painted.bricks
        hiding_places = (painted.terrain.bricks & clearable_for_good & reached).difference(
            painted.items,
            painted.terrain.explosive,
            painted.fixtures.key_and_switch_colours,
            painted.fixtures.secret_exits,
        )
        return Survey(
            part=part,
            pieces_by_slot=tuple(
                tuple(self.of(piece, zoned) for piece in candidates) for candidates in part.pieces_by_slot
            ),
            surely_reached=reached,
            doubts=clearings.doubts,
            unsure_passages=clearings.unsure_passages,
            uncertain_cells=uncertain_cells,
            # Cells marked for enemies stay in this list, as those that no enemy takes may get a brick.
            brick_cells=in_reading_order(free - zoned),
            # Bricks over painted exits stay in this list, as a deal uses only one of those exits.
            empty_painted_bricks=in_reading_order(hiding_places - zoned),
            # Zones are filled before the enemies and the exit are placed, so they leave the cells marked for those.
            zoned_cells=in_reading_order(enemy_free & zoned),
            zoned_bricks=in_reading_order((hiding_places & zoned).difference(painted.exits)),
            enemy_cells=in_reading_order(enemy_free - self._near_starts),
            kindless_enemy_cells=in_reading_order(cell for cell, kind in painted.enemies.items() if not kind),
            wall_cells=in_reading_order(
                enemy_free - zoned - uncertain_cells - clearings.no_wall_cells - self._no_walls
            ),
            walls_by_chance=in_reading_order(
                painted.optional_cells(Role.WALL) - clearings.no_wall_cells - self._no_walls
            ),
        )
