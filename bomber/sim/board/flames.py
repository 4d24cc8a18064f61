"""Lights flames, and puts them out."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from bomber.model.grid import Cell, Direction, opposite
from bomber.sim.state.entities import Flame
from bomber.sim.state.game import Game

T = TypeVar("T", bound=int | Direction)

_UNLIT = Flame(lit_at=0)


def light(
    game: Game, ray: Sequence[Cell], direction: Direction, culprit: int | None = None, enemy_kind: str | None = None
) -> None:
    """Sets the cells of a ray on fire. `culprit` is the player to blame. With none, the flames are an enemy's.

    A cell that is already burning starts its time again, and keeps its culprits and joined directions. Those are
    the directions in which its flame is drawn joined to the next one.
    """
    back, last = opposite(direction), len(ray) - 1
    for index, cell in enumerate(ray):
        old = game.flames.get(cell, _UNLIT)
        joined = _with(old.joined_directions, direction) if index < last else old.joined_directions
        joined = _with(joined, back) if index else joined
        if culprit is None:
            # An enemy's flame starts no chain, and so hurts no enemy, but a bomb's flame that it joins still does.
            game.flames[cell] = Flame(
                lit_at=game.tick,
                chain_tick=old.chain_tick,
                chain_kills=old.chain_kills,
                culprits=old.culprits,
                joined_directions=joined,
                enemy_kind=enemy_kind,
            )
        else:
            game.flames[cell] = Flame(
                lit_at=game.tick,
                chain_tick=game.tick,
                chain_kills=0,
                culprits=_with(old.culprits, culprit),
                joined_directions=joined,
            )


def set_flame_kind(game: Game, cells: Iterable[Cell], bomb_kind: str, hits: int) -> None:
    """Marks the flames on the cells as those of a kind of bomb. `hits` is the damage they do to an enemy."""
    for cell in cells:
        if flame := game.flames.get(cell):
            game.flames[cell] = replace(flame, bomb_kind=bomb_kind, hits=max(hits, flame.hits))


def put_out_old_flames(game: Game) -> None:
    too_old = game.tick - game.rules.flame_ticks
    for each in game.flames.values():
        if each.lit_at <= too_old:  # On most ticks none is, and nothing has to be rebuilt.
            game.flames = {cell: flame for cell, flame in game.flames.items() if flame.lit_at > too_old}
            return


def count_a_kill(game: Game, killer: Flame) -> None:
    """Counts a kill for every flame of the killer's chain, which raises the score for the chain's next kill.

    A chain is the flames of all the bombs that went off in one tick.
    """
    for cell, flame in game.flames.items():
        if flame.chain_tick == killer.chain_tick:
            game.flames[cell] = replace(flame, chain_kills=flame.chain_kills + 1)


def _with(members: tuple[T, ...], member: T) -> tuple[T, ...]:
    """Returns the sorted tuple with the member added.

    The tuple stands in for a set. The game state's hash leaves out fields that have their default value, and it would
    not always recognise an empty frozenset as that default.
    """
    return members if member in members else tuple(sorted((*members, member)))
