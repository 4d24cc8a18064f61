"""Asks for a player's name."""

from collections.abc import Callable
from unicodedata import bidirectional, category, normalize

from bomber.language import _, pgettext
from bomber.model.party import LONGEST_NAME
from bomber.paint.fonts import missing_characters
from bomber.saves.match import PlayerProfile
from bomber.ui.kit import Widget
from bomber.ui.screens.common.text_prompt import TextPrompt
from bomber.ui.screens.screen import Navigator

NAME_PUNCTUATION = " -'\u2019."
RIGHT_TO_LEFT = "R", "AL"  # Unicode's bidirectional classes for such scripts.


class NameScreen(TextPrompt):
    def __init__(self, navigator: Navigator, profile: PlayerProfile, rename: Callable[[str], None]) -> None:
        super().__init__(navigator)
        self.typed_text = profile.name
        self._heros_name = navigator.pack.heroes[profile.hero].name
        self._rename = rename
        self._shows_the_name_rule = False

    def build(self) -> Widget:
        note = "" if self.typed_text else _("The hero's own name. Type to use another.")
        if self._shows_the_name_rule:
            note = _("A name can have only digits, spaces, - ' . and the letters that the game can show.")
        return self.build_sheet(pgettext("of a person", "Name"), _("Done"), note, placeholder=self._heros_name)

    def cleaned(self, text: str) -> str:
        """An accent that arrives after its letter is joined to it before the length is cut."""
        allowed = "".join(filter(_suits_a_name, text))
        self._shows_the_name_rule = allowed != text
        return normalize("NFC", allowed).lstrip()[:LONGEST_NAME]

    def accept(self) -> None:
        self._rename(self.typed_text.strip())
        self.navigator.pop()


def _suits_a_name(char: str) -> bool:
    """Returns whether a name may contain a character.

    The font must have it, and it must not be of a right-to-left script, since the game draws text left to right.
    """
    is_an_accent = category(char) == "Mn"  # This is Unicode's category of non-spacing marks.
    is_wanted = char.isalnum() or is_an_accent or char in NAME_PUNCTUATION
    return is_wanted and bidirectional(char) not in RIGHT_TO_LEFT and not missing_characters(char)
