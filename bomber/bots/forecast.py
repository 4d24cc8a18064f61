"""Forecasts which cells will be deadly when, from the bombs, flames and closing walls in sight.

`Cells` is a set of cells held in one integer, with a bit for each cell (see bitboard.py).
"""

from collections.abc import Sequence
from typing import NamedTuple

from bomber.bots.bitboard import Cells
from bomber.bots.sight import Sight
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Bomb, Player

MOST_STEPS = 30  # The furthest that a bot looks ahead, in cells walked.
SLACK_TICKS = 2  # Each danger is taken to start this much earlier and end this much later.
SHIELD_MARGIN_TICKS = 40  # A bot stops trusting its shield this long before it runs out.
SPARE_STEPS = 3  # A timetable runs on for this many steps after the last flame.
UNLIT = 10**9  # The fuse of a mine, which goes off only in a chain reaction.
REMOTE_FUSE_TICKS = 100  # A remote bomb is taken to be always this far from going off.


class Fuse(NamedTuple):
    """A bomb as the forecast sees it: when it goes off, where, and with what blast."""

    ticks: int
    cells: Cells  # The cells where it may go off. A moving bomb has several.
    blast: Blast
    aloft_ticks: int = 0  # The time until it lands. No flame sets it off before that.


Burn = tuple[int, Cells]  # Ticks from now, and what burns.


class Timetable:
    """Cuts the time ahead into steps of one cell's walk. In step n, a walker is in the nth cell of their path.

    It is long enough for a bomb laid now to burn out, up to `MOST_STEPS`. Anything later counts as in the last step.
    """

    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        # The steps in `STEPS_PER_CELL` and `steps_per_tick` are the unit of position, not the timetable's steps.
        self.step_ticks = STEPS_PER_CELL / max(1, sight.me.powers.steps_per_tick)
        longest = (
            sight.rules.fuse_ticks + max(0, sight.me.powers.extra_fuse_ticks) + sight.rules.flame_ticks + SLACK_TICKS
        )
        self.length = min(MOST_STEPS, int(longest / self.step_ticks + 0.5) + SPARE_STEPS)
        self.ticks = self.length * self.step_ticks

    def steps(self, first_tick: float, last_tick: float) -> range:
        """Returns the steps that overlap this span of ticks from now. Each tick is rounded to the nearest step."""
        step_ticks, last = self.step_ticks, self.length - 1
        start, end = int(first_tick / step_ticks + 0.5), int(last_tick / step_ticks + 0.5)
        return range(start if start < last else last, (end if end < last else last) + 1) if end > 0 else range(0)

    def certain_dangers(self, with_falling_bombs: bool = True) -> list[Cells]:
        """Returns the deadly cells for each step, from the flames that burn now and the walls that are to fall.

        With `with_falling_bombs`, it adds the cells where rivals' thrown bombs come down.
        """
        sight, deadly = self._sight, [0] * self.length
        for lit_at, cells in () if sight.is_fireproof else sight.burning.items():
            for step in self.steps(0, lit_at + sight.rules.flame_ticks + SLACK_TICKS - sight.tick):
                deadly[step] |= cells
        for lands_at, cell in sight.falling_bombs if with_falling_bombs else ():
            for step in self.steps(max(0, lands_at - sight.tick - SLACK_TICKS), lands_at - sight.tick + SLACK_TICKS):
                deadly[step] |= sight.board.bit(cell)
        for falls_at, cell in sight.expected_walls:
            bit = sight.board.bit(cell)
            for step in self.steps(max(0, falls_at - sight.tick - SLACK_TICKS), self.ticks):
                deadly[step] |= bit
        return deadly

    def with_burns(self, deadly: list[Cells], burns: Sequence[Burn], margin_ticks: int = 0) -> list[Cells]:
        """Returns a copy of `deadly` with each blast added to the steps in which it burns."""
        deadly, flame_ticks = deadly.copy(), self._sight.rules.flame_ticks
        for ticks, burnt in () if self._sight.is_fireproof else burns:
            for step in self.steps(max(0, ticks - margin_ticks - SLACK_TICKS), ticks + flame_ticks + SLACK_TICKS):
                deadly[step] |= burnt
        return deadly

    def shielded(self, deadly: list[Cells]) -> list[Cells]:
        """Returns `deadly` with nothing in the steps that the bot's shield is sure to outlast."""
        safe_steps = min(len(deadly), int((self._sight.shielded_ticks - SHIELD_MARGIN_TICKS) / self.step_ticks))
        return [0] * safe_steps + deadly[safe_steps:] if safe_steps > 0 else deadly


