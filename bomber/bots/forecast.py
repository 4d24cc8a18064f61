"""Forecasts which cells will be deadly when, from the bombs, flames, terrain and closing walls in sight."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from bomber.bots.bitboard import CellBitmask
from bomber.bots.perception import WorldView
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
    cells: CellBitmask  # The cells where it may go off. A moving bomb has several.
    blast: Blast
    aloft_ticks: int = 0  # The time until it lands. No flame sets it off before that.


Burn = tuple[int, CellBitmask]  # Ticks from now, and what burns.


class SparkFall(NamedTuple):
    """Cells that have a rival's sparks between two times, in ticks from now."""

    first_tick: int
    last_tick: int
    cells: CellBitmask


class Timetable:
    """Cuts the time ahead into steps of one cell's walk. In step n, a walker is in the nth cell of their path.

    It is long enough for a bomb laid now to burn out, up to `MOST_STEPS`. Anything later counts as in the last step.
    """

    def __init__(self, view: WorldView) -> None:
        self._view = view
        # The steps in `STEPS_PER_CELL` and `steps_per_tick` are the unit of position, not the timetable's steps.
        self.step_ticks = STEPS_PER_CELL / max(1, view.me.powers.steps_per_tick)
        longest = view.rules.fuse_ticks + max(0, view.me.powers.extra_fuse_ticks) + view.rules.flame_ticks + SLACK_TICKS
        self.length = min(MOST_STEPS, int(longest / self.step_ticks + 0.5) + SPARE_STEPS)
        self.ticks = self.length * self.step_ticks
        # For each step, the terrain that hurts then, and the ground that has become solid.
        self._hurting: list[CellBitmask] = []
        self._shut: list[CellBitmask] = []
        self.hazardous: CellBitmask = 0  # The ground that hurts in any step.
        self.turning_solid: CellBitmask = 0  # The ground that turns solid in any step.
        self.sparks: Sequence[SparkFall] = ()
        # These cells are not deadly, but there a rival's bomb could chill the bot, send a bolt at it, or cling to it.
        self.rival_trait_cells: CellBitmask = 0
        if view.has_terrain_timers or view.board.hazards:
            self._foresee_the_terrain()

    def _foresee_the_terrain(self) -> None:
        # A hero may step off a plate at any moment, so the bot doesn't count on what one holds open.
        board, preview = self._view.board, self._view.preview_terrain(heroes_stay=False)
        self._hurting, self._shut = [0] * self.length, [0] * self.length
        # `changes_before` advances the preview as it yields, so `preview.terrain` is that of each time in turn.
        periods = [(0, preview.terrain), *((ticks, preview.terrain) for ticks in preview.changes_before(self.ticks))]
        ends = [*(ticks for ticks, _terrain in periods[1:]), self.ticks]
        for (since, terrain), until in zip(periods, ends, strict=True):
            since = max(0, since - SLACK_TICKS)
            hurting = board.named_cells_of(terrain, "hurting_heroes") & board.walkable_floor
            self.hazardous |= hurting
            for step in self.steps_between_ticks(since, until + SLACK_TICKS) if hurting else ():
                self._hurting[step] |= hurting
            # Nothing solid appears on a hero, so a cell is barred only to a bot that sets off for it after it shuts.
            # A bot sets off one step before it arrives, and the extra half step rounds that time up.
            shut = board.walkable_floor & ~board.named_cells_of(terrain, "open_to_heroes")
            self.turning_solid |= shut
            for step in (
                self.steps_between_ticks(since + 1.5 * self.step_ticks, until + self.step_ticks) if shut else ()
            ):
                self._shut[step] |= shut

    def steps_between_ticks(self, first_tick: float, last_tick: float) -> range:
        """Returns the steps that overlap this span of ticks from now. Each tick is rounded to the nearest step."""
        return _steps_between(first_tick, last_tick, self.step_ticks, self.length - 1)

    def certain_dangers(self, with_hindrances: bool = True) -> list[CellBitmask]:
        """Returns the deadly cells for each step, from the terrain, sparks, flames that burn now and falling walls.

        With `with_hindrances`, it adds the cells that turn solid and those where rivals' thrown bombs come down.
        """
        view, deadly = self._view, self._hurting.copy() or [0] * self.length
        if with_hindrances and self._shut:
            deadly = list(map(or_, deadly, self._shut))
        for lit_at, cells in () if view.is_fireproof else view.flames_by_lit_tick.items():
            for step in self.steps_between_ticks(0, lit_at + view.rules.flame_ticks + SLACK_TICKS - view.tick):
                deadly[step] |= cells
        for first_tick, last_tick, cells in self.sparks:
            for step in self.steps_between_ticks(max(0, first_tick - SLACK_TICKS), last_tick + SLACK_TICKS):
                deadly[step] |= cells
        for lands_at, cell in view.falling_bombs if with_hindrances else ():
            for step in self.steps_between_ticks(
                max(0, lands_at - view.tick - SLACK_TICKS), lands_at - view.tick + SLACK_TICKS
            ):
                deadly[step] |= view.board.bit(cell)
        if view.expected_walls:
            # A wall's cell is deadly from the step in which it falls, so the running union of these is added.
            falling = [0] * self.length
            for falls_at, cell in view.expected_walls:
                first_step = self.steps_between_ticks(max(0, falls_at - view.tick - SLACK_TICKS), self.ticks).start
                falling[first_step] |= view.board.bit(cell)
            deadly = list(map(or_, deadly, accumulate(falling, or_)))
        return deadly

    def with_burns(self, deadly: list[CellBitmask], burns: Sequence[Burn], margin_ticks: int = 0) -> list[CellBitmask]:
        """Returns a copy of `deadly` with each blast added to the steps in which it burns."""
        deadly, before, after = deadly.copy(), margin_ticks + SLACK_TICKS, self._view.rules.flame_ticks + SLACK_TICKS
        for ticks, burnt in () if self._view.is_fireproof else burns:
            for step in self.steps_between_ticks(ticks - before if ticks > before else 0, ticks + after):
                deadly[step] |= burnt
        return deadly

    def shielded(self, deadly: list[CellBitmask]) -> list[CellBitmask]:
        """Returns `deadly` with nothing in the steps that the bot's shield is sure to outlast."""
        safe_steps = min(len(deadly), int((self._view.shielded_ticks - SHIELD_MARGIN_TICKS) / self.step_ticks))
        return [0] * safe_steps + deadly[safe_steps:] if safe_steps > 0 else deadly


