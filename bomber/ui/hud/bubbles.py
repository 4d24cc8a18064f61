"""A few words in a bubble that points at something on the board."""

from collections.abc import Sequence
from math import sin

from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.prompts import Prompt, draw_prompts, prompts_width
from bomber.ui.draw.styles import BRASS, PANEL, SOOT
from bomber.ui.draw.symbols import Symbol

HEIGHT, PADDING, TAIL = 34, 13, 14


def draw_bubble(
    canvas: Canvas, prompt: Prompt, target: Box, room: Box, seconds: float, others: Sequence[Box] = ()
) -> Box:
    """Draws a bubble above the target, or below it if there is no room above, and returns its box.

    It moves further from the target until it covers none of the `others`.
    """
    width = prompts_width(canvas.stage, [prompt]) + 2 * PADDING
    x = max(room.left + width / 2, min(target.centre_x, room.right - width / 2))
    is_above = target.top - HEIGHT - TAIL >= room.top
    # `sign_y` leads away from the target, and `tip_y` is where the bubble's tail ends.
    sign_y, tip_y = (-1, target.top) if is_above else (1, target.bottom)
    tip_y += sign_y * (2 + 2 * sin(seconds * 5))
    to_middle = sign_y * (HEIGHT / 2 + 0.7 * TAIL)
    while any(other.inset(-width / 2, -HEIGHT / 2).holds(x, tip_y + to_middle) for other in others):
        tip_y += sign_y * (HEIGHT + TAIL)
    for side, colour in (TAIL + 6, SOOT), (TAIL, BRASS):
        canvas.symbol(Symbol.DOWN if is_above else Symbol.UP, target.centre_x, tip_y + sign_y * TAIL / 2, side, colour)
    box = Box.around(x, tip_y + to_middle, width, HEIGHT)
    canvas.panel(box, PANEL._replace(underside_height=0))
    draw_prompts(canvas, [prompt], x, box.centre_y)
    return box
