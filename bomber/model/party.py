"""What the players bring into a level."""

from collections.abc import Sequence

from bomber.model.rules import Rules
from bomber.model.value import Value

MOST_PLAYERS = 4


class Party(Value, frozen=True):
    """Shared lives and score, and each player's items. With no teams, all are on one side."""

    lives: int
    score: int = 0
    items: tuple[tuple[str, ...], ...] = ((),)
    teams: tuple[int, ...] = ()
    friendly_fire: bool = False

    @staticmethod
    def fresh(rules: Rules, players: int = 1, friendly_fire: bool = False) -> "Party":
        """Each further player brings one more life to share."""
        return Party(rules.lives + players - 1, items=((),) * players, friendly_fire=friendly_fire)

    @staticmethod
    def for_battle(teams: Sequence[int], friendly_fire: bool = False) -> "Party":
        return Party(0, 0, ((),) * len(teams), tuple(teams), friendly_fire)
