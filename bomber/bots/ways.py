"""Where a player can step. Both searches run backwards, from where the bot wants to be."""

from collections import deque
from collections.abc import Sequence

from bomber.bots.sight import Cells, Sight
from bomber.model.grid import DIRECTIONS, Direction, opposite

BRICK_COST_STEPS = 7  # About what blasting a way through one takes.


class Ways:
    def __init__(self, sight: Sight) -> None:
        self._sight, floors = sight, sight.floors
        self._pads = [(sight.bit(pad), sight.bit(twin)) for pad, twin in floors.teleporters.items()]
        self._all_pads = sight.cells(floors.teleporters)
        self.belts, self.ice = sight.cells(floors.conveyors), sight.cells(floors.ice)
        self.restless = self.belts | self.ice
        self._uphill: dict[Direction, Cells] = {
            way: sight.cells(cell for cell, belt in floors.conveyors.items() if belt == opposite(way))
            for way in DIRECTIONS
        }

    def through_pads(self, cells: Cells) -> Cells:
        """Swaps each teleporter for its twin."""
        if cells & self._all_pads:
            return cells & ~self._all_pads | sum([twin for pad, twin in self._pads if cells & pad])
        return cells

    def survivable(self, deadly: Sequence[Cells], blocked: Cells) -> Cells:
        """The cells in which to be after one step so as to live through them all.

        `deadly` has a set for each step to come. Laying a bomb and fleeing one both ask this, so they agree.
        """
        sight = self._sight
        stride, ground, restless = sight.stride, sight.ground, self.restless
        enterable = ground & ~blocked
        alive = ground & ~deadly[-1] & ~restless
        if not (restless or self._pads):
            for step in range(len(deadly) - 2, 0, -1):
                to = alive & enterable
                alive = (alive | to << 1 | to >> 1 | to << stride | to >> stride) & ground & ~deadly[step]
            return alive
        up, right, down, left = self._uphill.values()
        for step in range(len(deadly) - 2, 0, -1):
            to = self.through_pads(alive & enterable) & enterable
            # Against a belt a step takes too long to count on.
            movers = (to & ~up) << stride & ~up | (to & ~down) >> stride & ~down
            movers |= (to & ~left) << 1 & ~left | (to & ~right) >> 1 & ~right
            alive = (alive & ~restless | movers) & ground & ~deadly[step]
        return alive

    def nearest_to(self, goals: Cells, candidates: Cells, avoided: Cells) -> Cells:
        """Those of `candidates` from which a goal is soonest reached, by walking or blasting. None if no way leads."""
        sight = self._sight
        stride, has_pads = sight.stride, bool(self._pads)
        unseen_ground, unseen_bricks = sight.ground & ~avoided & ~goals, sight.bricks & ~avoided & ~goals
        wave, digging = goals, deque([0] * BRICK_COST_STEPS)
        while not wave & candidates:
            if has_pads:
                wave = self.through_pads(wave)
            around = wave << 1 | wave >> 1 | wave << stride | wave >> stride
            digging.append(struck := around & unseen_bricks)
            unseen_bricks ^= struck
            unseen_ground ^= (wave := around & unseen_ground)
            wave |= digging.popleft()
            if not (wave or any(digging)):
                return 0
        return wave & candidates
