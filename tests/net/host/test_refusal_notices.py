"""What the host is told of callers who are turned away."""

import pytest

from bomber.net.host.refusal_notices import MOST_NOTICES, QUIET_SECONDS
from bomber.net.protocol.messages import MOST_GUESTS, Hello, own_version
from tests.support.network import Stranger, seated
from tools.network.conditions import PERFECT_LINK

OTHER_BUILD = "0.3.0 (build 00000000)"


def notices_after(simulation, *hellos):
    notices = simulation.host_session.notices
    notices.clear()
    for hello in hellos:
        Stranger(simulation).say(hello)
    return notices


def from_another_build(simulation, name):
    return Hello(OTHER_BUILD, simulation.host_session.invitation.secret, name=name)


@pytest.mark.parametrize(("name", "shown"), [("Anna", "Anna"), ("", "Someone"), ("{name}[b]", "{name}[b]")])
def test_the_host_is_told_who_has_another_build(simulation, name, shown):
    simulation.host()
    assert notices_after(simulation, from_another_build(simulation, name)) == [
        f"{shown} could not join: they have another version of Bomber. You have {own_version()}."
    ]


def test_a_name_with_control_characters_never_reaches_the_host(simulation):
    simulation.host()
    hello = from_another_build(simulation, "Anna")
    with_an_escape = [0, hello.version, hello.secret, b"", "\x1b[2J", False]
    assert notices_after(simulation, with_an_escape) == []


def test_the_host_is_told_who_found_the_game_full(simulation):
    seated(simulation, *[PERFECT_LINK] * MOST_GUESTS)
    hello = Hello(own_version(), simulation.host_session.invitation.secret, name="Anna")
    assert notices_after(simulation, hello) == ["Anna could not join: the game is full."]


def test_the_host_is_told_whose_invitation_ended_with_a_removal(simulation):
    seated(simulation, PERFECT_LINK)
    hosting = simulation.host_session
    hello = Hello(own_version(), hosting.invitation.secret, name="Anna")
    hosting.remove(hosting.guests.members[0])
    simulation.run(1)
    assert notices_after(simulation, hello) == [
        "Anna could not join: their invitation is from before you removed a guest."
    ]


@pytest.mark.parametrize("is_listed", [True, False])
def test_a_caller_with_no_invitation_is_reported_only_if_the_game_is_listed(simulation, is_listed):
    simulation.host(is_listed=is_listed)
    assert len(notices_after(simulation, Hello(OTHER_BUILD))) == is_listed
    assert notices_after(simulation, Hello(OTHER_BUILD, b"x" * 16), Hello(own_version(), b"x" * 16), b"noise") == []


def test_strangers_get_a_few_notices_in_all_and_take_none_from_the_invited(simulation):
    simulation.host()
    strangers = [Hello(OTHER_BUILD, name=f"Caller {number}") for number in range(20)]
    assert len(notices_after(simulation, *strangers[:10])) == MOST_NOTICES
    assert len(notices_after(simulation, from_another_build(simulation, "Anna"))) == 1
    simulation.run(QUIET_SECONDS)
    assert notices_after(simulation, *strangers[10:]) == []


def test_the_invited_get_a_few_notices_at_a_time_and_no_repeats(simulation):
    simulation.host()
    hellos = [from_another_build(simulation, f"Friend {number}") for number in range(10)]
    assert len(notices_after(simulation, *hellos[:1] * 5)) == 1
    assert len(notices_after(simulation, *hellos)) == MOST_NOTICES - 1
    simulation.run(QUIET_SECONDS)
    assert len(notices_after(simulation, hellos[0])) == 1
