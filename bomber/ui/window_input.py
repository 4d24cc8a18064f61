"""Passes the keyboard and the mouse to the screen on top."""

from pyglet.window import key, mouse

from bomber.ui.input.controls import Controls, Press
from bomber.ui.input.names import key_name
from bomber.ui.screens.screen import Screen
from bomber.ui.window import Window


class InputWindow(Window):
    """Keys go by way of `controls`, which turns them and the gamepads' buttons into calls of `_on_press`."""

    screens: list[Screen]
    controls: Controls

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            self.toggle_fullscreen()
        elif symbol == key.V and modifiers & key.MOD_ACCEL:
            self.screens[-1].on_paste_key()
        elif (
            symbol == key.A
            and modifiers & key.MOD_ACCEL
            and not modifiers & key.MOD_ALT  # Windows reports AltGr, which types letters, as Ctrl and Alt.
            and self.screens[-1].text_field_box
        ):
            self.screens[-1].select_the_text()
        elif symbol:  # On macOS, a key that pyglet doesn't know has no symbol.
            self.controls.press(key_name(symbol))

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if symbol:
            self.controls.release(key_name(symbol))

    def on_text(self, text: str) -> None:
        self.screens[-1].on_text(text)

    def _forget_keys(self) -> None:
        """Lets go of every key, since a release can be missed when the window loses focus or switches fullscreen."""
        self.controls.release_all()
        # On X11, pyglet keeps this set. If a key's release never came, it would take the next press for a repeat.
        getattr(self, "pressed_keys", set()).clear()

    def _on_press(self, press: Press) -> None:
        self.budget.begin()  # Handling input counts towards the time that this frame may spend on slow work.
        self.set_mouse_visible(False)
        self.screens[-1].on_press(press)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.set_mouse_visible(True)
        self.screens[-1].on_mouse_move(*self._on_stage(x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.screens[-1].on_drag(*self._on_stage(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.budget.begin()
        if button == mouse.LEFT:
            self.screens[-1].on_click(*self._on_stage(x, y))
        elif button == mouse.RIGHT:
            self.screens[-1].on_right_click()

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.screens[-1].on_release()
        elif button == mouse.RIGHT:
            self.screens[-1].on_right_release()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.screens[-1].on_wheel(*self._on_stage(x, y), scroll_y)

    def _on_stage(self, x: int, y: int) -> tuple[float, float]:
        """Converts a position of the mouse to stage units."""
        surface_width_px, _height_px = self.surface.size_px
        px_per_window_unit = surface_width_px / self.width
        from_the_top = self.height - y
        return self.stage.from_px(x * px_per_window_unit, from_the_top * px_per_window_unit)
