"""Tells the player that a challenge is met, in the strip below the board, over any screen."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Canvas
from bomber.ui.draw.styles import GOLD, GREEN, PLAQUE
from bomber.ui.hud.footer import FOOTER_HEIGHT
from bomber.ui.kit import Label, Panel, Picture, Row, draw_widget

SECONDS, SLIDE_SECONDS = 4.5, 0.2


class Toast(NamedTuple):
    heading: str
    description: str
    reward: str


class Toasts:
    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self.waiting = deque[Toast]()
        self._play_sound, self._age = play_sound, 0.0

    def update(self, seconds: float) -> None:
        if self.waiting and seconds:
            if not self._age:  # The toast is new. Frames that take no time are skipped, so it sounds only once.
                self._play_sound("unlock")
            self._age += seconds
            if self._age >= SECONDS:
                self.waiting.popleft()
                self._age = 0

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        heading, description, reward = self.waiting[0]
        words = Label(reward, 17, GREEN, lines=1) if reward else Label(description, 16, lines=1)
        row = Row(Picture(textures.TROPHY, 32), Label(heading, 18, GOLD, lines=1), words, gap=14)
        window, share_shown = (
            canvas.stage.window_box,
            min(1, self._age / SLIDE_SECONDS, (SECONDS - self._age) / SLIDE_SECONDS),
        )
        strip = window._replace(top=window.bottom - FOOTER_HEIGHT * share_shown, height=FOOTER_HEIGHT)
        draw_widget(canvas, Panel(row, PLAQUE._replace(underside_height=0), padding=(24, 0), grow=1), strip.inset(4, 2))
