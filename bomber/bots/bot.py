"""Runs one bot. It decides once for each cell that it walks, and in between carries on with what it decided.

Here a *step* is a move to the next cell, given by its direction. A step of None stands still.
"""

from bomber.bots.locomotion import Locomotion
from bomber.bots.perception import WorldView
from bomber.bots.perception.bombs import has_a_new_bomb_nearby
from bomber.bots.planner import Planner
from bomber.bots.stance import Stance
from bomber.bots.terrain_map import TerrainMap
from bomber.model.kinds import Ability
from bomber.model.rng import Rng
from bomber.model.skill import Skill
from bomber.sim import Command, Game, Setup
from bomber.sim.players import walking
from bomber.sim.players.curses import reversed_command
from bomber.sim.state.command import IDLE
from bomber.sim.state.entities import Player

# A bot's first decision waits a random time up to this. Bots that all decided on one tick would always meet alike.
FIRST_THOUGHT_TICKS = 16


class Bot:
    """A computer player.

    Call it with the game once a tick, for its command. It keeps a plan, but nothing of the game's state.
    """

    def __init__(self, setup: Setup, player: int, skill: Skill, board: TerrainMap | None = None) -> None:
        """The bots of one game may share a `board`, which saves each from reading the same terrain."""
        level, rng = setup.level, Rng(setup.level.seed, f"bot {player}")
        self._player, self._skill = player, skill
        self._next_tick = 0  # The tick that the next call should have, unless the game is rolled back.
        self._board = board or TerrainMap(level)
        self._locomotion = Locomotion(self._board, first_wait_ticks=rng.below(FIRST_THOUGHT_TICKS))
        self._planner = Planner(level.goal, skill, self._board, self._locomotion, rng)
        # The stance is how cunning and careful the bot is for now. It is drawn again at random from time to time.
        self._stance = Stance(skill, Rng(level.seed, f"mood {player}"))
        # Only a bot whose reaction time is 0 notices others' bombs in mid-step. Slower bots do at their next cell.
        self._notices_bombs_at_once = setup.party.player_count > 1 and not skill.reaction_ticks

    def __call__(self, game: Game) -> Command:
        me, locomotion, tick = game.players[self._player], self._locomotion, game.tick
        if tick < self._next_tick:
            # The game has been rolled back, and the plan was for a moment that is gone.
            locomotion.drop_the_step()
            self._planner.bombed_at = min(self._planner.bombed_at, tick)
        self._next_tick = tick + 1
        # A ride is a trip along a rail, during which the bot can't steer.
        is_on_a_ride = me.cell in game.terrain.moving_floors and me.died_at is None and walking.ride_direction(game, me)
        is_dazed = tick + 1 < me.dazed_until  # The command is played on the next tick.
        if me.dash_direction or me.leap or is_on_a_ride or is_dazed:
            locomotion.drop_the_step()
            return IDLE
        command = locomotion.next_command(me)
        if not command or (game.events and self._notices_bombs_at_once and _is_startled(game, me)):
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
        self._stance.reroll_if_due(game.tick)
        self._board.update(game)
        if me.died_at is None:
            return self._think_on_the_board(game, me)
        if me.is_on_the_rim:
            return self._planner.think_on_the_rim(WorldView(game, me, self._board, self._stance))
        return self._locomotion.start_step(me, step=None)

    def _think_on_the_board(self, game: Game, me: Player) -> Command:
        """Decides the next step, and returns its first command.

        Plans start from the middle of a cell. A bot that is halfway out of one turns back only if it changes its mind.
        """
        locomotion, step = self._locomotion, self._locomotion.step
        is_on_its_way = step is not None and locomotion.is_under_way and me.steps_past_middle(direction=step) > 0
        if not is_on_its_way and (command := locomotion.back_to_the_middle(me)):
            return command
        command = self._planner.think(WorldView(game, me, self._board, self._stance, self._planner.trodden))
        if is_on_its_way and locomotion.step != step:
            return locomotion.back_to_the_middle(me) or command
        return command


def _is_startled(game: Game, me: Player) -> bool:
    """Whether to think again in the middle of a step. On floor that is about to change, there is no time for that."""
    return me.died_at is None and me.cell not in game.pending_changes and has_a_new_bomb_nearby(game, me)
