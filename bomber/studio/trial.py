"""Plays the level that is being edited, and keeps a win as its solution."""

from dataclasses import replace

from bomber.generate import Plan
from bomber.language import _
from bomber.model.grid import Cell
from bomber.model.problem import ValidationError, validation_error
from bomber.modes.mode import KeepReplay
from bomber.modes.solutions import play_back
from bomber.modes.workbench import Workbench
from bomber.sim import Setup
from bomber.studio.session import Session


class Trial(Workbench):
    """Raises a ValidationError if the level can't be played, or nobody can stand on `start`."""

    def __init__(self, session: Session, start: Cell | None = None, keep_replay: KeepReplay | None = None) -> None:
        session.refresh(waits=True)
        if not (session.pack and session.deal):
            raise ValidationError(*session.problems)
        super().__init__(session.pack, (), has_monsters=True, keep_replay=keep_replay)
        if start and start not in session.deal.terrain.open_to_heroes:
            location = session.pack.every_spec[0].template.location.at_cells([start])
            raise validation_error(location, _("Nobody can stand here."), _("Point at a free cell."))
        self._session, self._start, self._edited = session, start, session.editor.revision
        self.begin(session.level.kind, 0, session.seed)

    def _begin_attempt(self, plan: Plan, setup: Setup, heading: str) -> None:
        if self._start:
            first, *others = setup.level.starts
            starts = self._start, *(first if other == self._start else other for other in others)
            setup = replace(setup, level=replace(setup.level, starts=starts))
        level = self._session.level
        super()._begin_attempt(plan, setup, f"{level.kind.title()} {level.index + 1}")

    def record_a_win(self) -> bool:
        """Records a clean win from the start, unless the level has a solution that still wins. Returns if it did."""
        session, solution, old = self._session, self.winning_solution, self.spec.solution
        if not solution or self._start or (old and play_back(self.plan, old).is_a_win):
            return False
        session.editor.update()
        if session.editor.revision != self._edited or not play_back(self.plan, solution).is_a_win:
            return False
        with session.editor.step(_("Record the solution")):
            value = {"seed": solution.seed, "moves": solution.moves_as_text}
            session.editor.plist().set(session.level.key("solution"), value)
        return True
