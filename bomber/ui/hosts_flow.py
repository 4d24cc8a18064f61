"""The order of the host's screens: those of any multiplayer game, plus dialogs for join and pack requests."""

from functools import partial

from bomber.language import _
from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.net.host.guest_list import RemoteGuest
from bomber.net.host.handshake import PendingConnection
from bomber.net.host.host_session import HostSession
from bomber.net.host.launch_options import LaunchOptions
from bomber.ui.adventure_flow import AdventureFlow
from bomber.ui.screens.campaign.results import ResultsScreen
from bomber.ui.screens.campaign.run_over import RunOverScreen
from bomber.ui.screens.common.choices import call_both
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.landscape import BackdropScreen
from bomber.ui.screens.journal.tracking import start_journal_tracking
from bomber.ui.screens.network.network_lobby import NetworkLobbyScreen
from bomber.ui.screens.network.pack_request import PackRequestScreen
from bomber.ui.screens.play.round_over import RoundOverScreen
from bomber.ui.screens.screen import Navigator, ShowScreen
from bomber.ui.together_flow import show_battle, start_together

# The screens over which a guest's request may open a dialog without spoiling play.
INTERRUPTIBLE_SCREENS = NetworkLobbyScreen, RoundOverScreen, ResultsScreen, RunOverScreen
REQUEST_SOUND = "respawn"  # A request has no sound of its own, so it borrows this one.


class HostsFlow:
    def __init__(
        self, navigator: Navigator, hosting: HostSession, show_title: ShowScreen, launch_options: LaunchOptions | None
    ) -> None:
        self._navigator, self._hosting, self._show_title = navigator, hosting, show_title
        self._launch_options = launch_options
        self._requests_announced: list[PendingConnection | RemoteGuest] = []
        self.lobby()

    def lobby(self) -> None:
        navigator, hosting = self._navigator, self._hosting
        hosting.to_the_lobby()
        start = partial(start_together, navigator, hosting.lobby_state, self.lobby, self._show_title)
        navigator.replace_screens(
            BackdropScreen(navigator, navigator.pack.title_world),
            NetworkLobbyScreen(navigator, hosting, start, self._show_title),
        )

    def update(self) -> None:
        if self._hosting.is_playing:
            self._launch_options = None  # They come from `bomber host`, and start only the first game.
        if isinstance(self._navigator.screens[-1], NetworkLobbyScreen):
            self._hosting.to_the_lobby()  # The host may have backed out of choosing a level.
        if self._launch_options and (
            mode := self._launch_options.begin_if_all_are_in(self._hosting, self._navigator.keep_replay)
        ):
            self._show(mode)
        self._handle_requests()

    def _handle_requests(self) -> None:
        """Opens a dialog for the first join or pack request. During play it only shows a notice, once per request."""
        navigator, hosting = self._navigator, self._hosting
        # An admitted request stays in `join_requests` until the handshake's next update.
        waiting: list[PendingConnection | RemoteGuest] = [
            request for request in hosting.handshake.join_requests if not request.is_admitted
        ]
        waiting += hosting.pack_requests
        if waiting and isinstance(navigator.screens[-1], INTERRUPTIBLE_SCREENS):
            navigator.audio.play(REQUEST_SOUND)
            first = waiting[0]
            navigator.push(
                self._ask_about(first)
                if isinstance(first, PendingConnection)
                else PackRequestScreen(navigator, hosting, first)
            )
        elif new_requests := [request for request in waiting if request not in self._requests_announced]:
            navigator.audio.play(REQUEST_SOUND)
            navigator.notices.inform(self._notice_of(new_requests[0]), seconds=7)
        self._requests_announced = waiting

    def _notice_of(self, asker: PendingConnection | RemoteGuest) -> str:
        if isinstance(asker, PendingConnection):
            return _("{name} asks to join. See Guests in the menu, or answer afterwards.", name=asker.name)
        name = self._hosting.name_of(asker.machine_number)
        return _("{name} asks for your pack. See Guests in the menu, or answer afterwards.", name=name)

    def _show(self, mode: Battle | Adventure) -> None:
        if isinstance(mode, Battle):
            start_journal_tracking(self._navigator, mode)
            show_battle(self._navigator, mode, self.lobby)
        else:
            AdventureFlow(self._navigator, mode, self.lobby).play()

    def _ask_about(self, caller: PendingConnection) -> DialogScreen:
        navigator, handshake = self._navigator, self._hosting.handshake
        words = _("They have no invitation, so be sure that you know them.")
        admit, refuse = (
            call_both(navigator.pop, partial(answer, caller)) for answer in (handshake.admit, handshake.refuse)
        )
        choices = (_("Let them in"), admit), (_("Refuse"), refuse)
        return DialogScreen(navigator, _("{name} asks to join", name=caller.name), words, choices, is_dismissible=True)
