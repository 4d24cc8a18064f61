"""Makes a bot's decisions: what it wants, which steps are safe, and whether a bomb is both useful and survivable.

A step is a direction in which to walk one cell, or None to stand still. A script is a list of commands, one for each
tick. `Cells` is a set of cells held in one integer (see bitboard.py).

A danger map's `in_line` is every cell that its bombs will burn. Its `perilous` is the same, but empty if flames can't
hurt the bot. An aim's `destinations` are where to walk, its `targets` are what is worth burning, and its `quarry` is
the cell of the rival that it chases. `sight.prizes` are the items worth taking, and `sight.errands` are the keys,
switches and doors to visit. `board.ground` is the floor with no brick on it.
"""

from bomber.bots import aims, battle_aims, moves, riding, sniper, tactics, traps, weak_spots
from bomber.bots.aims import Aim
from bomber.bots.bitboard import Bitboard, Cells
from bomber.bots.caution import Caution
from bomber.bots.danger_map import DangerMap
from bomber.bots.footwork import Steps, best_steps, first_within, into, landings_of, possible_steps
from bomber.bots.forecast import Timetable, fuse_for, fuse_of
from bomber.bots.pathfinder import Pathfinder
from bomber.bots.sight import Sight
from bomber.bots.stepper import Step, Stepper
from bomber.model.goal import Ending, Goal
from bomber.model.kinds import Ability
from bomber.model.rng import Rng
from bomber.model.skill import Skill
from bomber.model.units import TICKS_PER_SECOND
from bomber.sim import Command

PATIENCE_TICKS = 8 * TICKS_PER_SECOND  # The longer it goes without laying a bomb, the less choosy a bot gets.

AIMS = {
    Ending.EXIT: aims.to_reach_the_exit,
    Ending.LAST_STANDING: battle_aims.to_be_the_last_standing,
    Ending.CROWN: battle_aims.to_hold_the_crown,
    Ending.PAINT: battle_aims.to_paint_the_floor,
}


