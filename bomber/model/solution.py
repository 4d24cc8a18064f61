"""A level's recorded win: a seed, and the moves of one player, such as "32R 1b 32L 16D 200- 16U".

Each word is a number of ticks and then what is pressed: a direction (U, R, D, L, or - for none), a second direction if
two were held, b for the bomb button and x for the action button. "1b" is short for "1-b".
"""

import re
from functools import lru_cache
from typing import NamedTuple

from bomber.model.grid import DIRECTIONS, Direction

DIRECTIONS_BY_LETTER: dict[str, Direction | None] = dict(zip("-URDL", (None, *DIRECTIONS), strict=True))
LETTERS_BY_DIRECTION = {way: letter for letter, way in DIRECTIONS_BY_LETTER.items()}
WORD = re.compile(r"([0-9]{1,7})([-URDL]?)([URDL]?)(B?)(X?)")


class Move(NamedTuple):
    ticks: int
    direction: Direction | None = None
    fallback: Direction | None = None  # The direction to walk in if the first is blocked.
    bomb: bool = False
    action: bool = False

    def __str__(self) -> str:
        buttons = ("b" if self.bomb else "") + ("x" if self.action else "")
        ways = LETTERS_BY_DIRECTION[self.direction] + (LETTERS_BY_DIRECTION[self.fallback] if self.fallback else "")
        return f"{self.ticks}{'' if ways == '-' and buttons else ways}{buttons}"

    @staticmethod
    @lru_cache(maxsize=4096)  # A pack's solutions have thousands of words, and few that differ.
    def parsed(word: str) -> "Move | None":
        """Returns the move that a word stands for, in any letter case, or None if it stands for none."""
        # A word of only digits fits the pattern, but does not say what is pressed.
        if not (found := WORD.fullmatch(word.upper())) or not re.search(r"\D", word):
            return None
        ticks, direction, fallback, bomb, action = found.groups()
        return Move(
            int(ticks),
            DIRECTIONS_BY_LETTER[direction or "-"],
            DIRECTIONS_BY_LETTER[fallback or "-"],
            bool(bomb),
            bool(action),
        )


class Solution(NamedTuple):
    seed: int
    moves: tuple[Move, ...]

    @property
    def moves_as_text(self) -> str:
        return " ".join(map(str, self.moves))
