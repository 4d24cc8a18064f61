"""Why a guest's session has ended, in words for the player."""

from bomber.model.words import printable
from bomber.net.protocol.messages import Disconnect, Reason, own_version

NO_ANSWER = (
    "The host did not answer. An invitation ends when they stop hosting, so ask for the current one.\n"
    'A firewall may be in the way. From another network it takes a VPN, a forwarded port, or "Friends anywhere".\n'
    "If either of you has a Mac, allow Bomber under System Settings, Privacy & Security, Local Network, and try again."
)
HOST_LOST = "The host has not answered for a while. Their game may have ended, or the connection is down."
BAD_HOST = "The host sent something that this game can't use, so you have left."
OTHER_DEAL = "The host's Bomber deals this level otherwise than yours. Both need the same version."
OTHER_PACK = "The pack that came is not the one that the host plays. They may have changed it since they began to host."

_REASONS = {
    Reason.HOST_LEFT: "The host has ended the game.",
    Reason.WRONG_INVITATION: "That invitation no longer works. Ask the host for the current one.",
    Reason.NOT_ADMITTED: "The host did not let you in.",
    Reason.FULL: "That game is full.",
    Reason.REMOVED: "The host has removed you from the game.",
    Reason.BAD_MESSAGE: "The host could not use something that this game sent, and has dropped it.",
    Reason.NO_PACK: "You lack the host's pack, and their game could not send it.",
}


def in_words(message: Disconnect) -> str:
    """Returns the text that tells the player why the host disconnected them."""
    if message.reason is Reason.OTHER_VERSION:
        return f"The host has Bomber {printable(message.version)}, and you have {own_version()}. Both need the same."
    return _REASONS[message.reason]
