"""Behind the title, a bot plays the levels that the player has reached."""

from contextlib import suppress

from bomber.generate import artwork_of, deal, plan
from bomber.model.artwork import Artwork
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
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.common.landscape import Landscape
from bomber.ui.screens.screen import Navigator

ROOM = Box(420, 285, 815, 340)  # The space for the board.
SKILL = "expert"
WAIT_SECONDS = 0.2  # The menu comes first, then the music, and only then is a level read.
LINGERING_SECONDS = 2
LARGEST_CELL_COUNT = 1000  # A larger map would be too small to make out here.


class DemoScreen(Landscape):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, navigator.pack.title_world)
        reached = navigator.pack.levels[: levels_reached(navigator.pack, navigator.progress.value)]
        # It gives nothing away.
        self._specs = [spec for spec in reached if not (spec.solution or spec.is_secret or spec.goal.is_a_puzzle)]
        self.live: LiveGame | None = None
        self._view: BoardView | None = None
        self._next: tuple[LiveGame, Artwork] | None = None  # A level is read in one frame, and drawn from the next.

    def update(self, seconds: float) -> None:
        # The demo pauses while another screen is open over the title menu.
        if len(self.navigator.screens) > 2 or self.age < WAIT_SECONDS:
            return
        if self._next:
            (self.live, self._artwork), self._view, self._next = self._next, None, None
        elif self._specs and (self.live is None or self.live.seconds_since_the_end > LINGERING_SECONDS):
            self._try_a_level()
        if self.live is None:
            return
        events = self.live.advance(seconds)
        if self._view:
            self._view.react(events, self.live.seconds, self.navigator.options)

    def _try_a_level(self) -> None:
        """Begins a random level. One that is broken or too large is dropped, and the next frame tries another."""
        pack, seed = self.navigator.pack, fresh_seed()
        spec = self._specs.pop(index := seed % len(self._specs))
        with suppress(ValidationError):
            if spec.template.width * spec.template.height <= LARGEST_CELL_COUNT:
                planned = plan(spec)
                setup = with_kit(Setup(deal(planned, seed), spec.rules, Party(lives=1)), spec)
                attempt = Attempt(setup, [Seat(skill=pack.skills[SKILL])])
                self._next = LiveGame(attempt, attempt.advance), artwork_of(planned, seed)
                self._specs.insert(index, spec)

    def draw_scene(self) -> None:
        navigator, stage = self.navigator, self.navigator.stage
        if self.live is None or len(navigator.screens) > 2:
            super().draw_scene()
            return
        if self._view is None or self._view.stage is not stage:
            artwork, backdrop = self._artwork, navigator.pack.title_world.backdrop
            self._view = BoardView(self.live.game.setup, artwork, backdrop, navigator.pack, stage, ROOM)
        self._view.draw(navigator.surface, self.live.render_state, navigator.options, may_shake=False)
