import pytest

from bomber.model.pack import LevelKind
from bomber.pack import LEVELS_PLIST
from bomber.saves.progress import Progress
from bomber.studio import deleted
from bomber.studio.deleted import deleted_from
from bomber.studio.editor import LevelId, PackEditor
from bomber.studio.level_list import add_level, delete_level, rename_level, restore_deleted
from bomber.workshop.check import check_pack
from tests.support.packs import plist, write_pack

FIRST = LevelId(LevelKind.LEVEL, 0)
CAVE = {"name": "Cave", "map": "cave.txt", "brickCount": 1, "enemies": {"ghost": "0-1"}}
HALL = {"name": "Hall", "layout": "P___E\n_____", "brickCount": 0}
MAP = "P________\n_X_X_X_X_\n_________\n"


@pytest.fixture
def editor(tmp_path):
    return PackEditor(write_pack(tmp_path, {"maps/cave.txt": MAP, LEVELS_PLIST: plist({"levels": [CAVE, HALL, HALL]})}))


def test_a_deleted_level_comes_back_in_a_later_run_and_replaces_nothing(editor, tmp_path):
    delete_level(editor, FIRST)
    later = PackEditor(tmp_path)
    add_level(later, LevelKind.LEVEL, "Cave")
    (tmp_path / "maps/cave.txt").write_text("a newer file")
    later.save()
    (kept,) = deleted_from(later)
    level = restore_deleted(later, kept)
    assert later.plist().get(level.plist_path()) == CAVE | {"name": "Cave 2", "map": "cave-2.txt"}
    assert [(tmp_path / "maps" / name).read_text() for name in ("cave.txt", "cave-2.txt")] == ["a newer file", MAP]


@pytest.mark.parametrize("deletions", [1, 3])
def test_what_undo_brought_back_is_not_offered(editor, deletions):
    for _ in range(deletions):
        delete_level(editor, FIRST)
    assert len(deleted_from(editor)) == deletions
    for _ in range(deletions):
        editor.undo()
    assert deleted_from(editor) == []


def test_a_level_that_cannot_be_kept_is_not_deleted(editor, tmp_path, monkeypatch):
    def full(_path, _data):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(deleted, "write_atomically", full)
    with pytest.raises(OSError, match="No space"):
        delete_level(editor, FIRST)
    assert (len(editor.levels()), (tmp_path / "maps/cave.txt").read_text()) == (3, MAP)


def test_a_players_stars_stay_with_a_renamed_level(editor, tmp_path):
    progress = Progress().fitted_to(check_pack(tmp_path).pack)
    progress.note_clear(0, stars=3, ticks=100)
    rename_level(editor, FIRST, "Deep Pit")
    editor.save()
    assert progress.fitted_to(check_pack(tmp_path).pack).bests[0].stars == 3
