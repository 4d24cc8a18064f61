"""How well a bot plays. bots.plist says what each number is for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    name: str
    reaction_ticks: int
    foresight_ticks: int
    margin_ticks: int
    lapses_per_thousand: int
    cunning: float
    prudence: float
    wariness: float
