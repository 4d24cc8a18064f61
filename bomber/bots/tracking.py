"""Where an enemy may go next, as a player who knows its kind would guess."""

from bomber.bots.forecast import Timetable
from bomber.bots.sight import Cells, Sight
from bomber.model.grid import DIRECTIONS, opposite
from bomber.model.kinds import Behaviour, Trick
from bomber.model.skill import Skill
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.pieces import HALF_CELL, Enemy, Phase

RUSHES = (Trick.CHARGE, Trick.SPRINT)
LONGEST_GUESS_CELLS = 14


def passable(enemy: Enemy, sight: Sight, bombs: Cells) -> Cells:
    return (sight.floor if enemy.kind.passes_bricks else sight.ground) & (-1 if enemy.kind.passes_bombs else ~bombs)


def mark_threat(
    enemy: Enemy, deadly: list[Cells], sight: Sight, timetable: Timetable, skill: Skill, bombs: Cells
) -> None:
    """Adds every cell that the enemy could be touching, step by step, as far ahead as the bot can think."""
    kind, here = enemy.kind, sight.bit(enemy.cell)
    waits = max(0, enemy.waits_until - sight.tick)
    is_warning = enemy.phase is Phase.WARNING and kind.warning_ticks - waits >= skill.reaction_ticks
    if is_warning and kind.trick in (Trick.TELEPORT, Trick.BREATHE):
        targets = sight.cells(enemy.targets)
        for step in timetable.steps(max(0, waits - skill.margin_ticks), waits + kind.warning_ticks):
            deadly[step] |= targets

    is_rushing = enemy.rush_cells_left or (is_warning and kind.trick in RUSHES)
    speed = max(1, kind.rush_steps_per_tick if is_rushing else kind.steps_per_tick)
    goes_straight = kind.trick is Trick.CHARGE if is_rushing else kind.behaviour is Behaviour.PATROL
    if enemy.heading_for:
        front, until = sight.bit(enemy.heading_for), enemy.steps_to_go / speed
        behind = sight.shifted(front, opposite(enemy.facing))
    else:
        front, behind, until = here, 0, waits
        goes_straight = goes_straight and is_warning

    open_cells, since, cell_ticks = passable(enemy, sight, bombs), 0.0, STEPS_PER_CELL / speed
    while True:
        for step in timetable.steps(since, min(until, skill.foresight_ticks)):
            deadly[step] |= front | behind
        if until >= skill.foresight_ticks:
            return
        onward = sight.shifted(front, enemy.facing) & open_cells if goes_straight else 0
        if not onward:
            goes_straight = False
            onward = sight.beside(front) & open_cells & ~behind
            dead_ends = front & ~sight.beside(onward)
            onward |= sight.beside(dead_ends) & open_cells
        behind, front, since, until = front, onward or front, until, until + cell_ticks


def likely_cells(enemy: Enemy, ticks: int, sight: Sight) -> Cells:
    """Where the enemy would be while a flame lit in `ticks` burns, if it turned only where it must."""
    speed, facing = enemy.kind.steps_per_tick, enemy.facing
    at, open_cells = sight.bit(enemy.heading_for or enemy.cell), passable(enemy, sight, 0)
    moving_ticks = ticks + sight.rules.flame_ticks // 2 - max(0, enemy.waits_until - sight.tick)
    steps_beyond = moving_ticks * speed - (enemy.steps_to_go if enemy.heading_for else 0)
    if steps_beyond < -HALF_CELL:
        return sight.bit(enemy.cell)
    for _ in range(min(round(steps_beyond / STEPS_PER_CELL), LONGEST_GUESS_CELLS)):
        if not sight.shifted(at, facing) & open_cells:
            turns = [way for way in DIRECTIONS if way != opposite(facing) and sight.shifted(at, way) & open_cells]
            facing = turns[enemy.cell[0] % len(turns)] if turns else opposite(facing)
        at = sight.shifted(at, facing) & open_cells or at
    return at
