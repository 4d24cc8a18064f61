"""Says which levels and cells a problem is about, and puts a level's problems in order.

A location's `path_within_file` is a series of texts that lead to the spot, such as a level, a layer or a key.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from bomber.model.grid import Cell
from bomber.model.pack import LevelKind
from bomber.model.problem import Problem
from bomber.pack import LEVELS_PLIST, paths
from bomber.studio.editor import LevelId, PackEditor

# These match a cell such as "(3, 4)", and a level such as "level 2" or "arena 1", counted from 1.
NAMED_CELL = re.compile(r"\((\d{1,4}), (\d{1,4})\)")
NAMED_LEVEL = re.compile(rf"(?P<kind>{'|'.join(LevelKind)}) (?P<number>[1-9]\d{{0,8}})")


def levels_with(problem: Problem, editor: PackEditor) -> list[LevelId]:
    """Picks out the levels whose entry in levels.plist, or whose map, has the problem."""
    location = problem.location
    if (map_file := _as_a_map_file(location.file)) is None:
        # A level or an arena is named by the first step. A stage is named by the second, after "endless".
        matches = filter(None, map(NAMED_LEVEL.fullmatch, location.path_within_file[:2]))
        named = (LevelId(LevelKind(match["kind"]), int(match["number"]) - 1) for match in matches)
        return [level for level in named if level.index < editor.level_count(level.kind)]
    return list(editor.levels_by_map().get(map_file, ()))


@lru_cache(maxsize=4096)  # A large pack may have a thousand warnings, which are sorted out again at every edit.
def _as_a_map_file(file: Path) -> Path | None:
    """A problem's file as the editor spells a map's, or None if it is levels.plist."""
    return None if file.match(LEVELS_PLIST) else paths.normalised(file)


def cells_named_by(problem: Problem) -> Sequence[Cell]:
    """The cells of the problem's location, or else those that its text mentions."""
    text = " ".join([*problem.location.path_within_file, problem.cause])
    return problem.location.cells or [(int(x), int(y)) for x, y in NAMED_CELL.findall(text)]


def merge_problems(from_the_check: Sequence[Problem], from_reading: Iterable[Problem]) -> list[Problem]:
    """A level's problems, each once, with the errors first.

    Checking the whole pack is slower than reading one level, but it finds more and places it better. So the problems
    that reading finds only fill in until the check ends.
    """
    quick = {problem.cause: problem for problem in from_reading}
    known = {problem.cause for problem in from_the_check}
    more = [problem for cause, problem in quick.items() if cause not in known]
    # A problem on a cell, such as a start that is walled in, is often the cause of those with the counts.
    return sorted([*from_the_check, *more], key=lambda problem: (problem.is_warning, not problem.location.cells))
