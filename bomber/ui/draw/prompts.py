"""Draws control prompts: pictures of keys or buttons, each group followed by what it does."""

from collections.abc import Sequence
from typing import NamedTuple

from bomber.ui.draw.canvas import CENTRED, FLUSH_LEFT, Box, Canvas
from bomber.ui.draw.styles import INK, KEY_CAP, PAD_BUTTON

# A "cap" is the picture of one key or button.
CAP_SIZE, WORD_SIZE = 14, 16
CAP_HEIGHT, CAP_PADDING, CAP_GAP, GROUP_GAP = 24, 16, 5, 20
LONGEST_CAP = 120


class Prompt(NamedTuple):
    keys: tuple[str, ...]
    meaning: str
    is_gamepad: bool = False


def prompts_width(canvas: Canvas, prompts: Sequence[Prompt]) -> float:
    caps = sum(_cap_width(canvas, key) + CAP_GAP for prompt in prompts for key in prompt.keys)
    return caps + sum(canvas.width_of(prompt.meaning, WORD_SIZE) + 2 + GROUP_GAP for prompt in prompts) - GROUP_GAP


def draw_prompts(canvas: Canvas, prompts: Sequence[Prompt], x: float, y: float, align: float = CENTRED) -> None:
    """Draws the prompts in a row. `align` is the share of the row's width that lies to the left of `x`."""
    x -= align * prompts_width(canvas, prompts)
    for prompt in prompts:
        for key in prompt.keys:
            cap = Box(x, y - CAP_HEIGHT / 2 - 1, _cap_width(canvas, key), CAP_HEIGHT)
            canvas.panel(cap, PAD_BUTTON if prompt.is_gamepad else KEY_CAP)
            canvas.text(key, cap.centre_x, cap.centre_y, CAP_SIZE, INK, room=LONGEST_CAP)
            x += cap.width + CAP_GAP
        x += 2 + canvas.text(prompt.meaning, x + 2, y, WORD_SIZE, align=FLUSH_LEFT, outlined=True) + GROUP_GAP


def _cap_width(canvas: Canvas, key: str) -> float:
    padding = CAP_PADDING if len(key) > 1 else 0
    return max(CAP_HEIGHT, min(canvas.width_of(key, CAP_SIZE), LONGEST_CAP) + padding)
