"""Which screen follows which in a game over the network."""

from functools import partial

from bomber.library.lending import GuestsPacks, HostsPack
from bomber.model.skill import Skill
from bomber.modes.attempt import nobody
from bomber.modes.lineup import Lineup
from bomber.net.client.client_session import Guest, Visit
from bomber.net.host.host_session import Hosting
from bomber.net.host.launch_options import Booking
from bomber.net.link import Lookout, Reach
from bomber.net.protocol.invitation import Invitation
from bomber.net.session import Session
from bomber.saves.replays import keep_as_evidence
from bomber.ui.guests_flow import GuestsFlow
from bomber.ui.hosts_flow import HostsFlow
from bomber.ui.library_flow import Go
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import tell
from bomber.ui.screens.common.menu import Choice
from bomber.ui.screens.network.hosting import HostScreen
from bomber.ui.screens.network.joining import JoinScreen
from bomber.ui.screens.network.own_name import own_device, own_persona
from bomber.ui.screens.play.play import PlayScreen
from bomber.ui.screens.screen import Host

LETTERS_A_SECOND = 14  # How long a notice stays.


class NetworkFlow:
    def __init__(self, host: Host, title: Go) -> None:
        self._host, self._title = host, title
        self._lookout: Lookout | None = None
        self._side: HostsFlow | GuestsFlow | None = None

    def ask_how_to_host(self) -> None:
        if self._has_a_network():
            self._host.push(HostScreen(self._host, self.host))

    def ask_whom_to_join(self) -> None:
        if self._has_a_network():
            self._stop_looking()
            self._lookout = self._host.network.look_nearby()
            self._host.push(JoinScreen(self._host, self._lookout, self.join))

    def host(
        self, reach: Reach, autopilot: Skill | None = None, lineup: Lineup | None = None, booking: Booking | None = None
    ) -> None:
        host = self._host
        lineup = lineup or Lineup(host.pack, host.match_settings)
        lineup.join(own_device(host))
        name = own_persona(host).name_in(host.pack)
        host.session = hosting = Hosting(host.network, reach, name, lineup, HostsPack(host.pack), autopilot)
        self._side = HostsFlow(host, hosting, self._title, booking)

    def join(self, invitation: Invitation, autopilot: str | None = None) -> None:
        host, call = self._host, partial(self._call, invitation, autopilot)
        if relay := invitation.address.relay:
            words = f"This game goes through {relay}\nThat relay sees your IP address, but can't read the game."
            choices = ("Join", call), ("Back", host.pop)
            host.push(DialogScreen(host, "Join through a relay?", words, choices, may_be_waved_off=True))
        else:
            call()

    def leave(self) -> None:
        session, self._host.session, self._side = self._host.session, None, None
        self._stop_looking()
        if session:
            session.close()

    def update(self, seconds: float) -> None:
        host = self._host
        if not any(isinstance(screen, JoinScreen) for screen in host.screens):
            self._stop_looking()
        if not (session := host.session):
            return
        session.update(seconds, host.controls.command if isinstance(host.screens[-1], PlayScreen) else nobody)
        if news := " ".join(session.notices):
            host.notices.inform(news, seconds=2 + len(news) / LETTERS_A_SECOND)
            session.notices.clear()
        if session.ending:
            self._tell_of_the_end(session, session.ending)
        elif self._side:
            self._side.update()

    def _call(self, invitation: Invitation, autopilot: str | None) -> None:
        host, packs = self._host, GuestsPacks(self._host.shelf, self._host.chosen_pack)
        guest = Guest(
            own_device(host),
            host.match_settings,
            host.network_settings,
            packs,
            host.keep_replay,
            keep_as_evidence,
            autopilot,
        )
        host.session = visit = Visit(host.network, invitation, guest)
        self._side = GuestsFlow(host, visit, self._title)

    def _tell_of_the_end(self, session: Session, why: str) -> None:
        host, heading = self._host, "Could not host"
        self._title()
        choices: list[Choice] = [("Back", host.pop)]
        if isinstance(session, Visit):
            heading = "You are out of the game" if session.has_been_in else "Could not join"
            again = partial(self._call, session.invitation, None)
            choices[:0] = [("Try again", again)] * session.may_try_again
        host.audio.play("menu-deny")
        host.push(dialog := DialogScreen(host, heading, why, choices, may_be_waved_off=True))
        dialog.focus = 0

    def _has_a_network(self) -> bool:
        if lack := self._host.network.lack:
            tell(self._host, "Not on this computer", lack)
        return not lack

    def _stop_looking(self) -> None:
        lookout, self._lookout = self._lookout, None
        if lookout:
            lookout.close()
