"""Decides which screen follows which. Within a game, its mode (an adventure or a battle) decides that."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from bomber.language import N_, _
from bomber.model.pack import LevelKind
from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.lobby_state import LobbyState
from bomber.modes.seats import SOLO_SEATS
from bomber.saves.error_log import log_file
from bomber.ui.adventure_flow import AdventureFlow
from bomber.ui.library_flow import LibraryFlow
from bomber.ui.network_flow import NetworkFlow
from bomber.ui.puzzle_flow import puzzle_pack, show_the_puzzles
from bomber.ui.screens.campaign.endless import EndlessScreen
from bomber.ui.screens.campaign.new_game import NewGameScreen
from bomber.ui.screens.campaign.world_map import WorldMapScreen, continue_label
from bomber.ui.screens.common.choices import Choice, Choices
from bomber.ui.screens.common.dialog import ErrorScreen
from bomber.ui.screens.common.file_actions import show_in_file_manager
from bomber.ui.screens.common.waiting import LoadingScreen, run_with_waiting_dialog
from bomber.ui.screens.journal.journal import JournalScreen
from bomber.ui.screens.lobby.lobby import LobbyScreen, after_reading_the_arenas
from bomber.ui.screens.screen import Navigator, ShowScreen
from bomber.ui.screens.title.demo import DemoScreen
from bomber.ui.screens.title.title import TitleScreen
from bomber.ui.together_flow import show_battle, start_together

if TYPE_CHECKING:
    from bomber.studio.mailbox import Mailbox
    from bomber.studio.session import Session
    from bomber.ui.daily_flow import DailyFlow


class Flows:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self.library = LibraryFlow(navigator, self.show_title, lambda path: self.daily().open(path))
        self.network = NetworkFlow(navigator, self.show_title)

    def show_title(self) -> None:
        navigator = self._navigator
        self.network.leave()
        navigator.pack = navigator.chosen_pack  # A replay or a network game may have put another pack in play.
        adventure = Adventure(navigator.pack, SOLO_SEATS, navigator.keep_replay, navigator.progress)
        flow = AdventureFlow(
            navigator, adventure, self.show_title, after_the_victory=[(N_("Back to the title"), self.show_title)]
        )

        def solo_choices() -> Choices:
            if not navigator.pack.levels:
                return []
            run = adventure.saved_run()
            return [
                *([(continue_label(run, navigator.pack), partial(flow.begin_next_level, run))] if run else []),
                (_("New game"), lambda: navigator.push(NewGameScreen(navigator, adventure, flow.play))),
                (
                    _("Choose a level"),
                    lambda: WorldMapScreen(navigator, adventure, flow.play, flow.begin_next_level).open(),
                ),
                # Only the built-in pack, which has no `source_path`, has a daily run.
                *([] if navigator.pack.source_path else [(_("Daily run"), lambda: self.daily().show_the_calendar())]),
                (
                    _("Endless"),
                    lambda: navigator.push(EndlessScreen(navigator, adventure, flow.play, flow.begin_next_level)),
                ),
                (_("Puzzles"), partial(show_the_puzzles, navigator, self.show_title)),
            ]

        def open_the_lobby() -> None:
            after_reading_the_arenas(
                navigator, lambda: self.lobby(LobbyState(navigator.pack, navigator.match_settings))
            )

        title = TitleScreen(
            navigator, solo_choices, open_the_lobby, self.journal, self.studio, self.library, self.network
        )
        navigator.replace_screens(DemoScreen(navigator), title)

    def show_loading_screen(self, is_done: Callable[[], bool], go_on: ShowScreen) -> None:
        self._navigator.replace_screens(LoadingScreen(self._navigator, is_done, go_on))

    def journal(self) -> None:
        """Opens the journal. That of the built-in pack also has the challenges of the game's puzzles."""
        navigator = self._navigator
        run_with_waiting_dialog(
            navigator,
            lambda: None if navigator.pack.source_path else puzzle_pack(navigator),
            lambda puzzles: navigator.push(JournalScreen(navigator, puzzles)),
        )

    def daily(self) -> "DailyFlow":
        from bomber.ui.daily_flow import DailyFlow

        return DailyFlow(self._navigator, self.show_title, self.library.watch_in_its_pack)

    def lobby(self, lobby_state: LobbyState) -> None:
        """Opens the lobby over the title, so that going back leads there."""
        self.show_title()
        start = partial(start_together, self._navigator, lobby_state, partial(self.lobby, lobby_state), self.show_title)
        self._navigator.push(LobbyScreen(self._navigator, lobby_state, start))

    def adventure(self, adventure: Adventure, leave: ShowScreen) -> None:
        """Shows the attempt that the adventure has begun, and all that follows it."""
        AdventureFlow(self._navigator, adventure, leave).play()

    def battle(self, battle: Battle, leave: ShowScreen) -> None:
        """Shows the round that the battle has begun, and all that follows it."""
        show_battle(self._navigator, battle, leave)

    def studio(self, folder: Path | None = None, level_kind: LevelKind | None = None, index: int = 0) -> None:
        """Opens the studio on a pack, or with no `folder` asks which. It is imported only now, to keep starts quick."""
        from bomber.ui.screens.studio.start import StudioStartScreen

        self._navigator.push(start := StudioStartScreen(self._navigator, self.library.reopen_the_pack_in_play))
        if folder:
            start.open(folder, level_kind, index)

    def show_studio_watching_files(self, session: "Session", mailbox: "Mailbox", leave: ShowScreen) -> None:
        """Opens the studio with its level ready to play, for `bomber play --watch`."""
        from bomber.ui.screens.studio.screen import StudioScreen

        studio = StudioScreen(self._navigator, session, leave, mailbox)
        studio.restarts_trial_on_save = True
        studio.restart_trial_paused()

    def show_error_screen(self, text: str, is_a_broken_level: bool) -> None:
        navigator = self._navigator
        choices: list[Choice]
        if is_a_broken_level:
            heading = _("That level can't be played")
            # The pack is read again on the way to the title, since the level may have been mended by then.
            choices = [(_("Back to the title"), self.library.reopen_the_pack_in_play)]
        else:
            heading = _("Something went wrong")
            choices = [
                (_("Back to the title"), self.show_title),
                (_("Show the log"), partial(show_in_file_manager, navigator, log_file())),
            ]
        navigator.replace_screens(ErrorScreen(navigator, heading, text, [*choices, (_("Quit"), navigator.quit)]))
        self.network.leave()
