"""Shows a recorded game."""

from functools import partial

from bomber.model.artwork import Artwork
from bomber.model.pack import World
from bomber.model.units import clock_face
from bomber.replay import Playback, Replay
from bomber.sim import Outcome
from bomber.ui.draw.canvas import Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.hud.banners import draw_banner
from bomber.ui.hud.fates import outcome_of
from bomber.ui.input.controls import Action, Press
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.board_screen import BoardScreen
from bomber.ui.screens.screen import Host

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
LINGERING_SECONDS = 1.5


class ReplayScreen(BoardScreen):
    def __init__(self, host: Host, replay: Replay, artwork: Artwork, world: World) -> None:
        playback = Playback(replay)
        super().__init__(host, LiveGame(playback, playback.advance), artwork, world, replay.title)
        self._again = partial(ReplayScreen, host, replay, artwork, world)
        self._length = len(replay.commands)
        self.speed: float = 1
        self.is_paused = False

    def update(self, seconds: float) -> None:
        if not self.is_paused:
            self.advance(seconds if self.live.is_over else seconds * self.speed)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (age := self.live.seconds_since_the_end - LINGERING_SECONDS) > 0:
            is_decided = self.game.outcome is Outcome.ROUND_OVER
            draw_banner(canvas, age, outcome_of(self.game) if is_decided else "", "End of the replay")

    def prompts(self) -> list[Prompt]:
        verb = "Again" if self.live.is_over else "Play" if self.is_paused else "Pause"
        return [self.prompt(Action.CONFIRM, verb), Prompt(("◄", "►"), "Speed"), self.prompt(Action.BACK, "Quit")]

    def caption(self) -> str:
        pace = "Paused" if self.is_paused else f"×{self.speed:g}"
        return f"{pace}  ·  {clock_face(self.game.tick)} of {clock_face(self._length)}  ·  {super().caption()}"

    def on_press(self, press: Press) -> None:
        if press.in_menus is Action.BACK:
            self.host.quit()
        elif press.in_menus is Action.CONFIRM:
            self._toggle()
        elif way := {Action.LEFT: -1, Action.RIGHT: 1}.get(press.in_menus or Action.CONFIRM):
            self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + way, len(SPEEDS) - 1))]
        else:
            super().on_press(press)

    def on_click(self, x: float, y: float) -> None:
        self._toggle()

    def _toggle(self) -> None:
        if self.live.is_over:
            self.host.show(self._again())
        else:
            self.is_paused = not self.is_paused
