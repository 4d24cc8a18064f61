"""Checks a pack again, on a thread of its own, whenever one of its files is saved."""

from collections.abc import Callable
from contextlib import suppress
from os.path import isdir
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Self

from watchfiles import watch

from bomber.pack.files import noting_files
from bomber.pack.paths import version_of
from bomber.workshop.check import Checked, CheckResult

QUIET_MS = 25  # An editor's save is several changes in a row. The wait after the last is one to two times this.
LONGEST_WAIT_MS = 300


class Watcher:
    """Watches a pack's files for as long as it is used as a context manager."""

    def __init__(self, check: Callable[[], Checked]) -> None:
        self._check = check
        self._versions: dict[Path, object] = {}  # For each watched file, a value that changes when it is saved.
        self._results = SimpleQueue[CheckResult]()
        self._stop = Event()
        self._thread = Thread(target=self._run, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join()

    def check_now(self) -> CheckResult:
        """Runs the check. From then on, every file that it looked for is watched."""
        before = self._versions_now()
        with noting_files() as sought:
            result = CheckResult.of(self._check)
        self._versions = {path.absolute(): version for path, version in sought.items()} | before
        return result

    def next_result(self) -> CheckResult | None:
        """The result of checking the oldest save that has not been returned yet, if there is one."""
        with suppress(Empty):
            return self._results.get_nowait()
        return None

    def _run(self) -> None:
        while not self._stop.is_set():
            folders = self._folders()
            # It also wakes now and then with no news, which covers a save between two watches.
            wake_ups = watch(
                *folders,
                watch_filter=None,
                debounce=LONGEST_WAIT_MS,
                step=QUIET_MS,
                rust_timeout=LONGEST_WAIT_MS,
                yield_on_timeout=True,
                stop_event=self._stop,
                recursive=False,
                ignore_permission_denied=True,
            )
            with suppress(FileNotFoundError):
                for _ in wake_ups:
                    # Other files in the folders, such as an editor's own, restart nothing.
                    if self._versions_now() != self._versions:
                        self._results.put(self.check_now())
                    if self._folders() != folders:
                        break

    def _versions_now(self) -> dict[Path, object]:
        return {path: version_of(path) for path in self._versions}

    def _folders(self) -> set[Path]:
        return set(filter(isdir, {path.parent for path in self._versions}))
