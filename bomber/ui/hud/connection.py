"""How a game over the network is going, in a few words."""

from bomber.model.words import dotted
from bomber.modes.mode import Mode
from bomber.net.host.host_session import HostSession
from bomber.net.rollback.client_game import ClientGame
from bomber.net.rollback.shared_game import SharedGame
from bomber.net.session import Session, present_among


def ping_of(session: Session, machine: int) -> str:
    """To the host."""
    if machine == HostSession.machine:
        return "Host"
    known = session.machines.get(machine)
    return "" if not known else "Away" if known.ping_ms is None else f"{known.ping_ms} ms"


def standing_in(session: Session, mode: Mode) -> str:
    is_watching = not any(seat.is_a_person_here for seat in mode.seats)
    is_asked = isinstance(session, HostSession) and bool(session.door.knocking)
    steered = {None, *present_among(session.machines.values())}
    absent = [mode.game.party.name_of(player) for player, seat in enumerate(mode.seats) if seat.machine not in steered]
    stand_ins = f"A bot plays for {absent[0]}" if len(absent) == 1 else f"Bots play for {len(absent)}" * bool(absent)
    return dotted(
        "Watching" * is_watching, "Someone asks to join" * is_asked, stand_ins, ping_of(session, session.machine)
    )


def holdup_of(shared: SharedGame) -> str:
    """Why the board stands still, or runs fast."""
    if isinstance(shared, ClientGame) and shared.is_catching_up:
        return "Catching up"
    if shared.has_ended:
        return "" if shared.is_over else "Waiting for the host"
    return "Waiting for the others" if shared.clock is None else ""
