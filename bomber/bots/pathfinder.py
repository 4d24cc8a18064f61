"""A bot's two searches: which cells it can survive in, and which are nearest to a destination.

Both run backwards, from where the bot wants to end up, so one search rates all its possible steps at once. bitboard.py
explains the shifts and masks.

`board.ground` is the floor without bricks. `sight.walkable` is the same, plus the bricks if the bot can walk through
them. `sight.here` is the bot's cell, and `stride` is the number of bits in a row.
"""

from collections import deque
from collections.abc import Sequence

from bomber.bots.bitboard import Bitboard, Cells
from bomber.bots.sight import Sight
from bomber.model.grid import DIRECTIONS, opposite

BRICK_COST_STEPS = 7  # Blasting through a brick takes about as long as walking this far.
SCARCE_BOMB_COST_STEPS = 40  # What a brick costs instead when the level limits the supply of bombs.


class Pathfinder:
    def __init__(self, board: Bitboard, are_bombs_scarce: bool) -> None:
        self._brick_cost_steps = SCARCE_BOMB_COST_STEPS if are_bombs_scarce else BRICK_COST_STEPS
        self._board = board
        floors = board.special_floors
        # For each direction, the conveyors that run against it.
        self._opposing_belts = [
            board.cells(cell for cell, belt in floors.conveyors.items() if belt == opposite(way)) for way in DIRECTIONS
        ]
        self._is_plain = not (floors.conveyors or board.ice or floors.teleporters)

    def survivable(self, sight: Sight, deadly: Sequence[Cells], blocked: Cells) -> Cells:
        """Returns the cells in which to be after one step so as to live through all the steps.

        `deadly` has a set of cells for each step to come. Laying a bomb and fleeing one both ask this, so they agree.

        `alive` starts as the cells that are safe in the last step. Going back a step at a time, a cell is alive if it
        is not deadly in that step, and the bot can stay there or walk to a neighbour that is alive in the next. Take a
        corridor of cells A B C, in which A and B burn in step 3:

            step 3:  . . C
            step 2:  . B C    From B, there is time to walk to C.
            step 1:  A B C
        """
        stride, ground = self._board.stride, sight.walkable
        enterable = ground if sight.passes_bombs else ground & ~blocked
        alive = ground & ~deadly[-1]
        if not self._is_plain:
            return self._survivable_on_special_floors(sight, deadly, enterable, alive)
        for step in range(len(deadly) - 2, 0, -1):
            targets = alive & enterable  # A bot can stay on a bomb, but can't walk onto one.
            # Stay, or walk in from the right, the left, below or above. Then keep the ground that is safe in this step.
            alive = (
                (alive | targets << 1 | targets >> 1 | targets << stride | targets >> stride) & ground & ~deadly[step]
            )
        return alive

    def _survivable_on_special_floors(
        self, sight: Sight, deadly: Sequence[Cells], enterable: Cells, alive: Cells
    ) -> Cells:
        """Does the search of `survivable` on a level with ice, conveyors or teleporters.

        On ice, a player can neither stop nor turn back, so it matters which way they arrive. Beside `alive`, which is
        for a player who is free to stand, `arriving` has a set for each direction: the cells that it is safe to enter
        that way.
        """
        board, stride, here = self._board, self._board.stride, sight.here
        # For each direction, the ice on which a player would slide on, because the next cell is open.
        slippery = [board.ice & board.shifted(enterable, opposite(way)) for way in DIRECTIONS]
        arriving = [alive & ~ice for ice in slippery]
        # For each direction, the cells with no conveyor running against it. A step against one is too slow to rely on.
        easy_up, easy_right, easy_down, easy_left = [~opposing for opposing in self._opposing_belts]
        for step in range(len(deadly) - 2, 0, -1):
            safe = sight.walkable & ~deadly[step]
            # For each direction, the cells to step onto. Stepping onto a teleporter is as good as reaching its twin.
            up, right, down, left = (
                [board.through_teleporters(targets & enterable) for targets in arriving]
                if board.special_floors.teleporters
                else arriving
            )
            # Shift each set back, to the cells that the step starts from. A step up starts one row down, and so on.
            # Neither end may be a conveyor that runs against the step.
            up = (up & enterable & easy_up) << stride & easy_up & safe
            right = (right & enterable & easy_right) >> 1 & easy_right & safe
            down = (down & enterable & easy_down) >> stride & easy_down & safe
            left = (left & enterable & easy_left) << 1 & easy_left & safe
            alive = alive & safe | up | right | down | left
            # A player who slides in may go straight on or turn to either side.
            onward = up | right | left, right | up | down, down | right | left, left | up | down
            arriving = [alive & ~ice | sliding for ice, sliding in zip(slippery, onward, strict=True)]
        # For the first step the direction is known, so keep each neighbour only if it is safe to enter from here.
        # A step against a conveyor is allowed only if both its cells stay safe for the extra time.
        for way, targets, opposing in zip(DIRECTIONS, arriving, self._opposing_belts, strict=True):
            ahead = board.shifted(here, way)
            is_too_slow = (here | ahead) & opposing and not (here & alive and ahead & ~deadly[2 % len(deadly)])
            alive &= ~ahead if is_too_slow else ~ahead | targets
        return alive

    def nearest_to(self, destinations: Cells, candidates: Cells, walkable: Cells, diggable: Cells = 0) -> Cells:
        """Returns the `candidates` that are nearest to a destination, by walking or blasting, or 0 if none has a path.

        This is a breadth-first search from all the destinations at once. `wave` holds the cells at the current
        distance. A `diggable` cell that the wave touches waits in the `digging` queue for as many rounds as a brick
        costs, and then joins the wave. So the first candidates that the wave meets have the cheapest paths.
        """
        board = self._board
        stride, has_teleporters = board.stride, bool(board.special_floors.teleporters)
        unseen_ground, unseen_bricks = walkable & ~destinations, diggable & ~destinations
        wave = destinations
        digging = deque([0] * self._brick_cost_steps)
        while not wave & candidates:
            if has_teleporters:
                wave = board.through_teleporters(wave)
            around = wave << 1 | wave >> 1 | wave << stride | wave >> stride  # The wave's neighbours.
            if board.belts:
                # No brick is dug from a belt, which would carry the bomb off.
                around &= ~board.belts | board.beside(wave & board.ground)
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
