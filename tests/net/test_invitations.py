import pytest

from bomber.net.invitation import Invitation, invitation_in, place_of, relay_of
from bomber.net.link import Address, NetworkError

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


@pytest.mark.parametrize("pasted", [TEXT[:-9], TEXT[:50] + TEXT[51:], TEXT[:50] + TEXT[51] + TEXT[50] + TEXT[52:]])
def test_a_damaged_one_is_told_from_a_wrong_one(pasted):
    with pytest.raises(NetworkError, match="missing or changed"):
        invitation_in(pasted)


def test_of_two_in_one_text_neither_is_guessed():
    assert invitation_in(f"{TEXT} {TEXT}") == INVITATION
    with pytest.raises(NetworkError, match="several"):
        invitation_in(f"{TEXT} {Invitation(INVITATION.address, b'new')}")


@pytest.mark.parametrize("pasted", ["", "8H31-JQRF-SN13", "192.168.1.4"])
def test_other_text_is_no_invitation(pasted):
    with pytest.raises(NetworkError, match="no invitation"):
        invitation_in(pasted)


@pytest.mark.parametrize(
    ("places", "relay"), [(("example.org:1",), None), ((), "file:///etc"), ((), "https://a\x1b[2J")]
)
def test_one_that_names_anything_but_addresses_is_refused(places, relay):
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
def test_an_address_as_it_is_typed(typed, place):
    assert place_of(typed) == place


@pytest.mark.parametrize("typed", ["", "my.house.example", "203.0.113", "203.0.113.7:0", "203.0.113.7:70000"])
def test_what_is_no_address_is_refused_with_an_example(typed):
    with pytest.raises(NetworkError, match="Write it like"):
        place_of(typed)


def test_a_relay_needs_no_scheme():
    assert relay_of("relay.example.org") == "https://relay.example.org"
