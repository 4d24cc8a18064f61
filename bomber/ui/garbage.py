"""Keeps Python's garbage collector from freezing the window.

A full collection looks at every object and stops every thread. A large pack is a million objects, which takes most of
a second. So whenever many objects have survived a collection, they are *frozen*: later collections skip them. A frozen
object is still freed when nothing refers to it, but not if it is part of a cycle. To free those too, all are thawed and
collected once the player has been away for a while. That takes seconds with a large pack. So whatever holds a whole
pack's maps or plans must let go of them itself, and not leave them to a cycle such as a closed screen.

Hours of unbroken play leave many closed screens frozen, with their pictures. Then a collection is *overdue*, and is
made while a scene loads. If a large pack has been read since the last one, it waits for the player to be away.

A full collection of what is not frozen takes about 20 ms, so it is made at the end of a frame that has the time.
If no frame has, Python makes it, and sooner than it usually would: checking a pack piles up objects very quickly.
"""

import gc
from typing import Literal

from bomber.library import background

GENERATIONS = 3
OLDEST_GENERATION = GENERATIONS - 1  # Collecting this one is a full collection.
MOST_SURVIVORS = 25_000
MOST_FROZEN_BY_THE_WINDOW = 2_000_000
OBJECTS_OF_A_LARGE_PACK = 1_000_000
SECONDS_AWAY = 30  # Someone who only glances at another window must not come back to a frozen one.
# Python collects each generation when its count is over the threshold. The counts are of new objects, of collections of
# the youngest generation, and of collections of the middle one.
THRESHOLDS = 700, 10, 3
MIDDLE_COLLECTIONS_IN_SPARE_TIME = 1  # The third threshold, for a frame that has time to spare.


class GarbageCollector:
    def __init__(self) -> None:
        self._has_frozen, self._frozen_by_the_window = False, 0  # Since the last thaw.
        self._other_objects = 0  # The other frozen objects, some of which may have been freed since.
        self._seconds_away = 0.0
        self._is_running = False
        self._usual_thresholds = gc.get_threshold()

    def start(self) -> None:
        gc.freeze()  # What is loaded by now is in use.
        self._is_running = True
        gc.set_threshold(*THRESHOLDS)
        gc.callbacks.append(self._freeze_the_survivors)
        gc.enable()  # The command may have paused the collector, to start sooner.

    def stop(self) -> None:
        gc.callbacks.remove(self._freeze_the_survivors)
        gc.set_threshold(*self._usual_thresholds)
        self._is_running = False

    def use_spare_time(self) -> None:
        _new_objects, _young_collections, middle_collections = gc.get_count()
        if self._is_running and middle_collections > MIDDLE_COLLECTIONS_IN_SPARE_TIME:
            gc.collect()

    def update(self, seconds: float, is_the_player_away: bool) -> None:
        self._seconds_away = self._seconds_away + seconds if is_the_player_away else 0
        if self._has_frozen and self._seconds_away > SECONDS_AWAY:
            self.collect_everything()

    @property
    def is_overdue(self) -> bool:
        return self._frozen_by_the_window > MOST_FROZEN_BY_THE_WINDOW and self._other_objects < OBJECTS_OF_A_LARGE_PACK

    def collect_everything(self) -> None:
        self._frozen_by_the_window = self._other_objects = 0
        gc.unfreeze()
        gc.collect()  # Its survivors are frozen and counted again. They are in use, so they are no closed screens.
        self._other_objects += self._frozen_by_the_window
        self._has_frozen, self._frozen_by_the_window = False, 0

    def _freeze_the_survivors(self, phase: Literal["start", "stop"], collection: dict[str, int]) -> None:
        if (
            phase == "stop"
            and collection["generation"] == OLDEST_GENERATION
            and (count := _count_the_objects()) > MOST_SURVIVORS
        ):
            gc.freeze()
            self._has_frozen = True
            if background.is_any_running():  # While background work runs, the survivors are taken to be a pack's.
                self._other_objects += count
            else:
                self._frozen_by_the_window += count


def _count_the_objects() -> int:
    """Counts the objects that are not frozen, with no Python code between getting their list and dropping it.

    Another thread could otherwise run while the list refers to a tuple that it is still filling, and would crash.
    """
    return sum(map(len, map(gc.get_objects, range(GENERATIONS))))
