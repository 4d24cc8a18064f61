"""A game that stands still for a while, as when a laptop's lid is shut, and then goes on."""

from itertools import chain

import pytest

from bomber.model.goal import Ending
from bomber.model.grid import LEFT, RIGHT
from bomber.net.client.handshake import Step
from bomber.net.protocol import disconnect_reasons
from bomber.net.protocol.invitation import Invitation
from bomber.net.protocol.messages import MOST_GUESTS
from bomber.saves.match import MatchSettings
from bomber.sim import Command
from tests.support.network import Keys, seated, started
from tools.network.conditions import LOSSY_100_MS, PERFECT_LINK


def slow_to_wake(receive):
    """The network's thread has read nothing yet when the first frame comes."""
    arrivals = chain([[]], iter(receive, None))
    return lambda: next(arrivals)


def suspend(simulation, computer, seconds, unplugged_seconds=0):
    """Suspends a computer for one long frame. A laptop has no network meanwhile, nor just after it wakes."""
    computer.next_frame_at += seconds
    for link in computer.network.links:
        link.receive = slow_to_wake(link.receive)
    computer.network.is_unplugged = unplugged_seconds > 0
    simulation.run(seconds + unplugged_seconds)
    computer.network.is_unplugged = False


@pytest.mark.parametrize("unplugged_seconds", [0, 4], ids=["stopped", "lid shut"])
@pytest.mark.parametrize(("who", "seconds"), [("guest", 5), ("guest", 20), ("guest", 45), ("host", 5), ("host", 20)])
def test_a_guest_has_their_player_back_after_a_suspension(simulation, who, seconds, unplugged_seconds):
    host, guest = seated(simulation, LOSSY_100_MS, settings=MatchSettings(contest=Ending.PAINT, round_seconds=90))
    keys = Keys(guest)
    simulation.begin_a_battle(1)
    started(simulation)
    simulation.run(1)
    suspend(simulation, host if who == "host" else guest, seconds, unplugged_seconds)
    keys.command = Command(LEFT, RIGHT)
    simulation.run_until(lambda: simulation.host_session.shared_game.timeline.replay.commands[-1][1] == keys.command, 9)
    simulation.run(1)
    assert (guest.session.end_reason, guest.desync_replays) == (None, [])
    assert guest.session.shared_game.tick == pytest.approx(simulation.host_session.shared_game.tick, abs=4)


@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_a_full_lobby_fills_again_after_a_suspension(simulation, who):
    suspend(simulation, seated(simulation, *[PERFECT_LINK] * MOST_GUESTS)[who], 20)
    simulation.run(2)
    assert [each.end_reason for each in simulation.sessions] == [None] * (1 + MOST_GUESTS)
    assert [len(each.lobby_state.seats) for each in simulation.sessions] == [8] * (1 + MOST_GUESTS)
    assert sum(each.has_finished_handshake for each in simulation.host_session.guests.members) == MOST_GUESTS


def test_after_a_suspension_a_guest_who_was_waiting_to_be_let_in_asks_again(simulation):
    simulation.host()
    guest = simulation.join(invitation=Invitation(simulation.host_session.invitation.address))
    simulation.run(1)
    suspend(simulation, guest, 20)
    simulation.run(1)
    assert (guest.session.end_reason, guest.session.handshake.step) == (None, Step.AWAITING_APPROVAL)
    assert len(simulation.host_session.handshake.join_requests) == 1


def test_a_guest_who_wakes_to_find_the_host_gone_is_told(simulation):
    host, guest = seated(simulation, PERFECT_LINK)
    host.network.is_unplugged = True
    suspend(simulation, guest, 60)
    simulation.run(40)
    assert (guest.session.end_reason, guest.session.may_try_again) == (disconnect_reasons.HOST_LOST, True)
