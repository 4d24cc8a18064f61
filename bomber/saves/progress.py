"""What a player has done in one pack. Levels are found by name, else by number, so both may be edited."""

from collections import Counter
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, field

from bomber.model.pack import Pack
from bomber.saves.store import Saved
from bomber.sim.campaign import Run
from bomber.sim.game import MOST_PLAYERS, Party

HIGH_SCORES_KEPT = 8

Natural = Annotated[int, Meta(ge=0)]


class Checkpoint(Saved):
    level_name: str
    level_index: Natural
    levels_cleared: Natural
    seed: Natural
    lives: Annotated[int, Meta(ge=1)]
    score: Natural
    items: Annotated[tuple[tuple[str, ...], ...], Meta(min_length=1, max_length=MOST_PLAYERS)]


class Best(Saved):
    level_index: Natural
    stars: Annotated[int, Meta(ge=1, le=3)]
    ticks: Natural


class HighScore(Saved):
    score: Natural
    levels_cleared: Natural
    players: int
    day: date
    endless_seed: str | None = None


class Progress(Saved):
    format: Literal[1] = 1
    checkpoints: dict[int, Checkpoint] = field(default_factory=dict)  # By the number of players.
    cleared: dict[str, Best] = field(default_factory=dict)
    high_scores: list[HighScore] = field(default_factory=list)

    def save_run(self, run: Run, pack: Pack) -> None:
        self.checkpoints[len(run.party.items)] = Checkpoint(
            level_name=_names(pack)[run.level_index],
            level_index=run.level_index,
            levels_cleared=run.level_index - run.first_index,
            seed=run.seed,
            lives=run.party.lives,
            score=run.party.score,
            items=run.party.items,
        )

    def end_run(self, run: Run) -> None:
        self.checkpoints.pop(len(run.party.items), None)

    def saved_run(self, pack: Pack, players: int = 1) -> Run | None:
        saved = self.checkpoints.get(players)
        if saved is None or len(saved.items) != players or not pack.levels:
            return None
        names = _names(pack)
        index = names.index(saved.level_name) if saved.level_name in names else min(saved.level_index, len(names) - 1)
        items = tuple(tuple(name for name in held if name in pack.rules.items) for held in saved.items)
        party = Party(saved.lives, saved.score, items)
        return Run(index, saved.seed, party, first_index=index - saved.levels_cleared)

    def note_clear(self, pack: Pack, index: int, stars: int, ticks: int) -> None:
        if old := self.bests(pack)[index]:
            stars, ticks = max(stars, old.stars), min(ticks, old.ticks)
        self.cleared[_names(pack)[index]] = Best(level_index=index, stars=stars, ticks=ticks)

    def bests(self, pack: Pack) -> list[Best | None]:
        names = _names(pack)
        renamed = {best.level_index: best for name, best in self.cleared.items() if name not in names}
        return [self.cleared.get(name) or renamed.get(index) for index, name in enumerate(names)]

    def levels_open(self, pack: Pack) -> int:
        furthest = max((index for index, best in enumerate(self.bests(pack)) if best), default=-1)
        return min(furthest + 2, len(pack.levels))

    def table(self, is_endless: bool) -> list[HighScore]:
        entries = [entry for entry in self.high_scores if (entry.endless_seed is not None) == is_endless]
        return sorted(entries, key=lambda entry: -entry.score)[:HIGH_SCORES_KEPT]

    def note_score(self, entry: HighScore) -> None:
        self.high_scores += [entry] if entry.score else []
        self.high_scores = self.table(is_endless=False) + self.table(is_endless=True)


def _names(pack: Pack) -> list[str]:
    """Made unique, as two levels may share a name."""
    seen = Counter[str]()
    names = []
    for level in pack.levels:
        seen[level.name] += 1
        names.append(level.name if seen[level.name] == 1 else f"{level.name} ({seen[level.name]})")
    return names
