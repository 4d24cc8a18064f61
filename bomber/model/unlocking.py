"""How far a walker gets who takes each key and presses each switch on the way."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from bomber.model.grid import Cell, neighbours


class Explorer(NamedTuple):
    doors: Mapping[Cell, str]
    openers: Mapping[Cell, str]
    teleporters: Mapping[Cell, Cell]

    def reached(
        self, origins: Iterable[Cell], floor: Container[Cell], colours: Iterable[str] = (), known: Container[Cell] = ()
    ) -> set[Cell]:
        """With the doors of `colours` open from the start. It walks on into no cell that is `known` already."""
        reached, opened, waiting = set[Cell](), set(colours), defaultdict[str | None, list[Cell]](list)
        frontier = list(origins)
        while frontier:
            if (cell := frontier.pop()) in reached:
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
