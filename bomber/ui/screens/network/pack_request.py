"""Asks the host whether to send the pack to a guest, and names the files that would go from outside its folder."""

from functools import partial

from bomber.model.words import counted, printable
from bomber.net.host.guest_list import RemoteGuest
from bomber.net.host.host_session import HostSession
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import GOLD
from bomber.ui.kit import Column, Label, Widget
from bomber.ui.screens.common.choices import both
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.screen import Navigator

MOST_PATH_LETTERS = 200


class PackRequestScreen(DialogScreen):
    def __init__(self, navigator: Navigator, hosting: HostSession, visitor: RemoteGuest) -> None:
        assert visitor.transfer
        self._visitor = visitor
        self._files = [printable(str(path)) for path in sorted(visitor.transfer.outside_files)]
        name = hosting.name_of(visitor.number)
        words = f"They need {printable(hosting.lineup.pack.name)} to play, and would keep a copy of it."
        if self._files:
            words += f"\nThat includes {counted(len(self._files), 'file')} from outside the pack's folder:"
        send = "Send it", both(navigator.pop, partial(hosting.allow_the_pack, visitor))
        refuse = "Don't send it", both(navigator.pop, partial(hosting.refuse_the_pack, visitor))
        super().__init__(navigator, f"{name} asks for your pack", words, [send, refuse], is_dismissible=True)

    def update(self, seconds: float) -> None:
        if not self._visitor.awaits_an_answer:  # The guest has stopped waiting.
            self.navigator.pop()

    def details(self) -> Widget | None:
        return Column(*(Label(path, 16, GOLD, CENTRED) for path in self._files), gap=2) if self._files else None
