"""One number for a game's whole state, the same on every machine."""

from hashlib import blake2b
from typing import get_origin

import msgspec
from msgspec.structs import fields, replace

from bomber.sim.game import Game

_encode = msgspec.json.Encoder(order="sorted").encode
_DICTIONARIES = [each.name for each in fields(Game) if get_origin(each.type) is dict]


def state_hash(game: Game) -> int:
    """64 bits. Replays hold it, so it must not change with a release: see docs/development.md."""
    plain = replace(game, setup=None, events=[], dice=game.dice.rolls, terrain=game.terrain.digest)
    if game.flames:
        plain.flames = {
            cell: replace(each, enemy_kind=None) if each.enemy_kind else each for cell, each in game.flames.items()
        }
    for name in _DICTIONARIES:
        if value := getattr(plain, name):
            setattr(plain, name, sorted(value.items()))  # JSON has no cells for keys.
    return int.from_bytes(blake2b(_encode(plain), digest_size=8).digest())
