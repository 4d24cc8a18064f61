"""Plays the level that the studio shows."""

from collections.abc import Callable

from bomber.language import _
from bomber.sim import Outcome
from bomber.studio.trial import Trial
from bomber.ui.draw.prompts import Prompt
from bomber.ui.input.controls import Press
from bomber.ui.screens.play.play import PlayCallbacks, PlayScreen
from bomber.ui.screens.screen import Navigator, Screen

WAYS_BACK = "F5", "F6", "ESCAPE"


class TrialScreen(PlayScreen):
    def __init__(self, navigator: Navigator, trial: Trial, studio: Screen) -> None:
        self._trial, self._studio = trial, studio
        navigator.pack = trial.pack
        callbacks = PlayCallbacks(self._ways_out, self._come_back)
        super().__init__(navigator, trial, callbacks, has_opening=False)

    def _ways_out(self) -> list[tuple[str, Callable[[], None]]]:
        return [(_("Back to the studio"), self._come_back)]

    def caption(self) -> str:
        return self.details()

    def prompts(self) -> list[Prompt]:
        in_play = (prompt for prompt in super().prompts() if prompt != self._pause_prompt())
        return [*in_play, Prompt(("F5",), _("Back to the studio"))]

    def on_press(self, press: Press) -> None:
        if press.control in WAYS_BACK:
            self._come_back()
        else:
            super().on_press(press)

    def on_quit(self) -> None:
        super().on_quit()
        self._studio.on_quit()

    def _come_back(self) -> None:
        navigator, trial = self.navigator, self._trial
        trial.break_off()
        navigator.show(self._studio)
        if trial.record_a_win():
            navigator.notices.inform(_("Cleared! Your win is recorded as the level's solution."))
        elif trial.game.outcome is Outcome.CLEARED and trial.game.deaths:
            navigator.notices.inform(_("Cleared! Only a win with no life lost is recorded as a solution."))
