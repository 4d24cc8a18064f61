from difflib import ndiff

import pytest

from bomber.generate import deal, plan
from bomber.model.grid import TOP_LEFT_CELL, all_cells
from bomber.model.pack import LevelKind
from bomber.model.problem import ValidationError
from bomber.model.roles import Role
from bomber.pack.documents.map_document import NeedsNewerFormatError, NeedsTiledMapError
from bomber.pack.documents.things import Area, Thing
from bomber.studio import level_list
from bomber.studio.editor import LevelId, PackEditor
from tests.studio.edits import THINGS, agrees_with_the_reader, bytes_in, contents_of
from tests.support.machine import run_tiled
from tests.support.packs import BRICK, STONE, layer, layers, objects, plist, tileset, tmx, write_pack

FIRST = LevelId(LevelKind.LEVEL, 0)
NOTED = (
    '<object id="7" type="enemy" name="Old  Tom" x="67" y=\'2\'><!-- Boo. --><properties>'
    '<property name="kind" value="ghost"/><property name="note" value="shy"/></properties><point/></object>'
)


def editor_of(folder, text=None, name="field.tmx", **keys):
    level = {"layout": text} if name is None else {"map": name}
    files = {"data/levels.plist": plist({"levels": [level | {"brickCount": 0}], **keys})}
    return PackEditor(write_pack(folder, files | ({f"maps/{name}": text or tmx()} if name else {})))


def paint(editor, thing, *cells):
    with editor.undo_step("Paint"):
        editor.map(FIRST).paint(thing, cells)


def paint_one_of_everything(editor):
    with editor.undo_step("Paint"):
        document = editor.map(FIRST)
        document.resize(20, 9)
        document.erase(all_cells(20, 9))
        for thing, cell in zip(THINGS, all_cells(20, 9)[::2], strict=False):
            document.paint(thing, [cell, (19, 8)] if thing.role is Role.TELEPORTER else [cell])
        document.paint(Thing.of(Role.ENEMY, "hound"), [(1, 6)])
        document.set_route((1, 6), [(1, 6), (4, 6), (4, 7), (1, 6)])
        trigger = Thing.of(Role.TRIGGER, spawn="ghost", say="Two\nlines & more", repeat=True, delay=0.5)
        document.add_area(Area(trigger, frozenset({(8, 6), (9, 6), (12, 7)}), frozenset({(4, 6), (15, 5)})))
    editor.save()
    assert editor.read(FIRST).spec
    assert agrees_with_the_reader(editor, FIRST)


@pytest.mark.parametrize(
    ("name", "text"), [("field.tmx", None), ("a.txt", "P__\r\n_X_\r\n"), (None, "\n  P>_\n  _X_\n")]
)
def test_one_cell_changes_one_line_and_looking_changes_nothing(tmp_path, name, text):
    editor = editor_of(tmp_path, text, name)
    path = editor.map_file(FIRST) or editor.plist().path
    before, stamp = path.read_bytes(), path.stat().st_mtime_ns
    with editor.undo_step("Look"):
        editor.map(FIRST).paint(Thing(Role.WALL), [(1, 1)])
    editor.save()
    assert (path.stat().st_mtime_ns, editor.files.undo_label) == (stamp, None)
    paint(editor, Thing(Role.WALL), (2, 1))
    editor.save()
    assert sum(old != new for old, new in zip(before, path.read_bytes(), strict=True)) == 1


@pytest.mark.parametrize("encoding", ["csv", "xml", "zlib", "gzip"])
def test_tiled_saves_the_result_as_the_same_level(tmp_path, encoding):
    editor = editor_of(tmp_path, tmx(layers(encoding=encoding), tileset("type")))
    paint_one_of_everything(editor)
    path, level = editor.map_file(FIRST), deal(plan(editor.read(FIRST).spec), 1)
    assert ("compression" in path.read_text()) == (encoding in ("zlib", "gzip"))
    run_tiled("tiled", "--export-map", "tmx", path, path)
    reopened = PackEditor(tmp_path)
    assert deal(plan(reopened.read(FIRST).spec), 1) == level
    assert contents_of(reopened.map(FIRST)) == contents_of(editor.map(FIRST))


def test_a_text_map_says_it_with_its_legend_and_converts_to_the_same_level(tmp_path):
    editor = editor_of(tmp_path, "P_\n__", None)
    paint_one_of_everything(editor)
    level, zone = deal(plan(editor.read(FIRST).spec), 1), Area(Thing(Role.ZONE), frozenset({(5, 5)}))
    with pytest.raises(NeedsTiledMapError, match="Convert"), editor.undo_step("Zone"):
        editor.map(FIRST).add_area(zone)
    level_list.convert_to_tiled(editor, FIRST)
    assert deal(plan(editor.read(FIRST).spec), 1) == level


