"""The marks that blasts leave on the ground for the rest of a level."""

from arcade import Sprite, SpriteList

from bomber.model.grid import Cell
from bomber.ui.board import shapes
from bomber.ui.board.viewport import Viewport

SOOT = (22, 12, 16, 105)


class ScorchMarks:
    """A cell has at most one mark, so they can't pile up."""

    def __init__(self, viewport: Viewport) -> None:
        self.sprites = SpriteList[Sprite]()
        self._viewport = viewport
        self._made_at: dict[Cell, float] = {}  # In the order of the sprites.
        self._now = 0.0

    def set_time(self, now: float) -> None:
        """If time has gone back, the later marks go."""
        self._now = now
        while self._made_at and next(reversed(self._made_at.values())) > now:
            self._made_at.popitem()
            self.sprites.pop()

    def add(self, cell: Cell, size_cells: float) -> None:
        if cell not in self._made_at:
            self._made_at[cell] = self._now
            (x, y), texture = self._viewport.to_px(*cell), shapes.scorch()
            scale = self._viewport.px(size_cells) / texture.width
            self.sprites.append(sprite := Sprite(texture, scale, x, -y, angle=90 * (cell[0] + 3 * cell[1])))
            sprite.color = SOOT
