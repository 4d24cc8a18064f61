import pytest

from bomber.net.link import Address, NetworkError
from bomber.net.protocol.invitation import (
    Invitation,
    invitation_in,
    looks_like_an_invitation,
    relay_of,
    socket_address_of,
)
from tests.support.pasting import as_it_may_arrive

INVITATION = Invitation(
    Address(bytes(range(32)), ("192.0.2.1:28642", "[2001:db8::1]:9"), "https://r.example"), b"s" * 16
)
TEXT = str(INVITATION)


@pytest.mark.parametrize(
    "pasted",
    [
        TEXT,
        f'Come and play bomber-style! bomber join "{TEXT}" at 8, see you',
        f"\ufeff  {TEXT}\r\n",
        f"> {TEXT[:60]}\r\n> {TEXT[60:120]}-\n> {TEXT[120:]}2 of us are in",
        TEXT.upper(),
        TEXT.replace("-", "\u2011"),
        f"{TEXT[:40]}\u200b{TEXT[40:]}",
    ],
)
def test_an_invitation_survives_mail_and_chat(pasted):
    assert invitation_in(pasted) == INVITATION


def test_an_invitation_is_found_after_a_dash_over_two_lines_and_among_odd_characters():
    for pasted in as_it_may_arrive(TEXT):
        assert invitation_in(pasted) == INVITATION, pasted


def test_the_longest_invitation_can_be_read():
    places = tuple(f"[2001:db8:aaaa:bbbb:cccc:dddd:eeee:fff{digit}]:65535" for digit in range(8))
    longest = Invitation(Address(bytes(32), places, f"https://{'r' * 100}/{'p' * 50}"), b"s" * 16)
    assert invitation_in(str(longest)) == longest


def test_a_level_code_after_the_games_name_is_not_taken_for_an_invitation():
    assert not any(map(looks_like_an_invitation, as_it_may_arrive("8H31-JQRF-SN13")))


@pytest.mark.parametrize("pasted", [TEXT[:-9], TEXT[:50] + TEXT[51:], TEXT[:50] + TEXT[51] + TEXT[50] + TEXT[52:]])
def test_a_damaged_invitation_is_told_from_a_wrong_one(pasted):
    with pytest.raises(NetworkError, match="missing or changed"):
        invitation_in(pasted)


def test_of_two_invitations_in_one_text_neither_is_taken():
    assert invitation_in(f"{TEXT} {TEXT}") == INVITATION
    for secret in range(20):  # Some have check digits that could be letters of the next.
        with pytest.raises(NetworkError, match="several"):
            invitation_in(f"{Invitation(INVITATION.address, bytes([secret]))} {TEXT}")


@pytest.mark.parametrize("pasted", ["", "8H31-JQRF-SN13", "192.168.1.4"])
def test_other_text_is_no_invitation(pasted):
    with pytest.raises(NetworkError, match="no invitation"):
        invitation_in(pasted)


@pytest.mark.parametrize(
    ("places", "relay"), [(("example.org:1",), None), ((), "file:///etc"), ((), "https://a\x1b[2J")]
)
def test_an_invitation_that_names_anything_but_addresses_is_refused(places, relay):
    with pytest.raises(NetworkError):
        invitation_in(str(Invitation(Address(bytes(32), places, relay))))


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        (" 203.0.113.7 ", "203.0.113.7:28642"),
        ("203.0.113.7:5000", "203.0.113.7:5000"),
        ("2001:DB8::7", "[2001:db8::7]:28642"),
        ("[2001:db8::7]:5", "[2001:db8::7]:5"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, place):
    assert socket_address_of(typed) == place


@pytest.mark.parametrize("typed", ["", "my.house.example", "203.0.113", "203.0.113.7:0", "203.0.113.7:70000"])
def test_what_is_no_address_is_refused_with_an_example(typed):
    with pytest.raises(NetworkError, match="Write it like"):
        socket_address_of(typed)


def test_a_relay_needs_no_scheme():
    assert relay_of("relay.example.org") == "https://relay.example.org"
