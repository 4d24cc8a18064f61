"""Rounds in an arena, until one side has won enough of them."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from bomber.generate import deal, plan
from bomber.language import N_, _
from bomber.model.pack import LevelSpec, Pack
from bomber.model.party import Party
from bomber.model.rng import Rng
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes import terms
from bomber.modes.mode import KeepReplay, Mode
from bomber.modes.seats import Seat, profiles_of
from bomber.modes.seeds import fresh_seed
from bomber.saves.match import MatchSettings
from bomber.sim import Game, Setup
from bomber.sim.battle.contests import winning_team
from bomber.sim.battle.match import Match, battle_round
from bomber.sim.players.harm import has_been_dead_long_enough
from bomber.sim.state.events import PlayerDied

LAST_MOMENTS_TICKS = 4 * TICKS_PER_SECOND  # How much of a round's end is kept in `last_moments`.


class Battle(Mode):
    arena: LevelSpec  # This round's arena, before the match's settings change it.
    match: Match  # It includes every round that has been decided.
    deaths: list[PlayerDied]  # The deaths in this round.
    last_moments: deque[Game]  # The round's most recent states, one for each tick.

    def __init__(
        self,
        pack: Pack,
        seats: Sequence[Seat],
        arenas: Sequence[LevelSpec],
        settings: MatchSettings,
        keep_replay: KeepReplay | None = None,
    ) -> None:
        super().__init__(pack, seats, keep_replay)
        self._arenas, self.settings = arenas, settings
        self._arena_queue: list[LevelSpec] = []

    @property
    def can_be_skipped(self) -> bool:
        """Whether only bots are left in the round, and the last person has had a moment to see how they went out."""
        game = self.game
        people = [player for player in game.players if not self.seats[player.id].bot_skill]
        are_out = all(has_been_dead_long_enough(game, person) and not game.goal.players_respawn for person in people)
        return are_out and not game.outcome

    def begin(self, seed: int | None = None) -> None:
        self.match = Match(teams=(), rounds_to_win=self.settings.rounds_to_win)
        self._begin_the_next_round(fresh_seed(seed))

    def go_on(self) -> None:
        """Begins the next round, or a rematch if the match has been won."""
        if self.match.champion_team is None:
            self._begin_the_next_round(fresh_seed())
        else:
            self.begin()

    def begin_round(self, arena: LevelSpec, seed: int, winning_teams: Sequence[int | None]) -> None:
        """Deals a round. `winning_teams` has an entry for each earlier round in the match: None for a draw."""
        settings, teams = self.settings, tuple(seat.team for seat in self.seats)
        self.arena, self.match = arena, Match(teams, settings.rounds_to_win, tuple(winning_teams))
        self.deaths, self.last_moments = [], deque(maxlen=LAST_MOMENTS_TICKS)
        planned = plan(terms.arena_with_settings(settings, arena))
        level = terms.without_banned_items(deal(planned, seed), settings)
        party = Party.for_battle(teams, settings.friendly_fire)
        setup = battle_round(level, planned.spec.rules, party, settings.has_monsters)
        # The title is passed as a function, so that it is translated when it is shown.
        self._begin_attempt(planned, setup, partial(_, N_("Round {number}"), number=len(winning_teams) + 1))

    def _react_to_the_tick(self) -> None:
        self.deaths += [event for event in self.game.events if isinstance(event, PlayerDied)]
        self.last_moments.append(self.game.copy())
        super()._react_to_the_tick()

    def _begin_the_next_round(self, seed: int) -> None:
        seats_before = len(self.seats)
        self._seat_the_latecomers()
        if len(self.seats) != seats_before:
            self._arenas, self._arena_queue = terms.arenas_for(len(self.seats), self.pack, self.settings), []
        self.begin_round(self._next_arena(seed), seed, self.match.winning_teams)

    def _next_arena(self, seed: int) -> LevelSpec:
        """The arena for the next round. Each is played before any comes again, even across rematches."""
        if not self._arena_queue:
            is_shuffled = self.settings.is_shuffled
            self._arena_queue += Rng(seed, "arenas").shuffled(self._arenas) if is_shuffled else self._arenas
        return self._arena_queue.pop(0)

    def _equipped(self, setup: Setup, spec: LevelSpec) -> Setup:
        kits = zip(super()._equipped(setup, spec).party.items, profiles_of(self.seats), strict=True)
        items = tuple(terms.starting_items(kit, profile.handicap, self.pack, self.settings) for kit, profile in kits)
        return replace(setup, party=structs.replace(setup.party, items=items))

    def _end_attempt(self) -> None:
        if self.game.outcome:
            self.match = self.match.after(winning_team(self.game))
        super()._end_attempt()
