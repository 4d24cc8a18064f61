"""A pool of worker processes. The workers end when this process does, even if it is killed."""

import multiprocessing
import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Thread
from typing import Any, Generic, Self, TypeVar

from bomber.pack.zips.scratch import temporary_folder

S = TypeVar("S")
T = TypeVar("T")

QUEUED_PER_WORKER = 16  # Enough that one long task leaves no core idle.
MOST_WORKERS_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there.

_shared_with_this_worker: list[object] = []


class Workers(Generic[S]):
    """Runs tasks in parallel. Each task is called with `shared`, which is sent to each worker only once."""

    def __init__(self, jobs: int, shared: S) -> None:
        self._jobs = min(jobs, MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._shared = shared
        self._pool: ProcessPoolExecutor | None = None
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        if self._jobs > 1:
            # The data goes by file. Through a pipe, each worker would have to start before the next could.
            shared_file = self._cleanup.enter_context(temporary_folder()) / "shared"
            shared_file.write_bytes(pickle.dumps(self._shared))
            self._pool = process_pool(self._jobs, _start_worker, shared_file)
        return self

    def __exit__(self, *_: object) -> None:
        with self._cleanup:
            if self._pool:
                for worker in multiprocessing.active_children():
                    worker.terminate()
                self._pool.shutdown()

    def run_in_order(self, tasks: Iterable[Callable[[S], T]]) -> Iterator[T]:
        """Yields each task's result, in the tasks' order. Raises BrokenProcessPool if a worker dies."""
        if self._pool is None:
            yield from (task(self._shared) for task in tasks)
            return
        queued = deque[Future[T]]()
        for task in tasks:
            with ctrl_c_held_back():
                queued.append(self._pool.submit(_run, task))
            if len(queued) > self._jobs * QUEUED_PER_WORKER:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)


def process_pool(worker_count: int, start_worker: Callable[[S], None], argument: S) -> ProcessPoolExecutor:
    """A pool whose workers each begin with `start_worker(argument)`, which should call `exit_with_parent`."""
    # Otherwise a worker would import from the current folder, which may be a pack.
    os.environ["PYTHONSAFEPATH"] = "1"
    return ProcessPoolExecutor(worker_count, multiprocessing.get_context("spawn"), start_worker, (argument,))


def _run(task: Callable[[Any], T]) -> T:
    return task(_shared_with_this_worker[0])


@contextmanager
def ctrl_c_held_back() -> Iterator[None]:
    """Delays Ctrl-C until the end of the block, so that a worker started within it never gets the signal."""
    signals_received: list[int] = []
    previous_handler = signal.signal(signal.SIGINT, lambda number, _frame: signals_received.append(number))
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        signal.signal(signal.SIGINT, previous_handler)
        if signals_received:
            signal.raise_signal(signal.SIGINT)


def _start_worker(shared_file: Path) -> None:
    exit_with_parent()
    _shared_with_this_worker.append(pickle.loads(shared_file.read_bytes()))


def exit_with_parent() -> None:
    """Makes this worker leave Ctrl-C to its parent, and end when that does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
