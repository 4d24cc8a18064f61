"""How long a daily run takes the regular bot, and how often it gets to the end. It picks its upgrades at random."""

from datetime import date, timedelta
from functools import cache
from multiprocessing import Pool
from statistics import median

from bomber.bots import Bot, TerrainMap
from bomber.model.pack import Pack
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes.daily.course import LEVEL_COUNT
from bomber.modes.daily.daily_run import DailyRun
from bomber.pack import BUILT_IN
from bomber.pack.opening import open_pack
from bomber.saves.daily import DailyResult, LevelGrade
from bomber.workshop.playtesting.bot_run import with_random_upgrade

FIRST_DAY, DAYS = date(2027, 2, 1), 20


@cache
def _pack() -> Pack:
    return open_pack(BUILT_IN).pack


def run() -> None:
    with Pool() as pool:
        results = pool.map(result_of, [FIRST_DAY + timedelta(days=offset) for offset in range(DAYS)], chunksize=1)
    # `marks` has a grade for each level that was played.
    finished = [each for each in results if len(each.marks) == LEVEL_COUNT and each.marks[-1] is not LevelGrade.FAILED]
    print(f"  The boss is beaten on {len(finished)} of {DAYS} days.")
    print(f"  Levels cleared: {sorted(each.levels_cleared for each in results)}")
    for label, group in ("A finished run", finished), ("Any run", results):
        if minutes := sorted(each.ticks / TICKS_PER_SECOND / 60 for each in group):
            print(
                f"  {label} takes {median(minutes):.1f} minutes (median), from {minutes[0]:.1f} to {minutes[-1]:.1f}."
            )


def result_of(day: date) -> DailyResult:
    daily = DailyRun(_pack(), day)
    while not daily.is_over:
        daily.begin(with_random_upgrade(daily.pack, daily.run))
        _play_the_level(daily)
    return daily.result


def _play_the_level(daily: DailyRun) -> None:
    setup = daily.game.setup
    bot = Bot(setup, player=0, skill=daily.pack.skills["regular"], board=TerrainMap(setup.level))
    while daily.is_in_a_level:
        daily.advance(lambda _device: bot(daily.game))
