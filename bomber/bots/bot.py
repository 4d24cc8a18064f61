"""A bot thinks once a cell: what do I want, which steps are safe, and is a bomb both useful and survivable?"""

from bomber.bots import tactics
from bomber.bots.aims import AIMS
from bomber.bots.bitboard import Bitboard, Cells
from bomber.bots.caution import Caution
from bomber.bots.danger_map import DangerMap
from bomber.bots.forecast import Timetable, fuse_of
from bomber.bots.pathfinder import Pathfinder
from bomber.bots.sight import Sight, has_news
from bomber.bots.stepper import Step, Stepper
from bomber.model.dice import Dice
from bomber.model.grid import DIRECTIONS, opposite
from bomber.model.skill import Skill
from bomber.model.units import TICKS_PER_SECOND
from bomber.sim import Command, Game, Setup

PATIENCE_TICKS = 8 * TICKS_PER_SECOND  # The longer it goes without laying a bomb, the less choosy a bot gets.
KICK_TICKS = 2
FIRST_THOUGHT_TICKS = 16  # Bots that all thought on the same tick would always meet in the same way.

Steps = dict[Step, Cells]  # Each with the cell that it ends in.


class Bot:
    """Call it with the game once a tick, for its command. It keeps a plan, but nothing of the game's state."""

    def __init__(self, setup: Setup, player: int, skill: Skill) -> None:
        self._player, self._skill, self._aim = player, skill, AIMS[setup.level.goal.ending]
        self._board = Bitboard(setup.level)
        self._pathfinder = Pathfinder(self._board, setup.level.goal.bomb_supply is not None)
        self._dice = Dice(setup.level.seed, f"bot {player}")
        self._stepper = Stepper(setup.level.floors, self._dice.below(FIRST_THOUGHT_TICKS))
        self._bombed_at = self._next_tick = 0
        # Others' bombs interrupt a bot with no reaction time. The rest notice them at their next cell.
        self._is_alert = len(setup.party.items) > 1 and not skill.reaction_ticks

    def __call__(self, game: Game) -> Command:
        me, stepper = game.players[self._player], self._stepper
        if game.tick < self._next_tick:
            # The game has been rolled back, and the plan was for a moment that is gone.
            stepper.drop_the_step()
            self._bombed_at = min(self._bombed_at, game.tick)
        self._next_tick = game.tick + 1
        command = stepper.carry_on(me)
        if command and not (self._is_alert and game.events and has_news(game, me)):
            return command
        if me.fell_at is not None:
            return stepper.take(me, None)
        return stepper.back_to_the_middle(me) or self._think(Sight(game, me, self._board))

    def _think(self, sight: Sight) -> Command:
        me, board, skill, stepper = sight.me, self._board, self._skill, self._stepper
        timetable = Timetable(sight)
        danger = self._danger_map(sight, timetable)
        steps = self._possible_steps(sight, danger.bombs)
        if stepper.step in steps and self._dice.below(1000) < skill.lapses_per_thousand:
            return stepper.take(me, stepper.step)

        caution, aim = Caution(sight, timetable, skill, danger.bombs), self._aim(sight)
        if (detonated := tactics.detonate(sight, danger)) and (safe := _into(detonated.safe(), steps)):
            return stepper.take(me, self._best(sight, safe, aim.destinations, detonated)[0])._replace(detonate=True)
        safe = next(filter(None, (_into(cells, steps) for cells in caution.ever_bolder(danger))), steps)
        if way := tactics.kick(sight, danger, sum(set(steps.values()))):
            return stepper.take(me, way, KICK_TICKS)
        step, brick_in_the_way = self._best(sight, safe, aim.destinations, danger)

        waited = sight.tick - self._bombed_at
        precious = board.items if waited < PATIENCE_TICKS else 0
        precious |= sight.exit & board.ground if waited < 3 * PATIENCE_TICKS else 0
        if laid := tactics.lay(sight, danger, aim.targets | brick_in_the_way, precious):
            is_bold = waited > 2 * PATIENCE_TICKS or tactics.traps_a_rival(sight, danger, laid)
            if escapes := _into(caution.bold(laid) if is_bold else caution.fullest(laid), steps):
                self._bombed_at = sight.tick
                return stepper.take(me, self._best(sight, escapes, aim.destinations, laid)[0])._replace(bomb=True)

        is_turning = stepper.step and step != stepper.step and not sight.here & danger.perilous
        if skill.reaction_ticks and is_turning and None in safe:
            return stepper.take(me, None, skill.reaction_ticks)
        return stepper.take(me, step)

    def _danger_map(self, sight: Sight, timetable: Timetable) -> DangerMap:
        noticed_by = sight.tick - self._skill.reaction_ticks
        noticed = [bomb for bomb in sight.bombs if bomb.owner == self._player or bomb.laid_at <= noticed_by]
        fuses = [fuse_of(bomb, sight) for bomb in noticed]
        return DangerMap(sight, self._pathfinder, timetable, timetable.certain_dangers(), fuses, sight.bomb_cells)

    def _possible_steps(self, sight: Sight, bombs: Cells) -> Steps:
        me, board, free = sight.me, self._board, sight.walkable & (-1 if sight.passes_bombs else ~bombs)
        if sight.walls_are_closing:
            # Sharing a rival's cell would only share their fate.
            free &= ~sight.rival_cells
        steps: Steps = {None: sight.here}
        for way in DIRECTIONS:
            if ahead := board.shifted(sight.here, way) & free:
                steps[way] = board.through_pads(ahead) & free or ahead
        if sight.here & board.ice and me.momentum and me.momentum in steps:
            return {step: landing for step, landing in steps.items() if step not in (None, opposite(me.momentum))}
        return steps

    def _best(self, sight: Sight, steps: Steps, destinations: Cells, danger: DangerMap) -> tuple[Step, Cells]:
        """The step out of a blast's line, or else towards a destination. With it, any brick that bars the best way."""
        board, pathfinder, in_line, last_step = self._board, self._pathfinder, danger.perilous, self._stepper.step
        here, landings = sight.here, sum(set(steps.values()))
        # A brick walker goes through bricks to whatever lies bare, but still has to stand outside one to bomb it.
        walkable = sight.walkable if destinations & board.ground else board.ground
        if here & in_line or not here & walkable:
            refuges = walkable & ~in_line & ~board.ice
            landings = pathfinder.nearest_to(refuges, landings, sight.walkable & ~danger.bombs) or landings
        else:
            landings = landings & ~in_line & walkable or landings
        landings = landings & ~sight.rival_cells or landings
        diggable = board.bricks & ~walkable
        can_dig = here & (landings | board.ice) & ~board.belts
        bricks = board.beside(here) & diggable & ~danger.in_line if can_dig else 0
        best = 0
        if not self._is_restless(sight, destinations):
            # With few bombs, it counts on a barrel to clear its own way.
            cheap = diggable & board.barrels if sight.me.bombs_left is not None else 0
            goals = destinations & (board.ground | diggable)
            best = pathfinder.nearest_to(goals, landings | bricks, walkable | cheap, diggable ^ cheap)
        choices = list(_into(best & landings or (best and here & landings) or landings, steps))
        step = last_step if last_step and last_step in choices else self._dice.choice(choices)
        return step, 0 if best & landings else best

    def _is_restless(self, sight: Sight, destinations: Cells) -> bool:
        """Now and then a bot that is getting nowhere wanders off, to come at things another way."""
        is_due = (sight.tick - self._bombed_at) % PATIENCE_TICKS > PATIENCE_TICKS * 3 // 4
        return is_due and destinations != sight.exit and not destinations & sight.errands


def _into(cells: Cells, steps: Steps) -> Steps:
    return {step: landing for step, landing in steps.items() if landing & cells}
