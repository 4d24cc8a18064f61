"""A line of advice for each level of a playtest, about the worst thing that its figures show."""

from collections.abc import Sequence

from bomber.language import _, format_percent, format_sentences, pack_text
from bomber.model.pack import Pack
from bomber.model.units import TICKS_PER_SECOND
from bomber.sim.state.events import Cause
from bomber.workshop.playtesting.statistics import ArenaStats, LevelStats, win_share_interval

FEWEST_RUNS = 20
NEARBY_LEVELS = 2  # A level is compared with this many on each side.
TOO_HARD_SHARE = 0.35  # The share of attempts won.
NOTICEABLE_GAP_SHARE = 0.08  # Players notice when two shares of wins differ by this much more than the error bar.
TOO_EASY_SHARE = 0.9  # The share of attempts won.
# The share of a win's time that is spent on the last of the goal, such as the last enemy, and the walk to the exit.
DULL_ENDING_SHARE = 0.35
DULL_ENDING_SECONDS = 5  # A shorter ending bores nobody, whatever its share.
WASTEFUL_SHARE = 0.5  # The share that changed no power, among the items that a player picked up and kept.
SLACK_CLOCK_SHARE = 0.15  # The share of the time limit that the median win uses.
TIGHT_CLOCK_SHARE = 0.2  # The share of attempts that run out of time.
STALLED_SHARE = 0.5  # The share of rounds that last until the walls close in.
DEADLY_TERRAIN_SHARE = 0.5  # The share of an arena's deaths that its terrain causes.


def advice_for(stats: LevelStats, all_stats: Sequence[LevelStats], pack: Pack) -> str:
    if stats.is_beyond_the_bot:
        return _("Its solution wins it but the bot never does, so the bot can't tell how hard it is: ask a person.")
    if len(stats.results) < FEWEST_RUNS:
        return _("These are too few runs to go by: play at least {runs}.", runs=FEWEST_RUNS)
    plays_like_a_puzzle = stats.plan.spec.bomb_supply is not None and not stats.plan.spec.enemy_kinds
    if isinstance(stats, ArenaStats):
        advice = _arena_advice(stats, pack)
    elif plays_like_a_puzzle:
        advice = _puzzle_advice(stats)
    else:
        advice = _difficulty_advice(stats, all_stats, pack) or _pace_advice(stats)
    return advice or _("Nothing stands out, so leave it as it is.")


def _puzzle_advice(stats: LevelStats) -> str:
    if stats.win_share > TOO_HARD_SHARE:
        return _(
            "The bot solves it by taking the way with the fewest bricks: to make it harder, let that way be a trap."
        )
    return _("The bot can't solve it, but it is no solver of puzzles: make sure that you can.")


def _difficulty_advice(stats: LevelStats, all_stats: Sequence[LevelStats], pack: Pack) -> str:
    """Returns advice if the level is too hard or too easy, by itself or beside its neighbours, or else ""."""
    (low, high), won = stats.win_share_interval, format_percent(stats.win_share)
    measured = [other for other in all_stats if not other.is_beyond_the_bot]
    before = [other.win_share for other in measured if stats.number - NEARBY_LEVELS <= other.number < stats.number]
    after = [other.win_share for other in measured if stats.number < other.number <= stats.number + NEARBY_LEVELS]
    if stats.win_share < TOO_HARD_SHARE:
        return format_sentences([_("The bot wins only {share}.", share=won), _how_to_ease(stats, pack)])
    # The last level may be the hardest and the first may be easy, so these need a level after or before them.
    if after and high + NOTICEABLE_GAP_SHARE < min(before + after):
        finding = _("At {share} it is harder than the levels round it.", share=won)
        return format_sentences([finding, _how_to_ease(stats, pack)])
    if before and low - NOTICEABLE_GAP_SHARE > max(before) >= TOO_HARD_SHARE:
        return _(
            "At {share} it is easier than the levels before it: add an enemy or two, or move it earlier.", share=won
        )
    if before and low >= TOO_EASY_SHARE:
        return _("The bot wins {share}, so little is at stake: add an enemy or two, or a faster kind.", share=won)
    return ""


