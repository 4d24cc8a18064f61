"""What else a bot fears beside the bombs in sight, and in what order it gives those fears up."""

from collections.abc import Iterator

from bomber.bots import enemy_paths
from bomber.bots.bitboard import Cells
from bomber.bots.danger_map import DangerMap
from bomber.bots.forecast import Timetable, fuse_for
from bomber.bots.sight import Sight
from bomber.model.grid import distance
from bomber.model.skill import Skill
from bomber.model.units import STEPS_PER_CELL

ENEMY_NOTICE_CELLS = 4
SHORTER_LOOKAHEAD_STEPS = 5, 3, 2, 0  # How far ahead a cornered bot still heeds enemies, in the order tried.
CUT_OFF_STEPS = 2  # How far ahead a bot expects a rival to block its way out.


class Caution:
    """A bot's standards of safety. Each returns the cells in which it is safe to be after one step."""

    def __init__(self, sight: Sight, timetable: Timetable, skill: Skill, bombs: Cells, fears_rivals: bool) -> None:
        self._sight, self._margin_ticks = sight, skill.margin_ticks
        self._threats = _threats_of_enemies(sight, timetable, skill, bombs) if sight.enemies else []
        self._feared = [rival for rival in sight.near_rivals if sight.seems_active(rival)] if fears_rivals else []
        self._rival_reach = [0] * CUT_OFF_STEPS if self._feared else []
        board, pace = sight.board, sight.me.powers.steps_per_tick
        for rival in self._feared:
            for step in range(CUT_OFF_STEPS):
                # The cells that the rival walks while the bot walks `step + 1`, rounded up.
                walked = -(-(step + 1) * rival.powers.steps_per_tick // pace)
                self._rival_reach[step] |= board.spread(board.bit(rival.cell), walked, board.ground & ~bombs)

    def safest(self, danger: DangerMap) -> Cells:
        """Returns the cells that pass `bold` even if each feared rival also lays a bomb where it stands."""
        sight = self._sight
        fuses = [
            fuse_for(rival, sight.board.bit(rival.cell), sight) for rival in self._feared if sight.has_a_bomb(rival)
        ]
        return self.bold(danger.fearing(fuses, sum({fuse.cells for fuse in fuses})) if fuses else danger)

    def bold(self, danger: DangerMap) -> Cells:
        """Returns the cells that are safe from the bombs and enemies, and from a rival blocking the way out."""
        return danger.safe(self._threats, self._margin_ticks, self._rival_reach)

    def safety_standards(self, danger: DangerMap) -> Iterator[Cells]:
        """Yields the safe cells by ever lower standards, for the bot to take the first that it can reach.

        It gives up its fear of rivals first, then its time margin, and then looks ever less far ahead at enemies.
        """
        if self._feared and self._sight.mood.is_wary:
            yield self.safest(danger)
            yield self.bold(danger)
        yield danger.safe(self._threats, self._margin_ticks)
        for heeded in (len(self._threats), *SHORTER_LOOKAHEAD_STEPS) if any(self._threats) else (0,):
            yield danger.safe(self._threats[:heeded])


def _threats_of_enemies(sight: Sight, timetable: Timetable, skill: Skill, bombs: Cells) -> list[Cells]:
    """Returns, for each step of the timetable, the cells that nearby enemies could touch or strike."""
    me, pads = sight.me, sight.board.special.teleporters
    threats = [0] * timetable.length
    spots = [me.cell, *(twin for pad, twin in pads.items() if distance(pad, me.cell) < ENEMY_NOTICE_CELLS)]
    bombs &= ~sight.bombs_that_enemies_climb
    for enemy in sight.enemies:
        reach = ENEMY_NOTICE_CELLS + enemy.steps_per_tick * skill.foresight_ticks // STEPS_PER_CELL
        reach += 2 * (enemy.size_cells - 1)
        if enemy.targets or any(distance(enemy.cell, spot) <= reach for spot in spots):
            enemy_paths.mark_threat(enemy, threats, sight, timetable, skill, bombs)
    return threats
