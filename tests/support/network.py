"""What the tests of playing over a network share."""

from contextlib import ExitStack, contextmanager

from msgspec import msgpack

from bomber.net.protocol.messages import Hello, Seating, SeatRequest, ToGuest, own_version
from bomber.sim.state.command import IDLE
from bomber.workshop.check import check_pack
from tests.support.machine import skip_outside_ci
from tests.support.packs import LEVEL as TILED_LEVEL
from tests.support.packs import plist, png, tileset, tmx, write_pack
from tools.network.conditions import PERFECT_LINK
from tools.network.lab import NoLabError, lab
from tools.network.memory import MemoryNetwork

ARENA = {
    "name": "Yard",
    "layout": "P_______P\n_X_X_X_X_\n_________\n_X_X_X_X_\nP_______P",
    "brickCount": 0,
    "timeLimit": 90,
}
LEVEL = {"layout": "P____\n_X_X_\n____E", "brickCount": 0, "timeLimit": 90}


def small_pack(folder, **keys):
    levels = {"name": "Small", "levels": [LEVEL, LEVEL], "arenas": [ARENA]} | keys
    return check_pack(write_pack(folder, {"data/levels.plist": plist(levels)})).pack


def pack_with_outside_art(folder, count=1, pictures=()):
    """Returns a pack whose map links `count` pictures from art/ beside the pack, or else the pictures given."""
    (folder / "art").mkdir()
    made = [folder / f"art/{number}.png" for number in range(count)]
    for path in made:
        path.write_bytes(png())
    linked = enumerate(pictures or made)
    tilesets = "".join(tileset(first_gid=1 + 100 * number, image=path.as_posix()) for number, path in linked)
    field = tmx(tilesets=tilesets)
    levels = plist({"name": "Small", "levels": [TILED_LEVEL], "arenas": [ARENA]})
    files = {"maps/field.tmx": field, "maps/tiles.png": None, "data/levels.plist": levels}
    return check_pack(write_pack(folder / "pack", files)).pack


@contextmanager
def machines(count, conditions=PERFECT_LINK):
    with ExitStack() as stack:
        try:
            made = stack.enter_context(lab(count, conditions))
        except NoLabError as lack:
            skip_outside_ci(str(lack))
        yield made


class Keys:
    """Steers a computer's player, and keeps what its screen would be told."""

    def __init__(self, computer):
        self.session, self.command, self.events, self.frames = computer.session, IDLE, [], []
        computer.update = self._update

    def _update(self, seconds):
        self.session.update(seconds, self._ask)
        if shared := self.session.shared_game:
            shared.is_ready = True
            self.events += [(event, shared.timeline.confirmed.tick) for event in shared.new_events]
            self.frames.append((shared.game, shared.timeline.confirmed.tick))
            shared.new_events.clear()

    def _ask(self, _device):
        command, self.command = self.command, self.command._replace(bomb=False, action=False)
        return command


class Stranger:
    """Says whatever a test wants to a host."""

    def __init__(self, table, patience_seconds=0.05):
        self._table, self._patience_seconds, self.heard = table, patience_seconds, []
        self.link = MemoryNetwork(table.world).dial(table.host_session.invitation.address)

    def say(self, *messages):
        for message in messages:
            self.link.send(message if isinstance(message, bytes) else msgpack.encode(message))
        self._table.run(self._patience_seconds)
        self.heard += [msgpack.decode(data, type=ToGuest) for data in self.link.receive()]
        return self

    def come_in(self):
        self.say(Hello(own_version(), self._table.host_session.invitation.secret))
        return self.say(Seating([SeatRequest("leftKeys", 0, None)]))

    def last(self, kind):
        return next((message for message in reversed(self.heard) if isinstance(message, kind)), None)


def seated(table, *weathers, **options):
    """A host and a guest for each weather, in the lobby."""
    computers = [table.host(**options), *map(table.join, weathers)]
    table.run_until(lambda: all(each.session.has_joined_once for each in computers[1:]))
    table.run(1)
    return computers


def started(table):
    table.run_until(
        lambda: all(each.shared_game and each.shared_game.tick > 1 for each in table.sessions if not each.end_reason)
    )
