"""The effects that give a blast its force: screen shake, zoom, shock waves, hit-stop and slow motion.

A hit-stop freezes the game for a fraction of a second. None of these effects changes what happens in the game.
"""

from math import cos, inf, sin
from typing import NamedTuple

from bomber.ui.board.sprite_batch import Point

SHAKE_CELLS, SHAKE_SECONDS = 0.11, 0.4
ZOOM_PULSE_SECONDS = 0.35  # In a zoom pulse, the camera jumps in and eases back out.
WAVE_SECONDS = 0.5
# A chain of this many bombs stops the game for a moment. Each bomb adds to the stop and to the zoom, up to a limit.
LEAST_CHAIN = 3
STOP_SECONDS_PER_BOMB, LONGEST_STOP_SECONDS = 0.016, 0.13
ZOOM_PER_BOMB, STRONGEST_ZOOM = 0.009, 0.07
REST_SECONDS = 1.5  # No chain stops the game again for this long, or a busy battle would stutter.
SLOW_PACE = 0.3  # The speed of slow motion, as a share of the usual speed.


class ShockWave(NamedTuple):
    at: Point
    cells: float  # How far it spreads.
    born_at: float


class Impact:
    """Its times are on the board's clock, except for the length of a stop, during which that clock stands still."""

    def __init__(self) -> None:
        self._now = self._shake_ends_at = self._peak_zoom = 0.0
        self._pulse_ends_at = -inf
        self._stop_seconds_left = self._slow_ends_at = 0.0
        self._waves: list[ShockWave] = []

    def set_time(self, now: float) -> None:
        """If time has gone back, whatever was running is dropped."""
        if now < self._now:
            self._shake_ends_at, self._slow_ends_at, self._pulse_ends_at = 0, 0, -inf
        self._now = now
        self._waves = [wave for wave in self._waves if 0 <= now - wave.born_at < WAVE_SECONDS]

    def shake(self, strength: float) -> None:
        self._shake_ends_at = max(self._shake_ends_at, self._now + strength * SHAKE_SECONDS)

    def add_shock_wave(self, at: Point, cells: float) -> None:
        self._waves.append(ShockWave(at, cells, self._now))

    def react_to_chain(self, chain_length: int) -> None:
        self.shake(min(0.45 + 0.15 * chain_length, 1.5))
        if chain_length >= LEAST_CHAIN and self._now >= self._pulse_ends_at + REST_SECONDS:
            self.hit_stop_and_zoom(chain_length)

    def hit_stop_and_zoom(self, chain_length: int) -> None:
        self._stop_seconds_left = max(
            self._stop_seconds_left, min(chain_length * STOP_SECONDS_PER_BOMB, LONGEST_STOP_SECONDS)
        )
        self._peak_zoom = max(self.zoom_pulse, min(chain_length * ZOOM_PER_BOMB, STRONGEST_ZOOM))
        self._pulse_ends_at = self._now + ZOOM_PULSE_SECONDS

    def slow_down(self, real_seconds: float) -> None:
        self._slow_ends_at = self._now + real_seconds * SLOW_PACE

    def take_game_seconds(self, seconds: float) -> float:
        """Returns how much of a frame's real time passes in the game."""
        stopped = min(seconds, self._stop_seconds_left)
        self._stop_seconds_left -= stopped
        return (seconds - stopped) * (SLOW_PACE if self.is_in_slow_motion else 1)

    @property
    def is_in_slow_motion(self) -> bool:
        return self._now < self._slow_ends_at

    @property
    def shake_cells(self) -> Point:
        amplitude = min(max(0, self._shake_ends_at - self._now) / SHAKE_SECONDS, 2) * SHAKE_CELLS
        # The two frequencies are unrelated, so that the shake looks random.
        return amplitude * sin(self._now * 71), amplitude * cos(self._now * 53)

    @property
    def zoom_pulse(self) -> float:
        """The share by which the camera is zoomed in."""
        return self._peak_zoom * (max(0, self._pulse_ends_at - self._now) / ZOOM_PULSE_SECONDS) ** 2

    @property
    def waves(self) -> list[tuple[Point, float, float]]:
        """Each shock wave's middle, its radius, and how far it pushes the picture, all in cells."""
        shares = ((wave, 1 - (self._now - wave.born_at) / WAVE_SECONDS) for wave in self._waves)
        return [(wave.at, wave.cells * (1 - left**2), min(0.05 * wave.cells, 0.28) * left) for wave, left in shares]
