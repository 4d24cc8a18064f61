"""Which screen follows which among packs, replays and level codes."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from bomber.library.codes import CodeError, run_of
from bomber.library.entry import Entry, Standing
from bomber.library.replay_looks import Looks, looks_for
from bomber.model.pack import Pack
from bomber.model.words import quoted
from bomber.modes.adventure import Adventure
from bomber.modes.seats import ALONE
from bomber.replay import Replay, difference_in_words, read_replay
from bomber.saves.replays import keep_for_good
from bomber.sim import Outcome
from bomber.sim.campaign.run import Run
from bomber.ui.screens.campaign.results import ResultsScreen
from bomber.ui.screens.common.dialog import DialogScreen, tell_the_story
from bomber.ui.screens.common.file_actions import errand, tell
from bomber.ui.screens.common.menu import both
from bomber.ui.screens.library.adding import AddingScreen
from bomber.ui.screens.library.code import CodeScreen, code_choice
from bomber.ui.screens.library.packs import PacksScreen
from bomber.ui.screens.library.replays import ReplaysScreen
from bomber.ui.screens.play.play import Handover, PlayScreen
from bomber.ui.screens.play.replay import ReplayScreen
from bomber.ui.screens.screen import Host
from bomber.ui.screens.title.demo import DemoScreen
from bomber.ui.screens.title.title import TitleScreen

Go = Callable[[], None]


class LibraryFlow:
    def __init__(self, host: Host, title: Go) -> None:
        self._host, self._title = host, title

    def show_the_packs(self) -> None:
        self._host.push(PacksScreen(self._host, self._switch))

    def show_the_replays(self) -> None:
        self._host.push(ReplaysScreen(self._host, self._watch_from_the_list))

    def ask_for_a_code(self) -> None:
        self._host.push(CodeScreen(self._host, self._play_the_code))

    def open(self, *paths: Path) -> None:
        """Files or folders that were dropped, up to the first that leaves the player something to see or answer."""
        if paths:
            self._open(paths[0], paths[1:])

    def _go_on_with(self, rest: Sequence[Path]) -> None:
        if isinstance(self._host.screens[-1], TitleScreen):
            self.open(*rest)
        elif rest:
            self._host.notices.post(f"Not opened yet: {', '.join(each.name for each in rest)}", is_for_terminal=False)

    def _open(self, path: Path, rest: Sequence[Path]) -> None:
        """It asks first if that would end a game."""
        host = self._host
        host.screens[-1].interrupt()
        if not (path.is_dir() or path.suffix.lower() in (".zip", ".replay")):
            tell(host, "That is no pack or replay", f"{path.name}\nDrop a pack's zip or folder, or a .replay file.")
        elif not isinstance(host.screens[0], DemoScreen | ReplayScreen):
            choices = ("Open it", partial(self._leave_for, path)), ("Play on", host.pop)
            host.push(DialogScreen(host, "Leave this game?", f"To open {path.name}", choices, may_be_waved_off=True))
        else:
            self._leave_for(path, rest)
            return
        self._go_on_with(rest)

    def watch(self, replay: Replay, looks: Looks, leave: Go) -> None:
        host = self._host
        if difference := difference_in_words(replay):
            host.notices.post(difference)
        if not looks.is_its_own:
            name = quoted(replay.pack_name) if replay.pack_name else "Its pack"
            host.notices.inform(f"{name} is not among your packs, so it shows with the game's own pictures.", seconds=7)
        host.pack = looks.pack
        host.show(ReplayScreen(host, replay, looks.artwork, looks.world, leave))

    def _leave_for(self, path: Path, rest: Sequence[Path] = ()) -> None:
        for screen in self._host.screens:
            screen.on_quit()
        self._title()
        if path.suffix.lower() == ".replay":
            errand(self._host, partial(self._add_a_replay, path))()
            self._go_on_with(rest)
            return

        def go_on(entry: Entry) -> None:
            self._show_the_dropped_pack(entry)
            self._go_on_with(rest)

        self._host.push(AddingScreen(self._host, path, go_on))

    def _show_the_dropped_pack(self, entry: Entry) -> None:
        host = self._host
        if not entry.pack:
            host.push(packs := PacksScreen(host, self._switch))
            packs.show_more_of(entry)
            return
        self._switch(entry)
        if others := host.shelf.other_versions_of(entry) * entry.can_be_removed:
            words = f"You have another version of {entry.pack.name}. Your progress goes on in this one."
            choices = ("Replace it", errand(host, partial(self._remove, others))), ("Keep both", host.pop)
            host.push(DialogScreen(host, "Replace the other version?", words, choices, may_be_waved_off=True))
        else:
            host.notices.inform(f"{entry.pack.name} is among your packs.")

    def _remove(self, entries: list[Entry]) -> None:
        self._host.pop()
        for entry in entries:
            self._host.shelf.remove(entry)

    def _add_a_replay(self, path: Path) -> None:
        replay = read_replay(path)
        self.watch(replay, looks_for(replay, self._host.shelf), both(self._title, self.show_the_replays))
        keep_for_good(path, replay.title)

    def _switch(self, entry: Entry) -> None:
        host, entry = self._host, entry.afresh() if entry.is_stale else entry
        if not entry.pack:
            tell(host, "That pack has changed", entry.errors[0].advice)
            return
        if entry.standing is not Standing.VISITING:
            host.saved_options.change(lambda options: setattr(options, "pack", entry.key))
        host.choose(entry.pack)
        self._title()

    def _watch_from_the_list(self, path: Path) -> None:
        replay = read_replay(path)
        self.watch(replay, looks_for(replay, self._host.shelf), self._way_back())

    def _way_back(self) -> Go:
        """To the screens as they are now."""
        host, screens = self._host, list(self._host.screens)

        def come_back() -> None:
            host.pack = host.chosen_pack
            host.show(*screens)

        return come_back

    def _play_the_code(self, code: str) -> None:
        host = self._host
        packs = (checked.pack for checked in host.shelf.sound_packs())
        try:
            pack, run = run_of(code, chain([host.chosen_pack], packs))
        except CodeError as error:
            tell(host, "That code didn't work", str(error))
        else:
            self._play_once(pack, run, self._way_back())

    def _play_once(self, pack: Pack, run: Run, leave: Go) -> None:
        """Every try is at the same deal, and none is saved."""
        host, again = self._host, partial(self._play_once, pack, run, leave)
        adventure = Adventure(pack, ALONE, host.keep_replay)
        adventure.begin(run)
        choices = ("Play it again", again), ("Quit", leave)

        def move_on() -> None:
            if adventure.game.outcome is Outcome.CLEARED:
                host.push(ResultsScreen(host, adventure, choices))
            else:
                host.push(DialogScreen(host, "Not this time", "It is the same deal every time.", choices))

        ways_out = [(label, both(adventure.break_off, go)) for label, go in choices]
        host.pack = pack
        host.show(PlayScreen(host, adventure, Handover(lambda: [*code_choice(host, adventure), *ways_out], move_on)))
        tell_the_story(host, adventure)
