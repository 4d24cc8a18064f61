"""A line of text to edit, and the on-screen keyboard with which gamepads and mice type."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase, digits
from typing import Unpack

from bomber.language import _, pgettext
from bomber.model.artwork import Colour
from bomber.model.grid import Direction
from bomber.paint.fonts import Face
from bomber.ui.draw.canvas import FLUSH_LEFT, Box, Canvas, Stage
from bomber.ui.draw.styles import FADED, PANEL, WHITE, with_alpha
from bomber.ui.kit.buttons import Button
from bomber.ui.kit.layout import Column, Grid, Panel
from bomber.ui.kit.settings import VALUE_BOX_MARGIN, VALUE_SIZE, Setting
from bomber.ui.kit.widget import ControlOptions, Heights, Popup, UiState, Widget

KEYBOARD_CHARACTERS = f"{digits}-.'{ascii_uppercase}"
KEYS_PER_ROW = 13
EDITING_KEYS = "BACKSPACE", "DELETE", "HOME", "END"
TEXT_MARGIN = 12
BLINK_SECONDS, CARET_SHOWN_SECONDS = 1, 0.6
TRIMMED_PART = 16  # Measuring is slow, so a text that is too wide is cut by this fraction (1/16) at a time.


class TextField(Setting):
    """While it has the focus, typed text goes in at its caret. A gamepad's confirm button opens a keyboard.

    `change` gets the whole text after each edit, and may keep only what it allows. `accept` is called on Enter.
    `characters` are those of the on-screen keyboard.
    """

    consumes_left_right = True  # Left and right move the caret instead of the focus.
    types_without_focus = False  # Whether it is typed into wherever the focus is. Its screen then shows the keyboard.

    def __init__(
        self,
        label: str,
        text: str,
        change: Callable[[str], object],
        accept: Callable[[], object] | None = None,
        placeholder: str = "",
        characters: str = f"{KEYBOARD_CHARACTERS} ",
        size: float = VALUE_SIZE,
        **options: Unpack[ControlOptions],
    ) -> None:
        # A `Setting` grows to fit the value that it is given, but a field keeps its size and scrolls its text.
        super().__init__(label, value="", is_enabled=True, **options)
        self.value, self._change, self.accept, self._placeholder = text, change, accept, placeholder
        self.characters, self._size = characters, size

    def content_heights(self, stage: Stage, width: float) -> Heights:
        height = max(super().content_heights(stage, width).wanted, 1.6 * self._size + 2 * VALUE_BOX_MARGIN)
        return Heights(height, height)

    def _caret(self, state: UiState) -> int:
        return max(0, len(self.value) - state.letters_after_caret) if _is_edited(state, self) else len(self.value)

    def _shown(self, state: UiState) -> tuple[int, int]:
        """Returns the start and the end of the part of the text that is shown, which has the caret in it."""
        room, start, end = self.value_box.width - 2 * TEXT_MARGIN, 0, len(self.value)
        caret = self._caret(state)
        while start < caret and self._width(state, self.value[start:caret]) > room:
            start += 1 + (caret - start) // TRIMMED_PART
        while end > caret and self._width(state, self.value[start:end]) > room:
            end -= 1 + (end - caret) // TRIMMED_PART
        return start, end

    def _width(self, state: UiState, text: str) -> float:
        return state.stage.width_of(text, self._size, Face.TEXT)

    def draw_value(self, canvas: Canvas, state: UiState, accent: Colour) -> None:
        (start, end), text_box = self._shown(state), self.value_box.inset(TEXT_MARGIN, 0)
        shown, colour = (self.value[start:end], WHITE) if self.value else (self._placeholder, FADED)
        if state.is_text_selected and _is_edited(state, self):
            width, height = self._width(state, self.value[start:end]), self._size * 1.3
            canvas.fill(Box(text_box.left, text_box.centre_y - height / 2, width, height), with_alpha(accent, 0.4))
        canvas.text(
            shown, text_box.left, text_box.centre_y, self._size, colour, FLUSH_LEFT, room=text_box.width, face=Face.TEXT
        )
        if _is_edited(state, self) and state.animation_seconds % BLINK_SECONDS < CARET_SHOWN_SECONDS:
            x = text_box.left + self._width(state, self.value[start : self._caret(state)])
            canvas.fill(Box.around(x, text_box.centre_y, 2, self._size * 1.1), accent)

    def type(self, state: UiState, text: str) -> None:
        caret, text = self._caret(state), "".join(filter(str.isprintable, text))
        if not state.is_text_selected:
            self._change(self.value[:caret] + text + self.value[caret:])
        elif text.strip():  # The Space or Enter that opened the field also arrives as text.
            state.is_text_selected = False
            self._change(text)

    def edit(self, state: UiState, key: str) -> None:
        """Handles one of the `EDITING_KEYS`."""
        before, after = self.value[: self._caret(state)], self.value[self._caret(state) :]
        was_selected, state.is_text_selected = state.is_text_selected, False
        if was_selected and key in ("BACKSPACE", "DELETE"):
            self._change("")
        elif key == "BACKSPACE":
            self._change(before[:-1] + after)
        elif key == "DELETE":
            state.letters_after_caret = len(after[1:])
            self._change(before + after[1:])
        else:
            state.letters_after_caret = len(self.value) if key == "HOME" else 0

    def steer(self, state: UiState, direction: Direction) -> bool:
        """Moves the caret left or right. Returns False for up and down, which are left to move the focus."""
        rightwards, _downwards = direction
        state.letters_after_caret = max(0, min(state.letters_after_caret - rightwards, len(self.value)))
        if is_sideways := rightwards != 0:
            state.is_text_selected = False
        return is_sideways

    def click(self, state: UiState, x: float, y: float) -> None:
        (start, end), x = self._shown(state), x - self.value_box.left - TEXT_MARGIN
        caret = min(range(start, end + 1), key=lambda at: abs(self._width(state, self.value[start:at]) - x))
        state.letters_after_caret, state.is_text_selected = len(self.value) - caret, False

    def choose(self, state: UiState) -> None:
        if self.types_without_focus and self.accept:
            self.accept()
            return

        def build() -> Widget:
            # The field is built afresh with each layout, and the popup's opener is kept up to date.
            field = state.popup.opener if state.popup else self
            assert isinstance(field, TextField)
            keys = keyboard(state, field, Button(_("Done"), state.close_popup))
            return Panel(keys, PANEL, padding=(24, 16), width=720)

        state.play_sound("menu-pick")
        # The focus starts on the on-screen keyboard's A key.
        state.popup, state.focus_request = Popup(build, self), "A"


def _is_edited(state: UiState, field: TextField) -> bool:
    return field.types_without_focus or field.key == (state.popup.opener.key if state.popup else state.focused_key)


def keyboard(state: UiState, field: TextField, *more: Button) -> Widget:
    """Returns the keys that type into a field, with any further buttons on their bottom row."""
    keys = [Button(char, partial(field.type, state, char)) for char in field.characters if char != " "]
    bottom = [
        *([Button(_("Space"), partial(field.type, state, " "))] if " " in field.characters else []),
        Button(pgettext("a letter", "Delete"), partial(field.edit, state, "BACKSPACE")),
        *more,
    ]
    return Column(Grid(*keys, columns=KEYS_PER_ROW, gap=6), Grid(*bottom, columns=len(bottom), gap=6), gap=6)
