"""The tools that paint a map. A stroke is a press, any number of moves and a release, and is one step to undo.

An *area* is a zone, a slot or a trigger, with its cells. A *gesture* identifies one drag, whose edits are undone
together.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from bomber.language import _
from bomber.model.grid import DIRECTIONS, Cell, all_cells, beside, rectangle
from bomber.model.roles import SLOT_AND_ZONE_ROLES, Role
from bomber.pack.documents.map_document import Clipping, bounds, size_of
from bomber.pack.documents.things import Area, Thing
from bomber.studio.pieces import kind_that_fits
from bomber.studio.session import Session

DRAWN_AS_AREAS = SLOT_AND_ZONE_ROLES | {Role.TRIGGER}


class Tool(StrEnum):
    BRUSH = "brush"
    RECTANGLE = "rectangle"
    FILL = "fill"
    PICK = "pick"
    ERASE = "erase"
    SELECT = "select"  # It also moves what is selected.
    TARGET = "target"  # Draws the target of the selected trigger.
    ROUTE = "route"  # Adds points to the route of the selected enemy.


class Selection(NamedTuple):
    cells: frozenset[Cell]
    area: Area | None = None


@dataclass(eq=False)
class Stroke:
    tool: Tool
    start: Cell
    end: Cell
    is_a_move: bool = False

    @property
    def offset(self) -> Cell:
        return self.end[0] - self.start[0], self.end[1] - self.start[1]


class Painter:
    """The chosen tool, the selection and the clipboard. An edit that is refused raises a ValidationError."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.tool, self.brush_thing = Tool.BRUSH, Thing(Role.WALL)
        self.stroke: Stroke | None = None
        self._selection: Selection | None = None
        self._selected_in = self._shown_map
        self.clipping: Clipping | None = None

    @property
    def _shown_map(self) -> object:
        """A value that changes when another map is shown. A selection holds only on the map where it was made."""
        return self._session.level, self._session.open_piece_file, self._session.standalone_map

    @property
    def selection(self) -> Selection | None:
        """What is selected. An undo or an outside save may have changed or removed a selected area."""
        selection = self._selection
        if not selection or self._selected_in != self._shown_map:
            return None
        if selection.area:
            # If the area has changed, the last one with the same cells and role is taken to be its new form.
            areas, role = self._session.painted_map.areas, selection.area.thing.role
            alike = [area for area in areas if area.cells == selection.cells and area.thing.role is role]
            area = next((area for area in alike if area == selection.area), alike[-1] if alike else None)
            return Selection(area.cells, area) if area else None
        return selection

    def select(self, selection: Selection | None) -> None:
        self._selection, self._selected_in = selection, self._shown_map

    def choose_thing(self, thing: Thing) -> None:
        """Takes a thing from the palette, and a tool that paints."""
        self.brush_thing = thing
        self.select_tool(self.tool if self.tool in (Tool.RECTANGLE, Tool.FILL) else Tool.BRUSH)

    def select_tool(self, tool: Tool) -> None:
        self.tool = tool
        self._end_the_stroke()
        if tool not in (Tool.SELECT, Tool.TARGET, Tool.ROUTE):
            self.select(None)

    def cancel(self) -> bool:
        """Gives up the stroke, or else a target or a route, or else the selection. Returns whether there was any."""
        if self.stroke:
            self._end_the_stroke()
        elif self.tool in (Tool.TARGET, Tool.ROUTE):
            self.tool = Tool.SELECT
        elif self.selection:
            self.select(None)
        else:
            return False
        return True

    def press(self, cell: Cell, erases: bool = False) -> None:
        if self.tool in (Tool.TARGET, Tool.ROUTE) and not self.selection:
            self.tool = Tool.SELECT
        tool, selection = Tool.ERASE if erases else self.tool, self.selection
        if tool in (Tool.BRUSH, Tool.FILL) and self.brush_thing.role in DRAWN_AS_AREAS:
            tool = Tool.RECTANGLE
        if tool is Tool.PICK:
            self._pick(cell)
        elif tool is Tool.FILL:
            self._paint(self._cells_to_fill(cell))
        elif tool is Tool.ROUTE:
            self._add_to_the_route(cell)
        else:
            is_a_move = tool is Tool.SELECT and selection is not None and cell in selection.cells
            self.stroke, self._session.is_in_a_stroke = Stroke(tool, cell, cell, is_a_move), True
            if tool is Tool.ERASE and cell not in self._session.painted_map.things and (areas := self._areas_at(cell)):
                with self._session.editing(_("Erase"), self.stroke) as document:
                    document.remove_area(areas[0])
            self._apply_the_stroke_to([cell])

    def move_to(self, cell: Cell) -> None:
        if (stroke := self.stroke) and cell != stroke.end:
            before, stroke.end = stroke.end, cell
            self._apply_the_stroke_to(list(_line(before, cell)))

    def release(self) -> None:
        if not (stroke := self.stroke):
            return
        self._end_the_stroke()
        (left, top), (right, bottom) = bounds([stroke.start, stroke.end])
        cells, selection = frozenset(rectangle((left, top), right - left + 1, bottom - top + 1)), self.selection
        if stroke.tool is Tool.RECTANGLE and self.brush_thing.role in DRAWN_AS_AREAS:
            self._draw_an_area(cells)
        elif stroke.tool is Tool.RECTANGLE:
            self._paint(list(cells))
        elif stroke.tool is Tool.TARGET and selection and selection.area:
            self.tool = Tool.SELECT
            self.change_area(replace(selection.area, target=cells))
        elif stroke.tool is Tool.SELECT and len(cells) == 1:
            self._select_the_next_at(stroke.end)
        elif stroke.is_a_move:
            self.move(stroke.offset)
        elif stroke.tool is Tool.SELECT:
            self.select(Selection(cells))

    def select_all(self) -> None:
        if (painted := self._session.painted_map).width:  # A map that can't be read has a width of 0.
            self.select_tool(Tool.SELECT)
            self.select(Selection(frozenset(all_cells(painted.width, painted.height))))

    def move(self, by: Cell) -> None:
        if not (selection := self.selection):
            return
        painted, ((left, top), (right, bottom)) = self._session.painted_map, bounds(selection.cells)
        dx, dy = max(-left, min(by[0], painted.width - 1 - right)), max(-top, min(by[1], painted.height - 1 - bottom))
        moved = frozenset((x + dx, y + dy) for x, y in selection.cells)
        if selection.area:
            self.change_area(replace(selection.area, cells=moved))
            return
        with self._session.editing(_("Move cells")) as document:
            document.move(selection.cells, (dx, dy))
        self.select(Selection(moved))

    def mirror(self, upside_down: bool) -> None:
        """Flips the selection, or the whole map if at most one cell is selected."""
        cells = self.selection.cells if self.selection and len(self.selection.cells) > 1 else None
        with self._session.editing(_("Mirror")) as document:
            document.mirror(cells, upside_down)

    def resize(self, width: int, height: int) -> None:
        self.select(None)
        with self._session.editing(_("Resize")) as document:
            document.resize(width, height)

    def delete(self) -> None:
        if not (selection := self.selection):
            return
        with self._session.editing(_("Erase")) as document:
            if selection.area:
                document.remove_area(selection.area)
            else:
                while areas := [area for area in document.areas() if area.cells <= selection.cells]:
                    document.remove_area(areas[0])
                document.erase(selection.cells)
        self.select(None)

    def copy(self) -> None:
        if selection := self.selection:
            if selection.area:
                (left, top), _bottom_right = bounds(selection.cells)
                self.clipping = Clipping(selection.cells, things={}, areas=[selection.area]).shifted((-left, -top))
            else:
                self.clipping = self._session.document().copy(selection.cells)

    def cut(self) -> None:
        self.copy()
        self.delete()

    def paste(self, corner: Cell) -> None:
        """Pastes with the top left at that cell, or as near to it as fits, and selects what was pasted."""
        if not (clipping := self.clipping):
            return
        painted, (width, height) = self._session.painted_map, size_of(clipping.cells)
        corner = max(0, min(corner[0], painted.width - width)), max(0, min(corner[1], painted.height - height))
        with self._session.editing(_("Paste")) as document:
            cells = document.paste(clipping, corner)
        self.select_tool(Tool.SELECT)
        # A clipping with no things is one copied area, which is then selected as an area.
        self.select(Selection(cells, None if clipping.things else clipping.shifted(corner).areas[0]) if cells else None)

    def change_area(self, new: Area, gesture: object = None) -> None:
        if (selection := self.selection) and selection.area:
            with self._session.editing(_("Change an area"), gesture) as document:
                document.change_area(selection.area, new)
            self.select(Selection(new.cells, new))

    def change_thing(self, cell: Cell, new: Thing, gesture: object = None) -> None:
        with self._session.editing(_("Change a thing"), gesture) as document:
            route = document.routes().get(cell) if new.role is Role.ENEMY else None
            document.paint(new, [cell])
            if route:
                document.set_route(cell, route)

    def remove_route(self, walker: Cell) -> None:
        with self._session.editing(_("Remove the route")) as document:
            document.set_route(walker, [])

    def _end_the_stroke(self) -> None:
        self.stroke, self._session.is_in_a_stroke = None, False

    def _draw_an_area(self, cells: frozenset[Cell]) -> None:
        """Adds an area and selects it. A slot that has no kind yet gets a folder of pieces of its size."""
        session, thing = self._session, self.brush_thing
        with session.editing(_("Draw an area")) as document:
            if thing.role is Role.SLOT and not thing.kind:
                thing = replace(
                    thing, kind=kind_that_fits(session.editor, session.level, size_of(cells), session.open_piece_file)
                )
            document.add_area(area := Area(thing, cells))
        self.tool = Tool.SELECT
        self.select(Selection(cells, area))

    def _apply_the_stroke_to(self, cells: list[Cell]) -> None:
        assert self.stroke
        if self.stroke.tool is Tool.BRUSH:
            self._paint(cells, self.stroke)
        elif self.stroke.tool is Tool.ERASE:
            with self._session.editing(_("Erase"), self.stroke, changed_cells=cells) as document:
                document.erase(cells)

    def _paint(self, cells: list[Cell], gesture: object = None) -> None:
        with self._session.editing(_("Paint"), gesture, changed_cells=cells) as document:
            document.paint(self.brush_thing, cells)

    def _cells_to_fill(self, start: Cell) -> list[Cell]:
        """The cells that are joined to this one by cells with the same things."""
        painted, found, seen = self._session.painted_map, [start], {start}
        things = painted.things.get(start)
        for cell in found:  # The loop appends to the list.
            for x, y in (beside(cell, direction) for direction in DIRECTIONS):
                is_inside = 0 <= x < painted.width and 0 <= y < painted.height
                if is_inside and (x, y) not in seen and painted.things.get((x, y)) == things:
                    seen.add((x, y))
                    found.append((x, y))
        return found

    def _areas_at(self, cell: Cell) -> list[Area]:
        """The areas that cover the cell, the smallest first."""
        areas = (area for area in self._session.painted_map.areas if cell in area.cells)
        return sorted(areas, key=lambda area: len(area.cells))

    def _pick(self, cell: Cell) -> None:
        things = self._session.painted_map.things.get(cell) or [area.thing for area in self._areas_at(cell)[:1]]
        if things:
            # The top thing is taken, without an enemy's route.
            self.choose_thing(things[-1].with_settings(route=None))

    def _select_the_next_at(self, cell: Cell) -> None:
        """Each click on a cell selects the next of its things and the areas that cover it."""
        choices = [Selection(frozenset([cell]))] if cell in self._session.painted_map.things else []
        choices += [Selection(area.cells, area) for area in self._areas_at(cell)]
        index = choices.index(now) + 1 if (now := self.selection) and now in choices else 0
        self.select(choices[index % len(choices)] if choices else None)

    def _add_to_the_route(self, cell: Cell) -> None:
        """Extends the selected enemy's route. Coming back to its first point closes it, and ends the drawing."""
        assert self.selection
        walker = min(self.selection.cells)
        points = self._session.painted_map.routes.get(walker, (walker,))
        with self._session.editing(_("Draw a route")) as document:
            if cell == points[-1]:
                return
            document.set_route(walker, [*points, cell])
        if cell == points[0]:
            self.tool = Tool.SELECT


def _line(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells after `start` on the way to `end`, so that a quick stroke leaves no gap."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy))
    return ((start[0] + round(dx * step / steps), start[1] + round(dy * step / steps)) for step in range(1, steps + 1))
