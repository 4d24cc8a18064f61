from itertools import count

import pytest

from bomber.model.pack import LevelKind
from bomber.model.problem import ValidationError
from bomber.model.roles import Role
from bomber.pack import BUILT_IN
from bomber.pack.documents.things import Thing
from bomber.studio import level_list, reader, working_copy
from bomber.studio.editor import LevelId, PackEditor
from bomber.studio.packs import copy_pack, make_pack
from bomber.workshop.check import check_pack
from tests.support.packs import plist, png, write_pack, write_zip

FIRST, SECOND = (LevelId(LevelKind.LEVEL, index) for index in range(2))


class Desk:
    """An editor of one text map, with a clock that the test winds."""

    def __init__(self, folder):
        levels = plist({"levels": [{"name": "Cave", "map": "cave.txt", "brickCount": 0}]})
        write_pack(folder, {"data/levels.plist": levels, "maps/cave.txt": "P___"})
        self.now, self.path = 0, folder.resolve() / "maps/cave.txt"
        self.editor = PackEditor(folder, lambda: self.now)

    def paint(self, x, gesture=None):
        with self.editor.undo_step("Paint", gesture):
            self.editor.map(FIRST).paint(Thing(Role.BRICK), [(x, 0)])

    def wait(self, seconds):
        self.now += seconds
        self.editor.update()

    def bricks(self):
        return sorted(x for x, _y in self.editor.read(FIRST).spec.template.terrain.non_plain_cells)


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def test_a_drag_is_one_step_shows_at_once_and_is_saved_while_it_goes_on(desk):
    drag = object()
    desk.paint(1, drag)
    desk.wait(0.6)
    desk.paint(2, drag)
    assert (desk.bricks(), desk.path.read_text()) == ([1, 2], "P___")
    desk.wait(0.6)
    assert desk.path.read_text() == "P##_"
    desk.editor.undo()
    assert (desk.bricks(), desk.editor.files.undo_label) == ([], None)


def test_the_check_of_the_whole_pack_sees_unsaved_edits(desk):
    with desk.editor.undo_step("Tune"):
        desk.editor.plist().set(FIRST.plist_path("brickCount"), 99)
    assert "99" in str(desk.editor.reader.prepare_check()().problems[0])


def test_an_outside_save_is_taken_at_once_as_one_step(desk):
    desk.editor.map(FIRST)
    for text in "", "P__#_":  # Some editors empty the file first.
        desk.path.write_text(text)
        desk.wait(0.2)
    assert (desk.editor.map(FIRST).width, desk.bricks()) == (5, [3])
    desk.editor.undo()
    assert (desk.bricks(), desk.editor.files.undo_label) == ([], None)


def test_a_save_of_a_file_that_the_level_only_uses_is_noticed(tmp_path):
    editor = PackEditor(write_pack(tmp_path), iter(range(9)).__next__)
    editor.read(FIRST)
    (tmp_path / "maps/tiles.png").write_bytes(png(height=32))
    editor.update()
    assert editor.revision == 1


@pytest.mark.parametrize("saved", range(4))
def test_a_save_of_another_levels_map_is_noticed_though_few_files_are_polled_at_once(tmp_path, monkeypatch, saved):
    monkeypatch.setattr(reader, "MOST_FILES_A_POLL", 3)
    levels = plist({"levels": [{"map": f"{number}.txt", "brickCount": 0} for number in range(4)]})
    write_pack(tmp_path, {"data/levels.plist": levels} | {f"maps/{number}.txt": "P__E" for number in range(4)})
    editor = PackEditor(tmp_path, count().__next__)
    assert editor.reader.prepare_check()().checked
    (tmp_path / f"maps/{saved}.txt").write_text("P___E")
    for _ in range(100):
        editor.update()
    assert editor.revision == 1


@pytest.mark.parametrize(("keeps_mine", "kept", "lost"), [(True, "P#__", [3]), (False, "P__#_", [1])])
def test_a_conflict_is_never_overwritten_and_the_loser_is_one_undo_away(desk, keeps_mine, kept, lost):
    desk.paint(1)
    desk.path.write_text("P__#_")
    desk.editor.save()
    desk.wait(5)
    assert (desk.editor.files.conflicts, desk.path.read_text(), desk.bricks()) == ([desk.path], "P__#_", [1])
    desk.editor.resolve_conflict(desk.path, keeps_mine)
    assert (desk.editor.files.conflicts, desk.path.read_text()) == ([], kept)
    desk.editor.undo()
    assert desk.bricks() == lost


def test_a_save_that_fails_is_reported_and_tried_again(desk, monkeypatch):
    def full(_path, _data):
        raise OSError(28, "No space left on device")

    desk.paint(1)
    with monkeypatch.context() as patch:
        patch.setattr(working_copy, "write_atomically", full)
        desk.wait(2)
    assert "No space" in desk.editor.files.save_problem.cause
    desk.wait(2)
    assert (desk.path.read_text(), desk.editor.files.save_problem) == ("P#__", None)


def test_a_rename_takes_the_secret_exits_along_and_leaves_the_map_its_name(desk):
    editor = desk.editor
    level_list.copy_level(editor, FIRST)
    third = level_list.add_level(editor, LevelKind.LEVEL, "Field")
    with editor.undo_step("Paint"):
        for level in SECOND, third:
            editor.map(level).paint(Thing.of(Role.EXIT, leadsTo="cave"), [(2, 0)])
    level_list.rename_level(editor, FIRST, "Deep Pit")
    assert [editor.map(level).at((2, 0))[0].get("leadsTo") for level in (SECOND, third)] == ["Deep Pit"] * 2
    assert sorted(path.name for path in desk.path.parent.glob("*.txt")) == ["cave-2.txt", "cave.txt"]


def test_a_map_is_deleted_only_with_its_last_level_and_all_that_share_it_get_the_legend(desk):
    with desk.editor.undo_step("Share the map"):
        desk.editor.plist().duplicate(FIRST.plist_path())
        desk.editor.map(FIRST).paint(Thing.of(Role.TERRAIN, "crate"), [(3, 0)])
    level_list.delete_level(desk.editor, FIRST)
    assert desk.bricks() == [3]
    level_list.delete_level(desk.editor, FIRST)
    assert not desk.path.exists()


def test_a_new_pack_with_a_new_arena_has_no_problems(tmp_path):
    make_pack(tmp_path, "Mine")
    level_list.add_level(PackEditor(tmp_path), LevelKind.ARENA, "Ring", "furnace")
    checked = check_pack(tmp_path)
    assert (checked.pack.name, len(checked.plans), len(checked.arena_plans), checked.warnings) == ("Mine", 1, 1, [])
    with pytest.raises(ValidationError, match="nothing is ever overwritten"):
        make_pack(tmp_path, "Again")


def test_a_built_in_or_zipped_pack_is_offered_as_a_copy(tmp_path):
    write_zip(zipped := tmp_path / "theirs.zip")
    for given in BUILT_IN, zipped:
        with pytest.raises(ValidationError, match="Edit a copy"):
            level_list.rename_level(PackEditor(given), FIRST, "Mine")
        copy_pack(given, copy := tmp_path / "copies" / given.stem, "Mine")
        assert PackEditor(copy).read(FIRST).pack.name == "Mine"
