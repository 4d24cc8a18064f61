"""Writes packs as Tiled, Xcode and text editors save them."""

import base64
import gzip
import io
import plistlib
import struct
import zlib
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import zstandard
from PIL import Image

from bomber.generate import deal
from bomber.model.problem import ValidationError
from bomber.workshop.check import check_pack

GRASS, STONE, DOOR, BRICK, GEM, START, ENEMY, CLEAR = range(1, 9)
CLASSES = {STONE: "wall", DOOR: "exit", BRICK: "brick", GEM: "item", START: "start", ENEMY: "enemy", CLEAR: "clear"}
FLIP_X, FLIP_DIAGONAL, HEXAGONAL_TURN = (1 << bit for bit in (31, 29, 28))
WIDTH, HEIGHT = 20, 5
PILLARS = {(x, y): STONE for x in range(1, WIDTH, 2) for y in (1, 3)}
LEVEL = {"map": "field.tmx", "brickCount": 20, "itemCount": 3, "enemies": {"fireSprite": 2, "ghost": 1}}


def png(width=128, height=16, mode="RGBA"):
    """No two pixels alike, so that any wrong cut or flip shows."""
    image = Image.new("RGBA", (width, height))
    image.putdata(
        [(x * 37 % 256, y * 53 % 256, (x * 7 + y * 3) % 256, 255) for y in range(height) for x in range(width)]
    )
    image.convert(mode).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


def tileset(classes="", first_gid=1, image="tiles.png", inner="", attributes=""):
    """`classes` is the attribute that carries a tile's class, if any does."""
    tiles = "".join(f'<tile id="{gid - 1}" {classes}="{name}"/>' for gid, name in CLASSES.items()) if classes else ""
    first = f'firstgid="{first_gid}"' if first_gid else ""
    size = "" if "tilewidth" in attributes else 'tilewidth="16" tileheight="16"'
    return f'<tileset {first} name="tiles" {size} {attributes}>\n<image source="{image}"/>{tiles}{inner}</tileset>\n'


def _encoded(gids, encoding):
    if encoding == "csv":
        return 'encoding="csv"', ",".join(map(str, gids))
    if encoding == "xml":
        return "", "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids)
    pack = {"base64": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}[encoding]
    text = base64.b64encode(pack(struct.pack(f"<{len(gids)}I", *gids))).decode()
    return 'encoding="base64"' + f' compression="{encoding}"' * (encoding != "base64"), f"\n   {text}\n  "


def layer(name, tiles, attributes="", encoding="csv", is_infinite=False):
    def block(left, width, height):
        return _encoded([tiles.get((left + x, y), 0) for y in range(height) for x in range(width)], encoding)

    how, data = block(0, WIDTH, HEIGHT)
    if is_infinite:
        lefts = sorted({x // 16 * 16 for x, _ in tiles})
        data = "".join(f'<chunk x="{x}" y="0" width="16" height="16">{block(x, 16, 16)[1]}</chunk>' for x in lefts)
    return f'<layer name="{name}" width="{WIDTH}" height="{HEIGHT}" {attributes}>\n<data {how}>{data}</data></layer>\n'


def layers(objects=(), items=(), under=(), names=("objects", "properties", "underObjects"), **how):
    return [
        layer("ground", {(x, y): GRASS for x in range(WIDTH) for y in range(HEIGHT)}, **how),
        layer(names[2], {(0, 0): DOOR, **dict(under)}, **how),
        layer(names[1], {(0, 0): GEM, **dict(items)}, **how),
        layer(names[0], {(0, 0): BRICK, **PILLARS, **dict(objects)}, **how),
    ]


def tmx(body=None, tilesets=None, attributes=""):
    size = "" if "tilewidth" in attributes else 'tilewidth="16" tileheight="16"'
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<map version="1.8" orientation="orthogonal" width="{WIDTH}" height="{HEIGHT}" {size} {attributes}>\n'
        f"{tileset() if tilesets is None else tilesets}{''.join(body or layers())}</map>\n"
    )


def objects(*things, attributes=""):
    return f'<objectgroup name="marks" {attributes}>' + "".join(things) + "</objectgroup>"


def mark(class_name, at, size=(1, 1), **properties):
    """A rectangle over whole cells."""
    own = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    box = f'x="{at[0] * 16}" y="{at[1] * 16}" width="{size[0] * 16}" height="{size[1] * 16}"'
    return f'<object id="{at[0] + 1}" type="{class_name}" {box}><properties>{own}</properties></object>'


def marked(*marks, walls=(), pieces=(), **changes):
    """The files of a level whose map has these marks, and no pillars."""
    field = tmx([layer("objects", {(0, 0): BRICK, **dict(walls)}), objects(*marks)], tileset("type"))
    files = {
        f"maps/pieces/{name}": text if "<" in text else text.replace(" ", "\n") for name, text in dict(pieces).items()
    }
    return {"maps/field.tmx": field, "data/levels.plist": levels(**changes), **files}


def kind(name):
    return f'<properties><property name="kind" value="{name}"/></properties>'


def plist(value):
    return plistlib.dumps(value, sort_keys=False).decode()


def levels(**changes):
    """One level. A key set to None is left out."""
    return plist({"levels": [{key: value for key, value in (LEVEL | changes).items() if value is not None}]})


def text_files(text, **changes):
    level = {"map": "field.txt", "brickCount": 1, "itemCount": 0, "enemies": None} | changes
    return {"maps/field.txt": text, "data/levels.plist": levels(**level)}


def write_pack(folder, files=()):
    """The plain pack, with `files` laid over it. A file set to None is left out."""
    plain = {"maps/tiles.png": png(), "maps/field.tmx": tmx(), "data/levels.plist": levels()}
    for name, content in (plain | dict(files)).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if content is not None:
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def dealt(folder, files=(), count=3):
    checked = check_pack(write_pack(folder, files))
    return [deal(checked.plans[0], seed) for seed in range(count)]


def template_of(folder, files):
    return check_pack(write_pack(folder, files)).pack.levels[0].template


def errors_of(folder, files):
    with pytest.raises(ValidationError) as refused:
        check_pack(write_pack(folder, files))
    return [str(problem).replace(str(folder), "").replace("\\", "/") for problem in refused.value.problems]


def assert_refused(folder, files, *words):
    """With one problem, which holds each of `words`."""
    (problem,) = errors_of(folder, files)
    assert [word for word in words if word not in problem] == [], problem


def write_zip(path, files=(), top="", compression=ZIP_DEFLATED):
    """The plain pack under `top`, with `files` laid over it. A name may be a ZipInfo, and is then taken as it is."""
    plain = {"maps/tiles.png": png(), "maps/field.tmx": tmx(), "data/levels.plist": levels()}
    with ZipFile(path, "w", compression) as archive:
        for name, content in (plain | dict(files)).items():
            if content is not None:
                archive.writestr(top + name if isinstance(name, str) else name, content)
    return path


def named(name, *level_names, **keys):
    """The files of a pack with that name, and a tiny level for each of those."""
    entries = [
        {"name": each, "layout": "P_E" + "_" * index + "\n__X", "brickCount": 0}
        for index, each in enumerate(level_names)
    ]
    return {"data/levels.plist": plist({"name": name, "levels": entries, **keys})}


def warnings_of(folder, files):
    return [str(problem).replace("\\", "/") for problem in check_pack(write_pack(folder, files)).warnings]
