"""Works out where a template has room, and refuses one that nobody could play."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from bomber.generate import misplaced
from bomber.generate.blame import Blame
from bomber.generate.clearings import Clearings, clearings_of, still_ground
from bomber.generate.parts import Part, parts_of
from bomber.generate.sure_reach import surely_reached
from bomber.model.grid import Cell, cells_within, in_reading_order
from bomber.model.pack import Symmetry
from bomber.model.party import MOST_PLAYERS
from bomber.model.problem import Report, validation_error
from bomber.model.roles import Role
from bomber.model.template import Template

P = ParamSpec("P")
T = TypeVar("T")

ENEMY_DISTANCE_CELLS = 5


@dataclass(frozen=True, eq=False)
class Survey:
    """Of one part, and it holds whichever others are dealt with it.

    Lists are in reading order, so that a seed's picks never depend on how a set is stored.
    """

    part: Part
    choices: tuple[tuple["Survey", ...], ...]
    reached: frozenset[Cell]
    gates: set[Cell]
    in_doubt: set[Cell]  # A wall or brick is there by chance. The lists have these cells, but no deal is sure to.
    brick_cells: list[Cell]
    empty_painted_bricks: list[Cell]
    zoned_cells: list[Cell]  # As the two above, but in zones.
    zoned_bricks: list[Cell]
    enemy_cells: list[Cell]
    marked_enemy_cells: list[Cell]
    wall_cells: list[Cell]
    walls_by_chance: list[Cell]

    def sure(self, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in cells if cell not in self.in_doubt]

    def every(self) -> Iterator["Survey"]:
        yield self
        for choice in self.choices:
            for found in choice:
                yield from found.every()

    def least(self, measure: Callable[["Survey"], int]) -> int:
        """The sum over a deal's parts, in the deal that has least."""
        return measure(self) + sum(min(found.least(measure) for found in choice) for choice in self.choices)

    def most(self, measure: Callable[["Survey"], int]) -> int:
        return -self.least(lambda found: -measure(found))


def measured_once(measure: Callable[Concatenate[Survey, P], T]) -> Callable[Concatenate[Survey, P], T]:
    """A thousand levels may share one large map. Unlike `functools.cache`, this lets a survey go."""
    answers = WeakKeyDictionary[Survey, dict[object, T]]()

    def remembered(found: Survey, /, *args: P.args, **named: P.kwargs) -> T:
        known, question = answers.setdefault(found, {}), (*args, *named.items())
        if question not in known:
            known[question] = measure(found, *args, **named)
        return known[question]

    return remembered


def survey(template: Template, symmetry: Symmetry = Symmetry.NONE) -> Survey:
    if template.start_count > MOST_PLAYERS:
        cause = f"With its pieces the map has {template.start_count} starts, and a game has at most {MOST_PLAYERS}."
        raise validation_error(template.location, cause, "Remove some.")
    whole, report = parts_of(template, symmetry), Report()
    for part in whole.every():
        misplaced.check_starts_are_free(part, report)
    report.raise_on_errors()
    reached = surely_reached(whole)
    blame = Blame(whole, reached)
    misplaced.check_doors_open(reached, blame, report)
    report.raise_on_errors()

    lasting_ground = whole.in_every_deal(lambda part: still_ground(part) - part.painted.by_chance(Role.WALL))
    clearings = {}
    for part in whole.every():
        misplaced.check_painted_cells(part, reached[part], whole, blame, report)
        clearings[part] = clearings_of(part, reached[part], lasting_ground, report)
    report.raise_on_errors()
    return _Surveyor(reached, clearings).of(whole, frozenset())


class _Surveyor:
    """What any piece would keep clear in a part beside it is kept clear in every deal."""

    def __init__(self, reached: Mapping[Part, frozenset[Cell]], clearings: Mapping[Part, Clearings]) -> None:
        self._reached, self._clearings = reached, clearings
        self._no_bricks = set[Cell]().union(*(each.from_bricks - part.cells for part, each in clearings.items()))
        self._no_walls = set[Cell]().union(*(each.from_walls - part.cells for part, each in clearings.items()))
        starts = {start for part in reached for start in part.starts}
        self._near_starts = {cell for start in starts for cell in cells_within(ENEMY_DISTANCE_CELLS - 1, start)}

    def of(self, part: Part, zoned: frozenset[Cell]) -> Survey:
        painted, reached, clearings = part.painted, self._reached[part], self._clearings[part]
        for zone in painted.zones:
            if shared := zoned & zone.cells:
                raise validation_error(
                    zone.location.at_cells(shared), "This zone overlaps another.", "Move or shrink one of them."
                )
            zoned |= zone.cells
        in_doubt = painted.by_chance(Role.WALL) | painted.by_chance(Role.BRICK)
        free = (
            (reached & still_ground(part).union(painted.by_chance(Role.BRICK)))
            - clearings.from_bricks
            - self._no_bricks
        )
        unmarked = free.difference(painted.enemies)
        hiding = (painted.bricks & reached).difference(
            painted.items, painted.fixtures.barrels, painted.fixtures.openers
        )
        return Survey(
            part=part,
            choices=tuple(tuple(self.of(each, zoned) for each in choice) for choice in part.choices),
            reached=reached,
            gates=clearings.gates,
            in_doubt=in_doubt,
            brick_cells=in_reading_order(free - zoned),
            empty_painted_bricks=in_reading_order(hiding - zoned),
            zoned_cells=in_reading_order(unmarked & zoned),
            zoned_bricks=in_reading_order((hiding & zoned).difference(painted.exits)),
            enemy_cells=in_reading_order(unmarked - self._near_starts),
            marked_enemy_cells=in_reading_order(cell for cell, kind in painted.enemies.items() if not kind),
            wall_cells=in_reading_order(unmarked - zoned - in_doubt - clearings.from_walls - self._no_walls),
            walls_by_chance=in_reading_order(painted.by_chance(Role.WALL) - clearings.from_walls - self._no_walls),
        )
