"""Plays a level's solution, which is a recorded win, and makes one from the commands of a won game."""

from collections.abc import Iterable, Iterator
from itertools import groupby, repeat
from typing import NamedTuple

from bomber.generate import Plan, deal
from bomber.model.solution import Move, Solution
from bomber.modes.kit import with_kit
from bomber.modes.tryout import tryout_setup
from bomber.sim import Command, Game, Outcome, new_game, step
from bomber.sim.state.events import PlayerDied

# Work is counted, and not timed, so that a solution which is accepted on one machine is accepted on all. One unit is
# about the cost of one enemy for one tick.
MOST_WORK = 2_000_000
UNITS_PER_TICK = 4
CELLS_PER_UNIT, CHANGES_PER_UNIT = 100, 8


class SolutionRun(NamedTuple):
    """How a solution ended. It is stopped at the first death."""

    game: Game
    death: PlayerDied | None
    work: int

    @property
    def is_a_win(self) -> bool:
        return is_a_win_without_deaths(self.game)

    @property
    def was_cut_short(self) -> bool:
        return self.work > MOST_WORK


def is_a_win_without_deaths(game: Game) -> bool:
    return game.outcome is Outcome.CLEARED and not game.deaths


def play_back(plan: Plan, solution: Solution) -> SolutionRun:
    """Plays the moves as one new player with the level's kit and rules, and with no difficulty or upgrade."""
    spec = plan.spec
    # `has_monsters` matters only in an arena.
    game = new_game(with_kit(tryout_setup(deal(plan, solution.seed), spec.rules, has_monsters=True), spec))
    work = cell_count = game.level.width * game.level.height
    work_in_every_tick = UNITS_PER_TICK + cell_count // CELLS_PER_UNIT + len(game.terrain.plates) // CHANGES_PER_UNIT
    for command in commands_of(solution.moves):
        events = step(game, [command])
        work += work_in_every_tick + len(game.enemies) + len(game.friends) + len(game.bombs) + len(events)
        work += (len(game.pending_changes) + len(game.flames) + len(game.pending_triggers)) // CHANGES_PER_UNIT
        if game.deaths:
            return SolutionRun(game, next(event for event in events if isinstance(event, PlayerDied)), work)
        if game.outcome or work > MOST_WORK:
            break
    return SolutionRun(game, death=None, work=work)


def solution_of(seed: int, commands: Iterable[Command]) -> Solution:
    """Returns the solution that gives these commands, one for each tick."""
    return Solution(seed, tuple(Move(len(list(ticks)), *command) for command, ticks in groupby(commands)))


def commands_of(moves: Iterable[Move]) -> Iterator[Command]:
    for move in moves:
        yield from repeat(Command(move.direction, move.fallback, move.bomb, move.action), move.ticks)
