"""However the game is told to end, it saves first."""

import signal
from collections.abc import Callable
from threading import Event

SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # No system has all four.
PATIENCE_SECONDS = 4


class Shutdown:
    def __init__(self, save: Callable[[], None]) -> None:
        self._save, self._saved = save, Event()
        self.is_asked_for = False

    def listen_for_signals(self) -> None:
        """A signal may come in mid-tick, so it only asks. A second Ctrl-C ends a game that doesn't answer."""

        def ask(number: int, _frame: object) -> None:
            self.is_asked_for = True
            if number == signal.SIGINT:
                signal.signal(number, signal.SIG_DFL)

        for name in filter(vars(signal).__contains__, SIGNALS):
            signal.signal(getattr(signal, name), ask)

    def ask_and_wait(self) -> None:
        """From another thread."""
        self.is_asked_for = True
        self._saved.wait(PATIENCE_SECONDS)

    def save_once(self) -> None:
        if not self._saved.is_set():
            try:
                self._save()
            finally:
                self._saved.set()
