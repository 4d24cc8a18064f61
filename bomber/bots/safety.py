"""Finds where a bot is safe from the bombs in sight, and also from enemies, blocking rivals and bombs not yet laid.

A standard of safety is a choice of which of these dangers to allow for. A cornered bot ignores more and more of them.

A step is the time that the bot takes to walk one cell. Only `STEPS_PER_CELL` and `steps_per_tick` use the word for the
rules' small unit of distance.
"""

from collections.abc import Iterator

from bomber.bots import enemy_paths, perks
from bomber.bots.bitboard import CellBitmask
from bomber.bots.danger_map import DangerMap
from bomber.bots.forecast import Timetable, fuse_of_a_new_bomb
from bomber.bots.perception import WorldView
from bomber.model.grid import distance
from bomber.model.skill import Skill
from bomber.model.units import STEPS_PER_CELL

ENEMY_NOTICE_CELLS = 4  # A bot heeds enemies within this distance, plus what they walk within its foresight.
SHORTER_LOOKAHEAD_STEPS = 5, 3, 2, 0  # How far ahead a cornered bot still heeds enemies, in the order tried.
RISKY_LOOKAHEAD_STEPS = 5  # How far ahead a bot that takes risks heeds enemies.
CUT_OFF_STEPS = 2  # How far ahead a bot expects a rival to block its way out.
WARY_CUT_OFF_STEPS = 4  # Before it lays a bomb, a wary bot looks far enough to cover a run down a corridor.


class SafetyStandards:
    """A bot's standards of safety. Each returns the cells in which it is safe to be after one step."""

    def __init__(
        self, view: WorldView, timetable: Timetable, skill: Skill, bombs: CellBitmask, fears_rivals: bool
    ) -> None:
        self._view, self._margin_ticks = view, skill.margin_ticks
        self._threats = _threats_of_enemies(view, timetable, skill, bombs) if view.enemies else []
        self._reaches: dict[tuple[CellBitmask, int], list[CellBitmask]] = {}  # The answers of `_rival_reach`.
        rivals = view.near_rivals if fears_rivals else []
        # The feared rivals are those who are near, seem to be playing, and have a bomb to lay or soon will.
        self._feared = [rival for rival in rivals if view.seems_active(rival) and view.has_a_bomb_soon(rival)]

    def take_risks(self) -> None:
        """Drops the time margin, and heeds enemies only a few steps ahead, for a bot that is getting nowhere."""
        self._margin_ticks, self._threats = 0, self._threats[:RISKY_LOOKAHEAD_STEPS]

    def safe_from_possible_bombs(self, danger: DangerMap, cut_off_steps: int = CUT_OFF_STEPS) -> CellBitmask:
        """Returns the cells that pass `safe_from_laid_bombs` even if each feared rival lays a bomb where it stands."""
        view = self._view
        fuses = [
            fuse_of_a_new_bomb(rival, view.board.bit(rival.cell), view)
            for rival in self._feared
            if view.has_a_bomb(rival)
        ]
        # The sum of distinct single cells is their union.
        feared = danger.with_possible_bombs(fuses, blocked=sum({fuse.cells for fuse in fuses})) if fuses else danger
        return feared.safe_cells(self._threats, self._margin_ticks, self._rival_reach(danger.bomb_cells, cut_off_steps))

    def safe_from_laid_bombs(self, danger: DangerMap, cut_off_steps: int = CUT_OFF_STEPS) -> CellBitmask:
        """Returns the cells that are safe from the bombs and enemies, and from a rival blocking the way out."""
        return danger.safe_cells(self._threats, self._margin_ticks, self._rival_reach(danger.bomb_cells, cut_off_steps))

    def safe_after_delay(self, danger: DangerMap, ticks: int) -> CellBitmask:
        """Returns the cells that are safe even if a move takes up this many ticks first."""
        return danger.safe_cells(self._threats, self._margin_ticks + ticks)

    def ways_out(self, with_my_bomb: DangerMap, is_bold: bool) -> CellBitmask:
        """Returns the cells to flee to from a bomb that the bot is about to lay.

        A bold bot allows only for the bombs that are laid, and not for those that its rivals may lay.
        """
        is_wary = self._view.stance.fears_unlaid_bombs
        steps = WARY_CUT_OFF_STEPS if is_wary else CUT_OFF_STEPS
        return (
            self.safe_from_laid_bombs(with_my_bomb, steps)
            if is_bold
            else self.safe_from_possible_bombs(with_my_bomb, steps)
        )

    def _rival_reach(self, bombs: CellBitmask, steps: int) -> list[CellBitmask]:
        """Returns the cells that the feared rivals could get to, past these bombs, in each of the bot's next steps."""
        if not self._feared:
            return []
        if (bombs, steps) in self._reaches:
            return self._reaches[bombs, steps]
        board, pace = self._view.board, self._view.me.powers.steps_per_tick
        open_cells = board.walkable_floor & ~bombs
        reach = self._reaches[bombs, steps] = [0] * steps
        for rival in self._feared:
            cells, walked, speed = board.bit(rival.cell), 0, rival.powers.steps_per_tick
            for step in range(steps):
                # In each of the bot's steps, the rival walks `speed / pace` cells.
                while walked * pace < (step + 1) * speed:
                    cells |= board.neighbours_of(cells) & open_cells
                    walked += 1
                reach[step] |= cells
        return reach

    def strictest_first(self, danger: DangerMap) -> Iterator[CellBitmask]:
        """Yields the safe cells by ever lower standards, for the bot to take the first that it can reach.

        It gives up its fear of rivals first, then its time margin, and then looks ever less far ahead at enemies.
        """
        if self._feared and self._view.stance.fears_unlaid_bombs:
            yield self.safe_from_possible_bombs(danger)
            yield self.safe_from_laid_bombs(danger)
        yield danger.safe_cells(self._threats, self._margin_ticks)
        for lookahead_steps in (len(self._threats), *SHORTER_LOOKAHEAD_STEPS) if any(self._threats) else (0,):
            yield danger.safe_cells(self._threats[:lookahead_steps])


def _threats_of_enemies(view: WorldView, timetable: Timetable, skill: Skill, bombs: CellBitmask) -> list[CellBitmask]:
    """Returns, for each step of the timetable, the cells that nearby enemies could touch or strike."""
    me = view.me
    teleporters = view.board.special_floors.teleporters
    threats = [0] * timetable.length
    # An enemy is also near if it is near the far end of a teleporter that the bot may step on.
    bot_cells = [me.cell, *(twin for pad, twin in teleporters.items() if distance(pad, me.cell) < ENEMY_NOTICE_CELLS)]
    bombs &= ~view.bombs_that_enemies_can_pass
    for enemy in view.enemies:
        # Testing `stunned_until` first only saves time.
        if enemy.stunned_until and perks.is_defeated_by_a_touch(view, enemy):
            continue
        notice_cells = ENEMY_NOTICE_CELLS + enemy.steps_per_tick * skill.foresight_ticks // STEPS_PER_CELL
        # An enemy's `cell` is its top left one, and its far corner is this much further away.
        notice_cells += 2 * (enemy.size_cells - 1)
        # An attack's targets may be far from the enemy.
        if enemy.target_cells or any(distance(enemy.cell, spot) <= notice_cells for spot in bot_cells):
            enemy_paths.mark_threat(enemy, threats, view, timetable, skill, bombs)
    return threats
