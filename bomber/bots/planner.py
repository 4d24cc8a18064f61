"""Makes a bot's decisions: what it wants, which steps are safe, and whether a bomb is both useful and survivable.

A step is a direction in which to walk one cell, or None to stand still. A script is a list of commands, one for each
tick. To *bowl* is to lay a rolling bomb while running.
"""

from bomber.bots import (
    battle_objectives,
    bomb_kinds,
    enemy_attacks,
    moves,
    objectives,
    perks,
    riding,
    rim_throws,
    tactics,
    trapping,
    weak_spots,
)
from bomber.bots.bitboard import CellBitmask
from bomber.bots.danger_map import DangerMap
from bomber.bots.forecast import Timetable, burns_of, fuse_of, fuse_of_a_new_bomb
from bomber.bots.locomotion import Locomotion, Step, Steps
from bomber.bots.objectives import Objective
from bomber.bots.pathfinder import Pathfinder
from bomber.bots.perception import WorldView
from bomber.bots.safety import SafetyStandards
from bomber.bots.step_choice import best_steps, landings_of, possible_steps, steps_ending_in, steps_into_best_set
from bomber.bots.terrain_map import TerrainMap
from bomber.model.bomb_traits import BombTraits
from bomber.model.goal import Ending, Goal
from bomber.model.kinds import Ability
from bomber.model.rng import Rng
from bomber.model.skill import Skill
from bomber.model.units import TICKS_PER_SECOND
from bomber.sim import Command

PATIENCE_TICKS = 8 * TICKS_PER_SECOND  # The longer it goes without laying a bomb, the less choosy a bot gets.
# After this many periods of PATIENCE_TICKS with no progress in a level, a bot changes its tactics.
PERIODS_UNTIL_CLOSING_IN = 3
PERIODS_UNTIL_TAKING_RISKS = 4

OBJECTIVES = {
    Ending.EXIT: objectives.to_reach_the_exit,
    Ending.LAST_STANDING: battle_objectives.to_be_the_last_standing,
    Ending.CROWN: battle_objectives.to_hold_the_crown,
    Ending.PAINT: battle_objectives.to_paint_the_floor,
    Ending.HILL: battle_objectives.to_hold_the_hill,
    Ending.FLAGS: battle_objectives.to_capture_a_flag,
}


