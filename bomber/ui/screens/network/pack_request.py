"""Asks the host whether to send the pack to a guest, and names the files that would go from outside its folder."""

from functools import partial

from bomber.language import _, ngettext, pack_text
from bomber.model.words import printable
from bomber.net.host.guest_list import RemoteGuest
from bomber.net.host.host_session import HostSession
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import GOLD
from bomber.ui.kit import Column, Label, Widget
from bomber.ui.screens.common.choices import call_both
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.screen import Navigator


class PackRequestScreen(DialogScreen):
    def __init__(self, navigator: Navigator, hosting: HostSession, guest: RemoteGuest) -> None:
        assert guest.transfer
        self._guest = guest
        self._files = [printable(str(path)) for path in sorted(guest.transfer.outside_files)]
        name = hosting.name_of(guest.machine_number)
        words = _(
            "They need {pack} to play, and would keep a copy of it.",
            pack=printable(pack_text(hosting.lobby_state.pack.name)),
        )
        if self._files:
            words += "\n" + ngettext(
                "That includes {count} file from outside the pack's folder:",
                "That includes {count} files from outside the pack's folder:",
                len(self._files),
            )
        send = _("Send it"), call_both(navigator.pop, partial(hosting.allow_the_pack, guest))
        refuse = _("Don't send it"), call_both(navigator.pop, partial(hosting.refuse_the_pack, guest))
        # Dismissing a dialog picks its last choice, so Back refuses.
        super().__init__(
            navigator, _("{name} asks for your pack", name=name), words, [send, refuse], is_dismissible=True
        )

    def update(self, seconds: float) -> None:
        if not self._guest.awaits_pack_approval:  # The guest has stopped waiting.
            self.navigator.pop()

    def details(self) -> Widget | None:
        return Column(*(Label(path, 16, GOLD, CENTRED) for path in self._files), gap=2) if self._files else None
