"""Short texts about the state of a network game."""

from bomber.language import _, ngettext, pgettext
from bomber.model.words import join_with_dots
from bomber.modes.mode import Mode
from bomber.net.host.host_session import HostSession
from bomber.net.rollback.client_game import ClientGame
from bomber.net.rollback.shared_game import SharedGame
from bomber.net.session import NetworkSession, present_among


def ping_text(session: NetworkSession, machine: int) -> str:
    """Returns a machine's ping to the host, as text."""
    if machine == HostSession.machine:
        return pgettext("player", "Host")
    details = session.machines.get(machine)
    if not details:
        return ""
    return _("Away") if details.ping_ms is None else _("{number} ms", number=details.ping_ms)


def network_status(session: NetworkSession, mode: Mode) -> str:
    """Returns a network game's status line: spectating, join requests, bots playing for absent guests, and ping."""
    is_watching = not any(seat.is_a_person_here for seat in mode.seats)
    has_join_requests = isinstance(session, HostSession) and bool(session.handshake.join_requests)
    # A seat's machine is None if the seat is on this computer or is a bot's.
    machines_present = {None, *present_among(session.machines.values())}
    absent = [
        mode.game.party.name_of(player)
        for player, seat in enumerate(mode.seats)
        if seat.machine not in machines_present
    ]
    parts = []
    if is_watching:
        parts.append(_("Watching"))
    if has_join_requests:
        parts.append(_("Someone asks to join"))
    if len(absent) == 1:
        parts.append(_("A bot plays for {name}", name=absent[0]))
    elif absent:
        parts.append(ngettext("A bot plays for {count} player", "Bots play for {count} players", len(absent)))
    return join_with_dots(*parts, ping_text(session, session.machine))


def holdup_text(shared: SharedGame) -> str:
    """Returns why the board is standing still or running fast, or "" if it is running normally."""
    if isinstance(shared, ClientGame) and shared.is_catching_up:
        return _("Catching up")
    # The host has ended the attempt. If it has no outcome, the host broke it off, and decides what comes next.
    if shared.has_ended:
        return "" if shared.is_over else _("Waiting for the host")
    # The shared clock is None until everyone is ready.
    return _("Waiting for the others") if shared.clock_ticks is None else ""
