"""Animates a boss's entrance, its changes of phase, and its defeat in slow motion. None of it affects the rules."""

from collections.abc import Sequence
from math import pi, sin
from random import Random

from bomber.model.artwork import Colour
from bomber.model.pack import Entrance, Pack
from bomber.model.units import STEPS_PER_CELL
from bomber.sim import Game, Setup
from bomber.sim.state.events import Cue, CueEvent, EnemyDefeated, Event
from bomber.ui.board.effects import Effects
from bomber.ui.board.figures import AS_USUAL, Pose, middle_of_a_square
from bomber.ui.board.impact import SLOW_PACE
from bomber.ui.board.sprite_batch import Point
from bomber.ui.draw.styles import WHITE, with_alpha

ENTRANCE_SECONDS = 2.4
ARRIVAL_BEGINS, ARRIVAL_ENDS = 0.55, 1.15  # The seconds of an entrance between which the boss arrives.
ROAR_SECONDS, USUAL_DEFEAT_SECONDS = 0.9, 2.5
DROP_CELLS, RUN_UP_CELLS = 7, 9
RAGE: Colour = (255, 90, 70, 255)
BURSTS_PER_SECOND = 7  # In a defeat, by the real clock.
JOLT_CHAIN_LENGTH = 8  # A new phase or a defeat jolts the picture as much as a chain of this many bombs.


class Bosses:
    def __init__(self, setup: Setup, pack: Pack, effects: Effects) -> None:
        self._enemy_looks, self._enemy_kinds, self._effects = pack.enemy_looks, setup.rules.enemies, effects
        # Each position is the middle of a boss.
        self.entering_kinds_by_position = {
            middle_of_a_square(cell, self._enemy_kinds[kind].size_cells): kind
            for cell, kind in setup.level.enemies.items()
            if self._entrance_of(kind) is not Entrance.NONE
        }
        self.kinds = set(self.entering_kinds_by_position.values())  # The kinds here that make an entrance.
        self._entrance_seconds: float | None = None  # How much of the entrance has played, while it does.
        self._roared_at: dict[int, float] = {}  # When each boss began its latest phase, by its id.
        self._newly_enraged_ids: list[int] = []  # The bosses whose change of phase has yet to be shown.
        self.defeat_position: Point = (0, 0)  # The middle of the boss that was last defeated, in cells.

    def play_entrance(self, seconds: float | None) -> None:
        """Shows the entrance as it is this long after it began, or with None ends it."""
        if seconds is not None and (self._entrance_seconds or 0) < ARRIVAL_ENDS <= seconds:
            for at, kind in self.entering_kinds_by_position.items():
                self._effects.shock_wave(at, cells=6)
                self._effects.dust(at, self._enemy_kinds[kind].size_cells, count=12)
            self._effects.impact.shake(strength=2)
        self._entrance_seconds = seconds

    def react(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, CueEvent) and event.cue is Cue.ENEMY_ENRAGED and event.entity is not None:
                self._newly_enraged_ids.append(event.entity)
            elif isinstance(event, EnemyDefeated) and (seconds := self._defeat_seconds(event.kind)):
                self._show_defeat(event, seconds)

    def poses(self, game: Game, now: float) -> dict[int, Pose]:
        """Returns the pose of each boss that has one, by its id, and shows any new change of phase."""
        if not (self._newly_enraged_ids or self._roared_at or self._entrance_seconds is not None):
            return {}
        poses = {}
        for enemy in game.enemies:
            if enemy.id in self._newly_enraged_ids:
                self._roared_at[enemy.id] = now
                self._show_a_new_phase(middle_of_a_square(enemy.cell, enemy.size_cells), enemy.size_cells)
            if self._entrance_seconds is not None and enemy.kind in self.kinds:
                poses[enemy.id] = _entering(self._entrance_of(enemy.kind), self._entrance_seconds, enemy.looks_left)
            elif enemy.id in self._roared_at:
                poses[enemy.id] = _roaring(now - self._roared_at[enemy.id], RAGE)
        self._newly_enraged_ids.clear()
        self._roared_at = {boss: at for boss, at in self._roared_at.items() if 0 <= now - at < ROAR_SECONDS}
        return poses

    def _entrance_of(self, kind: str) -> Entrance:
        # A kind with `later_phases` is a boss, which drops in unless its pack chooses another entrance.
        return self._enemy_looks[kind].entrance or (
            Entrance.DROP if self._enemy_kinds[kind].later_phases else Entrance.NONE
        )

    def _defeat_seconds(self, kind: str) -> float:
        seconds = self._enemy_looks[kind].defeat_seconds
        if seconds is not None:
            return seconds
        if self._enemy_kinds[kind].later_phases:
            return USUAL_DEFEAT_SECONDS
        return 0

    def _show_a_new_phase(self, at: Point, size_cells: int) -> None:
        effects = self._effects
        effects.shock_wave(at, cells=7, colour=RAGE)
        effects.burst(at, size_cells, RAGE)
        effects.impact.shake(strength=1.6)
        effects.impact.hit_stop_and_zoom(chain_length=JOLT_CHAIN_LENGTH)

    def _show_defeat(self, defeat: EnemyDefeated, seconds: float) -> None:
        effects, size = self._effects, self._enemy_kinds[defeat.kind].size_cells
        uniform = Random(defeat.tick).uniform
        x_steps, y_steps = defeat.at
        x, y = self.defeat_position = middle_of_a_square((x_steps / STEPS_PER_CELL, y_steps / STEPS_PER_CELL), size)
        effects.impact.slow_down(seconds)
        effects.impact.hit_stop_and_zoom(chain_length=JOLT_CHAIN_LENGTH)
        effects.impact.shake(strength=3)
        effects.shock_wave((x, y), cells=9, colour=WHITE)
        effects.scorch_marks.add((round(x), round(y)), size_cells=size + 1.5, tick=defeat.tick)
        # `seconds` is real time and a delay is game time, so each delay is scaled by the speed of slow motion.
        for index in range(round(seconds * BURSTS_PER_SECOND)):
            at = x + uniform(-0.6, 0.6) * size, y + uniform(-0.6, 0.6) * size
            effects.fireball(at, size=uniform(0.9, 1.5), delay=index / BURSTS_PER_SECOND * SLOW_PACE)
        effects.fireball((x, y), size + 1.5, delay=seconds * SLOW_PACE)


