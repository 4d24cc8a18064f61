"""A small pack can't cost a great deal: it is refused where it passes a limit on the whole."""

import plistlib
from zlib import crc32

import pytest
from PIL import ImageFile

from bomber.pack import budget
from bomber.pack.media import finder
from bomber.workshop.check import check_pack
from tests.support.packs import assert_refused, errors_of, layers, mark, marked, plist, png, tileset, tmx, write_pack
from tests.support.sounds import wav

FIELD = "_____\n" * 5


def many_levels(levels, **defaults):
    whole = {"defaults": {"brickCount": 1, **defaults}, "levels": list(levels)}
    return {"data/levels.plist": plistlib.dumps(whole, fmt=plistlib.FMT_BINARY)}


def with_slots(level_count):
    slots = (mark("slot", (x, 2), kind="room") for x in range(4, 9))
    pieces = {f"room/{number}.txt": "_" for number in range(10)}
    return marked(*slots, pieces=pieces) | many_levels([{}] * level_count, map="field.tmx")


def with_effects(*names):
    items = {item: {"sound": name} for item, name in zip(("bomb", "range", "kick"), names, strict=True)}
    return {"data/items.plist": plist(items)} | {f"data/{name}.wav": wav(frames=44100) for name in "abc"}


def test_a_map_counts_once_however_many_levels_use_it(tmp_path, monkeypatch):
    monkeypatch.setattr(budget.CELLS, "most", 100)
    assert len(check_pack(write_pack(tmp_path, many_levels([{}] * 1000, layout=FIELD))).plans) == 1000
    assert_refused(tmp_path, many_levels({"layout": FIELD + "\n" * each} for each in range(99)), "level 5", "100 cells")
    assert_refused(tmp_path, many_levels([{"rules": {"fuse": 2}}] * 99, layout=FIELD), "level 4", "100 cells")


def test_a_map_with_a_mistake_counts_towards_the_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(budget.CELLS, "most", 100)
    *mistakes, last = errors_of(tmp_path, many_levels({"layout": "%" + FIELD[1:] + "\n" * each} for each in range(99)))
    assert (len(mistakes), "100 cells" in last) == (4, True)


LARGE_TILESET = tileset(first_gid=0, inner="<unknown/>" * 10_000)
TEN_TILESETS = tmx(tilesets="".join(f'<tileset firstgid="{1 + 8 * each}" source="set.tsx"/>' for each in range(10)))
REPEATED_IMAGE = '<imagelayer repeatx="1" repeaty="1"><image source="tiles.png"/></imagelayer>'
COSTLY = {
    "waves in the defaults": (budget.VALUES, 1000, many_levels([{}] * 50, layout=FIELD, waves=[{"ghost": 1}] * 20)),
    "words in the defaults": (budget.VALUES, 1000, many_levels([{}] * 50, layout=FIELD, name="long" * 200)),
    "a layout in the defaults": (budget.CHARACTERS, 10**6, many_levels([{}] * 50, layout=FIELD + " " * 10**5)),
    "one tileset many times": (budget.LINES, 50_000, {"maps/set.tsx": LARGE_TILESET, "maps/field.tmx": TEN_TILESETS}),
    "kinds in many levels": (budget.KINDS_IN_LEVELS, 1000, many_levels([{}] * 50, layout=FIELD)),
    "empty layers": (budget.LAYER_CELLS, 399, {}),
    "objects": (budget.OBJECTS, 9, marked(*[mark("clear", (5, 2))] * 10)),
    "large objects": (budget.OBJECT_CELLS, 999, marked(*[mark("clear", (1, 1), (18, 3))] * 10)),
    "repeats": (budget.IMAGE_REPEATS, 9, {"maps/field.tmx": tmx([*layers(), REPEATED_IMAGE])}),
    "tiles": (budget.TILES, 99, {}),
    "pieces": (budget.PIECES, 99, with_slots(1)),
    "pieces in many levels": (budget.PIECES_IN_LEVELS, 999, with_slots(10)),
    "files in a folder": (
        budget.FILE_SEARCHES,
        700,
        with_slots(1) | {f"maps/pieces/room/{n}.md": "" for n in range(150)},
    ),
    "bytes of pictures": (budget.PICTURE_BYTES, 2**25, {"data/cover.png": png() + bytes(2**25)}),
    "sound effects": (budget.SAMPLES, 250_000, with_effects("a.wav", "b.wav", "c.wav")),
}


@pytest.mark.parametrize("name", COSTLY)
def test_a_pack_past_a_limit_gets_one_error_that_names_it(tmp_path, monkeypatch, name):
    limit, most, files = COSTLY[name]
    monkeypatch.setattr(limit, "most", most)
    assert_refused(tmp_path, files, f"limit of {most:,} {limit.what}")


def test_a_file_of_countless_kinds_is_refused_unread(tmp_path):
    assert_refused(tmp_path, {"data/items.plist": plist({f"item {n}": {} for n in range(501)})}, "limit is 500")


def test_too_many_pixels_are_refused_before_any_is_decoded(tmp_path, monkeypatch):
    check_pack(write_pack(tmp_path))
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("an image was decoded"))
    header = png()[:12] + (size := b"IHDR" + (8192).to_bytes(4) * 2 + png()[24:29]) + crc32(size).to_bytes(4)
    pictures = {f"data/{number}.png": header + png()[33:] for number in range(30)}
    worlds = {name: {"backdrop": name.removeprefix("data/"), "music": "music/title.ogg"} for name in pictures}
    assert_refused(tmp_path, pictures | {"data/worlds.plist": plist(worlds)}, "400,000,000 pixels")


def test_a_sound_is_decoded_once_by_whichever_paths_it_is_named(tmp_path, monkeypatch):
    read = []
    monkeypatch.setattr(finder, "read_sound", lambda path, *_, **__: read.append(path.name))
    check_pack(write_pack(tmp_path, with_effects("a.wav", "a.wav", "../data/a.wav")))
    assert read.count("a.wav") == 1
