"""A world's backdrop and music, to go behind menus."""

from bomber.model.pack import World
from bomber.ui.draw.surface import Backdrop
from bomber.ui.screens.common.picture_screen import PictureScreen
from bomber.ui.screens.screen import Navigator


class BackdropScreen(PictureScreen):
    """The music waits for `silent_seconds`, so that a jingle can finish first."""

    def __init__(self, navigator: Navigator, world: World, silent_seconds: float = 0) -> None:
        super().__init__(navigator)
        self._world, self._silent_seconds = world, silent_seconds

    @property
    def _backdrop(self) -> Backdrop:
        return self.navigator.surface.backdrop_from(self._world.backdrop)

    def set_music(self) -> None:
        self.navigator.audio.set_music(self._world.music if self.seconds_open >= self._silent_seconds else None)
