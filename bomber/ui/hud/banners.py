"""Banners and text cards that appear over the board."""

from typing import NamedTuple

from bomber.paint import text_spaces
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, Canvas
from bomber.ui.draw.styles import GOLD, PANEL, PLAQUE, SAND
from bomber.ui.kit import Column, Label, MenuSheet, Panel, Picture, Row, Widget, draw_widget

MOST_NEWCOMERS = 3
NEWCOMER_WIDTH = 400
CARD_WIDTH, CARD_TEXT_SIZE, MOST_CARD_LINES, MOST_CARD_PARAGRAPHS = 820, 20, 14, 5
CARD_MARGINS = 72  # Both sides together.


class Newcomer(NamedTuple):
    """An enemy, a friend or a kind of terrain that a level's opening banner introduces."""

    tag: str  # Which of those it is.
    title: str
    description: str
    sheet: textures.Sheet
    frames: int = 1  # How many frames of the sheet to animate.


def banner(above: str, heading: str, newcomers: tuple[Newcomer, ...] = (), frame: int = 0) -> Widget:
    """`above` is a small line over the heading, and `frame` counts up to animate the newcomers."""
    words = Column(
        Label.in_space(text_spaces.ABOVE_A_BANNER, above, SAND, CENTRED) if above else None,
        Label.in_space(text_spaces.BANNER_HEADING, heading, GOLD, CENTRED),
        gap=-4,
    )
    cards = [_card(newcomer, frame) for newcomer in newcomers[:MOST_NEWCOMERS]]
    return Column(Row(Panel(words, PLAQUE, (48, 9))), Row(*cards, gap=8) if cards else None, gap=8)


def _card(newcomer: Newcomer, frame: int) -> Widget:
    tag, title, description, sheet, frames = newcomer
    heading = Row(Label.in_space(text_spaces.KIND_TITLE, title, GOLD), Widget(grow=1), Label(tag, 13, SAND), gap=2)
    words = Column(heading, Label(description, 15, lines=3), gap=0, justify=CENTRED, grow=1)
    picture = Picture(sheet, 60, column=frame % frames)
    return Panel(Row(picture, words, gap=8), PANEL, (10, 7), width=NEWCOMER_WIDTH)


def draw_text_card(canvas: Canvas, heading: str, text: str) -> None:
    """Draws a sheet with a heading and text. Many paragraphs are run together, to keep it in the window."""
    paragraphs = [paragraph for paragraph in text.splitlines() if paragraph.strip()]
    lines = sum(len(canvas.lines_of(each, CARD_TEXT_SIZE, CARD_WIDTH - CARD_MARGINS)) for each in paragraphs)
    if lines > MOST_CARD_LINES or len(paragraphs) > MOST_CARD_PARAGRAPHS:
        paragraphs = [" ".join(paragraphs)]
    labels = (Label(paragraph, CARD_TEXT_SIZE, align=CENTRED, lines=MOST_CARD_LINES) for paragraph in paragraphs)
    draw_widget(canvas, MenuSheet(heading, *labels, gap=14, width=CARD_WIDTH), canvas.stage.window)
