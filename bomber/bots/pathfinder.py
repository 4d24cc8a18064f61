"""A bot's two searches: which cells it can survive in, and which are nearest to a destination.

Both run backwards, from where the bot wants to end up, so one search rates all its possible steps at once. bitboard.py
explains the shifts and masks.

Here a step is a walk of one cell, or the time that takes. Only `STEPS_PER_CELL` and `steps_per_tick` are in the rules'
own unit of distance.
"""

from collections import deque
from collections.abc import Sequence

from bomber.bots.bitboard import CellBitmask
from bomber.bots.perception import WorldView
from bomber.bots.special_floors import Ride
from bomber.bots.terrain_map import TerrainMap
from bomber.model.grid import DIRECTIONS, opposite
from bomber.model.units import STEPS_PER_CELL

BRICK_COST_STEPS = 7  # Blasting through a brick takes about as long as walking this far.
NEAR_RIDE_CELLS = 6  # A spring or a rail counts as a way out if it starts within this distance.
SCARCE_BOMB_COST_STEPS = 40  # What a brick costs instead when the level limits the supply of bombs.


class Pathfinder:
    def __init__(self, board: TerrainMap, are_bombs_scarce: bool) -> None:
        self._brick_cost_steps = SCARCE_BOMB_COST_STEPS if are_bombs_scarce else BRICK_COST_STEPS
        self._board = board

    def survivable(self, view: WorldView, deadly: Sequence[CellBitmask], blocked: CellBitmask) -> CellBitmask:
        """Returns the cells in which to be after one step so as to live through all the steps.

        `deadly[n]` is the cells that kill in step n, and step 1 is the next. `blocked` is the cells not to walk onto,
        such as those with bombs. Laying a bomb and fleeing one both ask this, so they agree.

        `alive` starts as the cells that are safe in the last step. Going back a step at a time, a cell is alive if it
        is not deadly in that step, and the bot can stay there or walk to a neighbour that is alive in the next. Take a
        corridor of cells A B C, in which A and B burn in step 3:

            step 3:  . . C
            step 2:  . B C    From B, there is time to walk to C.
            step 1:  A B C
        """
        stride, ground = self._board.stride, view.walkable
        enterable = ground if view.passes_bombs else ground & ~blocked
        alive = ground & ~deadly[-1]
        if not self._board.special_floors.is_plain:
            return self._survivable_on_special_floors(view, deadly, enterable, alive)
        settled_by = None  # A set of deadly cells that leaves `alive` as it is. The same set again can be skipped.
        for cells in deadly[-2:0:-1]:
            if cells != settled_by:
                targets = alive & enterable  # A bot can stay on a bomb, but can't walk onto one.
                # Stay, or walk in from the right, the left, below or above. Then keep the ground that is safe.
                earlier = (alive | targets << 1 | targets >> 1 | targets << stride | targets >> stride) & ground
                if cells:
                    earlier ^= earlier & cells
                settled_by, alive = cells if earlier == alive else None, earlier
        return alive

    def _survivable_on_special_floors(
        self, view: WorldView, deadly: Sequence[CellBitmask], enterable: CellBitmask, alive: CellBitmask
    ) -> CellBitmask:
        """Does the search of `survivable` on a level with floors that move a hero or are one-way.

        On ice, a player can neither stop nor turn back, so it matters which way they arrive. Beside `alive`, which is
        for a player who is free to stand, `arriving` has a set for each direction: the cells that it is safe to enter
        that way. A ride takes several steps, so `alive_in` keeps the answer for every step.
        """
        board, floors, stride, here = self._board, self._board.special_floors, self._board.stride, view.here
        # For each direction, the cells with no conveyor running against it. A step against one is too slow to rely on.
        easy_up, easy_right, easy_down, easy_left = [~opposing for opposing in floors.opposing_conveyors]
        into_up, into_right, into_down, into_left = [
            enterable & ~opposing & ~barred
            for opposing, barred in zip(floors.opposing_conveyors, floors.barred_by_direction, strict=True)
        ]
        # For each direction, the ice on which a player would slide on, because the next cell is open.
        slippery = [floors.ice & board.shifted(enterable, opposite(way)) for way in DIRECTIONS]
        arriving = [alive & ~ice for ice in slippery]
        near = board.spread(here, NEAR_RIDE_CELLS, within=view.walkable) if floors.rides else 0
        rides = [ride for ride in floors.rides if ride.start & near]
        alive_in = [alive] * len(deadly)

        def is_survived(ride: Ride, first_step: int) -> bool:
            last = len(deadly) - 1
            arrival = min(last, first_step + int(ride.ticks * view.me.powers.steps_per_tick / STEPS_PER_CELL))
            is_clear = not any(ride.path & cells for cells in (~enterable, *deadly[first_step : arrival + 1]))
            # The ride's time is rounded down, so its end must be safe in the step after the arrival too.
            return is_clear and bool(ride.end & enterable & alive_in[arrival] & alive_in[min(last, arrival + 1)])

        for step in range(len(deadly) - 2, 0, -1):
            safe = view.walkable & ~deadly[step]
            # For each direction, the cells to step onto. Stepping onto a teleporter is as good as reaching its twin.
            up, right, down, left = (
                [floors.back_through_teleporters(targets & enterable) for targets in arriving]
                if floors.teleporters
                else arriving
            )
            # Shift each set back, to the cells that the step starts from. A step up starts one row down, and so on.
            # Neither end may be a conveyor that runs against the step.
            up = (up & into_up) << stride & easy_up & safe
            right = (right & into_right) >> 1 & easy_right & safe
            down = (down & into_down) >> stride & easy_down & safe
            left = (left & into_left) << 1 & easy_left & safe
            alive = alive & safe | up | right | down | left
            for ride in rides:
                alive |= ride.start & safe if is_survived(ride, first_step=step + 1) else 0
            alive_in[step] = alive
            # A player who slides in may go straight on or turn to either side.
            onward = up | right | left, right | up | down, down | right | left, left | up | down
            arriving = [alive & ~ice | sliding for ice, sliding in zip(slippery, onward, strict=True)]
        # For the first step the direction is known, so keep each neighbour only if it is safe to enter from here.
        # A step against a conveyor is allowed only if both its cells stay safe for the extra time.
        for way, targets, opposing in zip(DIRECTIONS, arriving, floors.opposing_conveyors, strict=True):
            ahead = board.shifted(here, way)
            # The `%` keeps the index in range if there is no step 2.
            is_too_slow = (here | ahead) & opposing and not (here & alive and ahead & ~deadly[2 % len(deadly)])
            alive &= ~ahead if is_too_slow else ~ahead | targets
        for ride in rides:
            # The bot takes a whole ride as one step, so the result has the ride's end in place of a neighbour.
            if ride.start & here:
                alive = alive | ride.end if is_survived(ride, first_step=1) else alive & ~ride.end
        return alive

    def nearest_to(
        self, destinations: CellBitmask, candidates: CellBitmask, walkable: CellBitmask, diggable: CellBitmask = 0
    ) -> CellBitmask:
        """Returns the `candidates` that are nearest to a destination, by walking or blasting, or 0 if none has a path.

        This is a breadth-first search from all the destinations at once. `wave` holds the cells at the current
        distance. A `diggable` cell that the wave touches waits in the `digging` queue for as many rounds as a brick
        costs, and then joins the wave. So the first candidates that the wave meets have the cheapest paths.
        """
        stride, floors = self._board.stride, self._board.special_floors
        if at_hand := destinations & candidates:
            return at_hand
        unseen_ground, unseen_bricks = walkable & ~destinations, diggable & ~destinations
        wave = destinations
        digging = deque([0] * self._brick_cost_steps)
        while not wave & candidates:
            if floors.is_plain:
                around = wave << 1 | wave >> 1 | wave << stride | wave >> stride  # The wave's neighbours.
            else:
                around = floors.one_step_before(wave)
                if around & floors.conveyor_cells:
                    # No brick is dug from a belt, which would carry the bomb off.
                    wave_without_bricks = wave & self._board.walkable_floor
                    around &= ~floors.conveyor_cells | floors.one_step_before(wave_without_bricks)
            bricks_reached = around & unseen_bricks
            digging.append(bricks_reached)
            wave = around & unseen_ground
            # Each is a subset of its unseen set, so `^=` removes it from there.
            unseen_bricks ^= bricks_reached
            unseen_ground ^= wave
            wave |= digging.popleft()  # These bricks have now waited out their cost.
            if not (wave or any(digging)):
                return 0
        return wave & candidates
