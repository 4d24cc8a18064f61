"""The screens for choosing a network game and for following the progress of joining it."""

from collections.abc import Callable, Sequence
from functools import partial

from bomber.language import _, format_number
from bomber.net.client.client_session import ClientSession
from bomber.net.client.handshake import ClientHandshake, Step
from bomber.net.link import GameBrowser, NearbyGame, NetworkError
from bomber.net.protocol.invitation import Invitation, invitation_in
from bomber.ui.draw.canvas import CENTRED, FLUSH_RIGHT
from bomber.ui.draw.styles import SAND
from bomber.ui.kit import Button, Label, MenuSheet, Row, ScrollList, TileButton, Widget
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import show_error
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.network.empty_list import LIST_HEIGHT, ROW_HEIGHT, empty_list
from bomber.ui.screens.network.own_name import name_button
from bomber.ui.screens.screen import Navigator


class JoinScreen(Page):
    """Lists the games found on this network."""

    def __init__(self, navigator: Navigator, browser: GameBrowser, join: Callable[[Invitation], None]) -> None:
        super().__init__(navigator)
        self._browser, self._join = browser, join
        self.games: Sequence[NearbyGame] = []
        self.focus_on("paste")

    def update(self, seconds: float) -> None:
        self.games = self._browser.games

    def build(self) -> Widget:
        note = _("Paste a friend's invitation, or choose a game on this network and its host is asked to let you in.")
        return MenuSheet(
            _("Join a game"),
            ScrollList(self.games, self._row, ROW_HEIGHT, gap=8, height=LIST_HEIGHT)
            if self.games
            else empty_list(_("Looking for games on this network..."), self.seconds_open),
            Label(note, 16, SAND, CENTRED),
            footer=[
                Button(_("Paste an invitation"), self.navigator.request_paste, key="paste"),
                name_button(self.navigator),
                self.back_button(),
            ],
            width=940,
        )

    def _row(self, game: NearbyGame) -> Widget:
        title = _("{name}'s game", name=game.name)
        # Each socket address is "IP:PORT". This takes the first IP, or "" if there is none.
        ip_address = "".join(game.address.socket_addresses[:1]).rpartition(":")[0]
        content = Row(Label(title, 24, lines=1, grow=1), Label(ip_address, 18, SAND, FLUSH_RIGHT, lines=1))
        invitation = Invitation(game.address)  # It has no secret, so the host is asked to let the player in.
        hosts_public_key = game.address.key
        return TileButton(title, partial(self._join, invitation), content, padding=(20, 6), key=hosts_public_key)

    def on_paste(self, text: str) -> None:
        try:
            invitation = invitation_in(text)
        except NetworkError as error:
            show_error(self.navigator, _("That didn't work"), str(error))
        else:
            self._join(invitation)


class JoinProgressScreen(DialogScreen):
    """Shows each step of joining a game: connecting, the join request and any pack transfer."""

    def __init__(self, navigator: Navigator, session: ClientSession, cancel: Callable[[], None]) -> None:
        super().__init__(navigator, heading="", text="", choices=[], is_dismissible=True)
        self._session, self._cancel, self._step = session, cancel, session.handshake.step
        self.update(seconds=0)

    def update(self, seconds: float) -> None:
        handshake = self._session.handshake
        self.heading, self.text = _progress_of(handshake)
        cancel = _("Cancel"), self._cancel
        self._choices = (
            [(_("Get it"), handshake.accept_the_offer), cancel] if handshake.step is Step.OFFERED else [cancel]
        )
        if handshake.step is not self._step:
            # Resetting `seconds_open` makes the dialog ignore input for a moment, as if it had just opened.
            self._step, self.seconds_open = handshake.step, 0
            first_label, _action = self._choices[0]
            self.focus_on(first_label)


def _progress_of(handshake: ClientHandshake) -> tuple[str, str]:
    """Returns the dialog's heading and text for the current step."""
    pack, size = (
        handshake.pack_name,
        _("{number} MB", number=format_number(max(0.1, handshake.offered_bytes / 1e6), places=1)),
    )
    joining, getting = _("Joining"), _("Getting the pack")
    match handshake.step:
        case Step.CONNECTING:
            return joining, _("Calling the host...")
        case Step.AWAITING_APPROVAL:
            return joining, _("Waiting for the host to let you in...")
        case Step.LOOKING_FOR_THE_PACK | Step.IN:
            return joining, _("The host plays {pack}.", pack=pack)
        case Step.AWAITING_AN_OFFER:
            return joining, _("You don't have the host's copy of {pack}. Asking for it...", pack=pack)
        case Step.OFFERED:
            return _("Get the host's pack?"), _(
                "The host plays {pack} ({size}), which you lack or have in another version.\n"
                "It is checked like any other pack, and stays among yours.",
                pack=pack,
                size=size,
            )
        case Step.FETCHING:
            percent = round(100 * len(handshake.pack_zip) / handshake.offered_bytes)
            return getting, _("{pack}: {percent}% of {size}", pack=pack, percent=percent, size=size)
        case Step.CHECKING:
            return getting, _("Checking {pack}...", pack=pack)
