"""Catches the errors that reach the window, saves the player's files and shows what happened."""

import sys
from collections.abc import Callable

import pyglet

from bomber.language import _
from bomber.model.problem import ValidationError
from bomber.saves.error_log import report_unexpected_error
from bomber.ui.hud.problems import short_location
from bomber.ui.screens.common.dialog import ErrorScreen
from bomber.ui.screens.screen import Navigator


class Recovery:
    """Recovers from errors. `show` gets the text to show, and whether a broken level was the cause."""

    def __init__(self, navigator: Navigator, show: Callable[[str, bool], None]) -> None:
        self._navigator, self._show = navigator, show
        self.fatal_error: Exception | None = None

    def guarded(self, handle: Callable[..., object], *arguments: object) -> None:
        """Calls an event's handler and catches its errors, which Windows and macOS would otherwise swallow."""
        try:
            handle(*arguments)
        except Exception as error:
            if not self._navigator.screens:  # The game is still starting, so it can't show an error yet.
                raise
            self._recover_from(error)

    def save_all(self) -> bool:
        """Saves everything, carrying on past whatever fails. Returns whether all of it was saved."""
        navigator = self._navigator
        nothing_failed = True
        if not navigator.screens:
            return True
        stores = (
            navigator.progress_stores,
            navigator.saved_options,
            navigator.match_settings,
            navigator.network_settings,
        )
        for save in (*(screen.on_quit for screen in navigator.screens), *(store.save for store in stores)):
            try:
                save()
            except Exception as error:
                print(report_unexpected_error(error), file=sys.stderr)
                nothing_failed = False
        return nothing_failed and all(store.is_saved for store in stores)

    def _recover_from(self, error: Exception) -> None:
        """Shows the error. If the screen that shows errors is what failed, the game ends."""
        if self.fatal_error or isinstance(self._navigator.screens[-1], ErrorScreen):
            self.fatal_error = self.fatal_error or error
            pyglet.app.exit()
            return
        if isinstance(error, ValidationError):
            print(error, file=sys.stderr)
            problem = next(problem for problem in error.problems if not problem.is_warning)
            text = f"{short_location(problem.location)}\n{problem.advice}"
        else:
            text = report_unexpected_error(error)
            print(text, file=sys.stderr)
        if self.save_all():
            text += "\n" + _("Your progress is saved.")
        self._show(text, isinstance(error, ValidationError))
