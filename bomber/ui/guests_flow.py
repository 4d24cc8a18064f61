"""The order of a network guest's screens, which follows what the host does."""

from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.mode import Mode
from bomber.net.client.client_session import ClientSession
from bomber.net.rollback.shared_game import SharedGame
from bomber.ui.adventure_flow import GuestsAdventureFlow
from bomber.ui.library_flow import Go
from bomber.ui.screens.campaign.story import StoryScreen
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.landscape import Landscape
from bomber.ui.screens.network.joining import CallScreen
from bomber.ui.screens.network.network_lobby import NetworkLobbyScreen
from bomber.ui.screens.screen import Navigator
from bomber.ui.together_flow import show_battle


class GuestsFlow:
    def __init__(self, navigator: Navigator, session: ClientSession, title: Go) -> None:
        self._navigator, self._session, self._title = navigator, session, title
        self._is_in = False
        self._shown: SharedGame | None = None
        self._adventure_flow: GuestsAdventureFlow | None = None
        self._holdup: str | None = None
        self._landscape = Landscape(navigator, navigator.pack.title_world)
        self._show_join_progress()

    def update(self) -> None:
        navigator, session, shared = self._navigator, self._session, self._session.shared
        if not session.has_been_in:
            if session.handshake.delay_reason != self._holdup:
                self._show_join_progress()
            return
        if session.is_the_host_silent:
            navigator.notices.inform("The host is not answering. Still trying...", seconds=0.3)
        if not self._is_in or shared is not self._shown:
            navigator.pack = session.lineup.pack
            self._show(shared.mode if shared else None, self._shown.mode if self._shown else None)
            self._is_in, self._shown = True, shared
        is_missing_it = (
            shared and shared.has_started and not shared.is_over and isinstance(navigator.screens[0], StoryScreen)
        )
        if is_missing_it and self._adventure_flow:
            self._adventure_flow.show_the_level()

    def _show_join_progress(self) -> None:
        navigator, self._holdup = self._navigator, self._session.handshake.delay_reason
        screen: DialogScreen = CallScreen(navigator, self._session, self._title)
        if self._holdup:
            cancel = [("Cancel", self._title)]
            screen = DialogScreen(navigator, "Waiting for the host", self._holdup, cancel, is_dismissible=True)
        navigator.show(self._landscape, screen)

    def _show(self, mode: Mode | None, earlier: Mode | None) -> None:
        navigator = self._navigator
        if isinstance(mode, Battle):
            show_battle(navigator, mode, self._title)
        elif isinstance(mode, Adventure):
            if not self._adventure_flow or mode is not earlier:
                self._adventure_flow = GuestsAdventureFlow(navigator, mode, self._title, self._lobby)
            self._adventure_flow.play()
        # Each guest watches the ending at their own pace.
        elif not (isinstance(earlier, Adventure) and earlier.is_won):
            self._lobby()
            if earlier:
                navigator.notices.inform("The host has gone back to the lobby.")
        if mode and not any(seat.is_a_person_here for seat in mode.seats):
            navigator.notices.inform("You are watching, and join at the next round if there is room.", seconds=6)

    def _lobby(self) -> None:
        navigator = self._navigator
        lobby = NetworkLobbyScreen(navigator, self._session, start=lambda: None, leave=self._title)
        navigator.show(Landscape(navigator, navigator.pack.title_world), lobby)
