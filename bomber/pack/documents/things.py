"""What a designer puts on a map: things on cells, and areas. They are the same for every format of map.

A thing's *role* is its class in Tiled, such as wall or enemy.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Self

from bomber.model.grid import DIRECTION_NAMES, RIGHT, Cell, Direction, direction_name
from bomber.model.roles import COLOURED_ROLES, Role
from bomber.model.terrain_kind import Motion, with_what_they_become
from bomber.pack.maps.conventions import TERRAIN_ROLES, Conventions, role_for_terrain_kind
from bomber.pack.maps.painting_builder import KIND_SORT_BY_ROLE, RawThing
from bomber.pack.maps.properties import PROPERTIES_OF, YES_AND_NO
from bomber.pack.spelling import known_spelling_of

TELEPORTER_PAIRS = "circle", "triangle", "square", "cross"  # The kinds of teleporter that have a built-in picture.
NUMBER_PROPERTIES = "chance", "seconds", "delay"
BOOLEAN_PROPERTIES = "repeat", "checkpoint", "mirror"
# The value of each property that means the same as leaving it out. For any other, that is "".
# Tiled writes a link to no object, such as an unset "target", as 0.
NEUTRAL_VALUES = {"chance": "1", "mirror": "true", "repeat": "false", "checkpoint": "false"}
NEUTRAL_VALUES |= dict.fromkeys(
    ["seconds", "delay", "price", "area", "target", "route", "brickCount", "itemCount"], "0"
)

# The properties of a trigger that refer to more cells. An `Area` has the cells instead.
CELL_LINK_PROPERTIES = "area", "target"

Settings = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Thing:
    """A tile, an object or a character's meaning. Make one with `Thing.of`.

    Its `kind` is that of terrain, an item or an enemy, or a colour, a teleporter's pair or a slot's folder of pieces.
    """

    role: Role
    kind: str = ""
    settings: Settings = ()  # Its properties, as Tiled names them.
    # The tile or object that it was read from, so that it keeps its look and its notes when it is moved or picked.
    read_from: object = field(default=None, compare=False, repr=False)

    @classmethod
    def of(cls, role: Role, kind: str = "", **settings: object) -> Self:
        """Makes a thing from Python values, as in `Thing.of(Role.TERRAIN, "plate", signal="red", seconds=2)`."""
        if unknown := settings.keys() - PROPERTIES_OF[role]:
            raise TypeError(f"A {role} has no {min(unknown)}.")
        return cls(role, kind, _tidied(role, settings))

    def get(self, name: str) -> str:
        return dict(self.settings).get(name, "")

    def with_settings(self, **settings: object) -> Self:
        """A copy with other properties. None or "" removes one."""
        return replace(self, settings=_tidied(self.role, dict(self.settings) | settings))


@dataclass(frozen=True)
class Area:
    """A zone, a slot or a trigger with its cells. `target` is the cells that a trigger acts on, if not its own."""

    thing: Thing
    cells: frozenset[Cell]
    target: frozenset[Cell] = frozenset()


class Tier(Enum):
    """A cell holds at most one thing of each tier."""

    FLOOR = auto()  # Terrain that is no block, such as ice.
    CONTENT = auto()  # An item, exit, key or switch, which a block may hide.
    BLOCK = auto()  # A wall, brick, door or the like.
    MARKER = auto()  # A start, an enemy, or a mark that keeps the cell clear.


def tier_of(thing: Thing, conventions: Conventions) -> Tier:
    if thing.role in (Role.ITEM, Role.EXIT, Role.KEY, Role.SWITCH):
        return Tier.CONTENT
    if thing.role in (Role.START, Role.ENEMY, Role.CLEAR):
        return Tier.MARKER
    # A role such as wall or ice is also the name of its kind of terrain.
    kind = conventions.terrain.get(thing.kind if thing.role is Role.TERRAIN else thing.role)
    return Tier.BLOCK if thing.role is Role.DOOR or (kind and kind.is_a_block) else Tier.FLOOR


def things_after_painting(things: Iterable[Thing], new: Thing, conventions: Conventions) -> tuple[Thing, ...]:
    """A cell's things once another is painted there. A wall stands alone, and nobody starts inside a block."""
    if new.role is Role.FLOOR:
        return ()
    wall, tier = Thing(Role.WALL), tier_of(new, conventions)
    displaced = {Tier.BLOCK, Tier.MARKER} if tier in (Tier.BLOCK, Tier.MARKER) else {tier}
    return *(old for old in things if wall not in (old, new) and tier_of(old, conventions) not in displaced), new


