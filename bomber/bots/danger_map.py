"""Finds the cells in which a bot could survive, given the bombs that are laid or that it imagines.

Time ahead is counted in steps of one cell's walk. Step 0 is now, and step 1 is the next.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from operator import or_

from bomber.bots.bitboard import CellBitmask
from bomber.bots.forecast import Burn, Fuse, Timetable, burns_of
from bomber.bots.pathfinder import Pathfinder
from bomber.bots.perception import WorldView


class DangerMap:
    """The forecast for one set of bombs. Adding or removing a bomb gives a new map, so a bot can compare moves.

    `bomb_cells` is the cells that bombs block, and `burns` says what burns when. `blast_cells` is every cell that some
    blast will reach. `harmful_cells` adds where the sparks and traits of rivals' bombs reach, but is empty if the bot
    is fireproof or shielded throughout. `certain` has, for each step, the cells that are deadly whatever the bombs do.
    """

    def __init__(
        self,
        view: WorldView,
        pathfinder: Pathfinder,
        timetable: Timetable,
        certain: list[CellBitmask],
        fuses: list[Fuse],
        bomb_cells: CellBitmask,
        burns: list[Burn] | None = None,
    ) -> None:
        self._view, self._pathfinder, self._timetable, self._certain = view, pathfinder, timetable, certain
        self._fuses, self.bomb_cells = fuses, bomb_cells
        self.burns = burns_of(fuses, view, view.board.bricks) if burns is None else burns
        self.blast_cells = 0
        for _ticks, burnt in self.burns:
            self.blast_cells |= burnt
        self.harmful_cells = self.blast_cells | timetable.rival_trait_cells
        for fall in timetable.sparks:
            self.harmful_cells |= fall.cells
        forecast_ticks = timetable.ticks
        is_shielded_throughout = view.shielded_ticks > forecast_ticks
        if view.is_fireproof or is_shielded_throughout:
            self.harmful_cells = 0

    def with_bombs(self, fuses: Sequence[Fuse], blocked: CellBitmask = 0) -> "DangerMap":
        """Returns the map with these bombs added, and with the `blocked` cells barred."""
        view = self._view
        burns = None
        last_blast_ticks = max((ticks for ticks, _burnt in self.burns), default=0)
        burning_now_or_later = self.blast_cells | view.flames
        # If the new bombs can't affect the blasts that are forecast already, those need not be worked out again.
        are_independent = not (view.enemy_strikes or view.board.changeable_flame_blockers)
        for fuse in self._fuses:  # Shards break bricks beyond the flames.
            are_independent = are_independent and not (fuse.blast.traits and fuse.blast.traits.shards)
        for fuse in fuses:  # A moving bomb may go off in any of several cells.
            are_independent = (
                are_independent and fuse.ticks > last_blast_ticks and not fuse.cells & burning_now_or_later
            )
        if are_independent:
            # No enemy's attack is coming, and the new bombs go off after all the others, so they change none of those.
            burns = self.burns + burns_of(fuses, view, view.board.bricks & ~self.blast_cells)
        all_fuses = [*self._fuses, *fuses]
        return DangerMap(
            view, self._pathfinder, self._timetable, self._certain, all_fuses, self.bomb_cells | blocked, burns
        )

    def without(self, fuse: Fuse) -> "DangerMap":
        """Returns the map with this bomb taken away."""
        fuses = [other for other in self._fuses if other != fuse]
        return DangerMap(
            self._view, self._pathfinder, self._timetable, self._certain, fuses, self.bomb_cells & ~fuse.cells
        )

    def with_possible_bombs(self, fuses: Sequence[Fuse], blocked: CellBitmask = 0) -> "DangerMap":
        """Returns the map with bombs added that may never be laid.

        They could set another bomb off early, so its early and its normal blast must both be survived.
        """
        feared = self.with_bombs(fuses, blocked)
        feared.burns += [burn for burn in self.burns if burn not in feared.burns]
        return feared

    def safe_cells(
        self, threats: Sequence[CellBitmask] = (), margin_ticks: int = 0, rival_reach: Sequence[CellBitmask] = ()
    ) -> CellBitmask:
        """Returns the cells to be in after one step, so as to avoid `threats` as well as the flames.

        Each blast counts as starting `margin_ticks` early. With `rival_reach`, the bot must also be out of every
        blast's line before a rival could block the way. `threats` and `rival_reach` hold one set for each step.
        """
        deadly = self._timetable.with_burns(self._certain, self.burns, margin_ticks)
        if threats:
            deadly[: len(threats)] = map(or_, deadly, threats)
        if self._timetable.turning_solid and self.harmful_cells:
            # The forecast counts on these cells to stop a flame. A bot in one would hold it open.
            held_open = self._timetable.turning_solid & self._view.board.neighbours_of(self.harmful_cells)
            deadly = [cells | held_open for cells in deadly]
        for fuse in self._fuses:
            # A bomb in the air bars the way from the moment that it lands.
            if fuse.aloft_ticks:
                for step in self._timetable.steps_between_ticks(fuse.aloft_ticks, fuse.ticks):
                    deadly[step] |= fuse.cells
        # The last set of `rival_reach` holds for all later steps, or it would always seem safe to run past them later.
        if rival_reach and self.harmful_cells:
            cut_off = [cells & self.harmful_cells for cells in rival_reach]
            deadly[1:] = map(or_, deadly[1:], chain(cut_off, repeat(cut_off[-1])))
        blocked = self.bomb_cells | self._view.rival_mine_cells | self._view.rival_cells_to_avoid
        blocked |= self._view.here & self._view.board.fragile  # Fragile floor closes once the bot has left it.
        return self._pathfinder.survivable(self._view, self._timetable.shielded(deadly), blocked)

    def last_resorts(self) -> Iterator[CellBitmask]:
        """Yields the cells in which to survive for ever shorter times, for a bot with no way out.

        Living longer is worth it, since a bomb may yet be kicked or swallowed.
        """
        # The hindrances are the cells that turn solid, and those where rivals' thrown bombs come down.
        # It is better to be dazed by a falling bomb than to dodge it into a flame.
        flames = self._timetable.with_burns(self._timetable.certain_dangers(with_hindrances=False), self.burns)
        for step_count in range(len(flames), 1, -2):  # Trying only every other length halves the work.
            yield self._pathfinder.survivable(self._view, flames[:step_count], self.bomb_cells)
        if self._view.rivals:
            # A rival may die first, so even a moment counts. Running into a flame would throw it away.
            yield self._pathfinder.survivable(self._view, flames[:2], self.bomb_cells)
            yield self._view.here
