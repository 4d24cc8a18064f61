"""An attempt at a level, from its opening banner to its last moment."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sin
from typing import TYPE_CHECKING

from bomber.model.kinds import Ability
from bomber.model.pack import LevelSpec, Look
from bomber.model.units import whole_seconds
from bomber.sim import Outcome
from bomber.sim.events import Event, ItemTaken
from bomber.ui.board.brush import Point
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_RIGHT, Box, Canvas
from bomber.ui.draw.prompts import Prompt, draw_prompts, prompts_width
from bomber.ui.draw.theme import LILAC, WHITE, with_alpha
from bomber.ui.hud import gauges
from bomber.ui.hud.banners import draw_banner, draw_look
from bomber.ui.hud.coach import Coach
from bomber.ui.input.controls import Action, Press
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.board_screen import BoardScreen
from bomber.ui.screens.pause import Choices, PauseScreen

if TYPE_CHECKING:
    from bomber.ui.app import App

BANNER_SECONDS = 1.5
NEWCOMER_SECONDS = 3.0
SKIP_AFTER_SECONDS = 0.3
EXPLANATION_SECONDS = 5
LAST_SECONDS = 10
FIND_YOURSELF_SECONDS = 1.2
AFTERMATH = {
    Outcome.CLEARED: ("level-clear", 1.7),
    Outcome.OUT_OF_TIME: ("time-up", 2.2),
    Outcome.OUT_OF_LIVES: ("", 0.1),
}


@dataclass(frozen=True)
class Billing:
    """How a level is announced. One with no opening starts at once."""

    number: str
    newcomers: Sequence[Look] = ()
    has_opening: bool = True


@dataclass(frozen=True)
class Handover:
    """How play hands back to the mode that began it."""

    ways_out: Choices
    on_decided: Callable[[], None]
    on_over: Callable[[], None]
    on_quit: Callable[[], None]


class PlayScreen(BoardScreen):
    def __init__(self, app: "App", live: LiveGame, spec: LevelSpec, billing: Billing, handover: Handover) -> None:
        super().__init__(app, live, spec.template.artwork, spec.world)
        self.spec, self._billing, self._handover = spec, billing, handover
        self._opening_left = (BANNER_SECONDS + NEWCOMER_SECONDS * bool(billing.newcomers)) * billing.has_opening
        self._coach = Coach(self.game, self.prompt) if spec.tutorial else None
        self._explained: tuple[Look, float] | None = None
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
        self.advance(seconds if was_decided else seconds * self.app.options.speed_percent / 100)
        if 0 < whole_seconds(game.ticks_left) < min(clock_before, LAST_SECONDS + 1):
            self.app.audio.play("tick")
        if game.outcome:
            sound, lingering_seconds = AFTERMATH[game.outcome]
            if not was_decided:
                self._handover.on_decided()
                if sound:
                    self.app.audio.play(sound)
            elif self.live.seconds_since_the_end >= lingering_seconds:
                self._handover.on_over()

    def react(self, events: Sequence[Event]) -> None:
        super().react(events)
        if self._coach:
            self._coach.react(events)
        for event in events:
            if isinstance(event, ItemTaken) and event.item.name not in self.app.items_explained:
                self.app.items_explained.add(event.item.name)
                self._explained = self.app.pack.item_looks[event.item.name], self.live.seconds

    def set_music(self) -> None:
        if self._opening_left > 0 and self.age < BANNER_SECONDS:
            self.app.audio.set_music(None)
        else:
            super().set_music()

    def draw(self, canvas: Canvas) -> None:
        self.draw_top_gauges(canvas)
        if not self.is_on_top:
            return
        self._draw_bottom_gauges(canvas)
        if self._opening_left > 0:
            billing = self._billing
            draw_banner(canvas, self.age, f"{billing.number}  ·  {self.world.title}", self.spec.name, billing.newcomers)
        elif self.game.outcome is Outcome.OUT_OF_TIME:
            draw_banner(canvas, self.live.seconds_since_the_end, "", "Time's up!")
        if self._coach and self._opening_left <= 0:
            self._draw_advice(canvas, self._coach)
        elif self.live.seconds < FIND_YOURSELF_SECONDS and len(self.game.players) == 1:
            self._draw_bubble(canvas, Prompt((), "You"), self.live.position(self.game.players[0]))

    def draw_top_gauges(self, canvas: Canvas) -> None:
        gauges.draw_lives_and_score(canvas, self.game)
        gauges.draw_clock(canvas, self.game, f"{self._billing.number}  ·  {self.spec.name}", self.app.options.flashes)
        gauges.draw_goal(canvas, self.game, self.app.pack)

    def prompts(self) -> list[Prompt]:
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
            self.app.push(PauseScreen(self.app, self._handover.ways_out))

    def on_quit(self) -> None:
        self._handover.on_quit()

    def _draw_bottom_gauges(self, canvas: Canvas) -> None:
        game, seed = self.game, f"Seed {self.game.level.seed}"
        right = gauges.bottom_box(canvas, 676, 580)
        if len(game.players) > 1:
            gauges.draw_player_cards(canvas, game, self.app.pack)
            canvas.text(seed, right.right - 8, canvas.stage.window.top + 12, 14, align=FLUSH_RIGHT, outlined=True)
            right = gauges.top_box(canvas, 846, 410)
        else:
            left = gauges.bottom_box(canvas, gauges.MARGIN, 580)
            canvas.panel(left)
            inside = left._replace(left=left.left + 16, width=left.width - 32)
            gauges.draw_powers(canvas, game, game.players[0], self.app.pack, inside)
        if self._explained and (age := self.live.seconds - self._explained[1]) < EXPLANATION_SECONDS:
            canvas.panel(right)
            draw_look(canvas, self._explained[0], right, age)
        elif len(game.players) == 1:
            canvas.panel(right)
            draw_prompts(canvas, self.prompts(), right.x, right.top + 25)
            canvas.text(seed, right.x, right.bottom - 14, 14, LILAC)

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
        y -= 22 + 2 * sin(self.age * 5)
        canvas.panel(Box.around(x, y, width, 38))
        draw_prompts(canvas, [prompt], x, y)
