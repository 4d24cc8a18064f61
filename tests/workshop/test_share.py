import json
import shutil
from zipfile import ZipFile

from bomber.generate import artwork_of, deal
from bomber.paint.board import board_picture
from bomber.workshop.check import check_pack
from tests.support.command import bomber
from tests.support.machine import link, run_tiled
from tests.support.packs import layers, levels, objects, png, tileset, tmx, write_pack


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
    path, _, _ = shared(starter.pack.origin)
    first, travelled = path.read_bytes(), check_pack(path)
    assert [deal(plan, 3) for plan in travelled.plans] == [deal(plan, 3) for plan in starter.plans]
    assert shared(starter.pack.origin)[0].read_bytes() == first


def test_a_broken_pack_is_not_written(tmp_path):
    result = bomber(
        "share", write_pack(tmp_path, {"data/levels.plist": levels(brickCount=999)}), "-o", tmp_path / "a.zip"
    )
    assert (result.exit_code, (tmp_path / "a.zip").exists()) == (1, False)
