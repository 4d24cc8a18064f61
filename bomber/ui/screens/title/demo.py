"""Behind the title, a bot plays the levels that the player has reached."""

from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from bomber.generate import artwork_of, deal, plan
from bomber.library.background import in_the_background
from bomber.model.artwork import Artwork
from bomber.model.pack import LevelSpec
from bomber.model.party import Party
from bomber.model.problem import ValidationError
from bomber.modes.attempt import Attempt
from bomber.modes.kit import with_kit
from bomber.modes.seats import Seat
from bomber.modes.seeds import fresh_seed
from bomber.modes.unlocks import levels_reached
from bomber.sim import Setup
from bomber.ui.board.view import BoardView
from bomber.ui.draw.canvas import Box
from bomber.ui.draw.frame_budget import ResumableWork
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.common.landscape import BackdropScreen
from bomber.ui.screens.screen import Navigator

BOARD_BOX = Box(420, 285, 815, 340)
SKILL = "expert"
WAIT_SECONDS = 0.2  # The menu comes first, then the music, and only then is a level read.
LINGERING_SECONDS = 2
LARGEST_CELL_COUNT = 1000  # A larger map would be too small to make out here.


class DemoScreen(BackdropScreen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, navigator.pack.title_world)
        reached = navigator.pack.levels[: levels_reached(navigator.pack, navigator.progress.value)]
        # Puzzles, secret levels and levels with a recorded solution are left out, so that the demo spoils none of them.
        self._specs = [spec for spec in reached if not (spec.solution or spec.is_secret or spec.goal.is_a_puzzle)]
        self.live: LiveGame | None = None
        self._view: BoardView | None = None
        self._preparation: ResumableWork = iter(())
        self._index = 0  # The index in `_specs` of the level that was last chosen.
        self._dealing: Future[tuple[Setup, Artwork] | None] | None = None

    @property
    def _is_covered(self) -> bool:
        """Whether another screen is open over the bottom two, which are this one and the title menu."""
        return len(self.navigator.screens) > 2

    def update(self, seconds: float) -> None:
        if self._is_covered or self.seconds_open < WAIT_SECONDS:
            return
        if self._dealing:
            if self._dealing.done():
                dealt, self._dealing = self._dealing.result(), None
                if dealt:
                    self._begin(*dealt)
                else:
                    del self._specs[self._index]
        elif self._specs and (self.live is None or self.live.seconds_since_the_end > LINGERING_SECONDS):
            self._index = (seed := fresh_seed()) % len(self._specs)
            self._dealing = in_the_background(partial(_deal, self._specs[self._index], seed))
        if self.live is None:
            return
        events = self.live.advance(seconds)
        if self._view:
            self._view.react(events, self.live.game, self.live.seconds, self.navigator.options)

    def _begin(self, setup: Setup, artwork: Artwork) -> None:
        attempt = Attempt(setup, [Seat(bot_skill=self.navigator.pack.skills[SKILL])])
        self.live, self._artwork, self._view = LiveGame(attempt, attempt.advance), artwork, None

    def draw_scene(self) -> None:
        navigator, stage = self.navigator, self.navigator.stage
        if self.live and not self._is_covered:
            if self._view is None or self._view.stage is not stage:
                artwork, backdrop = self._artwork, navigator.pack.title_world.backdrop
                self._view = BoardView(self.live.game.setup, artwork, backdrop, navigator.pack, stage, BOARD_BOX)
                self._preparation = self._view.prepare(navigator.surface, self.live.render_state)
            # Until the preparation is done, only the backdrop is drawn.
            if navigator.budget.run_steps_until_spent(self._preparation):
                self._view.draw(navigator.surface, self.live.render_state, navigator.options, may_shake=False)
                return
        super().draw_scene()


def _deal(spec: LevelSpec, seed: int) -> tuple[Setup, Artwork] | None:
    """Reads a level and generates it from the seed. It returns None for one that is broken or too large."""
    with suppress(ValidationError):
        if spec.template.width * spec.template.height <= LARGEST_CELL_COUNT:
            planned = plan(spec)
            return with_kit(Setup(deal(planned, seed), spec.rules, Party(lives=1)), spec), artwork_of(planned, seed)
    return None
