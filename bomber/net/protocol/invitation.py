"""Invitations: a host's address and its secret, encoded as one word to paste.

The word is "bomber-", the packed fields in base 32, a hyphen and four check digits. To find it in pasted text, spaces
and quote marks (">") are removed, and every possible start and end is tried until the check digits match.
"""

import re
from base64 import b32decode, b32encode
from collections.abc import Iterator
from ipaddress import ip_address
from typing import Annotated
from zlib import crc32

from msgspec import Meta, Struct, msgpack

from bomber.language import _
from bomber.model.versions import DECODE_ERRORS
from bomber.net.link import USUAL_PORT, Address, NetworkError
from bomber.pack.pasted_text import cleaned_paste

SECRET_BYTES = 16
# This matches the start of an invitation, even of one that was cut short.
OPENING = re.compile(r"bomber-[a-z2-7]{16}")
# These two use a lookahead, so that matches can overlap and the words round an invitation can't hide it. They allow a
# hyphen between any two characters, since a line break may have added one.
AFTER_THE_PREFIX = re.compile("(?=" + "-?".join("bomber") + "-([a-z0-9-]{1,1200}))")
CHECK_DIGITS = re.compile(r"(?=-((?:[0-9]-?){4}))")
RELAY = re.compile(r"https?://[\w.:\[\]-]{1,100}(/[\w./-]{0,50})?", re.ASCII)
SOCKET_ADDRESS = re.compile(
    r"(?:(?P<v4>[\d.]+)|\[(?P<v6>[\w:.]+)\])(?::(?P<port>\d{1,5}))?|(?P<bare>[\w:.]+)", re.ASCII
)

Secret = Annotated[bytes, Meta(max_length=SECRET_BYTES)]


class Invitation(Struct, frozen=True, array_like=True):
    address: Address
    secret: Secret = b""  # With the secret a guest is let straight in. Without it, the host is asked first.

    def __str__(self) -> str:
        letters = b32encode(msgpack.encode(self)).decode().rstrip("=").lower()
        return f"bomber-{letters}-{_check_digits(letters)}"


def looks_like_an_invitation(text: str) -> bool:
    return bool(OPENING.search(cleaned_paste(text).lower())) or any(_valid_invitations_in(text))


def invitation_in(text: str) -> Invitation:
    """Returns the one invitation in pasted text, or raises NetworkError.

    The text may have other words round the invitation, and line breaks within it.
    """
    if not looks_like_an_invitation(text):
        raise NetworkError(_('That is no invitation. One is a long word that begins with "bomber-".'))
    candidates = set(_valid_invitations_in(text))
    if not candidates:
        raise NetworkError(_("Part of that invitation is missing or changed. Copy all of it again."))
    if len(candidates) > 1:
        raise NetworkError(_("That text holds several invitations. Copy only the newest."))
    return _decoded(candidates.pop())


def socket_address_of(text: str, port: int = USUAL_PORT) -> str:
    """Returns a typed address as IP:PORT, or raises NetworkError."""
    try:
        if found := SOCKET_ADDRESS.fullmatch(text.strip()):
            ip, port = ip_address(found["v4"] or found["v6"] or found["bare"]), int(found["port"] or port)
            if 0 < port < 2**16:
                return f"{ip}:{port}" if ip.version == 4 else f"[{ip}]:{port}"
    except ValueError:
        pass
    raise NetworkError(_("That is no IP address. Write it like 203.0.113.7, or with a port like 203.0.113.7:5000."))


def relay_of(text: str) -> str:
    """Returns a relay's typed address as a URL, or raises NetworkError."""
    url = text.strip() if "://" in text else f"https://{text.strip()}"
    if not RELAY.fullmatch(url):
        raise NetworkError(_("That is no relay's address. Write it like https://relay.example.org"))
    return url


def _valid_invitations_in(text: str) -> Iterator[str]:
    """Yields the letters of each invitation whose check digits match. A line break may have added a hyphen."""
    for rest in AFTER_THE_PREFIX.findall(re.sub(r"[\s>]", "", cleaned_paste(text).lower())):
        for digits in CHECK_DIGITS.finditer(rest):
            letters = rest[: digits.start()].replace("-", "")
            if _check_digits(letters) == digits[1].replace("-", ""):
                yield letters


def _check_digits(letters: str) -> str:
    return f"{crc32(letters.encode()) % 10_000:04}"


def _decoded(letters: str) -> Invitation:
    try:
        padding = "=" * (-len(letters) % 8)  # Base 32 needs a length that is a multiple of 8.
        invitation = msgpack.decode(b32decode(letters.upper() + padding), type=Invitation)
        address = invitation.address
        # Anyone can write an invitation, so its addresses are checked as typed ones are.
        socket_addresses = tuple(map(socket_address_of, address.socket_addresses))
        relay = address.relay and relay_of(address.relay)
    except (*DECODE_ERRORS, ValueError, NetworkError):
        raise NetworkError(_("That invitation is from another version of Bomber. Both need the same one.")) from None
    host_public_key = address.key
    return Invitation(Address(host_public_key, socket_addresses, relay), invitation.secret)
