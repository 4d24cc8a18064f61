"""A program for a lab's machine: prints the places of the games nearby, as JSON, each time that they change."""

import json
import time

from bomber.net.real import RealNetwork

if __name__ == "__main__":
    browser, printed = RealNetwork().look_nearby(), None
    while True:
        if (
            socket_addresses := sorted(place for game in browser.games for place in game.address.socket_addresses)
        ) != printed:
            print(json.dumps(printed := socket_addresses), flush=True)
        time.sleep(0.02)
