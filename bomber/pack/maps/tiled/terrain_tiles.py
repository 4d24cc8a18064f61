"""Keeps the tiles of the class "terrain" out of a map's layers, since their cells can change in play."""

from dataclasses import replace
from functools import cache

from bomber.model.artwork import Artwork, Layer, Tile
from bomber.model.grid import Cell
from bomber.pack import BUILT_IN


@cache
def _palette_picture() -> bytes:
    """The built-in terrain tileset. Its tiles only stand for their kinds, whose pictures vary by world."""
    return (BUILT_IN / "maps/tiles/terrain.png").read_bytes()


class TerrainTiles:
    def __init__(self) -> None:
        self._own: dict[str, dict[Cell, Tile]] = {}
        self._painted: dict[Cell, list[Tile]] = {}

    def note(self, kind: str, tile: Tile, cells: list[Cell]) -> None:
        for cell in cells:
            self._painted.setdefault(cell, []).append(tile)
        if tile.frames[0].picture.file.data != _palette_picture():
            self._own.setdefault(kind.strip().casefold(), {}).update(dict.fromkeys(cells, tile))

    def taken_out_of(self, artwork: Artwork) -> Artwork:
        def without_terrain(layers: tuple[Layer, ...]) -> tuple[Layer, ...]:
            kept = (
                tuple(stamp for stamp in layer if stamp[1] not in self._painted.get(stamp[0], ())) for layer in layers
            )
            return tuple(filter(None, kept))

        if not self._painted:
            return artwork
        return replace(
            artwork,
            below=without_terrain(artwork.below),
            above=without_terrain(artwork.above),
            painted_terrain=self._own,
            terrain_cells=frozenset(self._painted),
        )
