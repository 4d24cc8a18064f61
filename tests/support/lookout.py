"""A program for a lab's machine: prints the places of the games nearby, as JSON, each time that they change."""

import json
import time

from bomber.net.real import RealNetwork

if __name__ == "__main__":
    lookout, printed = RealNetwork().look_nearby(), None
    while True:
        if (places := sorted(place for game in lookout.games for place in game.address.places)) != printed:
            print(json.dumps(printed := places), flush=True)
        time.sleep(0.02)
