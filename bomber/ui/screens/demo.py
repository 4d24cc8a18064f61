from typing import TYPE_CHECKING

from bomber.bots import Bot
from bomber.generate import generate
from bomber.model.dice import fresh_seed
from bomber.sim import Game
from bomber.sim.game import Party
from bomber.ui.board.view import BoardView
from bomber.ui.draw.canvas import Box
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.landscape import Landscape

if TYPE_CHECKING:
    from bomber.ui.app import App

ROOM = Box(420, 285, 815, 340)
SKILL = "expert"
LINGERING_SECONDS = 2
LARGEST_CELL_COUNT = 1000  # A larger map would be too small to make out here.


class DemoScreen(Landscape):
    """Behind the title, a bot plays the levels that the player has reached."""

    def __init__(self, app: "App") -> None:
        super().__init__(app, app.pack.title_world)
        reached = app.pack.levels[: app.progress.value.levels_open]
        self._specs = [spec for spec in reached if spec.template.width * spec.template.height <= LARGEST_CELL_COUNT]
        self.live: LiveGame | None = None
        self._view: BoardView | None = None

    def update(self, seconds: float) -> None:
        # The window's first frame doesn't wait for it, and it rests behind a menu that covers it.
        if not (self._specs and self.app.frames_drawn and len(self.app.screens) <= 2):
            return
        if self.live is None or self.live.seconds_since_the_end > LINGERING_SECONDS:
            pack, seed = self.app.pack, fresh_seed()
            self._spec = self._specs[seed % len(self._specs)]
            game = Game(generate(self._spec, seed), pack.rules, Party(lives=1))
            self.live, self._view = LiveGame(game, [Bot(game, 0, pack.skills[SKILL])]), None
        events = self.live.advance(seconds)
        if self._view:
            self._view.react(events, self.app.options)

    def draw_scene(self) -> None:
        app, stage = self.app, self.app.stage
        if self.live is None or len(app.screens) > 2:
            super().draw_scene()
            return
        if self._view is None or self._view.stage is not stage:
            artwork, backdrop = self._spec.template.artwork, app.pack.title_world.backdrop
            self._view = BoardView(self.live, artwork, backdrop, app.pack, stage, ROOM, may_scroll=False)
        self._view.draw(app.surface, app.options, may_shake=False)
