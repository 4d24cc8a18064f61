"""Tiles as sprites: lists that can be refilled cell by cell, and whose animations run by themselves."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from arcade import BasicSprite, Sprite, SpriteList, Texture

from bomber.model.artwork import Layer, Tile
from bomber.model.grid import Cell
from bomber.paint.tiles import TileCutter, tiles_by_file
from bomber.ui.draw.textures import texture_of

LARGE_TILE_CELLS = 2  # A list with a tile larger than this is lit pixel by pixel, even in Low quality.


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
            pictures = [self.cutter.cut(tile, frame) for frame in range(len(tile.frames))]
            (left, top), size = self.cutter.corner(cell=(0, 0), tile=tile), self.cutter.size(tile)
            if tile.fills_its_cell and len(pictures) == 1 and (used := pictures[0].getbbox()):
                # Empty pixels cost as much to draw as any, and a tuft of grass is mostly those.
                pictures, (left, top) = [pictures[0].crop(used)], used[:2]
                size = pictures[0].size
            patch = self._cut[tile] = Patch([*map(texture_of, pictures)], (left, top, *size), tile)
        return patch


class TileSpriteList:
    """One sprite list. A cell keeps the sprites that it has ever had, since removing one would reorder the list."""

    def __init__(self, cutter: TileCutter) -> None:
        self.sprites = SpriteList[BasicSprite]()
        self.has_large_tiles = False
        self._cutter = cutter
        self._sprites_by_cell = defaultdict[Cell, list[BasicSprite]](list)
        self._hideable = defaultdict[Cell, list[tuple[BasicSprite, tuple[int, int]]]](list)  # Each with its size.
        self._animations: dict[int, tuple[Patch, set[BasicSprite]]] = {}  # By the patch's identity.
        self._animation_of: dict[BasicSprite, set[BasicSprite]] = {}  # The set in `_animations` that holds the sprite.
        self._frames_shown: dict[int, int] = {}

    @staticmethod
    def of(layers: Iterable[Layer], patches: Patches) -> "TileSpriteList":
        """Returns the sprites of layers that never change."""
        layers, made = list(layers), TileSpriteList(patches.cutter)
        # Cutting the tiles in the order of their files first means that each image is decoded only once.
        for tile in tiles_by_file(layers):
            patches.of(tile)
        sprites = []
        for cell, tile in chain(*layers):
            sprites.append(sprite := made._new_sprite(cell, patch := patches.of(tile)))
            if tile.fills_its_cell and len(tile.frames) == 1:
                _left, _top, width, height = patch.box_px
                made._hideable[cell].append((sprite, (width, height)))
        made.sprites.extend(sprites)
        return made

    def set_hidden(self, cell: Cell, is_hidden: bool) -> None:
        """Stops or starts drawing a cell's tiles that are not animated, in a layer that never changes."""
        for sprite, size in self._hideable.get(cell, ()):
            sprite.size = (0, 0) if is_hidden else size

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
            self._animation_of.pop(sprite, {sprite}).remove(sprite)  # It leaves its animation, if it has one.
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

    def _new_sprite(self, cell: Cell, patch: Patch) -> BasicSprite:
        # A basic sprite is much quicker to make, but can't be turned.
        is_turned = patch.tile and patch.tile.clockwise_degrees
        self._place(sprite := (Sprite if is_turned else BasicSprite)(patch.frames[0]), cell, patch)
        return sprite

    def _place(self, sprite: BasicSprite, cell: Cell, patch: Patch) -> None:
        left, top, width, height = patch.box_px
        x, y = cell[0] * self._cutter.cell_width + left, cell[1] * self._cutter.cell_height + top
        sprite.position, sprite.size = (x + width / 2, -y - height / 2), (width, height)  # arcade's y runs up.
        if isinstance(sprite, Sprite):
            sprite.angle = patch.tile.clockwise_degrees if patch.tile else 0
        self.has_large_tiles |= max(width, height) > LARGE_TILE_CELLS * self._cutter.cell_width
        if len(patch.frames) > 1:
            _patch, sprites = self._animations.setdefault(id(patch), (patch, set()))
            self._animation_of[sprite] = sprites
            sprites.add(sprite)
            self._frames_shown.pop(id(patch), None)  # This makes `animate` bring the sprite to the current frame.
