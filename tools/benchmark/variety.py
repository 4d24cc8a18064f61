"""Times checking and generating a level with map pieces and random walls, at 30×10 and with ten times the cells."""

import plistlib
import shutil
import tempfile
from functools import partial
from itertools import count
from pathlib import Path

from bomber.generate import deal
from bomber.model.grid import all_cells, neighbours
from bomber.model.problem import Report
from bomber.model.rng import Rng
from bomber.pack import BUILT_IN
from bomber.pack.content import Content
from bomber.workshop.check import check_pack
from tools.benchmark.timing import best_seconds_per_call

PIECES, PIECE_SIDE = 15, 8
SEEDS = 200


def run() -> None:
    # This is the fixed cost of reading the kinds of item, enemy and so on.
    fixed = best_seconds_per_call(partial(Content, BUILT_IN, Report()), calls_per_batch=1)
    figures = []
    for blocks_across, blocks_down in ((1, 1), (2, 5)):
        with tempfile.TemporaryDirectory() as folder:
            _write_pack(Path(folder), blocks_across, blocks_down)
            checking, plan = (
                best_seconds_per_call(partial(check_pack, Path(folder)), calls_per_batch=1),
                check_pack(Path(folder)).plans[0],
            )
            dealing = best_seconds_per_call(
                partial(lambda plan, seeds: deal(plan, next(seeds) % SEEDS), plan, count()), calls_per_batch=SEEDS
            )
        figures.append((checking, dealing))
        cells, slots = plan.spec.size[0] * plan.spec.size[1], len(plan.spec.template.slots)
        print(f"  {cells:>5,} cells, {slots} slots of {PIECES} pieces, {plan.spec.wall_count} random walls:", end=" ")
        print(f"check {checking * 1e3:.0f} ms, a deal {dealing * 1e3:.2f} ms")
    (check_small, deal_small), (check_large, deal_large) = figures
    print(f"  ten times the cells: check {check_large / check_small:.1f} times", end=" ")
    print(f"({(check_large - fixed) / (check_small - fixed):.1f} without reading the kinds)", end=", ")
    print(f"a deal {deal_large / deal_small:.1f} times")
    _print_dead_ends()


def _print_dead_ends() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # In a text map, "_" is an empty cell and "X" is a wall. The one brick is there to hide the exit.
        level = {"layout": "\n".join(["_" * 30] * 10), "wallCount": 60, "brickCount": 1}
        _write_levels(Path(folder), level)
        plan = check_pack(Path(folder)).plans[0]
    cells = all_cells(30, 10)
    layouts = {
        "dealt": [deal(plan, seed).walls for seed in range(SEEDS)],
        "sprinkled": [frozenset(Rng(seed, stream="walls").sample(cells, 60)) for seed in range(SEEDS)],
    }
    for name, each in layouts.items():
        floors = [set(cells) - walls for walls in each]
        dead_ends = sum(len(floor.intersection(neighbours(cell))) < 2 for floor in floors for cell in floor)
        print(f"  60 walls {name} on an empty 30×10 map: {dead_ends / SEEDS:.2f} dead ends")


def _write_pack(folder: Path, blocks_across: int, blocks_down: int) -> None:
    """Writes a one-level pack whose map is a grid of 30×10 blocks, each with three slots."""
    (pieces := folder / "maps/pieces/room").mkdir(parents=True)
    for number in range(PIECES):
        rng, inside = Rng(number, stream="piece"), range(1, PIECE_SIDE - 1)
        # Walls are only on odd rows and skip every third column, so they never cut the floor.
        walls = {(x, y) for x in inside for y in inside if y % 2 and x % 3 and rng.below(4)}
        rows = ("".join("X" if (x, y) in walls else "_" for x in range(PIECE_SIDE)) for y in range(PIECE_SIDE))
        (pieces / f"{number}.txt").write_text("\n".join(rows))
    for suffix in ("tsx", "png"):
        shutil.copy(BUILT_IN / f"maps/tiles/orchard.{suffix}", folder / "maps")
    width, height, blocks = 30 * blocks_across, 10 * blocks_down, blocks_across * blocks_down
    slots = "".join(
        f'<object type="slot" x="{30 * across + x}" y="{10 * down + 1}" width="{PIECE_SIDE}" height="{PIECE_SIDE}">'
        '<properties><property name="kind" value="room"/></properties></object>'
        for across, down in all_cells(blocks_across, blocks_down)
        for x in (4, 12, 20)
    )
    # Each layer is one gid over and over: the first tile for the ground, and no tile for the objects.
    layers = "".join(
        f'<layer name="{name}"><data encoding="csv">{",".join(gid * width * height)}</data></layer>'
        for name, gid in (("ground", "1"), ("objects", "0"))
    )
    head = f'<map width="{width}" height="{height}" tilewidth="1" tileheight="1"><tileset source="orchard.tsx"/>'
    (folder / "maps/map.tmx").write_text(f"{head}{layers}<objectgroup>{slots}</objectgroup></map>")
    counts = {"wallCount": 30 * blocks, "brickCount": 80 * blocks, "itemCount": 6 * blocks}
    _write_levels(folder, {"map": "map.tmx", "enemies": {"ghost": 5 * blocks}, **counts})


def _write_levels(folder: Path, level: dict[str, object]) -> None:
    (folder / "data").mkdir()
    (folder / "data/levels.plist").write_bytes(plistlib.dumps({"levels": [level]}))