def _entering(entrance: Entrance, seconds: float, looks_left: bool) -> Pose:
    if seconds >= ARRIVAL_ENDS:
        return _roaring(seconds - ARRIVAL_ENDS, WHITE)
    share = max(0, (seconds - ARRIVAL_BEGINS) / (ARRIVAL_ENDS - ARRIVAL_BEGINS))
    fading_in = with_alpha(WHITE, 4 * share)  # It is solid after a quarter of its arrival.
    if entrance is Entrance.DROP:
        return Pose(shift=(0, -DROP_CELLS * (1 - share**2)), stretch=(0.85, 1.2), colour=fading_in)
    if entrance is Entrance.RISE:
        tremble = 0.06 * sin(seconds * 70)
        return Pose(shift=(tremble, 0), stretch=(1, max(0.01, share)), colour=fading_in)
    if entrance is Entrance.CHARGE:
        behind = RUN_UP_CELLS if looks_left else -RUN_UP_CELLS
        return Pose(shift=(behind * (1 - share), 0), stretch=(1.15, 0.9), colour=fading_in)
    # This is `Entrance.APPEAR`, in which the boss shrinks from twice its size as it fades in.
    return Pose(stretch=(2 - share, 2 - share), colour=with_alpha(WHITE, share))


def _roaring(seconds: float, tint: Colour) -> Pose:
    share_remaining = 1 - seconds / ROAR_SECONDS
    if not 0 < share_remaining <= 1:
        return AS_USUAL
    swell = 1 + 0.3 * sin(pi * share_remaining) ** 0.5
    tremble = 0.06 * share_remaining * sin(seconds * 60)
    return Pose(shift=(tremble, 0), stretch=(swell, swell), colour=tint, is_roaring=True)
