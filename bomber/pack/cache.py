"""Keeps parts of a pack from one check to the next, so that the studio reads again only what was saved."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from bomber.model.problem import Problem, Report
from bomber.pack import budget, files

T = TypeVar("T")


class _Reading(NamedTuple):
    """A cached result, with the inputs that it depends on and the side effects of reading it."""

    result: Any
    settings: object  # Whatever the result depends on besides files, such as the pack's conventions for a map.
    versions: files.FileVersions  # The state of each file that it looked for, to tell whether any has changed.
    expenses: list[budget.Expense]  # What it counted towards the limits on a pack's size.
    problems: list[Problem]


class ReadingCache:
    """The parts of one pack: its `Content`, and each map as its file has it, before any pieces are put in its slots.

    A cached part is used only if the settings that it was read with are the same, and no file that it looked for (such
    as a map's tileset or image) has changed. Its warnings, its files and its cost are then recorded again, so the check
    comes out just as it would have without the cache.
    """

    def __init__(self) -> None:
        self._kept: dict[Hashable, _Reading] = {}
        self._of_this_check: dict[Hashable, _Reading] = {}

    def get_or_read(self, key: Hashable, settings: object, report: Report, read: Callable[[Report], T]) -> T:
        """The cached part of that key, or else the one that `read` gives. `read` puts its problems in its argument."""
        reading = self._kept.get(key)
        if reading and reading.settings == settings and not files.have_changed(reading.versions):
            files.record_looked_for(reading.versions)
            for expense in reading.expenses:
                budget.spend(*expense)
        else:
            own_report = Report()
            with files.recording_files_looked_for() as versions, budget.noting_expenses() as expenses:
                reading = _Reading(read(own_report), settings, versions, expenses, own_report.problems)
        self._of_this_check[key] = reading
        report.add(*reading.problems)
        result: T = reading.result
        return result

    def finish_reading(self, has_errors: bool) -> None:
        """Keeps the parts of a check with no errors. After any other, the earlier parts stay.

        A damaged image is found last, so a part that seemed fine when it was read may be the cause of an error.
        """
        if not has_errors:
            self._kept = self._of_this_check
        self._of_this_check = {}
