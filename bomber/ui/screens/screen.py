from typing import TYPE_CHECKING

from bomber.saves.options import GAMEPAD
from bomber.ui.draw.canvas import Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.input.controls import Action, Device, Press
from bomber.ui.input.names import devices_like, labels

if TYPE_CHECKING:
    from bomber.ui.app import App


class Screen:
    """Does nothing, until a subclass says otherwise."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.age = 0.0

    @property
    def is_on_top(self) -> bool:
        return self.app.screens[-1] is self

    def prompt(self, action: Action | None, meaning: str, device: Device | None = None) -> Prompt:
        """Follows the bindings of a device, by default the one last used. No action stands for moving."""
        devices = (device,) if device else devices_like(self.app.controls.last_device)
        return Prompt(
            tuple(labels(action, devices, self.app.options, self.app.desktop)), meaning, devices[0].layout == GAMEPAD
        )

    def update(self, seconds: float) -> None: ...

    def draw_scene(self) -> None:
        """Fills the window, if this is the bottom screen."""

    def set_music(self) -> None:
        """Picks the music, if this is the bottom screen."""

    def draw(self, canvas: Canvas) -> None: ...

    def on_press(self, press: Press) -> None: ...

    def on_repeat(self, press: Press) -> None: ...

    def on_text(self, text: str) -> None: ...

    def on_point(self, x: float, y: float) -> None: ...

    def on_click(self, x: float, y: float) -> None: ...

    def back(self) -> None: ...

    def interrupt(self) -> None:
        """The player can't play just now."""

    def on_unplugged(self, device: Device) -> None:
        self.interrupt()

    def on_gone(self) -> None:
        """It will not be shown again."""

    def on_quit(self) -> None:
        """The window is closing."""
