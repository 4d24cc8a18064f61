"""Classifies kinds of terrain by whether a hero is sure to get past them unharmed.

The generator puts random things only where a hero can get to them without crossing an UNSURE kind.
"""

from enum import Enum, auto

from bomber.model.terrain_kind import ChangeCause, Motion, Mover, TerrainKind, TerrainKinds, with_what_they_become


class Passage(Enum):
    OPEN = auto()  # It can be crossed in every direction without harm, whatever it turns into.
    BREAKABLE = auto()  # Blasts turn it into something open, for good.
    DOOR = auto()  # Its signal turns it into something that can be crossed.
    UNSURE = auto()  # It is a wall, or it hurts, closes a way or is part of a puzzle.


def passage_of(name: str, kinds: TerrainKinds) -> Passage:
    kind = kinds[name]
    if _stays_open(name, kinds):
        return Passage.OPEN
    if kind.is_a_door and len(kind.becomes) == 1 and not kind.is_pushable:
        opened = kinds[kind.becomes[ChangeCause.SIGNAL_ON]]
        # Once open, it must be safe, and change only when its signal goes off again.
        is_sure = _is_safe_to_cross(opened) and opened.becomes.keys() <= {ChangeCause.SIGNAL_OFF}
        return Passage.DOOR if is_sure else Passage.UNSURE
    return Passage.BREAKABLE if blasts_to_clear(name, kinds) else Passage.UNSURE


def blasts_to_clear(name: str, kinds: TerrainKinds) -> int:
    """Returns how many blasts turn this kind into something open for good, or 0 if no number does."""
    kind, blasted = kinds[name], list[str]()
    # Follows kinds that only a blast changes, such as hard brick to cracked brick to floor, and stops at a cycle.
    while list(kind.becomes) == [ChangeCause.BLASTED] and kind.name not in blasted and _stands_in_the_way(kind):
        blasted.append(kind.name)
        kind = kinds[kind.becomes[ChangeCause.BLASTED]]
    return len(blasted) if _stays_open(kind.name, kinds) else 0


def _stays_open(name: str, kinds: TerrainKinds) -> bool:
    return all(map(_is_safe_to_cross, with_what_they_become([name], kinds)))


def _stands_in_the_way(kind: TerrainKind) -> bool:
    """Whether it blocks heroes, and stays where it is."""
    return Mover.HEROES in kind.blocks and not (kind.is_pushable or kind.spreads)


def _is_safe_to_cross(kind: TerrainKind) -> bool:
    """Whether a hero can cross it either way, and can bomb from it and across it."""
    # A carrier with no speed of its own moves at the usual conveyor speed, which a hero can walk against.
    takes_control = kind.motion is Motion.LAUNCH or (kind.motion is Motion.CARRY and kind.steps_per_tick > 0)
    blocks_more_than_enemies = not set(kind.blocks) <= {Mover.ENEMIES}
    return not (
        blocks_more_than_enemies or Mover.HEROES in kind.hurts or kind.is_one_way or kind.spreads or takes_control
    )