def fuse_of(bomb: Bomb, sight: Sight) -> Fuse:
    """Returns the forecast's view of a bomb.

    Knowing the time left is fair: a person reads it from how fast the bomb pulses.
    """
    ticks = REMOTE_FUSE_TICKS if bomb.goes_off_at is None else bomb.goes_off_at - sight.tick
    if flight := bomb.flight:
        ticks_aloft = flight.lands_at - sight.tick
        earliest, latest = sight.landings_of(bomb.cell, flight.way, ticks_aloft, bomb.is_bouncy, flight.bounces)
        cells = sight.path_of_a_bomb(earliest.cell, sliding=None, ticks=ticks)
        cells |= sight.path_of_a_bomb(latest.cell, sliding=None, ticks=ticks)
        return Fuse(latest.ticks + ticks, cells, bomb.blast, aloft_ticks=earliest.ticks)
    return Fuse(ticks, sight.path_of_a_bomb(bomb.cell, bomb.sliding, ticks, bomb.is_bouncy), bomb.blast)


def fuse_for(player: Player, cells: Cells, sight: Sight) -> Fuse:
    """Returns the forecast's view of a bomb that the player might lay on these cells."""
    return Fuse(player.powers.fuse_ticks(sight.rules), cells, player.powers.blast)


def burns_of(fuses: Sequence[Fuse], sight: Sight, bricks: Cells) -> list[Burn]:
    """Returns when each chain reaction goes off and what it burns.

    It takes the bomb with the shortest fuse, adds every bomb and barrel that the flames reach, and records the whole
    chain at that time. It then removes the bricks that the chain broke, so that later blasts pass through the gaps, and
    repeats with the bombs that are left. `waiting` is sorted with the shortest fuse last.
    """
    board, flame_ticks = sight.board, sight.rules.flame_ticks
    waiting = sorted(fuses, reverse=True)
    burns = []
    # `sight.flames` is every cell that burns now. `sight.burning` has the same cells, by the tick they were lit in.
    in_flames = [fuse for fuse in fuses if fuse.cells & sight.flames] if sight.flames else []
    for lit_at, burning in sight.burning.items() if in_flames else ():
        # A bomb may be laid in a flame that burns already, or slide or fall into one.
        if hastened := _set_off_by_flames(
            in_flames, burning, first_tick=0, last_tick=lit_at + flame_ticks - sight.tick
        ):
            waiting = sorted(waiting + hastened, reverse=True)
    for ticks, struck in sight.strikes:
        # An enemy's blow sets off the bombs on the cells that it has marked.
        waiting += [fuse._replace(ticks=ticks) for fuse in fuses if fuse.cells & struck and ticks < fuse.ticks]
        waiting.sort(reverse=True)
    if sight.known_mines:
        waiting[:0] = [Fuse(UNLIT, board.bit(mine.cell), mine.blast) for mine in sight.known_mines]
    while waiting and waiting[-1].ticks < UNLIT:
        chain = [waiting.pop()]
        burnt = 0
        barrels = board.barrels & bricks
        now = chain[0].ticks
        for _ticks, cells, blast, _aloft_ticks in chain:
            burnt |= board.burnt_by(blast, cells, bricks)
            while bursting := burnt & barrels:
                barrels ^= bursting
                burnt |= board.burnt_by(Blast(sight.rules.barrel_range_cells), bursting, bricks)
            if caught := [fuse for fuse in waiting if fuse.cells & burnt and fuse.aloft_ticks <= now]:
                chain += caught
                waiting = [fuse for fuse in waiting if fuse not in caught]
        burns.append((now, burnt))
        bricks &= ~burnt
        if waiting and (landing := _set_off_by_flames(waiting, burnt, now, now + flame_ticks)):
            waiting = sorted(waiting + landing, reverse=True)
        # A moving bomb may miss the chain, so it is also recorded as going off at its own time.
        for ticks, cells, blast, _aloft_ticks in chain[1:]:
            if cells & (cells - 1):  # It has more than one cell.
                burns.append((ticks, board.burnt_by(blast, cells, bricks)))
    return burns


def _set_off_by_flames(fuses: Sequence[Fuse], burning: Cells, first_tick: int, last_tick: int) -> list[Fuse]:
    """Returns the bombs that would meet flames that burn between these ticks, each with the time at which it would."""
    return [
        fuse._replace(ticks=max(first_tick, fuse.aloft_ticks, SLACK_TICKS))
        for fuse in fuses
        if fuse.cells & burning and fuse.aloft_ticks <= last_tick
    ]
