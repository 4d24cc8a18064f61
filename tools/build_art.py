"""Renders the SVG sources in tools/art to the committed PNGs.

uv run --group assets -m tools.build_art [NAME ...]

A NAME is a source, such as toad, or a folder of them, such as terrain.
"""

import io
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

ROOT = Path(__file__).parent.parent
SOURCES = ROOT / "tools/art"
DESTINATIONS = {
    "tiles": "maps/tiles",
    "backdrops": "data/pictures/backdrops",
    "bombs": "data/pictures/bombs",
    "box-of-tricks": "packs/box-of-tricks/data/pictures",
    "box-of-tricks-cover": "packs/box-of-tricks/data",
    "covers": "data",
    "enemies": "data/pictures/enemies",
    "items": "data/pictures/items",
    "mounts": "data/pictures/mounts",
    "sprites": "data/theme",
    "terrain": "data/pictures/terrain",
    "upgrades": "data/pictures/upgrades",
    "window": "bomber/ui/assets",
}
COPIED_TILES = [ROOT / "packs" / name / "maps/tiles" for name in ("box-of-tricks", "head-scratchers")]
DEFAULT_WORLD = "orchard"
TERRAIN_PX_PER_UNIT = 2


def rasterize(source: Path, style_sheet: str | None = None) -> Image.Image:
    # No system fonts, so that every machine renders the same pixels.
    png = resvg_py.svg_to_bytes(
        svg_path=str(source), resources_dir=str(source.parent), style_sheet=style_sheet, skip_system_fonts=True
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGB" if source.parent.name == "backdrops" else "RGBA")


def terrain_pictures(source: Path) -> Iterator[tuple[Path, Image.Image]]:
    """Yields the path and picture of each <view> in a terrain source.

    A view of the class "per-world" gives one picture for each style sheet in terrain/worlds, which sets the colours
    and hides the other worlds' shapes. The default world's picture has the plain name. A view of the class "theme"
    belongs to no kind of terrain, so its picture is saved with the theme's sprites.
    """
    views = ElementTree.parse(source).findall("{*}view")
    for style in sorted(SOURCES.glob("terrain/worlds/*.css")):
        sheet = rasterize(source, style.read_text(encoding="utf-8"))
        for view in views:
            x, y, width, height = (int(units) * TERRAIN_PX_PER_UNIT for units in view.attrib["viewBox"].split())
            picture = sheet.crop((x, y, x + width, y + height))
            folder = ROOT / DESTINATIONS["sprites" if view.get("class") == "theme" else "terrain"]
            if style.stem == DEFAULT_WORLD:
                yield folder / f"{view.attrib['id']}.png", picture
            elif view.get("class") == "per-world":
                yield folder / f"{view.attrib['id']}-{style.stem}.png", picture


def render(source: Path) -> Iterator[Path]:
    folder = ROOT / DESTINATIONS[source.parent.name]
    folder.mkdir(parents=True, exist_ok=True)
    is_terrain = source.parent.name == "terrain"
    pictures = [*terrain_pictures(source)] if is_terrain else [(folder / f"{source.stem}.png", rasterize(source))]
    # A kind of bomb has a style sheet beside it, which recolours the usual flames.
    if (style := source.with_name(f"{source.stem}-flame.css")).exists():
        flames = rasterize(SOURCES / "sprites/flame.svg", style.read_text(encoding="utf-8"))
        pictures.append((folder / f"{style.stem}.png", flames))
    for target, picture in pictures:
        picture.save(target, optimize=True)
        yield target


if __name__ == "__main__":
    # The terrain tileset, the keg and the covers are made of other pictures, so they come last.
    for svg in sorted(SOURCES.glob("*/*.svg"), key=lambda path: (path.stem in ("terrain", "keg", "cover"), path)):
        if len(sys.argv) == 1 or {svg.stem, svg.parent.name} & set(sys.argv[1:]):
            for png_path in render(svg):
                print(png_path.relative_to(ROOT))
    # These packs keep copies of the tiles where a designer's pack does, so that their maps also work in such a pack.
    for copy in (path for folder in COPIED_TILES for path in folder.iterdir()):
        shutil.copyfile(ROOT / DESTINATIONS["tiles"] / copy.name, copy)
