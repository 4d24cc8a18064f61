"""Every number that play depends on. rules.plist says what each is for."""

from collections.abc import Mapping
from typing import Annotated

from bomber.model.kinds import EnemyKind, ItemKind
from bomber.model.plist_key import Key
from bomber.model.units import steps, steps_per_tick, ticks
from bomber.model.value import Value

SPEED = 0.1, 20
MOMENT = 0.1, 60
SECONDS = 0, 3600
FEW = 1, 99
POINTS = 0, 1_000_000


class Rules(Value, frozen=True, rename={"death_ticks": "fall_ticks"}):
    items: Mapping[str, ItemKind]
    enemies: Mapping[str, EnemyKind]

    lives: Annotated[int, Key("lives", *FEW)]
    max_lives: Annotated[int, Key("maxLives", *FEW)]
    bombs: Annotated[int, Key("bombs", *FEW)]
    max_bombs: Annotated[int, Key("maxBombs", *FEW)]
    range_cells: Annotated[int, Key("range", *FEW)]
    max_range_cells: Annotated[int, Key("maxRange", *FEW)]
    steps_per_tick: Annotated[int, Key("speed", *SPEED, steps_per_tick)]
    max_steps_per_tick: Annotated[int, Key("maxSpeed", *SPEED, steps_per_tick)]

    fuse_ticks: Annotated[int, Key("fuse", *MOMENT, ticks)]
    flame_ticks: Annotated[int, Key("flame", *MOMENT, ticks)]
    kick_steps_per_tick: Annotated[int, Key("kickSpeed", *SPEED, steps_per_tick)]
    conveyor_steps_per_tick: Annotated[int, Key("conveyorSpeed", *SPEED, steps_per_tick)]

    corner_slide_steps: Annotated[int, Key("cornerSlide", 0, 0.9, steps)]
    touch_steps: Annotated[int, Key("touchDistance", 0.2, 1, steps)]
    death_ticks: Annotated[int, Key("fall", *MOMENT, ticks)]
    protection_ticks: Annotated[int, Key("protection", *SECONDS, ticks)]
    hurry_ticks: Annotated[int, Key("hurry", *SECONDS, ticks)]

    anger_kind: str
    anger_count: Annotated[int, Key("angerCount", 0, 99)]
    anger_cap: Annotated[int, Key("angerCap", 0, 99)]
    anger_warning_ticks: Annotated[int, Key("angerWarning", *MOMENT, ticks)]

    closing_ticks: Annotated[int, Key("closing", 1, 3600, ticks)]
    closing_warning_ticks: Annotated[int, Key("closingWarning", *MOMENT, ticks)]

    brick_score: Annotated[int, Key("brickScore", *POINTS)]
    second_score: Annotated[int, Key("secondScore", *POINTS)]
    kill_multipliers: tuple[int, ...]

    team_protection_ticks: Annotated[int, Key("teamProtection", *SECONDS, ticks)]
    barrel_range_cells: Annotated[int, Key("barrelRange", *FEW)]
    throw_cells: Annotated[int, Key("throwDistance", *FEW)]
    daze_ticks: Annotated[int, Key("daze", 0, 60, ticks)]
    mine_arming_ticks: Annotated[int, Key("mineArming", *MOMENT, ticks)]
    mine_fuse_ticks: Annotated[int, Key("mineFuse", *MOMENT, ticks)]
    dash_steps_per_tick: Annotated[int, Key("dashSpeed", *SPEED, steps_per_tick)]
    brief_protection_ticks: Annotated[int, Key("briefProtection", *SECONDS, ticks)]
    touch_grace_ticks: Annotated[int, Key("touchGrace", *MOMENT, ticks)]
    rim_steps_per_tick: Annotated[int, Key("rimSpeed", *SPEED, steps_per_tick)]
    rim_fuse_ticks: Annotated[int, Key("rimFuse", *MOMENT, ticks)]
    crown_ticks: Annotated[int, Key("crownTime", 1, 3600, ticks)]
    last_stand: Annotated[int, Key("lastStand", 0, 99)]
    last_stand_steps_per_tick: Annotated[int, Key("lastStandSpeed", *SPEED, steps_per_tick)]
    wave_at: Annotated[int, Key("waveAt", 0, 99)]
    clears_the_way: bool
    spares: tuple[str, ...]
    start_protection_ticks: Annotated[int, Key("startProtection", *SECONDS, ticks)]
    kill_protection_ticks: Annotated[int, Key("killProtection", *SECONDS, ticks)]
    shock_ticks: Annotated[int, Key("shock", 0, 60, ticks)]
    magnet_cells: Annotated[int, Key("magnet", 0, 99)]
    kicks_before_passing: bool
    remote_barrier_ticks: Annotated[int, Key("remoteBarrier", *SECONDS, ticks)]  # 0 is for ever.
    throws_at_hiders: bool
    barrel_return_ticks: Annotated[int, Key("barrelReturn", *SECONDS, ticks)]  # 0 is never.

    @property
    def reprieve_ticks(self) -> int:
        """How long a player is protected after losing a mount or coming back from the rim.

        It outlasts the flame, or one blast would hit twice.
        """
        return max(self.brief_protection_ticks, self.flame_ticks)
