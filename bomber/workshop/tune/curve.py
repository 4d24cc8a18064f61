"""Estimates the share of wins with any candidate counts for a level, from the attempts with a few of them.

Each candidate is a *rung*, and is identified by its *stretch*: how much harder it is than the designer's counts.
"""

from collections import Counter
from itertools import product
from math import exp, log

LOG_ODDS = [tenths / 10 for tenths in range(-70, 71)]  # The possible log-odds of a win with the designer's counts.
SLOPES = 0.1, 0.5, 1, 1.5, 2, 3, 5  # The possible drops in the log-odds for each unit of stretch.
LARGEST_EXPONENT = 20
FALLOFF_PER_STRETCH = 2  # How quickly an attempt's weight drops with its distance from the rung being estimated.


class Curve:
    """A local logistic regression of wins on stretch.

    Near any one rung, the share of wins is taken to follow a logistic curve. Each curve in a grid of intercepts and
    slopes is weighted by how likely it makes the attempts so far, in which attempts at distant rungs count for less.
    The estimate is the weighted mean of the curves. Every slope is positive, so a harder rung is assumed to win less.
    """

    def __init__(self) -> None:
        self.runs_by_stretch, self.wins_by_stretch = Counter[float](), Counter[float]()

    def note(self, stretch: float, wins: int, runs: int) -> None:
        """Records that `runs` more attempts were made at a stretch, of which `wins` were won."""
        self.runs_by_stretch[stretch] += runs
        self.wins_by_stretch[stretch] += wins

    def win_share_at(self, stretch: float) -> float:
        trust = {tried: 1 / (1 + (FALLOFF_PER_STRETCH * (tried - stretch)) ** 2) for tried in self.runs_by_stretch}
        curves = list(product(LOG_ODDS, SLOPES))
        fits = [
            sum(trust[tried] * self._log_likelihood(tried, _share(*curve, tried)) for tried in trust)
            for curve in curves
        ]
        best = max(fits)
        weights = [exp(fit - best) for fit in fits]
        weighted = sum(weight * _share(*curve, stretch) for weight, curve in zip(weights, curves, strict=True))
        return weighted / sum(weights)

    def _log_likelihood(self, stretch: float, share: float) -> float:
        """Returns the log-likelihood of the attempts at a stretch, if the true share of wins there were `share`."""
        wins, runs = self.wins_by_stretch[stretch], self.runs_by_stretch[stretch]
        return wins * log(share) + (runs - wins) * log(1 - share)


def _share(log_odds: float, slope: float, stretch: float) -> float:
    """The logistic curve's share of wins at a stretch. The exponent is clamped, so it is never exactly 0 or 1."""
    return 1 / (1 + exp(max(-LARGEST_EXPONENT, min(slope * stretch - log_odds, LARGEST_EXPONENT))))
