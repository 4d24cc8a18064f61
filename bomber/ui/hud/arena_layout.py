"""Lays out the board, the clock and the players' cards in a battle.

There are two layouts: cards in columns on both sides of the board, or in a band above it. The one that gives the larger
board is used.
"""

from functools import lru_cache
from typing import NamedTuple

from bomber.ui.draw.canvas import Box, Stage
from bomber.ui.hud.cards import MEDIUM_CARD_HEIGHT, TALL_CARD_HEIGHT

# The margins round the board, for its frame and the players on the rim. A line of text also runs below it.
ABOVE, BESIDE, BELOW = 26, 26, 46
GAP = 6
NARROWEST_COLUMN, WIDEST_COLUMN, WIDEST_CARD = 140, 170, 210
BAND_HEIGHT = MEDIUM_CARD_HEIGHT
CLOCK_WIDTH, CLOCK_HEIGHT = 124, 64
CLOCK_RISE = 12  # In a column, the clock starts this far above the board's top.


class ArenaLayout(NamedTuple):
    board_box: Box
    clock: Box
    cards: list[Box]


@lru_cache(maxsize=1)
def lay_out(stage: Stage, shape: float, players: int) -> ArenaLayout:
    """Returns the layout that gives the largest board. `shape` is the board's width divided by its height."""
    options = _between_columns(stage.window_box, shape, players), _under_a_band(stage.window_box, players)
    return max(options, key=lambda layout: min(layout.board_box.width, layout.board_box.height * shape))


def _between_columns(window: Box, shape: float, players: int) -> ArenaLayout:
    height = window.height - ABOVE - BELOW
    width = min(height * shape, window.width - 2 * (GAP + NARROWEST_COLUMN + BESIDE))
    board = Box(window.centre_x - width / 2, window.top + ABOVE, width, height)
    card_width = min(WIDEST_COLUMN, board.left - BESIDE - GAP - window.left)
    lefts = board.left - BESIDE - card_width, board.right + BESIDE
    top = board.top - CLOCK_RISE + CLOCK_HEIGHT + 2 * GAP
    cards = [
        Box(lefts[player % 2], top + player // 2 * (TALL_CARD_HEIGHT + 2 * GAP), card_width, TALL_CARD_HEIGHT)
        for player in range(players)
    ]
    return ArenaLayout(board, Box(lefts[0], board.top - CLOCK_RISE, card_width, CLOCK_HEIGHT), cards)


def _under_a_band(window: Box, players: int) -> ArenaLayout:
    top = window.top + GAP + BAND_HEIGHT + ABOVE
    cards_per_side = (players + 1) // 2
    board = Box(window.left + BESIDE, top, window.width - 2 * BESIDE, window.bottom - BELOW - top)
    clock = Box(window.centre_x - CLOCK_WIDTH / 2, window.top + GAP, CLOCK_WIDTH, BAND_HEIGHT)
    pitch = min(WIDEST_CARD + GAP, (clock.left - window.left - GAP) / cards_per_side)
    lefts = (
        clock.left + (player - cards_per_side) * pitch + (CLOCK_WIDTH + GAP if player >= cards_per_side else 0)
        for player in range(players)
    )
    return ArenaLayout(board, clock, [Box(left, clock.top, pitch - GAP, BAND_HEIGHT) for left in lefts])
