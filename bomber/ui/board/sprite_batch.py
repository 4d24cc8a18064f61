"""Puts sprites on one layer of the board, at places and sizes given in cells."""

from collections.abc import Sequence
from typing import TypeVar

from arcade import Texture

from bomber.model.artwork import WHITE, Colour
from bomber.model.theme import Theme
from bomber.ui.board.viewport import Viewport
from bomber.ui.draw import textures
from bomber.ui.draw.pool import Pool

T = TypeVar("T")
Point = tuple[float, float]


class SpriteBatch:
    def __init__(self, viewport: Viewport, theme: Theme) -> None:
        self.viewport, self.theme = viewport, theme
        self.pool = Pool()

    def frame_rows(self, sheet: textures.Sheet, cells: float = 1) -> textures.Rows:
        """Returns a sprite sheet's textures by row and column, at a size of `cells` cells."""
        return textures.frames(sheet, self.theme, self.viewport.px(cells))

    def first_frame(self, sheet: textures.Sheet, cells: float = 1) -> Texture:
        return self.frame_rows(sheet, cells)[0][0]

    def put(
        self, texture: Texture, at: Point, stretch: Point = (1, 1), degrees: float = 0, colour: Colour = WHITE
    ) -> None:
        x, y = self.viewport.to_px(at[0], at[1])
        self.pool.put(texture, x, y, stretch, degrees, colour)

    def put_sized(self, texture: Texture, at: Point, cells: float, degrees: float = 0, colour: Colour = WHITE) -> None:
        """Puts a texture that was not made at this board's cell size, scaled to a width of `cells`."""
        scale = cells * self.viewport.cell_px / texture.width
        self.put(texture, at, (scale, scale), degrees, colour)


def looping_frame(frames: Sequence[T], position: float) -> T:
    return frames[int(position) % len(frames)]


def one_shot_frame(frames: list[Texture], share: float) -> Texture:
    """Returns the frame that is `share` (0 to 1) of the way through an animation that plays once."""
    return frames[max(0, min(int(share * len(frames)), len(frames) - 1))]
