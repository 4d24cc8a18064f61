"""Who gets in, and what those who don't are told."""

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from bomber.net.client.handshake import Step
from bomber.net.host import handshake
from bomber.net.protocol import messages
from bomber.net.protocol.invitation import Invitation
from bomber.net.protocol.messages import MOST_GUESTS, Disconnect, Hello, Reason, Welcome, own_version
from tests.support.network import Stranger, seated
from tools.network.conditions import LOSSY_100_MS, PERFECT_LINK


def ending_of(simulation, computer, seconds=1):
    simulation.run_until(lambda: computer.session.end_reason, seconds)
    return computer.session.end_reason


def test_the_invitation_lets_a_guest_in_and_everyone_sees_the_same_lobby(simulation):
    seated(simulation, LOSSY_100_MS, PERFECT_LINK)
    for session in simulation.sessions:
        assert sorted(seat.profile.hero for seat in session.lobby_state.seats) == [0, 1, 2]
        assert sum(seat.is_a_person_here for seat in session.lobby_state.seats) == 1
        assert sorted(each.ping_ms for each in session.machines.values()) == [0, 0, 100]


def test_a_wrong_secret_is_refused_and_the_host_is_not_troubled(simulation):
    simulation.host()
    guest = simulation.join(invitation=replace(simulation.host_session.invitation, secret=b"x" * 16))
    assert "no longer works" in ending_of(simulation, guest)
    assert simulation.host_session.handshake.join_requests == simulation.host_session.guests.members == []


def test_a_host_that_is_not_there_is_given_up_within_seconds(simulation):
    simulation.host().network.is_unplugged = True
    guest = simulation.join()
    assert "did not answer" in ending_of(simulation, guest, seconds=7)
    assert guest.session.may_try_again


def test_when_versions_differ_both_are_named(simulation, monkeypatch):
    simulation.host()
    monkeypatch.setattr(handshake, "own_version", lambda: "9.0\x1b")
    assert f"has Bomber 9.0\\x1b, and you have {own_version()}" in ending_of(simulation, simulation.join())


def test_a_later_versions_longer_hello_is_understood_well_enough_to_say_so(simulation):
    simulation.host()
    hello = msgpack.encode([0, "9.0", b"", b"", "Anna", False, {"new": True}])
    assert Stranger(simulation).say(hello).heard == [Disconnect(Reason.OTHER_VERSION, own_version())]


@pytest.mark.parametrize("is_let_in", [True, False])
def test_a_guest_from_the_list_waits_for_the_hosts_word_and_learns_nothing_meanwhile(simulation, is_let_in):
    simulation.host()
    guest = simulation.join(invitation=Invitation(simulation.host_session.invitation.address))
    simulation.run(20)
    assert (guest.session.handshake.step, guest.session.handshake.pack_name) == (Step.AWAITING_APPROVAL, "")
    (caller,) = simulation.host_session.handshake.join_requests
    (simulation.host_session.handshake.admit if is_let_in else simulation.host_session.handshake.refuse)(caller)
    simulation.run(1)
    assert guest.session.has_joined_once == is_let_in
    assert guest.session.end_reason == (None if is_let_in else "The host did not let you in.")


def test_a_game_that_is_not_listed_takes_no_knocks(simulation):
    simulation.host(is_listed=False)
    assert Stranger(simulation).say(Hello(own_version())).last(Disconnect).reason is Reason.WRONG_INVITATION


def test_a_caller_who_only_keeps_the_line_open_is_cut_off(simulation):
    simulation.host()
    stranger = Stranger(simulation)
    for _ in range(120):
        stranger.say(messages.Heartbeat())
    assert stranger.link.is_closed


def test_a_guest_who_is_removed_cannot_come_back_but_the_others_can(simulation):
    _, removed, other = seated(simulation, PERFECT_LINK, PERFECT_LINK)
    old, ticket = simulation.host_session.invitation, removed.session.handshake.welcome.return_ticket
    simulation.host_session.remove(
        next(each for each in simulation.host_session.guests.members if each.machine_number == removed.session.machine)
    )
    assert "removed you" in ending_of(simulation, removed)
    assert Stranger(simulation).say(Hello(own_version(), old.secret, ticket)).last(Welcome) is None
    other.network.is_unplugged = True
    simulation.run(8)
    assert len(simulation.host_session.lobby_state.seats) == 1
    other.network.is_unplugged = False
    simulation.run_until(lambda: len(simulation.host_session.lobby_state.seats) == 2)


def test_beyond_eight_players_guests_watch_until_the_game_is_full(simulation):
    seated(simulation, *[PERFECT_LINK] * MOST_GUESTS)
    assert len(simulation.host_session.lobby_state.seats) == 8
    assert ending_of(simulation, simulation.join()) == "That game is full."


def test_a_guest_who_keeps_coming_and_going_costs_the_others_nothing(simulation):
    host, steady = seated(simulation, PERFECT_LINK)
    host.frame_seconds = 1 / 500
    for _ in range(2000):
        stranger = Stranger(simulation, patience_seconds=0.003).come_in()
        stranger.say(messages.Leaving())
    assert steady.session.end_reason is None


def test_nobody_gets_in_once_hosting_has_stopped(simulation):
    simulation.host()
    stranger = Stranger(simulation)
    simulation.host_session.close()
    assert stranger.say(Hello(own_version(), simulation.host_session.invitation.secret)).heard == []


def test_everyone_is_told_at_once_when_the_host_leaves(simulation):
    _, *guests = seated(simulation, LOSSY_100_MS, LOSSY_100_MS)
    simulation.host_session.close()
    assert {ending_of(simulation, each) for each in guests} == {"The host has ended the game."}
