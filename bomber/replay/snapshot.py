"""A game's state as bytes, for a machine that has its setup."""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

import msgspec
from msgspec import structs

from bomber.model.grid import DIRECTIONS
from bomber.model.versions import UNREADABLE
from bomber.sim import Game, Setup, new_game
from bomber.sim.terrain import Terrain

LARGEST_NUMBER = 10**9
MOST_ROLLS = 10**7  # Each one up to the count is drawn again.

_LOCAL = "setup", "dice", "terrain", "events"
_PLAIN = {each.name: each.type for each in structs.fields(Game) if each.name not in _LOCAL}
_TERRAIN = {each.name: each.type for each in fields(Terrain) if each.name not in ("special", "reachable", "as_dealt")}
_State = msgspec.defstruct("_State", [("rolls", int), *_PLAIN.items(), *_TERRAIN.items()], forbid_unknown_fields=True)


def snapshot_of(game: Game) -> bytes:
    parts = {name: getattr(game, name) for name in _PLAIN} | {name: getattr(game.terrain, name) for name in _TERRAIN}
    return msgspec.msgpack.encode(_State(rolls=game.dice.rolls, **parts))


def restored(snapshot: bytes, setup: Setup) -> Game:
    """Raises ValueError."""
    try:
        parts = structs.asdict(msgspec.msgpack.decode(snapshot, type=_State))
    except UNREADABLE as error:
        raise ValueError(str(error)) from None
    first = new_game(setup)
    terrain = replace(first.terrain, **{name: parts[name] for name in _TERRAIN})
    game = structs.replace(first, terrain=terrain, **{name: parts[name] for name in _PLAIN})
    game.dice.rolls = parts["rolls"]
    if max(map(abs, _numbers_in(parts))) > LARGEST_NUMBER or not _could_follow(game, first):
        raise ValueError("no game of this level could come to that state")
    return game


def _numbers_in(value: Any) -> Iterator[int]:
    if isinstance(value, int):
        yield value
    elif isinstance(value, msgspec.Struct):
        yield from _numbers_in(structs.astuple(value))
    elif isinstance(value, dict | list | tuple | frozenset):
        for each in value.items() if isinstance(value, dict) else value:
            yield from _numbers_in(each)


def _could_follow(game: Game, first: Game) -> bool:
    """As far as what the rules and the views look up, and whatever could keep them busy for ever."""
    rules, players, cells = game.rules, game.players, first.terrain.floor.union(first.terrain.doors)
    held = (name for each in players for name in (*each.items, each.powers.mount, each.curse and each.curse.item))
    culprits = [*(each for flame in game.flames.values() for each in flame.culprits), *(m.owner for m in game.mines)]
    culprits += filter(None, (each for bomb in game.bombs for each in (bomb.owner, bomb.kicker)))
    return (
        0 <= game.dice.rolls <= MOST_ROLLS
        and [(each.id, each.team) for each in players] == [(each.id, each.team) for each in first.players]
        and {*(each.facing for each in players), *(each.facing for each in game.enemies)} <= {*DIRECTIONS}
        and {*culprits, game.crown and game.crown.wearer} <= {*range(len(players)), None}
        and {*filter(None, held), *game.items.values(), *game.collected} <= rules.items.keys()
        and {*(each.kind for each in game.enemies), *(kind for wave in game.waves for kind in wave)}
        <= rules.enemies.keys()
        and all(0 <= each.stage < len(rules.enemies[each.kind].stages) for each in game.enemies)
        and all(each.size_cells == rules.enemies[each.kind].size_cells for each in game.enemies)
        and {*game.terrain.floor, *game.terrain.bricks, *game.items, *game.flames, *game.paint} <= cells
    )
