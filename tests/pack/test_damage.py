"""However a file is damaged, the result is a level or a problem."""

import plistlib
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bomber.generate import deal
from bomber.model.problem import ValidationError
from bomber.pack import BUILT_IN
from bomber.paint.terrain import TerrainArt
from bomber.paint.tiles import TileCutter
from bomber.workshop.check import CheckCache, check_pack
from tests.support.packs import BRICK, LEVEL, START, kind, layer, layers, objects, plist, tileset, tmx, write_pack

ANIMATED = (
    '<tile id="0"><animation><frame tileid="0" duration="90"/><frame tileid="1" duration="90"/></animation></tile>'
)
RICH_MAP = tmx(
    [
        '<group opacity="0.5" offsetx="1.5" tintcolor="#ff8080">',
        layer("zipped", {(2, 2): 1}, encoding="zlib"),
        layer("chunked", {(2, 2): 9}, encoding="zstd", is_infinite=True),
        '<imagelayer repeatx="1"><image source="tiles.png" trans="ff00ff"/></imagelayer></group>',
        *layers({(4, 2): BRICK})[1:],
        objects(
            f'<object id="1" gid="{START}" x="32" y="16" width="16" height="16"/>',
            '<object id="2" gid="1" x="40" y="40" width="20" height="30" rotation="20"/>',
            '<object id="3" type="clear" x="90" y="0" width="40" height="16"><ellipse/></object>',
            '<object id="4" template="foe.tx" x="200" y="16"/>',
        ),
    ],
    tileset("type", inner=ANIMATED + '<tileoffset x="1" y="2"/>') + '<tileset firstgid="9" source="more.tsx"/>',
)
ENTRIES = [
    LEVEL | {"itemWeights": {"bomb": 2.5}},
    {"map": "field.txt", "brickCount": 3},
    {"layout": "P_#\n__#", "brickCount": 0},
]
ARENA = {"layout": "P_____P\n1~>_<~1\n_______\nP_____P", "symmetry": "mirror", "brickCount": 2, "itemCount": 2}
FILES = {
    "maps/field.tmx": RICH_MAP,
    "maps/more.tsx": '<tileset tilewidth="16" tileheight="16">'
    '<tile id="0" x="4" width="9"><image source="tiles.png"/></tile></tileset>',
    "maps/foe.tx": '<template><tileset firstgid="1" source="more.tsx"/>'
    f'<object gid="1" type="enemy">{kind("ram")}</object></template>',
    "maps/field.txt": "P___#___\n_X_X?X_E\n____O_M_\n",
    "data/levels.plist": plist({"format": 1, "name": "Mine", "levels": ENTRIES, "arenas": [ARENA]}),
    **{f"data/{name}.plist": (BUILT_IN / f"data/{name}.plist").read_text() for name in ("items", "enemies", "rules")},
}
TARGETS = {name: (name, text.encode()) for name, text in FILES.items()} | {
    "binary plist": ("data/levels.plist", plistlib.dumps({"levels": ENTRIES}, fmt=plistlib.FMT_BINARY))
}
JUNK = [
    b"",
    b"0",
    b"-1",
    b"1",
    b"7",
    b"0.001",
    b"1e999",
    b"nan",
    b"9999999",
    b"4294967295",
    b"9" * 30,
    b"x",
    b"\xff",
    b"\0",
    b".",
]
JUNK += [b"<dict/>", b"<array/>", b"<true/>", b"<key/>", b"<data/>", b"<group/>", b"<tile/>", b"<image/>", b"<layer/>"]
# Damage that leaves the XML well formed gets furthest into the reader.
SPOTS = [
    rb'(?<==")[^"]*',
    rb' \w+="[^"]*"',
    rb"(?<=>)[^<>\s][^<>]*",
    rb"<(\w+)[^<>]*(/>|>[^<>]*</\1>)",
    rb"(?s).",
    rb"(?s).{1,40}",
]


@st.composite
def damaged(draw, data):
    for _ in range(draw(st.integers(1, 3))):
        if spots := list(re.finditer(draw(st.sampled_from(SPOTS)), data)):
            spot, other = (draw(st.randoms(use_true_random=True)).choice(spots) for _ in range(2))
            data = (
                data[: spot.start()] + draw(st.sampled_from([*JUNK, spot[0] * 2, *[other[0]] * 8])) + data[spot.end() :]
            )
    return data


def load_and_draw(folder, cache=None):
    checked = check_pack(folder, cache=cache)
    for plan in checked.plans + checked.arena_plans:
        level, artwork = deal(plan, 1), plan.spec.template.artwork
        assert level.exit not in level.walls
        art = TerrainArt(level, artwork)
        blocks = [
            (cell, block)
            for cell in level.terrain.non_plain_cells
            if (block := art.cell_look(level.terrain, cell).block)
        ]
        everything = [*artwork.layers_below, blocks, *artwork.layers_above]
        TileCutter.for_artwork(artwork, 4).paint(Image.new("RGBA", (80, 20)), everything)
    return checked


def test_the_files_are_sound_to_begin_with(tmp_path):
    assert len(load_and_draw(write_pack(tmp_path, FILES)).plans) == 3


@pytest.fixture
def cache(tmp_path):
    """The examples share a folder and differ in one file, so only what depends on that file is read again."""
    check_pack(write_pack(tmp_path, FILES), cache=(cache := CheckCache()))
    return cache


@pytest.mark.parametrize(("name", "sound"), TARGETS.values(), ids=TARGETS)
@settings(max_examples=settings().max_examples * 2)
@given(st.data())
def test_damage_gives_a_level_or_a_problem(tmp_path, cache, name, sound, data):
    content = data.draw(damaged(sound))
    (tmp_path / name).unlink()  # Writing over a file would wait for the disk.
    (tmp_path / name).write_bytes(content)
    with suppress(ValidationError):
        load_and_draw(tmp_path, cache)
