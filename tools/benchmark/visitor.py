"""Drives the game's window with simulated clicks and keys, and times each frame, including its input handling."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import perf_counter, process_time, sleep
from typing import NamedTuple

from pyglet.window import key, mouse

from bomber.ui.app import App
from bomber.ui.kit import Control
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.title.title import TitleScreen

SCHEDULER_FIGURES = Path("/proc/thread-self/schedstat")
FRAME_SECONDS, FRAMES_AFTER_A_STEP, MOST_SECONDS_TO_WAIT = 1 / 30, 12, 900
NO_MODIFIER_KEYS = 0


class Frame(NamedTuple):
    seconds: float
    step: str  # The step of `Visitor.follow` that was being taken.
    is_dark: bool  # Whether a new scene was still being prepared.


class Visitor:
    def __init__(self, app: App) -> None:
        self.app, self._step = app, ""
        self.frames: list[Frame] = []

    def follow(self, steps: str, actions: Mapping[str, Callable[[], object]]) -> None:
        """Takes steps that are separated by " > ".

        A step is one of `actions`, a key such as ENTER, the key or the start of the label of a control to click, or
        "await" with the name of a screen or a label.
        """
        for step in steps.split(" > "):
            self._step = step
            if step in actions:
                actions[step]()
            elif step.startswith("await "):
                self.wait_until(partial(self._shows, step.removeprefix("await ")))
            elif step.isupper():
                self.frame(partial(self.app.on_key_press, getattr(key, step), NO_MODIFIER_KEYS))
                self.app.on_key_release(getattr(key, step), NO_MODIFIER_KEYS)
            else:
                self._click(step)
            for _ in range(FRAMES_AFTER_A_STEP):
                self.frame()

    def wait_until(self, is_done: Callable[[], object]) -> None:
        deadline = perf_counter() + MOST_SECONDS_TO_WAIT
        while not is_done():
            assert perf_counter() < deadline, f"stuck at {self._step!r} on {self.app.screens[-1]}"
            self.frame()

    def frame(self, act: Callable[[], object] = lambda: None) -> None:
        """Calls `act`, runs one frame, and records how long that would have taken on an otherwise idle computer.

        This is the elapsed time less the time spent waiting for a core, capped at the CPU time of the whole process.
        It includes waits for locks and for the GIL. Timing starts before the sleep between frames, because another
        thread that holds the GIL can make this one wake late.
        """
        clock, queued, cpu = perf_counter(), _seconds_queued(), process_time()
        sleep(rest := max(0, FRAME_SECONDS - self.frames[-1].seconds) if self.frames else 0)
        act()
        self.app.on_update(FRAME_SECONDS)
        self.app.on_draw()
        self.app.ctx.gc()  # The window's `flip` frees unused OpenGL objects like this, but is not called here.
        seconds = perf_counter() - clock - rest - (_seconds_queued() - queued)
        self.frames.append(Frame(min(seconds, process_time() - cpu), self._step, self.app.transition.is_dark))

    def _shows(self, name: str) -> bool:
        screen = self.app.screens[-1]
        controls = screen.interface.state.controls.values() if isinstance(screen, Page) else ()
        return name in (type(screen).__name__, *(control.label for control in controls if control.is_enabled))

    def _click(self, label: str) -> None:
        app, page = self.app, self.app.screens[-1]
        assert isinstance(page, Page), f"{page} has no {label!r}"

        def find() -> Control | None:
            alike = (control for control in page.controls() if control.label.startswith(label) or control.key == label)
            return min(alike, key=lambda control: control.label != label, default=None)

        # The title screen's buttons are in submenus, called groups. Each is opened in turn until the control is found.
        if isinstance(page, TitleScreen):
            for group in (None, *page.groups):  # None is the main menu.
                if not find():
                    page.group = group
        control = find()
        assert control, f"{page} has no {label!r}, only {[each.label for each in page.controls()]}"
        page.focus_on(control.key)  # This scrolls it into view.
        box = (page.focused() or control).box
        x, y = map(round, app.stage.to_px(box.centre_x, box.centre_y))
        self.frame(partial(app.on_mouse_press, x, app.height - y, mouse.LEFT, NO_MODIFIER_KEYS))
        self.frame(partial(app.on_mouse_release, x, app.height - y, mouse.LEFT, NO_MODIFIER_KEYS))


def _seconds_queued() -> float:
    """Returns how long this thread has waited for a free core in all. Only Linux reports this, so elsewhere it is 0."""
    with suppress(OSError):
        # The second field is the time spent on the run queue, in nanoseconds.
        return int(SCHEDULER_FIGURES.read_bytes().split()[1]) / 1e9
    return 0
