"""Reads a whole pack and plans each level, so that every problem is known before play.

A *survey* is what the generator works out about a map before any seed is chosen, such as which cells can be reached. A
*plan* is a level's settings with that survey, ready to deal.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from bomber.generate import Plan, filling, plan
from bomber.generate.survey import Survey, survey
from bomber.model.pack import LevelKind, LevelSpec, Symmetry
from bomber.model.problem import Problem, Report, SourceLocation, ValidationError
from bomber.model.template import Template
from bomber.modes.workbench import is_dealt_from
from bomber.pack.cache import ReadingCache
from bomber.pack.files import PackFiles
from bomber.pack.media.unused import warn_of_unused_replacements
from bomber.pack.opening import OpenPack, opened
from bomber.pack.paths import are_the_same, is_built_in, pack_around
from bomber.pack.reading import read_map_alone, read_pack
from bomber.pack.zips.source import source_of
from bomber.workshop.checks.fights import check_fights
from bomber.workshop.checks.fuses import warn_of_short_fuses
from bomber.workshop.checks.likely_mistakes import warn_of_a_level, warn_of_a_map, warn_of_stars_out_of_reach
from bomber.workshop.checks.unfit_text import warn_of_unfit_text
from bomber.workshop.checks.winnable import check_winnable


@dataclass(frozen=True)
class Checked(OpenPack):
    """A pack whose maps have all been read, and whose every level can be built."""

    plans: list[Plan]
    arena_plans: list[Plan]
    stage_plans: list[Plan]

    def plans_of(self, level_kind: LevelKind) -> list[Plan]:
        return {LevelKind.LEVEL: self.plans, LevelKind.ARENA: self.arena_plans, LevelKind.STAGE: self.stage_plans}[
            level_kind
        ]


class _CheckedLevel(NamedTuple):
    """All that checking one level by itself has found."""

    spec: LevelSpec
    plan: Plan | None  # None if the level can't be built.
    problems: list[Problem]


@dataclass
class CheckCache:
    """What one check of a pack leaves for the next, so that only what has changed is read and checked again."""

    readings: ReadingCache = field(default_factory=ReadingCache)
    # Each map's survey, with the warnings about the map.
    surveys: dict[tuple[Template, Symmetry], tuple[Survey, list[Problem]]] = field(default_factory=dict)
    levels: dict[SourceLocation, _CheckedLevel] = field(default_factory=dict)


class CheckResult(NamedTuple):
    """How a check came out, as a value rather than an exception."""

    checked: Checked | None  # None if the pack has errors.
    problems: Sequence[Problem]

    @staticmethod
    def of(check: Callable[[], Checked]) -> "CheckResult":
        try:
            checked = check()
        except ValidationError as error:
            return CheckResult(None, error.problems)
        return CheckResult(checked, checked.warnings)


def check(given: Path, map_file: Path | None) -> Checked:
    """Checks the one map if there is one, and otherwise the pack. `given` is the pack's folder or zip."""
    return check_map(map_file, given) if map_file else check_pack(given)


def check_for_watching(folder: Path, map_file: Path | None, cache: CheckCache | None = None) -> Checked:
    """Does what `check` does, except that a map that one of its pack's levels uses is checked with that pack."""
    if not map_file:
        return check_pack(folder, cache=cache)
    if enclosing_pack := pack_around(map_file):
        folder = enclosing_pack if is_built_in(folder) else folder
        if are_the_same(source_of(folder).folder, enclosing_pack):
            checked = check_pack(folder, cache=cache)
            if any(is_dealt_from(spec, map_file) for spec in checked.pack.every_spec):
                return checked
    return check_map(map_file, folder)


def check_pack(given: Path, is_foreign: bool = False, cache: CheckCache | None = None) -> Checked:
    """Checks a folder or a zip. Raises ValidationError with all of the pack's problems if any is an error."""
    report, source = Report(), source_of(given)
    pack_files = source.pack_files(is_foreign)
    pack, specs = read_pack(source.folder, report, pack_files, cache.readings if cache else None)
    plans = _plans(specs, report, cache or CheckCache())
    if pack:
        with_an_exit = [planned for planned in plans if planned.spec.goal.has_an_exit]
        check_winnable(with_an_exit, report)
        check_fights(with_an_exit, pack, report)
        warn_of_short_fuses(plans, report)
        warn_of_stars_out_of_reach(pack, report)
        warn_of_unfit_text(pack, source.folder, report)
        warn_of_unused_replacements(source.folder, pack_files.sought, report)
    return _checked(opened(pack, report, pack_files, source), plans)


def check_map(path: Path, given: Path) -> Checked:
    """Checks one map with sensible counts, under the rules of the given pack."""
    report, source, pack_files = Report(), source_of(given), PackFiles()
    plans: list[Plan] = []
    pack = read_map_alone(path, source.folder, report, pack_files)
    if pack:
        with report.catching():
            pack = replace(pack, levels=(filling.filled_for_trying(pack, pack.levels[0]),))
        plans = _plans(pack.levels, report, CheckCache())
        check_winnable(plans, report, is_timed=False)  # The designer has not chosen a time limit yet.
        warn_of_short_fuses(plans, report)
    if report.has_errors and (enclosing_pack := pack_around(path)) and not are_the_same(enclosing_pack, source.folder):
        cause = "This map lies in a pack, but was tried alone, without that pack's kinds, counts or slots."
        report.warn(
            SourceLocation(path), cause, f"For those, give --pack {enclosing_pack}, and --level in place of the map."
        )
    return _checked(opened(pack, report, pack_files, source), plans)


def _plans(specs: Iterable[LevelSpec], report: Report, cache: CheckCache) -> list[Plan]:
    """Plans each level that can be built, and reports the others. Levels that share a map share its survey.

    A spec holds its map, its pieces and its rules, so a level whose spec equals the cached one is not checked again.
    """
    earlier_surveys, cache.surveys = cache.surveys, {}
    earlier_levels, cache.levels = cache.levels, {}
    plans: list[Plan] = []
    already_tried: set[tuple[Template, Symmetry]] = set()  # So a broken map is reported only once.
    for spec in specs:
        key = spec.template, spec.symmetry
        if key not in already_tried:
            already_tried.add(key)
            with report.catching():
                cache.surveys[key] = earlier_surveys.get(key) or _survey_and_warnings(*key)
        if key not in cache.surveys:
            continue
        surveyed, warnings = cache.surveys[key]
        level = earlier_levels.get(spec.location)
        if level is None or level.spec != spec:
            level = _check_level(spec, surveyed)
        cache.levels[spec.location] = level
        report.add(*warnings, *level.problems)
        if level.plan:
            plans.append(replace(level.plan, spec=spec))
    return plans


def _check_level(spec: LevelSpec, surveyed: Survey) -> _CheckedLevel:
    """Runs the checks that depend on nothing but the level's spec. Only such a check may go here, as it is cached."""
    planned, report = None, Report()
    with report.catching():
        warn_of_a_level(spec, surveyed, report)
        planned = plan(spec, surveyed)
    return _CheckedLevel(spec, planned, report.problems)


def _survey_and_warnings(template: Template, symmetry: Symmetry) -> tuple[Survey, list[Problem]]:
    surveyed, warnings = survey(template, symmetry), Report()
    warn_of_a_map(surveyed, warnings)
    return surveyed, warnings.problems


def _checked(read: OpenPack, plans: list[Plan]) -> Checked:
    levels, arenas, stages = (
        [planned for planned in plans if planned.spec.level_kind is level_kind] for level_kind in LevelKind
    )
    return Checked(read.pack, read.warnings, read.files, read.source, levels, arenas, stages)
