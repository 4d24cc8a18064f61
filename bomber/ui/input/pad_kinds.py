"""The three families of gamepads, and what is printed on their buttons.

Buttons are named by their place on an Xbox pad, so "a" is always the lowest of the four.
"""

from enum import Enum, auto


class PadKind(Enum):
    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()


BUTTONS = "a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "back", "start"
LEGENDS = {
    kind: dict(zip(BUTTONS, legends.split(), strict=True))
    for kind, legends in (
        (PadKind.XBOX, "A B X Y LB RB LT RT Back Start"),
        (PadKind.PLAYSTATION, "× ○ □ △ L1 R1 L2 R2 Share Options"),
        (PadKind.NINTENDO, "B A Y X L R ZL ZR − +"),
    )
}
# An SDL GUID has the maker's USB vendor ID, lowest byte first, in these hex digits.
VENDOR_DIGITS = slice(8, 12)
VENDORS = {"4c05": PadKind.PLAYSTATION, "7e05": PadKind.NINTENDO}
# Other makers' pads for those consoles are known by their names.
NAMES = {
    PadKind.PLAYSTATION: ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    PadKind.NINTENDO: ("nintendo", "switch", "joy-con"),
}


def kind_of(name: str, guid: str) -> PadKind:
    """Returns a pad's family. An unknown pad counts as an Xbox one, as most copy its letters."""
    named = (kind for kind, words in NAMES.items() if any(word in name.lower() for word in words))
    return VENDORS.get(guid[VENDOR_DIGITS].lower()) or next(named, PadKind.XBOX)
