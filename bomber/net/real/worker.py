"""The thread on which all waiting for the network is done."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import Future, wait
from functools import cached_property
from threading import Thread

from bomber.saves.error_log import log_error

WINDING_UP_SECONDS = 3  # Time for the disconnect messages to be sent, and then for the router to close its port.
CANCELLING_SECONDS = 1


class Worker:
    """Runs coroutines on a background event loop, which starts when it is first needed."""

    def __init__(self) -> None:
        self._jobs: list[Future[None]] = []

    @cached_property
    def loop(self) -> asyncio.AbstractEventLoop:
        loop = asyncio.SelectorEventLoop()  # zeroconf needs this kind, which on Windows is not the usual one.
        Thread(target=loop.run_forever, name="network", daemon=True).start()
        return loop

    def start(self, job: Coroutine[None, None, None]) -> None:
        async def logged() -> None:
            try:
                await job
            except Exception as error:
                log_error(error)

        self._jobs = [
            *(future for future in self._jobs if not future.done()),
            asyncio.run_coroutine_threadsafe(logged(), self.loop),
        ]

    def finish(self) -> None:
        """Waits a few seconds at most for the running jobs, and cancels those that are left.

        Nothing may still be waiting for iroh, the networking library, when the program ends. Its threads would call
        back into Python while that shuts down, which crashes it.
        """
        wait(self._jobs, timeout=WINDING_UP_SECONDS)
        wait([asyncio.run_coroutine_threadsafe(_cancel_every_task(), self.loop)], timeout=CANCELLING_SECONDS)


async def _cancel_every_task() -> None:
    """Cancels again and again, since a cancelled task may begin a new wait as it tidies up."""
    while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in tasks:
            task.cancel()
        await asyncio.sleep(0)
