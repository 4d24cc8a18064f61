"""Makes sure that the game saves before it ends, however it is told to end."""

import signal
from collections.abc import Callable
from threading import Event

SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # No system has all four.
LONGEST_WAIT_SECONDS = 4


class Shutdown:
    def __init__(self, save: Callable[[], None]) -> None:
        self._save, self._saved = save, Event()
        self.is_asked_for = False

    def listen_for_signals(self) -> None:
        """Handles termination signals by setting `is_asked_for`, since a signal may come in the middle of a tick.

        A second Ctrl-C ends a game that doesn't respond.
        """

        def ask(number: int, _frame: object) -> None:
            self.is_asked_for = True
            if number == signal.SIGINT:
                signal.signal(number, signal.SIG_DFL)

        for name in filter(vars(signal).__contains__, SIGNALS):
            signal.signal(getattr(signal, name), ask)

    def request_and_wait_for_save(self) -> None:
        """Asks for a shutdown, and waits a few seconds for the save.

        When its console is closed, Windows tells the game on another thread, and ends it once that call returns.
        """
        self.is_asked_for = True
        self._saved.wait(LONGEST_WAIT_SECONDS)

    def save_once(self) -> None:
        if not self._saved.is_set():
            try:
                self._save()
            finally:
                self._saved.set()
