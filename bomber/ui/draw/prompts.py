"""Draws control prompts: pictures of keys or buttons, each group followed by what it does."""

from collections.abc import Sequence
from typing import NamedTuple

from bomber.ui.draw.canvas import CENTRED, FLUSH_LEFT, Box, Canvas, Stage
from bomber.ui.draw.styles import KEY_CAP, PAD_BUTTON, SOOT, WHITE
from bomber.ui.draw.symbols import Symbol

# A "cap" is the picture of one key or button.
CAP_SIZE, WORD_SIZE = 14, 16
KEYCAP_HEIGHT, CAP_PADDING, CAP_GAP, GROUP_GAP = 24, 16, 5, 20
WORD_GAP = 2  # The words are this much further from the last cap than caps are from each other.
LONGEST_CAP = 120
# The buttons that have a shape instead of a letter.
SHAPES = {
    "×": (Symbol.CROSS, (140, 180, 255, 255)),
    "○": (Symbol.CIRCLE, (255, 120, 120, 255)),
    "□": (Symbol.SQUARE, (250, 160, 230, 255)),
    "△": (Symbol.TRIANGLE, (100, 230, 190, 255)),
}


class Prompt(NamedTuple):
    keys: tuple[str, ...]
    meaning: str
    is_gamepad: bool = False


def prompts_width(stage: Stage, prompts: Sequence[Prompt]) -> float:
    caps = sum(_cap_width(stage, key) + CAP_GAP for prompt in prompts for key in prompt.keys)
    return (
        caps + sum(stage.width_of(prompt.meaning, WORD_SIZE) + WORD_GAP + GROUP_GAP for prompt in prompts) - GROUP_GAP
    )


def draw_prompts(canvas: Canvas, prompts: Sequence[Prompt], x: float, y: float, align: float = CENTRED) -> None:
    """Draws the prompts in a row. `align` is the share of the row's width that lies to the left of `x`."""
    x -= align * prompts_width(canvas.stage, prompts)
    for prompt in prompts:
        for key in prompt.keys:
            cap = Box(x, y - KEYCAP_HEIGHT / 2 - 1, _cap_width(canvas.stage, key), KEYCAP_HEIGHT)
            _draw_cap(canvas, key, cap, prompt.is_gamepad)
            x += cap.width + CAP_GAP
        words_width = canvas.text(prompt.meaning, x + WORD_GAP, y, WORD_SIZE, align=FLUSH_LEFT, outlined=True)
        x += WORD_GAP + words_width + GROUP_GAP


def _draw_cap(canvas: Canvas, key: str, cap: Box, is_gamepad: bool) -> None:
    canvas.panel(cap, PAD_BUTTON if is_gamepad else KEY_CAP)
    if is_gamepad and key in SHAPES:
        shape, colour = SHAPES[key]
        canvas.symbol(shape, cap.centre_x, cap.centre_y, CAP_SIZE, colour)
    else:
        canvas.text(key, cap.centre_x, cap.centre_y, CAP_SIZE, WHITE if is_gamepad else SOOT, room=LONGEST_CAP)


def _cap_width(stage: Stage, key: str) -> float:
    padding = CAP_PADDING if len(key) > 1 else 0
    return max(KEYCAP_HEIGHT, min(stage.width_of(key, CAP_SIZE), LONGEST_CAP) + padding)
