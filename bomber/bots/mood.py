"""How a bot feels about its rivals. It lasts a while, since one that dithered would neither close in nor get away."""

from math import factorial

from bomber.model.party import MOST_PLAYERS
from bomber.model.rng import Rng
from bomber.model.skill import Skill
from bomber.model.units import TICKS_PER_SECOND

MOOD_TICKS = 3 * TICKS_PER_SECOND
RECKLESS_AT_TICK = 60 * TICKS_PER_SECOND


class Mood:
    is_sharp = False  # It sees traps to spring, and uses its items.
    is_prudent = False  # It keeps out of dead ends, and never lays a bomb that leaves it to run at a rival.
    is_wary = False  # It also fears the bombs that its rivals have not laid yet.

    def __init__(self, skill: Skill, rng: Rng) -> None:
        self.skill, self._rng, self._since = skill, rng, -MOOD_TICKS
        self.grudge = rng.below(factorial(MOST_PLAYERS))  # Picks one of any number of rivals evenly.

    def follow(self, tick: int) -> None:
        """As a round wears on, prudence gives way to the wish to end it."""
        if abs(tick - self._since) >= MOOD_TICKS:
            skill, happens, self._since = self.skill, self._rng.happens, tick
            self.is_sharp, self.is_wary = happens(skill.cunning), happens(skill.wariness)
            self.is_prudent = happens(skill.prudence * (1 - tick / RECKLESS_AT_TICK)) or self.is_wary
