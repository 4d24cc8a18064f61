"""Tiles as sprites: lists that can be refilled cell by cell, and whose animations run by themselves."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from arcade import Sprite, SpriteList, Texture

from bomber.model.artwork import Layer, Tile
from bomber.model.grid import Cell
from bomber.paint.tiles import TileCutter, tiles_by_file
from bomber.ui.draw.textures import texture_of

LARGE_TILE_CELLS = 2


class Patch(NamedTuple):
    """A tile or a part of one, cut into textures. Its box is in pixels from the top left of its cell."""

    frames: list[Texture]
    box_px: tuple[int, int, int, int]  # left, top, width, height
    tile: Tile | None = None  # The tile that times its frames, and may turn it.


class Patches:
    """Cuts each tile once."""

    def __init__(self, cutter: TileCutter) -> None:
        self.cutter = cutter
        self._cut: dict[Tile, Patch] = {}

    def of(self, tile: Tile) -> Patch:
        if not (patch := self._cut.get(tile)):
            frames = [texture_of(self.cutter.cut(tile, frame)) for frame in range(len(tile.frames))]
            patch = self._cut[tile] = Patch(frames, (*self.cutter.corner((0, 0), tile), *self.cutter.size(tile)), tile)
        return patch


class TileLayer:
    """One sprite list. A cell keeps the sprites that it has ever had, since removing one would reorder the list."""

    def __init__(self, cutter: TileCutter) -> None:
        self.sprites = SpriteList[Sprite]()
        self.has_large_tiles = False
        self._cutter = cutter
        self._sprites_by_cell = defaultdict[Cell, list[Sprite]](list)
        self._animations: dict[int, tuple[Patch, set[Sprite]]] = {}  # By the patch's identity.
        self._animation_of: dict[Sprite, set[Sprite]] = {}
        self._frames_shown: dict[int, int] = {}

    @staticmethod
    def of(layers: Iterable[Layer], patches: Patches) -> "TileLayer":
        """Returns the sprites of layers that never change."""
        layers, made = list(layers), TileLayer(patches.cutter)
        for tile in tiles_by_file(layers):
            patches.of(tile)
        made.sprites.extend([made._new_sprite(cell, patches.of(tile)) for cell, tile in chain(*layers)])
        return made

    def set(self, cell: Cell, patches: Sequence[Patch]) -> None:
        """Makes the cell show these patches, from the bottom up."""
        if not patches and cell not in self._sprites_by_cell:
            return
        sprites = self._sprites_by_cell[cell]
        for sprite, patch in zip_longest(sprites.copy(), patches):
            if sprite is None:
                sprites.append(self._new_sprite(cell, patch))
                self.sprites.append(sprites[-1])
                continue
            self._animation_of.pop(sprite, {sprite}).remove(sprite)
            if patch:
                sprite.texture = patch.frames[0]
                self._place(sprite, cell, patch)
            else:
                sprite.size = 0, 0

    def animate(self, milliseconds: int) -> None:
        for key, (patch, sprites) in self._animations.items():
            if patch.tile and (frame := patch.tile.frame_at(milliseconds)) != self._frames_shown.get(key):
                self._frames_shown[key] = frame
                for sprite in sprites:
                    sprite.texture = patch.frames[frame]

    def _new_sprite(self, cell: Cell, patch: Patch) -> Sprite:
        self._place(sprite := Sprite(patch.frames[0]), cell, patch)
        return sprite

    def _place(self, sprite: Sprite, cell: Cell, patch: Patch) -> None:
        left, top, width, height = patch.box_px
        x, y = cell[0] * self._cutter.cell_width + left, cell[1] * self._cutter.cell_height + top
        sprite.position, sprite.size = (x + width / 2, -y - height / 2), (width, height)  # arcade's y runs up.
        sprite.angle = patch.tile.clockwise_degrees if patch.tile else 0
        self.has_large_tiles |= max(width, height) > LARGE_TILE_CELLS * self._cutter.cell_width
        if len(patch.frames) > 1:
            self._animation_of[sprite] = sprites = self._animations.setdefault(id(patch), (patch, set()))[1]
            sprites.add(sprite)
            self._frames_shown.pop(id(patch), None)
