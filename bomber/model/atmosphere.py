"""A world's light and weather. They change only how a board looks, and never how it plays."""

from dataclasses import dataclass
from enum import StrEnum

Rgb = tuple[int, int, int]
DAYLIGHT: Rgb = (255, 255, 255)


class Weather(StrEnum):
    NONE = "none"
    FIREFLIES = "fireflies"
    LEAVES = "leaves"
    SAND = "sand"
    SNOW = "snow"
    RAIN = "rain"
    EMBERS = "embers"


@dataclass(frozen=True)
class Atmosphere:
    """The defaults draw a map exactly as Tiled does."""

    ambient: Rgb = DAYLIGHT  # The light where no lamp or flame reaches.
    lamp: Rgb = (255, 236, 190)  # The colour of a hero's lamp.
    floor_tint: Rgb = DAYLIGHT
    wall_height_cells: float = 0  # How far a block rises over the cell behind it.
    weather: Weather = Weather.NONE
