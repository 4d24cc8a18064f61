"""What else a bot fears beside the bombs in sight, and in what order it gives those fears up."""

from collections.abc import Iterator

from bomber.bots import enemy_paths
from bomber.bots.bitboard import Cells
from bomber.bots.danger_map import DangerMap
from bomber.bots.forecast import Fuse, Timetable, fuse_for
from bomber.bots.sight import Sight
from bomber.model.grid import distance
from bomber.model.skill import Skill
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.pieces import Player

ENEMY_NOTICE_CELLS = 4
RIVAL_NOTICE_CELLS = 7
CUT_OFF_STEPS = 4  # How far ahead a bot expects a rival to block its way out.
FORESIGHT_FOR_FEINTS_TICKS = 60  # With less, a bot doesn't think of bombs that are not laid yet.


class Caution:
    def __init__(self, sight: Sight, timetable: Timetable, skill: Skill, bombs: Cells) -> None:
        self._sight, self._margin_ticks = sight, skill.margin_ticks
        self._threats = [0] * timetable.length
        me, pads = sight.me, sight.board.special.teleporters
        spots = [me.cell, *(twin for pad, twin in pads.items() if distance(pad, me.cell) < ENEMY_NOTICE_CELLS)]
        for enemy in sight.enemies:
            reach = ENEMY_NOTICE_CELLS + enemy.steps_per_tick * skill.foresight_ticks // STEPS_PER_CELL
            reach += 2 * (enemy.size_cells - 1)
            if enemy.targets or any(distance(enemy.cell, spot) <= reach for spot in spots):
                enemy_paths.mark_threat(enemy, self._threats, sight, timetable, skill, bombs)

        rivals = sight.rivals
        self._rival_reach = (
            [0] * min(CUT_OFF_STEPS, int(skill.foresight_ticks / timetable.step_ticks)) if rivals else []
        )
        for rival in rivals:
            self._mark_reach(rival, rival.powers.steps_per_tick / me.powers.steps_per_tick, bombs)
        self._armed_rivals = [
            rival
            for rival in rivals
            if skill.foresight_ticks >= FORESIGHT_FOR_FEINTS_TICKS
            and distance(rival.cell, me.cell) <= RIVAL_NOTICE_CELLS
            and sight.has_a_bomb(rival)
        ]

    def fullest(self, danger: DangerMap) -> Cells:
        return self._with_care(self._at_worst(danger, is_a_string=True), CUT_OFF_STEPS)

    def bold(self, danger: DangerMap) -> Cells:
        return self._with_care(self._at_worst(danger, is_a_string=False), 1)

    def ever_bolder(self, danger: DangerMap) -> Iterator[Cells]:
        """The safe cells by one standard after another, for the bot to take the first that it can reach."""
        yield self.fullest(danger)
        if self._rival_reach:
            for heeded in (CUT_OFF_STEPS, 2):
                yield self._with_care(self._at_worst(danger, is_a_string=False), heeded)
            for heeded in (CUT_OFF_STEPS, 2, 0):
                yield self._with_care(danger, heeded)
        for heeded in (len(self._threats), 5, 3, 2, 0) if any(self._threats) else (0,):
            yield danger.safe(self._threats[:heeded])
        yield from danger.last_resorts()

    def _with_care(self, danger: DangerMap, rival_steps: int) -> Cells:
        return danger.safe(self._threats, self._margin_ticks, self._rival_reach[:rival_steps])

    def _at_worst(self, danger: DangerMap, is_a_string: bool) -> DangerMap:
        """As if each rival nearby laid a bomb where it stands, or on every side of itself too."""
        board, fuses, blocked = self._sight.board, list[Fuse](), 0
        for rival in self._armed_rivals:
            cells = board.bit(rival.cell)
            cells |= board.beside(cells) & board.ground if is_a_string else 0
            fuses.append(fuse_for(rival, cells, self._sight))
            blocked |= cells
        return danger.fearing(fuses, blocked) if fuses else danger

    def _mark_reach(self, rival: Player, pace: float, bombs: Cells) -> None:
        board, walked = self._sight.board, 0
        cells = board.bit(rival.cell)
        for step in range(len(self._rival_reach)):
            while walked < (step + 1) * pace:
                cells, walked = cells | board.beside(cells) & board.ground & ~bombs, walked + 1
            self._rival_reach[step] |= cells
