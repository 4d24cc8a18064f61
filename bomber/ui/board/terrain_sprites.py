"""Keeps the terrain's sprites in step with the game, however it has changed since the last frame."""

from collections.abc import Iterable
from itertools import chain

from bomber.model.artwork import Artwork, Tile, in_render_order
from bomber.model.atmosphere import Atmosphere
from bomber.model.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, beside, with_neighbours
from bomber.model.level import Level
from bomber.model.terrain import Terrain
from bomber.paint.terrain import CellLook, TerrainArt
from bomber.paint.tiles import TileCutter
from bomber.ui.board.raised_blocks import BOXY_COVERAGE, Joins, RaisedBlocks
from bomber.ui.board.tile_sprites import Patches, TileSpriteList

NOTHING = CellLook()


class TerrainSprites:
    """The map's layers, from the bottom up. `canopy` is the scenery that is painted above the figures.

    A raised block is cut in two. Its body is in `blocks`, and the part that overhangs the cell behind is in `tops`.
    `covers` are drawn over a cell's contents. A patch is a tile, or a part of one, that has been cut into textures.
    """

    def __init__(self, level: Level, artwork: Artwork, cutter: TileCutter) -> None:
        self.art, self.patches = TerrainArt(level, artwork), Patches(cutter)
        self.raised_blocks = RaisedBlocks(self.patches, artwork.style.atmosphere.wall_height_cells)
        # An atmosphere can darken the ground, so painted conveyors and the like are set apart, to stay brighter.
        has_an_atmosphere = artwork.style.atmosphere != Atmosphere()
        special = dict(artwork.special_floors) if has_an_atmosphere else {}
        plain = (
            tuple((cell, tile) for cell, tile in layer if tile != special.get(cell)) for layer in artwork.layers_below
        )
        self.ground = TileSpriteList.of(plain if special else artwork.layers_below, self.patches)
        self.special_ground = TileSpriteList.of([tuple(special.items())], self.patches)
        self.floors, self.shadows = TileSpriteList(cutter), TileSpriteList(cutter)
        self.exit = TileSpriteList.of([artwork.exit_layer(level.exit)], self.patches)
        self.blocks, self.tops, self.covers = TileSpriteList(cutter), TileSpriteList(cutter), TileSpriteList(cutter)
        self.canopy = TileSpriteList.of(artwork.layers_above, self.patches)
        self._animated = (
            self.ground,
            self.special_ground,
            self.floors,
            self.exit,
            self.blocks,
            self.tops,
            self.covers,
            self.canopy,
        )
        self._level, self._render_order = level, artwork.render_order
        self._terrain: Terrain | None = None
        self._pressed = self._blockless = self._coloured_in = frozenset[Cell]()
        self._looks: dict[Cell, CellLook] = {}
        self.covered_cells: set[Cell] = set()  # The cells whose contents are hidden.

    def refresh(self, terrain: Terrain, pressed: frozenset[Cell], blockless: frozenset[Cell], seconds: float) -> None:
        """`pressed` has the plates that are down, and `blockless` the cells whose block is drawn by something else."""
        changed = {*(pressed ^ self._pressed), *(blockless ^ self._blockless)}
        if self._terrain is None:
            changed |= self.art.cells_to_draw(terrain)
        elif terrain is not self._terrain:
            old, new = self._terrain.non_plain_cells, terrain.non_plain_cells
            changed.update(
                old.keys() - new.keys(),
                [cell for cell, terrain_cell in new.items() if old.get(cell) is not terrain_cell],
            )
        self._terrain, self._pressed, self._blockless = terrain, pressed, blockless
        if changed:
            # Edges, bends, joins and shadows depend on a cell's neighbours.
            self._redraw(terrain, in_render_order(with_neighbours(changed) | changed, self._render_order))
        self.exit.sprites.visible = self._level.exit not in terrain.bricks
        for layer in self._animated:
            layer.animate(round(seconds * 1000))

    def hide_ground_under(self, painted: frozenset[Cell]) -> None:
        """`painted` has the cells that players have filled with their colour in a battle."""
        if self.raised_blocks.rise_px and painted is not self._coloured_in:
            changed, self._coloured_in = painted ^ self._coloured_in, painted
            for cell in changed:
                self._hide_or_show_ground(cell)

    def _redraw(self, terrain: Terrain, cells: Iterable[Cell]) -> None:
        cells = [(x, y) for x, y in cells if 0 <= x < terrain.width and 0 <= y < terrain.height]
        for cell in cells:
            look = self.art.cell_look(terrain, cell, cell in self._pressed)
            look = look._replace(block=None) if cell in self._blockless else look
            if look.floor != self._looks.get(cell, NOTHING).floor:
                self.floors.set(cell, [*map(self.patches.of, look.floor)])
            self._looks[cell] = look
        for cell in cells:
            block, cover = self._looks[cell].block, self._looks[cell].cover
            body, top = self.raised_blocks.body_and_top(block, self._joins(terrain, cell, block)) if block else ([], [])
            self.blocks.set(cell, body)
            self.tops.set(cell, top)
            self.covers.set(cell, [*chain(*self.raised_blocks.body_and_top(cover, Joins()))] if cover else [])
            (self.covered_cells.add if cover else self.covered_cells.discard)(cell)
            if self.raised_blocks.rise_px:
                caster, open_sides = block or cover, (self._is_open(terrain, cell, way) for way in (DOWN, RIGHT))
                self.shadows.set(cell, self.raised_blocks.shadows(caster, *open_sides) if caster else [])
                self._hide_or_show_ground(cell)

    def _hide_or_show_ground(self, cell: Cell) -> None:
        """Hides the ground under a square block or a player's colour, to save drawing it.

        Where a block doesn't quite fill its cell, the thin gap that this leaves looks like a shadow.
        """
        block = self._looks.get(cell, NOTHING).block
        self.ground.set_hidden(
            cell, self.raised_blocks.is_square(block, BOXY_COVERAGE) if block else cell in self._coloured_in
        )

    def _is_open(self, terrain: Terrain, cell: Cell, way: Direction) -> bool:
        """Whether a shadow can fall on the next cell that way, which is down or right."""
        x, y = near = beside(cell, way)
        look = self._looks.get(near, NOTHING)
        return x < terrain.width and y < terrain.height and not (look.block or look.cover)

    def _joins(self, terrain: Terrain, cell: Cell, tile: Tile) -> Joins:
        """Returns on which of its left, top and right sides a square wall joins another."""

        def is_a_square_wall(at: Cell, its_tile: Tile | None) -> bool:
            return its_tile is not None and at in terrain.walls and self.raised_blocks.is_square(its_tile)

        if not (self.raised_blocks.rise_px and is_a_square_wall(cell, tile)):
            return Joins()
        sides = (beside(cell, way) for way in (LEFT, UP, RIGHT))
        return Joins(*(is_a_square_wall(near, self._looks.get(near, NOTHING).block) for near in sides))
