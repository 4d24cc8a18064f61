"""The host's list of guests and join requests."""

from collections.abc import Sequence
from functools import partial

from bomber.model.artwork import Colour
from bomber.model.words import dotted
from bomber.net.host.guest_list import RemoteGuest
from bomber.net.host.handshake import PendingConnection
from bomber.net.host.host_session import HostSession
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import GOLD, SAND, WHITE
from bomber.ui.hud.connection import ping_of
from bomber.ui.screens.common.choices import both
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.listing import ROWS, SHEET, ListingScreen
from bomber.ui.screens.common.menu import Button
from bomber.ui.screens.network.pack_request import PackRequestScreen
from bomber.ui.screens.screen import Navigator


def show_the_guests(navigator: Navigator, hosting: HostSession) -> None:
    navigator.push(GuestsScreen(navigator, hosting))


def copy_the_invitation(navigator: Navigator, hosting: HostSession) -> None:
    if hosting.invitation:
        navigator.copy(str(hosting.invitation))
        navigator.notices.inform("Copied. A friend pastes it under Join a game. Anyone who has it can come in.")


class GuestsScreen(ListingScreen[PendingConnection | RemoteGuest]):
    heading, rows_a_page = "Guests", 7
    footnote = "Removing a guest changes the invitation. Those who are in stay in."

    def __init__(self, navigator: Navigator, hosting: HostSession) -> None:
        super().__init__(navigator)
        self._hosting = hosting
        self.things: Sequence[PendingConnection | RemoteGuest] = []
        self._pack_requests: list[RemoteGuest] = []
        self.update(0)

    def update(self, seconds: float) -> None:
        things: list[PendingConnection | RemoteGuest] = [
            *self._hosting.handshake.join_requests,
            *self._hosting.guests.members,
        ]
        if things != self.things or self._hosting.pack_requests != self._pack_requests:
            self.things, self._pack_requests = things, self._hosting.pack_requests
            self.focus = len(self.buttons()) - 1  # So that no press meant for one guest lands on another.

    def row_of(self, thing: PendingConnection | RemoteGuest) -> list[Button]:
        # `SHEET` is only a stand-in for the box, as the base class positions the buttons.
        if isinstance(thing, RemoteGuest):
            remove = Button("Remove", SHEET, partial(self._ask_to_remove, thing))
            answer = [Button("Answer", SHEET, partial(self._answer, thing))] if thing in self._pack_requests else []
            return [Button(self._name_of(thing), SHEET), *answer, remove]
        return [
            Button(thing.name, SHEET),
            Button("Let in", SHEET, partial(self._hosting.handshake.admit, thing)),
            Button("Refuse", SHEET, partial(self._hosting.handshake.refuse, thing)),
        ]

    def extras(self) -> list[Button]:
        return [Button("Copy invitation", SHEET, partial(copy_the_invitation, self.navigator, self._hosting))]

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        if not self.things:
            canvas.text("Nobody is here.", MIDDLE, ROWS.centre_y, 22, SAND)

    def draw_row(self, canvas: Canvas, thing: PendingConnection | RemoteGuest, box: Box, colour: Colour) -> None:
        name = self._name_of(thing) if isinstance(thing, RemoteGuest) else thing.name
        status = self._status_of(thing) if isinstance(thing, RemoteGuest) else "Asks to join"
        canvas.text(name, box.left + 30, box.centre_y, 22, WHITE, FLUSH_LEFT, room=440)
        canvas.text(
            status, box.right - 20, box.centre_y, 18, SAND if isinstance(thing, RemoteGuest) else GOLD, FLUSH_RIGHT
        )

    def _name_of(self, guest: RemoteGuest) -> str:
        return self._hosting.name_of(guest.number)

    def _status_of(self, guest: RemoteGuest) -> str:
        if guest.awaits_an_answer:
            return "Asks for your pack"
        if guest.channel and not guest.is_in:  # The guest is connected, but does not have the pack yet.
            return "Getting the pack"
        has_a_seat = self._hosting.guests.has_a_seat(guest)
        return dotted("" if has_a_seat else "Watching", ping_of(self._hosting, guest.number))

    def _answer(self, guest: RemoteGuest) -> None:
        if guest.awaits_an_answer:  # They have asked for the pack, and the host has not said yes or no.
            self.navigator.push(PackRequestScreen(self.navigator, self._hosting, guest))

    def _ask_to_remove(self, guest: RemoteGuest) -> None:
        navigator = self.navigator
        words = "The invitation changes too, so copy it again for anyone who is still to come."
        choices = (
            ("Remove", both(navigator.pop, partial(self._hosting.remove, guest))),
            ("Let them stay", navigator.pop),
        )
        navigator.push(DialogScreen(navigator, f"Remove {self._name_of(guest)}?", words, choices, is_dismissible=True))
