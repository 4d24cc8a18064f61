"""The Paint tab: the palette, the tools, and the properties of the brush's thing or the selection.

A *stroke* is one use of a tool, from press to release. Edits in a row with the same *gesture* become one undo step.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bomber.language import N_, _, current_language
from bomber.model.fixtures import LONGEST_SPEECH
from bomber.model.grid import Cell
from bomber.model.problem import ValidationError
from bomber.model.roles import Role
from bomber.pack.documents.map_document import bounds
from bomber.pack.documents.things import Area, Thing
from bomber.studio.painter import DRAWN_AS_AREAS, Painter, Tool
from bomber.studio.palette import Field, fields_of, title_of
from bomber.studio.session import Session
from bomber.ui.draw.canvas import CENTRED, Canvas
from bomber.ui.draw.styles import GOLD, SAND, WHITE
from bomber.ui.kit import Button, Column, Drawing, Grid, Label, Row, Scroll, TextField, TileButton, Widget
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio.board import Board
from bomber.ui.screens.studio.camera import BoardLayout
from bomber.ui.screens.studio.forms.popups import SearchableDropDown
from bomber.ui.screens.studio.palette import Palette
from bomber.ui.screens.studio.pieces import piece_rows
from bomber.ui.screens.studio.resizing import ResizingScreen
from bomber.ui.screens.studio.tab import Tab
from bomber.ui.screens.studio.thing_pictures import PROPERTIES_THAT_SHOW
from bomber.ui.screens.studio.wiring import draw_path, draw_rectangle

TOOLS = {
    Tool.BRUSH: (N_("Brush"), "B"),
    Tool.RECTANGLE: (N_("Rectangle"), "R"),
    Tool.FILL: (N_("Fill"), "F"),
    Tool.PICK: (N_("Pick"), "I"),
    Tool.ERASE: (N_("Erase"), "E"),
    Tool.SELECT: (N_("Select"), "M"),
}
HINTS = {
    Tool.BRUSH: N_("Drag to paint. The right button erases, and the wheel zooms."),
    Tool.RECTANGLE: N_("Drag from corner to corner."),
    Tool.FILL: N_("Click to fill all the cells like that one that touch it."),
    Tool.PICK: N_("Click a thing on the board to paint with it."),
    Tool.ERASE: N_("Drag to erase. A click on an empty cell erases the area there."),
    Tool.SELECT: N_("Click a thing to change it, or drag round several. Drag what is selected to move it."),
    Tool.TARGET: N_("Drag over the cells that the trigger acts on."),
    Tool.ROUTE: N_("Click each corner of the route. Click its first cell for a loop, or press Esc to end it."),
}
SMALL_TEXT, FIELD_HEIGHT = 16, 40


class PaintTab(Tab):
    title = N_("Paint")

    def __init__(self, navigator: Navigator, session: Session, board: Board) -> None:
        super().__init__(navigator, session)
        self.painter, self._board = Painter(session), board
        self.is_dragging = False  # Whether a mouse button holds the stroke. If not, Enter began it and ends it.
        self._palette: Palette | None = None
        self._fields: dict[Thing, list[Field]] = {}
        self._fields_at = -1  # The session's revision for which `_fields` was cached.
        # This is the text as it was last typed. A map drops a space at its end, which the next word needs.
        self._typed = ""

    @property
    def palette(self) -> Palette:
        self._board.picture.update()
        pictures = self._board.picture.pictures
        if (
            not self._palette
            or self._palette.pictures is not pictures
            or self._palette.language is not current_language()
        ):
            self._palette = Palette(self.painter, pictures)
        return self._palette

    def hint(self) -> str:
        painter = self.painter
        draws_an_area = painter.brush_thing.role in DRAWN_AS_AREAS and painter.tool in (Tool.BRUSH, Tool.FILL)
        return _(HINTS[Tool.RECTANGLE if draws_an_area else painter.tool])

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        delete = partial(self.try_edit, self.painter.delete)
        tools = {key: partial(self.painter.select_tool, tool) for tool, (_name, key) in TOOLS.items()}
        return {
            **tools,
            "H": partial(self._mirror, upside_down=False),
            "V": partial(self._mirror, upside_down=True),
        } | dict.fromkeys(("DELETE", "BACKSPACE"), delete)

    def shortcuts_with_control(self) -> dict[str, Callable[[], object]]:
        """The window takes Ctrl+V for itself, and then calls the screen's `on_paste_key`."""
        painter = self.painter
        return {
            "A": painter.select_all,
            "C": partial(self.try_edit, painter.copy),
            "X": partial(self.try_edit, painter.cut),
        }

    def press(self, cell: Cell, erases: bool = False) -> None:
        self.try_edit(partial(self.painter.press, cell, erases))
        self.is_dragging = bool(self.painter.stroke)

    def press_without_mouse(self, cell: Cell) -> None:
        """Uses the tool from the keyboard or a gamepad.

        A brush or an eraser does one cell. The other tools begin a stroke, which the next press ends.
        """
        painter = self.painter
        if not painter.stroke:
            self.try_edit(partial(painter.press, cell))
            if not (painter.stroke and painter.stroke.tool in (Tool.BRUSH, Tool.ERASE)):
                return
        self.try_edit(painter.release)

    def move_to(self, cell: Cell) -> None:
        self.try_edit(partial(self.painter.move_to, cell))

    def release(self) -> None:
        if self.is_dragging:
            self.is_dragging = False
            self.try_edit(self.painter.release)

    def end_the_stroke(self) -> None:
        """Finishes a stroke of the mouse, and gives up one that a key began."""
        self.release()
        if self.painter.stroke:
            self.painter.cancel()

    def paste(self) -> None:
        self.try_edit(partial(self.painter.paste, self._board.cursor))

    def try_edit(self, edit: Callable[[], object]) -> None:
        """Makes an edit. If it is refused, this cancels any stroke and shows a dialog."""

        def edit_or_end_the_stroke() -> None:
            try:
                edit()
            except ValidationError:
                if self.painter.stroke:
                    self.painter.cancel()
                raise

        super().try_edit(edit_or_end_the_stroke)

    def _mirror(self, upside_down: bool) -> None:
        self.try_edit(partial(self.painter.mirror, upside_down))

    def _ask_for_a_size(self) -> None:
        def resize(width: int, height: int) -> None:
            self.try_edit(partial(self.painter.resize, width, height))

        painted = self.session.painted_map
        self.navigator.push(ResizingScreen(self.navigator, painted.width, painted.height, resize))

    def widget_under_board(self) -> Widget | None:
        """Returns the row of tools that goes under the board."""
        if not self.session.painted_map.width:  # A map that can't be read has a width of 0.
            return None

        def tool_button(name: str, action: Callable[[], None], shortcut: str = "", is_in_use: bool = False) -> Widget:
            colour = GOLD if is_in_use else WHITE
            lines = Label(name, 15, colour, CENTRED, lines=1), Label(shortcut or "…", 12, SAND, CENTRED)
            return TileButton(name, action, Column(*lines, gap=0), padding=(3, 3), grow=1)

        painter = self.painter
        return Row(
            *(
                tool_button(_(name), partial(painter.select_tool, tool), key, painter.tool is tool)
                for tool, (name, key) in TOOLS.items()
            ),
            tool_button(_("Mirror"), partial(self._mirror, upside_down=False), "H"),
            tool_button(_("Flip"), partial(self._mirror, upside_down=True), "V"),
            tool_button(_("Resize"), self._ask_for_a_size),
            gap=4,
            height=46,
        )

    def panel(self) -> Widget:
        painter, selection = self.painter, self.painter.selection
        if not selection:
            is_an_area = painter.brush_thing.role in DRAWN_AS_AREAS
            brush_rows = self._form(
                painter.brush_thing, lambda thing, _gesture: painter.choose_thing(thing), has_fields=not is_an_area
            )
            return Column(
                self.palette.widget, Column(*brush_rows, gap=4, height=40 + 2 * (FIELD_HEIGHT + 4)), gap=6, grow=1
            )
        if selection.area:
            rows = self._area_rows(selection.area)
        elif len(selection.cells) == 1:
            rows = self._cell_rows(min(selection.cells))
        else:
            rows = [
                Label(_("Drag the selection to move it. Mirror and Flip act on it alone."), 17),
                Label(_("Ctrl+C copies it, and Ctrl+V pastes it at the cursor, in any level."), 17),
            ]
        delete = Button(_("Delete"), partial(self.try_edit, painter.delete), SMALL_TEXT)
        done = Button(_("Done"), partial(painter.select_tool, Tool.BRUSH), SMALL_TEXT)
        return Column(Scroll(Column(*rows, gap=4), grow=1), Grid(delete, done, columns=2, gap=4), gap=6, grow=1)

    def _area_rows(self, area: Area) -> list[Widget]:
        def change(thing: Thing, gesture: object) -> None:
            self.painter.change_area(replace(area, thing=thing), gesture)

        heading, *fields = self._form(area.thing, change)
        if area.thing.role is Role.SLOT:
            return [heading, *fields, *piece_rows(self.session, self.painter, area, self.try_edit)]
        if area.thing.role is not Role.TRIGGER:
            return [heading, *fields]
        remove = partial(self.try_edit, partial(self.painter.change_area, replace(area, target=frozenset())))
        draw = Button(_("Draw a target"), partial(self.painter.select_tool, Tool.TARGET), SMALL_TEXT)
        return [
            heading,
            Grid(draw, Button(_("No target"), remove if area.target else None, SMALL_TEXT), columns=2, gap=4),
            *fields,
        ]

    def _cell_rows(self, cell: Cell) -> list[Widget]:
        rows, painter, painted = [], self.painter, self.session.painted_map
        for thing in reversed(painted.things.get(cell, ())):
            rows += self._form(thing, partial(painter.change_thing, cell))
            if thing.role is Role.ENEMY and thing.kind:
                remove = partial(self.try_edit, partial(painter.remove_route, cell)) if cell in painted.routes else None
                draw = Button(_("Draw a route"), partial(painter.select_tool, Tool.ROUTE), SMALL_TEXT)
                rows.append(Grid(draw, Button(_("No route"), remove, SMALL_TEXT), columns=2, gap=4))
        return rows

    def _form(self, thing: Thing, change: Callable[[Thing, object], None], has_fields: bool = True) -> list[Widget]:
        """A thing's picture and name, and a row for each of its properties."""
        palette, session = self.palette, self.session
        pack = palette.pictures.pack
        if self._fields_at != session.revision:
            self._fields, self._fields_at = {}, session.revision
        if thing not in self._fields:
            self._fields[thing] = fields_of(thing, session, pack)

        def row(field: Field) -> Widget:
            value, key = field.value_in(thing), (thing.role, field.name, "property")

            def set_to(new: str) -> None:
                self._typed = new = new[:LONGEST_SPEECH]  # The limit for what a trigger says serves for every field.
                # All the typing in one text field is undone together. Each choice from a list is undone by itself.
                gesture = (key, self.painter.selection and self.painter.selection.cells) if not field.choices else None
                self.try_edit(partial(change, field.set_in(thing, new), gesture))

            if field.choices is None:
                text = self._typed if self._typed.strip() == value else value
                return TextField(field.label, text, set_to, key=key)
            return SearchableDropDown(field.label, field.choices, value, set_to, key=key, height=FIELD_HEIGHT)

        # Pictures are cached by thing, so most properties are left off, or each edit would make a new picture.
        shown = {name: thing.get(name) for name in PROPERTIES_THAT_SHOW}
        pictured = Thing(thing.role, thing.kind).with_settings(**shown)
        picture = Drawing(partial(palette.draw_thing, pictured), width=40, height=40)
        heading = Row(picture, Label(title_of(thing, pack), 20, GOLD, lines=1, grow=1), height=40)
        return [heading, *map(row, self._fields[thing] if has_fields else ())]

    def draw_over(self, canvas: Canvas, board: BoardLayout) -> None:
        painter = self.painter
        stroke, selection = painter.stroke, painter.selection
        if selection:
            (left, top), (right, bottom) = bounds(selection.cells)
            dx, dy = stroke.offset if stroke and stroke.is_a_move else (0, 0)
            draw_rectangle(canvas, board, (left + dx, top + dy), (right + dx, bottom + dy), GOLD, opacity=0.15)
            if painter.tool is Tool.ROUTE:
                walker = left, top
                last = self.session.painted_map.routes.get(walker, (walker,))[-1]
                draw_path(canvas, board, [last, self._board.cursor], GOLD)
        if stroke and not stroke.is_a_move and stroke.tool not in (Tool.BRUSH, Tool.ERASE):
            draw_rectangle(canvas, board, stroke.start, stroke.end, WHITE)