@lru_cache(maxsize=4096)
def _steps_between(first_tick: float, last_tick: float, step_ticks: float, last_step: int) -> range:
    start, end = int(first_tick / step_ticks + 0.5), int(last_tick / step_ticks + 0.5)
    # In step 0 the walker is where they are already, so a danger that is over by then needs no avoiding.
    return range(min(start, last_step), min(end, last_step) + 1) if end > 0 else range(0)


def fuse_of(bomb: Bomb, view: WorldView) -> Fuse:
    """Returns the forecast's view of a bomb.

    Knowing the time left is fair: a person reads it from how fast the bomb pulses.
    """
    ticks = REMOTE_FUSE_TICKS if bomb.goes_off_at is None else bomb.goes_off_at - view.tick
    if flight := bomb.flight:
        ticks_aloft = flight.lands_at - view.tick
        earliest, latest = view.landings_of(bomb.cell, flight.way, ticks_aloft, bomb.is_bouncy, flight.bounces)
        cells = view.path_of_a_bomb(earliest.cell, sliding=None, ticks=ticks)
        cells |= view.path_of_a_bomb(latest.cell, sliding=None, ticks=ticks)
        # A fuse doesn't burn while its bomb is in the air.
        return Fuse(latest.ticks + ticks, cells, bomb.blast, aloft_ticks=earliest.ticks)
    return Fuse(ticks, view.path_of_a_bomb(bomb.cell, bomb.slide_direction, ticks, bomb.is_bouncy), bomb.blast)


def fuse_of_a_new_bomb(player: Player, cells: CellBitmask, view: WorldView) -> Fuse:
    """Returns the forecast's view of a bomb that the player might lay on these cells."""
    return Fuse(player.powers.fuse_ticks(view.rules), cells, player.powers.blast)


