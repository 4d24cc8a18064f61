"""The tiles of a level's map, as sprites."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, takewhile

from arcade import Sprite, SpriteList

from bomber.model.artwork import Artwork, Layer, Tile
from bomber.model.grid import Cell
from bomber.model.level import Level
from bomber.model.terrain import Terrain
from bomber.paint.tiles import TileCutter, tiles_by_file
from bomber.ui.draw.textures import texture_of


class TileSprites:
    """The map's sprite lists, from the bottom up.

    `ground` never changes, so it can be drawn once and cached. `living_ground` has the layers from the first animated
    one upwards. Then come `exit`, `blocks` (bricks, doors and the other walls) and `canopy`, which is above the
    players.
    """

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
        static_walls = _static_walls(level, blocks, living)
        self.ground = self._sprites([*still, tuple((cell, tile) for cell, tile in blocks if cell in static_walls)])
        self.living_ground = self._sprites(living)
        blocks = tuple((cell, tile) for cell, tile in blocks if cell not in static_walls)
        self.exit = self._sprites([exit_layer])
        self.blocks = self._sprites([blocks])
        self.canopy = self._sprites(artwork.above)
        placed = zip(blocks, self.blocks, strict=True)
        # The sprite and full size of each brick and door.
        self._removable = {cell: (sprite, sprite.size[:2]) for (cell, _), sprite in placed if cell not in level.walls}
        self._standing = frozenset(self._removable)
        self._terrain: Terrain | None = None

    def refresh(self, terrain: Terrain, milliseconds: int) -> None:
        """Hides the bricks and doors that are gone, and moves animated tiles on to their current frames."""
        if terrain is not self._terrain:
            standing = terrain.bricks.union(terrain.doors)
            for cell in standing ^ self._standing:
                sprite, size = self._removable[cell]
                sprite.size = size if cell in standing else (0, 0)  # Removing it would reorder the whole list.
            self._standing, self._terrain = standing, terrain
            self._frames_shown.clear()  # A brick that has come back missed its animation's frames while it was hidden.
        self.exit.visible = self._exit_cell not in terrain.bricks
        for tile, sprites in self._animated.items():
            if (frame := tile.frame_at(milliseconds)) != self._frames_shown.get(tile):
                self._frames_shown[tile] = frame
                for sprite in filter(lambda sprite: sprite.width, sprites):  # A hidden sprite has no width.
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


def _static_walls(level: Level, blocks: Layer, living_ground: Sequence[Layer]) -> set[Cell]:
    """Returns the walls that can be drawn once, with the ground.

    These are not animated and have no animated ground under them. There are none if any block or animated layer has a
    tile that is not exactly on its cell, since the order of drawing would then show.
    """
    beneath = list(chain(*living_ground))
    if not all(_keeps_to_its_cell(tile) for _, tile in (*blocks, *beneath)):
        return set()
    unanimated = {cell for cell, tile in blocks if cell in level.walls and len(tile.frames) == 1}
    return unanimated - {cell for cell, _ in beneath}


def _keeps_to_its_cell(tile: Tile) -> bool:
    return (tile.left, tile.top, tile.width, tile.height, tile.clockwise_degrees) == (0, 0, 1, 1, 0)


def _is_still(layer: Layer) -> bool:
    return all(len(tile.frames) == 1 for _, tile in layer)
