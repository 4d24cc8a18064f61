import json
import re
import shutil
from itertools import product
from zipfile import ZipFile

import pytest

from bomber.generate import artwork_of, deal
from bomber.library.entry import PackCategory
from bomber.library.shelf import Shelf
from bomber.pack.zips.archive import zipped
from bomber.paint.board import board_picture
from bomber.workshop.check import check_pack
from bomber.workshop.share import shared_zip_of
from tests.support.command import bomber
from tests.support.machine import link, run_tiled
from tests.support.packs import layers, levels, named, objects, png, tileset, tmx, write_pack


def shared(folder):
    result = bomber("share", folder, "-o", path := folder.parent / "out.zip")
    assert result.exit_code == 0, result.output
    with ZipFile(path) as archive:
        return path, {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}, result.output


def looks(path):
    checked = check_pack(path)
    return [board_picture(deal(plan, 1), artwork_of(plan, 1), 16).tobytes() for plan in checked.plans]


def linking_outside(tmp_path):
    """By a relative path, an absolute one and a template, with two pictures of one name."""
    art = tmp_path / "art"
    elsewhere = {
        "sets/tiles.tsx": tileset(first_gid=0, image="../tiles.png"),
        "tiles.png": png(),
        "more/tiles.png": png(32, 32),
        "start.tx": '<template><object type="start" width="16" height="16"/></template>',
    }
    for name, content in elsewhere.items():
        (art / name).parent.mkdir(parents=True, exist_ok=True)
        (art / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    scenery = f'<imagelayer name="sky"><image source="{(art / "more/tiles.png").as_posix()}"/></imagelayer>'
    start = objects('<object id="1" template="../../art/start.tx" x="32" y="32"/>')
    field = tmx([*layers(), scenery, start], '<tileset firstgid="1" source="../../art/sets/tiles.tsx"/>')
    return write_pack(tmp_path / "pack", {"maps/field.tmx": field, "maps/tiles.png": None})


def test_what_is_linked_from_elsewhere_is_gathered_in(tmp_path):
    before = looks(pack := linking_outside(tmp_path))
    path, contents, output = shared(pack)
    shutil.rmtree(tmp_path / "art")
    assert (looks(path), check_pack(path).warnings, output.count("Gathered")) == (before, [], 4)
    assert not any(tmp_path.name.encode() in data for data in contents.values())


def test_tiled_finds_what_was_gathered(tmp_path):
    path, _, _ = shared(pack := linking_outside(tmp_path))
    run_tiled("tmxrasterizer", pack / "maps/field.tmx", tmp_path / "before.png")
    shutil.rmtree(tmp_path / "art")
    shutil.unpack_archive(path, tmp_path / "friend")
    run_tiled("tmxrasterizer", tmp_path / "friend/pack/maps/field.tmx", tmp_path / "after.png")
    assert (tmp_path / "after.png").read_bytes() == (tmp_path / "before.png").read_bytes()


def test_a_tileset_behind_a_link_travels_as_a_file(tmp_path):
    (tmp_path / "tiles.png").write_bytes(png())
    link(tmp_path / "pack/maps/tiles.png", tmp_path / "tiles.png")
    path, _, _ = shared(pack := write_pack(tmp_path / "pack", {"maps/tiles.png": None}))
    assert looks(path) == looks(pack)


def test_only_what_the_pack_uses_leaves_the_machine(tmp_path):
    (tmp_path / "diary.txt").write_text("secret")
    hidden = '<imagelayer name="notes" visible="0"><image source="../../diary.txt"/></imagelayer>'
    project = {"commands": [{"command": "/home/secret/bomber"}], "objectTypesFile": "../diary.txt"}
    files = {"maps/field.tmx": tmx([*layers(), hidden]), "maps/draft.tmx": "secret", "README.txt": "Hello"}
    _, contents, _ = shared(write_pack(tmp_path / "pack", files | {"a.tiled-project": json.dumps(project)}))
    assert set(contents) == {"README.txt", "a.tiled-project", "data/levels.plist", "maps/field.tmx", "maps/tiles.png"}
    assert [name for name, data in contents.items() if b"secret" in data or b"diary" in data] == []


def test_the_starter_pack_travels_whole_and_always_as_the_same_bytes(starter):
    path, _, _ = shared(starter.pack.source_path)
    first, travelled = path.read_bytes(), check_pack(path)
    assert [deal(plan, 3) for plan in travelled.plans] == [deal(plan, 3) for plan in starter.plans]
    assert shared(starter.pack.source_path)[0].read_bytes() == first


def test_a_broken_pack_is_not_written(tmp_path):
    result = bomber(
        "share", write_pack(tmp_path, {"data/levels.plist": levels(brickCount=999)}), "-o", tmp_path / "a.zip"
    )
    assert (result.exit_code, (tmp_path / "a.zip").exists()) == (1, False)


def test_sharing_writes_over_nothing_but_an_earlier_version(tmp_path, monkeypatch):
    def share(name, level, author):
        assert bomber("share", write_pack(tmp_path / "pack", named(name, level, author=author))).exit_code == 0

    monkeypatch.chdir(tmp_path)
    (tmp_path / "Boom.zip").write_bytes(photos := zipped({"holiday.jpg": b"photo"}))
    share("Boom?", "First", "")
    share("Boom!", "Second", "Ann")
    share("Boom!", "Third", "Bob")
    share("Boom?", "First, mended", "Ann")
    found = [check_pack(tmp_path / f"Boom ({number}).zip").pack.levels[0].name for number in (2, 3, 4)]
    assert (found, (tmp_path / "Boom.zip").read_bytes()) == (["First, mended", "Second", "Third"], photos)


def test_a_pack_with_no_name_is_shared_over_its_own_zip(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for bricks in 20, 21:
        bomber("share", write_pack(tmp_path / ".cafe\u0301s", {"data/levels.plist": levels(brickCount=bricks)}))
    assert [check_pack(path).pack.levels[0].brick_count for path in tmp_path.glob("*.zip")] == [21]


def test_the_share_button_keeps_packs_of_like_names_apart():
    for index, name in enumerate(["Boom?", "Boom!"]):
        write_pack(PackCategory.OWN.folder / str(index), named(name, "One"))
    shelf = Shelf()
    paths = [shelf.share(entry)[0] for entry in shelf.entries() if entry.category is PackCategory.OWN]
    assert [check_pack(path).pack.name for path in paths] == ["Boom?", "Boom!"]


@pytest.mark.parametrize(("on_disk", "in_links"), list(product(["e\u0301", "\u00e9"], repeat=2)))
def test_an_accent_may_be_spelt_either_way(tmp_path, on_disk, in_links):
    files = {
        f"maps/pav{on_disk}.png": png(),
        f"maps/caf{on_disk}.tmx": tmx(tilesets=tileset(image=f"pav{in_links}.png")),
        "data/levels.plist": levels(map=f"caf{in_links}.tmx"),
    }
    path, contents, _ = shared(pack := write_pack(tmp_path / "pack", files))
    assert looks(path) == looks(pack)
    assert "pav\u00e9.png".encode() in contents["maps/caf\u00e9.tmx"]


def test_the_maps_that_are_left_out_are_named(tmp_path):
    files = {"maps/yard.tmx": tmx(), "maps/new/cave.txt": "P_E", "maps/LICENSE.txt": "Free", "ideas.txt": "More"}
    _, _, output = shared(write_pack(tmp_path / "pack", files))
    assert re.findall(r"Left out (\S+),", output) == ["maps/new/cave.txt", "maps/yard.tmx"]


def test_no_map_of_the_starter_pack_is_left_out(starter):
    assert shared_zip_of(starter).maps_left_out == []
