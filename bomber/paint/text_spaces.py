"""The space for each line of a designer's text in the window, measured as if the window were 1280×720."""

from functools import lru_cache
from typing import NamedTuple

from bomber.model.theme import Word
from bomber.paint.fonts import Face, text_width_px

TEXT_SHRINK_FACTOR = 0.85  # Text that is too wide is first shrunk to this share of its size, and only then cut short.
MEASURED_AT_PX = 100  # Text is measured at this font size, and the width is then scaled.
LONGEST_LINE = 200  # No more characters than this are measured.


class TextSpace(NamedTuple):
    """The font size of one line of text, and the width that it must fit in."""

    size: float
    width: float
    is_outlined: bool = False  # It affects how the text is drawn, but not how it is measured here.

    def characters_that_fit(self, text: str) -> int:
        """How many of the text's first characters fit in the width, once it is shrunk as far as it may be."""
        count = min(len(text), LONGEST_LINE)
        while not self._fits(text[:count]):
            count -= 1
        return count

    def _fits(self, text: str) -> bool:
        scale = round(self.size * TEXT_SHRINK_FACTOR) / MEASURED_AT_PX
        return any(_width_px(text, face) * scale <= self.width for face in Face.for_size(self.size).with_narrower_faces)


@lru_cache(maxsize=4096)
def _width_px(text: str, face: Face) -> float:
    """Measures a text. Each save in the studio asks about all of a pack's texts again."""
    return text_width_px(text, MEASURED_AT_PX, face)


PACK_NAME = TextSpace(24, 500, is_outlined=True)  # On the title screen.
PACK_ROW = TextSpace(24, 540)  # A pack's name in the list of packs.
AUTHOR = TextSpace(18, 400)
LEVEL_CARD = TextSpace(28, 400)  # The level's name on the world map.
LEVEL_TITLE = TextSpace(20, 460)  # The level's number and name, in the pause menu.
BANNER_HEADING = TextSpace(42, 520, is_outlined=True)
ABOVE_A_BANNER = TextSpace(18, 520)
HINT = TextSpace(17, 1118)
BUBBLE = TextSpace(16, 900)  # The tutorial's advice on the board.
GOAL_HEADLINE = TextSpace(22, 96)  # The large word in the goal's panel.
GOAL_INSTRUCTION = TextSpace(15, 230)  # The line in that panel that tells the player what to do.
BOSS_INSTRUCTION = TextSpace(16, 254)  # The line that tells the player to defeat a boss or a nest.
RESULTS_HEADING = TextSpace(34, 520, is_outlined=True)
RESULTS_ROW = TextSpace(20, 320)
KIND_TITLE = TextSpace(18, 240)  # The name of an item or an enemy in How to play.
ITEM_DESCRIPTION = TextSpace(18, 474)
ENEMY_DESCRIPTION = TextSpace(18, 410)
MOST_DESCRIPTION_CHARACTERS = 300  # The limit for a pack's description, which is shown on several lines.

# The space on screen for each text in words.plist.
SPACE_BY_WORD = {
    **dict.fromkeys(Word, GOAL_INSTRUCTION),
    **dict.fromkeys((Word.ALL_CLEAR, Word.GET_OUT, Word.LOCKED), GOAL_HEADLINE),
    **dict.fromkeys((Word.BOMB_A_BRICK, Word.WAY_OUT), BUBBLE),
    Word.WAY_OUT_FOUND: RESULTS_ROW,
    Word.LEVEL_CLEAR: RESULTS_HEADING,
}
