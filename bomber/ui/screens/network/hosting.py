"""The screen for choosing who can reach a hosted game. No port is opened until the player chooses Host."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from string import ascii_lowercase, digits

from bomber.language import N_, _
from bomber.net.link import PUBLIC_RELAYS, USUAL_PORT, ListenSettings, NetworkError
from bomber.net.protocol.invitation import relay_of, socket_address_of
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import GOLD, SAND, WHITE
from bomber.ui.kit import Button, Chooser, Column, Label, MenuSheet, Panel, Toggle, Widget
from bomber.ui.screens.common.file_actions import show_error
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.common.text_prompt import TextPrompt
from bomber.ui.screens.network.own_name import name_button
from bomber.ui.screens.screen import Navigator

LONGEST_ADDRESS = 160


class Way(Enum):
    """How guests reach the host."""

    DIRECT = auto()
    FORWARDED = auto()
    ANYWHERE = auto()


TITLES = {
    Way.DIRECT: N_("This network or a VPN"),
    Way.FORWARDED: N_("A forwarded port"),
    Way.ANYWHERE: N_("Friends anywhere"),
}
EXPLANATIONS = {
    Way.DIRECT: N_(
        "Friends connect straight to this computer, and callers from the internet are turned away. "
        "Allow it if a firewall asks."
    ),
    Way.FORWARDED: N_(
        "Have your router forward UDP port {port} to this computer, and give its public address. "
        "The invitation then holds that address."
    ),
    Way.ANYWHERE: N_(
        "This goes through a relay on the internet: one of the public ones run by the makers of iroh, "
        "or one that you name. It sees everyone's IP address, but can't read the game."
    ),
}
# iroh, the networking library, always asks the router to open a port, and the game can only ask to close it again.
PORT_CLOSED_AT_ONCE = N_("Your router may open an internet port for a moment. The game asks it to close that at once.")
PORT_CLOSED_AT_THE_END = N_("Your router may open an internet port. The game asks it to close that when you stop.")


class HostScreen(Page):
    def __init__(self, navigator: Navigator, begin: Callable[[ListenSettings], None]) -> None:
        super().__init__(navigator)
        self._begin = begin
        self.way = Way.DIRECT
        self.is_listed = True
        self.focus_on("host")

    def build(self) -> Widget:
        is_ready = self.way is not Way.FORWARDED or self.navigator.network_settings.value.public_address
        ways = {way: _(title) for way, title in TITLES.items()}
        return MenuSheet(
            _("Host a game"),
            name_button(self.navigator),
            Toggle(_("Listed on this network"), self.is_listed, partial(setattr, self, "is_listed")),
            Chooser(_("Reach"), ways, self.way, partial(setattr, self, "way")),
            self._address_button(),
            self._explanation(),
            footer=[Button(_("Host"), self._start_hosting if is_ready else None, key="host"), self.back_button()],
            gap=8,
            width=860,
            height=590,  # It is fixed, so that the controls stay under the mouse as the explanation changes.
        )

    def _address_button(self) -> Button | None:
        saved = self.navigator.network_settings.value
        if self.way is Way.FORWARDED:
            hint = _("Such as {address}", address="203.0.113.7")
            ask = partial(self._ask_for, _("Public address"), "public_address", socket_address_of, hint)
            label = _("Public address: {address}", address=saved.public_address)
            return Button(label if saved.public_address else _("Public address: none yet"), ask, key="address")
        if self.way is Way.ANYWHERE:
            ask = partial(self._ask_for, _("Relay"), "relay", relay_of, _("Leave it empty for the public ones."))
            label = _("Relay: {address}", address=saved.relay) if saved.relay else _("Relay: the public ones")
            return Button(label, ask, key="address")
        return None

    def _explanation(self) -> Widget:
        who = (
            _("Only those with your invitation get in, or those whom you let in.")
            if self.is_listed
            else _("Only those with your invitation get in.")
        )
        lines = Column(
            Label(_(EXPLANATIONS[self.way], port=USUAL_PORT), 19, GOLD if self.way is Way.ANYWHERE else WHITE, CENTRED),
            Label(who, 16, SAND, CENTRED),
            Label(_(PORT_CLOSED_AT_ONCE if self.way is Way.DIRECT else PORT_CLOSED_AT_THE_END), 16, SAND, CENTRED),
            justify=CENTRED,
        )
        return Panel(lines, padding=(24, 12), grow=1)

    def _ask_for(self, heading: str, field: str, parse: Callable[[str], str], hint: str) -> None:
        """`field` names the attribute of the network settings that keeps the answer."""
        self.navigator.push(AddressScreen(self.navigator, heading, field, parse, hint))

    def _start_hosting(self) -> None:
        saved, way = self.navigator.network_settings.value, self.way
        try:
            if way is Way.FORWARDED:
                # The router forwards only this port. If none were named, another could be used when it is busy.
                listen_settings = ListenSettings(
                    port=USUAL_PORT, public_address=socket_address_of(saved.public_address), is_listed=self.is_listed
                )
            else:
                relay = ""
                if way is Way.ANYWHERE:
                    relay = relay_of(saved.relay) if saved.relay else PUBLIC_RELAYS
                listen_settings = ListenSettings(relay=relay, is_listed=self.is_listed)
        except NetworkError as error:  # The settings file may have been edited by hand.
            show_error(self.navigator, _("That didn't work"), str(error))
        else:
            self._begin(listen_settings)


class AddressScreen(TextPrompt):
    """Asks for a public address or a relay, checks it with `parse`, and saves it in the network settings."""

    keyboard_characters = f"{digits}.:-{ascii_lowercase}"

    def __init__(self, navigator: Navigator, heading: str, field: str, parse: Callable[[str], str], hint: str) -> None:
        super().__init__(navigator)
        self._heading, self._field, self._parse, self._hint = heading, field, parse, hint
        self.typed_text = getattr(navigator.network_settings.value, field)

    def build(self) -> Widget:
        return self.build_sheet(
            self._heading, _("Done"), self._hint, more_keys=(Button(_("Paste"), self.navigator.request_paste),)
        )

    def cleaned(self, text: str) -> str:
        """Keeps only printable ASCII, without spaces."""
        return "".join(char for char in text if "!" <= char <= "~")[:LONGEST_ADDRESS]

    def on_paste(self, text: str) -> None:
        self.typed_text = self.cleaned(text)

    def accept(self) -> None:
        try:
            value = self.typed_text and self._parse(self.typed_text)
        except NetworkError as error:
            show_error(self.navigator, _("That didn't work"), str(error))
        else:
            self.navigator.network_settings.change(lambda settings: setattr(settings, self._field, value))
            self.navigator.pop()
