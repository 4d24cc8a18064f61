"""Kinds of item and enemy, each a combination of effects or behaviours that the rules know."""

from dataclasses import dataclass
from enum import StrEnum


class Rarity(StrEnum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"


class Ability(StrEnum):
    KICK = "kick"
    PIERCE = "pierce"
    REMOTE = "remote"
    BRICK_PASS = "brickPass"
    BOMB_PASS = "bombPass"
    FLAME_GUARD = "flameGuard"


@dataclass(frozen=True)
class ItemKind:
    name: str
    rarity: Rarity
    weight: float
    score: int
    # Kept by the player:
    bombs: int
    range_cells: int
    steps_per_tick: int
    abilities: frozenset[Ability]
    # Spent at once:
    lives: int
    clock_ticks: int
    shield_ticks: int
    reveals_exit: bool

    @property
    def is_kept(self) -> bool:
        return bool(self.bombs or self.range_cells or self.steps_per_tick or self.abilities)

    @property
    def matters_in_battle(self) -> bool:
        return self.is_kept or bool(self.shield_ticks)


class Behaviour(StrEnum):
    """How an enemy picks its way."""

    WANDER = "wander"
    PATROL = "patrol"
    ZIGZAG = "zigzag"
    DRIFT = "drift"
    HUNT = "hunt"


class Trick(StrEnum):
    """What an enemy does after a warning."""

    NONE = "none"
    TELEPORT = "teleport"
    SPRINT = "sprint"
    CHARGE = "charge"
    BREATHE = "breathe"
    SWALLOW = "swallow"


@dataclass(frozen=True)
class EnemyKind:
    name: str
    steps_per_tick: int
    score: int
    hits: int
    behaviour: Behaviour
    passes_bricks: bool
    passes_bombs: bool
    trick: Trick
    reach_cells: int
    warning_ticks: int
    rest_ticks: int
    rush_steps_per_tick: int
