"""Lays out a tree of widgets, draws it, and passes it input from keys, gamepads and the mouse.

The tree is built afresh for each layout, so the focus is kept as a control's `key`. In a press, a key is named in
capitals and a gamepad's button in lower case.
"""

from collections.abc import Callable, Hashable
from math import dist

from bomber.model.grid import Direction
from bomber.ui.draw.canvas import Box, Canvas, Stage
from bomber.ui.draw.styles import PARCHMENT, SOOT
from bomber.ui.input.controls import DIRECTION_BY_ACTION, FIXED_IN_MENUS, Action, Press
from bomber.ui.kit.content import Label
from bomber.ui.kit.focus import neighbour
from bomber.ui.kit.layout import Panel
from bomber.ui.kit.pointer import draw_pointer
from bomber.ui.kit.text_field import EDITING_KEYS, TextField
from bomber.ui.kit.widget import Control, ScrollArea, UiState, Widget, centred, draw_widget

MENU_AREA = Box(24, 12, 1232, 662)  # The stage, without its margins and the line of prompts.
LINE_DISTANCE = 60  # How far a notch of the wheel or a press of a direction scrolls.
REVEAL_MARGIN = 24  # This much of what follows a focused control is scrolled into view too.
PAGE_KEYS = {"PAGEUP": -1, "PAGEDOWN": 1, "leftshoulder": -1, "rightshoulder": 1}
PAGE_SHARE = 0.9  # How much of its height an area scrolls for one of those keys.
TIP_TEXT_SIZE, TIP_PADDING = 16, (14, 8)
POPUP_GAP = 4  # Between a control and what opens below or above it.
TIP_SECONDS, TIP_GAP, NARROWEST_TIP, WIDEST_TIP = 0.7, 10, 220, 440


