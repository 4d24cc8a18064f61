"""The thread on which all waiting for the network is done."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import Future, wait
from functools import cached_property
from threading import Thread

from bomber.saves.error_log import log_error

WINDING_UP_SECONDS = 3  # Time for the disconnect messages to be sent, and then for the router to close its port.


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

    def wait(self) -> None:
        """Waits a few seconds at most for the running jobs to finish."""
        wait(self._jobs, WINDING_UP_SECONDS)
