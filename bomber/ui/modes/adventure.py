"""The campaign and the endless mode."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from bomber.generate import filling, generate
from bomber.generate.company import with_starts_for
from bomber.model.dice import fresh_seed
from bomber.model.pack import LevelSpec, Look
from bomber.saves.progress import HighScore, Progress
from bomber.sim import Game, Outcome
from bomber.sim.campaign import Run
from bomber.sim.game import Party
from bomber.ui.modes.seats import ALONE, Seat, seated
from bomber.ui.screens.landscape import Landscape
from bomber.ui.screens.pause import Choices
from bomber.ui.screens.play import Billing, Handover, PlayScreen
from bomber.ui.screens.results import ResultsScreen
from bomber.ui.screens.run_over import EndingScreen, GameOverScreen

if TYPE_CHECKING:
    from bomber.ui.app import App

VICTORY_JINGLE_SECONDS = 5.5


class Adventure:
    def __init__(
        self,
        app: "App",
        leave: Callable[[], None],
        is_trial: bool = False,
        seats: Sequence[Seat] = ALONE,
        friendly_fire: bool = False,
        after_the_ending: Choices = (),
    ) -> None:
        """A trial is a designer's run: it starts at once, and leaves the player's progress alone."""
        self.app, self._leave, self._is_trial, self._seats = app, leave, is_trial, seats
        self._after_the_ending = after_the_ending or [("Quit", leave)]
        self._fresh_party = Party.fresh(app.pack.rules, len(seats), friendly_fire)
        self._score_noted: HighScore | None = None

    @property
    def saved_run(self) -> Run | None:
        run = self.app.progress.value.saved_run(self.app.pack, len(self._seats))
        return run and replace(run, party=replace(run.party, friendly_fire=self._fresh_party.friendly_fire))

    def begin_at(self, level_index: int, seed: int | None = None) -> None:
        self.begin(Run(level_index, fresh_seed(seed), self._fresh_party, first_index=level_index))

    def begin_endless(self, seed: str) -> None:
        self.begin(Run.endless(seed, self._fresh_party))

    def begin(self, run: Run) -> None:
        self._score_noted = None
        self._save_run(run)
        self._attempt(run)

    def _attempt(self, run: Run) -> None:
        app, spec = self.app, self._spec(run)
        game = Game(with_starts_for(len(self._seats), generate(spec, run.seed)), app.pack.rules, run.party)
        note_standing = partial(self._note_standing, run, game)
        handover = Handover(
            ways_out=lambda: [
                ("Restart the level" if game.lives else "Give up", partial(self._break_off, run, game)),
                ("Quit", partial(self._quit, run, game)),
            ],
            on_life_lost=lambda: self._save_run(run.after(game) or self._second_chance(run), following_on=run),
            on_decided=note_standing,
            on_over=partial(self._move_on, run, game),
            on_quit=lambda: None if game.outcome else note_standing(),
        )
        billing = Billing(f"Level {run.level_index + 1}", self._seats, self._newcomers(run, spec), not self._is_trial)
        app.show(PlayScreen(app, seated(app, game, self._seats, spec.name), spec, billing, handover))

    def _spec(self, run: Run) -> LevelSpec:
        pack, index = self.app.pack, run.level_index
        return pack.levels[index] if run.endless_seed is None else filling.endless(pack, run.endless_seed, index)

    def _newcomers(self, run: Run, spec: LevelSpec) -> list[Look]:
        """The campaign introduces each kind of enemy the first time that it appears."""
        pack = self.app.pack
        met = {kind for earlier in pack.levels[: run.level_index] for kind in earlier.enemy_kinds}
        is_introducing = run.endless_seed is None and not spec.tutorial
        return [pack.enemy_looks[kind] for kind in spec.enemy_kinds if is_introducing and kind not in met]

    def _is_won(self, run: Run, game: Game) -> bool:
        is_last = run.endless_seed is None and run.level_index == len(self.app.pack.levels) - 1
        return is_last and game.outcome is Outcome.CLEARED

    def _note_standing(self, run: Run, game: Game) -> None:
        """Saved the moment that an attempt ends, before any screen that the player might quit on."""
        following, is_won, earlier = run.after(game), self._is_won(run, game), self._score_noted
        # An endless run can't be continued, so its score counts all along.
        result = _result(run, game) if is_won or not following or run.endless_seed is not None else None
        self._score_noted = result or earlier

        def note(progress: Progress) -> None:
            if run.endless_seed is None:
                if game.outcome is Outcome.CLEARED:
                    progress.note_clear(run.level_index, sum(run.stars(game).values()), game.tick)
                if is_won:
                    progress.end_run(run)
                else:
                    progress.save_run(following or self._second_chance(run), following_on=run)
            if result:
                progress.note_score(result, replacing=earlier)

        self._save(note)

    def _break_off(self, run: Run, game: Game) -> None:
        self._note_standing(run, game)
        self._move_on(run, game)

    def _quit(self, run: Run, game: Game) -> None:
        self._note_standing(run, game)
        self._leave()

    def _move_on(self, run: Run, game: Game) -> None:
        app, following = self.app, run.after(game)
        if following is None:
            app.audio.play("game-over")
            choices = ("Try again", lambda: self.begin(self._second_chance(run))), ("Quit", self._leave)
            app.show(app.screens[0], GameOverScreen(app, _result(run, game), choices))
        elif game.outcome is Outcome.CLEARED:
            is_won = self._is_won(run, game)
            go_on = partial(self._show_ending, run, game) if is_won else partial(self._attempt, following)
            app.push(ResultsScreen(app, run, game, go_on, self._leave))
        else:
            self._attempt(following)

    def _second_chance(self, run: Run) -> Run:
        if run.endless_seed is not None:
            return Run.endless(run.endless_seed, self._fresh_party)
        return Run(run.level_index, run.dealt_anew().seed, self._fresh_party, first_index=run.level_index)

    def _show_ending(self, run: Run, game: Game) -> None:
        app = self.app
        app.audio.play("victory")
        ending = EndingScreen(app, _result(run, game), self._after_the_ending)
        app.show(Landscape(app, app.pack.title_world, VICTORY_JINGLE_SECONDS), ending)

    def _save_run(self, run: Run, following_on: Run | None = None) -> None:
        if run.endless_seed is None:
            self._save(lambda progress: progress.save_run(run, following_on))

    def _save(self, change: Callable[[Progress], None]) -> None:
        if not self._is_trial:
            self.app.progress.change(change)


def _result(run: Run, game: Game) -> HighScore:
    return HighScore(
        score=game.score,
        levels_cleared=run.level_index - run.first_index + (game.outcome is Outcome.CLEARED),
        players=len(game.players),
        day=date.today(),
        endless_seed=run.endless_seed,
    )
