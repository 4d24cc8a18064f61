"""The lobby of a game over the network.

A *seat* says who controls one player, and a *machine* is a computer's number in the game. `hosting.has_company` is true
while a guest is connected.
"""

from collections.abc import Callable
from functools import partial
from textwrap import wrap

from bomber.model.artwork import Colour
from bomber.modes.seats import Seat
from bomber.net.host.host_session import HostSession
from bomber.net.link import PUBLIC_RELAYS, Reach
from bomber.net.protocol.messages import HOST
from bomber.net.session import Session, present_among
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import FADED, GOLD, GREEN, HOT, SAND, SUNKEN_PANEL
from bomber.ui.hud.connection import ping_of
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.menu import Button
from bomber.ui.screens.lobby.lobby import BACK, SETTINGS_TOP, START, LobbyScreen
from bomber.ui.screens.network.guests import copy_the_invitation, show_the_guests
from bomber.ui.screens.screen import Navigator

LEFT, RIGHT = Box(45, SETTINGS_TOP, 278, 218), Box(957, SETTINGS_TOP, 278, 218)
COPY, GUESTS = Box(910, 622, 175, 42), Box(1095, 622, 140, 42)
LETTERS_A_LINE, MOST_LINES = 30, 7
GOOD_PING_MS, FAIR_PING_MS = 120, 250


class NetworkLobbyScreen(LobbyScreen):
    def __init__(
        self, navigator: Navigator, session: Session, start: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(navigator, session.lineup, start)
        self._session, self._leave = session, leave
        self._hosting = session if isinstance(session, HostSession) else None
        if self._hosting and not self._hosting.has_company:
            self.focus = 2  # The "Copy invitation" button.
        self.update(seconds=0)

    def update(self, seconds: float) -> None:
        self.heading = "Your game" if self._hosting else f"{self._session.name_of(HOST)}'s game"

    def bottom_row(self) -> list[Button]:
        if not (hosting := self._hosting):
            return [Button("The host starts", START), Button("Leave", BACK, self.back)]
        copy = partial(copy_the_invitation, self.navigator, hosting) if hosting.invitation else None
        return [
            super().bottom_row()[0],  # The Start button.
            Button("Stop hosting", BACK, self.back),
            Button("Copy invitation", COPY, copy, has_pointer=False),
            Button("Guests", GUESTS, partial(show_the_guests, self.navigator, hosting), has_pointer=False),
        ]

    def advice(self) -> str:
        if self._hosting:
            return super().advice()
        return (
            "You play from the next round or level."
            if self._session.is_playing
            else "Choose your name above to change it."
        )

    def back(self) -> None:
        navigator, hosting = self.navigator, self._hosting
        if hosting and not hosting.has_company:
            self._leave()
            return
        heading, words = (
            ("Stop hosting?", "The game ends for your guests too.") if hosting else ("Leave this game?", "")
        )
        choices = (heading.removesuffix("?"), self._leave), ("Stay", navigator.pop)
        navigator.push(DialogScreen(navigator, heading, words, choices, is_dismissible=True))

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        pack, watchers = self.lineup.pack, ", ".join(self._watchers())
        reach = (
            _describe_reach(self._hosting.reach) if self._hosting else "The host chooses the settings and the teams."
        )
        self._draw_note(canvas, LEFT, "The game", f"{reach} Only watching: {watchers}." if watchers else reach)
        if self._hosting:
            self._draw_invitation(canvas, self._hosting)
        else:
            self._draw_note(canvas, RIGHT, pack.name, pack.description)

    def title_of(self, seat: Seat) -> tuple[str, Colour]:
        if not seat.device:
            return super().title_of(seat)
        session, machine = self._session, self._machine_of(seat)
        if (details := session.machines.get(machine)) and details.is_getting_the_pack:
            return "Getting the pack", GOLD
        ping_ms = (details.ping_ms or 0) if details else 0
        role = seat.controller_name if seat.is_a_person_here or machine != HOST else ""
        return " · ".join(filter(None, (role, ping_of(session, machine)))), _ping_colour(ping_ms)

    def _machine_of(self, seat: Seat) -> int:
        return self._session.machine if seat.machine is None else seat.machine

    def _watchers(self) -> list[str]:
        session = self._session
        seated = {self._machine_of(seat) for seat in self.lineup.seats if seat.device}
        return list(map(session.name_of, sorted(present_among(session.machines.values()) - seated)))

    def _draw_invitation(self, canvas: Canvas, hosting: HostSession) -> None:
        self._draw_note(canvas, RIGHT, "Invitation", "" if hosting.invitation else "Getting ready...")
        lines = wrap(str(hosting.invitation or ""), LETTERS_A_LINE, break_on_hyphens=False)
        for row, line in enumerate(lines[:MOST_LINES]):
            is_cut = row == MOST_LINES - 1 and len(lines) > MOST_LINES
            canvas.text(
                "..." if is_cut else line, RIGHT.centre_x, RIGHT.top + 60 + 22 * row, 15, FADED, room=RIGHT.width - 12
            )

    def _draw_note(self, canvas: Canvas, box: Box, heading: str, words: str) -> None:
        canvas.panel(box, SUNKEN_PANEL)
        canvas.text(heading, box.centre_x, box.top + 26, 20, GOLD, room=box.width - 20)
        canvas.paragraph(words, Box(box.left + 14, box.top + 50, box.width - 28, box.height - 58), 16, SAND, CENTRED)


def _ping_colour(ping_ms: float) -> Colour:
    if ping_ms <= GOOD_PING_MS:
        return GREEN
    return GOLD if ping_ms <= FAIR_PING_MS else HOT


def _describe_reach(reach: Reach) -> str:
    if reach.relay:
        return f"Friends anywhere can join, by way of {'a public' if reach.relay == PUBLIC_RELAYS else 'your'} relay."
    if reach.public_address:
        return f"Friends on this network can join, and others through {reach.public_address}."
    return "Friends on this network or on your VPN can join."
