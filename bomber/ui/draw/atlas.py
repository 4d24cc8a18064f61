"""The one large texture that holds the pictures of all sprites."""

from arcade import ArcadeContext
from arcade.texture_atlas import DefaultTextureAtlas
from pyglet.image.atlas import AllocatorException

FIRST_SIZE = 2048, 2048  # arcade would start small, and each doubling costs a frame.
BORDER_PX = 2


class Atlas(DefaultTextureAtlas):
    def rebuild(self) -> None:
        """Closes the gaps that dropped pictures have left, when a new one doesn't fit.

        arcade would upload every picture again, which freezes the game. Its `resize` has the graphics card move them.
        """
        try:
            self.resize(self.size, force=True)
        except (AllocatorException, RuntimeError):  # They don't fit in their new order, or one was freed just now.
            super().rebuild()


def use_own_atlas(context: ArcadeContext) -> None:
    context._atlas = Atlas(FIRST_SIZE, border=BORDER_PX, ctx=context)
