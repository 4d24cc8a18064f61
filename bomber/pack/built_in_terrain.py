"""The built-in kinds of terrain, as they are before any pack changes them."""

from functools import cache

from bomber.model.problem import Report
from bomber.model.terrain_kind import TerrainKinds
from bomber.pack import BUILT_IN
from bomber.pack.data_reader import DataReader
from bomber.pack.tables.content_tables import TERRAIN, WORLD, WorldTable
from bomber.pack.tables.terrain_table import TerrainTable


@cache
def built_in_terrain_kinds() -> TerrainKinds:
    reader = DataReader(BUILT_IN, report := Report())
    reader.read_kinds("worlds.plist", WORLD, WorldTable)  # Read first, as terrain has pictures for each world.
    tables = reader.read_kinds("terrain.plist", TERRAIN, TerrainTable)
    report.raise_on_errors()
    return {name: table.kind(name) for name, (table, _location) in tables.items()}
