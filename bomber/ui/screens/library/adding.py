"""The wait while a dropped pack is checked and copied."""

from collections.abc import Callable
from pathlib import Path

from bomber.language import _
from bomber.library.background import in_the_background
from bomber.library.entry import Entry
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import with_error_dialog
from bomber.ui.screens.screen import Navigator


class AddingScreen(DialogScreen):
    """Adds a pack in the background. If the player doesn't wait, it is still added, but `on_done` is not called."""

    def __init__(self, navigator: Navigator, path: Path, on_done: Callable[[Entry], None]) -> None:
        super().__init__(
            navigator, _("Reading the pack…"), path.name, [(_("Don't wait"), navigator.pop)], is_dismissible=True
        )
        self._on_done = on_done
        self._notices: list[str] = []  # Only the window's own thread may post them.
        self.added = in_the_background(lambda: navigator.shelf.add(path, self._notices.append))

    def update(self, seconds: float) -> None:
        if self.added.done() and self.is_on_top:
            self.navigator.pop()
            for notice in self._notices:
                self.navigator.notices.post(notice)
            with_error_dialog(self.navigator, lambda: self._on_done(self.added.result()))()
