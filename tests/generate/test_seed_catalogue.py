"""Seeds that players have shared must go on giving the same levels, on every machine and Python.

After a change that is meant to alter them, run with REWRITE_CATALOGUE=1 and read the diff.
"""

import os
from dataclasses import replace
from pathlib import Path

from bomber.generate import deal, plan
from bomber.model.grid import in_reading_order
from bomber.workshop.export import as_text

CATALOGUE = Path(__file__).with_name("seed_catalogue.txt")


def test_the_catalogue_still_holds(built_in):
    spec = replace(
        built_in.pack.levels[0],
        brick_count=80,
        item_count=6,
        enemies={"fireSprite": 3, "ghost": 2},
        item_weights={"bomb": 5, "range": 4, "kick": 2, "life": 1},
    )
    pages = []
    for seed in (0, 1, 7, 48213, 2**63):
        level = deal(plan(spec), seed)
        kinds = [
            ", ".join(placed[cell] for cell in in_reading_order(placed)) for placed in (level.items, level.enemies)
        ]
        pages.append(f"Seed {seed}\n{as_text(level)}\n? {kinds[0]}\nM {kinds[1]}\n")
    if os.environ.get("REWRITE_CATALOGUE"):
        CATALOGUE.write_text("\n".join(pages))
    assert "\n".join(pages) == CATALOGUE.read_text()
