"""Keeps Python's garbage collector from freezing the window.

A full collection looks at every object and stops every thread. A large pack is a million objects, which takes most of
a second. So whenever many objects have survived a collection, they are *frozen*: later collections skip them. A frozen
object is still freed when nothing refers to it, but not if it is part of a cycle. To free those too, all are thawed and
collected when the player is away. That takes seconds with a large pack, so otherwise it is done only to keep memory
from running out: when very much is in use, or when the screens, which hold pictures too, have left many frozen objects.

A full collection of what is not frozen takes about 20 ms, so it is kept for the end of a frame that has the time.
"""

import gc
import sys
from typing import Literal

from bomber.library import background

GENERATIONS = 3
MOST_SURVIVORS = 25_000
MOST_FROZEN_BY_THE_WINDOW = 2_000_000
MOST_BLOCKS = 20_000_000  # Python's blocks of memory. This many take about 4 GB.
# A full collection is due after this many collections of the middle generation. Python forces one after 10.
MIDDLE_COLLECTIONS_PER_FULL_ONE = 3


class Collector:
    def __init__(self) -> None:
        self._has_frozen, self._frozen_by_the_window = False, 0  # Since the last thaw.
        self._most_blocks = MOST_BLOCKS
        self._is_running = False

    def start(self) -> None:
        gc.freeze()  # What is loaded by now is never freed.
        self._is_running = True
        gc.callbacks.append(self._freeze_the_survivors)
        gc.enable()  # The command may have paused the collector, to start sooner.

    def stop(self) -> None:
        gc.callbacks.remove(self._freeze_the_survivors)
        self._is_running = False

    def use_spare_time(self) -> None:
        if self._is_running and gc.get_count()[2] > MIDDLE_COLLECTIONS_PER_FULL_ONE:
            gc.collect()

    def catch_up(self, is_the_player_away: bool) -> None:
        """Collects what was frozen, if it is a good time or can wait no longer."""
        if self._has_frozen and (
            is_the_player_away
            or self._frozen_by_the_window > MOST_FROZEN_BY_THE_WINDOW
            or sys.getallocatedblocks() > self._most_blocks
        ):
            gc.unfreeze()
            gc.collect()
            self._has_frozen, self._frozen_by_the_window = False, 0
            self._most_blocks = max(MOST_BLOCKS, 2 * sys.getallocatedblocks())

    def _freeze_the_survivors(self, phase: Literal["start", "stop"], collection: dict[str, int]) -> None:
        if phase == "stop" and collection["generation"] == 2 and (count := _count_the_objects()) > MOST_SURVIVORS:
            gc.freeze()
            self._has_frozen = True
            self._frozen_by_the_window += 0 if background.is_any_running() else count  # Those are a pack's objects.


def _count_the_objects() -> int:
    """Counts the objects that are not frozen, with no Python code between getting their list and dropping it.

    Another thread could otherwise run while the list refers to a tuple that it is still filling, and would crash.
    """
    return sum(map(len, map(gc.get_objects, range(GENERATIONS))))
