"""Reads a whole pack and plans each level, so that every problem is known before play.

A *survey* is what the generator works out about a map before any seed is chosen, such as which cells can be reached. A
*plan* is a level's settings with that survey. A *doubt* is a problem that suggests a level can't be won, and it is
reported only if the level is unproved.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from bomber.generate import Plan, filling, plan
from bomber.generate.survey import Survey, survey
from bomber.model.pack import LevelKind, LevelSpec, Pack, Symmetry
from bomber.model.problem import Problem, Report, SourceLocation, ValidationError
from bomber.model.template import Template
from bomber.modes.solutions import SolutionRun, play_back
from bomber.pack.cache import ReadingCache
from bomber.pack.files import PackFiles
from bomber.pack.media.unused import warn_of_unused_replacements
from bomber.pack.opening import OpenPack, open_pack_or_raise
from bomber.pack.paths import are_the_same, pack_around
from bomber.pack.reading import read_map_alone, read_pack
from bomber.pack.zips.source import source_of
from bomber.workshop.checks import solutions, wiring
from bomber.workshop.checks.challenges import check_challenges
from bomber.workshop.checks.fights import check_fights
from bomber.workshop.checks.fuses import warn_of_short_fuses
from bomber.workshop.checks.likely_mistakes import warn_of_a_level, warn_of_a_map, warn_of_stars_out_of_reach
from bomber.workshop.checks.out_of_reach import doubts_about_reach
from bomber.workshop.checks.secrets import check_secrets
from bomber.workshop.checks.solutions import MOST_WORK_IN_A_PACK
from bomber.workshop.checks.unfit_text import warn_of_unfit_text
from bomber.workshop.checks.winnable import check_winnable, with_items_on_offer
from bomber.workshop.translating import check_translations


@dataclass(frozen=True)
class CheckedPack(OpenPack):
    """A pack whose maps have all been read, and whose every level can be built."""

    plans: list[Plan]
    arena_plans: list[Plan]
    stage_plans: list[Plan]

    def plans_of(self, level_kind: LevelKind) -> list[Plan]:
        by_kind = {LevelKind.LEVEL: self.plans, LevelKind.ARENA: self.arena_plans, LevelKind.STAGE: self.stage_plans}
        return by_kind[level_kind]


class _CheckedLevel(NamedTuple):
    """All that checking one level by itself has found."""

    spec: LevelSpec
    plan: Plan | None  # None if the level can't be built.
    problems: list[Problem]
    playback: SolutionRun | None = None  # How its solution ended, if it has one.

    @property
    def is_proved(self) -> bool:
        return self.playback is not None and self.playback.is_a_win


_SurveyKey = tuple[Template, Symmetry, bool]  # The arguments of `survey`.


@dataclass
class CheckCache:
    """What one check of a pack leaves for the next, so that only what has changed is read and checked again."""

    readings: ReadingCache = field(default_factory=ReadingCache)
    # Each map's survey, with the warnings about the map.
    surveys: dict[_SurveyKey, tuple[Survey, list[Problem]]] = field(default_factory=dict)
    levels: dict[SourceLocation, _CheckedLevel] = field(default_factory=dict)


class CheckResult(NamedTuple):
    """How a check came out, as a value rather than an exception."""

    checked: CheckedPack | None  # None if the pack has errors.
    problems: Sequence[Problem]

    @staticmethod
    def catching_errors_of(check: Callable[[], CheckedPack]) -> "CheckResult":
        try:
            checked = check()
        except ValidationError as error:
            return CheckResult(None, error.problems)
        return CheckResult(checked, checked.warnings)


def check_pack_or_map(given: Path, map_file: Path | None) -> CheckedPack:
    """Checks the one map if there is one, and otherwise the pack. `given` is the pack's folder or zip."""
    return check_map(map_file, given) if map_file else check_pack(given)


def check_pack(
    given: Path, is_untrusted: bool = False, cache: CheckCache | None = None, allows_unproved: bool = False
) -> CheckedPack:
    """Checks a folder or a zip. Raises ValidationError with all of the pack's problems if any is an error.

    `is_untrusted` marks someone else's pack, which may read only its own files and the game's.
    """
    report, source = Report(), source_of(given)
    pack_files = source.pack_files(is_untrusted)
    pack, specs = read_pack(source.folder, report, pack_files, cache.readings if cache else None)
    levels = _checked_levels(specs, report, cache or CheckCache())
    _report_the_unproved(levels, pack, report, allows_unproved)
    if pack:
        check_secrets(pack, report)
        check_challenges(pack, report)
        # A level's "wiring" is its signals, and the plates, triggers and doors that send or hear them.
        wiring.warn_of_unheard_enemy_signals(pack.every_spec, report)
        for planned, items in with_items_on_offer(level.plan for level in levels if level.plan):
            wiring.warn_of_unpayable_prices(planned, items, report)
        warn_of_stars_out_of_reach(pack, report)
        warn_of_unfit_text(pack, source.folder, report)
        check_translations(pack, report)
        warn_of_unused_replacements(source.folder, pack_files.files_looked_for, report)
    return _as_checked_pack(open_pack_or_raise(pack, report, pack_files, source), levels)


