"""Thumbnails of the level as it is generated with other seeds. Clicking one switches to that seed."""

from functools import partial
from typing import NamedTuple

from arcade import Texture
from PIL import Image

from bomber.language import _
from bomber.model.roles import Role
from bomber.pack.documents.things import Thing
from bomber.studio.other_seeds import OTHER_SEED_COUNT, OtherSeeds, ThingsByCell
from bomber.studio.session import Session
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import FADED, SAND
from bomber.ui.draw.textures import texture_of
from bomber.ui.kit import Column, Drawing, Grid, Label, TileButton, Widget
from bomber.ui.screens.studio.board_picture import FIGURE_ROLES, HIDEABLE_ROLES, BoardPicture

HEIGHT = 116
UNSHOWN = Role.CLEAR, Role.FLOOR


class _Thumbnail(NamedTuple):
    added: ThingsByCell  # What the seed adds to the painted map.
    box_px: Box
    texture: Texture


class SeedStrip:
    def __init__(self, session: Session, board: BoardPicture) -> None:
        self._session, self._board, self._seeds = session, board, OtherSeeds(session)
        self._thumbnails: dict[int, _Thumbnail] = {}  # By place in the strip.
        self._may_paint = True  # One picture is painted in a frame, so that the window stays smooth.

    def widget(self) -> Widget:
        self._seeds.update()
        self._may_paint = True
        return Grid(*map(self._tile, range(OTHER_SEED_COUNT)), columns=OTHER_SEED_COUNT, gap=6, height=HEIGHT)

    def _tile(self, place: int) -> Widget:
        seed = self._seeds.seeds[place]
        label = _("Seed {seed}", seed=seed)
        content = Column(Drawing(partial(self._draw, place), grow=1), Label(label, 12, SAND, CENTRED, lines=1), gap=1)
        take = partial(self._session.set_seed, seed)
        return TileButton(label, take, content, padding=(5, 5), key=("seed", place), height=HEIGHT)

    def _draw(self, place: int, canvas: Canvas, box: Box) -> None:
        if (added := self._seeds.added_by_seed.get(self._seeds.seeds[place])) is None:
            can_be_dealt = self._session.plan is not None  # If so, this seed's deal is still to come.
            text = "…" if can_be_dealt else _("No deal")
            canvas.text(text, box.centre_x, box.centre_y, 14, FADED, room=box.width)
            return
        kept, box_px = self._thumbnails.get(place), Box(*canvas.stage.box_px(box))
        if self._may_paint and not (kept and kept.added is added and kept.box_px == box_px):
            self._may_paint = False
            kept = self._thumbnails[place] = _Thumbnail(added, box_px, texture_of(self._picture(added, box_px)))
        if kept:
            canvas.texture(kept.texture, box.centre_x, box.centre_y)

    def _picture(self, added: ThingsByCell, room_px: Box) -> Image.Image:
        painted, board = self._session.painted_map, self._board
        width, height = max(1, painted.width), max(1, painted.height)
        scale = min(room_px.width / width, room_px.height / height)
        # Cells are painted a little too large, in whole pixels, and the picture is shrunk to fit at the end.
        side, sprites = int(scale) + 1, dict[Thing, Image.Image]()
        picture = Image.new("RGBA", (width * side, height * side), board.ground_colour())
        stacks = *painted.things.items(), *added.items()
        things = [(cell, thing) for cell, stack in stacks for thing in stack if thing.role not in UNSHOWN]
        # Flat terrain is drawn first, then blocks, then items and the like, and last starts and enemies.
        things.sort(
            key=lambda pair: (pair[1].role in FIGURE_ROLES, pair[1].role in HIDEABLE_ROLES, board.is_a_block(pair[1]))
        )
        for (x, y), thing in things:
            if thing not in sprites:
                sprites[thing] = board.pictures.of(thing, side * board.size_cells_of(thing)).convert("RGBA")
            picture.paste(sprites[thing], (x * side, y * side), sprites[thing])
        size = max(1, round(width * scale)), max(1, round(height * scale))
        return picture.convert("RGB").resize(size, Image.Resampling.LANCZOS).convert("RGBA")
