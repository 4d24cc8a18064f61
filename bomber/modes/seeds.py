"""The one place where chance comes from outside a seed. It lies above the rules, so that they can't reach it."""

from random import Random

from bomber.model.rng import SEED_COUNT


def fresh_seed(given: int | None = None) -> int:
    return Random().randrange(SEED_COUNT) if given is None else given
