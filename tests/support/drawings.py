"""Maps that show off each way in which Tiled can draw, and what tmxrasterizer makes of them."""

import io

from PIL import Image, ImageChops

from bomber.paint.tiles import BARE_FLOOR
from tests.support.machine import run_tiled
from tests.support.packs import BRICK, HEIGHT, WIDTH, layer, levels, objects, png, tileset, tmx

EVERY_FLIP = {(x, y): 1 + (x + y) % 2 * 4 | x % 8 << 29 for x in range(WIDTH) for y in range(HEIGHT)}
SOME = {(x, y): 1 + x % 2 for x in range(2, WIDTH, 3) for y in (1, 2, 4)}
GROUND = layer("ground", EVERY_FLIP)
BLOCKS = {(5, 1): 2, (5, 2): BRICK | 1 << 31, (6, 3): 2 | 1 << 29}
CLASSES = f'<tile id="{BRICK - 1}" type="brick"/>'
ANIMATED = (
    '<tile id="0"><animation><frame tileid="6" duration="100"/><frame tileid="7" duration="300"/></animation></tile>'
)
COLLECTION = (
    '<tileset firstgid="99" name="things" tilewidth="24" tileheight="40"><tileoffset x="3" y="-2"/>'
    '<tile id="0"><image source="tall.png"/></tile><tile id="5"><image source="glass.png"/></tile></tileset>'
)


def glass():
    image = Image.open(io.BytesIO(png(16, 16)))
    image.putalpha(Image.linear_gradient("L").resize((16, 16)))
    image.save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


def drawing(*scenery, above=(), sheet="", inner="", image="tiles.png", attributes="", blocks=""):
    body = [*(scenery or [GROUND]), layer("objects", BLOCKS, blocks), *above]
    return tmx(body, tileset(image=image, inner=CLASSES + inner, attributes=sheet) + COLLECTION, attributes)


TALL = {(x, y): 99 | x % 8 << 29 for x in range(1, 17) for y in (2, 3)}
DRAWINGS = {
    "flips": drawing(),
    "margin and spacing": drawing(image="sheet.png", sheet='margin="19" spacing="3"'),
    "an image wider than saved": drawing(image="sheet.png", sheet='columns="4"').replace(
        '.png"/>', '.png" width="64"/>', 1
    ),
    "transparent colour": drawing().replace('"tiles.png"', '"tiles.png" trans="25350a"'),
    "translucent tiles": drawing(GROUND, layer("glass", dict.fromkeys(SOME, 104))),
    "opacity and tint": drawing(
        GROUND, layer("a", SOME, 'opacity="0.5"'), above=[layer("b", {(9, 0): 2}, 'tintcolor="#ff8040"')]
    ),
    "groups": drawing(
        GROUND,
        '<group opacity="0.5" offsetx="4"><group offsety="-3">' + layer("a", SOME, 'offsetx="1"') + "</group></group>",
        '<group visible="0">' + layer("b", SOME) + '<imagelayer><image source="tall.png"/></imagelayer></group>',
    ),
    "layer order": drawing(
        GROUND,
        '<imagelayer offsetx="70" offsety="9"><image source="tall.png"/></imagelayer>',
        layer("a", SOME),
        above=['<imagelayer offsetx="85" offsety="20" opacity="0.7"><image source="tall.png"/></imagelayer>'],
    ),
    "repeated image": drawing(
        '<imagelayer offsetx="5" repeatx="1" repeaty="1"><image source="tall.png"/></imagelayer>'
    ),
    "tall tiles": drawing(GROUND, layer("a", TALL)),
    "render order": drawing(GROUND, layer("a", TALL), attributes='renderorder="left-up"'),
    "offset blocks": drawing(blocks='offsetx="3" opacity="0.6"'),
    "oblong cells": drawing(attributes='tilewidth="24" tileheight="12"'),
    "tile objects": drawing(
        above=[
            objects(
                '<object id="1" gid="99" x="150" y="70" width="24" height="40"/>',
                f'<object id="2" gid="{99 | 1 << 31}" x="160" y="60" width="24" height="40"/>',
                '<object id="3" gid="2" x="220" y="20" width="16" height="16" rotation="90"/>',
            )
        ]
    ),
    "animation": drawing(inner=ANIMATED),
}
MOMENT_MS = 150


def drawing_files(name):
    images = {"maps/sheet.png": png(100, 75), "maps/tall.png": png(24, 40), "maps/glass.png": glass()}
    return {
        "maps/field.tmx": DRAWINGS[name],
        "data/levels.plist": levels(brickCount=0, itemCount=0, enemies=None),
    } | images


def assert_drawn_as_tiled_draws(ours, folder):
    path, size = folder / "maps/field.tmx", ours.size
    run_tiled("tmxrasterizer", "--no-smoothing", "--advance-animations", MOMENT_MS, path, folder / "tiled.png")
    tileds = Image.open(folder / "tiled.png").convert("RGBA")
    # Tiled grows its picture by the layers' offsets; only "groups" has one that points up.
    top = 3 if 'offsety="-3"' in path.read_text() else 0
    floor = Image.new("RGBA", size, BARE_FLOOR)
    floor.alpha_composite(tileds.crop((0, top, size[0], top + size[1])))
    difference = ImageChops.difference(floor.convert("RGB"), ours.convert("RGB"))
    assert max(most for _, most in difference.getextrema()) <= 3, difference.point(lambda v: v > 3).getbbox()
