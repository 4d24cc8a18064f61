"""Keeps Python's garbage collector from freezing the window.

A full collection looks at every object and stops every thread. A large pack is a million objects, which takes most of
a second. So whenever many objects have survived a collection, they are *frozen*: later collections skip them. A frozen
object is still freed when nothing refers to it, but not if it is part of a cycle. To free those too, all are thawed and
collected when the player is away, or else when a great many have been frozen.
"""

import gc
from typing import Literal

MOST_SURVIVORS = 25_000
MOST_FROZEN = 2_000_000
MIDDLE_COLLECTIONS_PER_FULL_ONE = 3  # With Python's usual 10, each full collection would have more new objects.


class Collector:
    def __init__(self) -> None:
        self._frozen_count = 0  # Since the last thaw.
        self._usual_thresholds = gc.get_threshold()

    def start(self) -> None:
        gc.freeze()  # What is loaded by now is never freed.
        gc.set_threshold(*self._usual_thresholds[:2], MIDDLE_COLLECTIONS_PER_FULL_ONE)
        gc.callbacks.append(self._freeze_the_survivors)
        gc.enable()  # The command may have paused the collector, to start sooner.

    def stop(self) -> None:
        gc.callbacks.remove(self._freeze_the_survivors)
        gc.set_threshold(*self._usual_thresholds)

    def catch_up(self, is_the_player_away: bool) -> None:
        """Collects what was frozen, if it is a good time or can wait no longer."""
        if self._frozen_count > (0 if is_the_player_away else MOST_FROZEN):
            gc.unfreeze()
            gc.collect()
            self._frozen_count = 0

    def _freeze_the_survivors(self, phase: Literal["start", "stop"], collection: dict[str, int]) -> None:
        if phase == "stop" and collection["generation"] == 2 and (count := len(gc.get_objects())) > MOST_SURVIVORS:
            gc.freeze()
            self._frozen_count += count
