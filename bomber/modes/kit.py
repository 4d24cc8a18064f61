"""A level's kit: the items that it gives its players at the start."""

from collections import Counter
from dataclasses import replace

from msgspec import structs

from bomber.generate.deal import drawn_kinds
from bomber.model.pack import LevelSpec
from bomber.model.rng import Rng
from bomber.sim import Setup


def with_kit(setup: Setup, spec: LevelSpec) -> Setup:
    """Returns the setup with each player's items topped up to the kit.

    In a level where items don't carry over, or that starts from the kit, each player has only the kit.
    """
    # A count in the kit may be a range, from which the level's seed picks a number.
    kit = Counter(drawn_kinds(spec.kit, Rng(setup.level.seed, "kit")))
    may_bring_items = spec.goal.carries_items and not spec.starts_from_the_kit
    brought = (items if may_bring_items else () for items in setup.party.items)
    items = tuple((*held, *(kit - Counter(held)).elements()) for held in brought)
    return replace(setup, party=structs.replace(setup.party, items=items))
