"""A dialog that is shown while slow work goes on in the background."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from bomber.language import _
from bomber.library.background import in_the_background
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import with_error_dialog
from bomber.ui.screens.screen import Navigator

T = TypeVar("T")


class WaitingScreen(DialogScreen, Generic[T]):
    """If the player doesn't wait, the work is still done, but `on_done` is not called."""

    def __init__(
        self, navigator: Navigator, heading: str, text: str, work: Callable[[], T], on_done: Callable[[Future[T]], None]
    ) -> None:
        super().__init__(navigator, heading, text, [(_("Don't wait"), navigator.pop)], is_dismissible=True)
        self.work, self._on_done = in_the_background(work), on_done

    def update(self, seconds: float) -> None:
        if self.work.done() and self.is_on_top:
            self.navigator.pop()
            with_error_dialog(self.navigator, lambda: self._on_done(self.work))()
