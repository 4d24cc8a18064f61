"""The order of the screens for hosting, joining and leaving a network game.

An `autopilot` is the skill of a bot that plays for the people at this machine.
`host` takes the skill itself, but `join` takes its name, as a guest doesn't yet know which pack's skills apply.
"""

from functools import partial

from bomber.language import _, format_sentences
from bomber.library.network_packs import GuestsPacks, HostsPack
from bomber.model.skill import Skill
from bomber.modes.attempt import no_input
from bomber.modes.lobby_state import LobbyState
from bomber.net.client.client_session import ClientSession, GuestEnvironment
from bomber.net.host.host_session import HostSession
from bomber.net.host.launch_options import LaunchOptions
from bomber.net.link import GameBrowser, ListenSettings
from bomber.net.protocol.invitation import Invitation
from bomber.net.session import NetworkSession
from bomber.saves.replays import keep_desync_replay
from bomber.ui.guests_flow import GuestsFlow
from bomber.ui.hosts_flow import HostsFlow
from bomber.ui.screens.common.choices import Choice
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import show_error
from bomber.ui.screens.lobby.lobby import after_reading_the_arenas
from bomber.ui.screens.network.hosting import HostScreen
from bomber.ui.screens.network.joining import JoinScreen
from bomber.ui.screens.network.own_name import own_device, own_profile
from bomber.ui.screens.play.play import PlayScreen
from bomber.ui.screens.screen import Navigator, ShowScreen

LETTERS_PER_SECOND = 14  # The reading speed that decides how long a notice stays.


class NetworkFlow:
    def __init__(self, navigator: Navigator, show_title: ShowScreen) -> None:
        self._navigator, self._show_title = navigator, show_title
        self._browser: GameBrowser | None = None
        self._session_flow: HostsFlow | GuestsFlow | None = None

    def ask_how_to_host(self) -> None:
        navigator = self._navigator
        if self._has_a_network():
            after_reading_the_arenas(navigator, lambda: navigator.push(HostScreen(navigator, self.host)))

    def ask_whom_to_join(self) -> None:
        if self._has_a_network():
            self._stop_looking()
            self._browser = self._navigator.network.look_nearby()
            self._navigator.push(JoinScreen(self._navigator, self._browser, self.join))

    def host(
        self,
        listen_settings: ListenSettings,
        autopilot: Skill | None = None,
        lobby_state: LobbyState | None = None,
        launch_options: LaunchOptions | None = None,
    ) -> None:
        navigator = self._navigator
        lobby_state = lobby_state or LobbyState(navigator.pack, navigator.match_settings)
        lobby_state.join(own_device(navigator))
        name = own_profile(navigator).name_in(navigator.pack)
        navigator.session = hosting = HostSession(
            navigator.network, listen_settings, name, lobby_state, HostsPack(navigator.pack), autopilot
        )
        self._session_flow = HostsFlow(navigator, hosting, self._show_title, launch_options)

    def join(self, invitation: Invitation, autopilot: str | None = None) -> None:
        navigator = self._navigator
        connect = partial(self._connect, invitation, autopilot)
        if relay := invitation.address.relay:
            words = _(
                "This game goes through {relay}\nThat relay sees your IP address, but can't read the game.", relay=relay
            )
            choices = (_("Join"), connect), (_("Back"), navigator.pop)
            navigator.push(DialogScreen(navigator, _("Join through a relay?"), words, choices, is_dismissible=True))
        else:
            connect()

    def leave(self) -> None:
        session = self._navigator.session
        self._navigator.session = self._session_flow = None
        self._stop_looking()
        if session:
            session.close()

    def update(self, seconds: float) -> None:
        navigator = self._navigator
        if not any(isinstance(screen, JoinScreen) for screen in navigator.screens):
            self._stop_looking()
        if not (session := navigator.session):
            return
        is_playing = isinstance(navigator.screens[-1], PlayScreen)
        command_of_device = navigator.controls.command if is_playing else no_input
        session.update(seconds, command_of_device)
        if news := format_sentences(session.notices):
            navigator.notices.inform(news, seconds=2 + len(news) / LETTERS_PER_SECOND)
            session.notices.clear()
        if session.end_reason:
            self._show_why_it_ended(session, session.end_reason)
        elif self._session_flow:
            self._session_flow.update()

    def _connect(self, invitation: Invitation, autopilot: str | None) -> None:
        navigator = self._navigator
        packs = GuestsPacks(self._navigator.shelf, self._navigator.chosen_pack)
        guest = GuestEnvironment(
            own_device(navigator),
            navigator.match_settings,
            navigator.network_settings,
            packs,
            navigator.keep_replay,
            keep_desync_replay,
            autopilot,
        )
        navigator.session = session = ClientSession(navigator.network, invitation, guest)
        self._session_flow = GuestsFlow(navigator, session, self._show_title)

    def _show_why_it_ended(self, session: NetworkSession, why: str) -> None:
        navigator = self._navigator
        heading = _("Could not host")
        self._show_title()  # This also leaves the session. The dialog then opens over the title.
        choices: list[Choice] = [(_("Back"), navigator.pop)]
        if isinstance(session, ClientSession):
            heading = _("You are out of the game") if session.has_joined_once else _("Could not join")
            again = partial(self._connect, session.invitation, autopilot=None)
            if session.may_try_again:
                choices.insert(0, (_("Try again"), again))
        navigator.audio.play("menu-deny")
        navigator.push(dialog := DialogScreen(navigator, heading, why, choices, is_dismissible=True))
        first_label, _action = choices[0]
        dialog.focus_on(first_label)

    def _has_a_network(self) -> bool:
        if what_is_missing := self._navigator.network.why_unavailable:
            show_error(self._navigator, _("Not on this computer"), what_is_missing)
        return not what_is_missing

    def _stop_looking(self) -> None:
        browser, self._browser = self._browser, None
        if browser:
            browser.close()
