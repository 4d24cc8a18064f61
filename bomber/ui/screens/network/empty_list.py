"""The size of the lists of games and of guests, and the placeholder that is shown while they are empty."""

from bomber.model.theme import HERO_COLOURS
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import SAND
from bomber.ui.kit import Column, Label, Panel, Widget
from bomber.ui.screens.lobby.cards import portrait

LIST_HEIGHT, ROW_HEIGHT = 330, 54


def empty_list(words: str, seconds_open: float) -> Widget:
    """Returns the words below the first hero, who walks on the spot."""
    waiting = Column(
        portrait(hero=0, colour=HERO_COLOURS[0], seconds_open=seconds_open, side=130),
        Label(words, 22, SAND, CENTRED),
        justify=CENTRED,
    )
    return Panel(waiting, height=LIST_HEIGHT)
