"""Asks for the name of a level or a kind."""

from collections.abc import Callable

from bomber.language import _
from bomber.model.words import printable
from bomber.ui.kit import Widget
from bomber.ui.screens.common.text_prompt import TextPrompt
from bomber.ui.screens.screen import Navigator

LONGEST_NAME = 30


class NamingScreen(TextPrompt):
    """Calls `take` with the name that was typed, or with `example` if none was."""

    def __init__(self, navigator: Navigator, heading: str, example: str, take: Callable[[str], object]) -> None:
        super().__init__(navigator)
        self._heading, self._example, self._take = heading, printable(example), take

    def build(self) -> Widget:
        return self.build_sheet(self._heading, accept_label=_("OK"), note=_("Type a name."), placeholder=self._example)

    def cleaned(self, text: str) -> str:
        return text[:LONGEST_NAME].lstrip()

    def accept(self) -> None:
        self.navigator.pop()
        self._take(self.typed_text.strip() or self._example)
