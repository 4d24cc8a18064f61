"""The campaign and the endless mode, and what is saved of them.

An *attempt* is one try at one level. The *main path* is the levels that are not secret.
"""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from msgspec.structs import replace

from bomber.generate import deal
from bomber.generate.extra_starts import with_starts_for
from bomber.language import _
from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.pack import Look, Pack
from bomber.model.party import Party
from bomber.modes import order, route, shop, unlocks, upgrades
from bomber.modes.mode import KeepReplay, Mode
from bomber.modes.seats import SOLO_SEATS, Seat
from bomber.modes.seeds import fresh_seed
from bomber.modes.trade_in import with_retired_upgrades_traded_in
from bomber.saves.progress import HighScore, Progress, edition_of
from bomber.saves.store import MemoryStore, Store
from bomber.sim import Outcome, Setup
from bomber.sim.campaign.run import Run
from bomber.sim.state.events import PlayerDied


def heading_for(pack: Pack, run: Run) -> str:
    """Returns what the run's level is called by its number, such as "Level 3"."""
    if run.endless_seed is None:
        return order.heading_of(pack, run.level_index)
    return _("Level {number}", number=run.level_index + 1)


class Adventure(Mode):
    """Plays a run through the campaign or the endless mode, level by level, and saves its progress."""

    run: Run  # The run as it stood when this attempt began.
    stars_before: int | None  # The player's stars when this attempt began, or None if no progress is kept.
    _unsolved_before: int | None = None  # The `first_unsolved_puzzle` when this attempt began.

    def __init__(
        self,
        pack: Pack,
        seats: Sequence[Seat] = SOLO_SEATS,
        keep_replay: KeepReplay | None = None,
        progress: Store[Progress] | None = None,
        friendly_fire: bool = False,
    ) -> None:
        """With no `progress`, nothing is saved and everything is unlocked, as when a designer asks for a level."""
        super().__init__(pack, seats, keep_replay)
        self.progress, self._friendly_fire = progress, friendly_fire
        self._starting_player_count = len(seats)
        # The enemies that have been met are noted even if nothing is saved, so that each is introduced once.
        self._enemy_record = progress or MemoryStore(Progress())

    @property
    def stars(self) -> int | None:
        return self.progress.value.stars if self.progress else None

    @property
    def next_run(self) -> Run | None:
        """The run as it would go on if the attempt ended now, or None if the run would be lost."""
        return route.run_after_game(self.pack_for(self.run), self.run, self.spec, self.game, self.stars)

    @property
    def leaves_the_level(self) -> bool:
        """Whether the run would leave this level behind if the attempt ended now."""
        return route.is_left_behind(self.spec, self.game)

    @property
    def is_lost(self) -> bool:
        return self.next_run is None

    @property
    def is_won(self) -> bool:
        return (next_run := self.next_run) is not None and route.is_past_the_end(self.pack, next_run)

    @property
    def run_at_next_difficulty(self) -> Run | None:
        """The run that follows a won campaign, if stars have unlocked a further difficulty.

        It starts at the first level again, and keeps everything but the score.
        """
        difficulty = unlocks.next_unlocked_difficulty(self.run.difficulty, self.pack, self.stars or 0)
        if not (difficulty and self.is_won and (won := self.next_run)):
            return None
        return Run(
            level_index=order.main_path(self.pack)[0],
            seed=won.seed,
            party=replace(won.party, score=0),
            difficulty=difficulty.name,
            upgrades=won.all_upgrades,
        )

    @property
    def result(self) -> HighScore:
        """The run's entry for the high-score table, as it stands now."""
        run, game = self.run, self.game
        levels_cleared = run.levels_cleared + 1 if game.outcome is Outcome.CLEARED else run.levels_cleared
        return HighScore(
            score=game.score,
            levels_cleared=levels_cleared,
            players=len(game.players),
            day=date.today(),
            endless_seed=run.endless_seed,
            difficulty=run.difficulty,
            serial=run.serial,
            # Scores from different editions of the campaign are not comparable.
            edition=edition_of(self.pack),
        )

    @property
    def enemies_to_introduce(self) -> list[Look]:
        """New kinds in the campaign, and bosses in the endless mode."""
        kinds, looks = self.spec.every_enemy_kind, self.pack.enemy_looks
        if self.run.endless_seed is not None:
            return [looks[kind] for kind in kinds if self.spec.is_a_boss and self.spec.goal.requires_defeating(kind)]
        if self.spec.tutorial:
            return []
        # Finding what is painted on the earlier maps would mean reading them all, so play keeps a record of that.
        index = self.run.main_path_index
        listed = {kind for spec in self.pack.levels[:index] if not spec.is_secret for kind in spec.listed_enemy_kinds}
        familiar = listed | self._enemy_record.value.enemies_met_before(index)
        return [looks[kind] for kind in kinds if kind not in familiar]

    @property
    def is_first_in_the_campaign(self) -> bool:
        return self.run.endless_seed is None and self.run.level_index == order.main_path(self.pack)[0]

    @property
    def is_first_in_a_new_world(self) -> bool:
        """Whether this level is in another world than the one before it on the main path."""
        before = order.level_before(self.pack, self.run.main_path_index) if self.run.endless_seed is None else None
        return before is not None and self.pack.levels[before].world != self.spec.world

    @property
    def run_skipping_this_puzzle(self) -> Run | None:
        """The run at the next level, if this one is a puzzle that the player may leave unsolved."""
        if not (self.spec.goal.is_a_puzzle and self.progress):
            return None
        run, open_levels = self.run, unlocks.open_levels(self.pack, self.progress.value)
        later = [index for index in order.main_path(self.pack) if index in open_levels and index > run.level_index]
        # `entrance` is None unless this is a secret level, where it is the level that led here.
        return replace(run.past_the_level(), level_index=later[0]) if later and run.entrance is None else None

    @property
    def first_unsolved_puzzle(self) -> int | None:
        """In a pack that is all puzzles, the index of the first that the player has skipped or not yet reached."""
        if not (self.pack.is_all_puzzles and self.progress):
            return None
        bests, open_levels = self.progress.value.bests, unlocks.open_levels(self.pack, self.progress.value)
        return next((index for index in open_levels if not bests[index]), None)

    @property
    def has_solved_the_last_puzzle(self) -> bool:
        """Whether this attempt has solved the only puzzle that was left, in a pack that is all puzzles."""
        return self._unsolved_before is not None and self.first_unsolved_puzzle is None

    def pack_for(self, run: Run) -> Pack:
        """Returns the pack whose upgrades the run can get. Endless runs and network games have them all."""
        if self.progress and run.endless_seed is None and not self.remote_players:
            return unlocks.without_locked_upgrades(self.pack, self.progress.value)
        return self.pack

    def saved_run(self, is_endless: bool = False) -> Run | None:
        run = self.progress.value.saved_run(self.pack, len(self.seats), is_endless) if self.progress else None
        if run and self.progress and self.progress.value.has_a_run_of_an_earlier_release(len(self.seats), is_endless):
            # The run gives up what this release no longer has, and is owed new upgrades for it.
            run = with_retired_upgrades_traded_in(self.pack, run)
        # A run that has fewer upgrades than its level expects is lent the rest.
        run = run and upgrades.with_lent_upgrades(self.pack_for(run), run)
        return run and replace(run, party=replace(run.party, friendly_fire=self._friendly_fire))

    def begin_at(self, level_index: int, seed: int | None = None, difficulty: str = USUAL_DIFFICULTY) -> None:
        """Begins a new run at that level.

        If progress is kept, the run has the difficulty and hero that were last chosen, and is lent upgrades for the
        levels that it skips.
        """
        self.begin(self._new_run(level_index, seed, difficulty))

    def start_over(self) -> None:
        run = self._new_run(order.main_path(self.pack)[0])
        is_local_solo = self._is_alone and not self.remote_players
        if self.progress and is_local_solo and (chosen := unlocks.chosen_modifier(self.pack, self.progress.value)):
            # A modifier is a kind of upgrade. It is lent so that it counts as no pick, and it may change the lives.
            run = upgrades.with_the_lives_of(chosen.modifier, self.pack, replace(run, lent_upgrades=(chosen.name,)))
        self._begin_in_place_of_the_saved_run(run)

    def plan_endless(self, seed: str) -> None:
        """Reads and checks the seed's first map, so that `begin_endless` is quick. Any thread may call it."""
        route.plan_at(self.pack, self._new_endless_run(seed))

    def begin_endless(self, seed: str) -> None:
        run = self._new_endless_run(seed)
        route.spec_at(self.pack, run)  # This raises, before anything is saved, if no map suits the endless mode.
        self._begin_in_place_of_the_saved_run(run)

    def _begin_in_place_of_the_saved_run(self, run: Run) -> None:
        self._save(lambda progress: progress.overwrite_saved_run(self._as_saved(run)))
        self.begin(run)

    def save_between_levels(self, run: Run) -> None:
        """Saves a run that is about to enter its level, so that quitting can't undo any choice."""
        # With `following_on`, nothing is saved if another window has already taken this run further.
        self._save(lambda progress: progress.save_run(self._as_saved(run), following_on=run))

    def begin(self, run: Run) -> None:
        """Begins an attempt at the run's current level. Any upgrade or shop that it is still owed is given up."""
        self._seat_the_latecomers()
        run = replace(shop.leave(run), is_owed_an_upgrade=False, more_picks=0, rerolls_of_this_offer=0)
        self.run = run = replace(run, party=run.party.grown_to(len(self.seats)))
        self.save_between_levels(run)
        self.stars_before, self._unsolved_before = self.stars, self.first_unsolved_puzzle
        planned = route.plan_at(self.pack, run)
        level = with_starts_for(len(self.seats), deal(planned, run.seed))
        setup = Setup(level, planned.spec.rules, route.party_entering(run, planned.spec))
        self._begin_attempt(planned, setup, partial(heading_for, self.pack, run))
        if run.endless_seed is None:
            kinds = planned.spec.every_enemy_kind
            self._enemy_record.change_without_saving(lambda progress: progress.note_enemies(run.main_path_index, kinds))
            self._note_any_secret(run)

    def go_on(self) -> None:
        """Begins the next level, this level again, or a second chance if the run is lost.

        Don't call it once the run is won.
        """
        self.begin(self.next_run or self.second_chance())

    def second_chance(self, difficulty: str | None = None) -> Run:
        """Returns the run with which to try again after losing. An endless run starts again from its first level."""
        run = self.run
        if run.endless_seed is not None:
            return self._new_endless_run(run.endless_seed)
        return route.second_chance(self.pack, run, difficulty or run.difficulty)

    def _react_to_the_tick(self) -> None:
        super()._react_to_the_tick()
        if self.game.goal.is_a_puzzle:  # A death costs nothing there.
            return
        if any(isinstance(event, PlayerDied) for event in self.game.events) and not self.game.outcome:
            self._save_what_follows(has_ended=False)

    def _new_run(self, level_index: int, seed: int | None = None, difficulty: str = USUAL_DIFFICULTY) -> Run:
        pack, progress = self.pack, self.progress.value if self.progress else None
        party = Party.fresh(pack.levels[level_index].rules, len(self.seats), self._friendly_fire)
        difficulty = unlocks.chosen_difficulty(pack, progress).name if progress else difficulty
        seed = fresh_seed() if seed is None else seed
        run = route.new_run(pack, level_index, seed, party, difficulty)
        # If this is a secret level that has been found, its entrance is the level that led to it then.
        if progress and (entrance := progress.secrets.get(level_index)) is not None:
            run = replace(run, entrance=entrance)
        if progress and self._is_alone:
            run = route.as_the_hero(pack, run, unlocks.chosen_hero(pack, progress))
        return upgrades.with_lent_upgrades(self.pack_for(run), run) if progress else run

    def _new_endless_run(self, seed: str) -> Run:
        """Returns a new endless run. It is the same for everyone who shares the seed, so the hero gives no upgrade."""
        party = Party.fresh(self.pack.rules, len(self.seats), self._friendly_fire)
        # Hero 0 is the default, and needs no entry.
        if self.progress and self._is_alone and (hero := unlocks.chosen_hero(self.pack, self.progress.value)):
            party = replace(party, heroes=(hero,))
        # The serial number tells this run from others with the same seed, so that it can find its own high score.
        return replace(Run.endless(seed, party), serial=fresh_seed())

    @property
    def _is_alone(self) -> bool:
        return len(self.seats) == 1

    def _end_attempt(self) -> None:
        """Saves the result at once, before any screen on which the player might quit."""
        run, game = self.run, self.game
        if game.outcome is Outcome.CLEARED and run.endless_seed is None:
            stars, ticks = sum(run.stars(game).values()), game.tick
            bombs = game.bombs_used if game.goal.is_a_puzzle else None
            self._save(lambda progress: progress.note_clear(run.level_index, stars, ticks, bombs))
            if (next_run := self.next_run) and not self.is_won:
                self._note_any_secret(next_run)
        self._save_what_follows(has_ended=True)
        super()._end_attempt()

    def _note_any_secret(self, run: Run) -> None:
        if self.pack.levels[run.level_index].is_secret:
            self._save(lambda progress: progress.note_secret(run.level_index, run.entrance))

    def _save_what_follows(self, has_ended: bool) -> None:
        """Saves the run as it would go on from here, and any high score, so that quitting can't undo a death."""
        if not self.progress:
            return
        run, next_run, result = self.run, self.next_run, self.result
        is_endless = run.endless_seed is not None
        is_over = self.is_won or (is_endless and next_run is None)
        saved = self.run_at_next_difficulty if is_over else next_run or self.second_chance()
        # An endless run may never be resumed, so its score is recorded after every attempt.
        has_a_score = has_ended and (is_over or is_endless or next_run is None)

        def update(progress: Progress) -> None:
            if is_over:
                progress.end_run(self._as_saved(run))
            if saved:
                progress.save_run(self._as_saved(saved), following_on=run)
            if has_a_score:
                progress.note_score(result)

        self._save(update)

    def _as_saved(self, run: Run) -> Run:
        """Returns the run without the players who joined late and the life that each added.

        It is saved for those who began it.
        """
        items = run.party.items[: self._starting_player_count]
        latecomers = run.party.player_count - len(items)
        return replace(run, party=replace(run.party, items=items, lives=max(1, run.party.lives - latecomers)))

    def _save(self, change: Callable[[Progress], None]) -> None:
        if self.progress:
            self.progress.change(change)
