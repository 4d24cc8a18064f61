"""Scenes that a real mode plays, with a journal that follows them."""

from dataclasses import replace as with_fields
from datetime import date

from msgspec.structs import replace

from bomber.modes.adventure import Adventure
from bomber.modes.attempt import Attempt
from bomber.modes.battle import Battle
from bomber.modes.daily.daily_run import DailyRun
from bomber.modes.journal.tracker import Tracker
from bomber.modes.seats import Seat
from bomber.saves.match import MatchSettings
from bomber.saves.progress import Progress
from bomber.saves.store import MemoryStore
from bomber.sim import Command
from tests.support.scenes import Scene


class Player:
    """Someone with a journal, who plays scenes in a pack's modes."""

    def __init__(self, pack, progress=None):
        self.pack, self.progress, self.met = pack, progress or MemoryStore(Progress().fitted_to(pack)), []
        self._mode = None

    @property
    def journal(self):
        return self.progress.value.journal

    def follow(self, mode):
        if self._mode:
            self._mode.break_off()
        self._mode = mode
        mode.observer = Tracker(mode, self.progress, lambda challenge: self.met.append(challenge.name))
        return mode

    def level(self, picture, index=0, run=None, seats=None, sight=None, **options):
        """`run` changes some fields of the run."""
        adventure = self.follow(Adventure(self.pack, seats or [Seat()]))
        adventure.begin_at(0, seed=1)
        adventure.run = replace(adventure.run, **run or {})
        adventure.plan = with_fields(adventure.plan, spec=self.pack.levels[index])
        return PlayedScene(adventure, picture, sight, **options)

    def daily(self, levels):
        """Clears that many levels of a daily run."""
        daily = self.follow(DailyRun(self.pack, date(2027, 1, 1)))
        for _ in range(levels):
            daily.begin(daily.run)
            PlayedScene(daily, "1e").leave()

    def battle(self, picture, skill=None, seats=None, **options):
        """Everyone but the first player is a bot, and stands still."""
        teams = tuple(range(sum(map(str.isdigit, picture))))
        seats = seats or [
            Seat(),
            *(Seat(bot_skill=self.pack.skills[skill or "novice"], team=team) for team in teams[1:]),
        ]
        battle = self.follow(Battle(self.pack, seats, self.pack.arenas[:1], MatchSettings(rounds_to_win=1)))
        battle.begin(seed=1)
        return PlayedScene(battle, picture, teams=teams, **options)


class PlayedScene(Scene):
    """A scene that takes the place of a mode's attempt."""

    def __init__(self, mode, picture, sight=None, **options):
        super().__init__(picture, **options)
        setup = self.game.setup
        mode.attempt = Attempt(with_fields(setup, level=with_fields(setup.level, sight_cells=sight)), mode.seats)
        self.mode, self.game, self.player = mode, mode.game, mode.game.players[0]

    def run(self, tick_count, *commands):
        padded = [*commands, *[Command()] * len(self.game.players)][: len(self.game.players)]
        for _ in range(tick_count):
            if not self.game.outcome:
                self.events += self.mode.attempt.timeline.play(padded)
                self.mode.on_tick_confirmed()
        return self

    def blast(self):
        return self.bomb().until_blast().run(40)

    def leave(self, way=(1, 0)):
        return self.run_until(lambda: self.game.outcome, Command(way))
