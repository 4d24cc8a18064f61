"""Where a player chooses keys and buttons.

A layout is one of the two sets of keys, or the gamepad. A control is one key or button.
"""

from functools import partial
from math import ceil

from bomber.saves.options import DEFAULT_BINDINGS, GAMEPAD, LEFT_KEYS, RIGHT_KEYS
from bomber.ui.draw.canvas import FLUSH_LEFT, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import FADED, GOLD, SAND, VEIL
from bomber.ui.input.controls import FIXED_IN_PLAY, Action, Press
from bomber.ui.input.names import label
from bomber.ui.screens.common.menu import BUTTON_HEIGHT, BUTTON_PITCH, Button, Menu
from bomber.ui.screens.screen import Navigator, Screen

HEADINGS = {LEFT_KEYS: "Keys 1", RIGHT_KEYS: "Keys 2", GAMEPAD: "Gamepad"}
ACTIONS = list(DEFAULT_BINDINGS[LEFT_KEYS])
# The titles of the actions that are not shown by their own names.
TITLES: dict[str, str] = {Action.ACT: "Action"}
WAIT_SECONDS = 5


class BindingsScreen(Menu):
    def buttons(self) -> list[Button]:
        navigator = self.navigator
        return [
            *(
                Button(label(control, navigator.desktop), _cell(layout, action), partial(self._ask, layout, action))
                for layout in HEADINGS
                for action, control in navigator.options.bindings(layout).items()
            ),
            Button("Reset all", Box(MIDDLE - 250, 560, 240, BUTTON_HEIGHT), self._reset),
            Button("Back", Box(MIDDLE + 10, 560, 240, BUTTON_HEIGHT), self.back),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, Box(MIDDLE - 420, 80, 840, 550), "Controls")
        for layout, heading in HEADINGS.items():
            canvas.text(heading, _cell(layout, ACTIONS[0]).centre_x, 176, 20, SAND)
        for action in ACTIONS:
            box = _cell(GAMEPAD, action)
            canvas.text(TITLES.get(action, action.title()), MIDDLE - 385, box.centre_y, 20, SAND, FLUSH_LEFT)
            if action not in DEFAULT_BINDINGS[GAMEPAD]:
                canvas.text("D-pad or stick", box.centre_x, box.centre_y, 18, FADED)
        canvas.text("Alone you have both sets of keys. Two people take one each.", MIDDLE, 528, 16, SAND)

    def _ask(self, layout: str, action: str) -> None:
        self.navigator.push(AskForControlScreen(self.navigator, layout, action))

    def _reset(self) -> None:
        self.navigator.saved_options.change(lambda options: options.rebound.clear())


class AskForControlScreen(Screen):
    """Waits for a key or button to bind. It cancels on a timer, since any cancel button might be the one wanted."""

    def __init__(self, navigator: Navigator, layout: str, action: str) -> None:
        super().__init__(navigator)
        self._layout, self._action = layout, action

    def update(self, seconds: float) -> None:
        if self.age >= WAIT_SECONDS:
            self.back()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.stage.window, VEIL)
        canvas.panel(Box.around(MIDDLE, 350, 620, 160))
        wanted = "a gamepad button" if self._layout == GAMEPAD else "a key"
        canvas.text(f"Press {wanted} for {TITLES.get(self._action, self._action.title())}", MIDDLE, 325, 28, GOLD)
        canvas.text(f"Or wait {ceil(WAIT_SECONDS - self.age)} s to leave it as it is.", MIDDLE, 380, 18, SAND)

    def on_press(self, press: Press) -> None:
        if press.control not in FIXED_IN_PLAY and (press.device.layout == GAMEPAD) == (self._layout == GAMEPAD):
            self.navigator.saved_options.change(lambda options: options.bind(self._layout, self._action, press.control))
            self.navigator.audio.play("menu-pick")
        self.back()

    def on_click(self, x: float, y: float) -> None:
        self.back()

    def back(self) -> None:
        self.navigator.pop()


def _cell(layout: str, action: str) -> Box:
    """Returns the box in the table of controls, which has a column for each layout and a row for each action."""
    left = MIDDLE - 250 + list(HEADINGS).index(layout) * 218
    return Box(left, 200 + ACTIONS.index(action) * BUTTON_PITCH, 200, BUTTON_HEIGHT)
