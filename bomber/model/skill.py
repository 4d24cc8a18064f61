"""How well a bot plays, as read from bots.plist."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    name: str
    reaction_ticks: int  # How long it takes to notice another's bomb or an enemy's warning.
    foresight_ticks: int  # How far ahead it predicts enemies.
    margin_ticks: int  # How long before a blast it wants to be clear of it.
    lapses_per_thousand: int  # How often it repeats its last move without looking for danger.
    tactics_chance: float  # The chance, from 0 to 1, that it sees traps to spring and uses its items.
    dead_end_avoidance_chance: float  # The chance that it keeps out of dead ends when a rival is near.
    bomb_anticipation_chance: float  # The chance that it also fears the bombs that rivals have not laid yet.
