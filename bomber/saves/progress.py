"""What a player has done in one pack."""

from datetime import date
from itertools import product
from typing import Annotated, Literal, Self

from msgspec import Meta, field
from msgspec.structs import asdict, replace

from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.pack import Pack
from bomber.model.party import MOST_PLAYERS, Party
from bomber.model.words import encodable
from bomber.saves.records import Best, LevelRecord, Natural, pair_up
from bomber.saves.store import Document, StrictRecord
from bomber.sim.run import Run

HIGH_SCORES_KEPT = 8
EDITION = 2  # Of the campaign and the endless mode. Scores from different ones don't compare.

Hero = Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)]


class Checkpoint(StrictRecord):
    level_index: Natural
    levels_cleared: Natural
    seed: Natural
    lives: Annotated[int, Meta(ge=1)]
    score: Natural
    items: Annotated[tuple[tuple[str, ...], ...], Meta(min_length=1, max_length=MOST_PLAYERS)]
    has_lost_a_life: bool = False
    difficulty: str = USUAL_DIFFICULTY
    hero: Hero = 0  # Of one who plays alone.
    upgrades: tuple[str, ...] = ()
    lent_upgrades: tuple[str, ...] = ()
    is_owed_an_upgrade: bool = False
    endless_seed: str | None = None
    serial: int | None = None

    @classmethod
    def of(cls, run: Run) -> Self:
        keys, party = asdict(run), run.party
        del keys["party"]
        return cls(**keys, lives=party.lives, score=party.score, items=party.items, hero=party.hero_of(0))

    def is_matched_by(self, run: Run) -> bool:
        is_as_far = run.level_index >= self.level_index and len(run.upgrades) >= len(self.upgrades)
        return is_as_far and run.difficulty == self.difficulty

    def run_in(self, pack: Pack) -> Run:
        """Without whatever the pack no longer has."""
        keys = {name: getattr(self, name) for name in Run.__struct_fields__ if name != "party"}
        items = tuple(tuple(name for name in held if name in pack.rules.items) for held in self.items)
        heroes = (self.hero,) if len(items) == 1 and self.hero else ()
        return replace(
            Run(**keys, party=Party(self.lives, self.score, items, heroes=heroes)),
            level_index=self.level_index if self.endless_seed else min(self.level_index, len(pack.levels) - 1),
            difficulty=self.difficulty if self.difficulty in pack.difficulties else USUAL_DIFFICULTY,
            upgrades=tuple(name for name in self.upgrades if name in pack.upgrades),
            lent_upgrades=tuple(name for name in self.lent_upgrades if name in pack.upgrades),
        )


class HighScore(StrictRecord):
    score: Natural
    levels_cleared: Natural
    players: int
    day: date
    endless_seed: str | None = None
    difficulty: str = USUAL_DIFFICULTY
    serial: int | None = None  # Of an endless run.
    edition: int = 1

    def is_of_the_same_run(self, other: Self) -> bool:
        has_its_serial = (self.serial, self.endless_seed) == (other.serial, other.endless_seed)
        return self == other or (self.serial is not None and has_its_serial)