class Interface:
    text_field_box: Box | None = None  # Where typed text went in the last frame.

    def __init__(
        self, build: Callable[[], Widget], stage: Callable[[], Stage], play_sound: Callable[[str], None]
    ) -> None:
        self._build, self._stage = build, stage
        self.state = UiState(stage(), play_sound)
        self._root = Widget()
        self._popup: Widget | None = None
        self._focus_box: Box | None = None  # Where the focus last was, in case its control goes.
        self._focused_at = 0.0
        self._dragged: Hashable = None  # The `key` of the control that the mouse is dragging.

    def lay_out_controls(self) -> list[Control]:
        """Lays everything out afresh, and returns the controls that can have the focus, in the order of building."""
        state = self.state
        self._place()
        if state.focus_request is not None and (requested := state.controls.get(state.focus_request)):
            self._set_focus(requested)
            if self._reveal(requested):
                self._place()
        state.focus_request = None
        controls = [control for control in state.controls.values() if not control.is_mouse_only]
        if controls and state.focused_key not in state.controls:
            self._set_focus(min(controls, key=self._distance_from_the_focus) if self._focus_box else controls[0])
        if focused := state.controls.get(state.focused_key):
            self._focus_box = focused.box
        return controls

    def focused(self) -> Control | None:
        self.lay_out_controls()
        return self.state.controls.get(self.state.focused_key)

    def _place(self) -> None:
        state = self.state
        state.stage, state.controls, state.scroll_areas = self._stage(), {}, []
        self._root, self._popup = self._build(), None
        self._root.place(state, centred(self._root, state.stage, MENU_AREA))
        if not state.popup:
            return
        if not (opener := state.controls.get(state.popup.opener.key)) or not opener.is_enabled:
            state.close_popup()
            return
        # While a popup is open, only its own controls and scroll areas take input.
        state.popup, state.controls, state.scroll_areas = state.popup._replace(opener=opener), {}, []
        self._popup = state.popup.build()
        self._popup.place(state, _below_or_above(opener.box, self._popup, state.stage))

    def _distance_from_the_focus(self, control: Control) -> tuple[bool, float]:
        box = self._focus_box or MENU_AREA
        is_out_of_view = not control.visible_box.height
        return is_out_of_view, dist((box.centre_x, box.centre_y), (control.box.centre_x, control.box.centre_y))

    def _set_focus(self, control: Control) -> None:
        state = self.state
        if control.key != state.focused_key:
            state.focused_key, state.is_control_picked_up, self._focused_at = (
                control.key,
                False,
                state.animation_seconds,
            )
            if not state.popup:
                state.letters_after_caret, state.is_text_selected = 0, False

    def _move_focus(self, control: Control | None) -> None:
        if control and control.key != self.state.focused_key and not control.is_mouse_only:
            self._set_focus(control)
            self.state.play_sound("menu-move")

    def _reveal(self, control: Control) -> bool:
        """Scrolls a control into view, and returns whether anything moved."""
        has_moved, scroll_area, box = False, control.scroll_area, control.box.inset(0, -REVEAL_MARGIN)
        while scroll_area:
            distance = min(box.top - scroll_area.box.top, max(0, box.bottom - scroll_area.box.bottom))
            has_moved |= self.state.scroll(scroll_area, distance)
            box = scroll_area.box
            scroll_area = scroll_area.parent
        return has_moved

    def draw(self, canvas: Canvas) -> None:
        state, focused = self.state, self.focused()
        self._root.draw(canvas, state)
        self.text_field_box = field.value_box if (field := self._field(focused)) else None
        if self._popup:
            self._popup.draw(canvas, state)
        if not focused or focused.visible_box.height < focused.box.height / 2:
            return
        if focused.shows_focus_pointer:
            draw_pointer(canvas, state, focused)
        if focused.tip and state.animation_seconds - self._focused_at > TIP_SECONDS and self._dragged is None:
            _draw_tip(canvas, focused)

    def draw_inactive(self, canvas: Canvas) -> None:
        """Draws the widgets as they look behind a dialog, with no popup, pointer or tip."""
        self.lay_out_controls()
        self._root.draw(canvas, self.state)

    def on_press(self, press: Press) -> bool:
        """Handles a press, and returns whether it did. It leaves Back to the screen, unless a popup is open."""
        state, focused = self.state, self.focused()
        is_a_key = not press.device.pad_number
        if is_a_key and (field := self._field(focused)):
            if press.key_or_button in EDITING_KEYS:
                field.edit(state, press.key_or_button)
                return True
            if press.key_or_button == "ENTER" and field is focused:
                self._accept(field)
                return True
            if press.key_or_button not in (*FIXED_IN_MENUS, "TAB"):
                return True  # Letters such as W, A, S and D steer other controls, but here they are typed.
        if press.menu_action is Action.BACK:
            return self.close_popup_or_put_down_control()
        if press.menu_action in DIRECTION_BY_ACTION:
            self._steer(DIRECTION_BY_ACTION[press.menu_action])
        elif press.menu_action is Action.CONFIRM and focused:
            if focused.is_enabled:
                focused.choose(state)
            else:
                state.play_sound("menu-deny")
        elif press.key_or_button == "TAB":
            self._focus_the_next()
        elif press.key_or_button in PAGE_KEYS and state.scroll_areas:
            scroll_area = (focused and focused.scroll_area) or state.scroll_areas[-1]
            if state.scroll(scroll_area, PAGE_KEYS[press.key_or_button] * scroll_area.box.height * PAGE_SHARE):
                self._keep_focus_in_place(scroll_area)
        else:
            return False
        return True

    def close_popup_or_put_down_control(self) -> bool:
        """Returns whether there was a popup to close, or a control to drop that was picked up to move its row."""
        state = self.state
        if was_open := bool(state.popup or state.is_control_picked_up):
            state.play_sound("menu-back")
            state.close_popup()
            state.is_control_picked_up = False
        return was_open

    def _field(self, focused: Control | None) -> TextField | None:
        """Returns the text field that typing goes to."""
        control = self.state.popup.opener if self.state.popup else focused
        fields = (each for each in (control, *self.state.controls.values()) if isinstance(each, TextField))
        return next((field for field in fields if field is control or field.types_without_focus), None)

    def is_typing(self) -> bool:
        return self._field(self.focused()) is not None

    def on_text(self, text: str) -> None:
        if field := self._field(self.focused()):
            field.type(self.state, text)

    def select_the_text(self) -> None:
        field = self._field(self.focused())
        self.state.letters_after_caret, self.state.is_text_selected = 0, bool(field and field.value)

    def _accept(self, field: TextField) -> None:
        if field.accept:
            self.state.play_sound("menu-pick")
            field.accept()
        else:
            self._focus_the_next()

    def _focus_the_next(self) -> None:
        if controls := self.lay_out_controls():
            index = controls.index(self.state.controls[self.state.focused_key])
            self._go_to(controls[(index + 1) % len(controls)])

    def _go_to(self, control: Control | None) -> None:
        """Moves the focus, and has the next layout scroll the focused control into view."""
        self._move_focus(control)
        self.state.focus_request = self.state.focused_key

    def _steer(self, direction: Direction) -> None:
        state, controls = self.state, self.lay_out_controls()
        focused = state.controls.get(state.focused_key)
        if focused and focused.steer(state, direction):
            return
        target = neighbour(controls, focused, direction) if focused else None
        _dx, dy = direction
        # What the focus can't reach, such as long text, is scrolled to before the focus goes elsewhere.
        for scroll_area in state.scroll_areas:
            has_controls = any(control.scroll_area is scroll_area for control in controls)
            is_leaving = focused and focused.scroll_area is scroll_area and not _stays_in_its_list(focused, target, dy)
            if (is_leaving or not has_controls) and state.scroll(scroll_area, dy * LINE_DISTANCE):
                return
        self._go_to(target)

    def _keep_focus_in_place(self, scroll_area: ScrollArea) -> None:
        """After a scroll, gives the focus to whichever control has come to where it was."""
        if (focused := self.state.controls.get(self.state.focused_key)) and focused.scroll_area is scroll_area:
            # With no focus, the next layout gives it to the control that is nearest to `_focus_box`.
            self.state.focused_key = None

    def _under(self, x: float, y: float) -> Control | None:
        self.lay_out_controls()
        return next((each for each in reversed(self.state.controls.values()) if each.visible_box.holds(x, y)), None)

    def on_mouse_move(self, x: float, y: float) -> None:
        control, self._dragged = self._under(x, y), None  # The release may have gone to another screen.
        # It takes a click to begin or end typing in a field.
        both = control, self.state.controls.get(self.state.focused_key)
        if not any(isinstance(each, TextField) and not each.types_without_focus for each in both):
            self._move_focus(control)

    def on_click(self, x: float, y: float) -> None:
        control, self._dragged = self._under(x, y), None
        self._move_focus(control)
        if not control:
            if not (self._popup and self._popup.box.holds(x, y)):
                self.close_popup_or_put_down_control()
        elif control.is_enabled:
            self._dragged = control.key
            control.click(self.state, x, y)
        else:
            self.state.play_sound("menu-deny")

    def on_drag(self, x: float, y: float) -> None:
        self.lay_out_controls()
        if self._dragged is not None and (control := self.state.controls.get(self._dragged)):
            control.drag(self.state, x, y)

    def on_release(self) -> None:
        self._dragged = None

    def on_wheel(self, x: float, y: float, notches: float) -> None:
        """Scrolls what is under the mouse, or else anything that scrolls. Failing that, it turns a setting."""
        state, control = self.state, self._under(x, y)
        if state.scroll_areas:
            scroll_area = next(
                (each for each in reversed(state.scroll_areas) if each.visible_box.holds(x, y)), state.scroll_areas[0]
            )
            state.scroll(scroll_area, -notches * LINE_DISTANCE)
        elif control and control.consumes_left_right and abs(notches) >= 1:
            control.steer(state, (1 if notches > 0 else -1, 0))


