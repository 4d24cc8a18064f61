"""A game's state as bytes, for a machine that has its setup."""

from dataclasses import fields, replace

import msgspec
from msgspec import structs

from bomber.model.versions import UNREADABLE
from bomber.replay.state_check import is_reachable_state
from bomber.replay.state_limits import Limits
from bomber.sim import Game, Setup, new_game
from bomber.sim.state.terrain import Terrain

_LOCAL = "setup", "rng", "terrain", "events"
_PLAIN = {each.name: each.type for each in structs.fields(Game) if each.name not in _LOCAL}
_TERRAIN = {each.name: each.type for each in fields(Terrain) if each.name not in ("special", "reachable", "as_dealt")}
_State = msgspec.defstruct("_State", [("rolls", int), *_PLAIN.items(), *_TERRAIN.items()], forbid_unknown_fields=True)


def snapshot_of(game: Game) -> bytes:
    parts = {name: getattr(game, name) for name in _PLAIN} | {name: getattr(game.terrain, name) for name in _TERRAIN}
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
    terrain = replace(first.terrain, **{name: parts[name] for name in _TERRAIN})
    game = structs.replace(first.copy(), terrain=terrain, **{name: parts[name] for name in _PLAIN})
    game.rng.rolls = parts["rolls"]
    if not is_reachable_state(game, first, limits):
        raise ValueError("no game of this level could come to that state")
    return game
