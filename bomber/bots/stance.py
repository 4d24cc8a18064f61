"""A bot's stance, which is how cleverly and how carefully it treats its rivals.

A stance lasts a few seconds, since a bot that kept changing its mind would neither close in nor get away.
"""

from math import factorial

from bomber.model.party import MOST_PLAYERS
from bomber.model.rng import Rng
from bomber.model.skill import Skill
from bomber.model.units import TICKS_PER_SECOND

STANCE_TICKS = 3 * TICKS_PER_SECOND
RECKLESS_AT_TICK = 60 * TICKS_PER_SECOND  # The chance of keeping a way out falls steadily, and is 0 by this tick.


class Stance:
    """Three traits that are rolled again every `STANCE_TICKS`, with the chances that the bot's skill gives."""

    is_cunning = False  # It sees chances to shut a rival in, and uses its items.
    keeps_a_way_out = False  # It keeps out of dead ends, and lays no bomb that it could only flee towards a rival.
    fears_unlaid_bombs = False  # It also fears the bombs that its rivals have not laid yet.

    def __init__(self, skill: Skill, rng: Rng) -> None:
        self.skill, self._rng = skill, rng
        self._rolled_at = -STANCE_TICKS
        self.rival_choice = rng.below(factorial(MOST_PLAYERS))  # Modulo any number of rivals, this picks one evenly.

    def reroll_if_due(self, tick: int) -> None:
        """Rolls a new stance if one is due. As a round wears on, prudence gives way to the wish to end it."""
        # The tick can also go backwards, as it does after a rollback.
        if abs(tick - self._rolled_at) >= STANCE_TICKS:
            self._rolled_at = tick
            skill, happens = self.skill, self._rng.happens
            self.is_cunning = happens(skill.tactics_chance)
            self.fears_unlaid_bombs = happens(skill.bomb_anticipation_chance)
            # A bot fears its rivals only while it keeps a way out, so one that fears unlaid bombs always keeps one.
            self.keeps_a_way_out = (
                happens(skill.dead_end_avoidance_chance * (1 - tick / RECKLESS_AT_TICK)) or self.fears_unlaid_bombs
            )
