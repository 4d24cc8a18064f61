"""Shows a recorded game."""

from collections.abc import Callable
from textwrap import shorten

from bomber.language import _, format_plain_number, pack_text, pgettext
from bomber.model.artwork import Artwork
from bomber.model.pack import World
from bomber.model.units import TICKS_PER_SECOND, minutes_and_seconds
from bomber.model.words import join_with_dots
from bomber.replay import Playback, Replay
from bomber.sim import Outcome
from bomber.ui.draw.canvas import STAGE_CENTRE_X, Box, Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.styles import FADED, GOLD, KEY_CAP, SOOT
from bomber.ui.hud.fates import outcome_text
from bomber.ui.hud.footer import FOOTER_HEIGHT, FooterLine
from bomber.ui.input.controls import Action, Press
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.play.board_screen import BoardScreen
from bomber.ui.screens.screen import Navigator

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
END_BANNER_DELAY_SECONDS = 1.5
LONGEST_TITLE = 24
SKIP_TICKS = 5 * TICKS_PER_SECOND
BAR_WIDTH = 960  # It leaves room for the minimap.
BAR_REACH = 12  # A click counts as on the seek bar if it is at most this far above or below it.
SKIPS = {Action.LEFT: -SKIP_TICKS, Action.RIGHT: SKIP_TICKS}
SPEED_STEPS = {Action.DOWN: -1, Action.UP: 1}


class ReplayScreen(BoardScreen):
    def __init__(
        self, navigator: Navigator, replay: Replay, artwork: Artwork, world: World, leave: Callable[[], None]
    ) -> None:
        self._playback = Playback(replay)
        self._leave = leave
        self._length_ticks = len(replay.commands)
        self._timed_ticks = replay.timed_ticks  # Like a best time, it leaves out the tick that clears a level.
        self._title = replay.title
        super().__init__(navigator, LiveGame(self._playback, self._playback.advance), artwork, world)
        self.speed: float = 1
        self.is_paused = self._is_bar_held = False

    @property
    def title(self) -> str:
        return pack_text(self._title)

    def update(self, seconds: float) -> None:
        if self.is_on_top and not self.is_paused:
            self.advance(seconds if self.live_game.is_over else seconds * self.speed)

    def seek(self, tick: int) -> None:
        self._playback.seek(tick)
        self.live_game.reset_after_seek()
        self.dialogue.speeches.clear()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.is_on_top:
            return
        bar = self._bar
        share = self.game.tick / max(1, self._length_ticks)
        canvas.fill(bar.inset(-2, -2), SOOT)
        canvas.fill(bar, FADED)
        canvas.fill(bar._replace(width=bar.width * share), GOLD)
        canvas.panel(Box.around(bar.left + bar.width * share, bar.centre_y - 1, 12, 16), KEY_CAP)
        if (banner_seconds := self.live_game.seconds_since_the_end - END_BANNER_DELAY_SECONDS) > 0:
            has_a_round_ended = self.game.outcome is Outcome.ROUND_OVER
            self.draw_banner(
                canvas,
                banner_seconds,
                above=outcome_text(self.game) if has_a_round_ended else "",
                heading=_("End of the replay"),
            )

    def prompts(self) -> list[Prompt]:
        verb = pgettext("a replay", "Play") if self.is_paused else _("Pause")
        confirm = self.prompt(Action.CONFIRM, _("Again") if self.live_game.is_over else verb)
        seek, speed = (
            Prompt(("◄", "►"), _("Seek"), confirm.is_gamepad),
            Prompt(("▲", "▼"), _("Speed"), confirm.is_gamepad),
        )
        return [confirm, seek, speed, self.prompt(Action.BACK, _("Leave"))]

    def footer_line(self) -> FooterLine:
        """Shows no hint, since the seek bar takes its place and a viewer has no use for one."""
        return FooterLine("")

    def caption(self) -> str:
        pace = _("Paused") if self.is_paused else f"×{format_plain_number(self.speed)}"
        tick = min(self.game.tick, self._timed_ticks)
        position = f"{minutes_and_seconds(tick)} / {minutes_and_seconds(self._timed_ticks)}"
        # A battle, which has no exit, shows no title here.
        title = shorten(self.title, LONGEST_TITLE, placeholder="…") if self.game.goal.has_an_exit else ""
        return join_with_dots(title, _("Seed {seed}", seed=self.game.level.seed), pace, position)

    def on_press(self, press: Press) -> None:
        if press.menu_action is Action.BACK:
            self.back()
        elif press.menu_action is Action.CONFIRM:
            self._toggle()
        elif press.menu_action in SKIPS:
            self.on_repeat(press)
        elif press.menu_action in SPEED_STEPS:
            self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + SPEED_STEPS[press.menu_action], len(SPEEDS) - 1))]
        else:
            super().on_press(press)

    def on_repeat(self, press: Press) -> None:
        if press.menu_action in SKIPS:
            self.seek(self.game.tick + SKIPS[press.menu_action])

    def on_click(self, x: float, y: float) -> None:
        self._is_bar_held = abs(y - self._bar.centre_y) <= BAR_REACH
        if self._is_bar_held:
            self.on_drag(x, y)
        else:
            self._toggle()

    def on_drag(self, x: float, y: float) -> None:
        if self._is_bar_held:
            self.seek(round((x - self._bar.left) / self._bar.width * self._length_ticks))

    def back(self) -> None:
        self._leave()

    @property
    def _bar(self) -> Box:
        """The seek bar's box, which lies just above the footer."""
        return Box.around(STAGE_CENTRE_X, self.footer_room.bottom - FOOTER_HEIGHT - 6, BAR_WIDTH, 6)

    def _toggle(self) -> None:
        """Pauses or resumes the replay, or starts it again if it is over."""
        if is_over := self.live_game.is_over:
            self.seek(0)
        self.is_paused = not (is_over or self.is_paused)
