"""Paints a region of the world map: rolling land in front of the world's backdrop, and the roads over it.

The land takes its colour from the lower part of the backdrop, and for pixel art its pixels too, so it suits any world.
Lengths are in stage units, with y running down, unless a name ends in `_px`.
"""

from collections.abc import Sequence
from math import sin
from statistics import mode
from typing import NamedTuple

from PIL import Image, ImageDraw

from bomber.model.artwork import ImageFile
from bomber.paint import images
from bomber.ui.draw.canvas import Stage
from bomber.ui.screens.campaign.map_layout import Polyline, Region

Rgb = tuple[int, ...]

ROAD_RADIUS = 19
FLATNESS = 0.72  # The land is seen at a slant, so what is round looks narrower from front to back.
LAND_TOP = 280  # Nothing is painted above this.
WIDEST_PIXEL_ART_PX = 640
DUST, SHADE = (255, 232, 184), (20, 12, 28)  # The ground's colour is mixed with these to lighten and darken it.

SKYLINE_ABOVE_THE_ROAD = 44
HILL_CURVATURE = 1 / 330  # A hill is a parabola: it drops by this times the square of the distance from its summit.
SKYLINE_STEP = 8  # The distance across between the skyline's points.
ROAD_POINTS_PER_HILL, ROAD_POINTS_PER_PEBBLE = 6, 3
PAST_THE_BOTTOM = 9  # Shapes run this far out of the window, so that they leave no gap.

# The land darkens towards the viewer in bands with wavy tops. Each has its top's y and its share of `SHADE`.
BANDS = (545, 0.04), (615, 0.2), (672, 0.4)
NARROWEST_BAND, BAND_WAVE_HEIGHT, BAND_WAVE_UNITS_PER_RADIAN = 30, 20, 130

TUFT_COUNT, TUFT_SIZES, SMALLEST_TUFT_RADIUS = 90, 5, 3
TUFTS_BELOW_THE_SKYLINE, LOWEST_TUFT = 22, 650
TRUE_SIZE_Y = 520  # A tuft above this is further away, and so smaller. One below it is larger.
DARK_TUFTS_Y = 600  # A tuft below this is darker, like the ground there.
# The fractional parts of these irrational numbers' multiples spread evenly from 0 to 1, with no pattern to see.
SCATTER_ACROSS, SCATTER_DOWN = 0.618, 0.4142


class _Coat(NamedTuple):
    """One layer of paint on a shape. Its colour is the ground's, mixed with a `share` of `tint`."""

    tint: Rgb
    share: float
    drop: float = 0  # How far it is moved down.
    more_radius: float = 0


HILL_COATS = (
    _Coat(SHADE, share=0.55, drop=-3),  # The outline.
    _Coat(DUST, share=0.34),  # The lit crest.
    _Coat(DUST, share=0.1, drop=7),  # The hillside.
)
ROAD_COATS = (
    _Coat(SHADE, share=0.45, drop=2, more_radius=5),  # The outline.
    _Coat(DUST, share=0.3, drop=3, more_radius=1),  # The near bank.
    _Coat(DUST, share=0.6),  # The surface.
    _Coat(DUST, share=0.7, drop=-1, more_radius=-7),  # The worn middle.
)


def paint_region(backdrop: ImageFile, region: Region, roads: Sequence[Polyline], stage: Stage) -> Image.Image:
    """Returns a picture that fills the window. `roads` are the stretches that are built."""
    picture, window = images.scaled_to_cover(backdrop, stage.size_px), stage.window_box
    width_px, height_px = backdrop.size_px
    is_pixel_art = width_px <= WIDEST_PIXEL_ART_PX and images.looks_like_pixel_art(backdrop)
    # Pillow's shapes have jagged edges, so a small window's are painted at twice the size.
    px_per_unit = min(width_px / window.width, height_px / window.height) if is_pixel_art else max(2, stage.scale)
    land = _Land(stage, px_per_unit, _ground_colour(picture))
    land.paint_hills(region)
    land.paint_roads(roads)
    _x_px, land_top_px = stage.to_px(0, LAND_TOP)
    top_px = round(land_top_px)
    resampling = Image.Resampling.NEAREST if is_pixel_art else Image.Resampling.BOX
    shown = land.image.resize((picture.width, picture.height - top_px), resampling)
    picture.paste(shown, (0, top_px), shown)
    return picture


def _ground_colour(picture: Image.Image) -> Rgb:
    """Returns the commonest of the three main colours near the bottom of a picture."""
    width, height = picture.size
    lower_middle = 0.1 * width, 0.66 * height, 0.9 * width, 0.9 * height
    ground = picture.resize(size=(32, 8), resample=Image.Resampling.NEAREST, box=lower_middle)
    pixels = ground.quantize(3, Image.Quantize.MAXCOVERAGE, kmeans=4).convert("RGB").tobytes()
    return mode(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True))


