"""What a map has besides terrain, items and enemies: keys, switches, triggers, routes and secret exits."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from bomber.model.grid import Cell, Direction
from bomber.model.value import Value

MOST_TRIGGERS = 200  # The limit for one level.
MOST_TRIGGER_CELLS = 20_000  # The cells that all of a level's triggers cover and act on.
MOST_CHANGING_CELLS = 4096  # The cells of a level that can change by themselves, or that are plates.
LONGEST_ROUTE_CELLS = 1000
LONGEST_SPEECH = 240  # In characters.


class Switch(Value, frozen=True):
    colour: str  # This is also the name of the signal that it turns on.
    hold_ticks: int = 0  # How long its signal stays on. At 0 it stays on for good.


class When(StrEnum):
    """What fires a trigger."""

    ENTER = "enter"
    LEAVE = "leave"
    BLAST = "blast"
    CLEAR = "clear"  # The last enemy in it is gone.
    START = "start"
    SIGNAL = "signal"


class Price(Value, frozen=True):
    count: int
    item: str | None = None  # With None, it is a number of points.


class Trigger(Value, frozen=True, rename="camel"):
    """An area that does something when something happens. Its fields are in camel case in a level's JSON."""

    cells: tuple[Cell, ...]
    targets: tuple[Cell, ...]  # The cells that it acts on. They are its own, unless the map names others.
    when: When = When.ENTER
    signal: str = ""  # The signal that fires it.
    repeats: bool = False
    delay_ticks: int = 0
    price: Price | None = None  # What a hero pays on entering. One who can't pay doesn't fire it.
    turns_on: tuple[str, ...] = ()  # The signals that it turns on, from its Tiled properties `open` and `send`.
    turns_off: tuple[str, ...] = ()
    terrain: str | None = None  # The kind that it changes its targets into.
    direction: Direction | None = None  # The direction of that terrain.
    enemy: str | None = None  # The kind that it spawns on each target.
    item: str | None = None  # The kind that it puts on each target.
    speech: str = ""
    speaker: str = ""
    is_a_checkpoint: bool = False

    @property
    def central_target(self) -> Cell:
        """The target nearest to the middle of them all."""
        xs, ys = zip(*self.targets, strict=True)
        x, y = min(xs) + max(xs), min(ys) + max(ys)  # Twice the middle, which keeps the numbers whole.
        return min(self.targets, key=lambda cell: (abs(2 * cell[0] - x) + abs(2 * cell[1] - y), cell))


class Route(Value, frozen=True):
    """The cells that an enemy or a friend walks along. Each is beside the one before."""

    cells: tuple[Cell, ...]
    is_a_loop: bool = False  # Whether the last cell is beside the first, and leads on to it.


@dataclass(frozen=True)
class Fixtures:
    keys: Mapping[Cell, str] = field(default_factory=dict)  # Each with its colour.
    switches: Mapping[Cell, Switch] = field(default_factory=dict)
    triggers: tuple[Trigger, ...] = ()
    routes: Mapping[Cell, Route] = field(default_factory=dict)  # By the cell on which its walker starts.
    secret_exits: Mapping[Cell, str] = field(default_factory=dict)  # Each with the name of the level that it leads to.

    @property
    def key_and_switch_colours(self) -> dict[Cell, str]:
        return {**self.keys, **{cell: switch.colour for cell, switch in self.switches.items()}}

    @property
    def cells_changed_by_triggers(self) -> set[Cell]:
        return {cell for trigger in self.triggers if trigger.terrain for cell in trigger.targets}


def in_firing_order(triggers: Iterable[Trigger]) -> tuple[Trigger, ...]:
    """Sorts triggers by place, so that neither the order of a map's objects nor that of its pieces changes a game."""
    # A reversed cell is (row, column), which sorts in reading order.
    return tuple(sorted(triggers, key=lambda trigger: (trigger.cells[0][::-1], repr(trigger))))
