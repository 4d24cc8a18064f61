"""Plays a day's run, and keeps the player's one try safe.

Each level gets one attempt. The run goes on to the next level, cleared or not, for as long as it has lives.

A *try* is the one run of a day that counts. It is saved as its upgrade picks and commands, and is resumed by playing
those back. It is saved on every death and every few seconds, so a crash can cost a few seconds but never undoes a
death.

A day's modifiers are upgrades, which the run holds in `lent_upgrades`.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace as dataclass_replace
from datetime import date
from functools import partial

from msgspec.structs import replace

from bomber.generate import deal
from bomber.language import N_, _
from bomber.model.pack import Pack
from bomber.model.party import Party
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes import route, upgrades
from bomber.modes.daily.course import course_for
from bomber.modes.mode import Mode
from bomber.modes.seats import SOLO_SEATS
from bomber.replay import Replay
from bomber.replay.commands import decode_commands, encode_commands
from bomber.saves.daily import DailyRecord, DailyResult, DailyTry, LevelGrade, PlayedLevel, UpgradePick
from bomber.saves.store import Store
from bomber.sim import Command, Outcome, Setup
from bomber.sim.campaign.run import Run
from bomber.sim.state.events import PlayerDied

SAVE_TICKS = 5 * TICKS_PER_SECOND


class DailyRun(Mode):
    """A day's run. It is practice, and saves nothing, until `make_it_count` is called."""

    def __init__(self, pack: Pack, day: date, hero: int = 0) -> None:
        super().__init__(pack, SOLO_SEATS)
        self.day, self.hero, self.course = day, hero, course_for(pack, day)
        self.picks: list[UpgradePick] = []  # One for each level that has begun.
        self.replays: list[Replay] = []
        self.level_grades: list[LevelGrade] = []  # One for each level that has ended.
        self.is_over = False
        party = replace(Party.fresh(pack.rules), heroes=(hero,) if hero else ())  # Hero 0 needs no entry.
        run = Run(self.course.level_indexes[0], self.course.seeds[0], party, is_owed_an_upgrade=True)
        for modifier in self.course.modifiers:
            run = upgrades.with_the_lives_of(modifier.modifier, pack, run)
        # The run as it stands before its next level, or as it began the one in play.
        self.run = replace(run, lent_upgrades=tuple(modifier.name for modifier in self.course.modifiers))
        self._record: Store[DailyRecord] | None = None
        self._saved: DailyTry | None = None
        self.on_result: Callable[[], None] = lambda: None  # Called when the try's result has been saved.

    @property
    def is_the_days_try(self) -> bool:
        """Whether this is the player's try for the day, and not practice."""
        return self._record is not None

    @property
    def is_in_a_level(self) -> bool:
        return len(self.replays) > len(self.level_grades)

    @property
    def result(self) -> DailyResult:
        ticks = sum(len(replay.commands) for replay in self.replays)
        return DailyResult(tuple(self.level_grades), self.run.party.score, ticks)

    def make_it_count(self, record: Store[DailyRecord], saved: DailyTry | None = None) -> None:
        """Makes this the player's try. `saved` is the try that it goes on from, if any."""
        self._record, self._saved = record, saved
        self._save()

    def reroll(self, run: Run) -> None:
        """Saves the run after the player has rerolled the upgrades on offer."""
        self.run = run
        self._save()

    def begin(self, run: Run) -> None:
        """Begins the next level. `run` is the run after the player has taken an upgrade, or skipped the offer."""
        taken = run.upgrades[len(self.run.upgrades) :]
        self.picks.append(UpgradePick(self.run.rerolls_of_this_offer, taken[0] if taken else None))
        self.run, plan = run, route.plan_at(self.pack, run)
        heading = partial(_, N_("Level {number} of {count}"), number=len(self.picks), count=len(self.course.seeds))
        self._begin_attempt(plan, Setup(deal(plan, run.seed), plan.spec.rules, run.party), heading)
        self._save()

    def _start_recording(self, setup: Setup) -> Replay:
        self.replays.append(Replay(self.spec.name, pack_folder=None, setup=setup, pack_name=self.pack.name))
        return self.replays[-1]

    def begin_with(self, pick: UpgradePick) -> bool:
        """Begins the next level after a recorded pick. Returns False, and does nothing, if it was not on offer."""
        run = self._rerolled(pick.rerolls)
        offer = {upgrade.name: upgrade for upgrade in upgrades.offer(self.pack, run)}
        is_on_offer = pick.upgrade is None or pick.upgrade in offer
        if self.is_over or self.is_in_a_level or run.rerolls_of_this_offer != pick.rerolls or not is_on_offer:
            return False
        self.run = run
        if pick.upgrade is not None:
            run = upgrades.take(self.pack, run, offer[pick.upgrade])
        elif offer:
            run = upgrades.skip(self.pack, run)
        self.begin(run)
        return True

    def play_back(self, commands: Iterable[tuple[Command, ...]]) -> None:
        """Plays recorded ticks, until they or the level come to an end."""
        for tick in commands:
            if self.attempt.is_over:
                return
            self.attempt.timeline.play(tick)
            self.on_tick_confirmed()

    def _react_to_the_tick(self) -> None:
        game = self.game
        if game.outcome:
            self._end_the_level()
        elif self._record and (
            game.tick % SAVE_TICKS == 0 or any(isinstance(each, PlayerDied) for each in game.events)
        ):
            self._save()

    def break_off(self) -> None:
        """Saves the try, to go on later from the same tick."""
        if self.observer:
            self.observer.save()
        if not self.is_over:
            self._save()

    def give_up(self) -> None:
        if self.observer:
            self.observer.save()
        if self.is_in_a_level:
            self._end_the_level(is_given_up=True)

    def _end_the_level(self, is_given_up: bool = False) -> None:
        game, course = self.game, self.course
        is_cleared = game.outcome is Outcome.CLEARED
        if is_cleared:
            self.level_grades.append(LevelGrade.CLEARED if game.deaths else LevelGrade.FLAWLESS)
        else:
            self.level_grades.append(LevelGrade.FAILED)
        self.replays[-1] = dataclass_replace(self.replays[-1], outcome=game.outcome)
        # A player who cleared the level with no lives left goes on with one.
        party = replace(game.party, lives=max(1, game.lives) if is_cleared else game.lives)
        self.run, done = replace(self.run, party=party), len(self.level_grades)
        self.is_over = is_given_up or not party.lives or done == len(course.seeds)
        if not self.is_over:
            index, seed = course.level_indexes[done], course.seeds[done]
            self.run = replace(self.run, level_index=index, seed=seed, is_owed_an_upgrade=is_cleared)
        self._save()

    def _rerolled(self, count: int) -> Run:
        run = self.run
        while run.is_owed_an_upgrade and run.rerolls_of_this_offer < count and upgrades.can_reroll(self.pack, run):
            run = upgrades.reroll(run)
        return run

    def _save(self) -> None:
        """Saves the try or its result. If another window has gone on with the try, this run becomes practice.

        The file is changed only if it has no result for the day, and holds either no try or the one that this window
        last saved.
        """
        if not (store := self._record):
            return
        levels = (
            PlayedLevel(pick, tuple(encode_commands(replay.commands)))
            for pick, replay in zip(self.picks, self.replays, strict=True)
        )
        unfinished = (
            None if self.is_over else DailyTry(self.day, self.hero, tuple(levels), self.run.rerolls_of_this_offer)
        )
        last_saved, result = self._saved, self.result

        def update(record: DailyRecord) -> None:
            if record.unfinished in (last_saved, None) and self.day not in record.results:
                record.unfinished = unfinished
                if unfinished is None:
                    record.results[self.day] = result

        store.change(update)
        self._saved = unfinished
        if store.value.unfinished != unfinished or (unfinished is None and store.value.results.get(self.day) != result):
            self._record = None
        elif unfinished is None:
            self.on_result()

    @classmethod
    def resumed(cls, pack: Pack, saved: DailyTry) -> "DailyRun":
        """Returns a run that has played back a saved try, as far as this version's levels allow."""
        daily = cls(pack, saved.day, saved.hero)
        for level in saved.levels:
            if not daily.begin_with(level.pick):
                return daily
            # Each entry is a row of equal ticks. They are expanded one at a time, and no further than the level goes.
            daily.play_back(tick for encoded in level.commands for tick in decode_commands([encoded], players=1))
        daily.run = daily._rerolled(saved.rerolls)
        return daily
