"""The screen for choosing who can reach a hosted game. No port is opened until the player chooses Host."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from string import ascii_lowercase, digits

from bomber.net.link import PUBLIC_RELAYS, USUAL_PORT, NetworkError, Reach
from bomber.net.protocol.invitation import relay_of, socket_address_of
from bomber.ui.draw.canvas import CENTRED, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import GOLD, SAND
from bomber.ui.screens.common import text_entry
from bomber.ui.screens.common.file_actions import show_error
from bomber.ui.screens.common.menu import BUTTON_HEIGHT, BUTTON_PITCH, Button, Menu, choice_among
from bomber.ui.screens.lobby.match_settings import SWITCH
from bomber.ui.screens.network.own_name import name_button
from bomber.ui.screens.screen import Navigator

SHEET = Box(MIDDLE - 400, 90, 800, 520)
LONGEST_ADDRESS = 160


class Way(StrEnum):
    """How guests reach the host. Each value is its label in the menu."""

    DIRECT = "This network or a VPN"
    FORWARDED = "A forwarded port"
    ANYWHERE = "Friends anywhere"


EXPLANATIONS = {
    Way.DIRECT: "Friends connect straight to this computer, and callers from the internet are turned away. "
    "Allow it if a firewall asks.",
    Way.FORWARDED: f"Have your router forward UDP port {USUAL_PORT} to this computer, and give its public address. "
    "The invitation then holds that address.",
    Way.ANYWHERE: "This goes through a relay on the internet: one of the public ones run by the makers of iroh, "
    "or one that you name. It sees everyone's IP address, but can't read the game.",
}
PORT_CLOSED_AT_ONCE = "Your router may open an internet port for a moment. The game asks it to close that at once."
PORT_CLOSED_AT_THE_END = "Your router may open an internet port. The game asks it to close that when you stop."


class HostScreen(Menu):
    def __init__(self, navigator: Navigator, begin: Callable[[Reach], None]) -> None:
        super().__init__(navigator)
        self._begin = begin
        self.way = Way.DIRECT
        self.is_listed = True

    def buttons(self) -> list[Button]:
        saved = self.navigator.network_settings.value
        rows = [Box(MIDDLE - 360, SHEET.top + 84 + row * BUTTON_PITCH, 720, BUTTON_HEIGHT) for row in range(4)]
        is_ready = self.way is not Way.FORWARDED or saved.public_address
        buttons = [
            Button(
                "Host",
                Box(MIDDLE - 250, SHEET.bottom - 66, 240, BUTTON_HEIGHT),
                self._start_hosting if is_ready else None,
            ),
            Button("Back", Box(MIDDLE + 10, SHEET.bottom - 66, 240, BUTTON_HEIGHT), self.back),
            name_button(self.navigator, rows[0]),
            choice_among(
                "Listed on this network", rows[1], SWITCH, self.is_listed, partial(setattr, self, "is_listed")
            ),
            choice_among("Reach", rows[2], {way: way.value for way in Way}, self.way, partial(setattr, self, "way")),
        ]
        if self.way is Way.FORWARDED:
            ask = partial(self._ask_for, "Public address", "public_address", socket_address_of, "Such as 203.0.113.7")
            buttons.append(Button(f"Public address: {saved.public_address or 'none yet'}", rows[3], ask))
        elif self.way is Way.ANYWHERE:
            ask = partial(self._ask_for, "Relay", "relay", relay_of, "Leave it empty for the public ones.")
            buttons.append(Button(f"Relay: {saved.relay or 'the public ones'}", rows[3], ask))
        return buttons

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, SHEET, "Host a game")
        words = Box(MIDDLE - 350, SHEET.top + 300, 700, 80)
        canvas.paragraph(EXPLANATIONS[self.way], words, 19, GOLD if self.way is Way.ANYWHERE else SAND, CENTRED)
        who = "Only those with your invitation get in"
        if self.is_listed:
            who += ", or those whom you let in"
        canvas.text(f"{who}.", MIDDLE, words.bottom + 18, 16, SAND)
        port = PORT_CLOSED_AT_ONCE if self.way is Way.DIRECT else PORT_CLOSED_AT_THE_END
        canvas.text(port, MIDDLE, words.bottom + 44, 16, SAND)

    def _ask_for(self, heading: str, field: str, parse: Callable[[str], str], hint: str) -> None:
        self.navigator.push(AddressScreen(self.navigator, heading, field, parse, hint))

    def _start_hosting(self) -> None:
        saved, way = self.navigator.network_settings.value, self.way
        try:
            if way is Way.FORWARDED:
                reach = Reach(USUAL_PORT, socket_address_of(saved.public_address), is_listed=self.is_listed)
            else:
                relay = ""
                if way is Way.ANYWHERE:
                    relay = relay_of(saved.relay) if saved.relay else PUBLIC_RELAYS
                reach = Reach(relay=relay, is_listed=self.is_listed)
        except NetworkError as error:  # The settings file may have been edited by hand.
            show_error(self.navigator, "That didn't work", str(error))
        else:
            self._begin(reach)


class AddressScreen(text_entry.TypingScreen):
    """Asks for a public address or a relay, checks it with `parse`, and saves it in the network settings."""

    accept_label, characters = "Done", f"{digits}.{ascii_lowercase}"

    def __init__(self, navigator: Navigator, heading: str, field: str, parse: Callable[[str], str], hint: str) -> None:
        super().__init__(navigator)
        self._heading, self._field, self._parse, self._hint = heading, field, parse, hint
        self.typed = getattr(navigator.network_settings.value, field)

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, text_entry.SHEET, self._heading)
        self.draw_field(canvas, "", self._hint)

    def on_text(self, text: str) -> None:
        self.typed = (self.typed + "".join(char for char in text if "!" <= char <= "~"))[:LONGEST_ADDRESS]

    def on_paste(self, text: str) -> None:
        self.typed = ""
        self.on_text(text)

    def accept(self) -> None:
        try:
            value = self.typed and self._parse(self.typed)
        except NetworkError as error:
            show_error(self.navigator, "That didn't work", str(error))
        else:
            self.navigator.network_settings.change(lambda settings: setattr(settings, self._field, value))
            self.navigator.pop()
