"""Measures how long it takes to read and to generate a level, for maps of several sizes."""

import plistlib
import random
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from bomber.generate import deal, plan
from bomber.model.grid import all_cells
from bomber.model.problem import Report
from bomber.pack import BUILT_IN
from bomber.pack.content import Content
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.reader import MapReader
from bomber.workshop.check import check_pack
from tools.benchmark.timing import best_seconds_per_call

SIZES = (30, 10), (100, 30), (256, 256)
WALL_GID = 9  # Tiled's global tile ID of a wall in the orchard tileset. An ID of 0 is an empty cell.
GROUND_GID = 1


def run() -> None:
    first_level = check_pack(BUILT_IN).pack.levels[0]
    kind_names = Content(BUILT_IN, Report()).names
    with tempfile.TemporaryDirectory() as folder:
        for width, height in SIZES:
            Path(folder, "map.tmx").write_text(_pillared_map(width, height))

            def load_and_deal(cells: int = width * height) -> None:
                template = MapReader(Path(folder), Conventions(kind_names), Report()).read_file(Path(folder, "map.tmx"))
                deal(plan(replace(first_level, template=template, brick_count=cells // 4)), seed=1)

            seconds = best_seconds_per_call(load_and_deal, calls_per_batch=1)
            print(
                f"  {width * height:>6,} cells  {seconds * 1e3:6.1f} ms  {seconds * 1e6 / width / height:.1f} µs a cell"
            )

    planned = plan(replace(first_level, brick_count=80, item_count=6, enemies={"fireSprite": 3, "ghost": 2}))
    ours = best_seconds_per_call(partial(deal, planned, seed=7), calls_per_batch=2000)
    bare = best_seconds_per_call(partial(random.sample, planned.survey.brick_cells, 80), calls_per_batch=2000)
    print(f"  a classic deal {ours * 1e6:.0f} µs, random.sample of its bricks {bare * 1e6:.0f} µs ({ours / bare:.2f})")
    _time_a_shared_map()


def _time_a_shared_map() -> None:
    """Times the check of a pack whose levels all use the same large map."""
    level = {"map": "field.txt", "wallCount": 100, "brickCount": 100, "enemies": {"ghost": 5}}
    with tempfile.TemporaryDirectory() as folder:
        for part in "data", "maps":
            Path(folder, part).mkdir()
        Path(folder, "maps/field.txt").write_text("\n".join(["_" * 256] * 256))
        for count in (1, 1000):
            levels = plistlib.dumps({"levels": [level] * count}, fmt=plistlib.FMT_BINARY)
            Path(folder, "data/levels.plist").write_bytes(levels)
            seconds = best_seconds_per_call(partial(check_pack, Path(folder)), calls_per_batch=1)
            print(f"  check of {count:,} on one 256×256 map: {seconds:.1f} s")


def _pillared_map(width: int, height: int) -> str:
    cells = all_cells(width, height)
    gids = {"ground": [GROUND_GID] * len(cells), "objects": [WALL_GID if x % 2 == y % 2 == 1 else 0 for x, y in cells]}
    # The other two layers that the game reads are there, but empty.
    gids |= {name: [0] * len(cells) for name in ("properties", "underObjects")}
    layers = "".join(
        f'<layer name="{name}"><data encoding="csv">{",".join(map(str, data))}</data></layer>'
        for name, data in gids.items()
    )
    tileset = f'<tileset firstgid="1" source="{BUILT_IN / "maps/tiles/orchard.tsx"}"/>'
    return f'<map width="{width}" height="{height}" tilewidth="128" tileheight="128">{tileset}{layers}</map>'
