"""Spreads work over processes, and ends with them however either side goes."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread
from typing import TypeVar

T = TypeVar("T")

QUEUED_PER_WORKER = 16  # Enough that one long task leaves no core idle.
MOST_WORKERS_ON_WINDOWS = 61


def in_order(tasks: Iterable[Callable[[], T]], jobs: int) -> Generator[T, None, None]:
    """Each task's result. Raises BrokenProcessPool if a worker dies."""
    if jobs == 1:
        yield from (task() for task in tasks)
        return
    os.environ["PYTHONSAFEPATH"] = "1"  # Or a worker would import from the current folder, which may be a pack.
    jobs = min(jobs, MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else jobs
    pool, queued = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker), deque[Future[T]]()
    try:
        for task in tasks:
            with _ctrl_c_held_back():
                queued.append(pool.submit(task))
            if len(queued) > jobs * QUEUED_PER_WORKER:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)
    finally:
        for worker in multiprocessing.active_children():
            worker.terminate()
        pool.shutdown()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker started within the block never hears it. This process does, at the latest after the block."""
    heard: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _frame: heard.append(number))
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        signal.signal(signal.SIGINT, usual)
        if heard:
            signal.raise_signal(signal.SIGINT)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
