"""A run through the campaign or the endless mode, as it is saved."""

from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import asdict, replace

from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.pack import Pack
from bomber.model.party import MOST_PLAYERS, Party
from bomber.saves.records import LevelRecord, Natural
from bomber.saves.store import StrictRecord
from bomber.sim.campaign.run import Run

MOST_REROLLS = 100_000  # The limit for one offer. Finding its cards means drawing each reroll again.
Hero = Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)]


class Checkpoint(StrictRecord):
    """A saved run, which Continue resumes."""

    level_index: Natural
    levels_cleared: Natural
    seed: Natural
    lives: Annotated[int, Meta(ge=1)]
    score: Natural
    items: Annotated[tuple[tuple[str, ...], ...], Meta(min_length=1, max_length=MOST_PLAYERS)]  # Each player's items.
    has_lost_a_life: bool = False
    difficulty: str = USUAL_DIFFICULTY
    hero: Hero = 0  # The hero, in a single-player run.
    upgrades: tuple[str, ...] = ()
    lent_upgrades: tuple[str, ...] = ()  # These make up for upgrades missed by starting at a later level.
    is_owed_an_upgrade: bool = False  # Whether the player has earned an upgrade, but not chosen it yet.
    more_picks: Natural = 0  # How many more upgrades it is owed after that one.
    rerolls_of_this_offer: Annotated[int, Meta(ge=0, le=MOST_REROLLS)] = 0
    rerolls_used: Natural = 0  # In the whole run.
    skips: Natural = 0  # How many offers it has turned down.
    # These five are for the endless mode: the choice of level made at each depth, the money, the upgrades in the
    # current shop, which of its shelves have been bought from, and the rerolls bought.
    ways: tuple[Natural, ...] = ()
    purse: Natural = 0
    shop_stock: tuple[str, ...] | None = None
    shelves_emptied: tuple[Natural, ...] = ()
    rerolls_bought: Natural = 0
    endless_seed: str | None = None  # None in the campaign.
    serial: int | None = None  # Tells apart endless runs that have the same seed.
    entrance: Natural | None = None  # In a secret level, the level at which the run left the main path.
    played_at: int = 0  # Nanoseconds since 1970. Only playing sets it; opening or merging a pack never does.
    is_from_an_earlier_release: bool = False  # If so, its upgrades and items are converted when it is resumed.

    @classmethod
    def of(cls, run: Run, played_at: int) -> Self:
        keys, party = asdict(run), run.party
        del keys["party"]
        hero = party.hero_of(0)
        return cls(**keys, lives=party.lives, score=party.score, items=party.items, hero=hero, played_at=played_at)

    @property
    def main_path_index(self) -> int:
        """How far the run has come along the main path. A secret level counts as the level after its entrance."""
        return self.level_index if self.entrance is None else self.entrance + 1

    def is_caught_up_by(self, run: Run) -> bool:
        """Whether the run has the same difficulty, is at least as far on, and has had at least as many upgrades."""
        is_as_far = (
            run.main_path_index >= self.main_path_index
            and len(run.upgrades) + run.skips >= len(self.upgrades) + self.skips
        )
        return is_as_far and run.difficulty == self.difficulty

    def run_in(self, pack: Pack) -> Run:
        """Returns the saved run, without any items, upgrades or difficulty that the pack no longer has."""
        # This record has a field of the same name for each of a `Run`'s, apart from the party.
        keys = {name: getattr(self, name) for name in Run.__struct_fields__ if name != "party"}
        items = tuple(tuple(name for name in held if name in pack.rules.items) for held in self.items)
        # With no heroes listed, each player gets the hero of their own number, so hero 0 needn't be listed.
        heroes = (self.hero,) if len(items) == 1 and self.hero != 0 else ()
        index = self.level_index if self.endless_seed else min(self.level_index, len(pack.levels) - 1)
        is_in_a_secret = (
            not self.endless_seed and pack.levels[index].is_secret and self.main_path_index <= len(pack.levels)
        )
        return replace(
            Run(**keys, party=Party(self.lives, self.score, items, heroes=heroes)),
            level_index=index,
            entrance=self.entrance if is_in_a_secret else None,
            difficulty=self.difficulty if self.difficulty in pack.difficulties else USUAL_DIFFICULTY,
            upgrades=tuple(name for name in self.upgrades if name in pack.upgrades),
            lent_upgrades=tuple(name for name in self.lent_upgrades if name in pack.upgrades),
        )


class SetAsideRun(StrictRecord):
    """A saved run whose level is missing from this version of the pack. It is kept until that level comes back."""

    level: LevelRecord
    checkpoint: Checkpoint

    def is_in_the_same_place(self, other: Self) -> bool:
        """Whether both runs are at one level, with the same number of players."""
        return self.level.is_same_level(other.level) and len(self.checkpoint.items) == len(other.checkpoint.items)