def normalised(thing: Thing, conventions: Conventions) -> Thing:
    """The thing in the one spelling that a document gives it, so that things that mean the same are equal."""
    raw = RawThing(thing.role, thing.kind, {name.casefold(): value for name, value in thing.settings})
    return replace(from_raw(raw, conventions), read_from=thing.read_from)


def from_raw(raw: RawThing, conventions: Conventions) -> Thing:
    """The thing that a map's reader has found, in its normal spelling."""
    role, kind, settings = raw.role, raw.kind.strip(), dict(raw.settings)
    if role is Role.TERRAIN and (terrain_role := role_for_terrain_kind(kind)):
        role, kind = terrain_role, ""
    if role is Role.TERRAIN:
        kind = known_spelling_of(kind, conventions.terrain) or kind
    elif role in KIND_SORT_BY_ROLE:
        kind = known_spelling_of(kind, conventions.kind_names[KIND_SORT_BY_ROLE[role]]) or kind
    elif role is Role.TELEPORTER:
        signal = settings.pop("signal", "")
        # Teleporters with no name are paired by their tile or character.
        kind = (kind or signal or raw.fallback_pair_name).casefold()
    elif role is Role.CONVEYOR:
        settings["direction"], kind = settings.get("direction") or kind, ""
    elif role is not Role.SLOT:
        # Any other kind is a colour, which is dropped from a door that has a signal.
        kind = kind.casefold() if role in COLOURED_ROLES and not (role is Role.DOOR and settings.get("signal")) else ""
    if role is Role.TERRAIN or role in TERRAIN_ROLES:
        direction = _direction(kind if role is Role.TERRAIN else role, settings.get("direction", ""), raw, conventions)
        settings["direction"] = direction_name(direction) if direction else ""
    return Thing(role, kind, _tidied(role, settings))


def _direction(kind: str, given: str, raw: RawThing, conventions: Conventions) -> Direction | None:
    """The way that terrain points, or None if neither it nor any kind that it can turn into has a direction."""
    forms = with_what_they_become([kind], conventions.terrain) if kind in conventions.terrain else []
    direction = DIRECTION_NAMES.get(given.casefold())
    if any(form.needs_a_direction for form in forms):
        direction = direction or RIGHT
    # A spring may have a direction, but doesn't need one.
    elif not any(form.motion is Motion.LAUNCH for form in forms):
        return None
    # The direction turns as the thing's tile is flipped or rotated.
    return raw.turn_direction(direction) if direction and raw.turn_direction else direction


def _tidied(role: Role, settings: Mapping[str, object]) -> Settings:
    """The properties that the role has and that make a difference, as sorted text."""
    texts = {
        known: _text(known, value)
        for name, value in settings.items()
        if (known := known_spelling_of(name, PROPERTIES_OF[role]))
    }
    return tuple(sorted((name, text) for name, text in texts.items() if text not in ("", NEUTRAL_VALUES.get(name))))


def _text(name: str, value: object) -> str:
    """A property's value in its one normal spelling, such as "true" for "Yes" and "2" for 2.0."""
    if value is None:
        text = ""
    elif isinstance(value, list | tuple):
        text = ",".join(value)
    else:
        text = str(value).strip()
    if name in BOOLEAN_PROPERTIES and text.casefold() in YES_AND_NO:
        return "true" if YES_AND_NO[text.casefold()] else "false"
    if name in NUMBER_PROPERTIES:
        with suppress(ValueError):
            return str(float(text)).removesuffix(".0")
    return text.casefold() if name in ("signal", "direction") else text
