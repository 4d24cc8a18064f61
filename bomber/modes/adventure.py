"""The campaign and the endless mode."""

from collections.abc import Callable, Sequence
from datetime import date

from msgspec.structs import replace

from bomber.generate import deal, filling, plan
from bomber.generate.extra_starts import with_starts_for
from bomber.model.pack import LevelSpec, Look, Pack
from bomber.model.party import Party
from bomber.modes.attempt import Ask, nobody
from bomber.modes.mode import KeepReplay, Mode
from bomber.modes.seats import ALONE, Seat
from bomber.modes.seeds import fresh_seed
from bomber.saves.progress import HighScore, Progress
from bomber.saves.store import Store
from bomber.sim import Outcome, Setup
from bomber.sim.events import Event, PlayerFell
from bomber.sim.run import Run


class Adventure(Mode):
    run: Run  # As it stood when this attempt began.

    def __init__(
        self,
        pack: Pack,
        seats: Sequence[Seat] = ALONE,
        keep_replay: KeepReplay | None = None,
        progress: Store[Progress] | None = None,
        friendly_fire: bool = False,
    ) -> None:
        """With no `progress` it saves none, as when a designer asks for a level."""
        super().__init__(pack, seats, keep_replay)
        self.progress, self._friendly_fire = progress, friendly_fire
        self._score_noted: HighScore | None = None

    @property
    def saved_run(self) -> Run | None:
        run = self.progress.value.saved_run(self.pack, len(self.seats)) if self.progress else None
        return run and replace(run, party=replace(run.party, friendly_fire=self._friendly_fire))

    @property
    def is_lost(self) -> bool:
        """If the attempt ends here."""
        return self.run.after(self.game) is None

    @property
    def is_won(self) -> bool:
        is_last = self.run.endless_seed is None and self.run.level_index == len(self.pack.levels) - 1
        return is_last and self.game.outcome is Outcome.CLEARED

    @property
    def result(self) -> HighScore:
        run, game = self.run, self.game
        return HighScore(
            score=game.score,
            levels_cleared=run.level_index - run.first_index + (game.outcome is Outcome.CLEARED),
            players=len(game.players),
            day=date.today(),
            endless_seed=run.endless_seed,
        )

    @property
    def newcomers(self) -> list[Look]:
        """The campaign introduces each kind of enemy the first time that it appears."""
        met = {kind for earlier in self.pack.levels[: self.run.level_index] for kind in earlier.enemy_kinds}
        is_introducing = self.run.endless_seed is None and not self.spec.tutorial
        return [self.pack.enemy_looks[kind] for kind in self.spec.enemy_kinds if is_introducing and kind not in met]

    def begin_at(self, level_index: int, seed: int | None = None) -> None:
        self.begin(Run(level_index, fresh_seed(seed), self._fresh_party(level_index), first_index=level_index))

    def begin_endless(self, seed: str) -> None:
        self.begin(Run.endless(seed, self._fresh_party()))

    def begin(self, run: Run) -> None:
        self._score_noted = None
        self._save_run(run)
        self._attempt(run)

    def go_on(self) -> None:
        """To the next level, to this one again, or with the run lost to a second chance. Not once it is won."""
        if following := self.run.after(self.game):
            self._attempt(following)
        else:
            self.begin(self._second_chance())

    def advance(self, ask: Ask = nobody) -> list[Event]:
        events = super().advance(ask)
        if any(isinstance(event, PlayerFell) for event in events) and not self.game.outcome:
            self._save_run(self.run.after(self.game) or self._second_chance(), following_on=self.run)
        return events

    def _attempt(self, run: Run) -> None:
        planned = plan(self._spec_for(run))
        level = with_starts_for(len(self.seats), deal(planned, run.seed))
        self._begin_attempt(planned, Setup(level, planned.spec.rules, run.party), f"Level {run.level_index + 1}")
        self.run = run

    def _spec_for(self, run: Run) -> LevelSpec:
        pack, index = self.pack, run.level_index
        return pack.levels[index] if run.endless_seed is None else filling.endless(pack, run.endless_seed, index)

    def _end_attempt(self) -> None:
        """Saved at once, before any screen that the player might quit on."""
        run, game, is_won, earlier = self.run, self.game, self.is_won, self._score_noted
        stars = sum(run.stars(game).values()) if game.outcome is Outcome.CLEARED else 0
        following, ticks = run.after(game) or self._second_chance(), game.tick
        # An endless run can't be continued, so its score counts all along.
        result = self.result if is_won or self.is_lost or run.endless_seed is not None else None
        self._score_noted = result or earlier

        def note(progress: Progress) -> None:
            if run.endless_seed is None:
                if stars:
                    progress.note_clear(run.level_index, stars, ticks)
                if is_won:
                    progress.end_run(run)
                else:
                    progress.save_run(following, following_on=run)
            if result:
                progress.note_score(result, replacing=earlier)

        self._save(note)
        super()._end_attempt()

    def _second_chance(self) -> Run:
        run = self.run
        if run.endless_seed is not None:
            return Run.endless(run.endless_seed, self._fresh_party())
        return Run(
            run.level_index, run.dealt_anew().seed, self._fresh_party(run.level_index), first_index=run.level_index
        )

    def _fresh_party(self, level_index: int | None = None) -> Party:
        rules = self.pack.rules if level_index is None else self.pack.levels[level_index].rules
        return Party.fresh(rules, len(self.seats), self._friendly_fire)

    def _save_run(self, run: Run, following_on: Run | None = None) -> None:
        if run.endless_seed is None:
            self._save(lambda progress: progress.save_run(run, following_on))

    def _save(self, change: Callable[[Progress], None]) -> None:
        if self.progress:
            self.progress.change(change)
