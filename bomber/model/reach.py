"""Finds the cells that a hero can reach: surely, with `Explorer`, or at best, with `possibly_reached`."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from bomber.model.fixtures import Fixtures
from bomber.model.grid import Cell, all_cells, neighbours
from bomber.model.terrain import Terrain


def possibly_reached(origins: Iterable[Cell], terrain: Terrain, fixtures: Fixtures) -> set[Cell]:
    """Returns the cells that no lasting wall cuts off from `origins`, with the help of teleporters and springs."""
    walls = terrain.walls - fixtures.cells_changed_by_triggers
    floor = set(all_cells(terrain.width, terrain.height)) - walls
    return flood_with_jumps(floor.intersection(origins), floor, terrain)


def flood_with_jumps(origins: Iterable[Cell], floor: Container[Cell], terrain: Terrain) -> set[Cell]:
    """Returns `origins`, and all of `floor` that can be reached from them by steps, teleporters and springs."""
    jumps = {cell: terrain.jumps_from(cell) for cell in terrain.moving_floors}
    reached = set(origins)
    frontier = list(reached)
    while frontier:
        cell = frontier.pop()
        for near in (*neighbours(cell), *jumps[cell]) if cell in jumps else neighbours(cell):
            if near in floor and near not in reached:
                reached.add(near)
                frontier.append(near)
    return reached


class Explorer(NamedTuple):
    """A level's doors and openers (such as keys), each with its colour, and where teleporters or springs lead.

    Its search is a flood fill that also follows those jumps. When it meets a door whose colour is not open yet, it puts
    the door on a waiting list for that colour. When it reaches an opener, that colour opens and its waiting doors
    rejoin the frontier. It must be given only openers that work for good. Then the order of the search makes no
    difference, and no cell has to be explored twice.
    """

    doors: Mapping[Cell, str]
    openers: Mapping[Cell, str]
    jumps: Mapping[Cell, Sequence[Cell]]

    def joined(self, other: "Explorer") -> "Explorer":
        return Explorer({**self.doors, **other.doors}, {**self.openers, **other.openers}, {**self.jumps, **other.jumps})

    def reached(
        self, origins: Iterable[Cell], floor: Container[Cell], colours: Iterable[str] = (), known: Container[Cell] = ()
    ) -> set[Cell]:
        """Returns the cells that can be reached from `origins` over `floor` and through the doors that get opened.

        The doors of `colours` are open from the start. The search doesn't step into the cells in `known`.
        """
        reached = set[Cell]()
        opened = set(colours)
        waiting = defaultdict[str, list[Cell]](list)
        frontier = list(origins)
        while frontier:
            cell = frontier.pop()
            if cell in reached:
                continue
            if cell in self.doors and self.doors[cell] not in opened:
                waiting[self.doors[cell]].append(cell)
                continue
            reached.add(cell)
            if cell in self.openers:
                opened.add(self.openers[cell])
                frontier += waiting.pop(self.openers[cell], ())
            for near in (*neighbours(cell), *self.jumps[cell]) if cell in self.jumps else neighbours(cell):
                if near not in reached and (near in floor or near in self.doors) and near not in known:
                    frontier.append(near)
        return reached
