"""The minimap, which is shown when the board scrolls."""

from functools import lru_cache

from arcade import Texture
from PIL import Image, ImageDraw

from bomber.model.artwork import Colour
from bomber.model.grid import Cell
from bomber.sim import Game
from bomber.sim.board.locks import unpressed_switches
from bomber.sim.campaign.exits import open_exit
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.styles import WHITE

FLOOR, BRICK, WALL = (22, 18, 42), (66, 48, 56), (74, 66, 116)
ENEMY: Colour = (255, 96, 96, 255)
MARGIN, SMALLEST_MARK = 6, 5


def draw_overview(canvas: Canvas, box: Box, game: Game, part_shown: Box) -> None:
    """Draws the minimap. Each kind of mark has its own shape, so that none is told apart by colour alone.

    `part_shown` is the part of the board that is on the screen, as fractions of the board's width and height.
    """
    level, terrain = game.level, game.terrain
    cell_size = min((box.width - 2 * MARGIN) / level.width, (box.height - 2 * MARGIN) / level.height)
    board = Box.around(box.centre_x, box.centre_y, cell_size * level.width, cell_size * level.height)
    mark_size = max(cell_size, SMALLEST_MARK)

    def place(at: Cell, size_cells: int = 1) -> tuple[float, float]:
        return board.left + (at[0] + size_cells / 2) * cell_size, board.top + (at[1] + size_cells / 2) * cell_size

    canvas.panel(box)
    size_px = max(1, canvas.stage.px(board.width)), max(1, canvas.stage.px(board.height))
    canvas.texture(
        _ground((level.width, level.height), terrain.blastable, terrain.bricks, size_px), board.centre_x, board.centre_y
    )
    _draw_outline(canvas, board, part_shown)
    for at in (
        *game.keys,
        *unpressed_switches(game),
        *(at for at, name in game.items.items() if game.goal.wants(name)),
    ):
        if at not in terrain.bricks:
            canvas.picture(textures.STAR, *place(at), 1.8 * mark_size)
    for enemy in game.enemies:
        side = max(mark_size, cell_size * enemy.size_cells)
        canvas.fill(Box.around(*place(enemy.cell, enemy.size_cells), side, side), ENEMY)
    if way_out := open_exit(game):
        canvas.picture(textures.BEACON, *place(way_out), 3 * mark_size)
    for player in game.living_players:
        canvas.picture(textures.HEROES[game.setup.party.hero_of(player.id)], *place(player.cell), 3.6 * mark_size)


def _draw_outline(canvas: Canvas, board: Box, part: Box) -> None:
    left, top = board.left + part.left * board.width, board.top + part.top * board.height
    width, height = part.width * board.width, part.height * board.height
    for x, y in (left, top), (left + width - 1, top):
        canvas.fill(Box(x, y, 1, height), WHITE)
    for x, y in (left, top), (left, top + height - 1):
        canvas.fill(Box(x, y, width, 1), WHITE)


@lru_cache(maxsize=1)
def _ground(
    size: tuple[int, int], floor: frozenset[Cell], bricks: frozenset[Cell], size_px: tuple[int, int]
) -> Texture:
    picture = _ground_without_bricks(size, floor).copy()
    ImageDraw.Draw(picture).point(list(bricks), BRICK)
    return textures.texture_of(picture.resize(size_px, Image.Resampling.BOX))


@lru_cache(maxsize=1)
def _ground_without_bricks(size: tuple[int, int], floor: frozenset[Cell]) -> Image.Image:
    ImageDraw.Draw(picture := Image.new("RGBA", size, WALL)).point(list(floor), FLOOR)
    return picture
