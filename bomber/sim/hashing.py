"""One number for a game's whole state, the same on every machine."""

from hashlib import blake2b

import msgspec
from msgspec.structs import asdict, replace

from bomber.sim.game import Game

_encode = msgspec.json.Encoder(order="sorted").encode


def state_hash(game: Game) -> int:
    """64 bits. Replays hold it, so it must not change with a release: see docs/development.md."""
    plain = replace(game, setup=None, events=[], dice=game.dice.rolls, terrain=game.terrain.digest)
    if game.flames:
        plain.flames = {cell: replace(flame, enemy_kind=None) for cell, flame in game.flames.items()}
    for name, value in asdict(plain).items():
        if value and isinstance(value, dict):
            setattr(plain, name, sorted(value.items()))  # JSON has no cells for keys.
    return int.from_bytes(blake2b(_encode(plain), digest_size=8).digest())
