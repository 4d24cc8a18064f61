"""One number for a game's whole state, the same on every machine that has the same version of the game's code.

The network compares these to detect a desync. It takes in every field, so a new one needs no line here. Replays
must outlast that version, so each replay format hashes a fixed list of values instead.
"""

from collections.abc import Callable
from hashlib import blake2b
from typing import get_origin

import msgspec
from msgspec.structs import fields, replace

from bomber.model.terrain import Terrain
from bomber.sim.state.game import Game

_encode = msgspec.json.Encoder(order="sorted").encode
_DICTIONARIES = [field.name for field in fields(Game) if get_origin(field.type) is dict]
MOST_DIGESTS_KEPT = 16  # Enough for the states that a rollback goes back and forth between.


def once_per_terrain(digest_of: Callable[[Game], bytes]) -> Callable[[Game], bytes]:
    """A decorator that caches a digest by terrain. Terrain changes rarely, and each change makes a new object."""
    kept: list[tuple[Terrain, bytes]] = []

    def cached(game: Game) -> bytes:
        nonlocal kept
        for terrain, digest in kept:
            if terrain is game.terrain:
                return digest
        digest = digest_of(game)
        kept = [(game.terrain, digest), *kept][:MOST_DIGESTS_KEPT]
        return digest

    return cached


def state_hash(game: Game) -> int:
    """Returns a 64-bit hash of the whole state, without the setup and the events."""
    # The RNG's only state is its `draw_count`.
    plain = replace(game, setup=None, events=[], rng=game.rng.draw_count, terrain=terrain_digest(game))
    for name in _DICTIONARIES:
        setattr(plain, name, sorted(getattr(plain, name).items()))  # JSON can't have a cell as a key.
    return int.from_bytes(blake2b(_encode(plain), digest_size=8).digest())


@once_per_terrain
def terrain_digest(game: Game) -> bytes:
    """Hashes how the terrain differs from the level as generated, which is little even on a huge map."""
    return blake2b(_encode(game.terrain.differences_from(game.level.terrain)), digest_size=8).digest()


def short_hash(game: Game) -> int:
    """Returns the 32 bits that the host sends for each tick."""
    return state_hash(game) & 0xFFFF_FFFF
