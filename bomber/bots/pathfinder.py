"""Where a player can step. Both searches run backwards, from where the bot wants to be."""

from collections import deque
from collections.abc import Sequence

from bomber.bots.bitboard import Bitboard, Cells
from bomber.bots.sight import Sight
from bomber.model.grid import DIRECTIONS, opposite

BRICK_COST_STEPS = 7  # About what blasting a way through one takes.
SCARCE_BOMB_COST_STEPS = 40


class Pathfinder:
    def __init__(self, board: Bitboard, are_bombs_scarce: bool) -> None:
        self._brick_cost_steps = SCARCE_BOMB_COST_STEPS if are_bombs_scarce else BRICK_COST_STEPS
        self._board, floors = board, board.special
        self._uphill = [
            board.cells(cell for cell, belt in floors.conveyors.items() if belt == opposite(way)) for way in DIRECTIONS
        ]
        self._is_plain = not (floors.conveyors or board.ice or floors.teleporters)

    def survivable(self, sight: Sight, deadly: Sequence[Cells], blocked: Cells) -> Cells:
        """The cells in which to be after one step so as to live through them all.

        `deadly` has a set for each step to come. Laying a bomb and fleeing one both ask this, so they agree.
        """
        stride, ground = self._board.stride, sight.walkable
        enterable, alive = ground if sight.passes_bombs else ground & ~blocked, ground & ~deadly[-1]
        if not self._is_plain:
            return self._survivable_on_special_floors(sight, deadly, enterable, alive)
        for step in range(len(deadly) - 2, 0, -1):
            to = alive & enterable
            alive = (alive | to << 1 | to >> 1 | to << stride | to >> stride) & ground & ~deadly[step]
        return alive

    def _survivable_on_special_floors(
        self, sight: Sight, deadly: Sequence[Cells], enterable: Cells, alive: Cells
    ) -> Cells:
        """On ice it matters which way one arrives, so there is a set for each way, beside one for standing."""
        board, stride, here = self._board, self._board.stride, sight.here
        slippery = [board.ice & board.shifted(enterable, opposite(way)) for way in DIRECTIONS]
        arriving = [alive & ~ice for ice in slippery]
        # Against a belt a step takes too long to count on.
        easy_up, easy_right, easy_down, easy_left = [~uphill for uphill in self._uphill]
        for step in range(len(deadly) - 2, 0, -1):
            safe = sight.walkable & ~deadly[step]
            up, right, down, left = (
                [board.through_pads(to & enterable) for to in arriving] if board.special.teleporters else arriving
            )
            up = (up & enterable & easy_up) << stride & easy_up & safe
            right = (right & enterable & easy_right) >> 1 & easy_right & safe
            down = (down & enterable & easy_down) >> stride & easy_down & safe
            left = (left & enterable & easy_left) << 1 & easy_left & safe
            alive = alive & safe | up | right | down | left
            onward = up | right | left, right | up | down, down | right | left, left | up | down
            arriving = [alive & ~ice | sliding for ice, sliding in zip(slippery, onward, strict=True)]
        for way, to, uphill in zip(DIRECTIONS, arriving, self._uphill, strict=True):
            ahead = board.shifted(here, way)
            is_too_slow = (here | ahead) & uphill and not (here & alive and ahead & ~deadly[2 % len(deadly)])
            alive &= ~ahead if is_too_slow else ~ahead | to
        return alive

    def nearest_to(self, destinations: Cells, candidates: Cells, walkable: Cells, diggable: Cells = 0) -> Cells:
        """Those of `candidates` that are nearest to a destination, by walking or blasting. Empty if no way leads."""
        board = self._board
        stride, has_pads = board.stride, bool(board.special.teleporters)
        unseen_ground, unseen_bricks = walkable & ~destinations, diggable & ~destinations
        wave, digging = destinations, deque([0] * self._brick_cost_steps)
        while not wave & candidates:
            if has_pads:
                wave = board.through_pads(wave)
            around = wave << 1 | wave >> 1 | wave << stride | wave >> stride
            if board.belts:
                # No brick is dug from a belt, which would carry the bomb off.
                around &= ~board.belts | board.beside(wave & board.ground)
            digging.append(struck := around & unseen_bricks)
            unseen_bricks ^= struck
            unseen_ground ^= (wave := around & unseen_ground)
            wave |= digging.popleft()
            if not (wave or any(digging)):
                return 0
        return wave & candidates
