"""Finds room for rectangles in an area, and reuses the room of rectangles that have been freed."""

from bisect import bisect_left, insort
from collections import deque
from typing import NamedTuple

from pyglet.image.atlas import Allocator

SMALLEST_GAP_PX = 12  # A narrower gap is forgotten.


class _Gap(NamedTuple):
    height: int
    width: int
    x: int
    y: int


class ReusingAllocator(Allocator):
    """pyglet's allocator can't free anything, so this one keeps a list of gaps and tries those first.

    A rectangle takes a corner of the shortest gap that it fits, and what is left becomes two gaps. Gaps are never
    joined, so in the end the rectangles must still be laid out afresh.
    """

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self._gaps: list[_Gap] = []  # Sorted by height, and then by width.
        self._freed = deque[_Gap]()

    def alloc(self, width: int, height: int) -> tuple[int, int]:
        """Returns the corner of a free rectangle of this size, or raises AllocatorException."""
        while self._freed:
            self._keep(self._freed.popleft())
        for index in range(bisect_left(self._gaps, (height, width)), len(self._gaps)):
            if (gap := self._gaps[index]).width >= width:
                del self._gaps[index]
                # The cut is made so that the larger part of what is left stays whole.
                is_cut_across = (gap.height - height) * gap.width > (gap.width - width) * gap.height
                self._keep(_Gap(height if is_cut_across else gap.height, gap.width - width, gap.x + width, gap.y))
                self._keep(_Gap(gap.height - height, gap.width if is_cut_across else width, gap.x, gap.y + height))
                return gap.x, gap.y
        x, y = super().alloc(width, height)
        bottom = next(strip.y2 for strip in self.strips if strip.y == y)  # pyglet fills rows, which it calls strips.
        self._keep(_Gap(bottom - y - height, width, x, y + height))
        return x, y

    def free(self, x: int, y: int, width: int, height: int) -> None:
        """Queues the room for reuse, since the garbage collector may call this at any moment, on any thread."""
        self._freed.append(_Gap(height, width, x, y))

    def _keep(self, gap: _Gap) -> None:
        if min(gap.width, gap.height) >= SMALLEST_GAP_PX:
            insort(self._gaps, gap)
