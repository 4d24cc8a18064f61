"""Level codes: asking for a friend's, and copying one's own."""

from collections.abc import Callable
from string import ascii_uppercase, digits

from bomber.language import _
from bomber.library.codes import LONGEST_CODE_LENGTH, level_code_in, level_code_of
from bomber.model.pack import LevelKind
from bomber.modes.adventure import Adventure
from bomber.ui.kit import Button, Widget
from bomber.ui.screens.common.choices import Choices
from bomber.ui.screens.common.text_prompt import TextPrompt
from bomber.ui.screens.screen import Navigator

LONGEST_TYPED = LONGEST_CODE_LENGTH + LONGEST_CODE_LENGTH // 4  # With its dashes.


class CodeScreen(TextPrompt):
    keyboard_characters = f"{digits}-{ascii_uppercase}"
    is_latin_only = True

    def __init__(self, navigator: Navigator, play: Callable[[str], None]) -> None:
        super().__init__(navigator)
        self._play = play

    def build(self) -> Widget:
        note = _("Play the very level that a friend played. Its code is in their pause menu. Your progress stays.")
        paste = Button(_("Paste"), self.navigator.request_paste)
        return self.build_sheet(
            _("Level code"), _("Play"), note, placeholder=_("Type it, or paste it"), more_keys=(paste,)
        )

    def cleaned(self, text: str) -> str:
        return "".join(char for char in text.upper() if char in self.keyboard_characters)[:LONGEST_TYPED]

    def on_paste(self, text: str) -> None:
        self.typed_text = self.cleaned(level_code_in(text))
        self.focus_on(_("Play"))

    def accept(self) -> None:
        self._play(self.typed_text)


def copy_level_code_choices(navigator: Navigator, adventure: Adventure) -> Choices:
    """Returns the menu entry that copies the level's code. The endless mode and a map on its own have no code."""
    if (
        adventure.run.endless_seed is not None
        or adventure.spec.level_kind is not LevelKind.LEVEL  # A designer is trying a stage of the endless mode.
        or adventure.pack.is_a_standalone_map
    ):
        return []

    code = level_code_of(adventure.pack, adventure.run)

    def copy() -> None:
        navigator.copy(code)
        navigator.notices.inform(_("Copied. A friend pastes it under Level code, and gets this very level."))

    return [(_("Copy code {code}", code=code), copy)]
