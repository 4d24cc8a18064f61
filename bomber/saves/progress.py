"""What a player has done in one pack."""

import time
from collections.abc import Sequence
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
from bomber.sim.campaign.run import Run

HIGH_SCORES_KEPT = 8
EDITION = 2  # The version of the campaign and the endless mode. Scores from different editions don't compare.

Hero = Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)]


class Checkpoint(StrictRecord):
    """A saved run, which Continue resumes."""

    level_index: Natural
    levels_cleared: Natural
    seed: Natural
    lives: Annotated[int, Meta(ge=1)]
    score: Natural
    items: Annotated[tuple[tuple[str, ...], ...], Meta(min_length=1, max_length=MOST_PLAYERS)]
    has_lost_a_life: bool = False
    difficulty: str = USUAL_DIFFICULTY
    hero: Hero = 0  # The hero, in a single-player run.
    upgrades: tuple[str, ...] = ()
    lent_upgrades: tuple[str, ...] = ()
    is_owed_an_upgrade: bool = False
    endless_seed: str | None = None
    serial: int | None = None
    played_at: int = 0  # Nanoseconds since 1970. Only playing sets it; opening or merging a pack never does.

    @classmethod
    def of(cls, run: Run, played_at: int) -> Self:
        keys, party = asdict(run), run.party
        del keys["party"]
        hero = party.hero_of(0)
        return cls(**keys, lives=party.lives, score=party.score, items=party.items, hero=hero, played_at=played_at)

    def is_matched_by(self, run: Run) -> bool:
        """Whether the run has all that this one has: its difficulty, its level and as many upgrades."""
        is_as_far = run.level_index >= self.level_index and len(run.upgrades) >= len(self.upgrades)
        return is_as_far and run.difficulty == self.difficulty

    def run_in(self, pack: Pack) -> Run:
        """Returns the saved run, without any items, upgrades or difficulty that the pack no longer has."""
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
    serial: int | None = None  # Identifies the endless run that made this score.
    edition: int = 1

    def is_of_the_same_run(self, other: Self) -> bool:
        has_its_serial = (self.serial, self.endless_seed) == (other.serial, other.endless_seed)
        return self == other or (self.serial is not None and has_its_serial)


