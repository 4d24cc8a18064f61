"""One level of a pack as it is being edited: what is painted, how it is dealt, and what is wrong with it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from typing import NamedTuple

from bomber.generate import Plan, artwork_of, deal, plan
from bomber.library.background import in_the_background
from bomber.model.artwork import Artwork
from bomber.model.grid import Cell
from bomber.model.level import Level
from bomber.model.pack import LevelKind, LevelSpec, Pack
from bomber.model.problem import Problem, Report, ValidationError
from bomber.pack import LEVELS, paths
from bomber.pack.documents.map_document import MapDocument, Points
from bomber.pack.documents.things import Area, Thing
from bomber.studio.editor import LevelId, LevelReading, PackEditor
from bomber.workshop.check import Checked, CheckResult

MOST_CELLS_DEALT_AT_ONCE = 1000  # A larger map is dealt on another thread.
NAMED_CELL = re.compile(r"\((\d{1,4}), (\d{1,4})\)")


class Painted(NamedTuple):
    """What a map holds. A map that can't be read has no cells."""

    width: int = 0
    height: int = 0
    things: Mapping[Cell, tuple[Thing, ...]] = {}
    areas: Sequence[Area] = ()
    routes: Mapping[Cell, Points] = {}


class _Dealt(NamedTuple):
    reading: LevelReading
    plan: Plan | None
    level: Level | None
    artwork: Artwork | None
    problems: Sequence[Problem]


