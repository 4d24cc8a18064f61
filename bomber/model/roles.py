"""The things that a designer can paint on a cell, and the character for each in a text map."""

from collections.abc import Mapping
from enum import StrEnum


class Role(StrEnum):
    """What a painted tile or object means. The value is its class in Tiled."""

    WALL = "wall"
    BRICK = "brick"
    EXIT = "exit"
    ITEM = "item"
    START = "start"
    ENEMY = "enemy"
    CLEAR = "clear"  # A cell that the generator leaves empty.
    FLOOR = "floor"
    CONVEYOR = "conveyor"
    ICE = "ice"
    TELEPORTER = "teleporter"
    DOOR = "door"
    KEY = "key"
    SWITCH = "switch"
    BARREL = "barrel"
    SLOT = "slot"  # A rectangle that the generator fills with a small map.
    ZONE = "zone"  # A rectangle with its own counts of bricks and items.
    TERRAIN = "terrain"  # Any kind of terrain. Walls, bricks, barrels, doors and the special floors are short for this.
    TRIGGER = "trigger"


SPECIAL_FLOORS = frozenset({Role.CONVEYOR, Role.TELEPORTER, Role.ICE})
# The tiles of these roles only mark a cell, and players never see them.
MARKER_ROLES = frozenset({Role.START, Role.ENEMY, Role.CLEAR})
SLOT_AND_ZONE_ROLES = frozenset({Role.SLOT, Role.ZONE})
ROLES_WITH_A_CHANCE = frozenset({Role.WALL, Role.BRICK, Role.BARREL, Role.ITEM, Role.ENEMY})
COLOURED_ROLES = Role.DOOR, Role.KEY, Role.SWITCH
DOOR_COLOURS = "red", "blue", "green", "yellow", "purple", "orange"

CONVEYOR_CHARACTERS = "^>V<"  # Up, right, down and left, which is the order of `grid.DIRECTIONS`.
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
    "/": (Role.WALL,),  # A wall that is there in half of the generated levels.
    "!": (Role.BARREL,),
    "D": (Role.DOOR,),  # A red door, which K opens.
    "K": (Role.KEY,),
    "G": (Role.DOOR,),  # A blue door (a gate), which S opens.
    "S": (Role.SWITCH,),
    "~": (Role.ICE,),
    **dict.fromkeys(CONVEYOR_CHARACTERS, (Role.CONVEYOR,)),
    **dict.fromkeys(TELEPORTER_CHARACTERS, (Role.TELEPORTER,)),
}
