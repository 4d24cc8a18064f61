"""One sentence of advice for each level of a playtest, about the worst thing that its figures show.

`stats.share` is the share of attempts won, and `stats.interval` is the range in which the true share probably lies.
"""

from collections.abc import Sequence

from bomber.model.pack import Pack
from bomber.model.units import TICKS_PER_SECOND
from bomber.sim.state.events import Cause
from bomber.workshop.playtesting.statistics import ArenaStats, LevelStats, interval

FEWEST_RUNS = 20
NEARBY_LEVELS = 2  # A level is compared with this many on each side.
TOO_HARD_SHARE = 0.35  # Of attempts won.
STEP_SHARE = 0.08  # Beyond the error bar, a step this large between levels is felt.
TOO_EASY_SHARE = 0.9  # Of attempts won.
DULL_TAIL_SHARE = 0.35  # Of a win's time, spent on the goal's last step and the walk to the exit.
DULL_TAIL_SECONDS = 5  # A shorter ending bores nobody, whatever its share.
WASTEFUL_SHARE = 0.5  # Of lasting pickups that changed no power.
SLACK_CLOCK_SHARE = 0.15  # Of the time limit, used by the median win.
TIGHT_CLOCK_SHARE = 0.2  # Of attempts that run out of time.
STALLED_SHARE = 0.5  # Of rounds that last until the walls close in.
DEADLY_TERRAIN_SHARE = 0.5  # Of the lives lost in an arena.
BEYOND_THE_BOT = "Its solution wins it but the bot never does, so the bot can't tell how hard it is: ask a person."


def advice_for(stats: LevelStats, all_stats: Sequence[LevelStats], pack: Pack) -> str:
    if stats.is_beyond_the_bot:
        return BEYOND_THE_BOT
    if len(stats.results) < FEWEST_RUNS:
        return f"These are too few runs to go by: play at least {FEWEST_RUNS}."
    if isinstance(stats, ArenaStats):
        return _arena_advice(stats, pack)
    if stats.plan.spec.bomb_supply is not None and not stats.plan.spec.enemy_kinds:
        return _puzzle_advice(stats)
    return (
        _difficulty_advice(stats, all_stats, pack) or _pace_advice(stats) or "Nothing stands out, so leave it as it is."
    )


def _puzzle_advice(stats: LevelStats) -> str:
    if stats.share > TOO_HARD_SHARE:
        return "The bot solves it by taking the way with the fewest bricks: to make it harder, let that way be a trap."
    return "The bot can't solve it, but it is no solver of puzzles: make sure that you can."


def _difficulty_advice(stats: LevelStats, all_stats: Sequence[LevelStats], pack: Pack) -> str:
    """Returns advice if the level is too hard or too easy, by itself or beside its neighbours, or else ""."""
    (low, high), won = stats.interval, f"{stats.share:.0%}"
    measured = [other for other in all_stats if not other.is_beyond_the_bot]
    before = [other.share for other in measured if stats.number - NEARBY_LEVELS <= other.number < stats.number]
    after = [other.share for other in measured if stats.number < other.number <= stats.number + NEARBY_LEVELS]
    if stats.share < TOO_HARD_SHARE:
        return f"The bot wins only {won}: {_how_to_ease(stats, pack)}."
    if after and high + STEP_SHARE < min(before + after):
        return f"At {won} it is harder than the levels round it: {_how_to_ease(stats, pack)}."
    if before and low - STEP_SHARE > max(before) >= TOO_HARD_SHARE:
        return f"At {won} it is easier than the levels before it: add an enemy or two, or move it earlier."
    if before and low >= TOO_EASY_SHARE:
        return f"The bot wins {won}, so little is at stake: add an enemy or two, or a faster kind."
    return ""


