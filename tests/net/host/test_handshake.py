"""Who gets in, and what those who don't are told."""

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from bomber.net.client.handshake import Step
from bomber.net.host import handshake
from bomber.net.protocol import messages
from bomber.net.protocol.invitation import Invitation
from bomber.net.protocol.messages import MOST_GUESTS, Farewell, Hello, Reason, Welcome, own_version
from tests.support.network import Stranger, seated
from tools.network.weather import CLEAR, ROUGH


def ending_of(table, computer, seconds=1):
    table.run_until(lambda: computer.session.ending, seconds)
    return computer.session.ending


def test_the_invitation_lets_a_guest_in_and_everyone_sees_the_same_lobby(table):
    seated(table, ROUGH, CLEAR)
    for session in table.sessions:
        assert sorted(seat.persona.hero for seat in session.lineup.seats) == [0, 1, 2]
        assert sum(seat.is_a_person_here for seat in session.lineup.seats) == 1
        assert sorted(each.ping_ms for each in session.machines.values()) == [0, 0, 100]


def test_a_wrong_secret_is_refused_and_the_host_is_not_troubled(table):
    table.host()
    guest = table.join(invitation=replace(table.hosting.invitation, secret=b"x" * 16))
    assert "no longer works" in ending_of(table, guest)
    assert table.hosting.door.knocking == table.hosting.guests.visitors == []


def test_a_host_that_is_not_there_is_given_up_within_seconds(table):
    table.host().network.is_unplugged = True
    guest = table.join()
    assert "did not answer" in ending_of(table, guest, seconds=7)
    assert guest.session.may_try_again


def test_when_versions_differ_both_are_named(table, monkeypatch):
    table.host()
    monkeypatch.setattr(handshake, "own_version", lambda: "9.0\x1b")
    assert f"has Bomber 9.0\\x1b, and you have {own_version()}" in ending_of(table, table.join())


def test_a_later_versions_longer_hello_is_understood_well_enough_to_say_so(table):
    table.host()
    hello = msgpack.encode([0, "9.0", b"", b"", "Anna", False, {"new": True}])
    assert Stranger(table).say(hello).heard == [Farewell(Reason.OTHER_VERSION, own_version())]


@pytest.mark.parametrize("is_let_in", [True, False])
def test_a_guest_from_the_list_waits_for_the_hosts_word_and_learns_nothing_meanwhile(table, is_let_in):
    table.host()
    guest = table.join(invitation=Invitation(table.hosting.invitation.address))
    table.run(20)
    assert (guest.session.entrance.step, guest.session.entrance.pack_name) == (Step.KNOCKING, "")
    (caller,) = table.hosting.door.knocking
    (table.hosting.door.admit if is_let_in else table.hosting.door.refuse)(caller)
    table.run(1)
    assert guest.session.has_been_in == is_let_in
    assert guest.session.ending == (None if is_let_in else "The host did not let you in.")


def test_a_game_that_is_not_listed_takes_no_knocks(table):
    table.host(is_listed=False)
    assert Stranger(table).say(Hello(own_version())).last(Farewell).reason is Reason.WRONG_INVITATION


def test_a_caller_who_only_keeps_the_line_open_is_cut_off(table):
    table.host()
    stranger = Stranger(table)
    for _ in range(120):
        stranger.say(messages.Pulse())
    assert stranger.link.is_closed


def test_a_guest_who_is_removed_cannot_come_back_but_the_others_can(table):
    _, removed, other = seated(table, CLEAR, CLEAR)
    old, ticket = table.hosting.invitation, removed.session.entrance.welcome.return_ticket
    table.hosting.remove(next(each for each in table.hosting.guests.visitors if each.number == removed.session.machine))
    assert "removed you" in ending_of(table, removed)
    assert Stranger(table).say(Hello(own_version(), old.secret, ticket)).last(Welcome) is None
    other.network.is_unplugged = True
    table.run(8)
    assert len(table.hosting.lineup.seats) == 1
    other.network.is_unplugged = False
    table.run_until(lambda: len(table.hosting.lineup.seats) == 2)


def test_beyond_eight_players_guests_watch_until_the_game_is_full(table):
    seated(table, *[CLEAR] * MOST_GUESTS)
    assert len(table.hosting.lineup.seats) == 8
    assert ending_of(table, table.join()) == "That game is full."


def test_a_guest_who_keeps_coming_and_going_costs_the_others_nothing(table):
    host, steady = seated(table, CLEAR)
    host.frame_seconds = 1 / 500
    for _ in range(2000):
        stranger = Stranger(table, patience_seconds=0.003).come_in()
        stranger.say(messages.Leaving())
    assert steady.session.ending is None


def test_nobody_gets_in_once_hosting_has_stopped(table):
    table.host()
    stranger = Stranger(table)
    table.hosting.close()
    assert stranger.say(Hello(own_version(), table.hosting.invitation.secret)).heard == []


def test_everyone_is_told_at_once_when_the_host_leaves(table):
    _, *guests = seated(table, ROUGH, ROUGH)
    table.hosting.close()
    assert {ending_of(table, each) for each in guests} == {"The host has ended the game."}
