"""The campaign and the endless mode."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from bomber.generate import filling, generate
from bomber.model.dice import fresh_seed
from bomber.model.pack import LevelSpec, Look
from bomber.saves.progress import HighScore, Progress
from bomber.sim import Game, Outcome
from bomber.sim.campaign import Run, stars
from bomber.sim.game import Party
from bomber.ui.modes.seats import ALONE, Seat, seated
from bomber.ui.screens.landscape import Landscape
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
    ) -> None:
        """A trial is a designer's run: it starts at once, and leaves the player's progress alone."""
        self.app, self._leave, self._is_trial, self._seats = app, leave, is_trial, seats
        self._fresh_party = Party.fresh(app.pack.rules, len(seats), friendly_fire)
        self._first_index_to_save = 0

    @property
    def saved_run(self) -> Run | None:
        run = self.app.progress.value.saved_run(self.app.pack, len(self._seats))
        return run and replace(run, party=replace(run.party, friendly_fire=self._fresh_party.friendly_fire))

    def begin_at(self, level_index: int, seed: int | None = None) -> None:
        """Going back to a level, for its stars, leaves the saved run alone until this one gets further."""
        if saved := self.saved_run:
            self._first_index_to_save = saved.level_index + 1
        self.resume(Run(level_index, fresh_seed(seed), self._fresh_party, first_index=level_index))

    def begin_endless(self, seed: str) -> None:
        self.resume(Run.endless(seed, self._fresh_party))

    def resume(self, run: Run) -> None:
        app, spec = self.app, self._spec(run)
        game = Game(generate(spec, run.seed), app.pack.rules, run.party)
        if run.endless_seed is None:
            self._save(lambda progress: self._note_run(progress, run))

        give_up = partial(self._give_up, run, game)
        handover = Handover(
            ways_out=[("Restart the level", lambda: self.resume(run)), ("Quit", give_up)],
            on_decided=lambda: self._note_outcome(run, game),
            on_over=lambda: self._move_on(run, game),
            on_quit=lambda: self._abandon(run, game),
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

    def _note_outcome(self, run: Run, game: Game) -> None:
        """Saved the moment that a level is decided, before any screen that the player might quit on."""
        pack, following, is_won = self.app.pack, run.after(game), self._is_won(run, game)

        def note(progress: Progress) -> None:
            if run.endless_seed is None:
                if game.outcome is Outcome.CLEARED:
                    progress.note_clear(pack, run.level_index, sum(stars(game).values()), game.tick)
                if is_won:
                    progress.end_run(run)
                else:
                    self._note_run(progress, following or self._second_chance(run))
            if is_won or not following:
                progress.note_score(_result(run, game))

        self._save(note)

    def _note_run(self, progress: Progress, run: Run) -> None:
        if run.level_index >= self._first_index_to_save:
            progress.save_run(run, self.app.pack)

    def _abandon(self, run: Run, game: Game) -> None:
        """An endless run can't be continued, so its score counts now."""
        if run.endless_seed is not None and run.after(game):
            self._save(lambda progress: progress.note_score(_result(run, game)))

    def _give_up(self, run: Run, game: Game) -> None:
        self._abandon(run, game)
        self._leave()

    def _move_on(self, run: Run, game: Game) -> None:
        app, following = self.app, run.after(game)
        if following is None:
            app.audio.play("game-over")
            choices = ("Try again", lambda: self.resume(self._second_chance(run))), ("Quit", self._leave)
            app.push(GameOverScreen(app, _result(run, game), choices))
        elif game.outcome is Outcome.CLEARED:
            go_on = (
                partial(self._show_ending, run, game) if self._is_won(run, game) else partial(self.resume, following)
            )
            app.push(ResultsScreen(app, game, run.party.score, go_on, partial(self._give_up, run, game)))
        else:
            self.resume(following)

    def _second_chance(self, run: Run) -> Run:
        if run.endless_seed is not None:
            return Run.endless(run.endless_seed, self._fresh_party)
        return replace(run.dealt_anew(), party=self._fresh_party, first_index=run.level_index)

    def _show_ending(self, run: Run, game: Game) -> None:
        app = self.app
        app.audio.play("victory")
        ending = EndingScreen(app, _result(run, game), [("Back to the title", self._leave)])
        app.show(Landscape(app, app.pack.title_world, VICTORY_JINGLE_SECONDS), ending)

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