class Progress(Document):
    """A player's records, saved runs and high scores in one pack."""

    format: Literal[3] = 3
    pack_name: str = ""
    pack_author: str = ""
    # A record for every level, played or not, in the pack's order.
    levels: list[LevelRecord] = field(default_factory=list)
    gone: list[LevelRecord] = field(default_factory=list)  # Cleared levels that have left the pack and may come back.
    checkpoints: dict[int, Checkpoint] = field(default_factory=dict)  # Saved campaign runs, by the number of players.
    high_scores: list[HighScore] = field(default_factory=list)
    descents: dict[int, Checkpoint] = field(default_factory=dict)  # Saved endless runs, by the number of players.
    # The difficulty and hero that were last chosen, for the next run.
    difficulty: str = USUAL_DIFFICULTY
    hero: Hero = 0
    run_ended_at: int = 0  # When a saved run was last played to its end, as in `Checkpoint.played_at`.

    def fitted_to(self, pack: Pack) -> Self:
        """Moves each record and saved run to where its level is now."""
        self.pack_name, self.pack_author = encodable(pack.name), pack.author
        levels, known = [LevelRecord.of(spec) for spec in pack.levels], self.levels + self.gone
        moves = pair_up(self.levels, self.gone, levels)
        for old, new in moves.items():
            levels[new].best = known[old].best
        for saved in self.checkpoints.values():
            # If the run's level is gone, it resumes after the last earlier level that is still there.
            before = [moves[old] + 1 for old in range(min(saved.level_index, len(self.levels))) if old in moves]
            saved.level_index = moves.get(saved.level_index, before[-1] if before else 0)
        self.levels, self.gone = levels, [each for old, each in enumerate(known) if each.best and old not in moves]
        return self

    def is_of(self, pack: Pack) -> bool:
        """Whether this progress belongs to the pack, even if the pack has been moved or edited."""
        levels = [LevelRecord.of(spec) for spec in pack.levels]
        if self.pack_name != encodable(pack.name):
            return not pack.has_a_name and bool(levels) and [replace(each, best=None) for each in self.levels] == levels
        if self.pack_author:
            return self.pack_author == pack.author
        return 2 * len(pair_up(self.levels, [], levels)) > len(self.levels)

    def absorb(self, older: Self) -> None:
        self._merge_records(older)
        for own, theirs in (self.checkpoints, older.checkpoints), (self.descents, older.descents):
            for players, saved in theirs.items():
                own[players] = max(own.get(players, saved), saved, key=lambda run: run.level_index)

    def merge_copies(self, copies: Sequence[Self]) -> None:
        """Takes over what was earned in other copies of the pack, each already fitted to this one.

        Continue never moves back, and a new game is never undone: another copy's run replaces the one here only
        if it is at least as far on and was played no earlier. With no run here, the one played last is taken.
        """
        newest = max(copies, key=lambda copy: copy._last_played_at)
        if newest._last_played_at > self._last_played_at:
            self.difficulty, self.hero = newest.difficulty, newest.hero
        for copy in copies:
            self._merge_records(copy)
        for is_endless in False, True:
            own = self._runs(is_endless)
            theirs = [entry for copy in copies for entry in copy._runs(is_endless).items()]
            for players, saved in sorted(theirs, key=lambda entry: entry[1].played_at, reverse=True):
                if current := own.get(players):
                    is_better = saved.played_at >= current.played_at and saved.level_index >= current.level_index
                else:
                    is_better = saved.played_at > self.run_ended_at
                if is_better:
                    own[players] = replace(saved)

    def _merge_records(self, other: Self) -> None:
        for record, theirs in zip(self.levels, other.levels, strict=True):
            record.improve(theirs.best)
        self.gone += [record for record in other.gone if record not in self.gone]
        for entry in other.high_scores:
            self.note_score(entry)

    def save_run(self, run: Run, following_on: Run | None = None) -> None:
        """Saves the run, unless that would replace a saved run that is further on.

        The saved run gives way only to its own next attempt, or to a run that has got further. `following_on` is the
        run as it stood when the attempt began, so a window that has fallen behind another saves nothing.
        """
        saved = self._runs(run.endless_seed is not None).get(len(run.party.items))
        if saved is None:
            self.start_over(run)
            return
        position = saved.level_index, saved.seed, saved.serial
        is_its_next_attempt = following_on and position == (run.level_index, following_on.seed, following_on.serial)
        is_further = run.level_index > saved.level_index and saved.is_matched_by(run)
        if is_its_next_attempt or is_further:
            self.start_over(run)

    def end_run(self, run: Run) -> None:
        """Deletes the saved run, unless it is another run or has something that this one lacks."""
        runs, players = self._runs(run.endless_seed is not None), len(run.party.items)
        if players in runs and runs[players].serial == run.serial and runs[players].is_matched_by(run):
            self.run_ended_at = self._now()
            del runs[players]

    def start_over(self, run: Run) -> None:
        """Saves the run in place of whichever one was saved for its mode and number of players."""
        self._runs(run.endless_seed is not None)[len(run.party.items)] = Checkpoint.of(run, self._now())

    @property
    def _last_played_at(self) -> int:
        runs = *self.checkpoints.values(), *self.descents.values()
        return max([self.run_ended_at, *(saved.played_at for saved in runs)])

    def _now(self) -> int:
        """Returns the time, but always later than the times already stored, even if the clock is coarse or was set
        back.
        """
        return max(time.time_ns(), self._last_played_at + 1)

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
        """The index of the level after the last cleared one, or of a saved run's level if that is further on."""
        after_cleared = (index + 1 for index, best in enumerate(self.bests) if best)
        return max([0, *after_cleared, *(saved.level_index for saved in self.checkpoints.values())])

    def table(self, is_endless: bool, is_old: bool = False) -> list[HighScore]:
        """Returns one high-score table, the best first. With `is_old`, it has the scores of earlier editions."""
        wanted = is_endless, is_old
        entries = (
            each for each in self.high_scores if (each.endless_seed is not None, each.edition < EDITION) == wanted
        )
        return sorted(entries, key=lambda entry: -entry.score)[:HIGH_SCORES_KEPT]

    def note_score(self, entry: HighScore) -> None:
        """Adds a score to its table, where each run appears once, with its best score.

        Scores of earlier editions have their own tables, so no new score pushes them out.
        """
        own = [entry, *filter(entry.is_of_the_same_run, self.high_scores)]
        best = max(own, key=lambda each: each.score)
        self.high_scores = [each for each in self.high_scores if each not in own]
        if best.score:
            self.high_scores.append(best)
        tables = [self.table(is_endless, is_old) for is_endless, is_old in product((False, True), repeat=2)]
        self.high_scores = [each for table in tables for each in table]
