"""The garbage collector's pauses stay short, and what it skips is freed in the end."""

import gc
import sys
import threading
import weakref

import pytest

from bomber.library import background
from bomber.ui import garbage


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def with_frozen_garbage(drive, monkeypatch):
    """A window that manages the garbage collector, and a weak reference to a frozen cycle that nothing uses."""
    driver = drive()
    monkeypatch.setattr(garbage, "MOST_SURVIVORS", 1000)
    driver.app.collector.start()
    cycles = [Cycle() for _ in range(2000)]
    one = weakref.ref(cycles[0])
    gc.collect()
    del cycles
    yield driver, one
    driver.app.collector.stop()


def test_what_survives_in_bulk_is_skipped_by_the_collector_until_the_player_has_been_away_a_while(with_frozen_garbage):
    driver, cycle = with_frozen_garbage
    app = driver.trial().app
    gc.collect()
    for change_the_focus in app.on_deactivate, app.on_activate, app.on_activate, app.on_activate, app.on_deactivate:
        change_the_focus()
        app.on_update(20)
        assert cycle()
    app.on_update(20)
    assert not cycle()


def test_objects_that_pile_up_between_frames_are_frozen_before_a_collection_of_them_gets_long():
    collector, unfrozen, kept = garbage.GarbageCollector(), [], []
    gc.collect()
    collector.start()
    try:
        for _ in range(60):
            kept.append([[] for _ in range(5000)])
            unfrozen.append(len(gc.get_objects()))
    finally:
        collector.stop()
    assert max(unfrozen[30:]) < 50_000


def test_an_overdue_collection_is_made_while_a_scene_says_that_it_is_loading(with_frozen_garbage, monkeypatch):
    driver, cycle = with_frozen_garbage
    monkeypatch.setattr(garbage, "MOST_FROZEN_BY_THE_WINDOW", 1000)
    driver.trial().draw().app.on_update(0.3)
    assert driver.words() == {"Loading…"}
    assert cycle()
    assert "Loading…" not in driver.words()
    assert not cycle()


def test_no_collection_is_overdue_while_a_large_pack_is_in_memory(with_frozen_garbage, monkeypatch):
    driver, cycle = with_frozen_garbage
    monkeypatch.setattr(garbage, "MOST_FROZEN_BY_THE_WINDOW", 1000)
    monkeypatch.setattr(garbage, "OBJECTS_OF_A_LARGE_PACK", 1000)
    _pack = background.in_the_background(lambda: ([Cycle() for _ in range(2000)], gc.collect()))
    assert not driver.trial().draw().app.transition.is_dark
    assert cycle()


def test_counting_the_survivors_does_not_break_a_tuple_that_another_thread_is_filling():
    """Python can't grow a tuple while anything else refers to it, as a list of all objects does."""
    go_on, has_paused = threading.Semaphore(0), threading.Semaphore(0)

    def numbers():
        has_paused.release()
        go_on.acquire()
        yield from range(100)

    def let_it_finish(_frame, event, function):
        if event == "c_return" and function is gc.get_objects:
            go_on.release()
            thread.join()

    filled = []
    (thread := threading.Thread(target=lambda: filled.extend(tuple(numbers())))).start()
    has_paused.acquire()
    sys.setprofile(let_it_finish)
    try:
        garbage._count_the_objects()
    finally:
        sys.setprofile(None)
    go_on.release()
    thread.join()
    assert len(filled) == 100
