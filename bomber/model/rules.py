"""Every number that play depends on, as read from rules.plist.

Each `Key` names the plist key that sets a field, with its limits in the designer's units (seconds and cells), and then
any function that converts from those. The fields themselves count time in ticks and short distances in steps, of which
a cell has `STEPS_PER_CELL`.

The fields with no `Key` are not plain numbers. `RulesTable.rules` sets them, in pack/tables/content_tables.py.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated

from bomber.model.bomb_traits import BombTraits
from bomber.model.kinds import EnemyKind, ItemKind
from bomber.model.perk import Perk
from bomber.model.plist_key import Key
from bomber.model.units import steps, steps_per_tick, ticks
from bomber.model.value import Value

SPEED_LIMITS = 0.1, 20
SHORT_TIME_LIMITS = 0.1, 60
TIME_LIMITS = 0, 3600
COUNT_LIMITS = 1, 99
SCORE_LIMITS = 0, 1_000_000


class ClosingOrder(StrEnum):
    """The order in which an arena's cells are lost at the end of a round."""

    SPIRAL = "spiral"
    VICE = "vice"  # From the left and the right.
    RING = "ring"  # A shrinking oval.
    CROSS = "cross"  # From the four corners, which leaves a cross until near the end.


class Rules(
    Value,
    frozen=True,
    rename={
        "death_ticks": "fall_ticks",
        "score_per_second_left": "second_score",
        "exit_spawn_kind": "anger_kind",
        "exit_spawns_per_blast": "anger_count",
        "max_exit_spawns": "anger_cap",
        "spawn_warning_ticks": "anger_warning_ticks",
        "last_stand_count": "last_stand",
        "enemies_left_for_wave": "wave_at",
        "clears_bricks_to_exit": "clears_the_way",
        "substitute_items": "spares",
    },
):
    """The rules of one level. A replay stores them, and `rename` keeps the names that released replays use."""

    items: Mapping[str, ItemKind]
    enemies: Mapping[str, EnemyKind]
    bomb_kinds: Mapping[str, BombTraits]

    bomb_kind: str  # The kind of bomb that a player has until an item changes it.
    bomb_traits: BombTraits  # These are added to those of whatever kind a player has.

    lives: Annotated[int, Key("lives", *COUNT_LIMITS)]
    max_lives: Annotated[int, Key("maxLives", *COUNT_LIMITS)]
    bombs: Annotated[int, Key("bombs", *COUNT_LIMITS)]
    max_bombs: Annotated[int, Key("maxBombs", *COUNT_LIMITS)]
    range_cells: Annotated[int, Key("range", *COUNT_LIMITS)]
    max_range_cells: Annotated[int, Key("maxRange", *COUNT_LIMITS)]
    steps_per_tick: Annotated[int, Key("speed", *SPEED_LIMITS, steps_per_tick)]
    max_steps_per_tick: Annotated[int, Key("maxSpeed", *SPEED_LIMITS, steps_per_tick)]

    fuse_ticks: Annotated[int, Key("fuse", *SHORT_TIME_LIMITS, ticks)]
    flame_ticks: Annotated[int, Key("flame", *SHORT_TIME_LIMITS, ticks)]
    kick_steps_per_tick: Annotated[int, Key("kickSpeed", *SPEED_LIMITS, steps_per_tick)]
    conveyor_steps_per_tick: Annotated[int, Key("conveyorSpeed", *SPEED_LIMITS, steps_per_tick)]

    # A player who is at most this far from the middle of an open row or column slides round the corner into it.
    corner_slide_steps: Annotated[int, Key("cornerSlide", 0, 0.9, steps)]
    touch_steps: Annotated[int, Key("touchDistance", 0.2, 1, steps)]  # How near an enemy must come to touch.
    death_ticks: Annotated[int, Key("fall", *SHORT_TIME_LIMITS, ticks)]  # How long a player is down.
    protection_ticks: Annotated[int, Key("protection", *TIME_LIMITS, ticks)]  # After a respawn.
    hurry_ticks: Annotated[int, Key("hurry", *TIME_LIMITS, ticks)]  # The time left when the clock warns.

    # A blasted exit lets out enemies, up to `max_exit_spawns` in a level. They are harmless for `spawn_warning_ticks`.
    exit_spawn_kind: str
    exit_spawns_per_blast: Annotated[int, Key("angerCount", 0, 99)]
    max_exit_spawns: Annotated[int, Key("angerCap", 0, 99)]
    spawn_warning_ticks: Annotated[int, Key("angerWarning", *SHORT_TIME_LIMITS, ticks)]

    # An arena's walls close in over its last `closing_ticks`. Each cell is marked `closing_warning_ticks` beforehand.
    closing_ticks: Annotated[int, Key("closing", 1, 3600, ticks)]
    closing_warning_ticks: Annotated[int, Key("closingWarning", *SHORT_TIME_LIMITS, ticks)]
    closing_orders: tuple[ClosingOrder, ...]  # Each round uses one of these.
    closing_kind: str  # The kind of terrain that closes in.

    brick_score: Annotated[int, Key("brickScore", *SCORE_LIMITS)]
    score_per_second_left: Annotated[int, Key("secondScore", *SCORE_LIMITS)]
    kill_multipliers: tuple[int, ...]  # For the score of a blast's first kill, its second, and so on.

    # How long the others are protected once a player has lost a life to an enemy.
    team_protection_ticks: Annotated[int, Key("teamProtection", *TIME_LIMITS, ticks)]
    barrel_range_cells: Annotated[int, Key("barrelRange", *COUNT_LIMITS)]
    throw_cells: Annotated[int, Key("throwDistance", *COUNT_LIMITS)]
    daze_ticks: Annotated[int, Key("daze", 0, 60, ticks)]  # After a thrown bomb lands on a player.
    # A new mine ignores footsteps for `mine_arming_ticks`. Once stepped on, it goes off after `mine_fuse_ticks`.
    mine_arming_ticks: Annotated[int, Key("mineArming", *SHORT_TIME_LIMITS, ticks)]
    mine_fuse_ticks: Annotated[int, Key("mineFuse", *SHORT_TIME_LIMITS, ticks)]
    dash_steps_per_tick: Annotated[int, Key("dashSpeed", *SPEED_LIMITS, steps_per_tick)]  # A mount's dash.
    brief_protection_ticks: Annotated[int, Key("briefProtection", *TIME_LIMITS, ticks)]  # See `reprieve_ticks`.
    # How long before a curse, the crown or a flag can change hands again.
    touch_grace_ticks: Annotated[int, Key("touchGrace", *SHORT_TIME_LIMITS, ticks)]
    # A player who is out of a round throws bombs from the arena's rim. These are their aim's speed and their fuse.
    rim_steps_per_tick: Annotated[int, Key("rimSpeed", *SPEED_LIMITS, steps_per_tick)]
    rim_fuse_ticks: Annotated[int, Key("rimFuse", *SHORT_TIME_LIMITS, ticks)]
    crown_ticks: Annotated[int, Key("crownTime", 1, 3600, ticks)]  # The time with the crown that wins.
    hill_ticks: Annotated[int, Key("hillTime", 1, 3600, ticks)]  # The time alone on the hill that wins.
    hill_stay_ticks: Annotated[int, Key("hillStay", 3, 3600, ticks)]  # How long the hill stays in one place.
    captures_to_win: Annotated[int, Key("captures", *COUNT_LIMITS)]  # The flags that a team must bring home.
    # Once only this many of the goal's enemies are left, they chase the players, at least at the speed below.
    last_stand_count: Annotated[int, Key("lastStand", 0, 99)]
    last_stand_steps_per_tick: Annotated[int, Key("lastStandSpeed", *SPEED_LIMITS, steps_per_tick)]
    # The next wave comes when only this many enemies are left.
    enemies_left_for_wave: Annotated[int, Key("waveAt", 0, 99)]
    clears_bricks_to_exit: bool  # Whether the bricks on the way to the exit crumble once the goal is met.
    # A pickup that would change nothing also gives the first of these items that is of use.
    substitute_items: tuple[str, ...]
    # How long the players are protected at the start of a level.
    start_protection_ticks: Annotated[int, Key("startProtection", *TIME_LIMITS, ticks)]
    # How long a player is protected after their blast defeats an enemy that is worth points.
    kill_protection_ticks: Annotated[int, Key("killProtection", *TIME_LIMITS, ticks)]
    shock_ticks: Annotated[int, Key("shock", 0, 60, ticks)]  # How long a blast stuns the enemies beside it.
    magnet_cells: Annotated[int, Key("magnet", 0, 99)]  # How far away a player draws items in from.
    kicks_before_passing: bool  # Whether a player who can both kick bombs and walk through them kicks first.
    # How long a bomb that waits for the remote blocks enemies, before they climb over it. 0 is for ever.
    remote_barrier_ticks: Annotated[int, Key("remoteBarrier", *TIME_LIMITS, ticks)]
    throws_at_hiders: bool  # Whether enemies throw bombs next to a player who hides in a brick or on a remote bomb.
    # How often burst barrels come back while an enemy is weak to them. 0 is never.
    barrel_return_ticks: Annotated[int, Key("barrelReturn", *TIME_LIMITS, ticks)]
    # How long a cell is marked before its terrain starts to hurt.
    terrain_warning_ticks: Annotated[int, Key("terrainWarning", 0.25, 10, ticks)]
    push_ticks: Annotated[int, Key("pushDelay", 0, 5, ticks)]  # How long a player leans on a block before it moves.
    perks: tuple[Perk, ...] = ()  # The perks of the run's upgrades.

    @property
    def reprieve_ticks(self) -> int:
        """How long a player is protected after losing a mount or coming back from the rim.

        It outlasts the flame, or one blast would hit twice.
        """
        return max(self.brief_protection_ticks, self.flame_ticks)
