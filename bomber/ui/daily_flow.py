"""The order of the screens in the daily run."""

from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from functools import partial
from pathlib import Path

from bomber.language import _, pack_text
from bomber.modes import route, unlocks, upgrades
from bomber.modes.daily import sharing
from bomber.modes.daily.course import today
from bomber.modes.daily.daily_run import DailyRun
from bomber.replay import Replay
from bomber.saves import daily_store
from bomber.saves.daily import DailyTry
from bomber.saves.writing import write_atomically
from bomber.sim.campaign.run import Run
from bomber.ui.screens.campaign.upgrade import UpgradeScreen
from bomber.ui.screens.common.choices import Choice, Choices, call_both
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import show_in_file_manager
from bomber.ui.screens.common.landscape import BackdropScreen
from bomber.ui.screens.common.waiting import WaitingScreen, plan_level_in_background
from bomber.ui.screens.daily.calendar import DailyScreen
from bomber.ui.screens.daily.race import DailyPlayScreen
from bomber.ui.screens.daily.result import DailyResultScreen
from bomber.ui.screens.journal.tracking import start_journal_tracking
from bomber.ui.screens.play.play import PlayCallbacks
from bomber.ui.screens.screen import Navigator, ShowScreen

JINGLE_SECONDS = 5  # The music waits this long, so that the jingle of a victory or a defeat is heard alone.
FIRST_HERO = 0


