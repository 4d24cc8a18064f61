"""Keeps a playtest's workers busy without using the processor."""

import time
from itertools import chain, islice, repeat

from bomber.workshop.playtesting.workers import Workers

STALL_SECONDS = 120


def stall_after_the_first_task():
    """Every later task outlasts a test's patience, so a playtest ends in time only if it stops its workers."""
    in_order = Workers.run_in_order
    Workers.run_in_order = lambda workers, tasks: in_order(workers, chain(islice(tasks, 1), repeat(_stall)))


def _stall(_shared):
    time.sleep(STALL_SECONDS)
