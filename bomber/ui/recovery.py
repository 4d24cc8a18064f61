"""What becomes of an error that nobody expected."""

import sys
from collections.abc import Callable

import pyglet

from bomber.saves.error_log import apology_for
from bomber.ui.screens.common.dialog import ErrorScreen
from bomber.ui.screens.screen import Navigator


class Recovery:
    def __init__(self, navigator: Navigator, show: Callable[[str], None]) -> None:
        self._navigator, self._show = navigator, show
        self.fatal_error: Exception | None = None

    def guarded(self, handle: Callable[..., object], *arguments: object) -> None:
        """Round each event, since on Windows and macOS an error that left a handler would be lost in the system."""
        try:
            handle(*arguments)
        except Exception as error:
            if not self._navigator.screens:
                raise
            self._recover_from(error)

    def save_all(self) -> bool:
        """One that fails holds up none of the rest. Returns whether all went well."""
        navigator, is_whole = self._navigator, True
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
                print(apology_for(error), file=sys.stderr)
                is_whole = False
        return is_whole and all(store.is_saved for store in stores)

    def _recover_from(self, error: Exception) -> None:
        """If even the screen that tells of an error fails, the game ends."""
        if self.fatal_error or isinstance(self._navigator.screens[-1], ErrorScreen):
            self.fatal_error = self.fatal_error or error
            pyglet.app.exit()
            return
        print(apology := apology_for(error), file=sys.stderr)
        self._show(apology + "\nYour progress is saved." * self.save_all())
