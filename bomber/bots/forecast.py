"""Which cells will be deadly when, from the bombs, flames and closing walls in sight."""

from collections.abc import Sequence
from typing import NamedTuple

from bomber.bots.sight import Cells, Sight
from bomber.model.grid import Cell, Direction, beside
from bomber.model.kinds import Ability
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.pieces import Bomb, Player

MOST_STEPS = 30
SLACK_TICKS = 2
REMOTE_FUSE_TICKS = 100  # A remote bomb is taken to be always this far from going off.


class Fuse(NamedTuple):
    ticks: int
    cells: Cells  # More than one while the bomb is moving.
    range_cells: int
    pierces: bool


Blast = tuple[int, Cells]  # Ticks from now, and what burns.


class Timetable:
    """Cuts the time ahead into steps of one cell's walk. In step n, a walker is in the nth cell of their way."""

    def __init__(self, sight: Sight, steps_per_tick: int) -> None:
        self._sight = sight
        self.step_ticks = STEPS_PER_CELL / max(1, steps_per_tick)
        longest = sight.rules.fuse_ticks + sight.rules.flame_ticks + SLACK_TICKS
        self.length = min(MOST_STEPS, int(longest / self.step_ticks + 0.5) + 3)

    def steps(self, first_tick: float, last_tick: float) -> range:
        step_ticks, last = self.step_ticks, self.length - 1
        start, end = int(first_tick / step_ticks + 0.5), int(last_tick / step_ticks + 0.5)
        return range(start if start < last else last, (end if end < last else last) + 1) if end > 0 else range(0)

    def certain_dangers(self) -> list[Cells]:
        """The flames that burn now, and the walls that are to fall."""
        sight, deadly = self._sight, [0] * self.length
        burning: dict[int, Cells] = {}
        for (x, y), flame in sight.flames.items():
            burning[flame.lit_at] = burning.get(flame.lit_at, 0) | 1 << y * sight.stride + x
        for lit_at, cells in burning.items():
            for step in self.steps(0, lit_at + sight.rules.flame_ticks + SLACK_TICKS - sight.tick):
                deadly[step] |= cells
        for falls_at, cell in sight.marked:
            bit = sight.bit(cell)
            for step in self.steps(max(0, falls_at - sight.tick - SLACK_TICKS), self.length * self.step_ticks):
                deadly[step] |= bit
        return deadly

    def with_blasts(self, deadly: list[Cells], blasts: Sequence[Blast], margin_ticks: int = 0) -> list[Cells]:
        deadly, flame_ticks = deadly.copy(), self._sight.rules.flame_ticks
        for ticks, burnt in blasts:
            for step in self.steps(max(0, ticks - margin_ticks - SLACK_TICKS), ticks + flame_ticks + SLACK_TICKS):
                deadly[step] |= burnt
        return deadly


def fuse_of(bomb: Bomb, sight: Sight) -> Fuse:
    """A person reads the time left from how fast a bomb beats."""
    ticks = REMOTE_FUSE_TICKS if bomb.goes_off_at is None else bomb.goes_off_at - sight.tick
    return Fuse(ticks, path_of(bomb.cell, bomb.sliding, ticks, sight), bomb.range_cells, bomb.pierces)


def fuse_for(player: Player, cells: Cells, sight: Sight) -> Fuse:
    """Of a bomb that is yet to be laid."""
    return Fuse(sight.rules.fuse_ticks, cells, player.powers.range_cells, Ability.PIERCE in player.powers.abilities)


def path_of(cell: Cell, sliding: Direction | None, ticks: int, sight: Sight) -> Cells:
    """Every cell that a bomb may go off in, since anyone may stop it on its way."""
    cells, conveyors = sight.bit(cell), sight.floors.conveyors
    speed = sight.rules.kick_steps_per_tick if sliding else sight.rules.conveyor_steps_per_tick
    for _ in range(ticks * speed // STEPS_PER_CELL + 1):
        way = sliding or conveyors.get(cell)
        if not (way and (ahead := sight.shifted(sight.bit(cell), way) & sight.ground)):
            break
        cell, cells = beside(cell, way), cells | ahead
    return cells


def blasts_of(fuses: Sequence[Fuse], sight: Sight) -> list[Blast]:
    """The soonest first, with chains joined, and with each blast passing where an earlier one broke a brick."""
    waiting, bricks, blasts = sorted(fuses, reverse=True), sight.bricks, []
    if sight.flames and any(fuse.cells & fuse.cells - 1 for fuse in fuses):
        # A moving bomb may run into a flame that burns already.
        burning = sight.cells(sight.flames)
        waiting += [fuse._replace(ticks=SLACK_TICKS) for fuse in fuses if fuse.cells & burning]
    while waiting:
        chain, burnt = [waiting.pop()], 0
        for _, cells, range_cells, pierces in chain:
            burnt |= sight.blast(cells, range_cells, 0 if pierces else bricks)
            if caught := [fuse for fuse in waiting if fuse.cells & burnt]:
                chain += caught
                waiting = [fuse for fuse in waiting if not fuse.cells & burnt]
        blasts.append((chain[0].ticks, burnt))
        bricks &= ~burnt
        # A moving bomb may just as well miss the chain.
        for ticks, cells, range_cells, pierces in chain[1:]:
            if cells & cells - 1:
                blasts.append((ticks, sight.blast(cells, range_cells, 0 if pierces else bricks)))
    return blasts
