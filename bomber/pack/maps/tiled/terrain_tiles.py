"""Keeps the tiles of the class "terrain" out of a map's layers, since their cells can change in play."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from io import BytesIO

from PIL import Image

from bomber.model.artwork import Artwork, ImageFile, Layer, Tile
from bomber.model.grid import Cell
from bomber.pack import BUILT_IN
from bomber.pack.media.pictures import UNREADABLE

BUILT_IN_TILESET = BUILT_IN / "maps/tiles/terrain.png"


@lru_cache(maxsize=16)
def _is_the_built_in_tileset(image: ImageFile) -> bool:
    """Whether it is the built-in terrain tileset, or a small copy of that.

    Those tiles only stand for their kinds, whose pictures vary by world.
    """
    if image.data == BUILT_IN_TILESET.read_bytes():
        return True
    with Image.open(BUILT_IN_TILESET) as tileset, suppress(*UNREADABLE):
        factor = tileset.width // image.size_px[0]
        if factor and (image.size_px[0] * factor, image.size_px[1] * factor) == tileset.size:
            pixels: bytes = Image.open(BytesIO(image.data)).tobytes()
            return pixels == bytes(tileset.reduce(factor).tobytes())
    return False


class TerrainTiles:
    def __init__(self) -> None:
        self._designers_tiles: dict[str, dict[Cell, Tile]] = {}  # By kind of terrain.
        self._painted: dict[Cell, list[Tile]] = {}  # Every terrain tile, including those of the built-in tileset.

    def note(self, kind: str, tile: Tile, cells: list[Cell]) -> None:
        for cell in cells:
            self._painted.setdefault(cell, []).append(tile)
        if not _is_the_built_in_tileset(tile.frames[0].picture.file):
            self._designers_tiles.setdefault(kind.strip().casefold(), {}).update(dict.fromkeys(cells, tile))

    def taken_out_of(self, artwork: Artwork) -> Artwork:
        def without_terrain(layers: tuple[Layer, ...]) -> tuple[Layer, ...]:
            kept = (
                tuple((cell, tile) for cell, tile in layer if tile not in self._painted.get(cell, ()))
                for layer in layers
            )
            return tuple(filter(None, kept))

        if not self._painted:
            return artwork
        return replace(
            artwork,
            layers_below=without_terrain(artwork.layers_below),
            layers_above=without_terrain(artwork.layers_above),
            painted_terrain=self._designers_tiles,
            terrain_cells=frozenset(self._painted),
        )
