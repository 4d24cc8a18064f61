"""The screen on which a level is played, from its opening banner to its outcome."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import sin

from bomber.model.pack import Look
from bomber.model.units import whole_seconds
from bomber.model.words import dotted
from bomber.modes.adventure import Adventure
from bomber.modes.mode import Mode
from bomber.net.rollback.shared_game import SharedGame
from bomber.sim import Outcome
from bomber.sim.players.buttons import BUTTON_ABILITIES, available_action
from bomber.sim.state.events import Event, ItemTaken
from bomber.ui.board.brush import Point
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.prompts import Prompt, draw_prompts, prompts_width
from bomber.ui.draw.styles import WHITE, with_alpha
from bomber.ui.hud import gauges
from bomber.ui.hud.arena import CONTEST_TITLES
from bomber.ui.hud.banners import draw_banner
from bomber.ui.hud.coach import Coach
from bomber.ui.hud.connection import holdup_of, network_status
from bomber.ui.input.controls import Action, Press
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.common.choices import Choices
from bomber.ui.screens.play.board_screen import BoardScreen
from bomber.ui.screens.play.pause import PauseScreen
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.settings.how_to_play import BATTLES, LEVELS
from bomber.ui.shared_live_game import SharedLiveGame

BANNER_SECONDS = 1.5
NEWCOMER_SECONDS = 3.0  # The banner stays this much longer if it introduces new enemies or items.
SKIP_AFTER_SECONDS = 0.3  # After this long, a press skips the opening banner.
FIND_YOURSELF_SECONDS = 1.2  # For this long after the start, a bubble shows each person which hero is theirs.
# The sound for each outcome, and the seconds for which the board stays on screen after it.
AFTERMATH = {
    Outcome.CLEARED: ("level-clear", 1.7),
    Outcome.OUT_OF_TIME: ("time-up", 2.2),
    Outcome.OUT_OF_LIVES: ("", 0.1),
    Outcome.OUT_OF_BOMBS: ("menu-deny", 1.2),
    Outcome.FRIEND_LOST: ("menu-deny", 1.2),
    Outcome.ROUND_OVER: ("level-clear", 2.0),
}


@dataclass(frozen=True)
class PlayCallbacks:
    """The callbacks through which the play screen returns control to the flow that opened it."""

    ways_out: Callable[[], Choices]  # Returns the pause menu's choices for leaving the level.
    on_over: Callable[[], None]
    upgrades: Sequence[str] = ()  # The run's upgrades, which the pause menu shows.


class PlayScreen(BoardScreen):
    """Plays the attempt that is the mode's current one when the screen is created."""

    def __init__(
        self,
        navigator: Navigator,
        mode: Mode,
        callbacks: PlayCallbacks,
        has_opening: bool = True,
        newcomers: Sequence[Look] = (),
    ) -> None:
        spec = mode.spec
        self.shared = navigator.session.shared if navigator.session else None  # Set in a network game.
        live = (
            SharedLiveGame(self.shared)
            if self.shared
            else LiveGame(mode.attempt, partial(mode.advance, navigator.controls.command))
        )
        super().__init__(navigator, live, mode.artwork, spec.setting, self._title_of(mode), spec.hint)
        self.spec, self._mode, self._callbacks, self._newcomers = spec, mode, callbacks, newcomers
        self._endless_seed = mode.run.endless_seed if isinstance(mode, Adventure) else None
        self.offers_stars = self._endless_seed is None
        opening_seconds = BANNER_SECONDS + NEWCOMER_SECONDS if newcomers else BANNER_SECONDS
        self._opening_seconds_left = opening_seconds if has_opening else 0.0
        self._entrance_played = 0.0  # In seconds.
        self._has_started = self._has_called_on_over = False
        self._coach = Coach(self.prompt, navigator.pack.theme.words) if spec.tutorial and len(mode.seats) == 1 else None
        if has_opening:
            navigator.audio.play("level-start")

    @staticmethod
    def _title_of(mode: Mode) -> str:
        """Returns the title shown with the clock. An arena's clock has room only for the round."""
        return dotted(mode.heading, mode.spec.own_name if mode.spec.goal.has_an_exit else "")

    def update(self, seconds: float) -> None:
        if self._opening_seconds_left > 0 and self.is_on_top:
            self._open(seconds)
        self.view.shows_whole_board = self._opening_seconds_left > 0
        if self.shared:
            self._keep_up_with(self.shared, seconds)
        elif self._opening_seconds_left > 0:
            self.navigator.controls.forget_taps()
        elif self.is_on_top:
            seconds = self.view.paced(seconds, self.navigator.options)
            self._play(seconds if self.game.outcome else seconds * self.navigator.options.speed_percent / 100)

    def _open(self, seconds: float) -> None:
        """Plays the bosses' entrance, if there is one, and then counts the banner's time."""
        if self._is_showing_an_entrance:
            if not self._entrance_played:
                self.navigator.audio.play("boss-entrance")
            self._entrance_played += seconds
        else:
            self._opening_seconds_left -= seconds
        self.view.wait(seconds, self._entrance_played if self._is_showing_an_entrance else None)

    @property
    def _is_showing_an_entrance(self) -> bool:
        return self._opening_seconds_left > 0 and self._entrance_played < self.view.entrance_seconds

    def _keep_up_with(self, shared: SharedGame, seconds: float) -> None:
        """Advances a network game. It starts when every machine is ready, and no menu pauses it."""
        shared.is_ready = self._opening_seconds_left <= 0
        if not shared.has_started:
            self.navigator.controls.forget_taps()
            return
        if not self._has_started:
            self._has_started = True
            self._opening_seconds_left = 0
            # This closes any menu that lies over the board.
            self.navigator.show(self)
        if not self._has_called_on_over:
            self._play(seconds)

    def _play(self, seconds: float) -> None:
        earlier_outcome = self.game.outcome
        clock_before = whole_seconds(self.game.ticks_left)
        self._react(self.advance(seconds))
        game = self.game
        if 0 < whole_seconds(game.ticks_left) < min(clock_before, gauges.LAST_SECONDS + 1):
            self.navigator.audio.play("tick")
        if game.outcome:
            sound, lingering_seconds = AFTERMATH[game.outcome]
            if sound and not earlier_outcome:
                self.navigator.audio.play(sound)
            elif earlier_outcome and self.live.seconds_since_the_end >= lingering_seconds:
                self._has_called_on_over = True
                self.navigator.show(self)
                self._callbacks.on_over()

    def _react(self, events: Sequence[Event]) -> None:
        if self._coach:
            self._coach.react(self.game, events)
        for event in events:
            if isinstance(event, ItemTaken):
                self._explain_if_new(event)

    def _explain_if_new(self, taken: ItemTaken) -> None:
        navigator, seat = self.navigator, self._mode.seats[taken.player]
        if not seat.is_a_person_here:
            return
        if taken.spare:  # The player had no use for the item, and was given another.
            look = navigator.pack.item_looks[taken.spare]
            self.explain(replace(look, title=f"{look.title} instead"), prompt=None)
        elif taken.item not in navigator.items_explained:
            navigator.items_explained.add(taken.item)
            is_for_the_button = not self.game.rules.items[taken.item].abilities.isdisjoint(BUTTON_ABILITIES)
            prompt = self.prompt(Action.ACT, "Action", seat.device) if is_for_the_button else None
            self.explain(navigator.pack.item_looks[taken.item], prompt)

    def set_music(self) -> None:
        if self._opening_seconds_left > 0 and self.age < BANNER_SECONDS:
            self.navigator.audio.set_music(None)
        else:
            super().set_music()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.is_on_top or self._is_showing_an_entrance:
            return
        if self._coach and self._opening_seconds_left <= 0:
            self._draw_advice(canvas, self._coach)
        elif self.live.seconds < FIND_YOURSELF_SECONDS:
            self._draw_who_is_who(canvas)
        if self._opening_seconds_left > 0:
            self._draw_opening(canvas)
        elif self.shared and (delay_reason := holdup_of(self.shared)):
            draw_banner(canvas, self.age, above="", heading=delay_reason)
        elif self.game.outcome is Outcome.OUT_OF_TIME:
            draw_banner(canvas, self.live.seconds_since_the_end, above="", heading="Time's up!")
        elif self.game.outcome is Outcome.OUT_OF_BOMBS:
            draw_banner(canvas, self.live.seconds_since_the_end, above="", heading="Out of bombs")

    def caption(self) -> str:
        if self.navigator.session and self.shared:
            return network_status(self.navigator.session, self._mode)
        return super().caption() if self._endless_seed is None else f"Seed {self._endless_seed}"

    def prompts(self) -> list[Prompt]:
        game = self.game
        if len(game.players) > 1:
            return [self.prompt(Action.PAUSE, "Menu" if self.shared else "Pause")]
        has_an_action = not BUTTON_ABILITIES.isdisjoint(game.players[0].powers.abilities)
        action = available_action(game, game.players[0]) or "Action"
        first = self.prompt(Action.ACT, action) if has_an_action else self.prompt(action=None, meaning="Move")
        return [first, self.prompt(Action.BOMB, "Bomb"), self.prompt(Action.PAUSE, "Pause")]

    def on_press(self, press: Press) -> None:
        # `in_play` is the action that the key or button means during play, rather than in menus.
        if press.in_play is Action.PAUSE:
            self._pause()
        elif press.in_play and self._opening_seconds_left > 0 and self.age > SKIP_AFTER_SECONDS:
            self._opening_seconds_left = 0
            self.navigator.controls.forget_taps()
        else:
            super().on_press(press)

    def on_click(self, x: float, y: float) -> None:
        self.interrupt()

    def interrupt(self) -> None:
        if not self.shared:
            self._pause()

    def _pause(self) -> None:
        if not self.game.outcome:
            self.navigator.audio.play("pause")
            # The primer is the page on how to play that the pause menu offers.
            primer = LEVELS if self.game.goal.has_an_exit else BATTLES
            self.navigator.push(
                PauseScreen(self.navigator, self._callbacks.ways_out(), primer, self._callbacks.upgrades)
            )

    def on_quit(self) -> None:
        self._mode.break_off()

    def _draw_opening(self, canvas: Canvas) -> None:
        number, name = self._mode.heading, self.spec.own_name
        above = dotted(number if name else "", CONTEST_TITLES.get(self.game.goal.ending, self.world.title))
        above = dotted(above, "Bonus stage" if self.spec.is_a_bonus else "")
        draw_banner(canvas, self.age - self._entrance_played, above, name or number, self._newcomers)

    def _draw_who_is_who(self, canvas: Canvas) -> None:
        seats = self._mode.seats
        people = [player for player in self.game.players if seats[player.id].is_a_person_here]
        for start in dict.fromkeys(player.start for player in people):
            here = [player for player in people if player.start == start]
            titles = ", ".join(seats[player.id].controller_name for player in here)
            titles = "You" if len(people) == 1 else titles
            self._draw_bubble(canvas, Prompt((), titles), self.live.moment.position(here[0]))

    def _draw_advice(self, canvas: Canvas, coach: Coach) -> None:
        side = self.view.cell_size
        for cell in coach.cells_to_avoid(self.game) - {bomb.cell for bomb in self.game.bombs}:
            canvas.picture(textures.TARGET, *self.view.on_stage(cell), side, colour=with_alpha(WHITE, 0.7))
        if advice := coach.advice(self.game):
            prompt, cell = advice
            hero = self.game.players[0]
            self._draw_bubble(canvas, prompt, self.live.moment.position(hero) if cell == hero.cell else cell)

    def _draw_bubble(self, canvas: Canvas, prompt: Prompt, above: Point) -> None:
        """Draws a speech bubble above a point on the board, or below it if the HUD is in the way."""
        x, y = self.view.on_stage((above[0], above[1] - 0.7))
        width, window = prompts_width(canvas.stage, [prompt]) + 28, canvas.stage.window
        x = max(window.left + 10 + width / 2, min(x, window.right - 10 - width / 2))
        if y < window.top + gauges.TOP_BAND:
            y = self.view.on_stage((above[0], above[1] + 0.5))[1] + 46
        y -= 22 + 2 * sin(self.age * 5)
        canvas.panel(Box.around(x, y, width, 38))
        draw_prompts(canvas, [prompt], x, y)
