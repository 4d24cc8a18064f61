"""The window as the operating system sees it: its size, icon, focus, frame rate and input method."""

import arcade

from bomber.ui.desktop.common import Desktop
from bomber.ui.desktop.frame_rate import DRAW_SECONDS, FrameRate
from bomber.ui.desktop.icon import icons
from bomber.ui.desktop.shutdown import Shutdown
from bomber.ui.draw.atlas import use_own_atlas
from bomber.ui.draw.canvas import Box, Stage
from bomber.ui.draw.frame_budget import FrameBudget
from bomber.ui.draw.quality import QualityMeter
from bomber.ui.draw.surface import Surface

START_SIZE = 1280, 720
SMALLEST_SIZE = 480, 270


class Window(arcade.Window):
    """A window that stays hidden until a subclass calls `_appear`."""

    def __init__(self, desktop: Desktop, shutdown: Shutdown) -> None:
        self.desktop = desktop
        super().__init__(
            *self.desktop.size_fitting_screen(START_SIZE),
            "Bomber",
            visible=False,
            resizable=True,
            antialiasing=False,
            vsync=True,
            enable_polling=False,
            update_rate=DRAW_SECONDS,
            draw_rate=DRAW_SECONDS,
        )
        self.desktop.attach(self, shutdown)
        self._typing_box: Box | None = None
        # The input method starts switched off, since it would swallow the keys that are pressed in play.
        self.desktop.set_input_method(self, at_px=None)
        self._frame_rate = FrameRate(self, self.desktop)
        self.set_minimum_size(*SMALLEST_SIZE)
        self._atlas = use_own_atlas(self.ctx)
        self.quality_meter = QualityMeter(self.ctx.info.RENDERER)
        self.budget = FrameBudget()

    def _create(self) -> None:
        self._file_drops = True  # arcade doesn't pass pyglet's argument on.
        super()._create()

    def _appear(self, is_fullscreen: bool) -> None:
        self._lay_out()
        self._set_icon()
        self.set_visible()
        if is_fullscreen:
            self.desktop.set_fullscreen(self, is_wanted=True)

    def _set_icon(self) -> None:
        if not self.headless:
            self.set_icon(*icons())

    def _lay_out(self) -> None:
        """Makes a new surface and stage for the window's current size."""
        size_px = self.get_framebuffer_size()
        self.viewport = 0, 0, *self.get_size()  # arcade multiplies this by the pixel ratio itself.
        self.surface = Surface(self.ctx, size_px, self.quality_meter, self.budget)
        self.stage = Stage(*size_px)

    @property
    def fullscreen(self) -> bool:
        return self.desktop.is_fullscreen(self)

    def toggle_fullscreen(self) -> None:
        """Switches after this frame ends, so that the key which asked for it can be forgotten.

        On X11 the switch makes a new window, which never sees that key released, and pyglet records a key as held only
        after its handler has returned.
        """
        arcade.schedule_once(lambda _: self._switch_fullscreen(not self.fullscreen), 0)

    def _switch_fullscreen(self, wanted: bool) -> None:
        self._typing_box = None  # On X11 there is a new window.
        self.desktop.set_input_method(self, at_px=None)
        self.desktop.set_fullscreen(self, wanted)
        self._set_icon()

    def _set_typing_box(self, box: Box | None) -> None:
        """Switches the input method on at a text field's box, or off with None."""
        if box != self._typing_box:
            self._typing_box = box
            x, y = self.stage.to_px(box.left, box.bottom) if box else (0, 0)
            self.desktop.set_input_method(self, (round(x), round(y)) if box else None)

    def _set_focus(self, has_focus: bool) -> None:
        if not self.closed:
            self.desktop.set_focus(has_focus)
            self._frame_rate.set_focus(has_focus)

    def on_move(self, x: int, y: int) -> None:
        self._frame_rate.follow_window()

    def _dispatch_frame(self, delta_time: float) -> None:
        """Overrides the method that arcade's clock calls for each frame."""
        self._frame_rate.keep_pace(delta_time)
        self.quality_meter.count_frame(delta_time, self._frame_rate.has_focus)
        super()._dispatch_frame(delta_time)

    def quit(self) -> None:
        """Closes the window between frames, since closing it within one would destroy the OpenGL context in use."""
        arcade.schedule_once(lambda _: self.dispatch_event("on_close"), 0)

    def close(self) -> None:
        """Closes the window only once.

        pyglet calls this again when the window is freed. arcade would then forget its current window, which by that
        time may be a newer one.
        """
        if not self.closed:
            arcade.unschedule(self._dispatch_frame)  # arcade leaves it on the clock, which would keep the window alive.
            super().close()
