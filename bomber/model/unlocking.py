"""Finds the cells that a player can reach by taking every key and pressing every switch on the way.

The search is a flood fill that also follows teleporters. When it meets a door whose colour is not open yet, it puts the
door on a waiting list for that colour. When it reaches a key or a switch, that colour opens and its waiting doors
rejoin the frontier. Keys are never used up and doors never shut again, so the order of the search makes no difference
and no cell has to be explored twice.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from bomber.model.grid import Cell, neighbours


class Explorer(NamedTuple):
    """A level's doors and openers (keys and switches), each with its colour, and each teleporter's twin."""

    doors: Mapping[Cell, str]
    openers: Mapping[Cell, str]
    teleporters: Mapping[Cell, Cell]

    def reached(
        self, origins: Iterable[Cell], floor: Container[Cell], colours: Iterable[str] = (), known: Container[Cell] = ()
    ) -> set[Cell]:
        """Returns the cells that can be reached from `origins` over `floor` and through the doors that get opened.

        The doors of `colours` are open from the start. The search doesn't step into the cells in `known`.
        """
        reached = set[Cell]()
        opened = set(colours)
        waiting = defaultdict[str | None, list[Cell]](list)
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
            for near in (*neighbours(cell), self.teleporters[cell]) if cell in self.teleporters else neighbours(cell):
                if near not in reached and (near in floor or near in self.doors) and near not in known:
                    frontier.append(near)
        return reached
