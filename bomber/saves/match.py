"""The battle settings that were last used.

Arenas, items and skills are stored by name, and a pack ignores the names that it lacks.
"""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, field

from bomber.model.goal import Ending
from bomber.model.pack import MOST_SECONDS, Pack
from bomber.model.party import LONGEST_NAME, MOST_PLAYERS
from bomber.model.value import Value
from bomber.saves.store import Document

USUAL_ROUNDS_TO_WIN = 3
BARE_HANDS = -1  # The lowest handicap: the player starts with no items.
MOST_HEAD_START = 3  # The highest handicap. Each step above 0 gives the player more items to start with.
MOST_OF_A_POWER = 6  # The most of any one item that the settings can give every player to start with.


class ItemFrequency(StrEnum):
    """How often an item appears, where that is not left to the arena."""

    NEVER = "never"
    OFTEN = "often"


class PlayerProfile(Value, frozen=True):
    """The hero, name and handicap that one player has chosen."""

    hero: Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)] = 0
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    handicap: Annotated[int, Meta(ge=BARE_HANDS, le=MOST_HEAD_START)] = 0

    def name_in(self, pack: Pack) -> str:
        return self.name or pack.heroes[self.hero].name


class MatchSettings(Document):
    format: Literal[1] = 1
    contest: Ending = Ending.LAST_STANDING  # What decides a round.
    arena: str | None = None  # None plays every arena that suits the players.
    is_shuffled: bool = True  # Whether the arenas come in a random order, rather than in turn.
    rounds_to_win: Annotated[int, Meta(ge=1, le=9)] = USUAL_ROUNDS_TO_WIN
    round_seconds: Annotated[int, Meta(ge=10, le=MOST_SECONDS)] | None = None  # None leaves it to the arena.
    # The seats are assigned to the teams in turn, so by default every player is alone.
    team_count: Annotated[int, Meta(ge=2, le=MOST_PLAYERS)] = MOST_PLAYERS
    has_rim: bool = True  # Whether players who are out throw bombs from the edge of the arena.
    has_monsters: bool = False
    friendly_fire: bool = False
    # How many of each item every player starts with.
    powers: dict[str, Annotated[int, Meta(ge=0, le=MOST_OF_A_POWER)]] = field(default_factory=dict)
    offers: dict[str, ItemFrequency] = field(default_factory=dict)  # By the item's name.
    people: dict[str, PlayerProfile] = field(default_factory=dict)  # Each person's profile, by their device's key.
    bots: list[tuple[str, PlayerProfile]] = field(default_factory=list)  # Each bot's skill and profile.

    def choose_arena(self, arena: str | None, is_shuffled: bool) -> None:
        self.arena, self.is_shuffled = arena, is_shuffled

    def __post_init__(self) -> None:
        names = [person.name for person in (*self.people.values(), *(profile for _skill, profile in self.bots))]
        # Reaching the exit ends a level, but no battle.
        if self.contest is Ending.EXIT or not all(map(str.isprintable, names)):
            raise ValueError("no such contest or name")
