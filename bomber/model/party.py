"""What the players bring into a level."""

from collections.abc import Sequence

from msgspec.structs import replace

from bomber.model.rules import Rules
from bomber.model.value import Value

HERO_NAMES = "Flint", "Wren", "Cog", "Clover", "Orlo", "Runa", "Morel", "Basil"
MOST_PLAYERS = len(HERO_NAMES)
LONGEST_NAME = 10


class Party(Value, frozen=True):
    """The players' shared lives and score, and each player's items. With no `teams`, all are on one team."""

    lives: int
    score: int = 0
    # One tuple of item names for each player.
    items: tuple[tuple[str, ...], ...] = ((),)
    teams: tuple[int, ...] = ()  # Each player's team.
    friendly_fire: bool = False
    # These two only change what is shown. If they are empty, players get the heroes in order, with the heroes' names.
    heroes: tuple[int, ...] = ()
    names: tuple[str, ...] = ()

    @property
    def player_count(self) -> int:
        return len(self.items)

    @staticmethod
    def fresh(rules: Rules, players: int = 1, friendly_fire: bool = False) -> "Party":
        """Returns the party for a new run. Each player after the first adds one shared life."""
        return Party(rules.lives + players - 1, items=((),) * players, friendly_fire=friendly_fire)

    @staticmethod
    def for_battle(teams: Sequence[int], friendly_fire: bool = False) -> "Party":
        return Party(lives=0, score=0, items=((),) * len(teams), teams=tuple(teams), friendly_fire=friendly_fire)

    def grown_to(self, players: int) -> "Party":
        """Returns the party with at least that many players. Each new player adds one life and has no items."""
        more = max(0, players - len(self.items))
        return replace(self, lives=self.lives + more, items=self.items + ((),) * more)

    @property
    def has_teammates(self) -> bool:
        """Whether at least two of a battle's players are on the same team."""
        return len(set(self.teams)) < len(self.teams)

    def hero_of(self, player: int) -> int:
        return self.heroes[player] if self.heroes else player

    def name_of(self, player: int) -> str:
        return (self.names[player] if self.names else "") or HERO_NAMES[self.hero_of(player)]
