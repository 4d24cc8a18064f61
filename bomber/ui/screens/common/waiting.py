"""The dialogs that are shown while slow work goes on in the background."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from typing import Generic, TypeVar

from bomber.language import _
from bomber.library.background import in_the_background
from bomber.model.pack import Pack
from bomber.modes import route
from bomber.sim.campaign.run import Run
from bomber.ui.draw.canvas import Canvas
from bomber.ui.draw.styles import INK
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import with_error_dialog
from bomber.ui.screens.screen import Navigator, ShowScreen
from bomber.ui.screens.transition import SECONDS_BEFORE_A_MESSAGE

T = TypeVar("T")

BRIEF_WAIT_SECONDS = 0.01


def wait_briefly_for(work: Future[T]) -> bool:
    """Waits for the work for a small part of a frame, and returns whether it is done."""
    return bool(wait([work], timeout=BRIEF_WAIT_SECONDS).done)


def plan_level_in_background(pack: Pack, run: Run) -> None:
    """Reads and surveys the run's next map on another thread, so that the level begins within a frame.

    An error is dropped here, and raised again when the level begins.
    """
    in_the_background(partial(route.plan_at, pack, run))


def run_with_waiting_dialog(
    navigator: Navigator, work: Callable[[], T], on_done: Callable[[T], object], heading: str = "", text: str = ""
) -> None:
    """Runs `work` on another thread, with a dialog if it is slow. Then calls `on_done`, or shows the work's error."""
    screen = WaitingScreen(
        navigator, heading or _("Reading the pack…"), text, work, lambda done: on_done(done.result())
    )
    if wait_briefly_for(screen.work):
        screen.go_on()
    else:
        navigator.push(screen)


class WaitingScreen(DialogScreen, Generic[T]):
    """If the player doesn't wait, the work is still done, but `on_done` is not called."""

    def __init__(
        self,
        navigator: Navigator,
        heading: str,
        text: str,
        work: Callable[[], T],
        on_done: Callable[[Future[T]], object],
    ) -> None:
        super().__init__(navigator, heading, text, [(_("Don't wait"), navigator.pop)], is_dismissible=True)
        self.work, self._on_done = in_the_background(work), on_done

    def update(self, seconds: float) -> None:
        if self.work.done() and self.is_on_top:
            self.navigator.pop()
            self.go_on()

    def go_on(self) -> None:
        with_error_dialog(self.navigator, lambda: self._on_done(self.work))()

    def draw(self, canvas: Canvas) -> None:
        if self.seconds_open >= SECONDS_BEFORE_A_MESSAGE:
            super().draw(canvas)
        elif len(screens := self.navigator.screens) > 2:
            # The screen below shows until the dialog does. If that is the bottom screen, it has been drawn already.
            screens[-2].draw(canvas)

    def on_click(self, x: float, y: float) -> None:
        if self.seconds_open >= SECONDS_BEFORE_A_MESSAGE:
            super().on_click(x, y)


class LoadingScreen(DialogScreen):
    """The window's first screen, while what a command asked for is still being loaded."""

    def __init__(self, navigator: Navigator, is_done: Callable[[], bool], go_on: ShowScreen) -> None:
        super().__init__(navigator, _("Loading…"), text="", choices=[(_("Quit"), navigator.quit)], is_dismissible=True)
        self._is_done, self._go_on = is_done, go_on

    def update(self, seconds: float) -> None:
        if self._is_done() and self.is_on_top:
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.stage.window_box, INK)
        super().draw(canvas)
