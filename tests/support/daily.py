"""Plays daily runs."""

from datetime import date

from bomber.bots import Bot, TerrainMap
from bomber.modes import upgrades
from bomber.modes.daily.daily_run import DailyRun
from bomber.modes.daily.sharing import daily_bytes

DAY = date(2026, 12, 28)


def pick_the_first(daily):
    offer = upgrades.offer(daily.pack, daily.run)
    daily.begin(upgrades.take(daily.pack, daily.run, offer[0]) if offer else daily.run)
    return daily


def let_a_bot_play(daily, ticks):
    """Plays on in the current level."""
    setup = daily.game.setup
    bot = Bot(setup, 0, daily.pack.skills["expert"], TerrainMap(setup.level))
    while ticks and daily.is_in_a_level:
        daily.advance(lambda _device: bot(daily.game))
        ticks -= 1
    return daily


def a_friends_file(pack, path, day=DAY):
    """A run that was given up after ten seconds."""
    daily = let_a_bot_play(pick_the_first(DailyRun(pack, day, hero=2)), 600)
    daily.give_up()
    path.write_bytes(daily_bytes(daily))
    return daily
