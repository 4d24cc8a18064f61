"""Turns a bot's steps into one command for each tick.

A step is a walk to the next cell, or standing still for as long. It ends in the middle of a cell, because the bot's
forecast times everything from there. Distances are in the rules' own unit, `STEPS_PER_CELL` to a cell.
"""

from collections.abc import Sequence

from bomber.bots.bitboard import CellBitmask
from bomber.bots.terrain_map import TerrainMap
from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, opposite
from bomber.model.units import STEPS_PER_CELL
from bomber.sim import Command
from bomber.sim.state.command import IDLE
from bomber.sim.state.entities import HALF_CELL, Player

Step = Direction | None  # None stands still.
Steps = dict[Step, CellBitmask]  # Each step, with the cell that it ends in, as a bitboard.

MOST_OVERTIME_TICKS = 40  # A step that a conveyor slows down is given up once it is this late.


def _is_off_the_middle(me: Player) -> bool:
    """The middle of a cell lies at whole multiples of `STEPS_PER_CELL`."""
    return bool(me.x % STEPS_PER_CELL or me.y % STEPS_PER_CELL)


class Locomotion:
    def __init__(self, board: TerrainMap, first_wait_ticks: int) -> None:
        self._board = board
        self.step: Step = None
        self._command = IDLE
        self._ticks_left = first_wait_ticks
        self._belt_goal: Cell | None = None  # The cell that the step ends in, if it starts or ends on a conveyor.
        self._script: list[Command] = []

    def start_step(self, me: Player, step: Step, ticks: int = 0) -> Command:
        """Starts a step, and returns its first command.

        Without `ticks`, it lasts as long as walking to the next cell.
        """
        floors, speed = self._board.special_floors, me.powers.steps_per_tick
        goal = beside(me.cell, step or (0, 0))
        distance_left = STEPS_PER_CELL
        is_onto_a_teleporter = step and goal in floors.teleporters
        if step:
            if is_onto_a_teleporter:
                distance_left = HALF_CELL + speed  # A teleporter works as soon as its cell is entered.
            if _is_off_the_middle(me):
                off_lane = abs(me.steps_past_middle(step[::-1]))  # Swapping x and y gives a direction at right angles.
                distance_left += off_lane - me.steps_past_middle(step)
        # A walk with its own `ticks` only goes back to the middle of the cell, so it never reaches `goal`.
        is_on_belts = (me.cell in floors.conveyors or goal in floors.conveyors) and not (
            is_onto_a_teleporter or (step and ticks)
        )
        self._belt_goal = goal if is_on_belts else None
        self._script = []
        self.step, self._command = step, Command(step)
        self._ticks_left = max(1, ticks or round(distance_left / speed))
        return self.next_command(me) or self._command

    def start_script(self, script: Sequence[Command]) -> Command:
        """Starts a script of one command a tick, and returns its first command."""
        self.drop_the_step()
        self._script = list(script[1:])
        return script[0]

    def after_a_pause(self, command: Command) -> Command:
        """Stands still for one tick, and then gives `command`, the first of the step or script that has just begun."""
        self._script.insert(0, command)
        return IDLE

    def next_command(self, me: Player) -> Command | None:
        """Returns the next command of the current step or script, or None once it is done."""
        if self._script:
            return self._script.pop(0)
        self._ticks_left -= 1
        if self._belt_goal:
            return self._keep_pace_on_belts(me, self._belt_goal)
        return self._command if self._ticks_left >= 0 else None

    @property
    def is_under_way(self) -> bool:
        """Whether the step in hand has ticks left to run."""
        return self._ticks_left >= 0

    def drop_the_step(self) -> None:
        self.step = None
        self._ticks_left = 0
        self._belt_goal = None
        self._script = []

    def back_to_the_middle(self, me: Player) -> Command | None:
        """Starts walking back to the middle of the cell after a step was cut short.

        Returns None if there is no need, or on ice or a conveyor.
        """
        floors = self._board.special_floors
        if _is_off_the_middle(me) and not self._board.bit(me.cell) & (floors.ice | floors.conveyor_cells):
            for way in DIRECTIONS:
                if (ticks := -me.steps_past_middle(way) // me.powers.steps_per_tick) > 0:
                    return self.start_step(me, way, ticks)
        return None

    def _keep_pace_on_belts(self, me: Player, goal: Cell) -> Command | None:
        """Returns the next command on a conveyor, or None once the step is done.

        To stand, the bot walks against the conveyor. Going along one, it pauses so that a step takes as long as
        elsewhere.
        """
        step, speed = self.step, me.powers.steps_per_tick
        if step is None:
            belt = self._board.special_floors.conveyors.get(goal)
            if self._ticks_left < 0 or not belt:
                return None
            return Command(opposite(belt)) if me.steps_past_middle(belt) > 0 else IDLE
        distance_left = (goal[0] * STEPS_PER_CELL - me.x) * step[0] + (goal[1] * STEPS_PER_CELL - me.y) * step[1]
        if self._ticks_left < 0 and (distance_left < speed or self._ticks_left < -MOST_OVERTIME_TICKS):
            return None
        is_early = (
            self._board.special_floors.conveyors.get(me.cell) == step and distance_left < (self._ticks_left + 1) * speed
        )
        return IDLE if is_early else self._command