def test_a_removed_trigger_and_route_leave_nothing_in_the_legend(tmp_path):
    editor = editor_of(tmp_path, "P___\n_M_#", None)
    original = editor.plist().text
    with editor.undo_step("Add"):
        editor.map(FIRST).add_area(
            area := Area(Thing.of(Role.TRIGGER, give="gem"), frozenset({(1, 0)}), frozenset({(3, 1)}))
        )
        editor.map(FIRST).set_route((1, 1), [(2, 0)])
    with editor.undo_step("Remove"):
        editor.map(FIRST).remove_area(area)
        editor.map(FIRST).set_route((1, 1), [])
    assert editor.plist().text == original


@pytest.mark.parametrize("role", [Role.WALL, Role.BRICK, Role.EXIT, Role.ITEM])
def test_the_corner_takes_anything_and_the_placeholders_stay(tmp_path, role):
    editor = editor_of(tmp_path)
    looks = editor.read(FIRST).spec.template.artwork
    paint(editor, Thing(role), TOP_LEFT_CELL)
    artwork = editor.read(FIRST).spec.template.artwork
    assert (editor.map(FIRST).at(TOP_LEFT_CELL), artwork.brick, artwork.exit) == (
        (Thing(role),),
        looks.brick,
        looks.exit,
    )
    assert agrees_with_the_reader(editor, FIRST)


def test_the_corner_of_a_border_stays_a_wall_when_its_neighbour_is_erased(tmp_path):
    editor = editor_of(tmp_path, tmx([layer("objects", dict.fromkeys([TOP_LEFT_CELL, (1, 0), (2, 0), (0, 1)], STONE))]))
    with editor.undo_step("Erase"):
        editor.map(FIRST).erase([(1, 0)])
    assert editor.read(FIRST).spec.template.terrain.walls == {TOP_LEFT_CELL, (2, 0), (0, 1)}


def test_the_maps_own_tile_comes_first_and_a_built_in_tileset_is_added_only_when_needed(tmp_path):
    editor = editor_of(tmp_path, tmx(layers(), tileset("type")))
    original = bytes_in(tmp_path)
    paint(editor, Thing(Role.BRICK), (1, 0))
    assert f">{BRICK},{BRICK},0," in editor.file_bytes(editor.map_file(FIRST)).decode()
    assert bytes_in(tmp_path).keys() == original.keys()
    paint(editor, Thing.of(Role.TERRAIN, "crate"), (2, 0))
    assert {path.name for path in bytes_in(tmp_path).keys() - original.keys()} == {
        "tiles",
        "terrain.tsx",
        "terrain.png",
    }


def test_a_moved_object_keeps_all_that_the_game_does_not_read(tmp_path):
    editor = editor_of(tmp_path, text := tmx([*layers(), objects(NOTED)]))
    with editor.undo_step("Move"):
        editor.map(FIRST).move([(4, 0)], (2, 0))
    changed = [
        line
        for line in ndiff(text.splitlines(), editor.file_bytes(editor.map_file(FIRST)).decode().splitlines())
        if line[0] == "+"
    ]
    assert NOTED.replace('"67"', '"99"') in "".join(changed)


def test_mirroring_turns_arrows_and_routes_and_resizing_shifts_them(tmp_path):
    editor = editor_of(tmp_path, tmx([layer("objects", {})]))
    with editor.undo_step("Edit"):
        document = editor.map(FIRST)
        document.paint(Thing.of(Role.CONVEYOR, direction="right"), [(2, 1)])
        document.paint(Thing.of(Role.ENEMY, "ghost"), [TOP_LEFT_CELL])
        document.set_route(TOP_LEFT_CELL, [(0, 3)])
        document.mirror()
        document.resize(21, 6, shift=(1, 1))
    assert document.at((18, 2)) == (Thing.of(Role.CONVEYOR, direction="left"),)
    assert editor.read(FIRST).spec.template.fixtures.routes[20, 1].cells[-1] == (20, 4)


def test_an_old_pack_is_asked_to_raise_its_format_and_nothing_changes_meanwhile(tmp_path):
    editor = editor_of(tmp_path, format=2)
    with pytest.raises(NeedsNewerFormatError, match="needs format 3"):
        paint(editor, Thing.of(Role.TERRAIN, "crate"), (1, 1))
    assert (editor.map(FIRST).at((1, 1)), editor.files.is_saved) == ((Thing(Role.WALL),), True)


@pytest.mark.parametrize("text", [tmx()[:-30], tmx().replace("tiles.png", "lost.png"), tmx().replace(",0,", ",x,")])
def test_a_map_that_will_not_load_is_explained_and_left_alone(tmp_path, text):
    editor = editor_of(tmp_path, text)
    with pytest.raises(ValidationError, match=r"field\.tmx"):
        paint(editor, Thing(Role.WALL), (2, 2))
    editor.save()
    assert editor.map_file(FIRST).read_text() == text
