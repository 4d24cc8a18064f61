"""Banners that appear over the board."""

from typing import NamedTuple

from bomber.language import _, pack_text
from bomber.paint import text_spaces
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import GOLD, PANEL, PLAQUE, SAND
from bomber.ui.hud.enemy_picture import enemy_picture
from bomber.ui.kit import Column, Label, Panel, Row, Widget

NEWCOMER_WIDTH = 400


class Newcomer(NamedTuple):
    """An enemy, a friend or a kind of terrain that an opening banner introduces, with its texts untranslated."""

    tag: str  # A word that says which of those three it is.
    title: str
    description: str
    sheet: textures.Sheet
    frames: int = 1  # How many frames of the sheet to animate.
    is_elite: bool = False


def banner(above: str, heading: str, newcomers: tuple[Newcomer, ...] = (), frame: int = 0) -> Widget:
    """`above` is a small line over the heading, and `frame` counts up to animate the newcomers."""
    words = Column(
        Label.in_space(text_spaces.ABOVE_A_BANNER, above, SAND, CENTRED) if above else None,
        Label.in_space(text_spaces.BANNER_HEADING, heading, GOLD, CENTRED),
        gap=-4,
    )
    cards = [_card(newcomer, frame) for newcomer in newcomers]
    return Column(Row(Panel(words, PLAQUE, padding=(48, 9))), Row(*cards, gap=8) if cards else None, gap=8)


def _card(newcomer: Newcomer, frame: int) -> Widget:
    tag, title, description = _(newcomer.tag), pack_text(newcomer.title), pack_text(newcomer.description)
    heading = Row(Label.in_space(text_spaces.KIND_TITLE, title, GOLD), Widget(grow=1), Label(tag, 13, SAND), gap=2)
    words = Column(heading, Label(description, 15, lines=3), gap=0, justify=CENTRED, grow=1)
    picture = enemy_picture(newcomer.sheet, side=60, frame=frame % newcomer.frames, is_elite=newcomer.is_elite)
    return Panel(Row(picture, words, gap=8), PANEL, padding=(10, 7), width=NEWCOMER_WIDTH)
