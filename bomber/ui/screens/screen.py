"""`Screen`, the base class of all screens, and `Navigator`, the interface through which they use the window."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from bomber.language import _
from bomber.library.shelf import Shelf
from bomber.model.pack import Pack
from bomber.modes.seats import Device
from bomber.net.link import Transport
from bomber.net.session import NetworkSession
from bomber.saves import ProgressStores
from bomber.saves.match import MatchSettings
from bomber.saves.network import NetworkSettings
from bomber.saves.options import GAMEPAD, Options
from bomber.saves.progress import Progress
from bomber.saves.store import Store
from bomber.ui.desktop.common import Desktop
from bomber.ui.draw.canvas import Box, Canvas, Stage
from bomber.ui.draw.frame_budget import FrameBudget, ResumableWork
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.surface import Surface
from bomber.ui.hud.already_shown import AlreadyShown
from bomber.ui.hud.notices import Notices
from bomber.ui.hud.toasts import Toasts
from bomber.ui.input.controls import Action, Controls, Press
from bomber.ui.input.gamepads import Gamepads
from bomber.ui.input.names import devices_like, key_labels_for
from bomber.ui.screens.transition import Transition
from bomber.ui.sound.audio import Audio

ShowScreen = Callable[[], None]  # A function that goes to another screen.


class Navigator(Protocol):
    """The window as a screen sees it: the stack of screens, the saved settings, input, sound and the network."""

    pack: Pack  # The pack being shown. For a replay or a level code it may differ from `chosen_pack`.
    chosen_pack: Pack
    shelf: Shelf
    notices: Notices
    toasts: Toasts
    progress_stores: ProgressStores
    progress: Store[Progress]
    saved_options: Store[Options]
    match_settings: Store[MatchSettings]
    network_settings: Store[NetworkSettings]
    already_shown: AlreadyShown  # What the HUD has explained since the game started.
    network: Transport
    session: NetworkSession | None  # The network session, while this machine is a host or a guest.

    screens: list["Screen"]
    stage: Stage  # Converts between the units in which screens are laid out and the window's pixels.
    surface: Surface
    budget: FrameBudget
    transition: Transition
    audio: Audio
    controls: Controls
    gamepads: Gamepads
    desktop: Desktop

    @property
    def options(self) -> Options: ...

    @property
    def fullscreen(self) -> bool: ...

    def replace_screens(self, *screens: "Screen") -> None:
        """Replaces the whole stack with these screens, the bottom one first."""

    def push(self, screen: "Screen") -> None: ...

    def pop(self) -> None: ...

    def reveal_from_black(self) -> None:
        """Prepares the bottom screen's scene again, and reveals it from black, as if it were a new scene."""

    def choose_pack(self, pack: Pack) -> None: ...

    def copy(self, text: str) -> None:
        """Puts the text on the clipboard."""

    # Asks for the clipboard's text, which arrives through a screen's `on_paste`.
    def request_paste(self) -> None: ...

    def keep_replay(self, data: bytes) -> None:
        """Saves a replay among the recent ones."""

    def toggle_fullscreen(self) -> None: ...

    def change_language(self, code: str | None) -> None:
        """Changes to the language with that code, or with None to the system's."""

    def activate(self) -> None:
        """Brings the window to the front."""

    def quit(self) -> None: ...


def quit_label(navigator: Navigator) -> str:
    """Returns the label for leaving a game. In a network game a guest leaves, but the host takes all to the lobby."""
    if not navigator.session:
        return _("Quit")
    is_the_host = navigator.session.lobby_state.is_editable
    return _("To the lobby") if is_the_host else _("Leave")


class Screen:
    """The base class of screens. Its hooks do nothing until a subclass overrides them."""

    notice_margin: float = 10  # How far above the window's foot a notice is drawn.

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.seconds_open = 0.0

    @property
    def is_on_top(self) -> bool:
        return self.navigator.screens[-1] is self

    @property
    def text_field_box(self) -> Box | None:
        """The text field that typing goes to, if there is one."""
        return None

    def prompt(self, action: Action | None, meaning: str, device: Device | None = None) -> Prompt:
        """Returns a prompt with the keys or buttons bound to an action, where None stands for moving.

        It uses the bindings of `device`, or by default of the device last used.
        """
        navigator = self.navigator
        devices = (device,) if device else devices_like(navigator.controls.last_device)
        keys = key_labels_for(
            action, devices, navigator.options, navigator.desktop, navigator.gamepads.kind(devices[0])
        )
        return Prompt(tuple(keys), meaning, is_gamepad=devices[0].layout == GAMEPAD)

    def update(self, seconds: float) -> None: ...

    def prepare_scene(self) -> ResumableWork:
        """Does the slow part of the first `draw_scene` in advance. `draw_scene` must work even if this never runs."""
        yield from ()

    def draw_scene(self) -> None:
        """Fills the window, if this is the bottom screen."""

    def set_music(self) -> None:
        """Picks the music, if this is the bottom screen."""

    def draw(self, canvas: Canvas) -> None: ...

    def on_press(self, press: Press) -> None: ...

    def on_repeat(self, press: Press) -> None:
        """Handles the auto-repeat of a control that is held down."""

    def on_text(self, text: str) -> None: ...

    def select_the_text(self) -> None:
        """Handles Ctrl+A while there is a `text_field_box`."""

    def on_paste_key(self) -> None:
        self.navigator.request_paste()

    def on_paste(self, text: str) -> None: ...

    def handle_dropped_file(self, path: Path) -> bool:
        """Returns whether it has used a file that was dropped on the window. If not, the game opens the file."""
        return False

    def on_drag(self, x: float, y: float) -> None: ...

    def on_mouse_move(self, x: float, y: float) -> None: ...

    def on_click(self, x: float, y: float) -> None: ...

    def on_right_click(self) -> None:
        self.back()

    def on_release(self) -> None:
        """Handles the release of the mouse button, which ends a drag."""

    def on_right_release(self) -> None: ...

    def on_wheel(self, x: float, y: float, notches: float) -> None:
        """Handles a turn of the mouse wheel. Up is positive."""

    def back(self) -> None: ...

    def on_interrupted(self) -> None:
        """Called when the player can't play, as when the window loses focus or a gamepad is unplugged."""

    def on_unplugged(self, device: Device) -> None:
        self.on_interrupted()

    def on_quit(self) -> None:
        """Called when the window is closing."""
