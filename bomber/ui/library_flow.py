"""The order of the screens for packs, replays and level codes.

The navigator's `chosen_pack` is the one that the player has chosen. Its `pack` is the one being shown, which a replay
or a level code may replace for a while.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from bomber.language import _, format_list, pack_text
from bomber.library.codes import CodeError, pack_and_run_from_code
from bomber.library.entry import PackCategory, ShelfEntry
from bomber.library.replay_looks import ReplayLooks, looks_for
from bomber.model.pack import Pack
from bomber.model.words import quoted
from bomber.modes.adventure import Adventure
from bomber.modes.seats import SOLO_SEATS
from bomber.replay import Replay, playback_mismatch_in_words, read_replay
from bomber.saves.replays import keep_for_good
from bomber.saves.writing import when_saved
from bomber.sim import Outcome
from bomber.sim.campaign.run import Run
from bomber.ui.screens.campaign.results import ResultsScreen
from bomber.ui.screens.common.choices import Choices, call_both
from bomber.ui.screens.common.dialog import DialogScreen, tell_the_story
from bomber.ui.screens.common.file_actions import show_error, with_error_dialog
from bomber.ui.screens.common.waiting import run_with_waiting_dialog
from bomber.ui.screens.library.adding import AddingScreen
from bomber.ui.screens.library.code import CodeScreen, copy_level_code_choices
from bomber.ui.screens.library.pack_card import PackCard
from bomber.ui.screens.library.packs import PacksScreen
from bomber.ui.screens.library.replays import ReplaysScreen
from bomber.ui.screens.play.play import PlayCallbacks, PlayScreen
from bomber.ui.screens.play.replay import ReplayScreen
from bomber.ui.screens.screen import Navigator, ShowScreen
from bomber.ui.screens.title.demo import DemoScreen
from bomber.ui.screens.title.title import TitleScreen


class LibraryFlow:
    def __init__(self, navigator: Navigator, show_title: ShowScreen, open_a_daily_run: Callable[[Path], None]) -> None:
        self._navigator, self._show_title, self._open_a_daily_run = navigator, show_title, open_a_daily_run

    def show_the_packs(self) -> None:
        self._navigator.push(PacksScreen(self._navigator, self._switch_to_pack))

    def show_the_replays(self) -> None:
        self._navigator.push(ReplaysScreen(self._navigator, self._watch_from_the_list))

    def ask_for_a_code(self) -> None:
        self._navigator.push(CodeScreen(self._navigator, self._play_the_code))

    def open(self, *paths: Path) -> None:
        """Opens dropped files or folders in turn, until one leaves the player something to see or answer."""
        if paths:
            self._open(paths[0], paths[1:])

    def _go_on_with(self, rest: Sequence[Path]) -> None:
        """Opens the other dropped files if the title screen is showing, and otherwise says that they were left."""
        if isinstance(self._navigator.screens[-1], TitleScreen):
            self.open(*rest)
        elif rest:
            self._navigator.notices.post_error(
                _("Not opened yet: {names}", names=format_list(path.name for path in rest)), is_for_terminal=False
            )

    def _open(self, path: Path, rest: Sequence[Path]) -> None:
        """Opens one dropped file or folder. If that would end a game, it asks first."""
        navigator = self._navigator
        navigator.screens[-1].on_interrupted()
        if not (path.is_dir() or path.suffix.lower() in (".zip", ".replay", ".daily")):
            show_error(
                navigator,
                _("That is no pack or replay"),
                f"{path.name}\n" + _("Drop a pack's zip or folder, or a .replay or .daily file."),
            )
        elif not any(isinstance(screen, DemoScreen | ReplayScreen) for screen in navigator.screens):
            # There is neither the demo behind the menus nor a replay, so a game is under way.
            choices = (_("Open it"), partial(self._leave_for, path)), (_("Play on"), navigator.pop)
            navigator.push(
                DialogScreen(
                    navigator, _("Leave this game?"), _("To open {name}", name=path.name), choices, is_dismissible=True
                )
            )
        else:
            self._leave_for(path, rest)
            return
        self._go_on_with(rest)

    def watch(self, replay: Replay, looks: ReplayLooks, leave: ShowScreen) -> None:
        self._watch(replay, looks, playback_mismatch_in_words(replay), leave)

    def _watch(self, replay: Replay, looks: ReplayLooks, mismatch_warning: str | None, leave: ShowScreen) -> None:
        navigator = self._navigator
        if mismatch_warning:
            navigator.notices.post_error(mismatch_warning)
        if not looks.has_its_own_pack:  # The replay's pack was not found, and the built-in one stands in.
            if replay.pack_name:
                words = _(
                    "{pack} is not among your packs, so it shows with the game's own pictures.",
                    pack=quoted(replay.pack_name),
                )
            else:
                words = _("Its pack is not among your packs, so it shows with the game's own pictures.")
            navigator.notices.inform(words, seconds=7)
        navigator.pack = looks.pack
        navigator.replace_screens(ReplayScreen(navigator, replay, looks.artwork, looks.world, leave))

    def watch_in_its_pack(self, replay: Replay, leave: ShowScreen) -> None:
        navigator = self._navigator
        run_with_waiting_dialog(
            navigator,
            lambda: (looks_for(replay, navigator.shelf), playback_mismatch_in_words(replay)),
            lambda looks_and_warning: self._watch(replay, *looks_and_warning, leave),
            _("Reading…"),
        )

    def _leave_for(self, path: Path, rest: Sequence[Path] = ()) -> None:
        """Leaves the current screens, and opens a dropped replay, daily run or pack."""
        for screen in self._navigator.screens:
            screen.on_quit()
        self._show_title()
        if path.suffix.lower() == ".replay":
            with_error_dialog(self._navigator, partial(self._add_a_replay, path))()
            self._go_on_with(rest)
            return
        if path.suffix.lower() == ".daily" and not path.is_dir():
            self._open_a_daily_run(path)
            self._go_on_with(rest)
            return

        def go_on(entry: ShelfEntry) -> None:
            self._show_the_dropped_pack(entry)
            self._go_on_with(rest)

        self._navigator.push(AddingScreen(self._navigator, path, go_on))

    def _show_the_dropped_pack(self, entry: ShelfEntry) -> None:
        navigator = self._navigator
        # A pack with errors can't be played, so its own page is shown instead.
        if not entry.pack:
            navigator.push(packs := PacksScreen(navigator, self._switch_to_pack))
            packs.show_more_of(entry)
            return
        self._choose_the_checked_pack(entry)
        if entry.can_be_removed and (others := navigator.shelf.other_versions_of(entry)):
            self._offer_to_replace(max(others, key=lambda other: other.path.stat().st_mtime_ns), entry)
        else:
            navigator.notices.inform(_("{pack} is among your packs.", pack=entry.pack.name))

    def _offer_to_replace(self, old: ShelfEntry, new: ShelfEntry) -> None:
        """Asks whether to delete one other version of a pack, and says enough about both to tell them apart."""
        navigator = self._navigator
        old_card, new_card = PackCard(navigator, old), PackCard(navigator, new)
        words = _(
            "You have another version of {pack}, added {date}. It has {old_contents}, and this one has {new_contents}."
            " Replacing deletes that version, and keeps your progress.",
            pack=pack_text(navigator.pack.name),
            date=when_saved(old.path),
            old_contents=old_card.contents_text,
            new_contents=new_card.contents_text,
        )
        choices = (
            (_("Replace it"), with_error_dialog(navigator, partial(self._remove, old))),
            (_("Keep both"), navigator.pop),
        )
        navigator.push(DialogScreen(navigator, _("Replace the other version?"), words, choices, is_dismissible=True))

    def _remove(self, entry: ShelfEntry) -> None:
        self._navigator.pop()
        self._navigator.shelf.remove(entry)

    def _add_a_replay(self, path: Path) -> None:
        replay = read_replay(path)
        self.watch_in_its_pack(replay, call_both(self._show_title, self.show_the_replays))
        keep_for_good(path, replay.title)

    def _switch_to_pack(self, entry: ShelfEntry) -> None:
        """Makes this the pack in play, and goes to its title screen."""
        run_with_waiting_dialog(
            self._navigator, entry.checked_again_if_stale, self._choose_the_checked_pack, _("Checking the pack…")
        )

    def _choose_the_checked_pack(self, entry: ShelfEntry) -> None:
        navigator = self._navigator
        if not entry.pack:
            show_error(navigator, _("That pack has changed"), entry.errors[0].advice)
            return
        if entry.category is not PackCategory.NOT_INSTALLED:  # A pack that is not installed is not remembered.
            navigator.saved_options.change(lambda options: setattr(options, "pack", entry.options_key))
        navigator.choose_pack(entry.pack)
        self._show_title()

    def reopen_the_pack_in_play(self) -> None:
        """Goes to the title, with the pack read again if it has changed. A broken level may have been mended."""
        navigator = self._navigator

        def read() -> Pack | None:
            return next(
                (entry.pack for entry in navigator.shelf.entries() if entry.is_source_of(navigator.chosen_pack)), None
            )

        def take(pack: Pack | None) -> None:
            if pack and pack is not navigator.chosen_pack:
                navigator.choose_pack(pack)
                self._show_title()

        self._show_title()
        run_with_waiting_dialog(navigator, read, take)

    def _watch_from_the_list(self, path: Path) -> None:
        self.watch_in_its_pack(read_replay(path), self._way_back())

    def _way_back(self) -> ShowScreen:
        """Returns a function that brings back the screens as they are now."""
        navigator, screens = self._navigator, list(self._navigator.screens)

        def come_back() -> None:
            navigator.pack = navigator.chosen_pack
            navigator.replace_screens(*screens)

        return come_back

    def _play_the_code(self, code: str) -> None:
        navigator = self._navigator

        def look_it_up() -> ShowScreen:
            try:
                pack, run = pack_and_run_from_code(
                    code, chain([navigator.chosen_pack], navigator.shelf.playable_packs())
                )
            except CodeError as error:
                return partial(show_error, navigator, _("That code didn't work"), str(error))
            return partial(self._play_once, pack, run, way_back)

        way_back = self._way_back()
        run_with_waiting_dialog(navigator, look_it_up, lambda go_on: go_on())

    def _play_once(self, pack: Pack, run: Run, leave: ShowScreen) -> None:
        """Plays the level of a code. Every try uses the same seed, and no progress is saved."""
        navigator = self._navigator
        again = partial(self._play_once, pack, run, leave)
        adventure = Adventure(pack, SOLO_SEATS, navigator.keep_replay)
        adventure.begin(run)

        def choices() -> list[tuple[str, ShowScreen]]:
            return [(_("Play it again"), again), (_("Quit"), leave)]

        def quit_choices() -> Choices:
            broken_off = ((label, call_both(adventure.break_off, go)) for label, go in choices())
            return [*copy_level_code_choices(navigator, adventure), *broken_off]

        def move_on() -> None:
            if adventure.game.outcome is Outcome.CLEARED:
                navigator.push(ResultsScreen(navigator, adventure, choices()))
            else:
                navigator.push(
                    DialogScreen(navigator, _("Not this time"), _("It is the same deal every time."), choices())
                )

        navigator.pack = pack
        navigator.replace_screens(
            PlayScreen(
                navigator, adventure, PlayCallbacks(quit_choices, on_over=move_on, upgrades=adventure.run.all_upgrades)
            )
        )
        tell_the_story(navigator, adventure)
