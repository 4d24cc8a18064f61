"""Seeds that players have shared must go on giving the same levels, on every machine and Python.

After a change that is meant to alter them, run with REWRITE_CATALOGUE=1 and read the diff.
"""

import os
from dataclasses import replace
from pathlib import Path

from bomber.generate import deal, plan
from bomber.model.grid import in_reading_order
from bomber.workshop.check import check_pack
from bomber.workshop.output.text_export import text_map_of
from tests.support.packs import mark, marked, write_pack

CATALOGUE = Path(__file__).with_name("seed_catalogue.txt")
VARIED_CATALOGUE = Path(__file__).with_name("seed_catalogue_varied.txt")


def test_the_catalogue_still_holds(built_in):
    spec = replace(
        built_in.pack.levels[0],
        brick_count=80,
        item_count=6,
        enemies={"fireSprite": 3, "ghost": 2},
        item_weights={"bomb": 5, "range": 4, "kick": 2, "life": 1},
    )
    assert_as_catalogued(CATALOGUE, plan(spec), (0, 1, 7, 48213, 2**63))


def test_the_catalogue_of_walls_pieces_chances_and_ranges_still_holds(tmp_path):
    marks = (
        mark("slot", (3, 1), (3, 3), kind="room"),
        mark("zone", (16, 0), (3, 3), brickCount="2-5", itemCount="1-2"),
        mark("wall", (8, 2), (3, 1), chance=0.5),
        mark("brick", (12, 0), (1, 3), chance=0.5),
        mark("item", (12, 0), (1, 3), kind="kick", chance=0.5),
    )
    counts = {"wallCount": "8-12", "brickCount": "10-15", "items": {"life": "1-2"}, "enemies": {"ghost": "1-3"}}
    pieces = {"room/a.txt": "XX_ X?_ ___", "room/b.txt": "_!_ /__ __X"}
    files = marked(*marks, pieces=pieces, itemWeights={"bomb": 2, "range": 1}, **counts)
    assert_as_catalogued(VARIED_CATALOGUE, check_pack(write_pack(tmp_path, files)).plans[0], range(8))


def assert_as_catalogued(catalogue, planned, seeds):
    pages = []
    for seed in seeds:
        level = deal(planned, seed)
        kinds = [
            ", ".join(placed[cell] for cell in in_reading_order(placed)) for placed in (level.items, level.enemies)
        ]
        pages.append(f"Seed {seed}\n{text_map_of(level).rows}\n? {kinds[0]}\nM {kinds[1]}\n")
    if os.environ.get("REWRITE_CATALOGUE"):
        catalogue.write_text("\n".join(pages))
    assert "\n".join(pages) == catalogue.read_text()