def _how_to_ease(stats: LevelStats, pack: Pack) -> str:
    """Returns a clause that names the main cause of the bot's losses, and how to reduce it."""
    spec, losses = stats.plan.spec, stats.losses
    cause = max(losses, key=losses.__getitem__)
    fewer_bricks = " or lower brickCount" if spec.brick_count else ""
    if cause is Cause.ENEMY and stats.killed_by:
        kind, kills = next(iter(stats.killed_by.items()))  # The deadliest kind comes first.
        blame = f"{kills} of its {sum(losses.values())} losses are to {pack.enemy_looks[kind].title}"
        if pack.rules.enemies[kind].is_a_boss_or_nest:
            return f"{blame}, so give that fewer hits or a longer warning"
        return f"{blame}, so " + ("use fewer of those" if kind in spec.enemy_kinds else "let fewer of those out")
    if cause is Cause.TERRAIN:
        return _terrain_clause(stats, pack)
    if cause is Cause.FRIEND_LOST:
        return "it mostly loses its friend, so give the friend more hits, or keep enemies and hazards off its way"
    if cause is Cause.OUT_OF_BOMBS:
        return "it mostly runs out of bombs, so raise bombSupply"
    if cause is Cause.TIME:
        return f"it mostly runs out of time, so raise timeLimit{fewer_bricks}"
    return f"its own bombs catch it most, so open side passages{fewer_bricks}"


def _terrain_clause(stats: LevelStats, pack: Pack) -> str:
    kind, kills = next(iter(stats.killed_by_terrain.items()))  # The deadliest kind comes first.
    blame = f"{kills} of its {sum(stats.losses.values())} losses are to {pack.terrain_looks[kind].title}"
    return f"{blame}, so leave more safe floor beside that, or make it slower"


def _pace_advice(stats: LevelStats) -> str:
    """Returns advice on wasted pickups, a dull ending or the time limit, or else ""."""
    spec, tail = stats.plan.spec, stats.tail_share or 0
    limit_seconds = (spec.goal.time_limit_ticks - spec.goal.survival_ticks) / TICKS_PER_SECOND
    if stats.wasted_pickups > WASTEFUL_SHARE:
        remedy = "offer other kinds in itemWeights, or fewer items here and earlier"
        return f"{stats.wasted_pickups:.0%} of its lasting pickups change nothing: {remedy}."
    if tail > DULL_TAIL_SHARE and tail * (stats.median_seconds or 0) > DULL_TAIL_SECONDS:
        remedy = "paint the exit near the fight, or ask for less with defeat or collect"
        return f"{tail:.0%} of a win goes on the last step and the way out: {remedy}."
    if stats.losses[Cause.TIME] > TIGHT_CLOCK_SHARE * len(stats.results):
        return f"{stats.losses[Cause.TIME]} of {len(stats.results)} runs end on the clock: raise timeLimit."
    is_a_race = spec.bomb_supply is None and not spec.goal.is_a_puzzle
    if is_a_race and stats.median_seconds and stats.median_seconds < SLACK_CLOCK_SHARE * limit_seconds:
        return f"The clock never matters, as a win takes about {stats.median_seconds:.0f} s: lower timeLimit."
    return ""


def _arena_advice(stats: ArenaStats, pack: Pack) -> str:
    wins, runs = stats.wins_by_start, len(stats.results)
    # A start is favoured if even the low end of its likely share of wins is above a fair share.
    is_favoured = stats.wins and interval(max(wins), len(stats.wins))[0] > 1 / len(wins) + STEP_SHARE / 2
    if is_favoured and len(set(stats.skills)) == 1:
        return f"Start {wins.index(max(wins)) + 1} wins more than its share: give the map and the arena a symmetry."
    if stats.losses.get(Cause.TERRAIN, 0) > DEADLY_TERRAIN_SHARE * sum(stats.losses.values()):
        return f"The terrain decides more than the bombs do: {_terrain_clause(stats, pack)}."
    if stats.rounds_to_walls > STALLED_SHARE * runs:
        remedy = "lower brickCount, or give a kit of bombs and range"
        return f"{stats.rounds_to_walls} of {runs} rounds last until the walls close in: {remedy}."
    return "Nothing stands out, so leave it as it is."
