"""Paints a region of the world map: rolling land in front of the world's backdrop, and the roads over it.

The land takes its colour from the lower part of the backdrop, and for pixel art its pixels too, so it suits any world.
"""

from collections.abc import Sequence
from math import sin
from statistics import mode

from PIL import Image, ImageDraw

from bomber.model.artwork import ImageFile
from bomber.paint import images
from bomber.ui.draw.canvas import Stage
from bomber.ui.screens.campaign.map_layout import Line, Region

Rgb = tuple[int, ...]

ROAD_RADIUS = 19
FLATNESS = 0.72  # The land is seen at a slant, so what is round looks narrower from front to back.
LAND_TOP = 280  # Nothing is painted above this.
SKYLINE_ABOVE_THE_ROAD, STEEPEST_SLOPE, SKYLINE_STEP = 44, 1 / 330, 8
TUFTS, LOWEST_TUFT = 90, 650
WIDEST_PIXEL_ART_PX = 640
DUST, SHADE = (255, 232, 184), (20, 12, 28)


def paint_region(backdrop: ImageFile, region: Region, roads: Sequence[Line], stage: Stage) -> Image.Image:
    """Returns a picture that fills the window. `roads` are the stretches that are built."""
    picture, window = images.covering(backdrop, stage.size_px), stage.window
    width_px, height_px = backdrop.size_px
    is_pixel_art = width_px <= WIDEST_PIXEL_ART_PX and images.looks_like_pixel_art(backdrop)
    # Pillow's shapes have jagged edges, so a small window's are painted at twice the size.
    px_per_unit = min(width_px / window.width, height_px / window.height) if is_pixel_art else max(2, stage.scale)
    land = _Land(stage, px_per_unit, _ground_colour(picture))
    land.paint_hills(region)
    land.paint_roads(roads)
    top_px = round(stage.to_px(0, LAND_TOP)[1])
    resampling = Image.Resampling.NEAREST if is_pixel_art else Image.Resampling.BOX
    shown = land.image.resize((picture.width, picture.height - top_px), resampling)
    picture.paste(shown, (0, top_px), shown)
    return picture


def _ground_colour(picture: Image.Image) -> Rgb:
    """Returns the commonest of the three main colours near the bottom of a picture."""
    width, height = picture.size
    ground = picture.resize((32, 8), Image.Resampling.NEAREST, (0.1 * width, 0.66 * height, 0.9 * width, 0.9 * height))
    pixels = ground.quantize(3, Image.Quantize.MAXCOVERAGE, kmeans=4).convert("RGB").tobytes()
    return mode(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True))


class _Land:
    def __init__(self, stage: Stage, px_per_unit: float, ground: Rgb) -> None:
        self._window, self._scale, self._ground = stage.window, px_per_unit, ground
        size = self._window.width, self._window.bottom - LAND_TOP
        self.image = Image.new("RGBA", (round(size[0] * px_per_unit), round(size[1] * px_per_unit)))
        self._pen = ImageDraw.Draw(self.image)

    def _towards(self, colour: Rgb, share: float) -> Rgb:
        """Returns the ground's colour, mixed with a share of another."""
        return tuple(round(own + (other - own) * share) for own, other in zip(self._ground, colour, strict=True))

    def _px(self, x: float, y: float) -> tuple[float, float]:
        return (x - self._window.left) * self._scale, (y - LAND_TOP) * self._scale

    def _dab(self, x: float, y: float, radius: float, colour: Rgb, flatness: float = FLATNESS) -> None:
        down = radius * flatness
        self._pen.ellipse((self._px(x - radius, y - down), self._px(x + radius, y + down)), colour)

    def paint_hills(self, region: Region) -> None:
        """The skyline is the outline of a round hill under each point of the road and each secret level."""
        window = self._window
        summits = [*region.way_out.trail[::6], *(stop.point for stop in region.stops.values())]
        xs = range(int(window.left) - SKYLINE_STEP, int(window.right) + 2 * SKYLINE_STEP, SKYLINE_STEP)
        skyline = {
            x: min(y + STEEPEST_SLOPE * (x - across) ** 2 for across, y in summits) - SKYLINE_ABOVE_THE_ROAD for x in xs
        }

        def fill_below(ys: Sequence[float], colour: Rgb) -> None:
            points = [*zip(xs, ys, strict=True), (xs[-1], window.bottom + 9), (xs[0], window.bottom + 9)]
            self._pen.polygon([self._px(x, y) for x, y in points], colour)

        for drop, colour in (
            (-3, self._towards(SHADE, 0.55)),
            (0, self._towards(DUST, 0.34)),
            (7, self._towards(DUST, 0.1)),
        ):
            fill_below([y + drop for y in skyline.values()], colour)
        for band, (level, shade) in enumerate(((545, 0.04), (615, 0.2), (672, 0.4))):
            ys = [max(top + 30 * (band + 1), level + 20 * sin(x / 130 + 2 * band)) for x, top in skyline.items()]
            fill_below(ys, self._towards(SHADE, shade))
        for tuft in range(TUFTS):
            x = xs[int(len(xs) * (tuft * 0.618 % 1))]
            y = skyline[x] + 22 + (LOWEST_TUFT - skyline[x]) * (tuft * 0.4142 % 1)
            radius = (3 + tuft % 5) * (y / 520) ** 2
            self._dab(x + 2, y + radius / 3, 1.7 * radius, self._towards(SHADE, 0.3 if y < 600 else 0.52), 0.4)
            self._dab(x, y, radius, self._towards(DUST, 0.24 if y < 600 else 0.05), 0.6)

    def paint_roads(self, roads: Sequence[Line]) -> None:
        points = [point for road in roads for point in road]
        for drop, more_radius, colour in (
            (2, 5, self._towards(SHADE, 0.45)),
            (3, 1, self._towards(DUST, 0.3)),
            (0, 0, self._towards(DUST, 0.6)),
            (-1, -7, self._towards(DUST, 0.7)),
        ):
            for x, y in points:
                self._dab(x, y + drop, ROAD_RADIUS + more_radius + 1.3 * sin(x / 9 + y / 13), colour)
        pebble = self._towards(DUST, 0.42)
        for x, y in points[::3]:
            self._dab(x + 11 * sin(x * 1.7), y + 7 * sin(y * 2.3), 2.2 + sin(x), pebble)
