"""Lets the designer play the level that is open in the studio."""

from collections.abc import Callable
from typing import Protocol

from bomber.language import _
from bomber.model.problem import ValidationError
from bomber.model.words import join_with_dots
from bomber.modes.seeds import fresh_seed
from bomber.sim import Outcome
from bomber.studio.session import Session
from bomber.studio.trial import Trial, TrialPlayers
from bomber.ui.draw.canvas import Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.hud.problems import draw_first_problem
from bomber.ui.input.controls import DIRECTION_BY_ACTION, Action, Press
from bomber.ui.screens.play.play import PlayCallbacks, PlayScreen
from bomber.ui.screens.screen import Navigator

KEYS_BACK_TO_THE_STUDIO = "F5", "F6", "F7", "F8", "ESCAPE"  # Each key that starts a trial also ends one.
LEVEL_STEP_BY_KEY = {"PAGEUP": -1, "PAGEDOWN": 1}


class Studio(Protocol):
    """The studio's screen, as the screens that it opens see it."""

    session: Session
    restarts_trial_on_save: bool  # Whether the level is shown ready to play after each save, as under `--watch`.

    @property
    def is_on_top(self) -> bool: ...

    # Reloads what other programs have saved, and opens any map that was sent from Tiled.
    def poll_outside_changes(self) -> None: ...

    def come_back(self) -> None: ...

    # Shows the level paused at its start, or the studio if the level has an error.
    def restart_trial_paused(self, players: TrialPlayers, shows_hidden: bool) -> None: ...

    def on_quit(self) -> None: ...


class TrialScreen(PlayScreen):
    """While the designer is in another program, the level is paused with no menu over it.

    Each save there starts it afresh, so that it shows just as players will see it. Under `--watch`, F5 picks another
    seed and only Esc leads to the studio, so the level also starts afresh when it ends.
    """

    notice_margin = 52  # It leaves the prompts in view.

    def __init__(self, navigator: Navigator, trial: Trial, studio: Studio) -> None:
        self._trial, self._studio, self.is_paused = trial, studio, False
        navigator.pack = trial.pack
        callbacks = PlayCallbacks(quit_choices=self._quit_choices, on_over=self._end)
        super().__init__(navigator, trial, callbacks, has_opening=False)

    @property
    def has_two_footer_rows(self) -> bool:
        return bool(self.spec.hint)  # The studio's prompts must show, however long the hint is.

    def _quit_choices(self) -> list[tuple[str, Callable[[], None]]]:
        return [(_("Back to the studio"), self._come_back)]

    def update(self, seconds: float) -> None:
        self._studio.poll_outside_changes()
        if self._trial.is_outdated() and not self.game.outcome:
            self._trial.break_off()
            self._start_afresh()
        elif self.is_paused:
            self.view.shows_whole_board = True
        else:
            super().update(seconds)

    def set_music(self) -> None:
        if self.is_paused:
            self.navigator.audio.set_music(None)
        else:
            super().set_music()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.is_paused and self.is_on_top and not self.view.shows_hidden:
            draw_first_problem(canvas, self._studio.session.problems)

    def caption(self) -> str:
        return join_with_dots(self.title_and_seed(), _("Move to play") if self.is_paused else "")

    def prompts(self) -> list[Prompt]:
        in_play = (prompt for prompt in super().prompts() if prompt != self._pause_prompt())
        # Tab shows what is hidden under bricks, covers and darkness.
        look_under = Prompt((_("Tab"),), _("Look under"))
        if not self._studio.restarts_trial_on_save:
            return [*in_play, look_under, Prompt(("F5",), _("Back to the studio"))]
        seed, level = Prompt(("F5",), _("Seed")), Prompt((_("PgUp"), _("PgDn")), _("Level"))
        return [look_under, seed, level, Prompt((_("Esc"),), _("Studio"))]

    def on_press(self, press: Press) -> None:
        if press.key_or_button == "F5" and self._studio.restarts_trial_on_save:
            self._studio.session.set_seed(fresh_seed())
        elif press.key_or_button in KEYS_BACK_TO_THE_STUDIO:
            self._come_back()
        elif press.play_action is Action.PAUSE:
            self._pause()
        elif press.play_action and self.is_paused:
            self.is_paused = False
            if press.play_action not in DIRECTION_BY_ACTION:
                self.navigator.controls.forget_taps()  # The press that starts play must not also lay a bomb.
        elif press.key_or_button in LEVEL_STEP_BY_KEY and not press.play_action:
            self._studio.session.go_to_adjacent_level(LEVEL_STEP_BY_KEY[press.key_or_button])
        elif press.key_or_button == "TAB" and not press.play_action:
            self.view.shows_hidden = not self.view.shows_hidden
        else:
            super().on_press(press)

    def on_click(self, x: float, y: float) -> None:
        if not self.is_paused:  # The click may only be meant to bring the window to the front.
            self._pause()

    def on_interrupted(self) -> None:
        """Pauses with no menu."""
        self.is_paused = not self.game.outcome

    def on_quit(self) -> None:
        super().on_quit()
        self._studio.on_quit()

    def _start_afresh(self) -> None:
        self._studio.restart_trial_paused(self._trial.players, self.view.shows_hidden)

    def _come_back(self) -> None:
        self._studio.restarts_trial_on_save = False
        self._end()

    def _end(self) -> None:
        self._trial.break_off()
        news = self._record_a_win()
        if self._studio.restarts_trial_on_save:
            self._start_afresh()
        else:
            self._studio.come_back()
        if news:
            self.navigator.notices.inform(news, seconds=6)

    def _record_a_win(self) -> str:
        """Returns what to tell the designer."""
        trial = self._trial
        if solution := trial.new_solution():
            try:
                trial.save_solution(solution)
            except ValidationError as error:
                return _("Cleared, but the win is not recorded. {reason}", reason=error.problems[0].advice)
            return _("Cleared! Your win is recorded as the level's solution.")
        if trial.players is TrialPlayers.ONE and trial.game.outcome is Outcome.CLEARED and trial.game.deaths:
            return _("Cleared! Only a win with no life lost is recorded as a solution.")
        return ""
