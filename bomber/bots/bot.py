"""A bot thinks once a cell: what do I want, which steps are safe, and is a bomb both useful and survivable?"""

from bomber.bots import aims, tactics
from bomber.bots.caution import Caution
from bomber.bots.forecast import Timetable, fuse_of
from bomber.bots.legs import Legs, Step
from bomber.bots.outlook import Outlook
from bomber.bots.sight import Cells, Sight
from bomber.bots.ways import Ways
from bomber.model.dice import Dice
from bomber.model.grid import DIRECTIONS, opposite
from bomber.model.skill import Skill
from bomber.model.units import TICKS_PER_SECOND
from bomber.sim import Command, Game

PATIENCE_TICKS = 8 * TICKS_PER_SECOND  # The longer it goes without laying a bomb, the less choosy a bot gets.
KICK_TICKS = 2
FIRST_THOUGHT_TICKS = 16  # Bots that all thought on the same tick would always meet in the same way.

Steps = dict[Step, Cells]  # Each with the cell that it ends in.


class Bot:
    """Call it once a tick for its command."""

    def __init__(self, game: Game, player_number: int, skill: Skill) -> None:
        self._sight = Sight(game)
        self._ways = Ways(self._sight, game.players[player_number])
        self._me, self._skill = game.players[player_number], skill
        self._dice = Dice(game.level.seed, f"bot {player_number}")
        self._legs = Legs(self._me, self._sight, self._dice.below(FIRST_THOUGHT_TICKS))
        self._bombed_at = 0
        # Others' bombs interrupt a bot with no reaction time. The rest notice them at their next cell.
        self._is_alert = len(game.players) > 1 and not skill.reaction_ticks

    def __call__(self) -> Command:
        command = self._legs.carry_on()
        if command and not (self._is_alert and self._sight.has_news(self._me)):
            return command
        if self._me.fell_at is not None:
            return self._legs.take(None)
        return self._legs.back_to_the_middle() or self._think()

    def _think(self) -> Command:
        sight, me, skill = self._sight, self._me, self._skill
        sight.look()
        timetable = Timetable(sight, me.powers.steps_per_tick)
        outlook = self._outlook(timetable)
        steps = self._possible_steps(outlook.bombs)
        if self._legs.step in steps and self._dice.below(1000) < skill.lapses_per_thousand:
            return self._legs.take(self._legs.step)

        caution = Caution(me, sight, timetable, skill, outlook.bombs)
        aim = aims.in_a_battle(me, sight) if sight.is_battle else aims.in_a_level(me, sight)
        if (detonated := tactics.detonate(me, sight, outlook)) and (safe := _into(detonated.safe(), steps)):
            return self._legs.take(self._best(safe, aim.goals, detonated)[0])._replace(detonate=True)
        safe = next(filter(None, (_into(cells, steps) for cells in caution.ever_bolder(outlook))), steps)
        if way := tactics.kick(me, sight, outlook, sum(set(steps.values()))):
            return self._legs.take(way, KICK_TICKS)
        step, brick_in_the_way = self._best(safe, aim.goals, outlook)

        waited = sight.tick - self._bombed_at
        precious = sight.items if waited < PATIENCE_TICKS else 0
        precious |= sight.exit & sight.ground if waited < 3 * PATIENCE_TICKS else 0
        if laid := tactics.lay(me, sight, outlook, aim.targets | brick_in_the_way, precious):
            is_bold = waited > 2 * PATIENCE_TICKS or tactics.traps_a_rival(me, sight, outlook, laid)
            if escapes := _into(caution.bold(laid) if is_bold else caution.fullest(laid), steps):
                self._bombed_at = sight.tick
                return self._legs.take(self._best(escapes, aim.goals, laid)[0])._replace(bomb=True)

        is_turning = self._legs.step and step != self._legs.step and not sight.bit(me.cell) & outlook.in_line
        if skill.reaction_ticks and is_turning and None in safe:
            return self._legs.take(None, skill.reaction_ticks)
        return self._legs.take(step)

    def _outlook(self, timetable: Timetable) -> Outlook:
        sight, noticed_by = self._sight, self._sight.tick - self._skill.reaction_ticks
        noticed = [bomb for bomb in sight.bombs.values() if bomb.owner is self._me or bomb.laid_at <= noticed_by]
        fuses = [fuse_of(bomb, sight) for bomb in noticed]
        return Outlook(sight, self._ways, timetable, timetable.certain_dangers(), fuses, sight.cells(sight.bombs))

    def _possible_steps(self, bombs: Cells) -> Steps:
        sight, me, free = self._sight, self._me, self._sight.ground & ~bombs
        if sight.walls_are_closing:
            # Sharing a rival's cell would only share their fate.
            free &= ~sight.rival_cells(me)
        steps: Steps = {None: (here := sight.bit(me.cell))}
        for way in DIRECTIONS:
            if ahead := sight.shifted(here, way) & free:
                steps[way] = self._ways.through_pads(ahead) & free or ahead
        if me.cell in sight.floors.ice and me.momentum and me.momentum in steps:
            return {step: landing for step, landing in steps.items() if step not in (None, opposite(me.momentum))}
        return steps

    def _best(self, steps: Steps, goals: Cells, outlook: Outlook) -> tuple[Step, Cells]:
        """The step out of a blast's line, or else towards a goal. With it, any brick that bars the best way."""
        sight, ways, in_line = self._sight, self._ways, outlook.in_line
        here, landings = sight.bit(self._me.cell), sum(set(steps.values()))
        if here & in_line:
            refuges = sight.ground & ~in_line & ~ways.ice
            landings = ways.nearest_to(refuges, landings, sight.bricks | outlook.bombs) or landings
        else:
            landings = landings & ~in_line or landings
        landings = landings & ~sight.rival_cells(self._me) or landings
        bricks = sight.beside(here) & sight.bricks & ~in_line if here & (landings | ways.ice) & ~sight.belts else 0
        # Now and then a bot that is getting nowhere wanders off, to come at things another way.
        is_restless = (sight.tick - self._bombed_at) % PATIENCE_TICKS > PATIENCE_TICKS * 3 // 4 and goals != sight.exit
        best = 0 if is_restless else ways.nearest_to(goals, landings | bricks, 0)
        choices = list(_into(best & landings or (best and here & landings) or landings, steps))
        step = self._legs.step if self._legs.step and self._legs.step in choices else self._dice.choice(choices)
        return step, 0 if best & landings else best


def _into(cells: Cells, steps: Steps) -> Steps:
    return {step: landing for step, landing in steps.items() if landing & cells}
