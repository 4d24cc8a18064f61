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
from tools.network.weather import CLEAR, ROUGH


def slow_to_wake(receive):
    """The network's thread has read nothing yet when the first frame comes."""
    arrivals = chain([[]], iter(receive, None))
    return lambda: next(arrivals)


def suspend(table, computer, seconds, unplugged_seconds=0):
    """Suspends a computer for one long frame. A laptop has no network meanwhile, nor just after it wakes."""
    computer.next_frame_at += seconds
    for link in computer.network.links:
        link.receive = slow_to_wake(link.receive)
    computer.network.is_unplugged = unplugged_seconds > 0
    table.run(seconds + unplugged_seconds)
    computer.network.is_unplugged = False


@pytest.mark.parametrize("unplugged_seconds", [0, 4], ids=["stopped", "lid shut"])
@pytest.mark.parametrize(("who", "seconds"), [("guest", 5), ("guest", 20), ("guest", 45), ("host", 5), ("host", 20)])
def test_a_guest_has_their_player_back_after_a_suspension(table, who, seconds, unplugged_seconds):
    host, guest = seated(table, ROUGH, settings=MatchSettings(contest=Ending.PAINT, round_seconds=90))
    keys = Keys(guest)
    table.begin_a_battle(1)
    started(table)
    table.run(1)
    suspend(table, host if who == "host" else guest, seconds, unplugged_seconds)
    keys.command = Command(LEFT, RIGHT)
    table.run_until(lambda: table.hosting.shared.timeline.replay.commands[-1][1] == keys.command, 9)
    table.run(1)
    assert (guest.session.ending, guest.evidence) == (None, [])
    assert guest.session.shared.tick == pytest.approx(table.hosting.shared.tick, abs=4)


@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_a_full_lobby_fills_again_after_a_suspension(table, who):
    suspend(table, seated(table, *[CLEAR] * MOST_GUESTS)[who], 20)
    table.run(2)
    assert [each.ending for each in table.sessions] == [None] * (1 + MOST_GUESTS)
    assert [len(each.lineup.seats) for each in table.sessions] == [8] * (1 + MOST_GUESTS)
    assert sum(each.is_in for each in table.hosting.guests.visitors) == MOST_GUESTS


def test_after_a_suspension_a_guest_who_was_waiting_to_be_let_in_asks_again(table):
    table.host()
    guest = table.join(invitation=Invitation(table.hosting.invitation.address))
    table.run(1)
    suspend(table, guest, 20)
    table.run(1)
    assert (guest.session.ending, guest.session.entrance.step) == (None, Step.KNOCKING)
    assert len(table.hosting.door.knocking) == 1


def test_a_guest_who_wakes_to_find_the_host_gone_is_told(table):
    host, guest = seated(table, CLEAR)
    host.network.is_unplugged = True
    suspend(table, guest, 60)
    table.run(40)
    assert (guest.session.ending, guest.session.may_try_again) == (disconnect_reasons.HOST_LOST, True)
