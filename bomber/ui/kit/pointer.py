"""The theme's pointer, which sways at the left of the control that has the focus."""

from math import sin

from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Canvas
from bomber.ui.kit.widget import Control, UiState

SIDE, OVERLAP = 40, 14  # The pointer's usual size, and how far it usually lies over its control's edge.
SWAY, RADIANS_PER_SECOND, LIFT = 2, 6, 3
CLEARANCE = SWAY + 1


def draw_pointer(canvas: Canvas, state: UiState, control: Control) -> None:
    """To keep off a neighbour, it moves in towards the label. If that leaves too little room, it is smaller."""
    box = control.box
    others = (other.visible_box for other in state.controls.values())
    beside = (other for other in others if other.height and other.top < box.bottom and box.top < other.bottom)
    left = max([box.left + OVERLAP - SIDE, *(other.right + CLEARANCE for other in beside if other.right <= box.left)])
    furthest_right = box.left + max(OVERLAP, control.label_margin(canvas.stage) - CLEARANCE)
    side = min(SIDE, round(furthest_right - left))
    x = left + side / 2 + SWAY * sin(state.animation_seconds * RADIANS_PER_SECOND)
    canvas.picture(textures.POINTER, x, box.centre_y - LIFT * side / SIDE, side=side)
