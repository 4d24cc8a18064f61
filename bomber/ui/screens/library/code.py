"""Level codes: asking for a friend's, and copying one's own."""

from collections.abc import Callable

from bomber.library.codes import LONGEST, code_in, code_of
from bomber.model.pack import LevelKind
from bomber.modes.adventure import Adventure
from bomber.ui.draw.canvas import MIDDLE, Box, Canvas
from bomber.ui.screens.common.choices import Choices
from bomber.ui.screens.common.menu import Button
from bomber.ui.screens.common.text_entry import SHEET, TypingScreen
from bomber.ui.screens.screen import Navigator

LONGEST_TYPED = LONGEST + LONGEST // 4  # With its dashes.


class CodeScreen(TypingScreen):
    accept_label = "Play"

    def __init__(self, navigator: Navigator, play: Callable[[str], None]) -> None:
        super().__init__(navigator)
        self._play = play

    def buttons(self) -> list[Button]:
        paste = Button("Paste", Box(SHEET.right - 120, 227, 100, 42), self.navigator.paste, has_pointer=False)
        return [*super().buttons(), paste]

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, SHEET, "Level code")
        canvas.text("Play the very level that a friend played. Its code is in their pause menu.", MIDDLE, 185, 18)
        self.draw_field(canvas, "", "Type it, or paste it. Your progress is left alone.")

    def on_text(self, text: str) -> None:
        self.typed = (self.typed + self.on_the_keys(text))[:LONGEST_TYPED]

    def on_paste(self, text: str) -> None:
        self.typed, self.focus = self.on_the_keys(code_in(text))[:LONGEST_TYPED], 0

    def accept(self) -> None:
        self._play(self.typed)


def code_choice(navigator: Navigator, adventure: Adventure) -> Choices:
    """Returns the menu entry that copies the level's code. The endless mode and a map on its own have no code."""
    if (
        adventure.run.endless_seed is not None
        or adventure.spec.level_kind is not LevelKind.LEVEL
        or adventure.pack.is_a_lone_map
    ):
        return []

    code = code_of(adventure.pack, adventure.run)

    def copy() -> None:
        navigator.copy(code)
        navigator.notices.inform("Copied. A friend pastes it under Level code, and gets this very level.")

    return [(f"Copy code {code}", copy)]