def check_map(path: Path, given: Path, allows_unproved: bool = False) -> CheckedPack:
    """Checks one map with sensible counts, under the rules of the given pack."""
    report, source, pack_files = Report(), source_of(given), PackFiles()
    levels: list[_CheckedLevel] = []
    pack = read_map_alone(path, source.folder, report, pack_files)
    if pack:
        with report.collecting_errors():
            pack = replace(pack, levels=(filling.filled_for_trying(pack, pack.levels[0]),))
        levels = _checked_levels(pack.levels, report, CheckCache())
        _report_the_unproved(levels, pack, report, allows_unproved)
    if report.has_errors and (enclosing_pack := pack_around(path)) and not are_the_same(enclosing_pack, source.folder):
        cause = "This map lies in a pack, but was tried alone, without that pack's kinds, counts or slots."
        report.warn(
            SourceLocation(path), cause, f"For those, give --pack {enclosing_pack}, and --level in place of the map."
        )
    return _as_checked_pack(open_pack_or_raise(pack, report, pack_files, source), levels)


def _checked_levels(specs: Iterable[LevelSpec], report: Report, cache: CheckCache) -> list[_CheckedLevel]:
    """Checks each level whose map is sound, and reports its problems. Levels that share a map share its survey.

    A spec holds its map, its pieces and its rules, so a level whose spec equals the cached one is not checked again.
    """
    earlier_surveys, cache.surveys = cache.surveys, {}
    earlier_levels, cache.levels = cache.levels, {}
    levels: list[_CheckedLevel] = []
    already_tried: set[_SurveyKey] = set()  # So a broken map is reported only once.
    work_left = MOST_WORK_IN_A_PACK  # How much more simulation may be spent on playing solutions back.
    for spec in specs:
        key = spec.template, spec.symmetry, not spec.goal.has_an_exit
        if key not in already_tried:
            already_tried.add(key)
            with report.collecting_errors():
                cache.surveys[key] = earlier_surveys.get(key) or _survey_and_warnings(*key)
        if key not in cache.surveys:
            continue
        surveyed, warnings = cache.surveys[key]
        level = earlier_levels.get(spec.location)
        if spec.solution and work_left <= 0:
            level = _check_level(replace(spec, solution=None), surveyed)
            report.add(solutions.unplayed_solution_warning(spec))
        elif level is None or level.spec != spec:
            level = _check_level(spec, surveyed)
        cache.levels[spec.location] = level
        work_left -= level.playback.work if level.playback else 0
        report.add(*warnings, *level.problems)
        # The plan may be from the cache, or made without the solution, so it is given the spec as it is now.
        levels.append(level._replace(plan=level.plan and replace(level.plan, spec=spec)))
    return levels


def _check_level(spec: LevelSpec, surveyed: Survey) -> _CheckedLevel:
    """Runs the checks that depend on nothing but the level's spec. Only such a check may go here, as it is cached."""
    planned, playback, report = None, None, Report()
    with report.collecting_errors():
        warn_of_a_level(spec, surveyed, report)
        planned = plan(spec, surveyed)
    if planned and spec.solution:
        playback = play_back(planned, spec.solution)
        solutions.warn_unless_it_wins(spec, playback, report)
        solutions.warn_unless_it_matches_the_par(spec, playback, report)
    elif not (planned or spec.solution):
        # What is out of reach is often why a level has no room.
        report.add(*solutions.as_unproved(doubts_about_reach(spec, surveyed), spec))
    is_proved = bool(playback and playback.is_a_win)
    wiring.warn_of_wiring_that_does_nothing(spec, surveyed, is_proved, report)
    return _CheckedLevel(spec, planned, report.problems, playback)


def _report_the_unproved(levels: list[_CheckedLevel], pack: Pack | None, report: Report, allows_unproved: bool) -> None:
    """Reports the doubts about each level that no solution proves. Some depend on the items of earlier levels."""
    plans = [level.plan for level in levels if level.plan]
    proved = {level.spec.location for level in levels if level.is_proved}
    is_a_lone_map = pack is not None and pack.is_a_standalone_map
    for planned, items in with_items_on_offer(plans):
        if (spec := planned.spec).location in proved:
            continue
        doubts = Report()
        doubts.add(*doubts_about_reach(spec, planned.survey))
        if pack and spec.goal.has_an_exit and not doubts.has_errors:
            is_timed = not (is_a_lone_map or spec.goal.is_a_puzzle)  # A lone map has no time limit yet.
            check_winnable(planned, items, doubts, is_timed=is_timed)
            if is_timed:
                check_fights(planned, items, pack, doubts)
        for problem in solutions.as_unproved(doubts.problems, spec):
            report.add(replace(problem, is_warning=True) if allows_unproved else problem)
    if pack:
        warn_of_short_fuses((planned for planned in plans if planned.spec.location not in proved), report)


def _survey_and_warnings(template: Template, symmetry: Symmetry, is_an_arena: bool) -> tuple[Survey, list[Problem]]:
    surveyed, warnings = survey(template, symmetry, is_an_arena), Report()
    warn_of_a_map(surveyed, warnings)
    return surveyed, warnings.problems


def _as_checked_pack(opened: OpenPack, checked_levels: list[_CheckedLevel]) -> CheckedPack:
    plans = [level.plan for level in checked_levels if level.plan]
    levels, arenas, stages = (
        [planned for planned in plans if planned.spec.level_kind is level_kind] for level_kind in LevelKind
    )
    return CheckedPack(opened.pack, opened.warnings, opened.files, opened.source, levels, arenas, stages)
