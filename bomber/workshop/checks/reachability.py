"""How soon a player with the starting powers gets to each cell of a template, before any random brick is laid.

It measures only safe ways, which cross no hazard. The generator decides whether a cell can be reached at all.
A *step* here is a move to the next cell, except in `STEPS_PER_CELL` and `steps_per_tick`, where it is a distance.
"""

from collections.abc import Iterable, Iterator, Mapping
from heapq import heappop, heappush

from bomber.model.grid import Cell, all_cells, distance, flood, neighbours
from bomber.model.passage import blasts_to_clear
from bomber.model.rules import Rules
from bomber.model.template import Template
from bomber.model.terrain_kind import Mover
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.state.entities import Powers


class Reachability:
    def __init__(self, template: Template, rules: Rules, openers: Mapping[Cell, str]) -> None:
        """`openers` are the cells that turn a signal on for good."""
        terrain = template.terrain
        self._template, self._rules, self._openers = template, rules, openers
        self._floor = set(all_cells(template.width, template.height)) - template.obstacles
        # Where a hero lands after stepping on each teleporter or spring.
        self._jumps = {
            cell: landing
            for cell in terrain.moving_floors & self._floor
            for landing in terrain.jumps_from(cell)
            if landing in self._floor
        }
        self._blast = Powers.of(rules, item_names=()).blast
        # The obstacles that flames cross, such as pits.
        self._gaps = {cell for cell in template.obstacles if terrain.can_enter(Mover.FLAMES, cell)}
        self.bombs_to_clear: dict[Cell, int] = {}  # For each painted brick.
        for stack, cells in terrain.group_by_terrain(template.bricks).items():
            bombs = sum(blasts_to_clear(layer.kind, terrain.kinds) for layer in stack.layers())
            self.bombs_to_clear |= dict.fromkeys(cells, bombs)

    def usual_ticks_by_cell(self, start: Cell) -> dict[Cell, float]:
        """Returns a typical time to each cell: with no corners cut, fetching keys, and bombing each painted brick."""
        rules = self._rules
        return self._arrival_ticks([start], STEPS_PER_CELL / rules.steps_per_tick, rules.fuse_ticks + rules.flame_ticks)

    def least_walking_ticks(self, starts: Iterable[Cell]) -> dict[Cell, float]:
        """Returns a lower bound on the time to each cell.

        It assumes that the player walks through bricks and doors, cuts every corner, and always rides a conveyor if the
        map has one.
        """
        speed = self._rules.steps_per_tick
        if self._template.terrain.conveyors:
            speed += self._rules.conveyor_steps_per_tick
        step_ticks = STEPS_PER_CELL / speed
        # One step is taken off, because a cell is reached at its edge.
        return {
            cell: ticks - step_ticks
            for cell, ticks in self._arrival_ticks(starts, step_ticks, bomb_ticks=0, cuts_corners=True).items()
        }

    def fewest_bombs(self, starts: Iterable[Cell]) -> dict[Cell, float]:
        """Returns the fewest bombs that dig a way to each cell. A hard brick takes more than one."""
        # If walking is free and each bomb costs one tick, the time to a cell is its number of bombs.
        return self._arrival_ticks(starts, step_ticks=0, bomb_ticks=1)

    def safe_region_and_deadly_bricks(self, start: Cell) -> tuple[set[Cell], set[Cell]]:
        """Returns the cells that a player can open up without dying, and the painted bricks that bar the rest.

        The region grows from the start. A brick at its edge is broken if some cell of the region can bomb it and has a
        refuge, and the floor behind it then joins the region. Bricks that failed are tried again whenever the region
        has grown, so the result doesn't depend on the order.
        """
        bricks = self._template.bricks
        unvisited, region, bricks_found = self._floor - bricks, set[Cell](), set[Cell]()
        open_to_flames = set(self._gaps)
        untried, blocking_bricks, size_before = [start], list[Cell](), 0
        while untried:
            if (cell := untried.pop()) == start or self._can_be_bombed(cell, region, open_to_flames):
                opened = flood(cell, unvisited, self._jumps)
                unvisited -= opened
                region |= opened
                open_to_flames |= opened
                touched = {
                    near for opened_cell in opened for near in neighbours(opened_cell) if near in bricks
                } - bricks_found
                untried += touched
                bricks_found |= touched
            else:
                blocking_bricks.append(cell)
            # Cells that were opened since a brick failed may give it a refuge.
            if not untried and len(region) > size_before:
                untried, blocking_bricks, size_before = blocking_bricks, [], len(region)
        return region, set(blocking_bricks)

    def _arrival_ticks(
        self, starts: Iterable[Cell], step_ticks: float, bomb_ticks: float, cuts_corners: bool = False
    ) -> dict[Cell, float]:
        """Returns the earliest arrival at each cell, by Dijkstra's algorithm.

        A step costs `step_ticks`, and `bomb_ticks` more for each bomb that it needs. A door stays shut until its
        opener is reached, and opens after the time that a direct walk from there would take. `cuts_corners` allows
        diagonal steps, and ignores doors.
        """
        shut_doors = {} if cuts_corners else dict(self._template.terrain.doors)
        openers = self._openers
        arrivals, frontier = dict[Cell, float](), sorted((0.0, start) for start in starts)
        opens_at, waited_at = dict[Cell, float](), set[Cell]()
        while frontier:
            ticks, cell = heappop(frontier)
            if cell in shut_doors:
                waited_at.add(cell)
            elif ticks < opens_at.get(cell, 0):
                heappush(frontier, (opens_at[cell], cell))
            elif cell not in arrivals:
                arrivals[cell] = ticks
                opened = [door for door in shut_doors if shut_doors[door] == openers[cell]] if cell in openers else ()
                for door in opened:
                    del shut_doors[door]
                    opens_at[door] = ticks + step_ticks * distance(cell, door)
                    if door in waited_at:
                        heappush(frontier, (opens_at[door], door))
                for near in self._moves(cell, cuts_corners):
                    if near in self._jumps:
                        heappush(frontier, (ticks, self._jumps[near]))
                    if near not in arrivals:
                        digging_ticks = bomb_ticks * self.bombs_to_clear.get(near, 0)
                        heappush(frontier, (ticks + step_ticks + digging_ticks, near))
        return arrivals

    def _moves(self, cell: Cell, cuts_corners: bool) -> Iterator[Cell]:
        """Yields the floor cells one step away. A diagonal step needs floor on both sides of it."""
        (x, y), floor = cell, self._floor
        yield from floor.intersection(neighbours(cell))
        if not cuts_corners:
            return
        for other_x, other_y in ((x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)):
            if floor.issuperset([(other_x, y), (x, other_y), (other_x, other_y)]):
                yield other_x, other_y

    def _can_be_bombed(self, brick: Cell, region: set[Cell], open_to_flames: set[Cell]) -> bool:
        # A bomb reaches the brick from the cells that a blast at the brick would reach.
        places = self._blast.cells(brick, open_to_flames) & region
        return any(self._has_refuge(bomb, region, open_to_flames) for bomb in places)

    def _has_refuge(self, bomb: Cell, region: set[Cell], open_to_flames: set[Cell]) -> bool:
        """Whether a player who lays a bomb in this cell can walk out of its blast before it explodes."""
        if bomb in self._template.terrain.conveyors:
            return True  # The conveyor carries the bomb away.
        flames = self._blast.cells(bomb, open_to_flames)
        seen = frontier = {bomb}
        most_moves = 1 + self._rules.fuse_ticks * self._rules.steps_per_tick // STEPS_PER_CELL
        for _ in range(most_moves):
            steps = {near for cell in frontier for near in neighbours(cell) if near in region}
            frontier = {
                # A step onto a teleporter ends on its twin, unless the bomb lies there.
                near if self._jumps.get(near, bomb) == bomb else self._jumps[near]
                for near in steps - {bomb}
            }
            if not frontier <= flames:
                return True
            frontier, seen = frontier - seen, seen | frontier
        return False
