"""What a player has done in one pack.

The *main path* is the levels that are not secret. A secret level's *entrance* is the index of the level whose exit
led to it.
"""

import time
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import product
from typing import Literal, Self

from msgspec import field
from msgspec.structs import replace

from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.pack import Pack
from bomber.model.words import encodable
from bomber.saves.checkpoint import Checkpoint, Hero, SetAsideRun
from bomber.saves.journal import Journal
from bomber.saves.records import Best, LevelRecord, Natural, pair_up
from bomber.saves.store import Document, StrictRecord
from bomber.sim.campaign.run import Run

HIGH_SCORES_KEPT = 8
CURRENT_EDITION = 3  # The version of the campaign and the endless mode. Scores from different editions don't compare.
EDITION_OF_OTHER_PACKS = 2  # Edition 3 changed only the built-in pack.


def edition_of(pack: Pack) -> int:
    is_built_in = pack.source_path is None
    return CURRENT_EDITION if is_built_in else EDITION_OF_OTHER_PACKS


class HighScore(StrictRecord):
    score: Natural
    levels_cleared: Natural
    players: int
    day: date
    endless_seed: str | None = None
    difficulty: str = USUAL_DIFFICULTY
    serial: int | None = None  # Identifies the endless run that made this score.
    edition: int = 1  # A score that was saved with no edition is from the first one.

    def is_of_the_same_run(self, other: Self) -> bool:
        has_the_same_serial_and_seed = (self.serial, self.endless_seed) == (other.serial, other.endless_seed)
        return self == other or (self.serial is not None and has_the_same_serial_and_seed)


