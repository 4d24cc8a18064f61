"""An attempt at a level, from its opening banner to its last moment."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sin
from typing import TYPE_CHECKING

from bomber.model.kinds import Ability
from bomber.model.pack import LevelSpec, Look
from bomber.model.units import whole_seconds
from bomber.replay import replay_bytes
from bomber.saves.replays import keep_replay
from bomber.sim import Outcome
from bomber.sim.events import Event, ItemTaken, PlayerFell
from bomber.ui.board.brush import Point
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.prompts import Prompt, draw_prompts, prompts_width
from bomber.ui.draw.theme import WHITE, with_alpha
from bomber.ui.hud import gauges
from bomber.ui.hud.banners import dotted, draw_banner
from bomber.ui.hud.coach import Coach
from bomber.ui.input.controls import Action, Press
from bomber.ui.live_game import LiveGame
from bomber.ui.modes.seats import Seat
from bomber.ui.screens.board_screen import BoardScreen
from bomber.ui.screens.pause import Choices, PauseScreen

if TYPE_CHECKING:
    from bomber.ui.app import App

BANNER_SECONDS = 1.5
NEWCOMER_SECONDS = 3.0
SKIP_AFTER_SECONDS = 0.3
SHORTEST_REPLAY_TICKS = 60
LAST_SECONDS = 10
FIND_YOURSELF_SECONDS = 1.2
AFTERMATH = {
    Outcome.CLEARED: ("level-clear", 1.7),
    Outcome.OUT_OF_TIME: ("time-up", 2.2),
    Outcome.OUT_OF_LIVES: ("", 0.1),
    Outcome.ROUND_OVER: ("level-clear", 2.0),
}


@dataclass(frozen=True)
class Billing:
    """How a level is announced. One with no opening starts at once."""

    number: str
    seats: Sequence[Seat]
    newcomers: Sequence[Look] = ()
    has_opening: bool = True


@dataclass(frozen=True)
class Handover:
    """How play hands back to the mode that began it."""

    ways_out: Callable[[], Choices]
    on_over: Callable[[], None]
    on_life_lost: Callable[[], None] = lambda: None
    on_decided: Callable[[], None] = lambda: None
    on_quit: Callable[[], None] = lambda: None


class PlayScreen(BoardScreen):
    def __init__(self, app: "App", live: LiveGame, spec: LevelSpec, billing: Billing, handover: Handover) -> None:
        super().__init__(app, live, spec.template.artwork, spec.world, dotted(billing.number, spec.own_name))
        self.spec, self._billing, self._handover = spec, billing, handover
        self._opening_left = (BANNER_SECONDS + NEWCOMER_SECONDS * bool(billing.newcomers)) * billing.has_opening
        self._coach = Coach(self.game, self.prompt) if spec.tutorial and len(billing.seats) == 1 else None
        if billing.has_opening:
            app.audio.play("level-start")

    def update(self, seconds: float) -> None:
        if not self.is_on_top:
            return
        if self._opening_left > 0:
            self._opening_left -= seconds
            self.app.controls.forget_taps()
            return
        game, was_decided, clock_before = self.game, self.game.outcome, whole_seconds(self.game.ticks_left)
        self._react(self.advance(seconds if was_decided else seconds * self.app.options.speed_percent / 100))
        if 0 < whole_seconds(game.ticks_left) < min(clock_before, LAST_SECONDS + 1):
            self.app.audio.play("tick")
        if game.outcome:
            sound, lingering_seconds = AFTERMATH[game.outcome]
            if not was_decided:
                self._handover.on_decided()
                self._keep_replay()
                if sound:
                    self.app.audio.play(sound)
            elif self.live.seconds_since_the_end >= lingering_seconds:
                self._handover.on_over()

    def _react(self, events: Sequence[Event]) -> None:
        app, seats = self.app, self._billing.seats
        if self._coach:
            self._coach.react(events)
        if any(isinstance(event, PlayerFell) for event in events) and not self.game.outcome:
            self._handover.on_life_lost()
        for event in events:
            if not isinstance(event, ItemTaken) or seats[event.player.number].skill:
                continue
            if event.item.name not in app.items_explained:
                app.items_explained.add(event.item.name)
                prompt = self.prompt(Action.DETONATE, "Set off", seats[event.player.number].device)
                self.explain(
                    app.pack.item_looks[event.item.name], prompt if Ability.REMOTE in event.item.abilities else None
                )

    def _keep_replay(self) -> None:
        recorder, self.live.recorder = self.live.recorder, None
        if recorder and (self.game.outcome or self.game.tick >= SHORTEST_REPLAY_TICKS):
            keep_replay(replay_bytes(recorder.replay), self.app.notices.post)

    def set_music(self) -> None:
        if self._opening_left > 0 and self.age < BANNER_SECONDS:
            self.app.audio.set_music(None)
        else:
            super().set_music()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.is_on_top:
            return
        if self._opening_left > 0:
            self._draw_opening(canvas)
        elif self.game.outcome is Outcome.OUT_OF_TIME:
            draw_banner(canvas, self.live.seconds_since_the_end, "", "Time's up!")
        if self._coach and self._opening_left <= 0:
            self._draw_advice(canvas, self._coach)
        elif self.live.seconds < FIND_YOURSELF_SECONDS:
            self._draw_who_is_who(canvas)

    def prompts(self) -> list[Prompt]:
        if len(self.game.players) > 1:
            return [self.prompt(Action.PAUSE, "Pause")]
        has_remote = Ability.REMOTE in self.game.players[0].powers.abilities
        first = self.prompt(Action.DETONATE, "Set off") if has_remote else self.prompt(None, "Move")
        return [first, self.prompt(Action.BOMB, "Bomb"), self.prompt(Action.PAUSE, "Pause")]

    def on_press(self, press: Press) -> None:
        if press.in_play is Action.PAUSE:
            self.interrupt()
        elif press.in_play and self._opening_left > 0 and self.age > SKIP_AFTER_SECONDS:
            self._opening_left = 0
            self.app.controls.forget_taps()

    def on_click(self, x: float, y: float) -> None:
        self.interrupt()

    def interrupt(self) -> None:
        if not self.game.outcome:
            self.app.audio.play("pause")
            self.app.push(PauseScreen(self.app, self._handover.ways_out()))

    def on_quit(self) -> None:
        self._handover.on_quit()

    def on_gone(self) -> None:
        self._keep_replay()

    def _draw_opening(self, canvas: Canvas) -> None:
        number, name = self._billing.number, self.spec.own_name
        above = dotted(number if name else "", self.world.title)
        draw_banner(canvas, self.age, above, name or number, self._billing.newcomers)

    def _draw_who_is_who(self, canvas: Canvas) -> None:
        seats = self._billing.seats
        people = [player for player in self.game.players if not seats[player.number].skill]
        for start in dict.fromkeys(player.start for player in people):
            here = [player for player in people if player.start == start]
            titles = ", ".join(seats[player.number].title for player in here)
            self._draw_bubble(canvas, Prompt((), titles), self.live.position(here[0]))

    def _draw_advice(self, canvas: Canvas, coach: Coach) -> None:
        side = self.view.viewport.cell_px / canvas.stage.scale
        for cell in coach.cells_to_avoid() - self.game.bombs.keys():
            canvas.picture(textures.TARGET, *self.view.on_stage(cell), side, colour=with_alpha(WHITE, 0.7))
        if advice := coach.advice():
            prompt, cell = advice
            hero = self.game.players[0]
            self._draw_bubble(canvas, prompt, self.live.position(hero) if cell == hero.cell else cell)

    def _draw_bubble(self, canvas: Canvas, prompt: Prompt, above: Point) -> None:
        x, y = self.view.on_stage((above[0], above[1] - 0.7))
        width, window = prompts_width(canvas, [prompt]) + 28, canvas.stage.window
        x = max(window.left + 10 + width / 2, min(x, window.right - 10 - width / 2))
        if y < window.top + gauges.TOP_BAND:
            y = self.view.on_stage((above[0], above[1] + 0.5))[1] + 46
        y -= 22 + 2 * sin(self.age * 5)
        canvas.panel(Box.around(x, y, width, 38))
        draw_prompts(canvas, [prompt], x, y)
