"""The base class of screens that are built from the kit's widgets."""

from collections.abc import Hashable

from bomber.language import _
from bomber.ui.draw.canvas import STAGE_CENTRE_X, Box, Canvas
from bomber.ui.draw.prompts import Prompt, draw_prompts
from bomber.ui.draw.styles import VEIL
from bomber.ui.input.controls import Action, Press
from bomber.ui.kit import Button, Control, Widget
from bomber.ui.kit.interface import Interface
from bomber.ui.screens.screen import Navigator, Screen

PROMPTS_Y = 698


class Page(Screen):
    """A screen of widgets. `build` is called for every frame and press, so the page is never out of date."""

    dims_background = True
    # Presses are ignored for this long after the page opens, so that a last press of the bomb key doesn't skip it.
    ignore_input_seconds = 0.0

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        # The lambda looks `play` up each time, so that tests can replace it.
        self.interface = Interface(self.build, lambda: navigator.stage, lambda sound: navigator.audio.play(sound))
        self._has_had_a_press = False

    def build(self) -> Widget:
        """Returns the page's widgets. They go in the middle of the stage, or fill it if the outermost one grows."""
        raise NotImplementedError

    @property
    def text_field_box(self) -> Box | None:
        return self.interface.text_field_box

    def controls(self) -> list[Control]:
        return self.interface.lay_out_controls()

    def focused(self) -> Control | None:
        return self.interface.focused()

    def focus_on(self, key: Hashable) -> None:
        """Moves the focus to the control with this key, and scrolls to it. It starts on the first control."""
        self.interface.state.focus_request = key

    def prompts(self) -> list[Prompt]:
        return [self.prompt(Action.CONFIRM, _("Choose")), self.prompt(Action.BACK, _("Back"))]

    def back_button(self) -> Button:
        return Button(_("Back"), self.back)

    def back(self) -> None:
        self.navigator.audio.play("menu-back")
        self.navigator.pop()

    def draw(self, canvas: Canvas) -> None:
        self.interface.state.animation_seconds = self.seconds_open
        if self.dims_background:
            canvas.fill(canvas.stage.window_box, VEIL)
        with canvas.on_layer(self.navigator.transition.layer_for(self)):
            self.interface.draw(canvas)
        if not self.navigator.notices.waiting:  # A notice takes the place of the prompts.
            draw_prompts(canvas, self.prompts(), STAGE_CENTRE_X, PROMPTS_Y)

    def on_press(self, press: Press) -> None:
        if self.seconds_open < self.ignore_input_seconds:
            return
        self._has_had_a_press = True
        if not self.interface.on_press(press) and press.menu_action is Action.BACK:
            self.back()

    def on_repeat(self, press: Press) -> None:
        if self._has_had_a_press:  # A key still held from play should not wander through the page.
            self.on_press(press)

    def on_text(self, text: str) -> None:
        self.interface.on_text(text)

    def select_the_text(self) -> None:
        """Selects all the text in the focused text field, for Ctrl+A."""
        self.interface.select_the_text()

    def on_paste(self, text: str) -> None:
        self.interface.on_text(text.strip())

    def on_mouse_move(self, x: float, y: float) -> None:
        self.interface.on_mouse_move(x, y)

    def on_click(self, x: float, y: float) -> None:
        self.interface.on_click(x, y)

    def on_right_click(self) -> None:
        if not self.interface.close_popup_or_put_down_control():
            self.back()

    def on_drag(self, x: float, y: float) -> None:
        self.interface.on_drag(x, y)

    def on_release(self) -> None:
        self.interface.on_release()

    def on_wheel(self, x: float, y: float, notches: float) -> None:
        self.interface.on_wheel(x, y, notches)