def _stays_in_its_list(here: Control, target: Control | None, dy: int) -> bool:
    """Returns whether a move of the focus up (-1) or down (1) stays in its scroll area, without wrapping round."""
    return target is not None and target.scroll_area is here.scroll_area and (target.box.top - here.box.top) * dy >= 0


def _draw_tip(canvas: Canvas, control: Control) -> None:
    """Draws a tooltip to the right of its control, or below it if there is no room there."""
    box, stage = control.box, canvas.stage
    room = MENU_AREA.right - box.right - TIP_GAP
    fits_right = room >= NARROWEST_TIP
    one_line = canvas.width_of(control.tip, TIP_TEXT_SIZE) + 2 * TIP_PADDING[0] + 1  # The 1 allows for rounding.
    width = min(room if fits_right else WIDEST_TIP, WIDEST_TIP, one_line)
    tip = Panel(Label(control.tip, TIP_TEXT_SIZE, SOOT), PARCHMENT, TIP_PADDING, width=width)
    height = tip.heights(stage, width).wanted
    top = max(MENU_AREA.top, min(box.centre_y - height / 2, MENU_AREA.bottom - height))
    draw_widget(
        canvas, tip, Box(box.right + TIP_GAP, top, width, height) if fits_right else _below_or_above(box, tip, stage)
    )


def _below_or_above(anchor: Box, widget: Widget, stage: Stage) -> Box:
    """Returns the box for a popup or a tooltip: below `anchor`, or above it if only there it has the room."""
    width = min(widget.wanted_width(stage), MENU_AREA.width)
    wanted, below, above = (
        widget.heights(stage, width).wanted,
        MENU_AREA.bottom - anchor.bottom,
        anchor.top - MENU_AREA.top,
    )
    left = max(MENU_AREA.left, min(anchor.right, MENU_AREA.right) - width)
    if wanted <= below or below >= above:
        return Box(left, anchor.bottom + POPUP_GAP, width, min(wanted, below))
    return Box(left, anchor.top - POPUP_GAP - min(wanted, above), width, min(wanted, above))
