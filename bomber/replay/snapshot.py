"""Turns a game's state into bytes and back, to send it to a machine that already has its setup.

What the setup decides is left out, and so are the last tick's events. The RNG is sent as `rolls`, the count of random
numbers used so far, and the terrain as the cells that have changed.
"""

from dataclasses import replace

import msgspec
from msgspec import structs

from bomber.model.grid import Cell
from bomber.model.terrain import TerrainCell
from bomber.model.versions import DECODE_ERRORS
from bomber.replay.state_check import is_reachable_state
from bomber.replay.state_limits import Limits
from bomber.sim import Game, Setup, new_game

_NOT_SENT_WHOLE = "setup", "rng", "terrain", "events"
_GAME_FIELDS = {field.name: field.type for field in structs.fields(Game) if field.name not in _NOT_SENT_WHOLE}
_State = msgspec.defstruct(
    "_State",
    [("rolls", int), ("changed_cells", dict[Cell, TerrainCell]), *_GAME_FIELDS.items()],
    forbid_unknown_fields=True,
)


def snapshot_of(game: Game) -> bytes:
    parts = {name: getattr(game, name) for name in _GAME_FIELDS}
    changed_cells = dict(game.terrain.differences_from(game.level.terrain))
    return msgspec.msgpack.encode(_State(rolls=game.rng.draw_count, changed_cells=changed_cells, **parts))


def game_from_snapshot(snapshot: bytes, setup: Setup) -> Game:
    """Rebuilds a game from a snapshot. Raises ValueError if no game of that setup could reach that state."""
    first = new_game(setup)
    limits = Limits(first)
    if len(snapshot) > limits.snapshot_bytes:
        raise ValueError("no game of this level could come to so large a state")
    try:
        parts = structs.asdict(msgspec.msgpack.decode(snapshot, type=_State))
    except DECODE_ERRORS as error:
        raise ValueError(str(error)) from None
    changed_cells = parts["changed_cells"]
    terrain = replace(
        first.terrain.with_cells({**first.terrain.non_plain_cells, **changed_cells}),
        changed_cells=frozenset(changed_cells),
    )
    game = structs.replace(first.copy(), terrain=terrain, **{name: parts[name] for name in _GAME_FIELDS})
    game.rng.draw_count = parts["rolls"]
    if not is_reachable_state(game, first, limits):
        raise ValueError("no game of this level could come to that state")
    return game
