"""Kinds of terrain. Each is a combination of traits that the rules know, and of kinds that it turns into."""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from msgspec import field

from bomber.model.value import Value

# The kinds that the game itself lays. Every cell starts as floor, and the generator adds walls and bricks.
FLOOR, WALL, BRICK = "floor", "wall", "brick"


class Mover(StrEnum):
    """What terrain can block or hurt."""

    HEROES = "heroes"
    ENEMIES = "enemies"
    BOMBS = "bombs"
    FLAMES = "flames"


class Motion(StrEnum):
    """How terrain moves what is on it."""

    CARRY = "carry"  # Heroes and bombs go in the cell's direction.
    SLIDE = "slide"  # A hero can't stop.
    STEER = "steer"  # A sliding bomb turns to the cell's direction.
    LAUNCH = "launch"  # A hero is thrown through the air.
    TELEPORT = "teleport"  # A hero goes to the cell's twin.


class ChangeCause(StrEnum):
    """What makes terrain turn into another kind."""

    BLASTED = "blasted"
    ENTERED = "entered"  # A hero steps on it.
    LEFT = "left"  # A hero steps off it.
    FILLED = "filled"  # Pushable terrain, such as a crate, is pushed into it.
    TIMED = "timed"  # It has been there for `after_ticks`.
    SIGNAL_ON = "signalOn"
    SIGNAL_OFF = "signalOff"


class TerrainKind(Value, frozen=True):
    name: str
    blocks: tuple[Mover, ...] = ()
    hurts: tuple[Mover, ...] = ()
    becomes: Mapping[ChangeCause, str] = field(default_factory=dict)  # Becoming FLOOR uncovers what is beneath.
    after_ticks: int = 0  # The time until a timed change, or until it spreads by one more cell.
    is_pushable: bool = False
    is_one_way: bool = False  # It can't be entered against its direction.
    covers: bool = False  # It is drawn over whatever is inside.
    explodes: bool = False  # A blast sets it off like a bomb.
    spreads: bool = False  # It takes over the open cells beside it.
    sends_when_weighted: bool = False  # Its signal is on while something is on it.
    motion: Motion | None = None
    steps_per_tick: int = 0  # How fast it carries. At 0 it has the rules' conveyor speed.
    launch_cells: int = 0
    light_cells: float = 0  # The radius that it lights in a dark level.

    @property
    def is_a_brick(self) -> bool:
        """Whether it stops a blast and is changed by it. Only such terrain hides what lies on its cell."""
        return Mover.FLAMES in self.blocks and ChangeCause.BLASTED in self.becomes

    @property
    def is_a_wall(self) -> bool:
        """Whether it blocks everything, and never changes or moves."""
        return set(self.blocks) == set(Mover) and not (self.becomes or self.is_pushable or self.spreads)

    @property
    def is_a_block(self) -> bool:
        """Whether it stands on a cell's floor, rather than being that floor."""
        return self.is_pushable or (Mover.HEROES in self.blocks and Mover.FLAMES in self.blocks)

    @property
    def is_a_door(self) -> bool:
        return Mover.HEROES in self.blocks and ChangeCause.SIGNAL_ON in self.becomes

    @property
    def hears_signals(self) -> bool:
        return ChangeCause.SIGNAL_ON in self.becomes or ChangeCause.SIGNAL_OFF in self.becomes

    @property
    def needs_a_direction(self) -> bool:
        return self.is_one_way or self.motion in (Motion.CARRY, Motion.STEER)


TerrainKinds = Mapping[str, TerrainKind]


def with_what_they_become(names: Iterable[str], kinds: TerrainKinds) -> list[TerrainKind]:
    """Returns these kinds and all that they can turn into, in any number of changes."""
    found = list(dict.fromkeys(names))
    for name in found:  # The loop appends to the list.
        found += [later for later in dict.fromkeys(kinds[name].becomes.values()) if later not in found]
    return [kinds[name] for name in found]
