"""Measures each arena's pace, causes of death and fairness of starts, as regular bots play "Last one standing".

With two dozen arenas, one or two would fail a test at 5% by chance. So the 5% is shared out among them, which is
the Bonferroni correction.
"""

from collections import Counter
from collections.abc import Sequence
from math import erfc, exp, gamma, sqrt
from statistics import median

from bomber.model.pack import LevelSpec
from bomber.model.units import TICKS_PER_SECOND
from bomber.pack import BUILT_IN
from bomber.sim.state.events import Cause
from bomber.workshop.check import check_pack
from bomber.workshop.playtesting.bot_trial import BotTrial
from bomber.workshop.playtesting.observer import Result
from tools.benchmark.playing import playtest_stats

ROUNDS = 500
SIGNIFICANCE = 0.05  # For all the arenas together.


def run() -> None:
    checked = check_pack(BUILT_IN)
    print(f"  A start is favoured if p is below {SIGNIFICANCE / len(checked.arena_plans):.4f}.")
    for plan in checked.arena_plans:
        trial = BotTrial(plan, (checked.pack.skills["regular"],), has_monsters=False)
        print(f"  {plan.spec.name:14} {figures(plan.spec, playtest_stats(trial, ROUNDS).results)}", flush=True)


def figures(arena: LevelSpec, results: Sequence[Result]) -> str:
    winners = Counter(result.winning_team for result in results)
    # Each start has one bot, which is a team of its own, so a team's wins are a start's wins.
    wins = [winners[start] for start in range(arena.template.start_count)]
    fair_wins = sum(wins) / len(wins)
    chi_square = sum((count - fair_wins) ** 2 / fair_wins for count in wins)
    return (
        f"{deaths(results)}, wins by start {wins}, "
        f"chi-square {chi_square:.2f}, p {p_value(chi_square, len(wins) - 1):.4f}"
    )


def deaths(results: Sequence[Result]) -> str:
    causes = Counter(loss.cause for result in results for loss in result.losses)
    return (
        f"first death {median(each.losses[0].tick for each in results) / TICKS_PER_SECOND:.1f} s, "
        f"deaths by closing hazards {causes[Cause.CLOSING_WALLS] / causes.total():.1%} "
        f"and by own bombs {causes[Cause.OWN_BOMB] / causes.total():.1%}"
    )


def p_value(chi_square: float, degrees_of_freedom: int) -> float:
    """Returns the chance that fair starts would give a chi-square at least this large.

    This is the upper tail of the chi-square distribution, as the finite series that it has for whole degrees.
    """
    half = chi_square / 2
    first_power, tail = (0.5, erfc(sqrt(half))) if degrees_of_freedom % 2 else (0, 0)
    powers = (first_power + step for step in range(degrees_of_freedom // 2))
    return tail + exp(-half) * sum(float(half**power) / gamma(power + 1) for power in powers)
