"""Kinds of item and enemy, each a combination of effects or behaviours that the rules know.

A `Key` gives a field's name in a plist, then its least and greatest values. Those are in the designer's unit, such as
seconds or cells a second, and a function after them converts that to the field's unit.
"""

from enum import StrEnum
from typing import Annotated

from bomber.model import units
from bomber.model.bomb_traits import NO_TRAITS, BombTraits
from bomber.model.plist_key import Key
from bomber.model.value import Value


class Rarity(StrEnum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"


class Ability(StrEnum):
    """Something that an item lets a player do, or that a curse inflicts."""

    KICK = "kick"
    PIERCE = "pierce"  # Flames go through bricks.
    REMOTE = "remote"
    BRICK_PASS = "brickPass"
    BOMB_PASS = "bombPass"
    FLAME_GUARD = "flameGuard"
    STOP = "stop"  # The player can stop a bomb that they kicked.
    LIFT = "lift"
    PUNCH = "punch"
    LINE = "line"  # The player can lay all their bombs in a row at once.
    MINE = "mine"
    BOUNCE = "bounce"  # The player's bombs bounce back from what they hit.
    LEAP = "leap"
    DASH = "dash"
    REVERSED = "reversed"  # The steering is reversed.
    DROPS_BOMBS = "dropsBombs"
    NO_BOMBS = "noBombs"


HINDERING_ABILITIES = frozenset({Ability.REVERSED, Ability.DROPS_BOMBS, Ability.NO_BOMBS})


class ItemKind(Value, frozen=True, rename={"extra_fuse_ticks": "fuse_ticks"}):
    """A kind of item. A replay stores it, and `rename` keeps released replays' names."""

    name: str
    rarity: Rarity
    weight: float  # How often it is chosen as a random item, compared with the others.
    score: int
    # The player keeps these effects. Each number is added to what the player has.
    bombs: Annotated[int, Key("bombs", -99, 99)] = 0
    range_cells: Annotated[int, Key("range", -99, 99)] = 0
    steps_per_tick: Annotated[int, Key("speed", -20, 20, units.steps_per_tick)] = 0
    abilities: frozenset[Ability] = frozenset()
    extra_fuse_ticks: Annotated[int, Key("fuse", -60, 60, units.ticks)] = 0
    is_mount: bool = False  # A mount's effects last until it takes a hit for its rider.
    bomb_kind: str = ""  # The kind of bomb that the player has from now on, if it changes that.
    bomb_traits: BombTraits = NO_TRAITS
    # A curse's effects last this long, and pass to another player by touch.
    curse_ticks: Annotated[int, Key("curse", 0, 3600, units.ticks)] = 0
    # These effects happen once, when the item is taken.
    lives: Annotated[int, Key("lives", 0, 99)] = 0
    clock_ticks: Annotated[int, Key("time", 0, 3600, units.ticks)] = 0  # Added to the level's clock.
    shield_ticks: Annotated[int, Key("shield", 0, 3600, units.ticks)] = 0
    reveals_exit: bool = False

    @property
    def changes_bombs(self) -> bool:
        return bool(self.bomb_kind) or self.bomb_traits != NO_TRAITS

    @property
    def changes_powers(self) -> bool:
        return self.changes_bombs or any(
            (self.bombs, self.range_cells, self.steps_per_tick, self.extra_fuse_ticks, self.abilities, self.is_mount)
        )

    @property
    def goes_in_inventory(self) -> bool:
        return self.changes_powers and not self.curse_ticks

    @property
    def matters_in_battle(self) -> bool:
        return self.changes_powers or bool(self.shield_ticks)


class Behaviour(StrEnum):
    """How an enemy picks its way."""

    WANDER = "wander"  # It turns now and then.
    PATROL = "patrol"  # It turns only when it must.
    ZIGZAG = "zigzag"  # It turns whenever it can.
    DRIFT = "drift"  # It tends to move towards a player.
    HUNT = "hunt"  # It heads for a player.
    PURSUE = "pursue"  # It takes the shortest path to a player.


class SpecialAttack(StrEnum):
    """What an enemy does after a warning."""

    NONE = "none"
    TELEPORT = "teleport"
    SPRINT = "sprint"  # It runs after a player.
    CHARGE = "charge"  # It runs down a marked lane.
    BREATHE = "breathe"  # It burns a marked lane.
    SWALLOW = "swallow"  # It eats a bomb.
    SUMMON = "summon"
    THROW = "throw"
    STAMP = "stamp"  # It burns the open cells around it.
    RAIN = "rain"  # It burns a player's cell, and others near it.
    BURST = "burst"  # It burns the lanes on all four sides.
    AMBUSH = "ambush"  # It comes up from the ground under a player.
    BLOW = "blow"  # It sends a bomb sliding away.
    STORM = "storm"  # It burns all the floor in its reach, apart from some shelters.


class StormPattern(StrEnum):
    """The shape of the cells that a storm spares."""

    ROWS = "rows"
    COLUMNS = "columns"
    DIAGONALS = "diagonals"
    RINGS = "rings"
    ISLANDS = "islands"


class Weakness(StrEnum):
    """What gets past an enemy's guard, and stuns it."""

    NONE = "none"
    BARREL = "barrel"
    KICK = "kick"
    CONVEYOR = "conveyor"
    ICE = "ice"


class EnemyKind(
    Value,
    frozen=True,
    rename={
        "attack": "trick",
        "later_attacks": "later_tricks",
        "later_phases": "later_stages",
        "rain_cell_count": "drops",
        "max_summoned": "brood",
        "stamp_reach_cells": "stamp_cells",
    },
):
    """A kind of enemy, or one phase of a boss. A replay stores it, and `rename` keeps released replays' names."""

    name: str
    steps_per_tick: int  # Its walking speed. At 0 it stands still.
    score: int
    hits: int  # The hits that defeat it, or end this phase.
    behaviour: Behaviour
    passes_bricks: bool
    passes_bombs: bool
    attack: SpecialAttack  # The plist calls this its `trick`.
    reach_cells: int  # How far its special attacks reach.
    warning_ticks: int  # How long it warns before a special attack, and pauses after one.
    rest_ticks: int  # The least time between special attacks.
    rush_steps_per_tick: int  # Its speed in a sprint or a charge.
    size_cells: int = 1  # The enemy covers a square with sides of this length.
    later_attacks: tuple[SpecialAttack, ...] = ()  # The enemy uses `attack` and then each of these, in turn.
    stamp_reach_cells: int = 1  # How far a stamp spreads from its body.
    summons: str | None = None  # The kind of enemy that its summon attack lets out.
    max_summoned: int = 3  # The most summoned enemies that it has alive at once.
    later_phases: tuple["EnemyKind", ...] = ()  # What the enemy becomes each time that its hits run out.
    rain_cell_count: int = 6  # How many cells its rain attack marks.
    bomb_range_cells: int | None = None  # With None, its bombs have a player's starting range.
    guard_ticks: int = 0  # For this long after a hit, flames don't hurt the enemy.
    weakness: Weakness = Weakness.NONE
    weak_hits: int = 3  # How many hits a blow to its weakness counts as.
    stun_ticks: int = 180  # How long such a blow stuns it.
    takes_its_brood_along: bool = False  # Whether defeating it also defeats the enemies that it summoned.
    phase_signal: str = ""  # The signal that it turns on as this phase begins.
    is_friendly: bool = False  # A friend harms nobody, and follows a hero or its route.
    passes_gaps: bool = False  # It crosses what stops enemies but not flames, such as a pit.
    passes_hazards: bool = False  # It crosses terrain that hurts other enemies, unharmed.
    has_a_shield: bool = False  # A blast from straight ahead doesn't hurt it.
    trail_terrain: str | None = None  # The kind of terrain that it leaves on plain floor.
    storm_pattern: StormPattern = StormPattern.ISLANDS
    sight_cells: float | None = None  # While it lives the level is dark, and a hero sees this far.
    is_elite: bool = False
    fills_maps: bool = True  # Whether the game may pick it for a level that no designer has filled.

    @property
    def attacks(self) -> tuple[SpecialAttack, ...]:
        return () if self.attack is SpecialAttack.NONE else (self.attack, *self.later_attacks)

    def warning_before(self, attack: SpecialAttack) -> int:
        """Returns the ticks of warning. A storm gets 50% more, since a player must first find a shelter."""
        return self.warning_ticks * 3 // 2 if attack is SpecialAttack.STORM else self.warning_ticks

    @property
    def phases(self) -> tuple["EnemyKind", ...]:
        return self, *self.later_phases

    @property
    def all_hits(self) -> int:
        return sum(phase.hits for phase in self.phases)

    @property
    def is_a_boss_or_nest(self) -> bool:
        """Whether it is large, has phases, or stands still. A nest is an enemy that stands still and summons others."""
        return self.size_cells > 1 or bool(self.later_phases) or not self.steps_per_tick

    @property
    def is_large_or_summons(self) -> bool:
        """Whether it covers several cells, or has a summon attack. No other enemy may summon such a kind."""
        return self.size_cells > 1 or any(SpecialAttack.SUMMON in phase.attacks for phase in self.phases)

    @property
    def is_ordinary(self) -> bool:
        """Whether a difficulty may change how many of this kind a level has."""
        return not (self.is_a_boss_or_nest or self.is_friendly or self.is_elite)

    @property
    def may_be_auto_placed(self) -> bool:
        """Whether the game may bring this kind into a level. The others appear only where a designer puts them."""
        return self.is_ordinary and self.fills_maps
