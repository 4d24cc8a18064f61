"""Keeps the journal for the people at this machine, as a mode's ticks are confirmed.

What the tracker gathers is saved only when a challenge is met and when the attempt ends.
"""

from collections import Counter
from collections.abc import Callable
from datetime import date
from itertools import takewhile
from typing import NamedTuple

from bomber.model.challenge import Challenge, Feat, Scope
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes.attempt import Attempt
from bomber.modes.journal.feats import Occurrence, feats_in
from bomber.modes.journal.situation import Situation
from bomber.modes.mode import Mode
from bomber.saves.journal import Journal
from bomber.saves.progress import Progress
from bomber.saves.store import Store

AT_ONCE_TICKS = TICKS_PER_SECOND // 2  # Feats within this time of each other count as happening at once.
SIGHTING_INTERVAL_TICKS = TICKS_PER_SECOND


class _LogEntry(NamedTuple):
    tick: int
    occurrence: Occurrence


class Tracker:
    """Set it as a mode's `observer`, and the mode calls `on_tick_confirmed` after every tick."""

    def __init__(self, mode: Mode, progress: Store[Progress], on_met: Callable[[Challenge], object]) -> None:
        self._mode, self._progress, self._on_met = mode, progress, on_met
        self._new = Journal()  # What is not saved yet.
        self._attempt: Attempt | None = None
        self._people: list[int] = []  # The ids of the players whom people at this machine steer.
        self._log: list[_LogEntry] = []  # The attempt's feats.
        self._last_tick = 0
        self._has_missed_ticks = False  # As in a resumed daily run. Nothing then proves that a feat did not happen.

    def on_tick_confirmed(self) -> None:
        mode, game = self._mode, self._mode.game
        if mode.attempt is not self._attempt:
            self._begin()
        tick, last_tick, self._last_tick = game.tick, self._last_tick, game.tick
        if not self._people or tick == last_tick:
            return
        if tick < last_tick:  # A move in a puzzle was undone.
            self._log = [entry for entry in self._log if entry.tick <= tick]
            return
        self._has_missed_ticks |= tick > last_tick + 1
        self._new.ticks_played += 1
        if tick % SIGHTING_INTERVAL_TICKS == 1:  # The first sighting is on an attempt's first tick.
            self._note_enemies_and_items()
        if not (game.events or game.outcome):
            return
        situation = Situation(mode, self._people)
        occurrences = [*feats_in(game, self._people), *(situation.ending_feats() if game.outcome else ())]
        self._log += [_LogEntry(tick, occurrence) for occurrence in occurrences]
        for occurrence in occurrences:
            self._count(occurrence)
        met = self._newly_met(occurrences, situation)
        self._new.challenges.update(dict.fromkeys((challenge.name for challenge in met), date.today()))
        if met or mode.attempt.is_over:
            self.save()
        for challenge in met:
            self._on_met(challenge)

    def save(self) -> None:
        new, self._new = self._new, Journal()
        if new != Journal():
            self._progress.change(lambda progress: progress.journal.add(new))

    def _begin(self) -> None:
        mode = self._mode
        self._attempt, self._log, self._last_tick, self._has_missed_ticks = mode.attempt, [], 0, False
        players = [] if mode.is_on_autopilot else mode.game.players
        self._people = [player.id for player in players if mode.seats[player.id].is_a_person_here]
        if self._people:
            self._new.terrain.update(terrain.kind for terrain in mode.game.terrain.cells_by_terrain)

    def _note_enemies_and_items(self) -> None:
        game = self._mode.game
        self._new.enemies.update(each.kind for each in (*game.enemies, *game.friends))
        self._new.items.update(*(game.players[person].items for person in self._people))

    def _count(self, occurrence: Occurrence) -> None:
        new, (feat, kind) = self._new, occurrence
        new.feats[feat.value] = new.feats.get(feat, 0) + 1
        if feat in (Feat.ENEMY_DEFEATED, Feat.EXPLOSION):
            at_once = sum(1 for each in self._just_now() if each.feat is feat)
            new.most_at_once[feat.value] = max(new.most_at_once.get(feat, 0), at_once)
        if feat is Feat.ENEMY_DEFEATED:
            new.defeats[kind] = new.defeats.get(kind, 0) + 1
        kinds_met = {Feat.ENEMY_DEFEATED: new.enemies, Feat.ITEM_TAKEN: new.items, Feat.TERRAIN_MADE: new.terrain}
        if feat in kinds_met:
            kinds_met[feat].add(kind)

    def _just_now(self) -> list[Occurrence]:
        recent = takewhile(lambda entry: entry.tick > self._last_tick - AT_ONCE_TICKS, reversed(self._log))
        return [entry.occurrence for entry in recent]

    def _newly_met(self, occurrences: list[Occurrence], situation: Situation) -> list[Challenge]:
        feats, already_met = {each.feat for each in occurrences}, self._progress.value.journal.challenges
        return [
            challenge
            for challenge in self._mode.pack.challenges.values()
            if challenge.feat in feats
            and challenge.name not in already_met
            and (fitting := [each for each in occurrences if _fits(each, challenge)])
            and situation.meets_conditions_of(challenge)
            and self._keeps_the_limits(challenge)
            and self._tally(challenge, fitting) >= challenge.count
        ]

    def _keeps_the_limits(self, challenge: Challenge) -> bool:
        """Whether this attempt has had each feat as seldom, or as often, as the challenge requires."""
        if challenge.at_most and self._has_missed_ticks:
            return False
        counts = Counter(each.feat for _tick, each in self._log) if challenge.at_most or challenge.at_least else {}
        return all(counts[feat] <= most for feat, most in challenge.at_most.items()) and all(
            counts[feat] >= least for feat, least in challenge.at_least.items()
        )

    def _tally(self, challenge: Challenge, fitting: list[Occurrence]) -> int:
        """Counts this tick's occurrences towards the challenge, and returns how far it has come."""
        # A scope that lasts between levels counts different kinds or levels. The journal's `steps` keeps their names.
        if not challenge.scope.lasts_between_levels:
            counted = self._just_now() if challenge.scope is Scope.AT_ONCE else [each for _tick, each in self._log]
            return sum(_fits(each, challenge) for each in counted)
        steps = self._new.steps.setdefault(challenge.name, set())
        is_by_kind = challenge.scope is Scope.DIFFERENT_KINDS
        steps.update([each.kind for each in fitting] if is_by_kind else [self._mode.spec.name])
        return len(steps | self._progress.value.journal.steps.get(challenge.name, set()))


def _fits(occurrence: Occurrence, challenge: Challenge) -> bool:
    return occurrence.feat is challenge.feat and (not challenge.kinds or occurrence.kind in challenge.kinds)
