"""Places what is shown over the board where it hides nobody."""

from collections.abc import Callable, Hashable, Sequence

from bomber.language import current_language
from bomber.ui.draw.canvas import Box, Canvas, Layer
from bomber.ui.hud.gauges import Values, draw_cached_widget
from bomber.ui.kit import Widget

SEE_THROUGH_OPACITY = 0.6
FADE_IN_RATE = 5  # In whole fades a second.
SLIDE_DISTANCE = 24  # It rises this far as it fades in.
MARGIN = 6


class Overlay:
    """A widget at the bottom or the top of the box `room`. It moves only when it would hide more where it is."""

    def __init__(self) -> None:
        self._spot_index = 0
        self._measured_for: Hashable = None
        self._size = 0.0, 0.0

    def draw(
        self,
        canvas: Canvas,
        room: Box,
        keep_clear: Sequence[Box],
        age: float,
        build: Callable[[*Values], Widget],
        *values: *Values,
        keep_visible: Sequence[Box] = (),
    ) -> None:
        """Draws what `build` makes of the values, fading in with `age`, which is in seconds.

        It moves away from the boxes of `keep_clear`. It is see-through while it is over one, or one of `keep_visible`.
        """
        if self._measured_for != (key := (room, build, values, current_language())):
            widget = build(*values)
            width = min(widget.wanted_width(canvas.stage), room.width)
            self._measured_for, self._size = key, (width, widget.heights(canvas.stage, width).wanted)
        spots = _spots(room, *self._size)
        # This is the area of `keep_clear` that each spot would cover.
        hidden = [sum(part.width * part.height for part in map(spot.intersection, keep_clear)) for spot in spots]
        if hidden[self._spot_index] > min(hidden):
            self._spot_index = hidden.index(min(hidden))
        fade_share_left = max(0, 1 - FADE_IN_RATE * age)
        spot = spots[self._spot_index]
        is_see_through = hidden[self._spot_index] or any(spot.holds(box.centre_x, box.centre_y) for box in keep_visible)
        opacity = (SEE_THROUGH_OPACITY if is_see_through else 1) * (1 - fade_share_left)
        with canvas.on_layer(Layer(shift=(0, SLIDE_DISTANCE * fade_share_left**2), opacity=opacity)):
            draw_cached_widget(canvas, spot, build, *values)


def _spots(room: Box, width: float, height: float) -> list[Box]:
    """Returns the middle of the room's bottom and top, and then its corners."""
    lefts = room.centre_x - width / 2, room.left, room.right - width
    return [
        Box(left, top, width, height) for left in lefts for top in (room.bottom - height - MARGIN, room.top + MARGIN)
    ]
