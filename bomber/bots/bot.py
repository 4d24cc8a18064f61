"""Runs one bot. It decides once for each cell that it walks, and in between carries on with what it decided."""

from bomber.bots.bitboard import Bitboard
from bomber.bots.mind import Mind
from bomber.bots.mood import Mood
from bomber.bots.sight import Sight, has_a_new_bomb_nearby
from bomber.bots.stepper import Stepper
from bomber.model.kinds import Ability
from bomber.model.rng import Rng
from bomber.model.skill import Skill
from bomber.sim import Command, Game, Setup
from bomber.sim.players.curses import reversed_command
from bomber.sim.state.command import IDLE
from bomber.sim.state.entities import Player

# A bot's first decision waits a random time up to this. Bots that all decided on one tick would always meet alike.
FIRST_THOUGHT_TICKS = 16


class Bot:
    """A computer player.

    Call it with the game once a tick, for its command. It keeps a plan, but nothing of the game's state.
    """

    def __init__(self, setup: Setup, player: int, skill: Skill) -> None:
        level, rng = setup.level, Rng(setup.level.seed, f"bot {player}")
        self._player, self._skill = player, skill
        self._next_tick = 0  # The tick that the next call should have, unless the game is rolled back.
        self._board = Bitboard(level, setup.rules.items)
        self._stepper = Stepper(level.terrain, rng.below(FIRST_THOUGHT_TICKS))
        self._mind = Mind(level.goal, skill, self._board, self._stepper, rng)
        self._mood = Mood(skill, Rng(level.seed, f"mood {player}"))
        # Others' bombs interrupt a bot with no reaction time. The rest notice them at their next cell.
        self._notices_bombs_at_once = len(setup.party.items) > 1 and not skill.reaction_ticks

    def __call__(self, game: Game) -> Command:
        me, stepper, tick = game.players[self._player], self._stepper, game.tick
        if tick < self._next_tick:
            # The game has been rolled back, and the plan was for a moment that is gone.
            stepper.drop_the_step()
            self._mind.bombed_at = min(self._mind.bombed_at, tick)
        self._next_tick = tick + 1
        if me.dashing or me.leap or tick + 1 < me.dazed_until:
            stepper.drop_the_step()
            return IDLE
        command = stepper.carry_on(me)
        if not command or (
            game.events and self._notices_bombs_at_once and me.died_at is None and has_a_new_bomb_nearby(game, me)
        ):
            command = self._decide(game, me)
        # A bot corrects for a curse of reversed steering only after its reaction time.
        if (
            me.curse
            and Ability.REVERSED in me.powers.abilities
            and tick >= me.curse.caught_at + self._skill.reaction_ticks
        ):
            return reversed_command(command)
        return command

    def _decide(self, game: Game, me: Player) -> Command:
        self._mood.follow(game.tick)
        if me.died_at is None:
            return self._think_on_the_board(game, me)
        if me.is_on_the_rim:
            return self._mind.think_on_the_rim(Sight(game, me, self._board, self._mood))
        return self._stepper.take(me, step=None)

    def _think_on_the_board(self, game: Game, me: Player) -> Command:
        """Decides the next step, and returns its first command.

        Plans start from the middle of a cell. A bot that is halfway out of one turns back only if it changes its mind.
        """
        stepper, step = self._stepper, self._stepper.step
        is_on_its_way = step is not None and stepper.is_under_way and me.past_middle(step) > 0
        if not is_on_its_way and (command := stepper.back_to_the_middle(me)):
            return command
        command = self._mind.think(Sight(game, me, self._board, self._mood))
        if is_on_its_way and stepper.step != step:
            return stepper.back_to_the_middle(me) or command
        return command