class Planner:
    """Makes a bot's decisions. Each one starts the locomotion on a step or a script, and returns its first command."""

    def __init__(self, goal: Goal, skill: Skill, board: TerrainMap, locomotion: Locomotion, rng: Rng) -> None:
        self._choose_objective = OBJECTIVES[goal.ending]
        self._skill, self._locomotion, self._rng = skill, locomotion, rng
        self._pathfinder = Pathfinder(board, are_bombs_scarce=goal.bomb_supply is not None)
        self.bombed_at = 0  # The tick in which the bot last laid a bomb or attacked with one.
        self._progress = 0, 0  # The score, and the hits that the enemies in sight can still take.
        self._progressed_at = 0  # The tick in which that last changed.
        self.trodden: CellBitmask = 0  # Where the bot has been since it last ran out of places to go.

    def think(self, view: WorldView) -> Command:
        """Decides what to do from this cell, and returns the first command.

        The first of these that applies wins: a lapse of attention, throwing a held bomb, using the remote, kicking a
        bomb at a weak spot, breaking out when shut in, attacking with a power, bowling, a mount's short cut, laying a
        bomb, pushing a block, and walking.
        """
        me, skill, locomotion = view.me, self._skill, self._locomotion
        self.trodden |= view.here
        timetable = Timetable(view)
        danger = self._danger_map(view, timetable)
        steps = possible_steps(view, danger.bomb_cells)
        if locomotion.step in steps and self._rng.below(1000) < skill.lapses_per_thousand:
            return locomotion.start_step(me, locomotion.step)
        if Ability.LIFT in me.powers.abilities and (held := view.bomb_in_my_hands):
            return locomotion.start_script(tactics.best_throw(view, danger, held).script)
        if (
            Ability.REMOTE in me.powers.abilities
            and (after := tactics.danger_after_detonating(view, danger))
            and steps_ending_in(after.safe_cells(), steps)
        ):
            return locomotion.start_script([moves.PRESS_ACTION])

        if danger.bomb_cells and view.enemies and (script := weak_spots.kick_at_a_weak_spot(view, danger)):
            return locomotion.start_script(script)

        objective = self._choose_objective(view)
        if view.board.may_be_divided:  # Doors, lava or the like may keep the bot from part of the floor.
            objective = objective._replace(bounds=objective.bounds & view.reach.reachable)
            if not objective.destinations:
                self.trodden = 0  # It has been everywhere, so it forgets that and explores afresh.
        self._note_progress(view)
        fruitless_periods = (view.tick - self._progressed_at) // PATIENCE_TICKS
        is_time_to_close_in = fruitless_periods >= PERIODS_UNTIL_CLOSING_IN and fruitless_periods % 2 == 1
        if is_time_to_close_in and view.enemies and not view.has_only_to_wait:
            # Its bombs achieve nothing, so in every other period it holds its fire and walks up to the enemies.
            hunted = view.board.cells({enemy.cell for enemy in view.enemies_to_defeat}) & view.reach.reachable
            objective = objective._replace(destinations=hunted or objective.destinations, targets=0, is_urgent=True)
        elif view.rules.perks and view.enemies and view.stance.is_cunning:
            objective = perks.objective_using_perks(view, objective)
        fears_rivals = view.stance.keeps_a_way_out and not objective.is_fearless
        safety = SafetyStandards(view, timetable, skill, danger.bomb_cells, fears_rivals)
        if is_taking_risks := fruitless_periods >= PERIODS_UNTIL_TAKING_RISKS:
            safety.take_risks()
        if not (safe := steps_into_best_set(safety.strictest_first(danger), steps)):
            if script := tactics.escape_script(view, danger, landings_of(steps)):
                return locomotion.start_script(script)
            safe = steps_into_best_set(danger.last_resorts(), steps) or steps
        if is_taking_risks and view.my_remote_bombs and view.here & danger.blast_cells and any(safe):
            # It can't set its bombs off from here, and has found no good shelter. So it tries any safe step.
            return locomotion.start_step(me, self._rng.choice([step for step in safe if step]))
        if view.near_rivals and view.stance.is_cunning:
            # A bot that may enter its rivals' cells is chasing one or running past them, and leaves bystanders alone.
            prey = [
                rival_cell
                for rival_cell in trapping.vulnerable_rival_cells(view)
                if rival_cell & (objective.destinations | objective.chased_rival) or not objective.may_enter_rival_cells
            ]
            if me.powers.abilities and (script := self._attack(view, danger, safety, prey)):
                return self._without_bowling(view, locomotion.start_script(script))
            if view.has_a_bomb(me) and (cells := trapping.trapping_cells_nearby(view, prey, danger)):
                # It heads for the cells where a bomb would trap a rival. If it is on one, that is a target too.
                objective = Objective(destinations=cells, targets=objective.targets | view.here & cells)
                if view.stance.fears_unlaid_bombs:
                    # To shut a rival in, it is worth coming within range of a bomb that the rival has not laid yet.
                    safe = steps_ending_in(safety.safe_from_laid_bombs(danger), steps) or safe

        can_stand_still = None in safe
        is_armed_for_enemies = view.enemies and me.powers.abilities and view.stance.is_cunning and can_stand_still
        if is_armed_for_enemies and (script := self._attack_enemies(view, danger, safety, safe)):
            return self._without_bowling(view, locomotion.start_script(script))
        if (
            (traits := me.powers.blast.traits)
            and traits.roll_cells
            and (script := self._bowl(view, danger, safety, traits))
        ):
            return locomotion.start_script(script)

        step, brick_in_the_way = self._best_step(view, safe, objective, danger)
        if me.powers.mount and (script := self._ride(view, danger, safety, objective, step)):
            return locomotion.start_script(script)
        if laying := self._lay(view, danger, safety, objective, objective.targets | brick_in_the_way, steps):
            return self._without_bowling(view, laying)
        for push in objective.pushes if can_stand_still and not view.here & danger.harmful_cells else ():
            if push.start & view.here:
                # It leans on the block for `push_ticks`, and the block moves on the tick after.
                return locomotion.start_script([Command(push.way)] * (view.rules.push_ticks + 1))
        is_turning = locomotion.step and step != locomotion.step and not view.here & danger.harmful_cells
        # Like a person, a slow bot hesitates before it turns, if standing still is safe and no door is about to shut.
        # On a belt it would be carried past the turning.
        is_in_a_hurry = (
            timetable.turning_solid or (timetable.hazardous | view.board.special_floors.conveyor_cells) & view.here
        )
        if skill.reaction_ticks and is_turning and can_stand_still and not is_in_a_hurry:
            return locomotion.start_step(me, step=None, ticks=skill.reaction_ticks)
        return locomotion.start_step(me, step)

    def think_on_the_rim(self, view: WorldView) -> Command:
        danger = self._danger_map(view, Timetable(view)) if view.has_a_rim_bomb and view.stance.is_cunning else None
        return self._locomotion.start_script(rim_throws.take_aim(view, danger))

    def _danger_map(self, view: WorldView, timetable: Timetable) -> DangerMap:
        """Returns the danger from the bot's own bombs, and from the others that it has had time to notice."""
        me, latest_noticed_tick = view.me, view.tick - self._skill.reaction_ticks
        noticed = (bomb for bomb in view.known_bombs if bomb.laid_at <= latest_noticed_tick or bomb.owner == me.id)
        fuses = [fuse_of(bomb, view) for bomb in noticed if not bomb.is_held]
        if Ability.DROPS_BOMBS in me.powers.abilities and view.has_a_bomb(me):
            fuses.append(fuse_of_a_new_bomb(me, view.here, view))
        if view.known_mines and view.enemies:
            fuses += enemy_attacks.mines_about_to_trip(view)
        burns = burns_of(fuses, view, view.board.bricks)
        if view.fears_sparks:
            timetable.sparks = bomb_kinds.rival_sparks(view, burns)
            timetable.rival_trait_cells = bomb_kinds.cells_rival_traits_reach(view)
        return DangerMap(view, self._pathfinder, timetable, timetable.certain_dangers(), fuses, view.bomb_cells, burns)

    def _without_bowling(self, view: WorldView, command: Command) -> Command:
        """Stops for a tick before laying a bomb that is meant to stay where it is laid."""
        return self._locomotion.after_a_pause(command) if bomb_kinds.would_roll(view, command) else command

    def _bowl(
        self, view: WorldView, danger: DangerMap, safety: SafetyStandards, traits: BombTraits
    ) -> moves.Script | None:
        """Returns the script of a safe bowl at an enemy or a rival, or None."""
        for move in bomb_kinds.bowling_moves(
            view, danger, traits, cells_to_spare=view.exit & view.board.walkable_floor
        ):
            if view.here & safety.safe_after_delay(move.danger_after, len(move.script)):
                self.bombed_at = view.tick
                return move.script
        return None

    def _attack(
        self, view: WorldView, danger: DangerMap, safety: SafetyStandards, prey: list[CellBitmask]
    ) -> moves.Script | None:
        """Returns the script of the best safe attack with a power, or of setting a mine, or None."""
        for move in tactics.ranked_attacks(view, danger, prey):
            if view.here & safety.safe_from_laid_bombs(move.danger_after):
                self.bombed_at = view.tick
                return move.script
        return (moves.PRESS_ACTION,) if tactics.wants_a_mine(view, danger) else None

    def _attack_enemies(
        self, view: WorldView, danger: DangerMap, safety: SafetyStandards, safe_steps: Steps
    ) -> moves.Script | None:
        """Returns the script of the best safe attack on enemies with a power, or of setting a mine, or None."""
        cells_to_spare = view.wanted_items | view.exit & view.board.walkable_floor
        kicks = weak_spots.kicks_of_a_new_bomb(view, danger, safe_steps)
        for move in (*kicks, *enemy_attacks.ranked_attacks(view, danger, safe_steps, cells_to_spare)):
            if (move.end_cell or view.here) & safety.safe_after_delay(move.danger_after, len(move.script)):
                self.bombed_at = view.tick
                return move.script
        has_mines = Ability.MINE in view.me.powers.abilities
        return (moves.PRESS_ACTION,) if has_mines and enemy_attacks.wants_a_mine(view, danger) else None

    def _ride(
        self, view: WorldView, danger: DangerMap, safety: SafetyStandards, objective: Objective, step: Step
    ) -> moves.Script | None:
        """Returns the script of a safe leap or dash that strikes an enemy or leads towards a destination, or None."""
        running = step if step == self._locomotion.step else None  # A bot can dash only the way that it is walking.
        # A friend can't follow a leap, so the bot would only have to leap back for them.
        destinations = 0 if view.escorted_friends and not objective.is_urgent else objective.destinations
        rides = riding.short_cuts(view, self._pathfinder, danger, destinations, running)
        if view.rules.perks and view.enemies and view.stance.is_cunning:
            if running and perks.would_trample(view, danger, running):
                return (Command(running, action=True),)
            rides = perks.striking_leaps(view, danger) | rides
        for way, end in rides.items():
            if end & safety.safe_from_possible_bombs(danger):
                return (Command(way, action=True),)
        return None

    def _lay(
        self,
        view: WorldView,
        danger: DangerMap,
        safety: SafetyStandards,
        objective: Objective,
        targets: CellBitmask,
        steps: Steps,
    ) -> Command | None:
        """Returns the command to lay a bomb and start fleeing, if the bomb is useful and the bot can escape it."""
        ticks_since_a_bomb = view.tick - self.bombed_at
        is_a_fight = view.rivals and targets & view.here
        # The bot spares items and the uncovered exit from its flames, until it runs out of patience.
        cells_to_spare = view.wanted_items if ticks_since_a_bomb < PATIENCE_TICKS and not is_a_fight else 0
        cells_to_spare |= view.exit & view.board.walkable_floor if ticks_since_a_bomb < 3 * PATIENCE_TICKS else 0
        if not (with_my_bomb := tactics.danger_after_laying(view, danger, targets, cells_to_spare)):
            return None
        # A bold bot looks for a way out only from the bombs that are laid, not from those that rivals could lay.
        is_bold = ticks_since_a_bomb > 2 * PATIENCE_TICKS or bool(with_my_bomb.blast_cells & view.rival_cells)
        fenced_in = with_my_bomb
        if view.board.may_be_divided and not (view.rivals and is_bold):
            # It lays no bomb that would drive it somewhere with no way back, until it runs out of patience.
            bounds = objective.bounds if ticks_since_a_bomb < 2 * PATIENCE_TICKS else view.reach.reachable
            fenced_in = with_my_bomb.with_bombs([], blocked=view.board.walkable_floor & ~bounds)
        if not (escapes := steps_ending_in(safety.ways_out(fenced_in, is_bold), steps)):
            return None
        self.bombed_at = view.tick
        step, _brick = self._best_step(view, escapes, objective, with_my_bomb)
        return self._locomotion.start_step(view.me, step)._replace(bomb=True)

    def _best_step(
        self, view: WorldView, steps: Steps, objective: Objective, danger: DangerMap
    ) -> tuple[Step, CellBitmask]:
        """Returns the step to take, and any brick that bars the best path. Of equal steps, it prefers to keep going."""
        if self._is_restless(view, objective):
            objective = objective._replace(destinations=0)
        if view.tick - self.bombed_at > 2 * PATIENCE_TICKS:
            # A bot that can pass through bricks, and stays inside them, could never lay a bomb.
            objective = objective._replace(would_rather_dig=True)
        fears_rivals = view.near_rivals and view.stance.keeps_a_way_out and not objective.is_fearless
        dead_ends = trapping.dead_ends_to_fear(view, danger) if fears_rivals else 0
        choices, brick = best_steps(view, self._pathfinder, steps, objective, danger, dead_ends)
        last_step = self._locomotion.step
        return last_step if last_step and last_step in choices else self._rng.choice(choices), brick

    def _note_progress(self, view: WorldView) -> None:
        """Records this tick if the bot has made progress, must wait for the exit, or is in a battle."""
        if self._choose_objective is not objectives.to_reach_the_exit:
            self._progressed_at = view.tick
        elif (progress := view.progress) != self._progress or (view.has_only_to_wait and not view.exit_is_open):
            self._progress, self._progressed_at = progress, view.tick

    def _is_restless(self, view: WorldView, objective: Objective) -> bool:
        """Whether the bot should wander for a while.

        One that is getting nowhere does so now and then, to come at things another way.
        """
        # It wanders for the last quarter of every `PATIENCE_TICKS` since its last bomb.
        is_due = (view.tick - self.bombed_at) % PATIENCE_TICKS > PATIENCE_TICKS * 3 // 4
        return (
            is_due
            and objective.destinations != view.exit
            and not (
                objective.destinations & view.keys_and_locks or objective.may_enter_rival_cells or objective.is_urgent
            )
        )
