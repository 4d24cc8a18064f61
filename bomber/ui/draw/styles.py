"""The colours and panel styles of menus and gauges."""

from typing import NamedTuple

from bomber.model.artwork import Colour

WHITE: Colour = (255, 255, 255, 255)
INK: Colour = (36, 26, 46, 255)
LILAC: Colour = (190, 180, 240, 255)
FADED: Colour = (132, 124, 172, 255)
GOLD: Colour = (255, 226, 102, 255)
RED: Colour = (255, 116, 116, 255)
HOT: Colour = (255, 150, 130, 255)
GREEN: Colour = (140, 240, 170, 255)


class PanelStyle(NamedTuple):
    top: Colour  # A panel's face fades from its top colour to its bottom colour.
    bottom: Colour
    edge: Colour
    radius: float = 14
    edge_width: float = 2
    lip: float = 3  # The darker underside that makes a panel look raised.
    lip_colour: Colour = (14, 10, 26, 150)


PANEL = PanelStyle((60, 50, 100, 255), (36, 30, 64, 255), (116, 98, 176, 255))
SUNKEN_PANEL = PanelStyle((28, 23, 52, 255), (33, 27, 60, 255), (72, 60, 120, 255), radius=10, lip=0)  # Looks sunken.
BUTTON = PanelStyle((88, 74, 146, 255), (64, 53, 112, 255), (134, 116, 200, 255), radius=12)
FOCUSED = PanelStyle((255, 230, 110, 255), (248, 172, 40, 255), (255, 248, 214, 255), radius=12)
ALARM = PanelStyle((112, 38, 58, 255), (70, 24, 44, 255), RED)
KEY_CAP = PanelStyle(WHITE, (226, 220, 250, 255), WHITE, radius=6, edge_width=0, lip=3, lip_colour=(146, 136, 190, 255))
PAD_BUTTON = KEY_CAP._replace(radius=12)
BOARD_FRAME = PanelStyle(
    (168, 176, 204, 255), (118, 128, 160, 255), INK, radius=16, edge_width=2.5, lip=9, lip_colour=(52, 58, 84, 255)
)


def with_alpha(colour: Colour, share: float) -> Colour:
    """Returns a colour with its opacity multiplied by `share`, which is clamped to between 0 and 1."""
    red, green, blue, alpha = colour
    if share < 1:
        alpha = int(alpha * share) if share > 0 else 0
    return red, green, blue, alpha
