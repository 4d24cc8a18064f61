from dataclasses import replace

import pytest

from bomber.model.roles import Role
from bomber.pack.documents.things import Thing
from bomber.studio.editor import PackEditor
from bomber.studio.packs import make_pack
from bomber.studio.painter import Painter, Tool
from bomber.studio.palette import fields_of, palette_of
from bomber.studio.session import Session
from bomber.studio.wires import Wire, wires_of


@pytest.fixture
def session(tmp_path):
    make_pack(tmp_path, "Pack")
    return Session(PackEditor(tmp_path))


def drag(painter, first, *others):
    painter.press(first)
    for cell in others:
        painter.move_to(cell)
    painter.release()


def cells_with(session, role):
    return {cell for cell, things in session.painted_map.things.items() if any(thing.role is role for thing in things)}


def test_a_quick_stroke_leaves_no_gap_and_a_fill_stops_at_it(session):
    painter = Painter(session)
    drag(painter, (12, 0), (12, 10))
    painter.choose_thing(Thing(Role.ICE))
    painter.select_tool(Tool.FILL)
    drag(painter, (14, 3))
    assert cells_with(session, Role.ICE) == {(x, y) for x in (13, 14) for y in range(11)}
    painter.select_tool(Tool.PICK)
    drag(painter, (12, 5))
    assert painter.brush_thing == Thing(Role.WALL)
    painter.select_tool(Tool.SELECT)
    drag(painter, (12, 0), (12, 1))
    drag(painter, (12, 0), (5, 2))
    assert {(5, 2), (5, 3)} == {cell for cell in cells_with(session, Role.WALL) if cell[0] != 12}
    for _step in range(3):
        session.undo()
    assert (list(session.painted_map.things), session.editor.files.undo_label) == ([(0, 0)], None)


def test_a_trigger_and_a_route_are_drawn_filled_in_and_wired(session):
    painter = Painter(session)
    for thing, cell in (Thing(Role.DOOR, "blue"), (9, 9)), (Thing(Role.ENEMY, "ghost"), (6, 6)):
        painter.choose_thing(thing)
        drag(painter, cell)
    painter.choose_thing(Thing.of(Role.TRIGGER, open="blue", give="gem"))
    drag(painter, (2, 2), (4, 2))
    painter.select_tool(Tool.TARGET)
    drag(painter, (7, 1), (8, 1))
    drag(painter, (2, 2), (2, 3))
    drag(painter, (6, 6))
    painter.select_tool(Tool.ROUTE)
    for corner in (8, 6), (8, 7), (6, 7), (6, 6):
        drag(painter, corner)
    session.refresh()
    (trigger,), route = session.dealt_level.fixtures.triggers, session.dealt_level.fixtures.routes[6, 6]
    assert (trigger.cells, trigger.targets) == (((2, 3), (3, 3), (4, 3)), ((7, 1), (8, 1)))
    assert (len(route.cells), route.is_a_loop) == (6, True)
    assert list(wires_of(session.painted_map, session.pack.terrain_kinds)) == [Wire("blue", (3, 3), (9, 9))]


def test_all_of_the_palette_can_be_painted_with_every_list_at_its_last_value(session):
    painter, pack = Painter(session), session.pack
    things = [thing for group in palette_of(pack).values() for thing in group if thing.role is not Role.ITEM]
    things = [thing for thing in things if thing.role is not Role.ENEMY or thing.kind == "ghost"]
    for index, thing in enumerate([*things, Thing(Role.TELEPORTER, "cross")], 15):
        for field in fields_of(thing, session, pack):
            if field.choices and field.name not in ("price", "brickCount", "itemCount", "leadsTo"):
                thing = field.set_in(thing, list(field.choices)[-1])
        painter.choose_thing(thing)
        drag(painter, cell := (index % 15, index // 15 * 2))
        thing = replace(thing, kind="room") if thing.role is Role.SLOT else thing  # It gets a new folder of pieces.
        assert thing in (*session.painted_map.things.get(cell, ()), *(area.thing for area in session.painted_map.areas))
    assert [problem for problem in session.editor.read(session.level).problems if not problem.is_warning] == []
