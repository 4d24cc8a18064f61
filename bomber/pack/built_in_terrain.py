"""The built-in kinds of terrain, for a map that is read without a pack."""

import plistlib
from functools import cache

from bomber.model.terrain_kind import TerrainKinds
from bomber.pack import BUILT_IN
from bomber.pack.tables.content_tables import TERRAIN, WORLD
from bomber.pack.tables.terrain_table import TerrainTable


@cache
def built_in_terrain_kinds() -> TerrainKinds:
    entries, worlds = (plistlib.loads((BUILT_IN / f"data/{name}.plist").read_bytes()) for name in ("terrain", "worlds"))
    del entries["format"]
    names = {TERRAIN: entries, WORLD: worlds}
    return {name: TerrainTable.model_validate(entry, context=names).kind(name) for name, entry in entries.items()}
