"""Where a player chooses keys and buttons.

A layout is one of the two sets of keys, or the gamepad.
"""

from functools import partial
from math import ceil

from bomber.language import N_, _, ngettext
from bomber.saves.options import GAMEPAD, LEFT_KEYS, RIGHT_KEYS
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.styles import FADED, SAND
from bomber.ui.input.controls import FIXED_IN_PLAY, Action, Press
from bomber.ui.input.names import key_label
from bomber.ui.kit import Button, Grid, Label, MenuSheet, Widget
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

HEADINGS = {LEFT_KEYS: N_("Keys 1"), RIGHT_KEYS: N_("Keys 2"), GAMEPAD: N_("Gamepad")}
ACTIONS = {
    Action.UP: N_("Up"),
    Action.DOWN: N_("Down"),
    Action.LEFT: N_("Left"),
    Action.RIGHT: N_("Right"),
    Action.BOMB: N_("Bomb"),
    Action.ACT: N_("Action"),
    Action.UNDO: N_("Undo (puzzles)"),
    Action.RESTART: N_("Restart (puzzles)"),
}
WAIT_SECONDS = 5


class BindingsScreen(Page):
    def build(self) -> Widget:
        empty_corner = Widget()
        cells = [empty_corner, *(Label(_(heading), 20, SAND, CENTRED) for heading in HEADINGS.values())]
        for action, title in ACTIONS.items():
            cells += [Label(_(title), 20, SAND), *(self._cell(layout, action) for layout in HEADINGS)]
        return MenuSheet(
            _("Controls"),
            Grid(*cells, columns=(1.1, 1, 1, 1), gap=6),
            Label(_("Alone you have both sets of keys. Two people take one each."), 16, SAND, CENTRED),
            footer=[Button(_("Reset all"), self._reset), self.back_button()],
            gap=10,
            width=980,
        )

    def _cell(self, layout: str, action: Action) -> Widget:
        navigator = self.navigator
        # Only the gamepad's four directions have no binding, since they are fixed.
        if not (key_or_button := navigator.options.bindings(layout).get(action)):
            return Label(_("D-pad or stick"), 16, FADED, CENTRED)
        name = key_label(key_or_button, navigator.desktop, navigator.gamepads.kind(navigator.controls.last_device))
        text_size = 22 if name[0].isalnum() else 30  # The font's arrows and shapes are small.
        return Button(name, partial(self._ask, layout, action), text_size, key=(layout, action), height=42)

    def _ask(self, layout: str, action: Action) -> None:
        self.navigator.push(AskForControlScreen(self.navigator, layout, action))

    def _reset(self) -> None:
        self.navigator.saved_options.change(lambda options: options.rebound.clear())


class AskForControlScreen(Page):
    """Waits for a key or button to bind. It cancels on a timer, since any cancel button might be the one wanted."""

    def __init__(self, navigator: Navigator, layout: str, action: Action) -> None:
        super().__init__(navigator)
        self._layout, self._action = layout, action

    def update(self, seconds: float) -> None:
        if self.seconds_open >= WAIT_SECONDS:
            self.back()

    def build(self) -> Widget:
        request = _("Press a button on the gamepad.") if self._layout == GAMEPAD else _("Press a key.")
        waiting = ngettext(
            "Or wait {count} second to leave it as it is.",
            "Or wait {count} seconds to leave it as it is.",
            ceil(WAIT_SECONDS - self.seconds_open),
        )
        return MenuSheet(
            _(ACTIONS[self._action]), Label(request, 26, align=CENTRED), Label(waiting, 18, SAND, CENTRED), width=660
        )

    def prompts(self) -> list[Prompt]:
        return []

    def on_press(self, press: Press) -> None:
        # Esc, Start, the D-pad and the stick are fixed, and can't be rebound.
        if press.key_or_button not in FIXED_IN_PLAY and (press.device.layout == GAMEPAD) == (self._layout == GAMEPAD):
            action = self._action.value
            self.navigator.saved_options.change(lambda options: options.bind(self._layout, action, press.key_or_button))
            self.navigator.audio.play("menu-pick")
        self.back()

    def on_click(self, x: float, y: float) -> None:
        self.back()

    def back(self) -> None:
        """Closes without the usual sound of going back, since a new binding plays a sound of its own."""
        self.navigator.pop()
