"""The small pictures in a form's rows and lists. Each is a function that draws itself in a square box."""

from collections.abc import Callable
from functools import cache

from arcade import Texture

from bomber.model.roles import Role
from bomber.pack.documents.things import Thing
from bomber.pack.maps.plain_look import sample_map_template
from bomber.pack.tables.content_tables import rgb_of
from bomber.paint.sheets import Sheet
from bomber.studio.session import Session
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.styles import SAND
from bomber.ui.draw.symbols import Symbol
from bomber.ui.kit import Drawing, Widget
from bomber.ui.screens.studio.thing_pictures import ThingPictures

Icon = Callable[[Canvas, Box], object]


def widget_of(icon: Icon | None, side: float) -> Widget | None:
    if icon is None:
        return None
    return Drawing(lambda canvas, box: icon(canvas, Box.around(box.centre_x, box.centre_y, side, side)), width=side)


def of_a_sheet(sheet: Sheet) -> Icon:
    return lambda canvas, box: canvas.picture(sheet, box.centre_x, box.centre_y, box.width)


def of_a_colour(digits: str) -> Icon:
    """A disc with a thin outline. Its colour is given as hexadecimal digits."""

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.symbol(Symbol.DISC, box.centre_x, box.centre_y, box.width * 0.8 + 2, SAND)
        canvas.symbol(Symbol.DISC, box.centre_x, box.centre_y, box.width * 0.8, (*rgb_of(digits), 255))

    return draw


def of_a_bomb(digits: str) -> Icon:
    """The usual bomb on a disc of its kind's colour, which is given as hexadecimal digits."""

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.symbol(Symbol.DISC, box.centre_x, box.centre_y, box.width, (*rgb_of(digits), 255))
        canvas.picture(textures.BOMB, box.centre_x, box.centre_y, box.width * 0.85)

    return draw


def of_terrain(session: Session, name: str) -> Icon:
    """The icon of a kind that has no picture of its own, such as a wall, and is drawn with a map's tiles."""
    # `ThingPictures` finds a door's or a teleporter's tile only by its role, and any other terrain's by its name.
    thing = Thing(Role(name)) if name in (Role.DOOR, Role.TELEPORTER) else Thing(Role.TERRAIN, name)

    @cache
    def texture(side_px: int) -> Texture:
        assert session.pack
        return textures.texture_of(ThingPictures(session.pack, sample_map_template().artwork).of(thing, side_px))

    def draw(canvas: Canvas, box: Box) -> None:
        if session.pack:
            canvas.texture(texture(canvas.stage.px(box.width)), box.centre_x, box.centre_y)

    return draw
