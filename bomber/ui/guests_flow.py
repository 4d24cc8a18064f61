"""The order of a network guest's screens, which follows what the host does."""

from bomber.language import _
from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.mode import Mode
from bomber.net.client.client_session import ClientSession
from bomber.net.rollback.shared_game import SharedGame
from bomber.ui.adventure_flow import GuestsAdventureFlow
from bomber.ui.screens.campaign.story import StoryScreen
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.landscape import BackdropScreen
from bomber.ui.screens.journal.tracking import start_journal_tracking
from bomber.ui.screens.network.joining import JoinProgressScreen
from bomber.ui.screens.network.network_lobby import NetworkLobbyScreen
from bomber.ui.screens.screen import Navigator, ShowScreen
from bomber.ui.together_flow import show_battle


class GuestsFlow:
    def __init__(self, navigator: Navigator, session: ClientSession, show_title: ShowScreen) -> None:
        self._navigator, self._session, self._show_title = navigator, session, show_title
        self._has_left_the_join_screen = False
        self._game_shown: SharedGame | None = None
        self._adventure_flow: GuestsAdventureFlow | None = None
        self._delay_reason_shown: str | None = None
        self._backdrop = BackdropScreen(navigator, navigator.pack.title_world)
        self._show_join_progress()

    def update(self) -> None:
        navigator, session = self._navigator, self._session
        game = session.shared_game  # None while everyone is in the lobby.
        if not session.has_joined_once:
            if session.handshake.delay_reason != self._delay_reason_shown:
                self._show_join_progress()
            return
        if session.is_the_host_silent:
            # Each update renews this short notice, so it goes soon after the host answers.
            navigator.notices.inform(_("The host is not answering. Still trying..."), seconds=0.3)
        if not self._has_left_the_join_screen or game is not self._game_shown:
            navigator.pack = session.lobby_state.pack
            self._show(game.mode if game else None, self._game_shown.mode if self._game_shown else None)
            self._has_left_the_join_screen, self._game_shown = True, game
        # The host may start the level while this guest is still reading the story.
        is_missing_the_level = (
            game and game.has_started and not game.is_over and isinstance(navigator.screens[0], StoryScreen)
        )
        if is_missing_the_level and self._adventure_flow:
            self._adventure_flow.show_the_level()

    def _show_join_progress(self) -> None:
        navigator = self._navigator
        self._delay_reason_shown = self._session.handshake.delay_reason
        screen: DialogScreen = JoinProgressScreen(navigator, self._session, self._show_title)
        if self._delay_reason_shown:
            cancel = [(_("Cancel"), self._show_title)]
            screen = DialogScreen(
                navigator, _("Waiting for the host"), self._delay_reason_shown, cancel, is_dismissible=True
            )
        navigator.replace_screens(self._backdrop, screen)

    def _show(self, mode: Mode | None, previous_mode: Mode | None) -> None:
        """Shows the mode that the host has begun, or the lobby if `mode` is None."""
        navigator = self._navigator
        if isinstance(mode, Battle):
            start_journal_tracking(navigator, mode)
            show_battle(navigator, mode, self._show_title)
        elif isinstance(mode, Adventure):
            if not self._adventure_flow or mode is not previous_mode:
                self._adventure_flow = GuestsAdventureFlow(navigator, mode, self._show_title, self._show_the_lobby)
            self._adventure_flow.play()
        # After a won adventure the lobby is not shown here, since each guest watches the ending at their own pace.
        elif not (isinstance(previous_mode, Adventure) and previous_mode.is_won):
            self._show_the_lobby()
            if previous_mode:
                navigator.notices.inform(_("The host has gone back to the lobby."))
        if mode and not any(seat.is_a_person_here for seat in mode.seats):
            navigator.notices.inform(_("You are watching, and join at the next round if there is room."), seconds=6)

    def _show_the_lobby(self) -> None:
        navigator = self._navigator
        # Only the host can start a game.
        lobby = NetworkLobbyScreen(navigator, self._session, start=lambda: None, leave=self._show_title)
        navigator.replace_screens(BackdropScreen(navigator, navigator.pack.title_world), lobby)
