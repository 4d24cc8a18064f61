import json
import shutil
from hashlib import sha256

import pytest

from bomber.library.entry import PackCategory
from bomber.library.shelf import Shelf
from bomber.saves import data_folder, progress_store
from bomber.workshop.check import check_pack
from bomber.workshop.share import shared_zip_of
from tests.support.packs import named, write_pack, write_zip

CAVES = named("Caves", "Mouth", "Lake", "Deep")


def clear(pack, index, stars=3):
    progress_store(pack, pytest.fail).change(lambda progress: progress.note_clear(index, stars, 100))


def stars_in(pack):
    return [best.stars if best else 0 for best in progress_store(pack, pytest.fail).value.bests]


def pack_at(folder, files=CAVES):
    return check_pack(write_pack(folder, files)).pack


def added_by(shelf):
    return [entry for entry in shelf.entries() if entry.category is PackCategory.ADDED]


def test_progress_follows_a_pack_that_is_moved_zipped_and_moved_back(tmp_path):
    clear(pack_at(tmp_path / "here"), 0)
    moved = check_pack((tmp_path / "here").rename(tmp_path / "there"))
    clear(moved.pack, 1, 2)
    (path := tmp_path / "caves.zip").write_bytes(shared_zip_of(moved).data)
    clear(check_pack(path).pack, 2, 1)
    assert stars_in(check_pack((tmp_path / "there").rename(tmp_path / "here")).pack) == [3, 2, 1]


def test_progress_follows_a_pack_that_has_no_name_to_a_folder_of_another(tmp_path):
    clear(pack_at(tmp_path / "here", {}), 0)
    assert stars_in(pack_at(tmp_path / "there", {})) == [3]


@pytest.mark.parametrize(
    ("before", "after", "stars"),
    [
        (CAVES, named("Caves", "Porch", "Mouth", "Lake", "Deep"), [0, 3, 0, 0]),
        (named("Caves", "Mouth", "B", "C", author="Zoë"), named("Caves", "Mouth", author="Zoë"), [3]),
        (named("Caves", "Mouth", "B", author="Zoë"), named("Caves", "Mouth", author="Ida"), [0]),
        (CAVES, named("Hills", "Mouth"), [0]),
        (CAVES, named("Caves", "Mouth"), [0]),
    ],
    ids=["grown", "cut down by its author", "another's", "another name", "little but the name"],
)
def test_progress_follows_to_a_new_version_and_to_no_other_pack(tmp_path, before, after, stars):
    clear(pack_at(tmp_path / "old", before), 0)
    assert stars_in(pack_at(tmp_path / "new", after)) == stars


def save_as_0_1_0_did(folder, level_name):
    path = data_folder() / f"progress/pack-{sha256(bytes(folder.resolve())).hexdigest()[:12]}.json"
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps({"format": 1, "cleared": {level_name: {"stars": 2, "ticks": 9, "level_index": 0}}}))


def test_progress_of_0_1_0_follows_a_pack_that_has_moved_since(tmp_path):
    save_as_0_1_0_did(tmp_path / "gone", "Mouth")
    assert stars_in(pack_at(tmp_path / "hills", named("Hills", "Foot"))) == [0]
    assert stars_in(pack_at(tmp_path / "caves")) == [2, 0, 0]


def test_progress_of_0_1_0_in_levels_with_no_names_comes_along_when_the_folder_is_added(tmp_path):
    save_as_0_1_0_did(folder := write_pack(tmp_path / "pack"), "Level 1")
    assert stars_in(Shelf().add(folder, pytest.fail).pack) == [2]


def test_an_added_pack_outlives_its_download_and_its_progress_outlives_it(tmp_path):
    shelf = Shelf()
    clear(shelf.add(write_zip(tmp_path / "caves.zip", CAVES), pytest.fail).pack, 1)
    (tmp_path / "caves.zip").unlink()
    (entry,) = added_by(Shelf())
    assert entry.pack.name == "Caves"
    shelf.remove(entry)
    assert added_by(shelf) == []
    assert stars_in(shelf.add(write_pack(tmp_path / "again", CAVES), pytest.fail).pack) == [0, 3, 0]


def test_an_update_is_told_from_a_namesake_and_a_broken_one_is_not_added(tmp_path):
    shelf = Shelf()
    clear((old := shelf.add(write_zip(tmp_path / "1.zip", CAVES), pytest.fail)).pack, 0)
    update = shelf.add(write_zip(tmp_path / "2.zip", named("Caves", "Mouth", "Lake", "Deep", "End")), pytest.fail)
    assert (shelf.other_versions_of(update), stars_in(update.pack)) == ([old], [3, 0, 0, 0])
    assert shelf.add(write_zip(tmp_path / "3.zip", named("Caves")), pytest.fail).errors
    namesake = shelf.add(write_zip(tmp_path / "4.zip", named("Caves", "Other")), pytest.fail)
    assert (shelf.other_versions_of(namesake), set(added_by(shelf))) == ([], {old, update, namesake})


def test_a_pack_with_no_name_keeps_its_zips_and_is_added_once_however_it_comes(tmp_path):
    shelf = Shelf()
    entry = shelf.add(write_zip(tmp_path / "Zoë's v1.2.zip"), pytest.fail)
    assert entry.pack.name == "Zoë's v1.2"
    assert [shelf.add(write_pack(tmp_path / "Zoë's v1.2"), pytest.fail).path] == [entry.path]


def test_each_new_pack_is_one_of_its_own():
    shelf = Shelf()
    clear((first := shelf.create_pack()).pack, 0)
    second = shelf.create_pack()
    assert (any(stars_in(second.pack)), second.path == first.path) == (False, False)
    shelf.add(shelf.share(first)[0], pytest.fail)
    assert shelf.other_versions_of(shelf.add(shelf.share(second)[0], pytest.fail)) == []


def test_a_pack_that_is_being_made_is_read_again_once_it_changes():
    shelf = Shelf()
    made = shelf.create_pack()
    assert made in shelf.entries()
    shutil.rmtree(made.path / "maps")
    assert next(entry for entry in shelf.entries() if entry.path == made.path).errors


def test_an_opened_pack_is_read_again_once_a_file_that_its_level_used_changes():
    shelf, folder = Shelf(), write_pack(PackCategory.OWN.folder / "mine")
    entry = shelf.entries()[-1]
    assert entry.pack.levels[0].template
    assert shelf.entries()[-1] is entry
    (folder / "maps/tiles.png").write_bytes(b"no picture")
    again = shelf.entries()[-1]
    again.check()
    assert "tiles.png is damaged" in again.errors[0].cause
