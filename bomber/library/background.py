"""Runs slow work on packs on another thread, so that the window doesn't freeze."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")

_running = set[object]()


def is_any_running() -> bool:
    """Whether any work that `in_the_background` started has yet to finish."""
    return bool(_running)


def in_the_background(work: Callable[[], T]) -> Future[T]:
    """Starts the work on a daemon thread of its own. An executor's thread would hold up quitting."""
    future = Future[T]()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)
        finally:
            _running.remove(future)

    _running.add(future)
    Thread(target=run, daemon=True).start()
    return future
