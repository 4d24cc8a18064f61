"""What happened in a tick, for whoever draws, sounds or counts it. The same tick played twice gives equal events."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from bomber.model.grid import Cell, Direction


class Cue(Enum):
    """The kinds of event that carry nothing but a cell and an entity."""

    BOMB_LAID = auto()
    BOMB_KICKED = auto()
    BOMB_STOPPED = auto()
    BOMB_SWALLOWED = auto()  # A bomb vanished without a blast.
    BOMB_WENT_OFF = auto()
    BRICK_BROKE = auto()
    ITEM_BURNT = auto()
    ENEMY_WARNED = auto()  # An enemy began to show the special attack that is coming.
    ENEMY_RUSHED = auto()
    ENEMY_BREATHED = auto()  # An enemy breathed fire.
    ENEMY_VANISHED = auto()
    ENEMY_APPEARED = auto()
    ENEMY_HURT = auto()
    PLAYER_RETURNED = auto()  # A player came back to life.
    PROTECTION_ENDED = auto()  # A player's time of being safe from harm ran out.
    EXIT_OPENED = auto()
    EXIT_ANGERED = auto()  # A blast hit the exit and let enemies out.
    TIME_IS_SHORT = auto()
    PLAYER_TELEPORTED = auto()
    ITEM_DROPPED = auto()
    WALLS_ARE_COMING = auto()
    WALL_FELL = auto()
    KEY_TAKEN = auto()
    SWITCH_PRESSED = auto()
    DOOR_OPENED = auto()
    BOMB_THROWN = auto()
    ENEMY_STAMPED = auto()
    ENEMY_SUMMONED = auto()
    ENEMY_ENRAGED = auto()  # A boss began its next phase.
    BOMB_LIFTED = auto()
    BOMB_PUNCHED = auto()
    BOMB_BOUNCED = auto()
    LINE_LAID = auto()  # A player laid a line of bombs.
    MINE_SET = auto()
    MINE_TRIPPED = auto()
    PLAYER_DAZED = auto()
    CURSE_PASSED = auto()
    CURSE_ENDED = auto()
    MOUNT_LOST = auto()
    MOUNT_LEAPT = auto()
    MOUNT_DASHED = auto()
    CROWN_TAKEN = auto()
    CROWN_DROPPED = auto()
    RIM_REACHED = auto()  # A player who is out took their place on the rim.
    BLAST_GLANCED = auto()  # A flame did no harm, because the enemy was on guard.
    WEAK_SPOT_HIT = auto()
    ENEMY_ROUSED = auto()  # One of the last enemies began to chase the players.
    WAVE_CAME = auto()
    BARREL_RETURNED = auto()  # A barrel that was gone came back to the cell where it was dealt.
    PLATE_PRESSED = auto()
    PLAYER_LAUNCHED = auto()  # A spring threw a player.
    RIDE_BEGAN = auto()  # A rail took hold of a player.
    CHECKPOINT_REACHED = auto()
    PURCHASE_MADE = auto()
    PURCHASE_REFUSED = auto()
    SECRET_FOUND = auto()  # A player left by a secret exit.
    FRIEND_HURT = auto()
    FRIEND_RESCUED = auto()
    BOMB_BLOWN_ALONG_BY_ENEMY = auto()
    STORM_BROKE = auto()  # An enemy struck the whole room.
    HILL_MOVED = auto()
    FLAG_TAKEN = auto()
    FLAG_RETURNED = auto()
    FLAG_CAPTURED = auto()


class TraitCue(Enum):
    """What a bomb with traits can do."""

    WENT_OFF = auto()
    BOMBLET_BURST = auto()  # A small thrown bomb, such as a shard, burst into sparks.
    ARCED = auto()  # A bolt jumped to an enemy.
    FROZE = auto()
    SHATTERED = auto()  # A hero's touch hurt a frozen enemy, or frost hurt an enemy that can't be frozen.
    CLUNG = auto()  # A bomb leapt onto an enemy or a rival.
    PULL_BEGAN = auto()  # A bomb began to drag enemies in.


class Cause(StrEnum):
    """What killed a player or lost the attempt."""

    OWN_BOMB = "ownBomb"
    RIVAL_BOMB = "rivalBomb"
    ENEMY = "enemy"
    TIME = "time"
    CLOSING_WALLS = "closingWalls"
    OUT_OF_BOMBS = "outOfBombs"
    TERRAIN = "terrain"
    FRIEND_LOST = "friendLost"


class _Event(Struct, frozen=True):
    tick: int
    cell: Cell


class CueEvent(_Event, frozen=True):
    """An event that needs no more detail than its `Cue`."""

    entity: int | None  # The id of the player, enemy or bomb concerned.
    cue: Cue


class TraitEvent(_Event, frozen=True):
    cue: TraitCue
    bomb_kind: str
    came_from: Cell | None = None  # Where a bolt or a leap began.


class ItemTaken(_Event, frozen=True):
    player: int
    item: str
    substitute_item: str | None = None  # The extra item given to a player who had no use for this one.


class EnemyDefeated(_Event, frozen=True):
    enemy: int
    kind: str
    at: tuple[int, int]  # The enemy's position, in steps.
    points: int
    phase: int = 0  # The phase that the enemy was in, from 0.


class PlayerDied(_Event, frozen=True):
    player: int
    cause: Cause
    enemy_kind: str | None = None
    rival: int | None = None  # The other player whose bomb it was.
    terrain_kind: str | None = None


class TerrainChanged(_Event, frozen=True):
    """Some cells of one kind became another. `cell` is one of them."""

    cells: tuple[Cell, ...]
    old_kind: str
    new_kind: str


class BlockPushed(_Event, frozen=True):
    """A block left `cell` for the next one."""

    way: Direction
    kind: str


class Shockwave(_Event, frozen=True):
    """A perk struck the enemies round the cell."""

    reach_cells: int
    does_harm: bool  # If not, it only stuns.


class SignalSent(_Event, frozen=True):
    signal: str


class TriggerSpoke(_Event, frozen=True):
    trigger: int  # The index of the trigger that has the words.


Event = (
    CueEvent
    | TraitEvent
    | ItemTaken
    | EnemyDefeated
    | PlayerDied
    | TerrainChanged
    | BlockPushed
    | Shockwave
    | SignalSent
    | TriggerSpoke
)
