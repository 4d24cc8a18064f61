"""The marks that blasts leave on the ground for the rest of a level."""

from arcade import Sprite, SpriteList

from bomber.model.grid import Cell
from bomber.ui.board import shapes
from bomber.ui.board.viewport import Viewport

SOOT = (22, 12, 16, 84)


class ScorchMarks:
    """A cell has at most one mark, so they can't pile up."""

    def __init__(self, viewport: Viewport) -> None:
        self.sprites = SpriteList[Sprite]()
        self._viewport = viewport
        self._made_at: dict[Cell, int] = {}  # The tick of each mark, in the order of the sprites.

    def drop_those_after(self, tick: int) -> None:
        """After a seek or a rollback, this takes away the marks of blasts that have yet to happen."""
        while self._made_at and next(reversed(self._made_at.values())) > tick:
            self._made_at.popitem()
            self.sprites.pop()

    def add(self, cell: Cell, size_cells: float, tick: int) -> None:
        if cell not in self._made_at:
            self._made_at[cell] = tick
            (x, y), texture = self._viewport.to_px(*cell), shapes.scorch()
            scale = self._viewport.px(size_cells) / texture.width
            angle = 47 * (cell[0] + 3 * cell[1])  # Any odd numbers will do: they turn neighbours differently.
            # The board's y runs down, and Arcade's runs up.
            self.sprites.append(sprite := Sprite(texture, scale, x, -y, angle=angle))
            sprite.color = SOOT