class _Land:
    def __init__(self, stage: Stage, px_per_unit: float, ground: Rgb) -> None:
        self._window, self._scale, self._ground = stage.window_box, px_per_unit, ground
        width, height = self._window.width, self._window.bottom - LAND_TOP
        self.image = Image.new("RGBA", (round(width * px_per_unit), round(height * px_per_unit)))
        self._pen = ImageDraw.Draw(self.image)

    def _ground_mixed_with(self, colour: Rgb, share: float) -> Rgb:
        """Returns the ground's colour, mixed with a share of another."""
        return tuple(round(own + (other - own) * share) for own, other in zip(self._ground, colour, strict=True))

    def _px(self, x: float, y: float) -> tuple[float, float]:
        return (x - self._window.left) * self._scale, (y - LAND_TOP) * self._scale

    def _dab(self, x: float, y: float, radius: float, colour: Rgb, flatness: float = FLATNESS) -> None:
        """Paints an ellipse whose height is the share `flatness` of its width."""
        down = radius * flatness
        self._pen.ellipse((self._px(x - radius, y - down), self._px(x + radius, y + down)), colour)

    def paint_hills(self, region: Region) -> None:
        """The skyline is the outline of a round hill under every few points of the road, and under each level."""
        window = self._window
        whole_road = region.edge_stop.trail_from_left_edge
        summits = [*whole_road[::ROAD_POINTS_PER_HILL], *(stop.point for stop in region.stops.values())]
        xs = range(int(window.left) - SKYLINE_STEP, int(window.right) + 2 * SKYLINE_STEP, SKYLINE_STEP)
        skyline = {
            x: min(y + HILL_CURVATURE * (x - across) ** 2 for across, y in summits) - SKYLINE_ABOVE_THE_ROAD for x in xs
        }

        def fill_below(ys: Sequence[float], colour: Rgb) -> None:
            bottom = window.bottom + PAST_THE_BOTTOM
            points = [*zip(xs, ys, strict=True), (xs[-1], bottom), (xs[0], bottom)]
            self._pen.polygon([self._px(x, y) for x, y in points], colour)

        for coat in HILL_COATS:
            fill_below([y + coat.drop for y in skyline.values()], self._ground_mixed_with(coat.tint, coat.share))
        for band, (band_y, shade) in enumerate(BANDS):
            least_drop, phase = NARROWEST_BAND * (band + 1), 2 * band
            ys = [
                max(top + least_drop, band_y + BAND_WAVE_HEIGHT * sin(x / BAND_WAVE_UNITS_PER_RADIAN + phase))
                for x, top in skyline.items()
            ]
            fill_below(ys, self._ground_mixed_with(SHADE, shade))
        for tuft in range(TUFT_COUNT):
            x = xs[int(len(xs) * (tuft * SCATTER_ACROSS % 1))]
            y = skyline[x] + TUFTS_BELOW_THE_SKYLINE + (LOWEST_TUFT - skyline[x]) * (tuft * SCATTER_DOWN % 1)
            self._paint_tuft(x, y, radius=(SMALLEST_TUFT_RADIUS + tuft % TUFT_SIZES) * (y / TRUE_SIZE_Y) ** 2)

    def _paint_tuft(self, x: float, y: float, radius: float) -> None:
        """Paints a light spot over a wider, flatter shadow."""
        shadow = self._ground_mixed_with(SHADE, share=0.3 if y < DARK_TUFTS_Y else 0.52)
        light = self._ground_mixed_with(DUST, share=0.24 if y < DARK_TUFTS_Y else 0.05)
        self._dab(x + 2, y + radius / 3, radius=1.7 * radius, colour=shadow, flatness=0.4)
        self._dab(x, y, radius, light, flatness=0.6)

    def paint_roads(self, roads: Sequence[Polyline]) -> None:
        """Paints each coat as a row of overlapping ellipses, and then scatters pebbles on the road.

        Sines of a point's position stand in for random numbers, so a stretch looks the same however much is built.
        """
        points = [point for road in roads for point in road]
        for coat in ROAD_COATS:
            colour = self._ground_mixed_with(coat.tint, coat.share)
            for x, y in points:
                roughness = 1.3 * sin(x / 9 + y / 13)
                self._dab(x, y + coat.drop, ROAD_RADIUS + coat.more_radius + roughness, colour)
        pebble = self._ground_mixed_with(DUST, share=0.42)
        for x, y in points[::ROAD_POINTS_PER_PEBBLE]:
            jitter_x, jitter_y = 11 * sin(x * 1.7), 7 * sin(y * 2.3)
            self._dab(x + jitter_x, y + jitter_y, radius=2.2 + sin(x), colour=pebble)