class Session:
    """Call `update` on every frame. It notices each step of the editor, and deals and checks again."""

    def __init__(self, editor: PackEditor, level: LevelId | None = None, seed: int = 1) -> None:
        self.editor, self.level, self.seed = editor, level or LevelId(LevelKind.LEVEL, 0), seed
        self.revision = 0  # It grows whenever any of what follows changes.
        self.painted = Painted()
        # These four are None while the level has an error that keeps them from being made.
        self.spec: LevelSpec | None = None
        self.pack: Pack | None = None  # It holds only this level.
        self.plan: Plan | None = None
        self.deal: Level | None = None
        self.artwork: Artwork | None = None  # The last that this level has had.
        self.checked: Checked | None = None  # From the last check of the whole pack, unless that found errors.
        self.problems: list[Problem] = []  # Those of this level and of the pack as a whole, errors first.
        self.all_problems: list[Problem] = []
        self.is_in_a_stroke = False  # Nothing is dealt meanwhile, so that the board stays still under the brush.
        self._map_problems: Sequence[Problem] = ()
        self._deal_problems: Sequence[Problem] = ()
        self._check_problems: Sequence[Problem] = ()
        self._painted_for: object = None
        self._dealt_for: object = None
        self._checked_for: object = None
        self._dealing: Future[_Dealt] | None = None
        self._checking: Future[CheckResult] | None = None
        self.refresh()

    @property
    def is_settled(self) -> bool:
        """Whether the deal and the problems are those of the pack as it is now."""
        is_up_to_date = self._dealt_for == self._what_is_dealt and self._checked_for == self.editor.revision
        return is_up_to_date and not (self._dealing or self._checking)

    @property
    def _what_is_dealt(self) -> object:
        return self.editor.revision, self.level, self.seed

    def go_to(self, level: LevelId) -> None:
        if level != self.level:
            self.level, self.artwork, self._dealing, self._deal_problems = level, None, None, ()
            self.spec = self.pack = self.plan = self.deal = None
        self.refresh()

    def set_seed(self, seed: int) -> None:
        self.seed = seed
        self.refresh()

    def undo(self) -> None:
        self.editor.undo()
        self.refresh()

    def redo(self) -> None:
        self.editor.redo()
        self.refresh()

    @contextmanager
    def editing(self, label: str, gesture: object = None, only: Iterable[Cell] | None = None) -> Iterator[MapDocument]:
        """One step on the level's map. If it changes `only` the things on some cells, the rest are not read again."""
        was_up_to_date = self._painted_for == (self.editor.revision, self.level)
        with self.editor.step(label, gesture):
            yield self.editor.map(self.level)
        self._read_the_map(only if was_up_to_date else None)

    def update(self) -> None:
        self.editor.update()
        self.refresh()
        if self._checking and self._checking.done():
            (self.checked, self._check_problems), self._checking = self._checking.result(), None
            self._gather_problems()
        if self._checked_for != self.editor.revision and not (self._checking or self._dealing or self.is_in_a_stroke):
            self._checked_for, self._checking = self.editor.revision, in_the_background(self.editor.checker())

    def refresh(self, waits: bool = False) -> None:
        """Takes in the editor's changes. With `waits`, even a large map has been dealt when it returns."""
        self._read_the_map()
        is_large = self.painted.width * self.painted.height > MOST_CELLS_DEALT_AT_ONCE and not waits
        if self._dealing and (self._dealing.done() or not is_large):
            self._take(self._dealing.result())
        if self._dealt_for != self._what_is_dealt and not (self._dealing or self.is_in_a_stroke):
            self._dealt_for, seed = self._what_is_dealt, self.seed
            reading = self.editor.read(self.level)
            if is_large:
                self._dealing = in_the_background(lambda: _dealt(reading, seed))
            else:
                self._take(_dealt(reading, seed))

    def levels(self) -> list[LevelId]:
        """The pack's levels, arenas and stages. There are none while levels.plist can't be read."""
        with Report().catching():
            return self.editor.levels()
        return []

    def levels_with(self, problem: Problem) -> list[LevelId]:
        """The levels whose entry or map the problem is in."""
        location, levels = problem.location, self.levels()
        if location.file.match(LEVELS):
            return [level for level in levels if f"{level.kind} {level.index + 1}" in location.steps[:2]]
        file = paths.normalised(location.file)
        return [level for level in levels if self.editor.map_file(level) == file]

    def cells_of(self, problem: Problem) -> list[Cell]:
        """The cells of this level's map that a problem is about."""
        if self.level not in self.levels_with(problem):
            return []
        text = " ".join([*problem.location.steps, problem.cause])
        cells = problem.location.cells or [(int(x), int(y)) for x, y in NAMED_CELL.findall(text)]
        return [(x, y) for x, y in cells if x < self.painted.width and y < self.painted.height]

    def _read_the_map(self, only: Iterable[Cell] | None = None) -> None:
        if self._painted_for == (self.editor.revision, self.level):
            return
        if (levels := self.levels()) and self.level not in levels:  # An undo or an outside save has removed it.
            self.level = next((level for level in reversed(levels) if level.kind is self.level.kind), levels[0])
            self.artwork = None
        self._painted_for, problems = (self.editor.revision, self.level), self._map_problems
        try:
            self.painted = self._painted_on(self.editor.map(self.level), only) if levels else Painted()
            self._map_problems = ()
        except ValidationError as error:
            self.painted, self._map_problems = Painted(), error.problems
        self.revision += 1
        if problems != self._map_problems:
            self._gather_problems()

    def _painted_on(self, document: MapDocument, only: Iterable[Cell] | None) -> Painted:
        if only is None:
            things = document.things()
        else:
            things = dict(self.painted.things)
            for cell in only:
                things[cell] = document.at(cell)
                if not things[cell]:
                    del things[cell]
        return Painted(document.width, document.height, things, document.areas(), document.routes())

    def _take(self, dealt: _Dealt) -> None:
        self.spec, self.pack, self.plan, self.deal = dealt.reading.spec, dealt.reading.pack, dealt.plan, dealt.level
        self.artwork, self._deal_problems, self._dealing = dealt.artwork or self.artwork, dealt.problems, None
        self._gather_problems()

    def _gather_problems(self) -> None:
        """The whole check is slower, but finds more and places it better. The quick findings fill in until it ends."""
        here = [
            problem for problem in self._check_problems if self.level in (self.levels_with(problem) or [self.level])
        ]
        quick = {problem.cause: problem for problem in (*self._map_problems, *self._deal_problems)}
        known = {problem.cause for problem in here}
        more = [problem for cause, problem in quick.items() if cause not in known]
        self.problems = sorted([*here, *more], key=lambda problem: problem.is_warning)
        self.all_problems = [*self.problems, *(problem for problem in self._check_problems if problem not in here)]
        self.revision += 1


def _dealt(reading: LevelReading, seed: int) -> _Dealt:
    if (spec := reading.spec) is None:
        return _Dealt(reading, None, None, None, reading.problems)
    try:
        planned = plan(spec)
    except ValidationError as error:
        artwork = spec.template.artwork.styled(spec.world.style)
        return _Dealt(reading, None, None, artwork, [*reading.problems, *error.problems])
    return _Dealt(reading, planned, deal(planned, seed), artwork_of(planned, seed), reading.problems)
