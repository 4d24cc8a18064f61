"""Reads a pack and plans each level, so that every problem is known before play."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from bomber.generate import Plan, filling, plan
from bomber.generate.survey import Survey, survey
from bomber.model.pack import LevelKind, LevelSpec, Pack, Symmetry
from bomber.model.problem import Problem, Report, SourceLocation, ValidationError
from bomber.modes.workbench import is_dealt_from
from bomber.pack.bounds import is_built_in, pack_around
from bomber.pack.files import are_the_same, noting_files
from bomber.pack.levels import read_map_alone, read_pack
from bomber.pack.media.unused import warn_of_unused_replacements
from bomber.pack.plist.line_numbers import with_lines_and_names
from bomber.pack.seal import lies_in
from bomber.pack.zips.source import Source, source_of
from bomber.workshop.checks.fights import check_fights
from bomber.workshop.checks.fuses import warn_of_short_fuses
from bomber.workshop.checks.likely_mistakes import warn_of_a_level, warn_of_a_map, warn_of_stars_out_of_reach
from bomber.workshop.checks.unfit_text import warn_of_unfit_text
from bomber.workshop.checks.winnable import check_winnable


@dataclass(frozen=True)
class Checked:
    """A pack whose every level can be built."""

    pack: Pack
    plans: list[Plan]
    arena_plans: list[Plan]
    stage_plans: list[Plan]
    warnings: list[Problem]
    files_sought: set[Path]
    source: Source

    def plans_of(self, level_kind: LevelKind) -> list[Plan]:
        return {LevelKind.LEVEL: self.plans, LevelKind.ARENA: self.arena_plans, LevelKind.STAGE: self.stage_plans}[
            level_kind
        ]


class Verdict(NamedTuple):
    checked: Checked | None  # None if it has errors.
    problems: Sequence[Problem]

    @staticmethod
    def of(check: Callable[[], Checked]) -> "Verdict":
        try:
            checked = check()
        except ValidationError as refused:
            return Verdict(None, refused.problems)
        return Verdict(checked, checked.warnings)


def check(given: Path, map_file: Path | None) -> Checked:
    return check_map(map_file, given) if map_file else check_pack(given)


def check_for_watching(folder: Path, map_file: Path | None) -> Checked:
    """As `check`, except that a map that one of its pack's levels uses comes with that pack."""
    if map_file and (home := pack_around(map_file)):
        folder = home if is_built_in(folder) else folder
        if are_the_same(source_of(folder).folder, home):
            pack = (checked := check_pack(folder)).pack
            if any(is_dealt_from(spec, map_file) for spec in pack.every_spec):
                return checked
    return check(folder, map_file)


def check_pack(given: Path, is_foreign: bool = False) -> Checked:
    """A folder or a zip. Raises RefusalError with all of the pack's problems."""
    report, source = Report(), source_of(given)
    with noting_files() as sought, source.guarded(is_foreign):
        pack, specs = read_pack(source.folder, report)
    plans = _plans(specs, report)
    if pack:
        with_an_exit = [each for each in plans if each.spec.goal.has_an_exit]
        check_winnable(with_an_exit, report)
        check_fights(with_an_exit, pack, report)
        warn_of_short_fuses(plans, report)
        warn_of_stars_out_of_reach(pack, report)
        warn_of_unfit_text(pack, source.folder, report)
        warn_of_unused_replacements(source.folder, sought, report)
    return _checked(source, pack, plans, report, sought)


def check_map(path: Path, given: Path) -> Checked:
    """One map with sensible counts, under the rules of the given pack."""
    report, plans, source = Report(), [], source_of(given)
    with noting_files() as sought:
        pack = read_map_alone(path, source.folder, report)
    if pack:
        with report.catching():
            pack = replace(pack, levels=(filling.tried(pack, pack.levels[0]),))
        plans = _plans(pack.levels, report)
        check_winnable(plans, report, is_timed=False)  # The clock is not the designer's yet.
        warn_of_short_fuses(plans, report)
    if report.has_errors and (home := pack_around(path)) and not are_the_same(home, source.folder):
        cause = "This map lies in a pack, but was tried alone, without that pack's kinds, counts or slots."
        report.warn(SourceLocation(path), cause, f"For those, give --pack {home}, and --level in place of the map.")
    return _checked(source, pack, plans, report, sought)


def _plans(specs: Iterable[LevelSpec], report: Report) -> list[Plan]:
    plans, surveys = [], dict[tuple[int, Symmetry], Survey | None]()
    for spec in specs:
        with report.catching():
            if (key := (id(spec.template), spec.symmetry)) not in surveys:
                surveys[key] = None
                surveys[key] = surveyed = survey(spec.template, spec.symmetry)
                warn_of_a_map(surveyed, report)
            if found := surveys[key]:
                warn_of_a_level(spec, found, report)
                plans.append(plan(spec, found))
    return plans


def _checked(source: Source, pack: Pack | None, plans: list[Plan], report: Report, sought: set[Path]) -> Checked:
    def matters_least(problem: Problem) -> bool:
        return problem.is_warning and not lies_in(problem.location.file, source.folder)

    problems = list(map(source.as_given, with_lines_and_names(sorted(report.problems, key=matters_least))))
    if report.has_errors:
        raise ValidationError(*problems)
    assert pack, "a pack is only withheld with an error"
    levels, arenas, stages = (
        [each for each in plans if each.spec.level_kind is level_kind] for level_kind in LevelKind
    )
    pack = replace(pack, origin=pack.origin and source.origin)
    return Checked(pack, levels, arenas, stages, problems, sought, source)
