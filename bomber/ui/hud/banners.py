"""Banners and text cards that appear over the board."""

from collections.abc import Sequence

from bomber.model.pack import Look
from bomber.paint import text_spaces
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, FLUSH_LEFT, LINE_SPACING, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import GOLD, SAND, SUNKEN_PANEL

ARRIVAL_SECONDS = 0.25
MOST_NEWCOMERS = 2
CARD_WIDTH, CARD_TEXT_SIZE, MOST_CARD_LINES = 820, 22, 14


def draw_banner(canvas: Canvas, age: float, above: str, heading: str, newcomers: Sequence[Look] = ()) -> None:
    """Draws a banner that drops into place, `age` seconds after it appeared.

    `above` is a small line over the heading. `newcomers` are the enemies or items that the banner introduces.
    """
    newcomers = newcomers[:MOST_NEWCOMERS]
    drop = 40 * max(0, 1 - age / ARRIVAL_SECONDS) ** 2
    above_height = 28 if above else 0
    box = Box.around(MIDDLE, 360 - drop, 560, 88 + above_height + 96 * len(newcomers))
    canvas.panel(box)
    y = box.top + 44 + above_height
    # A text space gives the size and the room for one kind of text.
    canvas.text_in(text_spaces.ABOVE_A_BANNER, above, box.centre_x, y - 42, SAND)
    canvas.text_in(text_spaces.BANNER_HEADING, heading, box.centre_x, y, GOLD)
    for index, look in enumerate(newcomers):
        card = Box(box.left + 20, y + 38 + 96 * index, box.width - 40, 84)
        canvas.panel(card, SUNKEN_PANEL)
        draw_look(canvas, look, card, age)


def draw_text_card(canvas: Canvas, heading: str, text: str, room_below: float = 0) -> float:
    """Draws a panel with a heading and text, and returns the y at which the free `room_below` the text begins."""
    paragraphs = text.splitlines()
    width = CARD_WIDTH - 80
    pitch = CARD_TEXT_SIZE * LINE_SPACING
    # Paragraphs have a blank line between them, unless that makes the card too long.
    lines = [line for paragraph in paragraphs for line in ("", *canvas.lines_of(paragraph, CARD_TEXT_SIZE, width))][1:]
    if len(lines) > MOST_CARD_LINES:
        lines = list(canvas.lines_of(" ".join(paragraphs), CARD_TEXT_SIZE, width))[:MOST_CARD_LINES]
    canvas.panel(box := Box.around(MIDDLE, 360, CARD_WIDTH, 115 + len(lines) * pitch + room_below))
    canvas.text(heading, box.centre_x, box.top + 42, 34, GOLD, outlined=True, room=width)
    for index, line in enumerate(lines):
        canvas.text(line, box.centre_x, box.top + 82 + (index + 0.5) * pitch, CARD_TEXT_SIZE, align=CENTRED)
    return box.top + 100 + len(lines) * pitch


def draw_look(canvas: Canvas, look: Look, box: Box, age: float) -> None:
    """Draws an item's or enemy's picture, name and description."""
    side = box.height - 10
    canvas.picture(
        textures.Sheet.of(look), box.left + 12 + side / 2, box.centre_y, side, column=int(age * 6) % look.frames
    )
    left, room = box.left + side + 24, box.width - side - 36
    canvas.text(look.title, left, box.centre_y - 13, 22, GOLD, FLUSH_LEFT, room=room)
    canvas.text(look.description, left, box.centre_y + 15, 18, align=FLUSH_LEFT, room=room)
