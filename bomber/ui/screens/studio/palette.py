"""The palette: a picture of each thing that can be painted."""

from collections.abc import Callable
from functools import partial

from arcade import Texture

from bomber.language import _, current_language
from bomber.model.roles import Role
from bomber.pack.documents.things import Thing
from bomber.studio.painter import Painter
from bomber.studio.palette import palette_of, title_of
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.styles import GOLD, SAND, WHITE, with_alpha
from bomber.ui.draw.textures import texture_of
from bomber.ui.kit import Column, Control, Grid, Label, Scroll, Widget
from bomber.ui.kit.widget import UiState
from bomber.ui.screens.studio.thing_pictures import ThingPictures
from bomber.ui.screens.studio.wiring import draw_outline

COLUMNS, SWATCH_HEIGHT, PICTURE_SIDE = 7, 44, 38
BY_KIND = Role.TERRAIN, Role.ITEM, Role.ENEMY  # The roles that have a swatch for each kind.


class Palette:
    """The things to paint with. Its hundred swatches are built only when the pictures or the language change."""

    def __init__(self, painter: Painter, pictures: ThingPictures) -> None:
        self.pictures, self.language, self._painter = pictures, current_language(), painter
        self._textures: dict[tuple[Thing, int], Texture] = {}
        rows: list[Widget] = []
        for heading, things in palette_of(pictures.pack).items():
            swatches = [Swatch(title_of(thing, pictures.pack), thing, painter, self.draw_thing) for thing in things]
            rows += [Label(_(heading), 15, SAND), Grid(*swatches, columns=COLUMNS, gap=3)]
        self.widget = _PaletteScroll(Column(*rows, gap=3), grow=1)

    def draw_thing(self, thing: Thing, canvas: Canvas, box: Box) -> None:
        key = thing, canvas.stage.px(PICTURE_SIDE)
        if texture := self._textures.get(key) or canvas.make_if_time_allows(lambda: texture_of(self.pictures.of(*key))):
            self._textures[key] = texture
            canvas.texture(texture, box.centre_x, box.centre_y)


class _PaletteScroll(Scroll):
    """Keeps the palette's scroll position apart from those of other panels that are shown in the same place.

    The kit remembers a scroll position under the widget's class name and its place on the screen.
    """


class Swatch(Control):
    def __init__(self, title: str, thing: Thing, painter: Painter, draw: Callable[[Thing, Canvas, Box], None]) -> None:
        super().__init__(title, is_enabled=True, key=(thing.role, thing.kind), tip=title, height=SWATCH_HEIGHT)
        self._thing, self._painter, self._draw = thing, painter, partial(draw, thing)

    def draw(self, canvas: Canvas, state: UiState) -> None:
        if not self.visible_box.height:  # It is scrolled out of view.
            return
        canvas.fill(self.box, with_alpha(WHITE, 0.35 if state.focused_key == self.key else 0.1))
        self._draw(canvas, self.box)
        chosen = self._painter.brush_thing
        if chosen.role is self._thing.role and (chosen.kind == self._thing.kind or chosen.role not in BY_KIND):
            draw_outline(canvas, self.box, GOLD, width=3)

    def choose(self, state: UiState) -> None:
        state.play_sound("menu-pick")
        self._painter.choose_thing(self._thing)
