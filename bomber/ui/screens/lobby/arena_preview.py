"""The lobby's picture of where the game will be played."""

from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from arcade import Texture
from PIL import Image, ImageEnhance, ImageOps

from bomber.generate import deal, plan
from bomber.language import _, ngettext, pack_text
from bomber.library.background import in_the_background
from bomber.model.level import Level
from bomber.model.pack import LevelSpec
from bomber.model.problem import ValidationError
from bomber.modes.lobby_state import GameType, LobbyState
from bomber.modes.order import main_path
from bomber.modes.seats import profiles_of
from bomber.paint import images
from bomber.paint.fonts import Face
from bomber.sim.battle.match import starts_furthest_apart_first
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_RIGHT, Box, Canvas
from bomber.ui.draw.miniatures import miniature_of
from bomber.ui.draw.styles import GOLD, RED, SAND, SOOT
from bomber.ui.kit import Column, Drawing, Label, Panel, Row, Widget

SLIDE_SECONDS = 2.5  # How long each arena is shown, when the match has several.
BOARD_SHARE = 0.92  # How much of the picture's width or height the board fills.
BACKDROP_BRIGHTNESS = 0.6
HEIGHT_TO_BORDER_RATIO = 70  # The picture is this many times as high as the border round the board is thick.
HERO_SIDE = 32  # Heroes are drawn larger than in play, so that they can be told apart.

Size = tuple[int, int]


class PaintedArena(NamedTuple):
    image: Image.Image
    board_size: Size
    level: Level | None  # None if the map is broken.


class ArenaPreview:
    """Shows the chosen arena, or in turn each that may be played, with the players on their starts.

    Pictures are painted on another thread, one at a time, and the last one stays up until the next is ready.
    """

    def __init__(self, lobby_state: LobbyState) -> None:
        self._lobby_state = lobby_state
        self._paintings: dict[tuple[int, Size], Future[PaintedArena]] = {}
        self.shown: PaintedArena | None = None
        self._texture: Texture | None = None

    def build(self, seconds_open: float) -> Widget:
        lobby_state, pack = self._lobby_state, self._lobby_state.pack
        if lobby_state.game_type is GameType.BATTLE:
            # An arena that was chosen by name is shown even if it doesn't suit the players.
            named = [arena for arena in pack.arenas if arena.name == lobby_state.settings.arena]
            suitable = lobby_state.arenas
            arenas = named or suitable or pack.arenas
            spec = arenas[int(seconds_open / SLIDE_SECONDS) % len(arenas)]
            name, note = pack_text(spec.name), self._capacity_label(spec)
        else:
            spec, name = pack.levels[0], pack_text(pack.name)
            is_endless = lobby_state.game_type is GameType.ENDLESS
            levels = ngettext("{count} level", "{count} levels", len(main_path(pack)))
            note = Label(_("Endless") if is_endless else levels, 16, SAND, FLUSH_RIGHT, lines=1)
        caption = Row(Label(name, 20, GOLD, lines=1, face=Face.DISPLAY, grow=1), note)
        picture = Drawing(partial(self._draw, spec), grow=1)
        return Panel(Column(picture, Panel(caption, style=None, padding=(6, 0)), gap=4), padding=(6, 6), grow=1)

    def _capacity_label(self, arena: LevelSpec) -> Label:
        if arena.is_broken:
            return Label(_("Broken"), 16, RED, FLUSH_RIGHT, lines=1)
        starts = arena.template.start_count
        colour = SAND if starts >= len(self._lobby_state.seats) else RED
        words = ngettext("For {count} player", "For {count} players", starts)
        return Label(words, 16, colour, FLUSH_RIGHT, lines=1)

    def _draw(self, spec: LevelSpec, canvas: Canvas, box: Box) -> None:
        _left, _top, width_px, height_px = canvas.stage.box_px(box)
        size = width_px, height_px
        key = id(spec), size  # Two arenas may have one name.
        if key not in self._paintings and all(painting.done() for painting in self._paintings.values()):
            self._paintings = {
                (spec_id, painted_size): painting
                for (spec_id, painted_size), painting in self._paintings.items()
                if painted_size == size
            }
            # The heroes come first, since painting pushes their sheets out of the cache of decoded images.
            if all(canvas.texture_if_ready(sheet, HERO_SIDE) for sheet in textures.HEROES):
                self._paintings[key] = in_the_background(partial(_paint, spec, size))
        if (painting := self._paintings.get(key)) and painting.done() and painting.result() is not self.shown:
            self.shown = painting.result()
            self._texture = textures.texture_of(self.shown.image)
        if self.shown and self._texture and self.shown.image.size == size:
            canvas.texture(self._texture, box.centre_x, box.centre_y)
            if self._lobby_state.game_type is GameType.BATTLE:
                self._draw_players(canvas, box, self.shown)

    def _draw_players(self, canvas: Canvas, box: Box, painting: PaintedArena) -> None:
        if not (level := painting.level):
            return
        width, height = (length / canvas.stage.scale for length in painting.board_size)
        board, profiles = Box.around(box.centre_x, box.centre_y, width, height), profiles_of(self._lobby_state.seats)
        cell_width, cell_height = width / level.width, height / level.height
        for profile, (x, y) in zip(profiles, starts_furthest_apart_first(level.starts, len(profiles)), strict=False):
            point = board.left + (x + 0.5) * cell_width, board.top + (y + 0.3) * cell_height
            canvas.picture(textures.HEROES[profile.hero], *point, HERO_SIDE)


def _paint(spec: LevelSpec, size: Size) -> PaintedArena:
    """Paints one deal of a level over its backdrop."""
    width, height = size
    backdrop = images.scaled_to_cover(spec.world.backdrop, size).convert("RGB")
    image = ImageEnhance.Brightness(backdrop).enhance(BACKDROP_BRIGHTNESS).convert("RGBA")
    with suppress(ValidationError):
        level = deal(plan(spec), seed=0)
        board = miniature_of(spec, (round(width * BOARD_SHARE), round(height * BOARD_SHARE)))
        framed = ImageOps.expand(board, max(1, height // HEIGHT_TO_BORDER_RATIO), SOOT)
        image.paste(framed, ((width - framed.width) // 2, (height - framed.height) // 2))
        return PaintedArena(image, board.size, level)
    return PaintedArena(image, (0, 0), None)
