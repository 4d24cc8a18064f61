"""How the share of wins falls along a ladder, from attempts at a few of its rungs."""

from collections import Counter
from itertools import product
from math import exp, log

LOG_ODDS = [step / 10 for step in range(-70, 71)]  # At the designer's own counts.
SLOPES = 0.1, 0.5, 1, 1.5, 2, 3, 5
DOUBT_PER_STRETCH = 2


class Curve:
    """Near any one rung it is taken for a logistic curve. Attempts count for less the further off they were."""

    def __init__(self) -> None:
        self.runs, self.wins = Counter[float](), Counter[float]()

    def note(self, stretch: float, wins: int, runs: int) -> None:
        self.runs[stretch] += runs
        self.wins[stretch] += wins

    def share_at(self, stretch: float) -> float:
        """The mean over all such curves, each weighed by how well it fits."""
        trust = {each: 1 / (1 + (DOUBT_PER_STRETCH * (each - stretch)) ** 2) for each in self.runs}
        curves = list(product(LOG_ODDS, SLOPES))
        fits = [sum(trust[each] * self._fit(each, _share(*curve, each)) for each in trust) for curve in curves]
        best = max(fits)
        weights = [exp(fit - best) for fit in fits]
        return sum(weight * _share(*curve, stretch) for weight, curve in zip(weights, curves, strict=True)) / sum(
            weights
        )

    def _fit(self, stretch: float, share: float) -> float:
        return self.wins[stretch] * log(share) + (self.runs[stretch] - self.wins[stretch]) * log(1 - share)


def _share(log_odds: float, slope: float, stretch: float) -> float:
    return 1 / (1 + exp(max(-20, min(slope * stretch - log_odds, 20))))
