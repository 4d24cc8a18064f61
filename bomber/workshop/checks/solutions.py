"""The messages about solutions: how one failed, and that recording one would answer a doubt.

A *doubt* is a problem that suggests a level can't be won. A level with doubts and no winning solution is *unproved*.
"""

from collections.abc import Iterable
from dataclasses import replace

from bomber.model.goal import Collect, Defeat, DefeatAll, Escort, Survive
from bomber.model.pack import LevelSpec
from bomber.model.problem import Problem, Report
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes.solutions import MOST_WORK, SolutionRun
from bomber.sim import Game, Outcome
from bomber.sim.state import tasks
from bomber.sim.state.events import Cause, PlayerDied

# The limit on playing back all of a pack's solutions. One unit of work is about the cost of one enemy for one tick.
MOST_WORK_IN_A_PACK = 3 * MOST_WORK
RECORD_IT_AGAIN = "Win the level in the studio, to record it again."
OR_RECORD_ONE = "If it can be won as it is, win it in the studio to record a solution."
# A solution is stopped at its first death, so running out of lives needs no entry.
OUTCOMES = {
    Outcome.OUT_OF_TIME: "the clock runs out",
    Outcome.OUT_OF_BOMBS: "the bombs run out",
    Outcome.FRIEND_LOST: "the friend is lost",
}


def as_unproved(doubts: Iterable[Problem], spec: LevelSpec) -> list[Problem]:
    """Marks doubts as unproved. Their remedies then mention a solution, unless this is an arena, which has none."""
    more = f" {OR_RECORD_ONE}" if spec.goal.has_an_exit else ""
    return [replace(doubt, remedy=f"{doubt.remedy}{more}", is_unproved=True) for doubt in doubts]


def warn_unless_it_wins(spec: LevelSpec, playback: SolutionRun, report: Report) -> None:
    if playback.is_a_win:
        return
    game, remedy = playback.game, RECORD_IT_AGAIN
    if playback.death:
        ending = f"the hero {_death(playback.death)}"
    elif game.outcome:
        ending = OUTCOMES[game.outcome]
    elif playback.was_cut_short:
        ending, remedy = "it is stopped, as it is too long to check", "Record a quicker one, or make the level smaller."
    else:
        ending = f"its moves run out{_what_is_left(game)}"
    seconds = f"{game.tick / TICKS_PER_SECOND:.1f}"
    cause = f"The solution doesn't clear the level: after {seconds} s, at cell {game.players[0].cell}, {ending}."
    report.add(Problem(spec.location.at("solution"), cause, remedy, is_warning=True, is_unproved=True))


def warn_unless_it_matches_the_par(spec: LevelSpec, playback: SolutionRun, report: Report) -> None:
    par, used = spec.goal.par_bombs, playback.game.bombs_used
    if par is None or used == par or not playback.is_a_win:
        return
    cause = f"The par is {par}, but the solution uses {used} {'bomb' if used == 1 else 'bombs'}."
    remedy = f"Set parBombs to {used}" + (", or record a win with fewer bombs." if used > par else ".")
    report.warn(spec.location.at("parBombs"), cause, remedy)


def unplayed_solution_warning(spec: LevelSpec) -> Problem:
    cause = "This solution was not played, as those before it have used up the limit for one pack."
    remedy = "Record quicker ones, or split the levels into several packs."
    return Problem(spec.location.at("solution"), cause, remedy, is_warning=True)


def _death(death: PlayerDied) -> str:
    if death.cause is Cause.TERRAIN:
        return f"is killed by {death.terrain_kind}"
    return f"is killed by {death.enemy_kind or 'an enemy'}" if death.cause is Cause.ENEMY else "is caught in a blast"


def _what_is_left(game: Game) -> str:
    match task := tasks.next_task(game):
        case None:
            return " before the exit"
        case DefeatAll() | Defeat():
            left = "to defeat"
        case Collect():
            left = "to collect"
        case Escort():
            left = "to escort"
        case Survive():
            left = "s to survive"  # The "s" is the unit, seconds.
    return f" with {tasks.left_to_do(game, task)} {left}"
