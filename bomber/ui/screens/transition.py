"""The brief animation between screens. It is only drawn over them, so a new screen takes input at once."""

from collections.abc import Callable
from math import hypot

from bomber.language import _
from bomber.ui.draw.canvas import STAGE_CENTRE_X, Box, Canvas, Layer
from bomber.ui.draw.frame_budget import FrameBudget, ResumableWork
from bomber.ui.draw.styles import SAND, with_alpha
from bomber.ui.draw.symbols import Symbol, symbol_texture

SLIDE_SECONDS, SLIDE_DISTANCE = 0.14, 22
LAMP_SECONDS = 0.35
SECONDS_BEFORE_A_MESSAGE = 0.25  # For a shorter wait, a message would only flicker.
DARKNESS = 8, 5, 10, 255
HOLE_PX = 256


class Transition:
    """A menu slides into place. A new scene is lit from the dark, as by a headlamp's widening beam.

    A scene that takes more than a frame to prepare stays dark until it is ready. A long wait gets a message.
    """

    def __init__(self) -> None:
        self._arriving_screen: object = None
        self._slide_sign = 1
        self._preparation: ResumableWork = iter(())  # What is left to do before the scene can be drawn.
        self._is_scene_new = self.is_dark = False
        self._dark_seconds, self._shows_the_message = 0.0, False
        self._unsplittable_work: Callable[[], None] | None = None
        self._slide_remaining = self._lamp_remaining = 0.0  # The shares of each animation that are still to come.

    def slide_in(self, screen: object, is_going_back: bool) -> None:
        self._arriving_screen, self._slide_sign, self._slide_remaining = screen, -1 if is_going_back else 1, 1

    def reveal_from_black(self) -> None:
        self._lamp_remaining = 1

    def set_preparation(self, preparation: ResumableWork) -> None:
        self._preparation, self._is_scene_new = preparation, True

    def stall_for(self, work: Callable[[], None]) -> None:
        """Queues long work that can't be split. It is done once the message shows, before the scene is prepared."""
        self._unsplittable_work = work

    def should_skip_update(self, budget: FrameBudget, last_frame_seconds: float) -> bool:
        """Whether to skip this update: the last frame was dark, or opening the scene used up this frame's time."""
        self._dark_seconds = self._dark_seconds + last_frame_seconds if self.is_dark else 0
        should_skip = self.is_dark or (self._is_scene_new and budget.is_spent)
        self._is_scene_new = self.is_dark = False  # Reset here too, so that a game runs even if no frame is drawn.
        return should_skip

    def prepare(self, budget: FrameBudget) -> None:
        """Prepares the scene for as long as the frame allows."""
        if self._unsplittable_work and self._shows_the_message:
            work, self._unsplittable_work = self._unsplittable_work, None
            work()
        self.is_dark = bool(self._unsplittable_work) or not budget.run_steps_until_spent(self._preparation)
        self._shows_the_message = self.is_dark and self._dark_seconds >= SECONDS_BEFORE_A_MESSAGE
        if self.is_dark:
            self.reveal_from_black()

    def update(self, seconds: float) -> None:
        self._slide_remaining = max(0, self._slide_remaining - seconds / SLIDE_SECONDS)
        self._lamp_remaining = max(0, self._lamp_remaining - seconds / LAMP_SECONDS)

    def layer_for(self, screen: object) -> Layer:
        remaining = self._slide_remaining**2 if screen is self._arriving_screen else 0
        return Layer(shift=(0, self._slide_sign * SLIDE_DISTANCE * remaining), opacity=1 - 0.7 * remaining)

    def draw(self, canvas: Canvas) -> None:
        if self._shows_the_message:
            canvas.text(_("Loading…"), STAGE_CENTRE_X, canvas.stage.window_box.centre_y, 28, SAND)
        elif self._lamp_remaining and not self.is_dark:
            self._draw_the_beam(canvas)

    def _draw_the_beam(self, canvas: Canvas) -> None:
        stage, window = canvas.stage, canvas.stage.window_box
        width_px, height_px = stage.size_px
        diagonal_px = hypot(width_px, height_px)
        beam_radius_px = diagonal_px * (0.9 - 0.7 * self._lamp_remaining)
        # The side of the square that has the hole in it. It is even, like the texture's.
        side_px = 2 * round(beam_radius_px)
        colour, stretch = with_alpha(DARKNESS, 2.5 * self._lamp_remaining), side_px / HOLE_PX
        left, top = width_px // 2 - side_px // 2, height_px // 2 - side_px // 2
        hole = symbol_texture(Symbol.HOLE, HOLE_PX, HOLE_PX)
        canvas.pool.put(hole, width_px // 2, height_px // 2, (stretch, stretch), colour=colour)
        lit = Box(*stage.from_px(left, top), side_px / stage.scale, side_px / stage.scale).intersection(window)
        for dark in (
            window._replace(height=lit.top - window.top),
            window._replace(top=lit.bottom, height=window.bottom - lit.bottom),
            lit._replace(left=window.left, width=lit.left - window.left),
            lit._replace(left=lit.right, width=window.right - lit.right),
        ):
            if stage.px(dark.width) and stage.px(dark.height):
                canvas.fill(dark, colour)
