"""A game on the board, with its gauges and sounds: what playing, replaying and the title's demo share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bomber.model.artwork import Artwork
from bomber.model.pack import World
from bomber.sim.events import Event
from bomber.ui.board.view import BoardView
from bomber.ui.draw.canvas import Box, Stage
from bomber.ui.hud.gauges import board_room
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.screen import Screen

if TYPE_CHECKING:
    from bomber.ui.app import App


class BoardScreen(Screen):
    def __init__(self, app: "App", live: LiveGame, artwork: Artwork, world: World) -> None:
        super().__init__(app)
        self.live, self.game, self.world = live, live.game, world
        self._artwork = artwork
        self._view: BoardView | None = None

    @property
    def view(self) -> BoardView:
        stage = self.app.canvas.stage
        if self._view is None or self._view.stage is not stage:
            self._view = BoardView(
                self.live, self._artwork, self.world.backdrop, self.app.pack, stage, self.room(stage)
            )
        return self._view

    def room(self, stage: Stage) -> Box:
        return board_room(stage)

    def advance(self, seconds: float) -> None:
        self.react(self.live.advance(seconds))

    def react(self, events: Sequence[Event]) -> None:
        self.view.react(events, self.app.options)
        self.app.audio.react(events)

    def draw_scene(self) -> None:
        self.view.draw(self.app.surface, self.app.options, is_running=self.is_on_top)

    def set_music(self) -> None:
        self.app.audio.set_music(None if self.game.outcome else self.world.music, is_ducked=not self.is_on_top)
