"""Renders the SVG sources in tools/art to the committed PNGs.

uv run --group assets -m tools.build_art [NAME ...]
"""

import io
import sys
from pathlib import Path

import resvg_py
from PIL import Image

ROOT = Path(__file__).parent.parent
SOURCES = ROOT / "tools/art"
DESTINATIONS = {
    "tiles": "maps/tiles",
    "backdrops": "data/pictures/backdrops",
    "covers": "data",
    "enemies": "data/pictures/enemies",
    "items": "data/pictures/items",
    "mounts": "data/pictures/mounts",
    "sprites": "data/theme",
    "upgrades": "data/pictures/upgrades",
    "window": "bomber/ui/assets",
}


def render(source: Path) -> Path:
    target = ROOT / DESTINATIONS[source.parent.name] / f"{source.stem}.png"
    # No system fonts, so that every machine renders the same pixels.
    png = resvg_py.svg_to_bytes(svg_path=str(source), resources_dir=str(source.parent), skip_system_fonts=True)
    target.parent.mkdir(parents=True, exist_ok=True)
    image = Image.open(io.BytesIO(bytes(png)))
    image.convert("RGB" if source.parent.name == "backdrops" else "RGBA").save(target, optimize=True)
    return target


if __name__ == "__main__":
    # The cover is made of the other pictures, so it comes last.
    for svg in sorted(SOURCES.glob("*/*.svg"), key=lambda path: (path.parent.name == "covers", path)):
        if len(sys.argv) == 1 or svg.stem in sys.argv[1:]:
            print(render(svg).relative_to(ROOT))
