"""The window of `bomber play --watch`."""

from collections.abc import Callable
from functools import partial

from bomber.model.words import counted
from bomber.modes.workbench import Workbench
from bomber.ui.draw.canvas import Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.hud.banners import draw_text_card
from bomber.ui.hud.problems import draw_problems
from bomber.ui.input.controls import STEERING, Action, Press
from bomber.ui.screens.play.play import PlayCallbacks, PlayScreen
from bomber.ui.screens.screen import Navigator


class WorkbenchScreen(PlayScreen):
    """The level stays frozen (`is_held`), with no menu over it, until the designer presses a play control."""

    def __init__(
        self,
        navigator: Navigator,
        bench: Workbench,
        callbacks: PlayCallbacks,
        show_the_deal: Callable[[], None],
        apply_saves: Callable[[], None],
    ) -> None:
        """`show_the_deal` shows a newly dealt level, and `apply_saves` takes in any files that the designer saved."""
        super().__init__(navigator, bench, callbacks, has_opening=False)
        self._bench, self._show_the_deal, self._apply_saves = bench, show_the_deal, apply_saves
        self.is_held = True
        self._warnings = bench.problems_here

    def update(self, seconds: float) -> None:
        if not self.is_held:
            super().update(seconds)
        self._apply_saves()

    def draw_scene(self) -> None:
        self.view.shows_hidden = self._bench.shows_hidden  # Whether what lies under the bricks is shown.
        self.view.shows_whole_board = self.is_held
        super().draw_scene()

    def set_music(self) -> None:
        if self.is_held:
            self.navigator.audio.set_music(None)
        else:
            super().set_music()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.is_on_top and self.is_held and self._bench.story and not self._bench.shows_hidden:
            draw_text_card(canvas, self.spec.name, self._bench.story)
        problems, errors = self._warnings, self._bench.errors
        if self.is_on_top and self.is_held and not errors and problems:
            draw_problems(canvas, counted(len(problems), "warning"), problems, most_height=130)
        elif self.is_on_top and errors:
            draw_problems(canvas, f"{counted(len(errors), 'error')}. This is the last good level.", errors)

    def prompts(self) -> list[Prompt]:
        return [Prompt(("F5",), "Seed"), Prompt(("PgUp", "PgDn"), "Level"), Prompt(("Tab",), "Look under")]

    def caption(self) -> str:
        caption = self.details() + "  ·  Watching for saves"
        return f"{caption}  ·  Move to play" if self.is_held else caption

    def on_press(self, press: Press) -> None:
        bench = self._bench
        deal_by_key: dict[str, Callable[[], None]] = {
            "F5": bench.deal_another_seed,
            "PAGEUP": partial(bench.turn_to_next, -1),
            "PAGEDOWN": partial(bench.turn_to_next, 1),
        }
        # `in_play` is the action that the key or button means during play, if any.
        if press.in_play is Action.PAUSE:
            super().interrupt()
        elif press.in_play:
            if self.is_held and press.in_play not in STEERING:
                self.navigator.controls.forget_taps()  # The press that starts play must not also lay a bomb.
            self.is_held = False
        elif press.control == "TAB":
            bench.shows_hidden = not bench.shows_hidden
        elif deal := deal_by_key.get(press.control):
            deal()
            self._show_the_deal()
        else:
            super().on_press(press)

    def interrupt(self) -> None:
        self.is_held = True
