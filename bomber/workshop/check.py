"""Reads a pack and plans each level, so that every problem is known before play."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

from bomber.generate import Plan, filling, plan
from bomber.generate.survey import Survey, survey
from bomber.model.grid import Cell
from bomber.model.pack import LevelSpec, Pack, Symmetry
from bomber.model.problem import Problem, Report
from bomber.model.roles import SURFACES
from bomber.model.template import Template
from bomber.pack.bounds import is_built_in, pack_around
from bomber.pack.files import are_the_same, noting_files
from bomber.pack.levels import read_map_alone, read_pack
from bomber.workshop.winnable import check_winnable

MOST_LIKELY_EXITS = 8


@dataclass(frozen=True)
class Checked:
    """A pack whose every level can be built."""

    pack: Pack
    plans: list[Plan]
    arena_plans: list[Plan]
    warnings: list[Problem]
    files_sought: set[Path]


def check(folder: Path, map_file: Path | None) -> Checked:
    return check_map(map_file, folder) if map_file else check_pack(folder)


def check_for_watching(folder: Path, map_file: Path | None) -> Checked:
    """As `check`, except that a map that one of its pack's levels uses comes with that pack."""
    if map_file and (home := pack_around(map_file)):
        folder = home if is_built_in(folder) else folder
        if are_the_same(folder, home):
            pack = (checked := check_pack(folder)).pack
            if any(are_the_same(spec.template.place.file, map_file) for spec in (*pack.levels, *pack.arenas)):
                return checked
    return check(folder, map_file)


def check_pack(folder: Path) -> Checked:
    """Raises RefusalError with all of the pack's problems."""
    report = Report()
    with noting_files() as sought:
        pack, specs = read_pack(folder, report)
    plans = _plans(specs, report)
    if pack:
        check_winnable((each for each in plans if each.spec.goal.has_an_exit), pack.rules, report)
    return _checked(pack, plans, report, sought)


def check_map(path: Path, folder: Path) -> Checked:
    """One map with sensible counts, under the rules of the pack in `folder`."""
    report, plans = Report(), []
    with noting_files() as sought:
        pack = read_map_alone(path, folder, report)
    if pack:
        with report.catching():
            pack = replace(pack, levels=(filling.tried(pack, pack.levels[0]),))
        plans = _plans(pack.levels, report)
        check_winnable(plans, pack.rules, report, is_timed=False)  # The clock is not the designer's yet.
    return _checked(pack, plans, report, sought)


def _plans(specs: Iterable[LevelSpec], report: Report) -> list[Plan]:
    plans, surveys = [], dict[int, Survey | None]()
    for spec in specs:
        with report.catching():
            if (key := id(spec.template)) not in surveys:
                surveys[key] = None
                surveys[key] = _surveyed(spec.template, report)
            if found := surveys[key]:
                _warn_of_the_unmeant(spec, found, report)
                plans.append(plan(spec, found))
    return plans


def _checked(pack: Pack | None, plans: list[Plan], report: Report, sought: set[Path]) -> Checked:
    report.refuse_on_errors()
    assert pack, "a pack is only withheld with an error"
    return Checked(pack, plans[: len(pack.levels)], plans[len(pack.levels) :], report.problems, sought)


def _surveyed(template: Template, report: Report) -> Survey:
    found = survey(template)
    # A border may leave out its corners, or have the placeholder in one.
    corners = set(product((0, template.width - 1), (0, template.height - 1)))
    if (cut_off := found.unreachable - template.clear) - corners:
        cause = "No player can reach this floor, so it stays empty."
        if not template.starts:
            cause += f" The player starts at {found.starts[0]}, until you paint a start."
        remedy = 'Open a way in (a crate needs the class "brick"), wall it up, or mark it as clear if it is meant.'
        report.warn(template.place.at_cells(cut_off), cause, remedy)
    if len(template.exits) > max(MOST_LIKELY_EXITS, template.width * template.height // 10):
        report.warn(
            template.place,
            f"{len(template.exits)} cells are painted as exits.",
            'If that tile is floor, move it from "underObjects" to a layer of its own.',
        )
    return found


def _warn_of_the_unmeant(spec: LevelSpec, found: Survey, report: Report) -> None:
    if found.marked_enemy_cells and not any(spec.enemies.values()):
        report.warn(
            spec.place,
            "The map has enemy cells, but the level lists no enemies to put on them.",
            "Add enemies to the level, or remove the marks.",
        )
    if spec.symmetry is not Symmetry.NONE:
        _warn_of_broken_symmetry(spec, report)


def _warn_of_broken_symmetry(spec: LevelSpec, report: Report) -> None:
    template, floors, items = spec.template, spec.template.floors, spec.template.items
    painted: dict[str, Collection[Cell]] = {
        "wall": template.walls,
        "start": set(template.starts),
        "painted brick": template.bricks,
        **{
            f"painted {kind or 'item'}": {cell for cell in items if items[cell] == kind}
            for kind in dict.fromkeys(items.values())
        },
        "conveyor": floors.conveyors,
        **{surface.value: set(floors.covered_by(surface)) for surface in SURFACES},
        "teleporter": floors.teleporters,
    }
    for thing, cells in painted.items():
        mirrored = ((cell, spec.symmetry.images(cell, template.width, template.height)) for cell in cells)
        if lonely := [cell for cell, images in mirrored if not all(image in cells for image in images)]:
            report.warn(
                template.place.at_cells(lonely),
                f'This {thing} breaks the symmetry "{spec.symmetry}" of {spec.place.steps[-1]}.',
                "Paint its mirror images too, or take it away.",
            )
