"""Menus: buttons anywhere on a screen, which work with the keyboard, a gamepad or the mouse."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import sin
from typing import TypeVar

from bomber.model.artwork import Colour
from bomber.model.grid import Direction
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, MIDDLE, Box, Canvas
from bomber.ui.draw.prompts import Prompt, draw_prompts
from bomber.ui.draw.styles import BUTTON, FADED, FOCUSED, GOLD, INK, SHEET, SUNKEN_PANEL, VEIL, WHITE
from bomber.ui.input.controls import STEERING, Action, Press
from bomber.ui.screens.common.choices import Choices
from bomber.ui.screens.screen import Screen

T = TypeVar("T")

BUTTON_HEIGHT, BUTTON_PITCH = 42, 51
WIDEST_SHEET = Box(70, 20, 1140, 655)  # A "sheet" is a large panel with a heading.


@dataclass(frozen=True)
class Button:
    """A menu button. One with `adjust` is a setting, which shows `value` between two arrows.

    `adjust` is called with -1 or 1. A button with neither `action` nor `adjust` is disabled.
    """

    label: str
    box: Box
    action: Callable[[], None] | None = None
    value: str = ""
    adjust: Callable[[int], None] | None = None
    has_pointer: bool = True  # Whether the pointer is drawn beside the button when it is selected.
    value_width: float = 220

    @property
    def value_box(self) -> Box:
        width = self.value_width if self.label else self.box.width
        return self.box._replace(left=self.box.right - width, width=width)


def column(
    entries: Choices, top: float, width: float = 320, x: float = MIDDLE, pitch: float = BUTTON_PITCH
) -> list[Button]:
    """Returns a button for each entry, one below the other."""
    return [
        Button(label, Box(x - width / 2, top + index * pitch, width, BUTTON_HEIGHT), action)
        for index, (label, action) in enumerate(entries)
    ]


def along_the_bottom(buttons: Sequence[Button]) -> list[Button]:
    """Returns the buttons spaced evenly along the bottom of `WIDEST_SHEET`."""
    pitch = min(274, (WIDEST_SHEET.width - 44) / len(buttons))
    xs = (MIDDLE + (index - (len(buttons) - 1) / 2) * pitch for index in range(len(buttons)))
    boxes = (Box.around(x, WIDEST_SHEET.bottom - 38, pitch - 16, BUTTON_HEIGHT) for x in xs)
    return [replace(button, box=box) for button, box in zip(buttons, boxes, strict=True)]


class Menu(Screen):
    """A screen of buttons. `buttons` is called for every frame and press, so the menu is never out of date."""

    focus = 0  # The index of the selected button.
    dims_background = True  # Whether the screen behind the menu is dimmed.
    # Presses are ignored for this long after the menu opens, so that a last press of the bomb key doesn't skip it.
    ignore_input_seconds = 0.0
    _has_steered = False  # Whether a direction has been pressed since the menu opened.

    def buttons(self) -> list[Button]:
        raise NotImplementedError

    def draw_page(self, canvas: Canvas) -> None:
        """Draws everything that lies behind the buttons."""

    def prompts(self) -> list[Prompt]:
        return [self.prompt(Action.CONFIRM, "Choose"), self.prompt(Action.BACK, "Back")]

    def back(self) -> None:
        self.navigator.audio.play("menu-back")
        self.navigator.pop()

    def draw(self, canvas: Canvas) -> None:
        if self.dims_background:
            canvas.fill(canvas.stage.window, VEIL)
        self.draw_page(canvas)
        buttons = self.buttons()
        focused = self._focused(buttons)
        for button in buttons:
            self.draw_button(canvas, button, button is focused)
        if focused.has_pointer:
            x = focused.box.left - 4 + 2 * sin(self.age * 6)
            canvas.picture(textures.POINTER, x, focused.box.centre_y - 3, 40)
        draw_prompts(canvas, self.prompts(), MIDDLE, 698)

    def draw_sheet(self, canvas: Canvas, box: Box, heading: str) -> None:
        """Draws a sheet, which is a large panel with a heading."""
        canvas.panel(box, SHEET)
        canvas.text(heading, box.centre_x, box.top + 40, 34, GOLD, outlined=True, room=box.width - 40)

    def draw_face(self, canvas: Canvas, button: Button, is_focused: bool) -> Colour:
        """Draws a button's background, and returns the colour for its text."""
        if not (button.action or button.adjust):
            canvas.panel(button.box, SUNKEN_PANEL._replace(edge=GOLD) if is_focused else SUNKEN_PANEL)
            return FADED
        canvas.panel(button.box, FOCUSED if is_focused else BUTTON)
        return INK if is_focused else WHITE

    def draw_button(self, canvas: Canvas, button: Button, is_focused: bool) -> None:
        box = button.box
        colour = self.draw_face(canvas, button, is_focused)
        if not (button.adjust or button.value):
            canvas.text(button.label, box.centre_x, box.centre_y, 20, colour, room=box.width - 10)
            return
        value = button.value_box
        canvas.text(button.label, box.left + 26, box.centre_y, 20, colour, FLUSH_LEFT)
        canvas.text(
            button.value, value.centre_x, box.centre_y, 20, WHITE if colour is FADED else colour, room=value.width - 70
        )
        if button.adjust:
            canvas.text("◄", value.left + 24, box.centre_y, 16, colour)
            canvas.text("►", value.right - 24, box.centre_y, 16, colour)

    def on_press(self, press: Press) -> None:
        if self.age < self.ignore_input_seconds:
            return
        if press.in_menus is Action.CONFIRM:
            self._choose(self._focused(self.buttons()), way=1)
        elif press.in_menus is Action.BACK:
            self.back()
        elif press.in_menus in STEERING:
            self._steer(STEERING[press.in_menus])

    def on_repeat(self, press: Press) -> None:
        # A key still held from play should not wander through the menu.
        if self._has_steered:
            self.on_press(press)

    def on_point(self, x: float, y: float) -> None:
        for index, button in enumerate(self.buttons()):
            if button.box.holds(x, y):
                self._move_focus(index)

    def on_click(self, x: float, y: float) -> None:
        self.on_point(x, y)
        button = self._focused(self.buttons())
        if button.box.holds(x, y):
            self._choose(button, -1 if button.value_box.left <= x < button.value_box.centre_x else 1)

    def _focused(self, buttons: list[Button]) -> Button:
        return buttons[min(self.focus, len(buttons) - 1)]

    def _choose(self, button: Button, way: int) -> None:
        if button.adjust:
            button.adjust(way)
            self.navigator.audio.play("menu-move")
        elif button.action:
            self.navigator.audio.play("menu-pick")
            button.action()
        else:
            self.navigator.audio.play("menu-deny")

    def _steer(self, direction: Direction) -> None:
        """Moves the focus to the nearest button in a direction. Left and right on a setting change its value."""
        self._has_steered = True
        buttons = self.buttons()
        here, (dx, dy) = self._focused(buttons), direction
        if dx and here.adjust:
            self._choose(here, dx)
            return

        def distance(index: int) -> tuple[bool, float]:
            """Returns a sort key: nearest ahead first. With nothing ahead, the focus wraps to the furthest behind."""
            x, y = buttons[index].box.centre_x - here.box.centre_x, buttons[index].box.centre_y - here.box.centre_y
            ahead, aside = x * dx + y * dy, abs(x * dy) + abs(y * dx)
            return ahead < 0, ahead + aside / 10

        def is_in_line(other: Button) -> bool:
            """Returns whether the focus may move to `other`.

            Left and right stay in the row, and up and down leave it. From a setting, down may also move along the row,
            because left and right change the value.
            """
            is_level = other.box.centre_y == here.box.centre_y
            return is_level if dx else not is_level or bool(here.adjust and dy > 0)

        if others := [index for index, other in enumerate(buttons) if other is not here and is_in_line(other)]:
            self._move_focus(min(others, key=distance))

    def _move_focus(self, index: int) -> None:
        if index != self.focus:
            self.focus = index
            self.navigator.audio.play("menu-move")


def cycled(options: Sequence[T], current: T, way: int) -> T:
    """Returns the option after `current` (`way` is 1) or before it (-1), wrapping round at the ends."""
    return options[(options.index(current) + way) % len(options)]


def choice_among(label: str, box: Box, names: Mapping[T, str], current: T, choose: Callable[[T], object]) -> Button:
    """Returns a setting that cycles through `names`.

    A current value that is not among them, as from an edited file, is shown and kept until it is changed.
    """
    names = names if current in names else {**names, current: str(current)}

    def adjust(way: int) -> None:
        choose(cycled(list(names), current, way))

    return Button(label, box, value=names[current], adjust=adjust, value_width=box.width * 0.55)


def locked(button: Button) -> Button:
    """Returns a copy of a setting that can be read but not changed."""
    return replace(button, adjust=None)


def on_or_off(is_on: bool) -> str:
    return "On" if is_on else "Off"
