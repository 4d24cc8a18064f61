"""Picks fresh seeds. This is kept in `modes`, so that `sim` and `generate` cannot import its unseeded randomness."""

from random import Random

from bomber.model.rng import SEED_COUNT

SEED_CHARACTERS = "ACDEFHJKMNPRTUVWXY34679"  # None of these is easily read as another.
SEED_LENGTH = 6


def fresh_seed(given: int | None = None) -> int:
    """Returns the given seed, or a random one if none is given."""
    return Random().randrange(SEED_COUNT) if given is None else given


def fresh_endless_seed() -> str:
    return "".join(Random().choices(SEED_CHARACTERS, k=SEED_LENGTH))
