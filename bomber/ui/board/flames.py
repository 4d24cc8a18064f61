"""Draws flames. There are many and they don't move, so each keeps its sprite for as long as it burns."""

from arcade import Sprite, SpriteList, Texture

from bomber.model.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction
from bomber.model.pack import ATTACK_SHEET_FRAMES, FLAME_FRAMES, FLAME_SHAPES, Pack
from bomber.sim.state.entities import Flame
from bomber.ui.board.render_state import RenderState
from bomber.ui.board.viewport import Viewport
from bomber.ui.draw import textures

FLICKERING = (0, 1, 2, 2, 3, 3, 2, 2, 3, 3, 4, 4, 5, 5)  # The sheet's columns over a flame's life.
# With flashes off, a flame stays on column 2 instead of flickering between that and column 3.
STEADY = tuple(2 if column == 3 else column for column in FLICKERING)


def _shapes() -> dict[frozenset[Direction], tuple[int, int]]:
    """Maps each set of directions in which a flame joins others to a row of the flame sheet and a rotation in degrees.

    The sheet has one row for each shape: lone, end, straight, corner, T and cross. Turning each shape through four
    quarter turns gives all sixteen sets.
    """
    shapes: dict[frozenset[Direction], tuple[int, int]] = {}
    rows = (), (RIGHT,), (RIGHT, LEFT), (RIGHT, DOWN), (RIGHT, DOWN, LEFT), (RIGHT, DOWN, LEFT, UP)
    for row, directions in enumerate(rows):
        joins = frozenset[Direction](directions)
        for degrees in (0, 90, 180, 270):
            shapes.setdefault(joins, (row, degrees))
            joins = frozenset((-dy, dx) for dx, dy in joins)  # Turns each direction a quarter turn clockwise.
    return shapes


SHAPES = _shapes()


def flame_sheet(pack: Pack, bomb_kind: str) -> textures.Sheet:
    picture = pack.bomb_look(bomb_kind).flame
    return textures.Sheet(picture, FLAME_FRAMES, FLAME_SHAPES) if picture else textures.FLAME


class Flames:
    def __init__(self, viewport: Viewport, pack: Pack) -> None:
        self._attack_sheets: dict[str | None, textures.Sheet] = {
            name: textures.Sheet(look.attack_sheet, ATTACK_SHEET_FRAMES)
            for name, look in pack.enemy_looks.items()
            if look.attack_sheet
        }
        self.sprites = SpriteList[Sprite]()
        self._viewport, self._pack = viewport, pack
        self._sprites_by_cell: dict[Cell, Sprite] = {}
        self._shown: dict[Cell, tuple[int, Flame]] = {}  # Each burning cell's sheet column and flame, as last drawn.
        self._looks: dict[object, tuple[list[Texture], int]] = {}  # The frames and rotation for each sort of flame.
        self._spare_sprites: list[Sprite] = []

    def refresh(self, state: RenderState, options_allow_flashing: bool) -> None:
        game, tick = state.game, state.tick
        columns = FLICKERING if options_allow_flashing else STEADY
        frames_per_tick = len(columns) / game.rules.flame_ticks
        shown = {}
        for cell, flame in game.flames.items():
            frame = int((tick - flame.lit_at) * frames_per_tick) if tick > flame.lit_at else 0
            if frame < len(columns):
                shown[cell] = look = columns[frame], flame
                if look != self._shown.get(cell):
                    self._show(cell, *look)
        for cell in self._shown.keys() - shown.keys():
            self._spare_sprites.append(sprite := self._sprites_by_cell.pop(cell))
            sprite.size = (0, 0)  # This hides it until another flame needs it.
        self._shown = shown

    def _show(self, cell: Cell, column: int, flame: Flame) -> None:
        if not (look := self._looks.get(key := (flame.joined_directions, flame.enemy_kind, flame.bomb_kind))):
            row, degrees = SHAPES[frozenset(flame.joined_directions)]
            sheet = flame_sheet(self._pack, flame.bomb_kind)
            # An enemy's strike may have a picture of its own. Unlike the flames of its bombs, a strike joins no other.
            sheet = sheet if flame.joined_directions else self._attack_sheets.get(flame.enemy_kind, sheet)
            look = self._looks[key] = textures.frames(sheet, self._pack.theme, self._viewport.cell_px)[row], degrees
        frames, degrees = look
        texture = frames[column]
        if (sprite := self._sprites_by_cell.get(cell)) is None:
            if not self._spare_sprites:
                self._spare_sprites.append(Sprite(texture))
                self.sprites.append(self._spare_sprites[0])
            sprite = self._sprites_by_cell[cell] = self._spare_sprites.pop()
            x, y = self._viewport.to_px(*cell)
            sprite.position, sprite.size = (x, -y), texture.size  # arcade's y runs up the window.
        sprite.texture, sprite.angle = texture, degrees
