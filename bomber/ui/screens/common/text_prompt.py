"""A base class for screens that ask for a short text, with an on-screen keyboard for gamepads and mice."""

from collections.abc import Sequence

from bomber.ui.desktop.common import LAST_LATIN
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import SAND
from bomber.ui.input.controls import Press
from bomber.ui.kit import Button, Label, MenuSheet, TextField, Widget
from bomber.ui.kit.text_field import KEYBOARD_CHARACTERS, keyboard
from bomber.ui.screens.common.page import Page


class TextPrompt(Page):
    """A subclass's `build` returns `self.build_sheet(...)`, and its `cleaned` decides what may be typed."""

    keyboard_characters = f"{KEYBOARD_CHARACTERS} "
    is_latin_only = False  # Whether a key of a non-Latin keyboard layout types the Latin letter that shares it.
    typed_text = _last_key = ""

    def cleaned(self, text: str) -> str:
        """Returns what is kept of the whole text after an edit."""
        raise NotImplementedError

    def accept(self) -> None:
        raise NotImplementedError

    def build_sheet(
        self,
        heading: str,
        accept_label: str,
        note: str,
        placeholder: str = "",
        more_keys: tuple[Button, ...] = (),
        above: Sequence[Widget] = (),
    ) -> Widget:
        field = TextField(
            label="",
            text=self.typed_text,
            change=self._change,
            accept=self.accept,
            placeholder=placeholder,
            characters=self.keyboard_characters,
            size=32,
        )
        field.types_without_focus = True
        return MenuSheet(
            heading,
            *above,
            field,
            Label(note, 16, SAND, CENTRED, lines=2, height=44),
            keyboard(self.interface.state, field, *more_keys),
            footer=[Button(accept_label, self.accept), self.back_button()],
            width=800,
        )

    def _change(self, text: str) -> None:
        self.typed_text = self.cleaned(text)

    def on_press(self, press: Press) -> None:
        # A letter key's name is its Latin letter, whatever the layout.
        self._last_key = press.key_or_button
        super().on_press(press)

    def on_text(self, text: str) -> None:
        needs_a_latin_letter = self.is_latin_only and len(text) == 1 and text > LAST_LATIN
        super().on_text(self._last_key if needs_a_latin_letter and len(self._last_key) == 1 else text)
