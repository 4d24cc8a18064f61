"""The base class of screens whose scene is one picture that fills the window."""

from abc import ABC, abstractmethod

from bomber.ui.draw.frame_budget import ResumableWork
from bomber.ui.draw.surface import Backdrop
from bomber.ui.screens.screen import Screen


class PictureScreen(Screen, ABC):
    @property
    @abstractmethod
    def _backdrop(self) -> Backdrop: ...

    def prepare_scene(self) -> ResumableWork:
        yield from self.navigator.surface.prepare(self._backdrop)

    def draw_scene(self) -> None:
        self.navigator.surface.draw_backdrop(self._backdrop)
