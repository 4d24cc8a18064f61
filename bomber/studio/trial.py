"""Plays the level that is being edited, and records a win as its solution, which proves that it can be won."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from bomber.language import N_, _
from bomber.model.grid import Cell
from bomber.model.level import Level
from bomber.model.pack import LevelKind
from bomber.model.party import Party
from bomber.model.problem import ValidationError, validation_error
from bomber.model.solution import Solution
from bomber.modes.attempt import CommandSource, no_input
from bomber.modes.mode import KeepReplay, Mode
from bomber.modes.seats import DEFAULT_BOT_SKILL, KEYBOARD_DEVICES, SOLO_SEATS, Device, Seat
from bomber.modes.solutions import is_a_win_without_deaths, play_back, solution_of
from bomber.modes.tryout import tryout_setup
from bomber.sim import Command
from bomber.sim.state.command import IDLE
from bomber.sim.state.events import Event
from bomber.studio.session import Session

HEADINGS = {
    LevelKind.LEVEL: N_("Level {number}"),
    LevelKind.ARENA: N_("Arena {number}"),
    LevelKind.STAGE: N_("Stage {number}"),
}


class TrialPlayers(Enum):
    """Who plays. In an arena, bots take the starts that are left."""

    ONE = auto()
    TWO = auto()  # At one keyboard.
    BOT = auto()


class Trial(Mode):
    """One play of the level. Raises a ValidationError if it can't be played, or nobody can stand on `start`."""

    def __init__(
        self,
        session: Session,
        start: Cell | None = None,
        keep_replay: KeepReplay | None = None,
        players: TrialPlayers = TrialPlayers.ONE,
    ) -> None:
        session.refresh(waits_for_deal=True)
        if not (session.pack and session.plan and session.dealt_level):
            raise ValidationError(*session.problems)
        super().__init__(session.pack, SOLO_SEATS, keep_replay)
        self._session, self._start, self._revision, self.players = session, start, session.revision, players
        self._commands: list[Command] = []  # The designer's command for each tick.
        rules = session.plan.spec.rules
        if start and start not in session.dealt_level.terrain.open_to_heroes:
            location = session.plan.spec.template.location.at_cells([start])
            raise validation_error(location, _("Nobody can stand here."), _("Point at a free cell."))
        setup = tryout_setup(
            _starting_at(start, session.dealt_level) if start else session.dealt_level, rules, session.has_monsters
        )
        if players is TrialPlayers.TWO and setup.level.goal.has_an_exit:
            setup = replace(setup, party=Party.fresh(rules, len(KEYBOARD_DEVICES)))
        self.seats = [self._seat(index, setup.level) for index in range(setup.party.player_count)]
        level = session.level
        self._begin_attempt(session.plan, setup, partial(_, HEADINGS[level.kind], number=level.index + 1))

    def _seat(self, index: int, level: Level) -> Seat:
        # A person whose device is None may play with any device.
        devices = {TrialPlayers.ONE: (None,), TrialPlayers.TWO: KEYBOARD_DEVICES, TrialPlayers.BOT: ()}[self.players]
        team = 0 if level.goal.has_an_exit else index
        if index < len(devices):
            return Seat(devices[index], team=team)
        return Seat(bot_skill=self.pack.skills[DEFAULT_BOT_SKILL], team=team)

    def advance(self, ask: CommandSource = no_input) -> list[Event]:
        def ask_and_note(device: Device | None) -> Command:
            command, history = ask(device), self.attempt.undo_history
            # After an undo, a puzzle waits for a press, and plays no tick until then.
            if command != IDLE or not (history and history.is_waiting):
                self._commands[self.game.tick :] = [command]  # This drops the commands of any ticks that were undone.
            return command

        return super().advance(ask_and_note)

    def is_outdated(self) -> bool:
        """Whether the session now has another level or seed, or a save has changed this level."""
        session = self._session
        # The revision also grows for changes that make no difference to play, such as a finished check.
        if self._revision != session.revision and (session.pack, session.seed) == (self.pack, self.game.level.seed):
            self._revision = session.revision
        return self._revision != session.revision

    def new_solution(self) -> Solution | None:
        """What was played, if it was one person's clean win from the start, and no recorded solution still wins.

        In a puzzle, a win with fewer bombs takes the place of one that still wins.
        """
        if self._start or self.players is not TrialPlayers.ONE or not is_a_win_without_deaths(self.game):
            return None
        old = self.spec.solution and play_back(self.plan, self.spec.solution)
        # Only a puzzle counts `bombs_used`, so in any other level an old win always stays.
        if old and old.is_a_win and old.game.bombs_used <= self.game.bombs_used:
            return None
        return solution_of(self.game.level.seed, self._commands)

    def save_solution(self, solution: Solution) -> None:
        """Saves the solution. Raises a ValidationError if it no longer wins the level, or the pack can't take it."""
        session = self._session
        session.editor.save()  # This takes in what other programs have saved.
        session.refresh(waits_for_deal=True)
        # A solution is stored with its level, so this raises for a map that no level uses.
        session.require_map_has_level()
        if not (session.plan and (playback := play_back(session.plan, solution)).is_a_win):
            cause = "The level has changed since it was dealt, or the win is too long to check."
            raise validation_error(self.spec.location, cause, "Win it again.")
        spec = session.plan.spec
        bombs_before = play_back(session.plan, spec.solution).game.bombs_used if spec.solution else 0
        with session.editor.undo_step(_("Record the solution")):
            # A puzzle's par follows its solution, unless the designer has set another. A new puzzle's par is 0.
            if spec.goal.par_bombs == bombs_before != playback.game.bombs_used:
                session.editor.plist().set(session.level.plist_path("parBombs"), playback.game.bombs_used)
            value = {"seed": solution.seed, "moves": solution.moves_as_text}
            session.editor.plist().set(session.level.plist_path("solution"), value)
        session.editor.save()


def _starting_at(start: Cell, level: Level) -> Level:
    first, *others = level.starts
    return replace(level, starts=(start, *(first if other == start else other for other in others)))
