"""A program for a lab's machine: listens as a listed host does, and prints its address each time that changes.

With URLs as arguments, those stand in for the public relays.
"""

import sys
import time

import iroh

from bomber.net.link import PUBLIC_RELAYS, ListenSettings
from bomber.net.protocol.invitation import Invitation
from bomber.net.real import RealNetwork

if __name__ == "__main__":
    relays, printed = sys.argv[1:], None
    iroh.RelayMode.default_mode = lambda: iroh.RelayMode.custom_from_urls(relays)
    listener = RealNetwork().listen(ListenSettings(relay=PUBLIC_RELAYS if relays else "", is_listed=True), "Anna")
    while True:
        if (address := listener.address) != printed:
            print(Invitation(printed := address), flush=True)
        time.sleep(0.02)