class Progress(Document):
    format: Literal[2] = 2
    pack_name: str = ""
    pack_author: str = ""
    levels: list[LevelRecord] = field(default_factory=list)  # Played or not, in the pack's order.
    gone: list[LevelRecord] = field(default_factory=list)  # Cleared, and no longer in the pack. They may come back.
    checkpoints: dict[int, Checkpoint] = field(default_factory=dict)  # By the number of players.
    high_scores: list[HighScore] = field(default_factory=list)
    descents: dict[int, Checkpoint] = field(default_factory=dict)  # Of the endless mode, likewise.
    # As last chosen, for the next run.
    difficulty: str = USUAL_DIFFICULTY
    hero: Hero = 0

    def fitted_to(self, pack: Pack) -> Self:
        """Moves each record and saved run to where its level is now."""
        self.pack_name, self.pack_author = encodable(pack.name), pack.author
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

    def is_of(self, pack: Pack) -> bool:
        """Whether that is its pack, wherever it now lies and in whatever version."""
        levels = [LevelRecord.of(spec) for spec in pack.levels]
        if self.pack_name != encodable(pack.name):
            return not pack.has_a_name and bool(levels) and [replace(each, best=None) for each in self.levels] == levels
        if self.pack_author:
            return self.pack_author == pack.author
        return 2 * len(pair_up(self.levels, [], levels)) > len(self.levels)

    def absorb(self, older: Self) -> None:
        for record, other in zip(self.levels, older.levels, strict=True):
            record.improve(other.best)
        self.gone += [record for record in older.gone if record not in self.gone]
        for players, saved in older.checkpoints.items():
            self.checkpoints[players] = max(self.checkpoints.get(players, saved), saved, key=lambda at: at.level_index)
        self.descents = older.descents | self.descents
        for entry in older.high_scores:
            self.note_score(entry)

    def take_up(self, newer: Self) -> None:
        """What was played since in another copy of the pack. Its saved runs are the ones to go on with."""
        self.absorb(newer)
        self.checkpoints |= newer.checkpoints
        self.descents |= newer.descents
        self.difficulty, self.hero = newer.difficulty, newer.hero

    def save_run(self, run: Run, following_on: Run | None = None) -> None:
        """The campaign's saved run gives way only to its own next attempt, or to a run that has outgrown it."""
        runs, players = self._runs(run.endless_seed is not None), len(run.party.items)
        saved = runs.get(players)
        is_own = saved and following_on and (saved.level_index, saved.seed) == (run.level_index, following_on.seed)
        is_outgrown = saved and run.level_index > saved.level_index and saved.is_matched_by(run)
        if saved is None or is_own or is_outgrown or run.endless_seed is not None:
            runs[players] = Checkpoint.of(run)

    def end_run(self, run: Run) -> None:
        """A saved run that is another one, and has something that this one lacks, stays."""
        runs, players = self._runs(run.endless_seed is not None), len(run.party.items)
        if players in runs and runs[players].is_matched_by(run):
            del runs[players]

    def start_over(self, run: Run) -> None:
        self.checkpoints[len(run.party.items)] = Checkpoint.of(run)

    def saved_run(self, pack: Pack, players: int = 1, is_endless: bool = False) -> Run | None:
        saved = self._runs(is_endless).get(players)
        return saved.run_in(pack) if saved and len(saved.items) == players and pack.levels else None

    def _runs(self, is_endless: bool) -> dict[int, Checkpoint]:
        return self.descents if is_endless else self.checkpoints

    def note_clear(self, index: int, stars: int, ticks: int) -> None:
        self.levels[index].improve(Best(stars, ticks))

    @property
    def bests(self) -> list[Best | None]:
        return [record.best for record in self.levels]

    @property
    def stars(self) -> int:
        return sum(best.stars for best in self.bests if best)

    @property
    def furthest_index(self) -> int:
        """Of the level after the last that was cleared, or else that a run has come to."""
        after_cleared = (index + 1 for index, best in enumerate(self.bests) if best)
        return max([0, *after_cleared, *(saved.level_index for saved in self.checkpoints.values())])

    def table(self, is_endless: bool, is_old: bool = False) -> list[HighScore]:
        wanted = is_endless, is_old
        entries = (
            each for each in self.high_scores if (each.endless_seed is not None, each.edition < EDITION) == wanted
        )
        return sorted(entries, key=lambda entry: -entry.score)[:HIGH_SCORES_KEPT]

    def note_score(self, entry: HighScore) -> None:
        """A run stands once, with its best. Old scores have tables of their own, so no new one pushes them out."""
        own = [entry, *filter(entry.is_of_the_same_run, self.high_scores)]
        best = max(own, key=lambda each: each.score)
        self.high_scores = [each for each in self.high_scores if each not in own] + [best] * bool(best.score)
        self.high_scores = [each for sort in product((False, True), repeat=2) for each in self.table(*sort)]
