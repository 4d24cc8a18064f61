"""What a player has done in one pack."""

from datetime import date
from typing import Annotated, Literal, Self

from msgspec import Meta, field

from bomber.model.pack import Pack
from bomber.model.party import MOST_PLAYERS, Party
from bomber.saves.records import Best, LevelRecord, Natural, pair_up
from bomber.saves.store import Document, StrictRecord
from bomber.sim.run import Run

HIGH_SCORES_KEPT = 8


class Checkpoint(StrictRecord):
    level_index: Natural
    levels_cleared: Natural
    seed: Natural
    lives: Annotated[int, Meta(ge=1)]
    score: Natural
    items: Annotated[tuple[tuple[str, ...], ...], Meta(min_length=1, max_length=MOST_PLAYERS)]
    has_lost_a_life: bool = False


class HighScore(StrictRecord):
    score: Natural
    levels_cleared: Natural
    players: int
    day: date
    endless_seed: str | None = None


class Progress(Document):
    format: Literal[2] = 2
    levels: list[LevelRecord] = field(default_factory=list)  # Played or not, in the pack's order.
    gone: list[LevelRecord] = field(default_factory=list)  # Cleared, and no longer in the pack. They may come back.
    checkpoints: dict[int, Checkpoint] = field(default_factory=dict)  # By the number of players.
    high_scores: list[HighScore] = field(default_factory=list)

    def fitted_to(self, pack: Pack) -> Self:
        """Moves each record and saved run to where its level is now."""
        levels, known = [LevelRecord.of(spec) for spec in pack.levels], self.levels + self.gone
        moves = pair_up(self.levels, self.gone, levels)
        for old, new in moves.items():
            levels[new].best = known[old].best
        for saved in self.checkpoints.values():
            # If its level has gone, it goes on from the last one before it that hasn't.
            before = [moves[old] + 1 for old in range(min(saved.level_index, len(self.levels))) if old in moves]
            saved.level_index = moves.get(saved.level_index, before[-1] if before else 0)
        self.levels, self.gone = levels, [each for old, each in enumerate(known) if each.best and old not in moves]
        return self

    def absorb(self, older: Self) -> None:
        for record, other in zip(self.levels, older.levels, strict=True):
            record.improve(other.best)
        self.gone += [record for record in older.gone if record not in self.gone]
        for players, saved in older.checkpoints.items():
            self.checkpoints[players] = max(self.checkpoints.get(players, saved), saved, key=lambda at: at.level_index)
        for entry in older.high_scores:
            self.note_score(entry, replacing=entry)

    def save_run(self, run: Run, following_on: Run | None = None) -> None:
        """The saved run gives way only to its own next attempt, or to a run that has got further."""
        saved = self.checkpoints.get(len(run.party.items))
        is_own = saved and following_on and (saved.level_index, saved.seed) == (run.level_index, following_on.seed)
        if saved is None or is_own or run.level_index > saved.level_index:
            self.checkpoints[len(run.party.items)] = Checkpoint(
                level_index=run.level_index,
                levels_cleared=run.level_index - run.first_index,
                seed=run.seed,
                lives=run.party.lives,
                score=run.party.score,
                items=run.party.items,
                has_lost_a_life=run.has_lost_a_life,
            )

    def end_run(self, run: Run) -> None:
        self.checkpoints.pop(len(run.party.items), None)

    def saved_run(self, pack: Pack, players: int = 1) -> Run | None:
        saved = self.checkpoints.get(players)
        if saved is None or len(saved.items) != players or not pack.levels:
            return None
        index = min(saved.level_index, len(pack.levels) - 1)
        items = tuple(tuple(name for name in held if name in pack.rules.items) for held in saved.items)
        party, first_index = Party(saved.lives, saved.score, items), index - saved.levels_cleared
        return Run(index, saved.seed, party, first_index=first_index, has_lost_a_life=saved.has_lost_a_life)

    def note_clear(self, index: int, stars: int, ticks: int) -> None:
        self.levels[index].improve(Best(stars, ticks))

    @property
    def bests(self) -> list[Best | None]:
        return [record.best for record in self.levels]

    @property
    def levels_open(self) -> int:
        after_cleared = (index + 1 for index, best in enumerate(self.bests) if best)
        furthest = max([0, *after_cleared, *(saved.level_index for saved in self.checkpoints.values())])
        return min(furthest + 1, len(self.levels))

    def table(self, is_endless: bool) -> list[HighScore]:
        entries = [entry for entry in self.high_scores if (entry.endless_seed is not None) == is_endless]
        return sorted(entries, key=lambda entry: -entry.score)[:HIGH_SCORES_KEPT]

    def note_score(self, entry: HighScore, replacing: HighScore | None = None) -> None:
        """`replacing` is what the same run had scored so far."""
        if replacing in self.high_scores:
            self.high_scores.remove(replacing)
        self.high_scores += [entry] if entry.score else []
        self.high_scores = self.table(is_endless=False) + self.table(is_endless=True)
