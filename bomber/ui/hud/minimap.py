"""The minimap, which is shown when the board scrolls."""

from collections.abc import Iterable
from typing import NamedTuple

from arcade import Texture
from PIL import Image, ImageDraw

from bomber.model.artwork import Colour
from bomber.model.grid import Cell
from bomber.model.level import Level
from bomber.model.terrain import Terrain
from bomber.model.terrain_kind import Mover, TerrainKind
from bomber.sim import Game
from bomber.sim.board.locks import unpressed_switches
from bomber.sim.campaign.exits import usable_exit
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.styles import BRASS, GREEN, PANEL, WHITE
from bomber.ui.draw.symbols import Symbol

FLOOR: Colour = (24, 16, 16, 255)
BRICK: Colour = (78, 50, 36, 255)
WALL: Colour = (122, 104, 92, 255)
CHASM: Colour = (44, 78, 128, 255)
HAZARD: Colour = (178, 92, 24, 255)
ENEMY: Colour = (255, 96, 96, 255)
MOST_WIDTH, MOST_HEIGHT, PADDING, MARGIN = 126, 96, 5, 4
SMALLEST_MARK = 4
STYLE = PANEL._replace(radius=6, underside_height=0)


class _TerrainPicture(NamedTuple):
    terrain: Terrain
    size_px: tuple[int, int]
    texture: Texture


class Minimap:
    """A small map of the board. Each kind of mark has its own shape, so that none is told apart by colour alone."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._cell_size = min((MOST_WIDTH - 2 * PADDING) / level.width, (MOST_HEIGHT - 2 * PADDING) / level.height)
        self._as_dealt: Image.Image | None = None  # The terrain as the level began, at one pixel a cell.
        self._latest: _TerrainPicture | None = None

    def box_in(self, room: Box) -> Box:
        """Returns its box in the bottom right corner of some room."""
        width, height = (cells * self._cell_size + 2 * PADDING for cells in (self._level.width, self._level.height))
        return Box(room.right - MARGIN - width, room.bottom - MARGIN - height, width, height)

    def draw(self, canvas: Canvas, box: Box, game: Game, part_shown: Box) -> None:
        """`part_shown` is the part of the board that is on the screen, as fractions of its width and height."""
        terrain, cell_size, board = game.terrain, self._cell_size, box.inset(PADDING, PADDING)
        mark_size = max(min(cell_size, 2 * SMALLEST_MARK), SMALLEST_MARK)

        def middle_of(at: Cell, size_cells: int = 1) -> tuple[float, float]:
            return board.left + (at[0] + size_cells / 2) * cell_size, board.top + (at[1] + size_cells / 2) * cell_size

        def is_uncovered(cell: Cell) -> bool:
            return not terrain.kind_at(cell).covers  # Terrain that covers hides whatever is on its cell.

        canvas.panel(box, STYLE)
        size_px = max(1, canvas.stage.px(board.width)), max(1, canvas.stage.px(board.height))
        canvas.texture(self._terrain_texture(terrain, size_px), board.centre_x, board.centre_y)
        _draw_outline(canvas, board, part_shown)
        wanted = (at for at, name in game.items.items() if game.goal.requires_collecting(name))
        for at in *game.keys, *unpressed_switches(game), *wanted:
            if at not in terrain.bricks and is_uncovered(at):
                canvas.picture(textures.STAR, *middle_of(at), 2 * mark_size)
        for enemy in game.enemies:
            if is_uncovered(enemy.cell):
                side = max(mark_size, cell_size * enemy.size_cells)
                canvas.fill(Box.around(*middle_of(enemy.cell, enemy.size_cells), side, side), ENEMY)
        for friend in game.friends:
            canvas.symbol(Symbol.DISC, *middle_of(friend.cell), 1.5 * mark_size, GREEN)
        if way_out := usable_exit(game):
            canvas.picture(textures.EXIT_BEACON, *middle_of(way_out), 3 * mark_size)
        for player in game.living_players:
            canvas.picture(textures.HEROES[game.setup.party.hero_of(player.id)], *middle_of(player.cell), 4 * mark_size)

    def _terrain_texture(self, terrain: Terrain, size_px: tuple[int, int]) -> Texture:
        if not (self._latest and self._latest.terrain is terrain and self._latest.size_px == size_px):
            if not self._as_dealt:
                self._as_dealt = Image.new("RGBA", (terrain.width, terrain.height), FLOOR)
                _paint(self._as_dealt, self._level.terrain, self._level.terrain.non_plain_cells)
            _paint(picture := self._as_dealt.copy(), terrain, terrain.changed_cells)
            texture = textures.texture_of(picture.resize(size_px, Image.Resampling.BOX))
            self._latest = _TerrainPicture(terrain, size_px, texture)
        return self._latest.texture


def _paint(picture: Image.Image, terrain: Terrain, cells: Iterable[Cell]) -> None:
    for terrain_cell, cells_with_it in terrain.group_by_terrain(cells).items():
        ImageDraw.Draw(picture).point(cells_with_it, _colour_of(terrain.kinds[terrain_cell.kind]))


def _colour_of(kind: TerrainKind) -> Colour:
    if Mover.HEROES not in kind.blocks:
        return HAZARD if Mover.HEROES in kind.hurts else FLOOR
    if kind.is_a_door:
        return BRASS
    return WALL if kind.is_a_wall else BRICK if kind.is_a_block else CHASM


def _draw_outline(canvas: Canvas, board: Box, part: Box) -> None:
    left, top = board.left + part.left * board.width, board.top + part.top * board.height
    width, height = part.width * board.width, part.height * board.height
    for x in left, left + width - 1:
        canvas.fill(Box(x, top, 1, height), WHITE)
    for y in top, top + height - 1:
        canvas.fill(Box(left, y, width, 1), WHITE)
