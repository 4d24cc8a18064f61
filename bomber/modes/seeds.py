"""The only source of unseeded randomness. It lies in a layer above the rules, so that they can't import it."""

from random import Random

from bomber.model.rng import SEED_COUNT


def fresh_seed(given: int | None = None) -> int:
    """Returns the given seed, or a random one if none is given."""
    return Random().randrange(SEED_COUNT) if given is None else given
