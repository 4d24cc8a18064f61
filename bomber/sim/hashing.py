"""One number for a game's whole state, the same on every machine."""

from hashlib import blake2b

import msgspec
from msgspec.structs import replace

from bomber.sim.game import Game

_encode = msgspec.json.Encoder(order="sorted").encode


def state_hash(game: Game) -> int:
    """64 bits. Replays hold it, so it must not change with a release: see docs/development.md."""
    plain = replace(
        game,
        setup=None,
        events=[],
        dice=game.dice.rolls,
        terrain=game.terrain.digest,
        items=sorted(game.items.items()),
        flames=sorted(game.flames.items()),
    )
    return int.from_bytes(blake2b(_encode(plain), digest_size=8).digest())
