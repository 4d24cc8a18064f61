"""Shows a pushed block on its way. In the rules it moves a whole cell at once."""

from collections.abc import Sequence

from bomber.model.grid import Cell, beside
from bomber.model.terrain import Terrain, TerrainCell
from bomber.sim.state.events import BlockPushed, Event
from bomber.ui.board.raised_blocks import Joins
from bomber.ui.board.sprite_batch import SpriteBatch
from bomber.ui.board.terrain_sprites import TerrainSprites

SLIDE_SECONDS = 0.14
NO_JOINED_SIDES = Joins()


class SlidingBlocks:
    def __init__(self, terrain: TerrainSprites) -> None:
        self._sprites = terrain
        self._slides: list[tuple[BlockPushed, float]] = []  # Each with the time at which it began.

    def react(self, events: Sequence[Event], now: float) -> None:
        self._slides += [(event, now) for event in events if isinstance(event, BlockPushed)]

    def draw(self, batch: SpriteBatch, terrain: Terrain, now: float) -> list[Cell]:
        """Draws the blocks that are sliding, and returns the cells that they are sliding into."""
        self._slides = [(push, began_at) for push, began_at in self._slides if 0 <= now - began_at < SLIDE_SECONDS]
        for push, began_at in self._slides:
            if tile := self._sprites.art.tile_of(terrain, push.cell, TerrainCell(push.kind)):
                share = (now - began_at) / SLIDE_SECONDS
                # Taking off half a cell gives the block's top left corner, from which its parts are placed.
                x, y = batch.viewport.to_px(
                    *(start + offset * share - 0.5 for start, offset in zip(push.cell, push.way, strict=True))
                )
                for parts in self._sprites.raised_blocks.body_and_top(tile, NO_JOINED_SIDES):
                    for frames, (left, top, width, height), _tile in parts:
                        batch.pool.put(frames[0], x + left + width / 2, y + top + height / 2)
        return [beside(push.cell, push.way) for push, _ in self._slides]
