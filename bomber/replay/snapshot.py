"""Turns a game's state into bytes and back, to send it to a machine that already has its setup.

What the setup decides is left out. The RNG is sent as `rolls`, the count of random numbers used so far.
"""

from dataclasses import fields, replace

import msgspec
from msgspec import structs

from bomber.model.versions import UNREADABLE
from bomber.replay.state_check import is_reachable_state
from bomber.replay.state_limits import Limits
from bomber.sim import Game, Setup, new_game
from bomber.sim.state.terrain import Terrain

_NOT_SENT_WHOLE = "setup", "rng", "terrain", "events"
_GAME_FIELDS = {field.name: field.type for field in structs.fields(Game) if field.name not in _NOT_SENT_WHOLE}
# The special floors, the reachable cells and the terrain as dealt never change, so they are not sent.
_TERRAIN_FIELDS = {
    field.name: field.type for field in fields(Terrain) if field.name not in ("special", "reachable", "as_dealt")
}
_State = msgspec.defstruct(
    "_State", [("rolls", int), *_GAME_FIELDS.items(), *_TERRAIN_FIELDS.items()], forbid_unknown_fields=True
)


def snapshot_of(game: Game) -> bytes:
    parts = {name: getattr(game, name) for name in _GAME_FIELDS} | {
        name: getattr(game.terrain, name) for name in _TERRAIN_FIELDS
    }
    return msgspec.msgpack.encode(_State(rolls=game.rng.rolls, **parts))


def restored(snapshot: bytes, setup: Setup) -> Game:
    """Rebuilds a game from a snapshot. Raises ValueError if no game of that setup could reach that state."""
    first = new_game(setup)
    limits = Limits(first)
    if len(snapshot) > limits.snapshot_bytes:
        raise ValueError("no game of this level could come to so large a state")
    try:
        parts = structs.asdict(msgspec.msgpack.decode(snapshot, type=_State))
    except UNREADABLE as error:
        raise ValueError(str(error)) from None
    terrain = replace(first.terrain, **{name: parts[name] for name in _TERRAIN_FIELDS})
    game = structs.replace(first.copy(), terrain=terrain, **{name: parts[name] for name in _GAME_FIELDS})
    game.rng.rolls = parts["rolls"]
    if not is_reachable_state(game, first, limits):
        raise ValueError("no game of this level could come to that state")
    return game
