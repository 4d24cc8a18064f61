"""Every number that play depends on. rules.plist says what each is for."""

from collections.abc import Mapping
from typing import Annotated

from bomber.model.kinds import EnemyKind, ItemKind
from bomber.model.plist_key import Key
from bomber.model.units import steps, steps_per_tick, ticks
from bomber.model.value import Value

SPEED_LIMITS = 0.1, 20
SHORT_TIME_LIMITS = 0.1, 60
TIME_LIMITS = 0, 3600
COUNT_LIMITS = 1, 99
SCORE_LIMITS = 0, 1_000_000


class Rules(Value, frozen=True, rename={"death_ticks": "fall_ticks", "score_per_second_left": "second_score"}):
    items: Mapping[str, ItemKind]
    enemies: Mapping[str, EnemyKind]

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

    corner_slide_steps: Annotated[int, Key("cornerSlide", 0, 0.9, steps)]
    touch_steps: Annotated[int, Key("touchDistance", 0.2, 1, steps)]
    death_ticks: Annotated[int, Key("fall", *SHORT_TIME_LIMITS, ticks)]
    protection_ticks: Annotated[int, Key("protection", *TIME_LIMITS, ticks)]
    hurry_ticks: Annotated[int, Key("hurry", *TIME_LIMITS, ticks)]

    anger_kind: str
    anger_count: Annotated[int, Key("angerCount", 0, 99)]
    anger_cap: Annotated[int, Key("angerCap", 0, 99)]
    anger_warning_ticks: Annotated[int, Key("angerWarning", *SHORT_TIME_LIMITS, ticks)]

    closing_ticks: Annotated[int, Key("closing", 1, 3600, ticks)]
    closing_warning_ticks: Annotated[int, Key("closingWarning", *SHORT_TIME_LIMITS, ticks)]

    brick_score: Annotated[int, Key("brickScore", *SCORE_LIMITS)]
    score_per_second_left: Annotated[int, Key("secondScore", *SCORE_LIMITS)]
    kill_multipliers: tuple[int, ...]

    team_protection_ticks: Annotated[int, Key("teamProtection", *TIME_LIMITS, ticks)]
    barrel_range_cells: Annotated[int, Key("barrelRange", *COUNT_LIMITS)]
    throw_cells: Annotated[int, Key("throwDistance", *COUNT_LIMITS)]
    daze_ticks: Annotated[int, Key("daze", 0, 60, ticks)]
    mine_arming_ticks: Annotated[int, Key("mineArming", *SHORT_TIME_LIMITS, ticks)]
    mine_fuse_ticks: Annotated[int, Key("mineFuse", *SHORT_TIME_LIMITS, ticks)]
    dash_steps_per_tick: Annotated[int, Key("dashSpeed", *SPEED_LIMITS, steps_per_tick)]
    brief_protection_ticks: Annotated[int, Key("briefProtection", *TIME_LIMITS, ticks)]
    touch_grace_ticks: Annotated[int, Key("touchGrace", *SHORT_TIME_LIMITS, ticks)]
    rim_steps_per_tick: Annotated[int, Key("rimSpeed", *SPEED_LIMITS, steps_per_tick)]
    rim_fuse_ticks: Annotated[int, Key("rimFuse", *SHORT_TIME_LIMITS, ticks)]
    crown_ticks: Annotated[int, Key("crownTime", 1, 3600, ticks)]
    last_stand: Annotated[int, Key("lastStand", 0, 99)]
    last_stand_steps_per_tick: Annotated[int, Key("lastStandSpeed", *SPEED_LIMITS, steps_per_tick)]
    wave_at: Annotated[int, Key("waveAt", 0, 99)]
    clears_the_way: bool
    spares: tuple[str, ...]
    start_protection_ticks: Annotated[int, Key("startProtection", *TIME_LIMITS, ticks)]
    kill_protection_ticks: Annotated[int, Key("killProtection", *TIME_LIMITS, ticks)]
    shock_ticks: Annotated[int, Key("shock", 0, 60, ticks)]
    magnet_cells: Annotated[int, Key("magnet", 0, 99)]
    kicks_before_passing: bool
    remote_barrier_ticks: Annotated[int, Key("remoteBarrier", *TIME_LIMITS, ticks)]  # 0 is for ever.
    throws_at_hiders: bool
    barrel_return_ticks: Annotated[int, Key("barrelReturn", *TIME_LIMITS, ticks)]  # 0 is never.

    @property
    def reprieve_ticks(self) -> int:
        """How long a player is protected after losing a mount or coming back from the rim.

        It outlasts the flame, or one blast would hit twice.
        """
        return max(self.brief_protection_ticks, self.flame_ticks)
