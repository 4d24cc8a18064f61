"""The shapes that effects and weather are made of. Most are white, and are tinted as they are drawn.

Coordinates are in pixels. Many shapes are drawn large and then shrunk with `reduce`, which smooths their edges.
A transparent background has a colour too, since blurring and smooth scaling can mix it into the edge of a shape.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from math import cos, sin, tau
from random import Random

from arcade import Texture
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bomber.model.artwork import Colour
from bomber.model.grid import DOWN, LEFT, RIGHT, UP, Direction
from bomber.ui.draw.styles import INK, WHITE
from bomber.ui.draw.textures import texture_of

GRADIENT_AT_THE_EDGE = 180  # The value of Pillow's radial gradient at the middle of its sides.
BOLT_FORMS = 4
BOLT_WIDTHS = 30, 19, 7  # The widths of a bolt's dark edge, its colour and its white core.
ICE = 150, 220, 255
# The bands of a blaze from the outside in, each with its share of the radius.
BLAZE_BANDS = (0.98, (120, 14, 24, 190)), (0.91, (255, 84, 30, 215)), (0.78, (255, 216, 90, 225))
DANGER_FILL, DANGER_HATCHING = (255, 84, 28, 125), (150, 24, 16, 135)
DANGER_EDGE_SHARE = 0.11  # The width of a marked area's striped edge, as a share of a cell.


def _white(opacity: Image.Image) -> Texture:
    picture = Image.new("RGBA", opacity.size, WHITE)
    picture.putalpha(opacity)
    return texture_of(picture)


def _soft_disc(size: tuple[int, int], hardness: float) -> Image.Image:
    gradient = Image.radial_gradient("L").resize(size)
    return gradient.point(
        lambda distance: round(255 * max(0, min(1, hardness * (1 - distance / GRADIENT_AT_THE_EDGE))) ** 2)
    )


def _ragged(side: int, seed: int, points: int, least_radius: float, blur: float) -> Image.Image:
    """Returns a blurred, irregular star. The radius of every second point is multiplied by `least_radius`."""
    random, blot = Random(seed), Image.new("L", (side, side))
    radii = [side * 0.44 * random.uniform(0.8, 1) * (least_radius if index % 2 else 1) for index in range(points)]
    polar_points = ((tau * (index + random.random() / 2) / points, radius) for index, radius in enumerate(radii))
    ImageDraw.Draw(blot).polygon(
        [(side / 2 + r * cos(angle), side / 2 + r * sin(angle)) for angle, r in polar_points], 255
    )
    return blot.filter(ImageFilter.GaussianBlur(blur))


@cache
def dot() -> Texture:
    return _white(_soft_disc((24, 24), hardness=1.8))


@cache
def streak() -> Texture:
    return _white(_soft_disc((48, 8), hardness=1.6))


@cache
def cloud() -> Texture:
    blot = _ragged(80, seed=3, points=14, least_radius=0.85, blur=5)
    return _white(ImageChops.multiply(blot, _soft_disc((80, 80), hardness=3)))


@cache
def scorch() -> Texture:
    """A splash and specks of soot. A round blot would be taken for a hole, or for the shadow of a flying bomb."""
    random, soot = Random(5), _ragged(192, seed=11, points=18, least_radius=0.5, blur=5)
    draw = ImageDraw.Draw(soot)
    for _speck in range(70):
        angle, distance = random.uniform(0, tau), random.uniform(0, 78)
        draw.circle(
            (96 + distance * cos(angle), 96 + distance * sin(angle)),
            random.uniform(1.5, 4),
            255 if distance > 40 else 110,
        )
    return _white(ImageChops.multiply(soot.reduce(2), _soft_disc((96, 96), hardness=1.9)))


@cache
def blaze() -> Texture:
    """A ring of pointed flames. They are bright inside and dark at the edge, so they show on any floor."""
    side, points = 256, 28
    _share, edge_colour = BLAZE_BANDS[0]
    picture = Image.new("RGBA", (side, side), (*edge_colour[:3], 0))
    for share, colour in BLAZE_BANDS:
        radii = (share * side / 2 * (1, 0.72, 0.88, 0.72)[index % 4] for index in range(points * 2))
        polar_points = ((tau * index / (points * 2), radius) for index, radius in enumerate(radii))
        outline = [(side / 2 + r * cos(angle), side / 2 + r * sin(angle)) for angle, r in polar_points]
        ImageDraw.Draw(picture).polygon(outline, colour)
    return texture_of(picture.filter(ImageFilter.GaussianBlur(1)))


@cache
def rays() -> Texture:
    """A disc with twelve points, like a sun."""
    picture = Image.new("L", (192, 192))
    corners = ((tau * index / 24, 62 if index % 2 else 94) for index in range(24))
    ImageDraw.Draw(picture).polygon([(96 + r * cos(angle), 96 + r * sin(angle)) for angle, r in corners], 200)
    return _white(picture.reduce(2))


@cache
def shield() -> Texture:
    """A curved steel plate that guards against attacks from the right."""
    picture = Image.new("RGBA", (192, 192), (*INK[:3], 0))
    draw = ImageDraw.Draw(picture)
    draw.arc((-50, -6, 154, 198), -54, 54, INK, width=44)
    draw.arc((-41, 3, 145, 189), -49, 49, (205, 225, 245, 255), width=26)
    return texture_of(picture.reduce(2))


@cache
def leaf() -> Texture:
    outline = Image.new("L", (96, 48))
    ImageDraw.Draw(outline).polygon([(2, 24), (26, 6), (62, 6), (94, 24), (62, 42), (26, 42)], 255)
    return _white(outline.reduce(4))


@cache
def arrowhead() -> Texture:
    """An arrowhead that points right, with a dark outline."""
    picture = Image.new("RGBA", (192, 192), (*INK[:3], 0))
    ImageDraw.Draw(picture).polygon([(24, 14), (182, 96), (24, 178), (58, 96)], WHITE, INK, width=14)
    return texture_of(picture.reduce(4))


@cache
def eyes() -> Texture:
    picture = Image.new("L", (192, 96))
    draw = ImageDraw.Draw(picture)
    draw.polygon([(12, 18), (80, 50), (66, 78), (26, 70)], 255)
    draw.polygon([(180, 18), (112, 50), (126, 78), (166, 70)], 255)
    return _white(picture.reduce(4).filter(ImageFilter.GaussianBlur(0.7)))


@cache
def dial(share: float) -> Texture:
    """A ring of which this share is left. Pass a rounded share, since a texture is cached for each value."""
    picture = Image.new("RGBA", (192, 192), (*INK[:3], 0))
    draw = ImageDraw.Draw(picture)
    draw.ellipse((2, 2, 190, 190), outline=(*INK[:3], 210), width=34)
    draw.arc((9, 9, 183, 183), -90, 360 * share - 90, WHITE, width=20)
    return texture_of(picture.reduce(3))


def _mark(draw_on: Callable[[ImageDraw.ImageDraw], None], size: tuple[int, int] = (192, 192)) -> Texture:
    """Returns a white drawing with a dark edge, which shows on any floor."""
    picture = Image.new("RGBA", size, (*WHITE[:3], 0))
    draw_on(ImageDraw.Draw(picture))
    edge = Image.new("RGBA", size, INK)
    edge.putalpha(picture.getchannel("A").filter(ImageFilter.BoxBlur(3)).point(lambda alpha: min(alpha * 0.9, 170)))
    return texture_of(Image.alpha_composite(edge, picture).reduce(2))


@cache
def cell_square() -> Texture:
    """A rounded square with a see-through middle, which marks a cell."""
    return _mark(lambda draw: draw.rounded_rectangle((12, 12, 180, 180), 26, (*WHITE[:3], 105), WHITE, width=9))


@cache
def corners() -> Texture:
    """Four corner brackets round a small diamond, which mark a cell."""

    def draw_on(draw: ImageDraw.ImageDraw) -> None:
        draw.rounded_rectangle((14, 14, 178, 178), 26, outline=WHITE, width=13)
        draw.rectangle((62, 0, 130, 192), (*WHITE[:3], 0))
        draw.rectangle((0, 62, 192, 130), (*WHITE[:3], 0))
        draw.regular_polygon((96, 96, 22), n_sides=4, rotation=45, fill=WHITE)

    return _mark(draw_on)


@lru_cache(maxsize=32)
def danger_tile(size: tuple[int, int], edges: tuple[Direction, ...]) -> Texture:
    """One cell of a marked area: faint hatching, with bold stripes along those of its sides that are `edges`."""
    width, height = (2 * side for side in size)

    def striped(ground: Colour, stripe: Colour, count: int, share: float) -> Image.Image:
        picture = Image.new("RGBA", (width, height), ground)
        for index in range(2 * count):
            left, right = index * width / count, (index + share) * width / count
            corners = [(left, 0), (right, 0), (right - width, height), (left - width, height)]
            ImageDraw.Draw(picture).polygon(corners, stripe)
        return picture

    tile, stripes = striped(DANGER_FILL, DANGER_HATCHING, count=2, share=0.3), striped(INK, WHITE, count=4, share=0.45)
    band = round(DANGER_EDGE_SHARE * min(width, height))
    boxes = {
        UP: (0, 0, width, band),
        DOWN: (0, height - band, width, height),
        LEFT: (0, 0, band, height),
        RIGHT: (width - band, 0, width, height),
    }
    for edge in edges:
        tile.paste(stripes.crop(boxes[edge]), boxes[edge])
    return texture_of(tile.reduce(2))


@cache
def dashes() -> Texture:
    def draw_on(draw: ImageDraw.ImageDraw) -> None:
        for left in 12, 76, 140:
            draw.rounded_rectangle((left, 10, left + 40, 21), 5, WHITE)

    return _mark(draw_on, (192, 32))


@cache
def hoop() -> Texture:
    picture = Image.new("L", (160, 160))
    ImageDraw.Draw(picture).ellipse((6, 6, 154, 154), fill=30, outline=255, width=6)
    return _white(picture.filter(ImageFilter.GaussianBlur(1.5)))


@cache
def whirl() -> Texture:
    """A spiral with four arms, which fades towards its edge."""
    side, arms = 256, 4
    picture = Image.new("L", (side, side), 40)
    for arm in range(arms):
        # Each arm lies between two spirals, one a little further round than the other.
        edges = (
            [(tau * (arm / arms + step / 60 + lead), step * side / 96) for step in range(48)] for lead in (0, 0.085)
        )
        polar_points = [*next(edges), *reversed(next(edges))]
        ImageDraw.Draw(picture).polygon([(side / 2 + r * cos(a), side / 2 + r * sin(a)) for a, r in polar_points], 235)
    fade = _soft_disc((side, side), hardness=1.7)
    return _white(ImageChops.multiply(picture.filter(ImageFilter.GaussianBlur(1.5)), fade))


@cache
def bolt(form: int, width: int) -> Texture:
    """A jagged line from the middle of the left side to the middle of the right. A wider one is softer.

    Each `form` is the seed of a different set of bends.
    """
    random, picture = Random(form), Image.new("L", (256, 112))
    bends = [
        (x + random.uniform(-9, 9), 56 + (-1) ** (x // 32 + form) * random.uniform(4, 28)) for x in range(32, 256, 32)
    ]
    ImageDraw.Draw(picture).line([(0, 56), *bends, (256, 56)], 255, width, joint="curve")
    return _white(picture.filter(ImageFilter.GaussianBlur(width / 10)))


@cache
def splinter() -> Texture:
    return _mark(lambda draw: draw.polygon([(6, 24), (34, 6), (90, 22), (30, 42)], WHITE), (96, 48))


@cache
def ice_block() -> Texture:
    picture = Image.new("RGBA", (256, 256), (*ICE, 0))
    draw = ImageDraw.Draw(picture)
    outline = [
        (22, 232),
        (10, 96),
        (44, 40),
        (84, 46),
        (128, 8),
        (166, 42),
        (214, 30),
        (246, 100),
        (234, 232),
        (128, 250),
    ]
    draw.polygon(outline, (*ICE, 105))
    draw.polygon([(10, 96), (44, 40), (84, 46), (128, 8), (104, 76), (48, 104), (22, 232)], (240, 252, 255, 175))
    draw.polygon([(246, 100), (234, 232), (128, 250), (196, 208), (210, 110)], (60, 130, 220, 165))
    draw.line([(66, 160), (112, 100)], (255, 255, 255, 210), 9)
    draw.line([(76, 180), (96, 154)], (255, 255, 255, 210), 6)
    # The line runs on past its start, so that the first corner is rounded too.
    draw.line([*outline, *outline[:2]], (22, 58, 128, 255), 9, joint="curve")
    return texture_of(picture.reduce(2))