class DailyFlow:
    """The daily run always uses the built-in pack."""

    def __init__(
        self, navigator: Navigator, show_title: ShowScreen, watch: Callable[[Replay, ShowScreen], None]
    ) -> None:
        self._navigator, self._show_title, self._watch = navigator, show_title, watch
        self._store = daily_store(navigator.notices.post_error)
        # Only the built-in pack has no `source_path`, and it comes first on the shelf.
        self._pack = (
            next(navigator.shelf.playable_packs()) if navigator.chosen_pack.source_path else navigator.chosen_pack
        )
        self._ghost: DailyRun | None = None  # A friend's recorded run, which the player races.

    def show_the_calendar(self, day: date | None = None) -> None:
        navigator, self._ghost = self._navigator, None
        self._show_title()
        if navigator.pack is self._pack:  # The title has put the chosen pack back, which may have no daily run.
            self._store.refresh()
            navigator.push(screen := DailyScreen(navigator, lambda: self._store.value, self._choices_for))
            if day:
                screen.choose_day(day)

    def open(self, path: Path) -> None:
        """Verifies a friend's run, and offers to race it."""
        work = partial(sharing.verified, path, self._pack)
        self._navigator.push(
            WaitingScreen(self._navigator, _("Checking the run…"), path.name, work, self._offer_a_race)
        )

    def _choices_for(self, day: date) -> Choices:
        if day in self._store.value.results:
            return [*self._ways_to_share(day), self._way_to_play(day)]
        return [self._way_to_play(day)]

    def _is_practice(self, day: date) -> bool:
        """A day with a result is practice, and so is any day but today that has no unfinished try.

        Today's run can't be practised before the try, since that would be a look at its levels.
        """
        record = self._store.value
        return day in record.results or not (day == today() or record.has_tried(day))

    def _way_to_play(self, day: date) -> Choice:
        unfinished = self._store.value.unfinished
        if unfinished and unfinished.day == day:
            return _("Go on with your try"), partial(self._resume, unfinished)
        if self._is_practice(day):
            return _("Practise"), partial(self._start, day, is_the_days_try=False)
        # Only one unfinished try is saved, so the choice is disabled while there is one from another day.
        return _("Start your try"), None if unfinished else partial(self._start, day, is_the_days_try=True)

    def _ways_to_share(self, day: date) -> Choices:
        navigator, path = self._navigator, sharing.replay_path(day)

        def copy() -> None:
            record = self._store.value
            navigator.copy(sharing.result_text(self._pack, day, record.results[day], record.streak(day)))
            navigator.notices.inform(_("Your result is copied. Paste it into a chat."))

        advice = _("Send this file to a friend, who can drop it on their window and race you.")
        share = partial(show_in_file_manager, navigator, path, advice=advice) if path.is_file() else None
        return (_("Copy the result"), copy), (_("Share the replay"), share)

    def _start(self, day: date, is_the_days_try: bool) -> None:
        navigator = self._navigator
        is_the_chosen_pack = navigator.chosen_pack is self._pack
        # The progress at hand is the chosen pack's, so it says nothing about the heroes of another pack.
        hero = unlocks.chosen_hero(self._pack, navigator.progress.value) if is_the_chosen_pack else FIRST_HERO
        daily = DailyRun(self._pack, day, hero)
        if is_the_days_try:
            self._make_it_the_days_try(daily)
        self._go_on(daily)

    def _resume(self, saved: DailyTry) -> None:
        def go_on(resumed: Future[DailyRun]) -> None:
            self._make_it_the_days_try(daily := resumed.result(), saved)
            self._go_on(daily)

        work = partial(DailyRun.resumed, self._pack, saved)
        self._navigator.push(
            WaitingScreen(self._navigator, _("Finding your place…"), text="", work=work, on_done=go_on)
        )

    def _make_it_the_days_try(self, daily: DailyRun, saved: DailyTry | None = None) -> None:
        """Makes this the player's one scored try of the day, whose progress, result and replay are saved."""

        def keep_the_replay() -> None:
            try:
                write_atomically(sharing.replay_path(daily.day), sharing.daily_bytes(daily))
            except OSError as error:
                self._navigator.notices.post_error(
                    _("No replay of it could be saved: {reason}.", reason=error.strerror)
                )

        daily.on_result = keep_the_replay
        start_journal_tracking(self._navigator, daily)
        daily.make_it_count(self._store, saved)

    def _go_on(self, daily: DailyRun) -> None:
        navigator, run = self._navigator, daily.run
        navigator.pack = self._pack
        if daily.is_over:
            self._show_the_result(daily)
        elif daily.is_in_a_level:
            self._play(daily)
        elif upgrades.offer(self._pack, run):
            spec, begin = route.spec_at(self._pack, run), partial(self._begin, daily)
            screen = UpgradeScreen(
                navigator,
                run,
                next_level=pack_text(spec.name),
                save=daily.reroll,
                go_on=begin,
                leave=self.show_the_calendar,
            )
            navigator.replace_screens(BackdropScreen(navigator, spec.world), screen)
            plan_level_in_background(self._pack, run)
        else:
            self._begin(daily, run)

    def _begin(self, daily: DailyRun, run: Run) -> None:
        daily.begin(run)
        self._play(daily)

    def _play(self, daily: DailyRun) -> None:
        navigator, go_on = self._navigator, partial(self._go_on, daily)

        def ask_to_give_up() -> None:
            choices = (_("Give up"), call_both(daily.give_up, go_on)), (_("Play on"), navigator.pop)
            words = _("Your result so far is kept, and there is no second try.")
            navigator.push(DialogScreen(navigator, _("Give up this try?"), words, choices, is_dismissible=True))

        def quit_choices() -> Choices:
            leave = call_both(daily.break_off, self.show_the_calendar)
            return (
                [(_("Give up"), ask_to_give_up), (_("Save and quit"), leave)]
                if daily.is_the_days_try
                else [(_("Quit"), leave)]
            )

        # Only the levels that have ended have grades, so this starts at the current level.
        ghosts = self._ghost.replays[len(daily.level_grades) :] if self._ghost else []
        callbacks = PlayCallbacks(quit_choices, go_on, daily.run.all_upgrades)
        navigator.replace_screens(DailyPlayScreen(navigator, daily, callbacks, ghosts[0] if ghosts else None))

    def _show_the_result(self, daily: DailyRun) -> None:
        navigator, day = self._navigator, daily.day
        runs = {_("You"): daily} | ({_("Your friend"): self._ghost} if self._ghost else {})
        is_complete = daily.result.levels_cleared == len(daily.course.seeds)
        navigator.audio.play("victory" if is_complete else "game-over")
        navigator.replace_screens(BackdropScreen(navigator, daily.spec.world, silent_seconds=JINGLE_SECONDS))
        choices = self._ways_to_share(day) if daily.is_the_days_try else [self._way_to_play(day)]
        back: Choice = _("Back"), partial(self.show_the_calendar, day)
        heading = _("Your result") if daily.is_the_days_try else _("Practice")
        navigator.push(DailyResultScreen(navigator, heading, runs, [*choices, back]))

    def _offer_a_race(self, verified: Future[DailyRun]) -> None:
        navigator = self._navigator
        try:
            self._ghost = ghost = verified.result()
        except sharing.OtherVersionError as error:
            words = _("Its levels are not the ones that this version of Bomber has for that day, so you can't race it.")
            watch = partial(self._watch_in_turn, error.replays, self._show_title)
            choices = (_("Watch it"), watch), (_("Back"), navigator.pop)
            navigator.push(
                DialogScreen(navigator, _("That run can't be verified"), words, choices, is_dismissible=True)
            )
            return

        def show() -> None:
            self._show_title()
            _label, play = self._way_to_play(ghost.day)
            is_practice = self._is_practice(ghost.day)
            choices = (
                (_("Race it, for practice") if is_practice else _("Race it, as your one try"), play),
                # Watching before the day's try would be a look at its levels.
                (_("Watch it"), partial(self._watch_in_turn, ghost.replays, show) if is_practice else None),
                (_("Back"), self._show_title),
            )
            navigator.push(DailyResultScreen(navigator, _("Verified"), {_("Your friend"): ghost}, choices))

        show()

    def _watch_in_turn(self, replays: list[Replay], then: ShowScreen) -> None:
        """Shows each level's replay, unless not one tick of it was played. Leaving one goes on to the next."""
        if replays := [replay for replay in replays if replay.commands]:
            self._watch(replays[0], partial(self._watch_in_turn, replays[1:], then))
        else:
            then()
