from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from bomber.model.artwork import Artwork
from bomber.model.grid import Cell
from bomber.model.level import Floors
from bomber.model.problem import Place


class Role(StrEnum):
    """What a designer can paint on a cell."""

    WALL = "wall"
    BRICK = "brick"
    EXIT = "exit"
    ITEM = "item"
    START = "start"
    ENEMY = "enemy"
    CLEAR = "clear"
    FLOOR = "floor"
    CONVEYOR = "conveyor"
    ICE = "ice"
    TELEPORTER = "teleporter"


MARKERS = frozenset({Role.START, Role.ENEMY, Role.CLEAR})
SPECIAL_FLOORS = frozenset({Role.CONVEYOR, Role.ICE, Role.TELEPORTER})

CONVEYOR_CHARACTERS = "^>V<"  # In the order of DIRECTIONS.
TELEPORTER_CHARACTERS = "1234"
TEXT_LEGEND: Mapping[str, tuple[Role, ...]] = {
    **dict.fromkeys("_ .", ()),
    "#": (Role.BRICK,),
    "X": (Role.WALL,),
    "?": (Role.BRICK, Role.ITEM),
    "E": (Role.BRICK, Role.EXIT),
    "P": (Role.START,),
    "M": (Role.ENEMY,),
    "O": (Role.CLEAR,),
    "~": (Role.ICE,),
    **dict.fromkeys(CONVEYOR_CHARACTERS, (Role.CONVEYOR,)),
    **dict.fromkeys(TELEPORTER_CHARACTERS, (Role.TELEPORTER,)),
}


@dataclass(frozen=True)
class Template:
    """A map as painted, less its placeholders. An item or enemy of kind None is left to the seed."""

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
