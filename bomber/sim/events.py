"""What happened in a tick, for whoever draws, sounds or counts it."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from bomber.model.grid import Cell
from bomber.model.kinds import ItemKind
from bomber.sim.pieces import Enemy, Player


class Cue(Enum):
    """The events that have nothing to tell but their place."""

    BOMB_LAID = auto()
    BOMB_KICKED = auto()
    BOMB_STOPPED = auto()
    BOMB_SWALLOWED = auto()
    BOMB_WENT_OFF = auto()
    BRICK_BROKE = auto()
    ITEM_BURNT = auto()
    ENEMY_WARNED = auto()
    ENEMY_RUSHED = auto()
    ENEMY_BREATHED = auto()
    ENEMY_VANISHED = auto()
    ENEMY_APPEARED = auto()
    ENEMY_HURT = auto()
    PLAYER_RETURNED = auto()
    PROTECTION_ENDED = auto()
    EXIT_OPENED = auto()
    EXIT_ANGERED = auto()
    TIME_IS_SHORT = auto()
    PLAYER_TELEPORTED = auto()
    ITEM_DROPPED = auto()
    WALLS_ARE_COMING = auto()
    WALL_FELL = auto()


class Cause(StrEnum):
    OWN_BOMB = "ownBomb"
    RIVAL_BOMB = "rivalBomb"
    ENEMY = "enemy"
    TIME = "time"
    CLOSING_WALLS = "closingWalls"


@dataclass(frozen=True, slots=True)
class Happened:
    cue: Cue
    cell: Cell


@dataclass(frozen=True, slots=True)
class ItemTaken:
    player: Player
    item: ItemKind
    cell: Cell


@dataclass(frozen=True, slots=True)
class EnemyDefeated:
    enemy: Enemy
    points: int


@dataclass(frozen=True, slots=True)
class PlayerFell:
    player: Player
    cause: Cause


Event = Happened | ItemTaken | EnemyDefeated | PlayerFell
