"""The window of `bomber play --watch`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bomber.language import _, ngettext
from bomber.model.problem import ValidationError
from bomber.model.solution import Solution
from bomber.model.words import dotted
from bomber.modes.workbench import Workbench
from bomber.ui.draw.canvas import Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.hud.banners import draw_text_card
from bomber.ui.hud.problems import draw_problems
from bomber.ui.input.controls import STEERING, Action, Press
from bomber.ui.screens.common.choices import Choices
from bomber.ui.screens.common.dialog import DialogScreen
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
        super().__init__(navigator, bench, replace(callbacks, on_over=self._offer_to_record), has_opening=False)
        self._deal_again = callbacks.on_over
        self._bench, self._show_the_deal, self._apply_saves = bench, show_the_deal, apply_saves
        self.is_held = True
        self._warnings = bench.problems_here
        self._is_unproved = any(problem.is_unproved for problem in self._warnings)
        self._can_be_proved = self._is_unproved and self.spec.goal.has_an_exit and not bench.pack.is_a_lone_map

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
            heading = ngettext("{count} warning", "{count} warnings", len(problems))
            if self._can_be_proved:
                heading = dotted(heading, _("Win with no life lost, to record a solution"))
            draw_problems(canvas, heading, problems, most_height=130)
        elif self.is_on_top and errors:
            heading = ngettext(
                "{count} error. This is the last good level.",
                "{count} errors. This is the last good level.",
                len(errors),
            )
            draw_problems(canvas, heading, errors)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(("F5",), _("Seed")),
            Prompt((_("PgUp"), _("PgDn")), _("Level")),
            Prompt((_("Tab"),), _("Look under")),
        ]

    def caption(self) -> str:
        return dotted(self.details(), _("Watching for saves"), _("Move to play") if self.is_held else "")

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

    def _offer_to_record(self) -> None:
        """After a win with no life lost, asks whether to keep it as the solution. Otherwise the level begins again."""
        bench, solution = self._bench, self._bench.winning_solution
        if not solution or (bench.pack.is_a_lone_map and not self._is_unproved):
            self._deal_again()
        elif bench.pack.is_a_lone_map:
            self._explain(
                _("A map on its own has no place for a solution. Make it a level of a pack, and win it there.")
            )
        elif bench.errors:
            self._explain(_("The pack has errors. Mend them, and win the level again."))
        else:
            self._ask(solution)

    def _ask(self, solution: Solution) -> None:
        if self.spec.solution:
            text = _("Record this win in levels.plist, in place of the solution that is there?")
        else:
            text = _("Record this win in levels.plist? It proves that the level can be won.")
        choices: Choices = [
            (_("Record the solution"), partial(self._record, solution)),
            (_("Not now"), self._deal_again),
        ]
        dialog = DialogScreen(self.navigator, _("Cleared with no life lost"), text, choices, is_dismissible=True)
        if self._is_unproved:
            dialog.focus_on(choices[0][0])
        self.navigator.push(dialog)

    def _record(self, solution: Solution) -> None:
        try:
            self._bench.record(solution)
        except ValidationError as error:
            self._explain(next(problem for problem in error.problems if not problem.is_warning).advice, solution)
        except OSError as error:
            text = _(
                "levels.plist can't be written: {reason}. Make it writable, or work on a copy of the pack.",
                reason=error.strerror or error,
            )
            self._explain(text, solution)
        else:
            self._deal_again()
            self.navigator.notices.inform(_("The solution is recorded."))

    def _explain(self, text: str, solution: Solution | None = None) -> None:
        """Says why the win was not recorded. With `solution`, it offers another try."""
        retry = [(_("Try again"), partial(self._record, solution))] if solution else []
        choices: Choices = [*retry, (_("Play again"), self._deal_again)]
        self.navigator.show(self)
        self.navigator.push(
            DialogScreen(self.navigator, _("The win can't be recorded"), text, choices, is_dismissible=True)
        )