def _how_to_ease(stats: LevelStats, pack: Pack) -> str:
    """Names the main cause of the bot's losses, and says how to reduce it."""
    spec, losses = stats.plan.spec, stats.losses_by_cause
    cause = max(losses, key=losses.__getitem__)
    if cause is Cause.ENEMY and stats.deaths_by_enemy:
        kind, kills = next(iter(stats.deaths_by_enemy.items()))  # The deadliest kind comes first.
        if pack.rules.enemies[kind].is_a_boss_or_nest:
            remedy = _("Give that fewer hits or a longer warning.")
        else:
            remedy = _("Use fewer of those.") if kind in spec.enemy_kinds else _("Let fewer of those out.")
        return format_sentences([_blame(stats, kills, pack.enemy_looks[kind].title), remedy])
    if cause is Cause.TERRAIN:
        return _terrain_advice(stats, pack)
    if cause is Cause.FRIEND_LOST:
        return _("It mostly loses its friend, so give the friend more hits, or keep enemies and hazards off its way.")
    if cause is Cause.OUT_OF_BOMBS:
        return _("It mostly runs out of bombs, so raise bombSupply.")
    if cause is Cause.TIME:
        remedy = _("It mostly runs out of time, so raise timeLimit.")
    else:
        remedy = _("Its own bombs catch it most, so open side passages.")
    return format_sentences([remedy, _("Or lower brickCount.") if spec.brick_count else ""])


def _blame(stats: LevelStats, kills: int, title: str) -> str:
    losses = sum(stats.losses_by_cause.values())
    return _("{kills} of its {losses} losses are to {cause}.", kills=kills, losses=losses, cause=pack_text(title))


def _terrain_advice(stats: LevelStats, pack: Pack) -> str:
    kind, kills = next(iter(stats.deaths_by_terrain.items()))  # The deadliest kind comes first.
    remedy = _("Leave more safe floor beside that, or make it slower.")
    return format_sentences([_blame(stats, kills, pack.terrain_looks[kind].title), remedy])


def _pace_advice(stats: LevelStats) -> str:
    """Returns advice on wasted pickups, a dull ending or the time limit, or else ""."""
    spec, ending_share = stats.plan.spec, stats.last_stretch_share or 0
    # No win can come before the time to survive is up, so only the rest of the limit is counted.
    limit_seconds = (spec.goal.time_limit_ticks - spec.goal.survival_ticks) / TICKS_PER_SECOND
    if stats.wasted_pickup_share > WASTEFUL_SHARE:
        return _(
            "{share} of its lasting pickups change nothing: offer other kinds in itemWeights, or fewer items here and "
            "earlier.",
            share=format_percent(stats.wasted_pickup_share),
        )
    if ending_share > DULL_ENDING_SHARE and ending_share * (stats.median_win_seconds or 0) > DULL_ENDING_SECONDS:
        return _(
            "{share} of a win is spent on the last enemy or item and the walk out: paint the exit near the fight, or "
            "make the goal easier.",
            share=format_percent(ending_share),
        )
    if (late := stats.losses_by_cause[Cause.TIME]) > TIGHT_CLOCK_SHARE * len(stats.results):
        return _("{late} of {runs} runs end on the clock: raise timeLimit.", late=late, runs=len(stats.results))
    is_a_race = spec.bomb_supply is None and not spec.goal.is_a_puzzle
    if is_a_race and stats.median_win_seconds and stats.median_win_seconds < SLACK_CLOCK_SHARE * limit_seconds:
        seconds = round(stats.median_win_seconds)
        return _("The clock never matters, as a win takes about {seconds} s: lower timeLimit.", seconds=seconds)
    return ""


def _arena_advice(stats: ArenaStats, pack: Pack) -> str:
    wins_by_start, runs = stats.wins_by_start, len(stats.results)
    rounds_with_a_winner = len(stats.wins)
    # A start is favoured if even the low end of its likely share of wins is above a fair share.
    is_favoured = False
    if rounds_with_a_winner:
        low, _high = win_share_interval(wins=max(wins_by_start), runs=rounds_with_a_winner)
        fair_share = 1 / len(wins_by_start)
        # One start's gain is another's loss, so half of the gap over a fair share can put a whole gap between them.
        is_favoured = low > fair_share + NOTICEABLE_GAP_SHARE / 2
    are_bots_equally_skilled = len(set(stats.skills)) == 1
    if is_favoured and are_bots_equally_skilled:
        number = wins_by_start.index(max(wins_by_start)) + 1
        return _("Start {number} wins more than its share: give the map and the arena a symmetry.", number=number)
    if stats.losses_by_cause.get(Cause.TERRAIN, 0) > DEADLY_TERRAIN_SHARE * sum(stats.losses_by_cause.values()):
        return format_sentences([_("The terrain decides more than the bombs do."), _terrain_advice(stats, pack)])
    if stats.rounds_reaching_closing_walls > STALLED_SHARE * runs:
        return _(
            "{late} of {runs} rounds last until the walls close in: lower brickCount, or give a kit of bombs and "
            "range.",
            late=stats.rounds_reaching_closing_walls,
            runs=runs,
        )
    return ""
