"""Runs slow work on packs on another thread, so that the window doesn't freeze."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def in_the_background(work: Callable[[], T]) -> Future[T]:
    """Starts the work on a daemon thread of its own. An executor's thread would hold up quitting."""
    future = Future[T]()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future
