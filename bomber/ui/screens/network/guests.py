"""The host's list of guests and join requests."""

from functools import partial

from bomber.language import _, pgettext
from bomber.model.words import join_with_dots
from bomber.net.host.guest_list import RemoteGuest
from bomber.net.host.handshake import PendingConnection
from bomber.net.host.host_session import HostSession
from bomber.ui.draw.canvas import CENTRED, FLUSH_RIGHT
from bomber.ui.draw.styles import GOLD, SAND
from bomber.ui.hud.connection import ping_text
from bomber.ui.kit import Button, Label, MenuSheet, Panel, Row, ScrollList, Widget
from bomber.ui.screens.common.choices import Choices, call_both
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.network.empty_list import LIST_HEIGHT, ROW_HEIGHT, empty_list
from bomber.ui.screens.network.pack_request import PackRequestScreen
from bomber.ui.screens.screen import Navigator


def show_the_guests(navigator: Navigator, hosting: HostSession) -> None:
    navigator.push(GuestsScreen(navigator, hosting))


def copy_invitation_button(navigator: Navigator, hosting: HostSession) -> Button:
    def copy() -> None:
        navigator.copy(str(hosting.invitation))
        navigator.notices.inform(_("Copied. A friend pastes it under Join a game. Anyone who has it can come in."))

    return Button(_("Copy invitation"), copy if hosting.invitation else None, key="copy")


class GuestsScreen(Page):
    def __init__(self, navigator: Navigator, hosting: HostSession) -> None:
        super().__init__(navigator)
        self._hosting = hosting
        self._listed: list[PendingConnection | RemoteGuest] = []
        self._pack_requests: list[RemoteGuest] = []
        self.update(seconds=0)

    def update(self, seconds: float) -> None:
        hosting = self._hosting
        listed: list[PendingConnection | RemoteGuest] = [*hosting.handshake.join_requests, *hosting.guests.members]
        if listed != self._listed or hosting.pack_requests != self._pack_requests:
            self._listed, self._pack_requests = listed, hosting.pack_requests
            self.focus_on(self.back_button().key)  # So that no press meant for one guest lands on another.

    def build(self) -> Widget:
        return MenuSheet(
            _("Guests"),
            ScrollList(self._listed, self._row, ROW_HEIGHT, gap=8, height=LIST_HEIGHT)
            if self._listed
            else empty_list(_("Nobody is here yet."), self.seconds_open),
            Label(_("Removing a guest changes the invitation. Those who are in stay in."), 16, SAND, CENTRED),
            Label(str(self._hosting.invitation or ""), 16, SAND, CENTRED),
            footer=[copy_invitation_button(self.navigator, self._hosting), self.back_button()],
            width=1040,
        )

    def _row(self, guest: PendingConnection | RemoteGuest) -> Widget:
        handshake = self._hosting.handshake
        choices: Choices
        if isinstance(guest, RemoteGuest):
            name, status, colour = self._name_of(guest), self._status_of(guest), SAND
            answer = [(_("Answer"), partial(self._answer, guest))] if guest in self._pack_requests else []
            choices = [*answer, (pgettext("a player", "Remove"), partial(self._ask_to_remove, guest))]
        else:
            name, status, colour = guest.name, _("Asks to join"), GOLD
            choices = (_("Let in"), partial(handshake.admit, guest)), (_("Refuse"), partial(handshake.refuse, guest))
        words = Row(Label(name, 24, lines=1, grow=1), Label(status, 18, colour, FLUSH_RIGHT, lines=1))
        buttons = (Button(label, action, key=(guest, label), width=160) for label, action in choices)
        return Row(Panel(words, padding=(20, 6), grow=1), *buttons)

    def _name_of(self, guest: RemoteGuest) -> str:
        return self._hosting.name_of(guest.machine_number)

    def _status_of(self, guest: RemoteGuest) -> str:
        if guest.awaits_pack_approval:
            return _("Asks for your pack")
        # Only a connected guest has a channel, and its handshake is finished once it has the pack.
        if guest.channel and not guest.has_finished_handshake:
            return _("Getting the pack")
        has_a_seat = self._hosting.guests.has_a_seat(guest)
        return join_with_dots("" if has_a_seat else _("Watching"), ping_text(self._hosting, guest.machine_number))

    def _answer(self, guest: RemoteGuest) -> None:
        if guest.awaits_pack_approval:
            self.navigator.push(PackRequestScreen(self.navigator, self._hosting, guest))

    def _ask_to_remove(self, guest: RemoteGuest) -> None:
        navigator = self.navigator
        words = _("The invitation changes too, so copy it again for anyone who is still to come.")
        choices = (
            (pgettext("a player", "Remove"), call_both(navigator.pop, partial(self._hosting.remove, guest))),
            (_("Let them stay"), navigator.pop),
        )
        heading = _("Remove {name}?", name=self._name_of(guest))
        navigator.push(DialogScreen(navigator, heading, words, choices, is_dismissible=True))
