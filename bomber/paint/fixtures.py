"""The rows of the game's sprite sheet of doors, keys and switches, which has a column for each colour."""

from enum import IntEnum


class FixtureRow(IntEnum):
    DOOR = 0
    KEY = 1
    SWITCH = 2
    PRESSED_SWITCH = 3
    SIGN = 4
