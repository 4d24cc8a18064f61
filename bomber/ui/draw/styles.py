"""The colours and panel styles of menus and gauges."""

from typing import NamedTuple

from bomber.model.artwork import Colour

WHITE: Colour = (255, 255, 255, 255)
INK: Colour = (36, 26, 46, 255)
SOOT: Colour = (30, 17, 12, 255)
SAND: Colour = (232, 204, 160, 255)
FADED: Colour = (164, 138, 112, 255)
BRASS: Colour = (240, 196, 104, 255)
DARK_BRASS: Colour = (150, 98, 40, 255)
GOLD: Colour = (255, 220, 102, 255)
EMBER: Colour = (255, 140, 40, 255)
RED: Colour = (255, 116, 116, 255)
HOT: Colour = (255, 150, 130, 255)
GREEN: Colour = (140, 240, 170, 255)
SILHOUETTE: Colour = (20, 16, 40, 215)  # The tint of what is still locked.
VEIL: Colour = (12, 8, 16, 150)  # It dims what lies behind a menu.


class PanelStyle(NamedTuple):
    top: Colour  # A panel's face fades from its top colour to its bottom colour.
    bottom: Colour
    edge: Colour
    radius: float = 14
    edge_width: float = 2
    underside_height: float = 3  # A darker underside makes a panel look raised.
    underside_colour: Colour = (12, 6, 4, 150)
    edge_bottom: Colour | None = None  # The colour that the edging fades to, which makes it look lit from above.
    outline: float = 0  # The width of a dark line round the edging.
    rivet_radius: float = 0  # There is a rivet in each corner, unless this is 0.
    plank_height: float = 0  # It is 0 unless the face is of timber.


PANEL = PanelStyle((70, 45, 32, 255), (42, 27, 22, 255), BRASS, radius=11, edge_bottom=DARK_BRASS, outline=1.5)
MENU_PANEL = PANEL._replace(
    top=(80, 51, 34, 255), radius=16, edge_width=4, underside_height=7, outline=2, rivet_radius=4.5, plank_height=74
)
PLAQUE = PanelStyle(
    (150, 44, 34, 255),
    (98, 24, 24, 255),
    (255, 226, 150, 255),
    radius=10,
    edge_width=3,
    underside_height=4,
    edge_bottom=DARK_BRASS,
    outline=2,
    rivet_radius=2.5,
)
SUNKEN_PANEL = PanelStyle(
    (24, 15, 13, 255), (35, 23, 19, 255), (14, 8, 7, 255), radius=9, underside_height=0, edge_bottom=(104, 70, 46, 255)
)
BUTTON = PanelStyle(
    (146, 92, 50, 255),
    (106, 62, 34, 255),
    (198, 140, 82, 255),
    radius=8,
    edge_bottom=(70, 40, 22, 255),
    outline=1.5,
    plank_height=60,
)
FOCUSED = BUTTON._replace(
    top=(255, 230, 128, 255),
    bottom=(244, 166, 44, 255),
    edge=(255, 252, 226, 255),
    edge_bottom=(186, 104, 24, 255),
    plank_height=0,
)
# A tile is a control that holds text or pictures of its own, so it stays dark when it has the focus.
TILE = BUTTON._replace(top=(104, 66, 41, 255), bottom=(78, 48, 31, 255), edge=(150, 102, 60, 255), plank_height=0)
FOCUSED_TILE = TILE._replace(
    top=(148, 92, 42, 255), bottom=(104, 60, 30, 255), edge=(255, 244, 190, 255), edge_bottom=EMBER, edge_width=3
)
ALARM = PANEL._replace(top=(116, 36, 36, 255), bottom=(72, 22, 26, 255), edge=RED, edge_bottom=(170, 60, 56, 255))
PARCHMENT = PanelStyle((255, 244, 214, 255), (238, 214, 168, 255), DARK_BRASS, radius=7, edge_width=1, outline=1)
KEY_CAP = PanelStyle(
    WHITE, (240, 226, 198, 255), WHITE, radius=6, edge_width=0, underside_height=3, underside_colour=(150, 116, 78, 255)
)
PAD_BUTTON = PanelStyle((64, 60, 68, 255), (28, 26, 32, 255), SAND, radius=12, edge_width=1, underside_height=2)


def with_alpha(colour: Colour, share: float) -> Colour:
    """Returns a colour with its opacity multiplied by `share`, which is clamped to between 0 and 1."""
    red, green, blue, alpha = colour
    if share < 1:
        alpha = int(alpha * share) if share > 0 else 0
    return red, green, blue, alpha
