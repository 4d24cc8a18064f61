"""Generates a million random levels that use every feature, and checks each against docs/dealing.md's promises."""

from collections import Counter
from functools import cache
from multiprocessing import Pool

from bomber.generate import deal
from bomber.model.pack import Symmetry
from bomber.pack import BUILT_IN
from bomber.workshop.check import check_pack
from tools.promises.broken import broken_promises
from tools.promises.random_levels import random_plan

LEVELS, DEALS_EACH = 2000, 500

_checked = cache(check_pack)


def run() -> None:
    with Pool() as pool:
        seen = sum(pool.imap_unordered(_deal_a_level, range(LEVELS), chunksize=5), Counter[str]())
    for what, count in seen.most_common():
        print(f"  {count:>9,} {what}")
    print(f"  {sum(count for what, count in seen.items() if what.startswith('broken')):,} broken promises")


def _deal_a_level(number: int) -> Counter[str]:
    plan = random_plan(base=_checked(BUILT_IN).pack.levels[0], number=number)
    seen = Counter[str]()
    spec, maps = plan.spec, list(plan.spec.template.with_its_pieces())
    pieces = maps[1:]  # The first is the level's own map.
    features = {
        "deals": True,
        "with random walls": spec.wall_count,
        "with pieces": spec.template.slots,
        "with slots in pieces": any(each.slots for each in pieces),
        "with chances": any(each.chances for each in maps),
        "with zones": plan.capacity_by_zone,
        "with doors": any(each.terrain.doors for each in maps),
        "with hazards": any(each.obstacles - each.walls for each in maps),
        "with triggers": any(each.fixtures.triggers for each in maps),
        "with floor out of safe reach": any(
            each.part.floor - each.surely_reached for each in plan.survey.with_descendants()
        ),
        "with large enemies": spec.large_kinds,
        "with symmetry": spec.symmetry is not Symmetry.NONE,
    }
    seen.update({name: DEALS_EACH for name, is_there in features.items() if is_there})
    for seed in range(DEALS_EACH):
        seen.update(f"broken: {promise}, in level {number}" for promise in broken_promises(plan, deal(plan, seed)))
    return seen
