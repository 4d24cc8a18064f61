"""A pack reads nothing outside itself, and has limits as a whole."""

import pytest

from bomber.model.problem import ValidationError
from bomber.pack import paths
from bomber.pack.built_in_terrain import built_in_terrain_kinds
from bomber.pack.files import recording_files_looked_for
from bomber.pack.maps.plain_look import sample_map_template
from bomber.pack.opening import open_pack
from bomber.workshop.check import check_pack
from tests.support.machine import link
from tests.support.packs import assert_refused, levels, plist, png, text_files, tileset, tmx, write_pack
from tests.support.sounds import wav

PRIVATE = {
    "picture": ("private.png", png(), lambda name: {"data/items.plist": plist({"bomb": {"picture": name}})}),
    "backdrop": ("private.png", png(), lambda name: {"data/worlds.plist": plist({"dunes": {"backdrop": name}})}),
    "music": ("private.wav", wav(), lambda name: {"data/worlds.plist": plist({"dunes": {"music": name}})}),
    "map": (
        "private.txt",
        "P_#\n__E",
        lambda name: {"data/levels.plist": plist({"levels": [{"map": name, "brickCount": 0}]})},
    ),
}


@pytest.mark.parametrize("way", ["absolute", "upwards", "backslashes", "link", "linked folder"])
@pytest.mark.parametrize("key", PRIVATE)
def test_a_file_outside_the_pack_is_refused(tmp_path, key, way):
    name, content, naming = PRIVATE[key]
    (private := tmp_path / name).write_bytes(content.encode() if key == "map" else content)
    part = tmp_path / "pack" / ("maps" if key == "map" else "data")
    if "link" in way:
        link(*((part / name, private) if way == "link" else (part / "door", tmp_path)))
    path = {"absolute": str(private), "upwards": f"../../{name}", "backslashes": f"..\\..\\{name}", "link": name}
    assert_refused(tmp_path / "pack", naming(path.get(way, f"door/{name}")), key, name, "outside the pack")


@pytest.mark.parametrize("name", ["private.png", "privat.png", "deeper/private.png"])
def test_someone_elses_pack_is_not_told_what_lies_behind_its_link(tmp_path, name):
    (tmp_path / "private.png").write_bytes(png())
    link(tmp_path / "pack/maps/door", tmp_path)
    pack = write_pack(tmp_path / "pack", {"maps/field.tmx": tmx(tilesets=tileset(image=f"door/{name}"))})
    with pytest.raises(ValidationError) as refused:
        check_pack(pack, is_untrusted=True)
    assert all("outside the pack" in problem.cause for problem in refused.value.problems)


def test_links_are_not_followed_for_each_file_that_someone_elses_pack_borrows(tmp_path, monkeypatch):
    followed, realpath = [], paths.realpath
    monkeypatch.setattr(paths, "realpath", lambda path: followed.append(path) or realpath(path))
    opened = open_pack(write_pack(tmp_path), is_untrusted=True)
    assert len(followed) < len(opened.files.files_looked_for) / 10


def test_the_built_in_pack_lends_only_its_own_data_and_maps(tmp_path):
    naming = PRIVATE["picture"][2]
    assert check_pack(write_pack(tmp_path, naming("../maps/tiles/markers.png"))).warnings == []
    assert_refused(tmp_path, naming("../docs/pictures/play.jpg"), "play.jpg", "is not in")


def test_a_way_round_that_stays_inside_is_taken_also_in_a_pack_reached_by_a_link(tmp_path):
    write_pack(
        tmp_path / "pack",
        PRIVATE["picture"][2]("../maps/tiles.png") | {"data/levels.plist": levels(map="../maps/field.tmx")},
    )
    link(tmp_path / "shortcut", tmp_path / "pack")
    assert check_pack(tmp_path / "shortcut").warnings == []


def test_the_files_of_the_built_in_look_are_not_taken_for_a_packs():
    sample_map_template.cache_clear()
    built_in_terrain_kinds.cache_clear()
    with recording_files_looked_for() as sought:
        sample_map_template()
    assert not sought


def test_a_tileset_from_outside_gets_one_warning_that_it_wont_travel(tmp_path):
    linked = tmx(tilesets='<tileset firstgid="1" source="../../art/set.tsx"/>')
    files = {"maps/field.tmx": linked, "../art/set.tsx": tileset(first_gid=None, image="../pack/maps/tiles.png")}
    (warning,) = check_pack(write_pack(tmp_path / "pack", files)).warnings
    assert (warning.location.file, "won't travel" in warning.cause) == (tmp_path / "art/set.tsx", True)


def test_a_projects_object_types_file_from_outside_gets_a_warning(tmp_path):
    files = {"mine.tiled-project": '{"objectTypesFile": "../types.xml"}', "../types.xml": "<objecttypes/>"}
    (warning,) = check_pack(write_pack(tmp_path / "pack", files)).warnings
    assert (warning.location.file, "won't travel" in warning.cause) == (tmp_path / "types.xml", True)


def test_the_built_in_tiles_that_stand_in_are_no_link_out_of_the_pack(tmp_path):
    sample_map_template.cache_clear()
    assert check_pack(write_pack(tmp_path, text_files("P_#\n___"))).warnings == []
