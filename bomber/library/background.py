"""Work on packs that would freeze the window."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


def in_the_background(work: Callable[[], T]) -> Future[T]:
    """On a thread of its own, since an executor's thread would hold up quitting."""
    future = Future[T]()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future
