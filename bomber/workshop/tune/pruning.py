"""Takes back the changes to a level's counts that bring it no nearer to its share of wins.

The search changes several counts at once, and some of them may not matter in that level.
"""

from collections.abc import Callable, Generator, Sequence
from math import ceil

from bomber.generate import Plan
from bomber.model.units import ticks
from bomber.workshop.playtesting.observer import Result
from bomber.workshop.tune.ladder import CLOCK_STEP_SECONDS, Counts, can_be_built
from bomber.workshop.tune.search import WIN_SHARE_TOLERANCE

LEAST_GAIN = 0.03  # A change is worth making only if it brings the share of wins this much nearer to the target.
LEAST_GAIN_OFF_TARGET = 0.05  # Where the target is missed anyway, the designer's own counts weigh more.
PRUNED_FIELDS = "brick_count", "item_count", "time_limit_ticks", "enemies"


def share_won(results: Sequence[Result]) -> float:
    # An attempt has a winning team if it cleared the level.
    return sum(1 for result in results if result.winning_team is not None) / len(results)


def is_worth_pruning(counts: Counts, original: Counts, miss_reason: str) -> bool:
    """Whether some change may be useless. If only the enemies changed and the target was met, that change matters.

    `miss_reason` says why the search missed the target, and is "" if it didn't.
    """
    changed_keys = counts.changes_from(original).keys()
    return bool(changed_keys - {"enemies"} or (changed_keys and miss_reason))


def without_useless_changes(
    counts: Counts, original_plan: Plan, target_win_share: float, attempts_with: Callable[[Counts], Sequence[Result]]
) -> Counts:
    """Returns the counts with each change undone that doesn't help to reach the target.

    `attempts_with` must play the same seeds each time.
    """
    trials = pruning_trials(counts, original_plan, target_win_share)
    counts = next(trials)
    while True:
        try:
            counts = trials.send(attempts_with(counts))
        except StopIteration as end:
            pruned: Counts = end.value
            return pruned


def pruning_trials(
    counts: Counts, original_plan: Plan, target_win_share: float
) -> Generator[Counts, Sequence[Result], Counts]:
    """Yields counts to try, and is sent the attempts with each. Returns the counts without the useless changes."""
    original = Counts.of(original_plan.spec)
    results = yield counts
    counts = counts._replace(time_limit_ticks=_clock_that_matters(counts, original, results))
    distance = abs(share_won(results) - target_win_share)
    # Each trial is compared with the full set of changes, so that small losses can't add up.
    allowed_distance = (
        min(distance + LEAST_GAIN, WIN_SHARE_TOLERANCE)
        if distance <= WIN_SHARE_TOLERANCE
        else distance + LEAST_GAIN_OFF_TARGET
    )
    for field in PRUNED_FIELDS:
        trial = counts._replace(**{field: getattr(original, field)})
        is_worth_trying = trial != counts and can_be_built(trial, original_plan)
        if is_worth_trying and abs(share_won((yield trial)) - target_win_share) <= allowed_distance:
            counts = trial
    return counts


def _clock_that_matters(counts: Counts, original: Counts, results: Sequence[Result]) -> int:
    """Returns the time limit, without any added time beyond the slowest win, since that wins nothing more."""
    clock_step_ticks = ticks(CLOCK_STEP_SECONDS)
    slowest = max((result.ticks for result in results if result.winning_team is not None), default=0)
    return min(
        counts.time_limit_ticks, max(original.time_limit_ticks, ceil(slowest / clock_step_ticks) * clock_step_ticks)
    )