class Progress(
    Document,
    rename={
        "removed_levels": "gone",
        "set_aside_runs": "set_aside",
        "campaign_runs": "checkpoints",
        "endless_runs": "descents",
    },
):
    """A player's records, saved runs and high scores in one pack."""

    format: Literal[3] = 3
    pack_name: str = ""
    pack_author: str = ""
    # A record for every level, played or not, in the pack's order.
    levels: list[LevelRecord] = field(default_factory=list)
    # Levels that have left the pack and may come back, if they were cleared or a run was saved at them.
    removed_levels: list[LevelRecord] = field(default_factory=list)
    set_aside_runs: list[SetAsideRun] = field(default_factory=list)
    campaign_runs: dict[int, Checkpoint] = field(default_factory=dict)  # By the number of players.
    high_scores: list[HighScore] = field(default_factory=list)
    endless_runs: dict[int, Checkpoint] = field(default_factory=dict)  # By the number of players.
    # The difficulty and hero that were last chosen, for the next run.
    difficulty: str = USUAL_DIFFICULTY
    hero: Hero = 0
    run_ended_at: int = 0  # When a saved run was last played to its end, in nanoseconds since 1970.
    # For each kind of enemy that the player has met, the index of the earliest level in which they met it.
    enemies_met: dict[str, Natural] = field(default_factory=dict)
    # The index of each secret level that has been found, with that of the level that led to it, if that is known.
    secrets: dict[Natural, Natural | None] = field(default_factory=dict)
    journal: Journal = field(default_factory=Journal)
    modifier: str | None = None  # The rule modifier that was last chosen, for the next new game.

    def fitted_to(self, pack: Pack) -> Self:
        """Moves each record and saved run to its level's current index, since the pack may have been edited."""
        self.pack_name, self.pack_author = encodable(pack.name), pack.author
        levels, known = [LevelRecord.of(spec) for spec in pack.levels], self.levels + self.removed_levels
        # This maps an index in `known` to the index that the same level has in the pack now.
        new_indexes = pair_up(self.levels, self.removed_levels, levels)
        for old, new in new_indexes.items():
            levels[new].best = known[old].best
        self._move_secrets(pack, levels, new_indexes)
        for saved in self.campaign_runs.values():
            self._move_run(saved, new_indexes)
        for old, new in new_indexes.items():
            self._bring_back_runs(known[old], new)
        removed = (record for old, record in enumerate(known) if old not in new_indexes)
        self.removed_levels = [record for record in removed if record.best or self._set_aside_at(record)]
        self.levels = levels
        return self

    def _move_secrets(self, pack: Pack, levels: Sequence[LevelRecord], new_indexes: Mapping[int, int]) -> None:
        """Moves the found secret levels to their new indexes. One that was ever cleared counts as found."""
        found: dict[int, int | None] = {index: None for index, record in enumerate(levels) if record.best}
        for old, entrance in self.secrets.items():
            if old in new_indexes:
                found[new_indexes[old]] = None if entrance is None else new_indexes.get(entrance)
        self.secrets = {index: entrance for index, entrance in found.items() if pack.levels[index].is_secret}

    def _move_run(self, saved: Checkpoint, new_indexes: Mapping[int, int]) -> None:
        """Moves a saved run to its level's new index. `new_indexes` maps old indexes to new ones.

        If its level is gone, the run resumes after the last earlier level that is still there. The original is set
        aside, so that playing an older or shorter version of the pack can't cost the player their place.
        """
        index = saved.level_index
        if index < len(self.levels) and index not in new_indexes:
            self._set_run_aside(SetAsideRun(replace(self.levels[index], best=None), replace(saved)))
        earlier = [
            new_indexes[old] for old in range(min(saved.main_path_index, len(self.levels))) if old in new_indexes
        ]
        saved.level_index = new_indexes.get(index, earlier[-1] + 1 if earlier else 0)
        is_still_in_a_secret_level = saved.entrance is not None and index in new_indexes
        saved.entrance = earlier[-1] if earlier and is_still_in_a_secret_level else None

    def _set_run_aside(self, run: SetAsideRun) -> None:
        """Keeps the run, unless one that was played later is already set aside in the same place."""
        in_the_same_place = [other for other in self.set_aside_runs if other.is_in_the_same_place(run)]
        if all(other.checkpoint.played_at < run.checkpoint.played_at for other in in_the_same_place):
            self.set_aside_runs = [other for other in self.set_aside_runs if other not in in_the_same_place] + [run]

    def _set_aside_at(self, level: LevelRecord) -> list[SetAsideRun]:
        return [run for run in self.set_aside_runs if run.level.is_same_level(level)]

    def _bring_back_runs(self, level: LevelRecord, index: int) -> None:
        """Restores the runs that were set aside at a level which is back at `index`, unless play has passed them."""
        for run in self._set_aside_at(level):
            self.set_aside_runs.remove(run)
            players = len(run.checkpoint.items)  # It has one entry for each player.
            if players not in self.campaign_runs or self.campaign_runs[players].level_index < index:
                self.campaign_runs[players] = replace(run.checkpoint, level_index=index)

    def belongs_to(self, pack: Pack) -> bool:
        """Whether this progress belongs to the pack, even if the pack has been moved or edited."""
        levels = [LevelRecord.of(spec) for spec in pack.levels]
        # If the names differ, only a pack with no name of its own can match, and only with the very same levels.
        if self.pack_name != encodable(pack.name):
            return (
                not pack.has_a_name
                and bool(levels)
                and [replace(record, best=None) for record in self.levels] == levels
            )
        if self.pack_author:
            return self.pack_author == pack.author
        # With no author to go by, more than half of the stored levels must still be in the pack.
        return 2 * len(pair_up(self.levels, removed=[], new=levels)) > len(self.levels)

    def absorb(self, older: Self) -> None:
        """Takes over the records of an older file for this pack, and its saved runs where they are further on."""
        self._merge_records(older)
        for our_runs, theirs in (self.campaign_runs, older.campaign_runs), (self.endless_runs, older.endless_runs):
            for players, saved in theirs.items():
                our_runs[players] = max(our_runs.get(players, saved), saved, key=lambda run: run.main_path_index)

    def merge_copies(self, copies: Sequence[Self]) -> None:
        """Takes over what was earned in other copies of the pack, each already fitted to this one.

        Continue never moves back, and a new game is never undone: another copy's run replaces the one here only
        if it is at least as far on and was played no earlier. With no run here, the one played last is taken,
        unless a run here has ended since then.
        """
        newest = max(copies, key=lambda copy: copy._last_played_at)
        if newest._last_played_at > self._last_played_at:
            self.difficulty, self.hero, self.modifier = newest.difficulty, newest.hero, newest.modifier
        for copy in copies:
            self._merge_records(copy)
        for is_endless in False, True:
            our_runs = self._runs(is_endless)
            theirs = [entry for copy in copies for entry in copy._runs(is_endless).items()]
            for players, saved in sorted(theirs, key=lambda entry: entry[1].played_at, reverse=True):
                if current := our_runs.get(players):
                    is_better = (
                        saved.played_at >= current.played_at and saved.main_path_index >= current.main_path_index
                    )
                else:
                    is_better = saved.played_at > self.run_ended_at
                if is_better:
                    our_runs[players] = replace(saved)

    def _merge_records(self, other: Self) -> None:
        self.journal.merge(other.journal)
        for record, theirs in zip(self.levels, other.levels, strict=True):
            record.improve(theirs.best)
        known = list(self.removed_levels)
        for theirs in other.removed_levels:
            if record_here := next(filter(theirs.is_same_level, known), None):
                record_here.improve(theirs.best)
            else:
                self.removed_levels.append(replace(theirs))
        for run in other.set_aside_runs:
            self._set_run_aside(run)
        for entry in other.high_scores:
            self.note_score(entry)
        for kind, index in other.enemies_met.items():
            self.note_enemies(index, [kind])
        for index, entrance in other.secrets.items():
            self.note_secret(index, entrance)

    def save_run(self, run: Run, following_on: Run | None = None) -> None:
        """Saves the run, unless that would replace a saved run that is further on.

        The saved run gives way only to its own next attempt, or to a run that has got further. `following_on` is the
        run as it stood when the attempt began, so if the game is open twice, the one that is behind saves nothing.
        """
        saved = self._runs(run.endless_seed is not None).get(run.party.player_count)
        if saved is None:
            self.overwrite_saved_run(run)
            return
        position = saved.level_index, saved.seed, saved.serial
        is_its_next_attempt = following_on and position == (
            following_on.level_index,
            following_on.seed,
            following_on.serial,
        )
        is_further = run.main_path_index > saved.main_path_index and saved.is_caught_up_by(run)
        if is_its_next_attempt or is_further:
            self.overwrite_saved_run(run)

    def end_run(self, run: Run) -> None:
        """Deletes the saved run, unless it is another run or has something that this one lacks."""
        runs, players = self._runs(run.endless_seed is not None), run.party.player_count
        if players in runs and runs[players].serial == run.serial and runs[players].is_caught_up_by(run):
            self.run_ended_at = self._now()
            del runs[players]

    def overwrite_saved_run(self, run: Run) -> None:
        """Saves the run in place of whichever one was saved for its mode and number of players."""
        self._runs(run.endless_seed is not None)[run.party.player_count] = Checkpoint.of(run, self._now())

    @property
    def _last_played_at(self) -> int:
        runs = *self.campaign_runs.values(), *self.endless_runs.values()
        return max([self.run_ended_at, *(saved.played_at for saved in runs)])

    def _now(self) -> int:
        """Returns the time, made later than every stored time in case the clock is coarse or was set back."""
        return max(time.time_ns(), self._last_played_at + 1)

    def saved_run(self, pack: Pack, players: int = 1, is_endless: bool = False) -> Run | None:
        saved = self._runs(is_endless).get(players)
        # `items` has one entry for each player.
        return saved.run_in(pack) if saved and len(saved.items) == players and pack.levels else None

    def has_a_run_of_an_earlier_release(self, players: int, is_endless: bool) -> bool:
        return (saved := self._runs(is_endless).get(players)) is not None and saved.is_from_an_earlier_release

    def _runs(self, is_endless: bool) -> dict[int, Checkpoint]:
        return self.endless_runs if is_endless else self.campaign_runs

    def note_clear(self, index: int, stars: int, ticks: int, bombs: int | None = None) -> None:
        self.levels[index].improve(Best(stars, ticks, bombs))

    def note_secret(self, index: int, entrance: int | None) -> None:
        """Notes that a secret level has been found. It keeps the first entrance that it was found by."""
        if self.secrets.get(index) is None:
            self.secrets[index] = entrance

    def note_enemies(self, index: int, kinds: Iterable[str]) -> None:
        for kind in kinds:
            self.enemies_met[kind] = min(index, self.enemies_met.get(kind, index))

    def enemies_met_before(self, index: int) -> set[str]:
        return {kind for kind, met_at in self.enemies_met.items() if met_at < index}

    @property
    def bests(self) -> list[Best | None]:
        return [record.best for record in self.levels]

    @property
    def stars(self) -> int:
        return sum(best.stars for best in self.bests if best)

    @property
    def furthest_index(self) -> int:
        """The index after the last cleared level of the main path, or a saved run's place if that is further on."""
        return max([self.index_after_the_cleared, *(saved.main_path_index for saved in self.campaign_runs.values())])

    @property
    def index_after_the_cleared(self) -> int:
        """The index after the last cleared level of the main path."""
        cleared = (index for index, best in enumerate(self.bests) if best and index not in self.secrets)
        return max(cleared, default=-1) + 1

    @property
    def editions(self) -> list[int]:
        """The editions in which high scores were set, the newest first."""
        return sorted({entry.edition for entry in self.high_scores}, reverse=True)

    def high_score_table(self, is_endless: bool, edition: int) -> list[HighScore]:
        """The best score comes first."""
        wanted = is_endless, edition
        entries = (entry for entry in self.high_scores if (entry.endless_seed is not None, entry.edition) == wanted)
        return sorted(entries, key=lambda entry: -entry.score)[:HIGH_SCORES_KEPT]

    def note_score(self, entry: HighScore) -> None:
        """Adds a score to its table, where each run appears once, with its best score.

        Scores of earlier editions have their own tables, so no new score pushes them out.
        """
        of_this_run = [entry, *filter(entry.is_of_the_same_run, self.high_scores)]
        best = max(of_this_run, key=lambda other: other.score)
        self.high_scores = [other for other in self.high_scores if other not in of_this_run]
        if best.score:
            self.high_scores.append(best)
        tables = [
            self.high_score_table(is_endless, edition) for is_endless, edition in product((False, True), self.editions)
        ]
        self.high_scores = [kept for table in tables for kept in table]
