"""Plays a level of a daily run. A friend's replay can be shown alongside, as a ghost to race."""

from dataclasses import replace
from functools import partial

from bomber.language import _, format_date
from bomber.modes.daily.daily_run import DailyRun
from bomber.replay import Playback, Replay
from bomber.ui.board.render_state import RenderState
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.play.play import PlayCallbacks, PlayScreen
from bomber.ui.screens.screen import Navigator


class DailyPlayScreen(PlayScreen):
    def __init__(self, navigator: Navigator, daily: DailyRun, callbacks: PlayCallbacks, ghost: Replay | None) -> None:
        super().__init__(navigator, daily, callbacks)
        self._daily = daily
        self.shows_star_time = False  # A daily run earns no stars, so the clock need not show the time to beat.
        if ghost:
            self.live_game = _RacedGame(navigator, daily, ghost)

    def seed_text(self) -> str:
        date = format_date(self._daily.day)
        return (
            _("The daily run of {date}", date=date)
            if self._daily.is_the_days_try
            else _("Practice for {date}", date=date)
        )


class _RacedGame(LiveGame):
    """A game with a replay that keeps in step with it."""

    def __init__(self, navigator: Navigator, daily: DailyRun, ghost: Replay) -> None:
        super().__init__(daily.attempt, partial(daily.advance, navigator.controls.command))
        self._ghost = Playback(ghost)

    @property
    def render_state(self) -> RenderState:
        self._ghost.seek(self.game.tick)
        return replace(super().render_state, ghost=self._ghost.game)
