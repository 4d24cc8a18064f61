"""Keeps maps from one check of a pack to the next, so that `--watch` reads again only what was saved."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from bomber.model.problem import Problem, Report
from bomber.model.template import Template
from bomber.pack import budget, files
from bomber.pack.maps.tiled.conventions import Conventions


class _Reading(NamedTuple):
    """A map, with all that reading it depended on and all else that reading it did."""

    template: Template
    conventions: Conventions
    versions: files.Versions  # The state of each file that it looked for, to tell whether any has changed.
    expenses: list[budget.Expense]
    warnings: list[Problem]


class MapCache:
    """The maps of one pack, each as its file has it, before any pieces are put in its slots.

    A cached map is used only if the pack's conventions are the same, and no file that it looked for (itself, a tileset,
    an image) has changed. Its warnings, its files and its cost are then recorded again, so the check comes out just as
    it would have without the cache.
    """

    def __init__(self) -> None:
        self._kept: dict[Hashable, _Reading] = {}
        self._of_this_check: dict[Hashable, _Reading] = {}

    def get(
        self, key: Hashable, conventions: Conventions, report: Report, read: Callable[[Report], Template]
    ) -> Template:
        """The cached map of that key, or else the one that `read` gives. `read` puts its warnings in its argument."""
        reading = self._kept.get(key)
        if reading and reading.conventions == conventions and not files.have_changed(reading.versions):
            files.note(reading.versions)
            for expense in reading.expenses:
                budget.spend(*expense)
        else:
            warnings = Report()
            with files.noting_files() as versions, budget.noting_expenses() as expenses:
                template = read(warnings)
            reading = _Reading(template, conventions, versions, expenses, warnings.problems)
        self._of_this_check[key] = reading
        report.add(*reading.warnings)
        return reading.template

    def end_check(self, has_errors: bool) -> None:
        """Keeps the maps of a check with no errors. An error may be a map's damaged image, which is found last."""
        if not has_errors:
            self._kept = self._of_this_check
        self._of_this_check = {}
