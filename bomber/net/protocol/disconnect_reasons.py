"""Why a guest's session has ended, in words for the player. The host sends only a `Reason`, which is a number."""

from bomber.language import N_, _
from bomber.model.words import printable
from bomber.net.protocol.messages import Disconnect, Reason, own_version

NO_ANSWER = N_(
    "The host did not answer. An invitation ends when they stop hosting, so ask for the current one.\n"
    'A firewall may be in the way. From another network it takes a VPN, a forwarded port, or "Friends anywhere".\n'
    "If either of you has a Mac, allow Bomber under System Settings, Privacy & Security, Local Network, and try again."
)
HOST_LOST = N_("The host has not answered for a while. Their game may have ended, or the connection is down.")
BAD_HOST = N_("The host sent something that this game can't use, so you have left.")
OTHER_DEAL = N_("The host's Bomber deals this level otherwise than yours. Both need the same version.")
OTHER_PACK = N_(
    "The pack that came is not the one that the host plays. They may have changed it since they began to host."
)

_REASONS = {
    Reason.HOST_LEFT: N_("The host has ended the game."),
    Reason.WRONG_INVITATION: N_("That invitation no longer works. Ask the host for the current one."),
    Reason.NOT_ADMITTED: N_("The host did not let you in."),
    Reason.FULL: N_("That game is full."),
    Reason.REMOVED: N_("The host has removed you from the game."),
    Reason.BAD_MESSAGE: N_("The host could not use something that this game sent, and has dropped it."),
    Reason.NO_PACK: N_("You lack the host's pack, and their game could not send it."),
}


def in_words(message: Disconnect) -> str:
    """Returns the text that tells the player why the host disconnected them."""
    if message.reason is Reason.OTHER_VERSION:
        return _(
            "The host has Bomber {theirs}, and you have {yours}. Both need the same.",
            theirs=printable(message.version),
            yours=own_version(),
        )
    return _(_REASONS[message.reason])
