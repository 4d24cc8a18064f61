"""The lobby of a game over the network.

A *seat* says who controls one player, and a *machine* is a computer's number in the game.
"""

from collections.abc import Callable
from functools import partial

from bomber.language import _, format_list, pack_text
from bomber.model.artwork import Colour
from bomber.modes.seats import Seat
from bomber.net.host.host_session import HostSession
from bomber.net.link import PUBLIC_RELAYS, ListenSettings
from bomber.net.protocol.messages import HOST
from bomber.net.session import NetworkSession, present_among
from bomber.paint.fonts import Face
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import GOLD, GREEN, HOT, SAND, WHITE
from bomber.ui.hud.connection import ping_text
from bomber.ui.kit import Button, Column, Label, Panel, Widget
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.lobby.lobby import START, LobbyScreen
from bomber.ui.screens.network.guests import copy_invitation_button, show_the_guests
from bomber.ui.screens.screen import Navigator

GOOD_PING_MS, FAIR_PING_MS = 120, 250


class NetworkLobbyScreen(LobbyScreen):
    def __init__(
        self, navigator: Navigator, session: NetworkSession, start: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(navigator, session.lobby_state, start)
        self._session, self._leave = session, leave
        self._hosting = session if isinstance(session, HostSession) else None
        if self._hosting and not self._hosting.has_connected_guests:
            self.focus_on(copy_invitation_button(navigator, self._hosting).key)

    def heading(self) -> str:
        return _("Your game") if self._hosting else _("{name}'s game", name=self._session.name_of(HOST))

    def footer(self) -> list[Button]:
        if not (hosting := self._hosting):
            # A button with no action is shown disabled.
            return [Button(_("The host starts"), action=None, key=START), Button(_("Leave"), self.back)]
        return [
            self.start_button(),
            copy_invitation_button(self.navigator, hosting),
            Button(_("Guests"), partial(show_the_guests, self.navigator, hosting)),
            Button(_("Stop hosting"), self.back),
        ]

    def side_panel(self) -> Widget:
        pack, watchers = self.lobby_state.pack, format_list(self._watchers())
        if hosting := self._hosting:
            heading = _("Invite friends") if hosting.invitation else _("Getting ready...")
            words = _describe_reach(hosting.listen_settings)
        else:
            heading, words = pack_text(pack.name), pack_text(pack.description) or _("The host chooses the settings.")
        note = Column(
            Label(heading, 20, GOLD, CENTRED, lines=2, face=Face.DISPLAY),
            Label(words, 15, WHITE, CENTRED, lines=5 if watchers else 8),
            Label(_("Only watching: {names}", names=watchers), 15, SAND, CENTRED, lines=3) if watchers else None,
            gap=4,
            justify=CENTRED,
        )
        return Panel(note, padding=(12, 6), width=250)

    def advice(self) -> str:
        if self._hosting:
            return super().advice()
        if self._session.is_playing:
            return _("You play from the next round or level.")
        return _("Choose your player to change their hero or name.")

    def back(self) -> None:
        navigator, hosting = self.navigator, self._hosting
        if hosting and not hosting.has_connected_guests:
            self._leave()
            return
        if hosting:
            heading, words, label = _("Stop hosting?"), _("The game ends for your guests too."), _("Stop hosting")
        else:
            heading, words, label = _("Leave this game?"), "", _("Leave this game")
        choices = (label, self._leave), (_("Stay"), navigator.pop)
        navigator.push(DialogScreen(navigator, heading, words, choices, is_dismissible=True))

    def title_of(self, seat: Seat) -> tuple[str, Colour]:
        if not seat.device:  # A bot has no device.
            return super().title_of(seat)
        session, machine = self._session, self._machine_of(seat)
        if (details := session.machines.get(machine)) and details.is_getting_the_pack:
            return _("Getting the pack"), GOLD
        ping_ms = (details.ping_ms or 0) if details else 0
        # On a guest's screen, `controller_name` would call the host's players "Guest". Their ping text says "Host".
        role = seat.controller_name if seat.is_a_person_here or machine != HOST else ""
        return " · ".join(filter(None, (role, ping_text(session, machine)))), _ping_colour(ping_ms)

    def _machine_of(self, seat: Seat) -> int:
        # A seat's `machine` is None if it is at this computer.
        return self._session.machine if seat.machine is None else seat.machine

    def _watchers(self) -> list[str]:
        session = self._session
        seated = {self._machine_of(seat) for seat in self.lobby_state.seats if seat.device}
        return list(map(session.name_of, sorted(present_among(session.machines.values()) - seated)))


def _ping_colour(ping_ms: float) -> Colour:
    if ping_ms <= GOOD_PING_MS:
        return GREEN
    return GOLD if ping_ms <= FAIR_PING_MS else HOT


def _describe_reach(listen_settings: ListenSettings) -> str:
    if listen_settings.relay == PUBLIC_RELAYS:
        return _("Friends anywhere can join, by way of a public relay.")
    if listen_settings.relay:
        return _("Friends anywhere can join, by way of your relay.")
    if listen_settings.public_address:
        return _(
            "Friends on this network can join, and others through {address}.", address=listen_settings.public_address
        )
    return _("Friends on this network or on your VPN can join.")
