"""A run through a pack's levels, or through the endless mode."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.party import Party
from bomber.model.rng import SEED_COUNT, Rng
from bomber.sim.state.game import Game, Outcome

NEAR_PAR_BOMBS = 1  # How many bombs over a puzzle's par still earn its second star.


class Star(Enum):
    """What a cleared level can earn a star for."""

    CLEARED = auto()
    NO_LIFE_LOST = auto()
    IN_TIME = auto()
    # A puzzle has these two in place of NO_LIFE_LOST and IN_TIME. Its par is a number of bombs.
    NEAR_PAR = auto()
    WITHIN_PAR = auto()


class Run(Struct, frozen=True):
    """Where a run stands at the start of a level. Levels count from 0."""

    level_index: int
    seed: int
    party: Party  # The players' shared lives and score, and each one's items.
    endless_seed: str | None = None  # The seed of the whole endless run. It is None in the campaign.
    levels_cleared: int = 0
    has_lost_a_life: bool = False  # Whether a life was lost in an earlier attempt at this level.
    difficulty: str = USUAL_DIFFICULTY
    upgrades: tuple[str, ...] = ()
    lent_upgrades: tuple[str, ...] = ()  # These stand in for the upgrades of levels that the run skipped.
    is_owed_an_upgrade: bool = False
    serial: int | None = None  # Identifies an endless run, so that it can find its own high score again.
    entrance: int | None = None  # In a secret level, the level at which the run left the main path.
    more_picks: int = 0  # How many more upgrades it is owed after the one on offer.
    rerolls_of_this_offer: int = 0
    rerolls_used: int = 0  # How many offers it has rerolled in the whole run.
    skips: int = 0  # How many offers it has turned down.
    # The rest is for the endless mode.
    ways: tuple[int, ...] = ()  # For each level so far, the index of the way that it chose among those on offer.
    purse: int = 0  # Its money for shops.
    shop_stock: tuple[str, ...] | None = None  # The upgrades in the shop that it is in, or None if it is in none.
    shelves_emptied: tuple[int, ...] = ()  # The places in that shop of the things that it has bought.
    rerolls_bought: int = 0

    @staticmethod
    def endless(seed: str, party: Party) -> "Run":
        return Run(level_index=0, seed=Rng(seed, "first level").below(SEED_COUNT), party=party, endless_seed=seed)

    @property
    def all_upgrades(self) -> tuple[str, ...]:
        return *self.lent_upgrades, *self.upgrades

    @property
    def main_path_index(self) -> int:
        """How far the run has come along the main path. A secret level counts as the level after its entrance."""
        return self.level_index if self.entrance is None else self.entrance + 1

    def after(self, game: Game) -> "Run | None":
        """Returns the run for the next attempt if the game ends now, with or without an outcome.

        Returns None if the run is over.
        """
        if game.outcome is Outcome.CLEARED:
            # A team that cleared the level with no lives left goes on with one.
            party = replace(self._party_on_leaving(game), lives=max(1, game.lives))
            return replace(self.past_the_level(), party=party, levels_cleared=self.levels_cleared + 1)
        if not game.lives:
            return None
        if game.outcome is Outcome.OUT_OF_TIME:
            # A level's points count only once, or a level with an extra life in it could be farmed.
            party = replace(self._party_on_leaving(game), score=self.party.score)
            return replace(self.with_new_seed(), party=party, has_lost_a_life=True)
        return replace(
            self, party=self._party_for_a_retry(game), has_lost_a_life=self.has_lost_a_life or bool(game.deaths)
        )

    def past_the_level(self) -> "Run":
        following = self.level_index + 1 if self.entrance is None else self.main_path_index
        return replace(self, level_index=following, seed=self._next_seed(), has_lost_a_life=False, entrance=None)

    def with_new_seed(self) -> "Run":
        return replace(self, seed=Rng(self.seed, "dealt anew").below(SEED_COUNT))

    def stars(self, game: Game) -> dict[Star, bool]:
        """Whether the cleared level has earned each star."""
        if (par := game.goal.par_bombs) is not None:
            over = game.bombs_used - par
            return {Star.CLEARED: True, Star.NEAR_PAR: over <= NEAR_PAR_BOMBS, Star.WITHIN_PAR: over <= 0}
        return {
            Star.CLEARED: True,
            Star.NO_LIFE_LOST: not (game.deaths or self.has_lost_a_life),
            Star.IN_TIME: game.tick <= game.goal.speed_star_ticks,
        }

    def _party_on_leaving(self, game: Game) -> Party:
        """Returns the party as it leaves the level. Where items don't carry over, it has those that it came with."""
        return game.party if game.goal.carries_items else replace(game.party, items=self.party.items)

    def _party_for_a_retry(self, game: Game) -> Party:
        """Returns the party for a retry: as it began the level, less the lives and items that it lost.

        The level comes again from the same seed, with all its items, so nothing that was gained is kept.
        """
        held = zip(self.party.items, self._party_on_leaving(game).items, strict=True)
        items = tuple(tuple(name for name in before if name in now) for before, now in held)
        lives_lost = 0 if game.goal.is_a_puzzle else game.deaths
        return replace(self.party, lives=max(1, self.party.lives - lives_lost), items=items)

    def _next_seed(self) -> int:
        """Returns the next level's seed.

        An endless run's levels depend only on its own seed, so friends who share that seed get the same levels.
        """
        return Rng(self.endless_seed or self.seed, f"after level {self.level_index}").below(SEED_COUNT)
