"""Decides which part of the board shows, and how large. The *room* is the part of the window that the HUD leaves."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import exp
from typing import NamedTuple

from arcade import LBWH, XYWH, Camera2D
from arcade.gl import Framebuffer
from pyglet.math import Mat4

from bomber.ui.board.sprite_batch import Point
from bomber.ui.board.viewport import Viewport
from bomber.ui.draw.canvas import Box
from bomber.ui.draw.surface import Surface

# The rates at which the camera's distance from its aim decays, per second.
CATCH_UP, ZOOM_CATCH_UP = 7, 6
SETTLED_ZOOM = 0.002  # A zoom this near to its aim snaps to it.
MARGIN_CELLS = 2.5  # The gap that is kept round each of several heroes.
OVERSHOOT_CELLS = 0.3  # How far the camera looks past the board's edge, so that the edge can be seen.


class Shot(NamedTuple):
    """What the camera aims at: a point of the board in pixels, which it puts in the middle of the room, and a zoom."""

    x: float
    y: float
    zoom: float


class Camera:
    """Moves smoothly from one shot to the next. Screen shake and zoom pulses are added on top, frame by frame."""

    def __init__(self, viewport: Viewport, window_px: tuple[int, int]) -> None:
        self._viewport, self._window_px = viewport, window_px
        self._camera = Camera2D(projection=XYWH(0, 0, *window_px))
        self.whole_board = Shot(viewport.board_size_px[0] / 2, viewport.board_size_px[1] / 2, viewport.whole_board_zoom)
        self.shot = self.whole_board
        self.zoom = self.shot.zoom  # The zoom that is drawn, which includes any pulse.
        self._origin_px = self._origin_for(self.shot)  # Where the board's top left corner is in the window.

    def framing(self, points: Sequence[Point], closest_zoom: float = 1) -> Shot:
        """Returns the closest shot that shows all the points, which are in cells."""
        viewport, room = self._viewport, self._viewport.room_px
        xs, ys = zip(*(viewport.to_px(*point) for point in points), strict=True)
        margin = 2 * MARGIN_CELLS * viewport.cell_px
        fitting = min(room.width / (max(xs) - min(xs) + margin), room.height / (max(ys) - min(ys) + margin))
        zoom = max(viewport.whole_board_zoom, min(closest_zoom, fitting))
        return self._within_the_board(Shot((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, zoom))

    def shot_leaning_towards(self, points: Sequence[Point], towards: Sequence[Point]) -> Shot:
        """Returns a shot of the points, moved as far towards the others as it can be without losing any."""
        shot = self.framing(points)
        if not towards:
            return shot
        viewport, wide = self._viewport, self.framing([*points, *towards])
        xs, ys = zip(*(viewport.to_px(*point) for point in points), strict=True)

        def leant(wanted: float, positions: Sequence[float], room_length: float) -> float:
            """Along one axis, returns the middle nearest to `wanted` from which all the positions are in view."""
            first, last = min(positions), max(positions)
            half_view = max(room_length / shot.zoom / 2 - MARGIN_CELLS * viewport.cell_px, (last - first) / 2)
            return max(last - half_view, min(wanted, first + half_view))

        room = viewport.room_px
        return self._within_the_board(Shot(leant(wide.x, xs, room.width), leant(wide.y, ys, room.height), shot.zoom))

    def move(self, aim: Shot, seconds: float | None, shake_cells: Point = (0, 0), zoom_pulse: float = 0) -> None:
        """Moves towards the aim for this long, or with None cuts to it. `zoom_pulse` zooms in by that share."""
        if seconds is None:
            self.shot = aim
        else:
            lag, zoom_lag = exp(-CATCH_UP * seconds), exp(-ZOOM_CATCH_UP * seconds)
            x, y, zoom = self.shot
            zoom = aim.zoom + (zoom - aim.zoom) * zoom_lag if abs(zoom - aim.zoom) > SETTLED_ZOOM else aim.zoom
            self.shot = self._within_the_board(Shot(aim.x + (x - aim.x) * lag, aim.y + (y - aim.y) * lag, zoom))
        self.zoom = self.shot.zoom * (1 + zoom_pulse)
        left, top = self._origin_for(self.shot._replace(zoom=self.zoom))
        cell_px = self._viewport.cell_px * self.zoom
        self._origin_px = left + round(shake_cells[0] * cell_px), top + round(shake_cells[1] * cell_px)

    def to_window_px(self, at: Point) -> Point:
        """Converts a point on the board, in cells, to the window's pixels."""
        (left, top), (x, y) = self._origin_px, self._viewport.to_px(*at)
        return left + x * self.zoom, top + y * self.zoom

    @property
    def board_box_px(self) -> Box:
        """Where the whole board lies in the window, which it may overflow."""
        width, height = self._viewport.board_size_px
        return Box(*self._origin_px, round(width * self.zoom), round(height * self.zoom))

    def cells_in(self, box_px: Box) -> Box:
        """Converts a box of the window to cells from the board's top left corner."""
        (left, top), (width, height) = self._origin_px, (side * self.zoom for side in self._viewport.cell_size_px)
        return Box(
            (box_px.left - left) / width, (box_px.top - top) / height, box_px.width / width, box_px.height / height
        )

    @contextmanager
    def drawing_into(self, surface: Surface, target: Framebuffer) -> Iterator[None]:
        """Within the block, sprites are drawn into the target through this camera."""
        context, camera = surface.context, self._camera
        (left, top), (width, height) = self._origin_px, self._window_px
        camera.position = (width / 2 - left) / self.zoom, (top - height / 2) / self.zoom  # arcade's y runs up.
        camera.zoom, camera.render_target = self.zoom, target
        # The window's own framebuffer is measured in points, which on some screens are larger than pixels.
        camera.viewport = LBWH(0, 0, *(context.window.get_size() if target.is_default else self._window_px))
        scissor = context.screen.scissor
        camera.scissor = LBWH(*scissor) if scissor else None
        usual_camera = context.current_camera
        camera.use()
        try:
            yield
        finally:
            context.screen.use()
            # Sprites drawn after this get their projection from `Surface.set_origin`, so only the view is reset.
            context.current_camera, context.view_matrix = usual_camera, Mat4()

    def _origin_for(self, shot: Shot) -> tuple[int, int]:
        """Returns where the board's corner is in the window, rounded to a whole pixel so that sprites stay sharp."""
        room = self._viewport.room_px
        return round(room.centre_x - shot.x * shot.zoom), round(room.centre_y - shot.y * shot.zoom)

    def _within_the_board(self, shot: Shot) -> Shot:
        viewport = self._viewport

        def kept(middle: float, board: float, room_length: float) -> float:
            """Along one axis, centres a board that fits, and otherwise stops the view just past the board's edge."""
            half = room_length / shot.zoom / 2
            if board <= 2 * half + 1:  # A board that is one pixel too large counts as fitting.
                return board / 2
            half -= min(OVERSHOOT_CELLS * viewport.cell_px, board - 2 * half)
            return max(half, min(middle, board - half))

        (width, height), room = viewport.board_size_px, viewport.room_px
        return Shot(kept(shot.x, width, room.width), kept(shot.y, height, room.height), shot.zoom)
