"""Replays the last seconds of a battle round in a loop, beside the scoreboard."""

from collections.abc import Sequence

from bomber.language import _
from bomber.modes.battle import Battle
from bomber.sim import Game
from bomber.sim.state.events import Event
from bomber.ui.board.view import BoardView
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.frame_budget import ResumableWork
from bomber.ui.draw.styles import GOLD
from bomber.ui.hud.fates import how_the_round_ended
from bomber.ui.kit import Column, Label, Widget, draw_widget
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.screen import Navigator, Screen

BOARD_BOX = Box(34, 96, 660, 500)
CAPTION_HEIGHT = 60
SLOW_TICKS, SLOW_PACE = 50, 0.4  # The last ticks play in slow motion, at this share of the usual speed.
LINGERING_SECONDS = 1.8


class _StoredStates:
    """Steps through stored game states, one for each tick."""

    def __init__(self, states: Sequence[Game]) -> None:
        self._states, self.ticks_left = states, len(states) - 1

    @property
    def game(self) -> Game:
        return self._states[-1 - self.ticks_left]

    @property
    def is_over(self) -> bool:
        return not self.ticks_left

    def advance(self) -> list[Event]:
        self.ticks_left -= 1
        return self.game.events


class HighlightScreen(Screen):
    def __init__(self, navigator: Navigator, battle: Battle) -> None:
        super().__init__(navigator)
        self._states = list(battle.last_moments)
        self._artwork = battle.artwork
        self._backdrop = battle.spec.world.backdrop
        self._caption = how_the_round_ended(battle.game, navigator.pack, battle.deaths)
        self._view: BoardView | None = None
        self._rewind()

    def update(self, seconds: float) -> None:
        if self.live.seconds_since_the_end > LINGERING_SECONDS:
            self._rewind()
        events = self.live.advance(seconds * (SLOW_PACE if 0 < self._playback.ticks_left < SLOW_TICKS else 1))
        if self._view:
            self._view.react(events, self.live.game, self.live.seconds, self.navigator.options)

    def prepare_scene(self) -> ResumableWork:
        yield  # Making the view is slow, so it may wait for another frame.
        yield from self._view_on_the_stage().prepare(self.navigator.surface, self.live.render_state)

    def draw_scene(self) -> None:
        navigator = self.navigator
        self._view_on_the_stage().draw(navigator.surface, self.live.render_state, navigator.options, may_shake=False)

    def _view_on_the_stage(self) -> BoardView:
        navigator = self.navigator
        if self._view is None or self._view.stage is not navigator.stage:
            self._view = BoardView(
                self.live.game.setup, self._artwork, self._backdrop, navigator.pack, navigator.stage, BOARD_BOX
            )
        return self._view

    def draw(self, canvas: Canvas) -> None:
        heading = Label(_("The deciding seconds"), 28, GOLD, CENTRED, lines=1, outlined=True)
        caption = Label(self._caption, 22, align=CENTRED, lines=2, outlined=True, height=CAPTION_HEIGHT)
        widget = Column(heading, Widget(grow=1), caption, gap=0, grow=1)
        draw_widget(canvas, widget, BOARD_BOX.inset(0, -CAPTION_HEIGHT - 14))

    def _rewind(self) -> None:
        self._playback = _StoredStates(self._states)
        self.live = LiveGame(self._playback, self._playback.advance)
