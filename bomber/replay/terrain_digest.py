"""The terrain's part of the hash in replays of formats 2 and 3. This list is frozen."""

from hashlib import blake2b

from msgspec import json

from bomber.sim.state.terrain import Terrain

# The terrain changes on few ticks, and each change makes a new object, so the last digest usually serves again.
_last: tuple[Terrain, bytes] | None = None


def terrain_digest(terrain: Terrain) -> bytes:
    """Hashes how the terrain differs from the level as it was dealt, which is little even on a huge map."""
    global _last
    if (last := _last) is None or last[0] is not terrain:
        _last = last = terrain, blake2b(json.encode(_changes(terrain), order="sorted"), digest_size=8).digest()
    return last[1]


def _changes(terrain: Terrain) -> dict[str, object]:
    dealt = terrain.as_dealt or terrain
    changes = {
        "floor": sorted(terrain.floor ^ dealt.floor) if terrain.floor is not dealt.floor else [],
        "bricks": sorted(terrain.bricks ^ dealt.bricks),
        "doors": sorted(terrain.doors.items() ^ dealt.doors.items()),
        "keys": sorted(terrain.keys.items() ^ dealt.keys.items()),
        "switches": sorted(terrain.switches.items() ^ dealt.switches.items()),
        "doomed": sorted({(wall.tick, wall.cell) for wall in terrain.doomed}),
        "crushed": sorted(set(terrain.crushed)),
    }
    return {name: cells for name, cells in changes.items() if cells}
