"""Where each picture lies on the game's sheet of fixtures, which has a column for each colour."""

from enum import IntEnum


class FixtureRow(IntEnum):
    DOOR = 0
    KEY = 1
    SWITCH = 2
    PRESSED_SWITCH = 3
    SIGN = 4
