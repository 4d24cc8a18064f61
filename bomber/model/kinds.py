"""Kinds of item and enemy, each a combination of effects or behaviours that the rules know."""

from enum import StrEnum
from typing import Annotated

from bomber.model import units
from bomber.model.plist_key import Key
from bomber.model.value import Value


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
    STOP = "stop"
    LIFT = "lift"
    PUNCH = "punch"
    LINE = "line"
    MINE = "mine"
    BOUNCE = "bounce"
    LEAP = "leap"
    DASH = "dash"
    REVERSED = "reversed"
    DROPS_BOMBS = "dropsBombs"
    NO_BOMBS = "noBombs"


UNWELCOME = frozenset({Ability.REVERSED, Ability.DROPS_BOMBS, Ability.NO_BOMBS})


class ItemKind(Value, frozen=True):
    name: str
    rarity: Rarity
    weight: float
    score: int
    # Its effects. These are kept by the player:
    bombs: Annotated[int, Key("bombs", -99, 99)] = 0
    range_cells: Annotated[int, Key("range", -99, 99)] = 0
    steps_per_tick: Annotated[int, Key("speed", -20, 20, units.steps_per_tick)] = 0
    abilities: frozenset[Ability] = frozenset()
    fuse_ticks: Annotated[int, Key("fuse", -60, 60, units.ticks)] = 0
    is_mount: bool = False  # They are kept until it takes a hit for its rider.
    curse_ticks: Annotated[int, Key("curse", 0, 3600, units.ticks)] = 0  # They last only so long, and pass by touch.
    # And these are spent at once:
    lives: Annotated[int, Key("lives", 0, 99)] = 0
    clock_ticks: Annotated[int, Key("time", 0, 3600, units.ticks)] = 0
    shield_ticks: Annotated[int, Key("shield", 0, 3600, units.ticks)] = 0
    reveals_exit: bool = False

    @property
    def changes_powers(self) -> bool:
        return any((self.bombs, self.range_cells, self.steps_per_tick, self.fuse_ticks, self.abilities, self.is_mount))

    @property
    def is_kept(self) -> bool:
        return self.changes_powers and not self.curse_ticks

    @property
    def matters_in_battle(self) -> bool:
        return self.changes_powers or bool(self.shield_ticks)


class Behaviour(StrEnum):
    """How an enemy picks its way."""

    WANDER = "wander"
    PATROL = "patrol"
    ZIGZAG = "zigzag"
    DRIFT = "drift"
    HUNT = "hunt"
    PURSUE = "pursue"


class SpecialAttack(StrEnum):
    """What an enemy does after a warning."""

    NONE = "none"
    TELEPORT = "teleport"
    SPRINT = "sprint"
    CHARGE = "charge"
    BREATHE = "breathe"
    SWALLOW = "swallow"
    SUMMON = "summon"
    THROW = "throw"
    STAMP = "stamp"
    RAIN = "rain"
    BURST = "burst"
    AMBUSH = "ambush"


class Weakness(StrEnum):
    """What gets past an enemy's guard, and stuns it."""

    NONE = "none"
    BARREL = "barrel"
    KICK = "kick"
    CONVEYOR = "conveyor"
    ICE = "ice"


class EnemyKind(Value, frozen=True, rename={"attack": "trick", "later_attacks": "later_tricks"}):
    name: str
    steps_per_tick: int
    score: int
    hits: int
    behaviour: Behaviour
    passes_bricks: bool
    passes_bombs: bool
    attack: SpecialAttack
    reach_cells: int
    warning_ticks: int
    rest_ticks: int
    rush_steps_per_tick: int
    size_cells: int = 1  # It covers a square of this side.
    later_attacks: tuple[SpecialAttack, ...] = ()  # It takes them in turn with `trick`.
    stamp_cells: int = 1
    summons: str | None = None
    brood: int = 3  # The most that it keeps summoned at once.
    later_stages: tuple["EnemyKind", ...] = ()  # What it becomes each time that its hits run out.
    drops: int = 6  # The cells that its rain marks.
    bomb_range_cells: int | None = None  # By default, a player's at the start.
    guard_ticks: int = 0  # After a hit, for which flames glance off it.
    weakness: Weakness = Weakness.NONE
    weak_hits: int = 3
    stun_ticks: int = 180
    takes_its_brood_along: bool = False  # When it is defeated.

    @property
    def attacks(self) -> tuple[SpecialAttack, ...]:
        return () if self.attack is SpecialAttack.NONE else (self.attack, *self.later_attacks)

    @property
    def stages(self) -> tuple["EnemyKind", ...]:
        return self, *self.later_stages

    @property
    def all_hits(self) -> int:
        return sum(stage.hits for stage in self.stages)

    @property
    def is_a_set_piece(self) -> bool:
        """A boss or a nest, which belongs only where a designer puts it."""
        return self.size_cells > 1 or bool(self.later_stages) or not self.steps_per_tick