class Mind:
    """Makes a bot's decisions. Each one starts the stepper on a step or a script, and returns its first command."""

    def __init__(self, goal: Goal, skill: Skill, board: Bitboard, stepper: Stepper, rng: Rng) -> None:
        self._choose_aim, self._skill, self._stepper, self._rng = AIMS[goal.ending], skill, stepper, rng
        self._pathfinder = Pathfinder(board, are_bombs_scarce=goal.bomb_supply is not None)
        self.bombed_at = 0  # The tick in which the bot last laid a bomb or attacked with one.

    def think(self, sight: Sight) -> Command:
        """Decides what to do from this cell, and returns the first command.

        The first of these that applies wins: a lapse of attention, throwing a held bomb, using the remote, kicking a
        bomb at a weak spot, breaking out of a trap, attacking with a power, a mount's short cut, laying a bomb, and
        walking.
        """
        me, skill, stepper = sight.me, self._skill, self._stepper
        timetable = Timetable(sight)
        danger = self._danger_map(sight, timetable)
        steps = possible_steps(sight, danger.bombs)
        if stepper.step in steps and self._rng.below(1000) < skill.lapses_per_thousand:
            return stepper.take(me, stepper.step)
        if Ability.LIFT in me.powers.abilities and (held := sight.bomb_in_my_hands):
            return stepper.perform(tactics.throw(sight, danger, held).script)
        if (
            Ability.REMOTE in me.powers.abilities
            and (after := tactics.detonate(sight, danger))
            and into(after.safe(), steps)
        ):
            return stepper.perform([moves.ACT])

        if danger.bombs and sight.enemies and (script := weak_spots.kick_at_a_weak_spot(sight, danger)):
            return stepper.perform(script)

        aim = self._choose_aim(sight)
        fears_rivals = sight.mood.is_prudent and not aim.is_fearless
        caution = Caution(sight, timetable, skill, danger.bombs, fears_rivals)
        if not (safe := first_within(caution.safety_standards(danger), steps)):
            if script := tactics.break_out(sight, danger, landings_of(steps)):
                return stepper.perform(script)
            safe = first_within(danger.last_resorts(), steps) or steps
        if sight.near_rivals and sight.mood.is_sharp:
            # In a chase, bystanders are left alone.
            prey = [
                rival_cell
                for rival_cell in traps.prey_of(sight)
                if rival_cell & (aim.destinations | aim.quarry) or not aim.may_enter_rival_cells
            ]
            if me.powers.abilities and (script := self._attack(sight, danger, caution, prey)):
                return stepper.perform(script)
            if sight.has_a_bomb(me) and (cells := traps.traps_at_hand(sight, prey, danger)):
                aim = Aim(cells, aim.targets | sight.here & cells)
                if sight.mood.is_wary:
                    # To spring a trap, it is worth coming within reach of a bomb that the rival has not laid yet.
                    safe = into(caution.bold(danger), steps) or safe

        step, brick_in_the_way = self._best_step(sight, safe, aim, danger)
        if me.powers.mount and (script := self._ride(sight, danger, caution, aim, step)):
            return stepper.perform(script)
        if laying := self._lay(sight, danger, caution, aim, aim.targets | brick_in_the_way, steps):
            return laying
        is_turning = stepper.step and step != stepper.step and not sight.here & danger.perilous
        # Like a person, a slow bot hesitates before it turns, if standing still is safe.
        if skill.reaction_ticks and is_turning and None in safe:
            return stepper.take(me, step=None, ticks=skill.reaction_ticks)
        return stepper.take(me, step)

    def think_on_the_rim(self, sight: Sight) -> Command:
        danger = self._danger_map(sight, Timetable(sight)) if sight.is_loaded and sight.mood.is_sharp else None
        return self._stepper.perform(sniper.take_aim(sight, danger))

    def _danger_map(self, sight: Sight, timetable: Timetable) -> DangerMap:
        """Returns the danger from the bot's own bombs, and from the others that it has had time to notice."""
        me, noticed_by = sight.me, sight.tick - self._skill.reaction_ticks
        noticed = (bomb for bomb in sight.bombs if bomb.laid_at <= noticed_by or bomb.owner == me.id)
        fuses = [fuse_of(bomb, sight) for bomb in noticed if not bomb.is_held]
        if Ability.DROPS_BOMBS in me.powers.abilities and sight.has_a_bomb(me):
            fuses.append(fuse_for(me, sight.here, sight))
        return DangerMap(sight, self._pathfinder, timetable, timetable.certain_dangers(), fuses, sight.bomb_cells)

    def _attack(self, sight: Sight, danger: DangerMap, caution: Caution, prey: list[Cells]) -> moves.Script | None:
        """Returns the script of the best safe attack with a power, or of setting a mine, or None."""
        for move in tactics.attack(sight, danger, prey):
            if sight.here & caution.bold(move.after):
                self.bombed_at = sight.tick
                return move.script
        return (moves.ACT,) if tactics.wants_a_mine(sight, danger) else None

    def _ride(self, sight: Sight, danger: DangerMap, caution: Caution, aim: Aim, step: Step) -> moves.Script | None:
        """Returns the script of a safe leap or dash towards a destination, or None."""
        running = step if step == self._stepper.step else None  # A bot can dash only the way that it is walking.
        for way, end in riding.short_cuts(sight, self._pathfinder, danger, aim.destinations, running).items():
            if end & caution.safest(danger):
                return (Command(way, action=True),)
        return None

    def _lay(
        self, sight: Sight, danger: DangerMap, caution: Caution, aim: Aim, targets: Cells, steps: Steps
    ) -> Command | None:
        """Returns the command to lay a bomb and start fleeing, if the bomb is useful and the bot can escape it."""
        ticks_since_a_bomb = sight.tick - self.bombed_at
        is_a_fight = sight.rivals and targets & sight.here
        # The bot spares items and the uncovered exit from its flames, until it runs out of patience.
        cells_to_spare = sight.prizes if ticks_since_a_bomb < PATIENCE_TICKS and not is_a_fight else 0
        cells_to_spare |= sight.exit & sight.board.ground if ticks_since_a_bomb < 3 * PATIENCE_TICKS else 0
        if not (with_my_bomb := tactics.lay(sight, danger, targets, cells_to_spare)):
            return None
        is_bold = ticks_since_a_bomb > 2 * PATIENCE_TICKS or bool(with_my_bomb.in_line & sight.rival_cells)
        if not (escapes := into(caution.ways_out(with_my_bomb, is_bold), steps)):
            return None
        self.bombed_at = sight.tick
        return self._stepper.take(sight.me, self._best_step(sight, escapes, aim, with_my_bomb)[0])._replace(bomb=True)

    def _best_step(self, sight: Sight, steps: Steps, aim: Aim, danger: DangerMap) -> tuple[Step, Cells]:
        """Returns the step to take, and any brick that bars the best path. Of equal steps, it prefers to keep going."""
        if self._is_restless(sight, aim):
            aim = aim._replace(destinations=0)
        if sight.tick - self.bombed_at > 2 * PATIENCE_TICKS:
            aim = aim._replace(would_rather_dig=True)  # A bot that stays inside bricks could never lay a bomb.
        fears_rivals = sight.near_rivals and sight.mood.is_prudent and not aim.is_fearless
        dead_ends = traps.dead_ends_to_fear(sight, danger) if fears_rivals else 0
        choices, brick = best_steps(sight, self._pathfinder, steps, aim, danger, dead_ends)
        last_step = self._stepper.step
        return last_step if last_step and last_step in choices else self._rng.choice(choices), brick

    def _is_restless(self, sight: Sight, aim: Aim) -> bool:
        """Whether the bot should wander for a while.

        One that is getting nowhere does so now and then, to come at things another way.
        """
        # The last quarter of each period.
        is_due = (sight.tick - self.bombed_at) % PATIENCE_TICKS > PATIENCE_TICKS * 3 // 4
        return (
            is_due
            and aim.destinations != sight.exit
            and not (aim.destinations & sight.errands or aim.may_enter_rival_cells)
        )
