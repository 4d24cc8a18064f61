"""Where the focus goes when a direction is pressed."""

from collections.abc import Sequence

from bomber.model.grid import Direction
from bomber.ui.draw.canvas import Box
from bomber.ui.kit.widget import Control

SLACK = 1  # Boxes that overlap by no more than this only touch.
SIDEWAYS_DISCOUNT, OFF_CENTRE_DISCOUNT = 10, 100


def neighbour(controls: Sequence[Control], here: Control, direction: Direction) -> Control | None:
    """Returns the control in a direction from `here`. With nothing that way, the focus wraps round to the other side.

    Left and right keep to the row, unless `here` is alone in it. From a control that takes left and right for itself,
    up and down follow the order of building instead, so that whatever stands beside it can be reached.
    """
    (dx, dy), others = direction, [each for each in controls if _is_within_reach(each, here)]
    if dy and here.consumes_left_right:
        return others[(others.index(here) + dy) % len(others)]
    others.remove(here)
    in_the_same_row = [each for each in others if _overlap(here.box, each.box, is_vertical=True) > SLACK]
    ahead = [each for each in others if _gap(here.box, each.box, direction) > -SLACK]
    if dx:
        candidates = [each for each in in_the_same_row if each in ahead] or in_the_same_row or ahead
    else:
        # A list is walked to its end before the focus leaves it.
        same_list = [each for each in ahead if here.scroll_area and each.scroll_area is here.scroll_area]
        candidates = (
            same_list or ahead or [each for each in others if each not in in_the_same_row and each.visible_box.height]
        )

    def distance(other: Control) -> float:
        """The gap ahead counts most. Being off to one side counts for less, and being off centre only breaks ties."""
        aside = max(0, -_overlap(here.box, other.box, is_vertical=not dy))
        off_centre = abs((other.box.centre_x - here.box.centre_x) * dy + (other.box.centre_y - here.box.centre_y) * dx)
        return _gap(here.box, other.box, direction) + aside / SIDEWAYS_DISCOUNT + off_centre / OFF_CENTRE_DISCOUNT

    # When the focus wraps round, every gap is negative, so the least is that of the control furthest behind.
    return min(candidates, key=distance, default=None)


def _is_within_reach(control: Control, here: Control) -> bool:
    """Returns whether the focus may go to a control: one in view, or one that scrolls with `here`."""
    return control is here or control.scroll_area is here.scroll_area or control.visible_box.height > 0


def _gap(here: Box, other: Box, direction: Direction) -> float:
    """Returns the clear distance from one box to another in a direction. It is negative unless the other lies ahead."""
    dx, dy = direction
    if dx:
        return other.left - here.right if dx > 0 else here.left - other.right
    return other.top - here.bottom if dy > 0 else here.top - other.bottom


def _overlap(one: Box, other: Box, is_vertical: bool) -> float:
    """Returns how much height, or else width, two boxes share. It is negative if there is a gap between them."""
    if is_vertical:
        return min(one.bottom, other.bottom) - max(one.top, other.top)
    return min(one.right, other.right) - max(one.left, other.left)
