"""Worker processes for a program that can't wait for them, such as one with a window.

The work is a list of *jobs*, each a numbered series of tasks. Only a few tasks are handed out at a time, so the list
may change on any frame. To cancel those that are out, the parent raises a counter in shared memory. Each task knows
the value that it was handed out with, and a long one compares the two as it goes.
"""

import ctypes
import multiprocessing
import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from typing import Any, Generic, TypeVar

from bomber.workshop.playtesting.workers import ctrl_c_held_back, exit_with_parent, process_pool

T = TypeVar("T")

MOST_WORKERS = 8
TASKS_PER_WORKER = 2  # One to work on, and one to go on with until the next frame.
# The workers give way to the window. If they were any nicer, a window drawn without a graphics card would starve them.
NICENESS = 5
BELOW_NORMAL_PRIORITY_CLASS = 0x4000

# These two are used only within a worker: the shared counter, and its value when the running task was handed out.
_generation = ctypes.c_int()
_generation_of_the_task = 0


class Job(Generic[T]):
    """A series of tasks. `make_task` makes the one with a given number. Each task must be picklable.

    `task_count` may be changed at any time.
    """

    def __init__(self, make_task: Callable[[int], Callable[[], T]], task_count: int) -> None:
        self.make_task, self.task_count = make_task, task_count
        self.results: list[T] = []  # In the tasks' order, so that early results don't favour quick tasks.
        self.error: BaseException | None = None  # What a task raised, which ends the job.
        self.uncollected_tasks = deque[Future[T]]()

    @staticmethod
    def of(tasks: Sequence[Callable[[], T]]) -> "Job[T]":
        return Job(tasks.__getitem__, len(tasks))

    @property
    def is_done(self) -> bool:
        return self.error is not None or len(self.results) >= self.task_count


class BackgroundWorkers:
    """Starts its processes when there is first a task. They have a low priority, and end when this process does."""

    def __init__(self) -> None:
        self._worker_count = min(os.cpu_count() or 1, MOST_WORKERS)
        self._pool: ProcessPoolExecutor | None = None
        self._generation = ctypes.c_int()
        self._jobs_under_way: list[Job[Any]] = []

    @property
    def is_idle(self) -> bool:
        return not self._jobs_under_way

    def collect(self) -> None:
        """Gives the jobs the results that have come in."""
        for job in self._jobs_under_way:
            while job.uncollected_tasks and job.uncollected_tasks[0].done():
                task = job.uncollected_tasks.popleft()
                if error := task.exception():
                    job.error = error
                elif not job.is_done:
                    job.results.append(task.result())
        has_lost_a_worker = any(isinstance(job.error, BrokenExecutor) for job in self._jobs_under_way)
        self._jobs_under_way = [job for job in self._jobs_under_way if job.uncollected_tasks]
        if has_lost_a_worker:
            self.close()

    def work_on(self, jobs: Iterable[Job[Any]]) -> None:
        """Hands out tasks until every worker is busy. The most urgent job comes first."""
        busy = sum(1 for job in self._jobs_under_way for task in job.uncollected_tasks if not task.done())
        for job in jobs:
            while not job.error and (number := len(job.results) + len(job.uncollected_tasks)) < job.task_count:
                if busy >= self._worker_count * TASKS_PER_WORKER:
                    return
                job.uncollected_tasks.append(self._hand_out(job.make_task(number)))
                busy += 1
                if job not in self._jobs_under_way:
                    self._jobs_under_way.append(job)

    def cancel_tasks(self) -> None:
        """Stops the tasks that are under way. Their jobs keep the results so far, and can be worked on again."""
        self._generation.value += 1
        for job in self._jobs_under_way:
            job.uncollected_tasks.clear()
        self._jobs_under_way = []

    def close(self) -> None:
        """Lets the processes end, without waiting for them."""
        self.cancel_tasks()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _hand_out(self, task: Callable[[], T]) -> Future[T]:
        if self._pool is None:
            self._generation = multiprocessing.RawValue(ctypes.c_int)
            self._pool = process_pool(self._worker_count, _start_worker, self._generation)
        try:
            with ctrl_c_held_back():
                return self._pool.submit(_run, task, self._generation.value)
        except (BrokenExecutor, OSError) as error:  # A worker has died while it was idle, or can't be started.
            failed = Future[T]()
            failed.set_exception(BrokenExecutor(error))
            return failed


def raise_if_cancelled() -> None:
    """Raises CancelledError if the running task has been cancelled. A long task calls this often."""
    if _generation.value != _generation_of_the_task:
        raise CancelledError


def _run(task: Callable[[], T], generation: int) -> T:
    global _generation_of_the_task
    _generation_of_the_task = generation
    raise_if_cancelled()
    return task()


def _start_worker(generation: ctypes.c_int) -> None:
    global _generation
    _generation = generation
    exit_with_parent()
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)  # On Windows, this handle always means the current process.
        ctypes.windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(NICENESS)
