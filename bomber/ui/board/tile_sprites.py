"""The template's own tiles as sprites."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, takewhile

from arcade import Sprite, SpriteList

from bomber.model.artwork import Artwork, Layer, Tile
from bomber.model.grid import Cell
from bomber.model.level import Level
from bomber.paint.tiles import TileCutter, tiles_by_file
from bomber.sim.state.terrain import Terrain
from bomber.ui.draw.textures import texture_of


class TileSprites:
    def __init__(self, level: Level, artwork: Artwork, cutter: TileCutter) -> None:
        self._exit_cell, self._cutter = level.exit, cutter
        exit_layer = artwork.exit_layer(level.exit)
        blocks = artwork.block_layer(level)
        self._textures = {
            tile: [texture_of(cutter.cut(tile, frame)) for frame in range(len(tile.frames))]
            for tile in tiles_by_file([*artwork.below, exit_layer, blocks, *artwork.above])
        }
        self._animated = defaultdict[Tile, list[Sprite]](list)
        self._frames_shown: dict[Tile, int] = {}

        still = tuple(takewhile(_is_still, artwork.below))
        living = artwork.below[len(still) :]
        settled = _settled_walls(level, blocks, living)
        self.ground = self._sprites([*still, tuple(stamp for stamp in blocks if stamp[0] in settled)])
        self.living_ground = self._sprites(living)
        blocks = tuple(stamp for stamp in blocks if stamp[0] not in settled)
        self.exit = self._sprites([exit_layer])
        self.blocks = self._sprites([blocks])
        self.canopy = self._sprites(artwork.above)
        placed = zip(blocks, self.blocks, strict=True)
        self._passing = {cell: (sprite, sprite.size[:2]) for (cell, _), sprite in placed if cell not in level.walls}
        self._standing = frozenset(self._passing)
        self._terrain: Terrain | None = None

    def refresh(self, terrain: Terrain, milliseconds: int) -> None:
        if terrain is not self._terrain:
            standing = terrain.bricks.union(terrain.doors)
            for cell in standing ^ self._standing:
                sprite, size = self._passing[cell]
                sprite.size = size if cell in standing else (0, 0)  # Removing it would reorder the whole list.
            self._standing, self._terrain = standing, terrain
            self._frames_shown.clear()  # A brick that is back has missed some.
        self.exit.visible = self._exit_cell not in terrain.bricks
        for tile, sprites in self._animated.items():
            if (frame := tile.frame_at(milliseconds)) != self._frames_shown.get(tile):
                self._frames_shown[tile] = frame
                for sprite in filter(lambda sprite: sprite.width, sprites):
                    sprite.texture = self._textures[tile][frame]

    def _sprites(self, layers: Iterable[Layer]) -> SpriteList[Sprite]:
        sprites = SpriteList[Sprite]()
        sprites.extend([self._sprite(cell, tile) for cell, tile in chain.from_iterable(layers)])
        return sprites

    def _sprite(self, cell: Cell, tile: Tile) -> Sprite:
        texture = self._textures[tile][0]
        (left, top), (width, height) = self._cutter.corner(cell, tile), self._cutter.size(tile)
        scale = width / texture.width, height / texture.height
        sprite = Sprite(texture, scale, left + width / 2, -top - height / 2, tile.clockwise_degrees)
        if len(tile.frames) > 1:
            self._animated[tile].append(sprite)
        return sprite


def _settled_walls(level: Level, blocks: Layer, living_ground: Sequence[Layer]) -> set[Cell]:
    """Those that can be drawn once, with the ground, since they don't move and nothing would be drawn out of turn."""
    beneath = list(chain(*living_ground))
    if not all(_keeps_to_its_cell(tile) for _, tile in (*blocks, *beneath)):
        return set()
    return {cell for cell, tile in blocks if cell in level.walls and len(tile.frames) == 1} - {
        cell for cell, _ in beneath
    }


def _keeps_to_its_cell(tile: Tile) -> bool:
    return (tile.left, tile.top, tile.width, tile.height, tile.clockwise_degrees) == (0, 0, 1, 1, 0)


def _is_still(layer: Layer) -> bool:
    return all(len(tile.frames) == 1 for _, tile in layer)
