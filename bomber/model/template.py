"""A map as its designer painted it."""

from collections.abc import Mapping
from dataclasses import dataclass

from bomber.model.artwork import Artwork
from bomber.model.grid import Cell
from bomber.model.level import Floors
from bomber.model.problem import Place


@dataclass(frozen=True)
class Template:
    """It has no placeholders any more. An item or enemy of kind None is left to the seed."""

    place: Place
    width: int
    height: int
    walls: frozenset[Cell]
    bricks: frozenset[Cell]
    items: Mapping[Cell, str | None]
    exits: tuple[Cell, ...]
    starts: tuple[Cell, ...]
    enemies: Mapping[Cell, str | None]
    clear: frozenset[Cell]
    floors: Floors
    artwork: Artwork
