"""The screens for choosing a network game and for following the progress of joining it."""

from collections.abc import Callable
from functools import partial

from bomber.model.artwork import Colour
from bomber.net.client.client_session import ClientSession
from bomber.net.client.handshake import ClientHandshake, Step
from bomber.net.link import GameBrowser, Nearby, NetworkError
from bomber.net.protocol.invitation import Invitation, invitation_in
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import SAND
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import show_error
from bomber.ui.screens.common.listing import ROWS, SHEET, ListingScreen
from bomber.ui.screens.common.menu import Button
from bomber.ui.screens.network.own_name import name_button
from bomber.ui.screens.screen import Navigator


class JoinScreen(ListingScreen[Nearby]):
    """Lists the games found on this network. `things` has all of them, and `shown` has those on the current page."""

    heading, rows_a_page = "Join a game", 7
    footnote = "Paste a friend's invitation, or choose a game on this network and its host is asked to let you in."

    def __init__(self, navigator: Navigator, browser: GameBrowser, join: Callable[[Invitation], None]) -> None:
        super().__init__(navigator)
        self._browser, self._join, self.things = browser, join, []

    def update(self, seconds: float) -> None:
        """Refreshes the list of games. If the focus is below the list, it stays on the same button."""
        rows_before = len(self.shown)
        is_on_a_game = self.focus < len(self.shown)
        self.things = self._browser.games
        if not is_on_a_game:
            self.focus += len(self.shown) - rows_before

    def row_of(self, thing: Nearby) -> list[Button]:
        return [Button(_title_of(thing), SHEET, partial(self._join, Invitation(thing.address)))]

    def extras(self) -> list[Button]:
        return [Button("Paste an invitation", SHEET, self.navigator.paste), name_button(self.navigator, SHEET)]

    def on_paste(self, text: str) -> None:
        try:
            invitation = invitation_in(text)
        except NetworkError as error:
            show_error(self.navigator, "That didn't work", str(error))
        else:
            self._join(invitation)

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        if not self.things:
            canvas.text("Looking for games on this network...", MIDDLE, ROWS.centre_y, 22, SAND)

    def draw_row(self, canvas: Canvas, thing: Nearby, box: Box, colour: Colour) -> None:
        canvas.text(_title_of(thing), box.left + 30, box.centre_y, 22, colour, FLUSH_LEFT, room=700)
        ip_address = "".join(thing.address.socket_addresses[:1]).rpartition(":")[0]
        canvas.text(ip_address, box.right - 20, box.centre_y, 18, colour, FLUSH_RIGHT)


def _title_of(game: Nearby) -> str:
    return f"{game.name}'s game"


class CallScreen(DialogScreen):
    """Shows each step of joining a game: connecting, the join request and any pack transfer."""

    def __init__(self, navigator: Navigator, session: ClientSession, cancel: Callable[[], None]) -> None:
        super().__init__(navigator, "", "", [], is_dismissible=True)
        self._session, self._cancel, self._step = session, cancel, session.handshake.step
        self.update(0)

    def update(self, seconds: float) -> None:
        handshake = self._session.handshake
        self.heading, self.text = _progress_of(handshake)
        cancel = "Cancel", self._cancel
        self._choices = [("Get it", handshake.accept_the_offer), cancel] if handshake.step is Step.OFFERED else [cancel]
        if handshake.step is not self._step:
            # Resetting `age` makes the dialog ignore input for a moment, as if it had just opened.
            self._step, self.age = handshake.step, 0
            self.focus_on(self._choices[0][0])


def _progress_of(handshake: ClientHandshake) -> tuple[str, str]:
    """Returns the dialog's heading and text for the current step."""
    name, megabytes = handshake.pack_name, f"{max(0.1, handshake.size / 1e6):.1f} MB"
    match handshake.step:
        case Step.CONNECTING:
            return "Joining", "Calling the host..."
        case Step.AWAITING_APPROVAL:
            return "Joining", "Waiting for the host to let you in..."
        case Step.LOOKING_FOR_THE_PACK | Step.IN:
            return "Joining", f"The host plays {name}."
        case Step.AWAITING_AN_OFFER:
            return "Joining", f"You don't have the host's copy of {name}. Asking for it..."
        case Step.OFFERED:
            words = "It is checked like any other pack, and stays among yours."
            return (
                "Get the host's pack?",
                f"The host plays {name} ({megabytes}), which you lack or have in another version.\n{words}",
            )
        case Step.FETCHING:
            return "Getting the pack", f"{name}: {len(handshake.pack_zip) / handshake.size:.0%} of {megabytes}"
        case Step.CHECKING:
            return "Getting the pack", f"Checking {name}..."