def burns_of(fuses: Sequence[Fuse], view: WorldView, bricks: CellBitmask) -> list[Burn]:
    """Returns when each chain reaction goes off and what it burns.

    It takes the bomb with the shortest fuse, adds every bomb and barrel that the flames reach, and records the whole
    chain at that time. It then removes the bricks that the chain broke, so that later blasts pass through the gaps, and
    repeats with the bombs that are left. `waiting` is sorted with the shortest fuse last.

    Where a blast may meet terrain that does more than break, such as a hard brick or a timed door, a preview of the
    terrain says what stands in the way of each chain.
    """
    if not (fuses or (view.known_mines and (view.enemy_strikes or view.flames))):
        return []
    board, flame_ticks = view.board, view.rules.flame_ticks
    waiting = sorted(fuses, reverse=True)
    if view.known_mines:
        mines = [Fuse(UNLIT, board.bit(mine.cell), mine.blast) for mine in view.known_mines]
        waiting[:0], fuses = mines, [*fuses, *mines]
    burns = []
    # A bomblet is a shard, or a bomb that has hit somebody. It may break a brick that would have stopped a later blast.
    for bomblet in view.bomblets:
        # Its sparks leave barrels standing.
        bricks &= ~board.burnt_by(bomblet.blast, board.bit(bomblet.cell), bricks) | board.barrels
    in_flames = [fuse for fuse in fuses if fuse.cells & view.flames] if view.flames else []
    for lit_at, burning in view.flames_by_lit_tick.items() if in_flames else ():
        # A bomb may be laid in a flame that burns already, or slide or fall into one.
        if hastened := _set_off_by_flames(in_flames, burning, first_tick=0, last_tick=lit_at + flame_ticks - view.tick):
            waiting = sorted(waiting + hastened, reverse=True)
    for ticks, struck in view.enemy_strikes:
        # An enemy's blow sets off the bombs and mines on the cells that it has marked.
        waiting += [fuse._replace(ticks=ticks) for fuse in fuses if fuse.cells & struck and ticks < fuse.ticks]
        waiting.sort(reverse=True)
    # A barrel that is a brick counts only while it is still among `bricks`. Any other barrel always counts.
    barrels, barriers = board.barrels & (bricks | ~board.bricks), board.flame_barriers
    is_changeable = board.changeable_flame_blockers and _may_reach(
        view, waiting, board.changeable_flame_blockers | board.barrels
    )
    # Heroes are taken to stay on their plates here, since a door that they hold open lets flames through.
    preview = view.preview_terrain(heroes_stay=True) if is_changeable else None
    while waiting and waiting[-1].ticks < UNLIT:
        chain = [waiting.pop()]
        burnt = waiting_cells = 0
        for fuse in waiting:
            waiting_cells |= fuse.cells
        now = chain[0].ticks
        if preview:
            list(preview.changes_before(now))  # Runs the terrain's timers up to this chain.
            bricks, barriers, barrels = board.obstacles_in(preview.terrain)
        for link in chain:
            burnt |= board.burnt_by(link.blast, link.cells, bricks, barriers)
            while bursting := burnt & barrels:  # Each barrel in the flames bursts once, and may reach others.
                barrels ^= bursting
                burnt |= board.burnt_by(Blast(view.rules.barrel_range_cells), bursting, bricks, barriers)
            if burnt & waiting_cells:
                candidates, waiting, waiting_cells = waiting, [], 0
                for fuse in candidates:
                    if fuse.cells & burnt and fuse.aloft_ticks <= now:
                        chain.append(fuse)
                    else:
                        waiting.append(fuse)
                        waiting_cells |= fuse.cells
        burns.append((now, burnt))
        for link in chain if waiting else ():
            if link.blast.traits and link.blast.traits.shards:  # Its shards may break more bricks.
                bricks &= ~board.cells(view.area_of(link.blast, board.first_cell(link.cells)).sharded) | board.barrels
        bricks ^= bricks & burnt  # Removes the bricks that were burnt.
        if preview and waiting:
            preview.apply_blast(now, list(board.each_cell(burnt)))
        if burnt & waiting_cells and (landing := _set_off_by_flames(waiting, burnt, now, now + flame_ticks)):
            waiting = sorted(waiting + landing, reverse=True)
        # A moving bomb may miss the chain, so it is also recorded as going off at its own time.
        for ticks, cells, blast, _aloft_ticks in chain[1:] if len(chain) > 1 else ():
            if cells & (cells - 1):  # It has more than one cell.
                burns.append((ticks, board.burnt_by(blast, cells, bricks, barriers)))
    return burns


def _may_reach(view: WorldView, fuses: Sequence[Fuse], cells: CellBitmask) -> bool:
    """Whether any of the bombs would burn one of the cells, if only walls were in the way."""
    return any(view.board.burnt_by(fuse.blast, fuse.cells, bricks=0, barriers=0) & cells for fuse in fuses)


def _set_off_by_flames(fuses: Sequence[Fuse], burning: CellBitmask, first_tick: int, last_tick: int) -> list[Fuse]:
    """Returns the bombs that would meet flames that burn between these ticks, each with the time at which it would."""
    return [
        fuse._replace(ticks=max(first_tick, fuse.aloft_ticks, SLACK_TICKS))
        for fuse in fuses
        if fuse.cells & burning and fuse.aloft_ticks <= last_tick
    ]
