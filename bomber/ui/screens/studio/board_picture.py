"""Paints the studio's board into one picture of the window's size, a cell at a time, and only where it changed.

What the designer painted is solid, unless it has a chance. What the generator dealt for this seed is faint and small.
No scenery is drawn on top, so that it never hides anything.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, product

from PIL import Image, ImageDraw

from bomber.model.artwork import Artwork, Tile
from bomber.model.grid import Cell
from bomber.model.pack import Pack
from bomber.model.roles import Role
from bomber.pack.documents.things import Thing
from bomber.pack.maps.plain_look import sample_map_template
from bomber.paint.tiles import BARE_FLOOR
from bomber.studio.session import Session
from bomber.ui.draw.canvas import Stage
from bomber.ui.draw.frame_budget import FrameBudget
from bomber.ui.draw.surface import Backdrop, Surface
from bomber.ui.screens.studio.camera import BoardLayout
from bomber.ui.screens.studio.thing_pictures import ThingPictures

BACKGROUND = 38, 26, 24
GRID_LINE, SMALLEST_GRID_PX = (0, 0, 0, 45), 10
# The shares scale a thing's picture if it was dealt, and if it is hidden under a block.
DEALT_OPACITY, DEALT_SHARE, HIDDEN_SHARE = 0.55, 0.72, 0.62
HIDEABLE_ROLES = Role.ITEM, Role.EXIT, Role.KEY, Role.SWITCH
FIGURE_ROLES = Role.START, Role.ENEMY, Role.CLEAR  # CLEAR marks a cell that the generator leaves empty.

Things = tuple[Thing, ...]
_CellLook = tuple[tuple[int, ...], int | None, Things, Things]  # The ground, the block's own tile, painted and dealt.


class BoardPicture:
    def __init__(self, session: Session, pack: Pack) -> None:
        """The pictures of `pack` are used until the session's own pack has been read without errors."""
        self._session = session
        self.pictures = ThingPictures(pack, sample_map_template().artwork)
        self.dealt_things: dict[Cell, Things] = {}
        self._painted: Mapping[Cell, Things] = {}
        self._numbers: dict[Tile, int] = {}  # Tiles are slow to hash, so cells refer to them by number.
        self._tiles: list[Tile] = []
        self._ground: dict[Cell, tuple[int, ...]] = {}
        self._blocks: dict[Cell, tuple[Role, int]] = {}
        self._squares: dict[_CellLook, Image.Image] = {}
        self._image = Image.new("RGB", (1, 1))
        self._version = object()  # Replaced after each change, so that the surface uploads the picture again.
        # These four hold what was last seen, only so that a change can be noticed.
        self._artwork: object = object()
        self._piece_file: object = None
        self._added_by_the_seed: object = None
        self._painted_for: object = None
        self._stale: set[Cell] = set()

    def update(self) -> None:
        """Takes in the session's changes."""
        session = self._session
        # `shown_artwork` may be a new object each time, so the level's artwork and the open piece are watched instead.
        if session.artwork is not self._artwork or session.open_piece_file != self._piece_file:
            self._artwork, self._piece_file = session.artwork, session.open_piece_file
            self._take_artwork(session.shown_artwork or sample_map_template().artwork)
        if session.painted_map.things is not self._painted:
            repainted = set(_differences(self._painted, session.painted_map.things))
            self._stale |= repainted
            self._painted = session.painted_map.things
            for cell in repainted:
                self.dealt_things.pop(cell, None)
        if (dealt := None if session.open_piece_file else session.added_by_the_seed) is not self._added_by_the_seed:
            self._added_by_the_seed, before = dealt, self.dealt_things
            self.dealt_things = dict(dealt or {})
            self._stale.update(_differences(before, self.dealt_things))

    def show(self, surface: Surface, stage: Stage, board: BoardLayout) -> None:
        self.update()
        if self._painted_for != (stage.size_px, board):
            if not self._squares or next(iter(self._squares.values())).width != stage.px(board.cell_size):
                self._squares = {}
            self._painted_for, self._image = (stage.size_px, board), Image.new("RGB", stage.size_px, BACKGROUND)
            self._stale = set(product(*_cells_in_view(board)))
            self._paint(stage, board, surface.budget)
        elif self._stale:
            self._paint(stage, board, surface.budget)
        surface.draw_backdrop(Backdrop(self._version, lambda: self._image))

    def _take_artwork(self, artwork: Artwork) -> None:
        pictures = ThingPictures(self._session.pack or self.pictures.pack, artwork)
        if pictures.sources != self.pictures.sources:
            self.pictures, self._squares, self._painted_for = pictures, {}, None
        numbers_by_id: dict[int, int] = {}

        def number(tile: Tile) -> int:
            if id(tile) not in numbers_by_id:
                if tile not in self._numbers:
                    self._numbers[tile] = len(self._tiles)
                    self._tiles.append(tile)
                numbers_by_id[id(tile)] = self._numbers[tile]
            return numbers_by_id[id(tile)]

        floors = {(cell, number(tile)) for cell, tile in artwork.special_floors}  # These are drawn as things.
        ground: dict[Cell, tuple[int, ...]] = {}
        for cell, tile in chain(*artwork.layers_below):
            fits_in_a_cell = tile.width <= 1
            if fits_in_a_cell and (cell, each := number(tile)) not in floors:
                ground[cell] = (*ground.get(cell, ()), each)
        blocks = {cell: (role, number(tile)) for role, tiles in artwork.blocks.items() for cell, tile in tiles.items()}
        self._stale.update(_differences(self._ground, ground), _differences(self._blocks, blocks))
        self._ground, self._blocks = ground, blocks

    def _paint(self, stage: Stage, board: BoardLayout, budget: FrameBudget) -> None:
        """Paints the stale cells. If the frame has no time for them all, the old picture shows until they are done."""
        side, viewport = stage.px(board.cell_size), board.room
        left, top = map(round, stage.to_px(board.left, board.top))
        (columns, rows), stale, self._stale = _cells_in_view(board), self._stale, set()
        for x, y in stale:
            if x in columns and y in rows:
                look = self._look_of((x, y))
                if square := self._squares.get(look) or budget.make_if_time_allows(partial(self._square, look, side)):
                    self._squares[look] = square
                    self._image.paste(square, (left + x * side, top + y * side))
                else:
                    self._stale.add((x, y))
        # If the board overflows the box that it is seen through, the parts outside that box are painted over.
        if board.box.intersection(viewport) != board.box:
            (x, y, width, height), (right, bottom) = stage.box_px(viewport), stage.size_px
            for margin in (
                (0, 0, x, bottom),
                (0, 0, right, y),
                (x + width, 0, right, bottom),
                (0, y + height, right, bottom),
            ):
                self._image.paste(BACKGROUND, margin)
        if not self._stale:
            self._version = object()

    def _look_of(self, cell: Cell) -> _CellLook:
        painted, block = self._painted.get(cell, ()), self._blocks.get(cell)
        block_role, block_tile = block or (None, None)
        own_tile = block_tile if any(thing.role is block_role for thing in painted) else None
        return self._ground.get(cell, ()), own_tile, painted, self.dealt_things.get(cell, ())

    def _square(self, look: _CellLook, side: int) -> Image.Image:
        ground, own_tile, painted, dealt = look
        square = Image.new("RGBA", (side, side), BARE_FLOOR)
        for number in ground:
            square.alpha_composite(self.pictures.of_tile(self._tiles[number], side))
        # Floors are drawn first, then blocks, then the things that a block may hide, and figures last.
        things = sorted(
            [*painted, *dealt],
            key=lambda thing: (thing.role in FIGURE_ROLES, thing.role in HIDEABLE_ROLES, self.is_a_block(thing)),
        )
        has_a_block = any(map(self.is_a_block, things))
        for thing in things:
            if self.size_cells_of(thing) > 1:
                continue
            is_dealt = thing not in painted
            share = (DEALT_SHARE if is_dealt else 1) * (
                HIDDEN_SHARE if has_a_block and thing.role in HIDEABLE_ROLES else 1
            )
            side_px = max(1, round(side * share))
            if own_tile is not None and not is_dealt and self.is_a_block(thing):
                picture = self.pictures.of_tile(self._tiles[own_tile], side_px)
            else:
                picture = self.pictures.of(thing, side_px).copy()
            may_be_absent = is_dealt or thing.get("chance")
            if may_be_absent:
                picture.putalpha(picture.getchannel("A").point(lambda alpha: round(alpha * DEALT_OPACITY)))
            square.alpha_composite(picture, ((side - picture.width) // 2, (side - picture.height) // 2))
        flat = square.convert("RGB")
        if side >= SMALLEST_GRID_PX:
            ImageDraw.Draw(flat, "RGBA").line([(0, side), (0, 0), (side, 0)], GRID_LINE)
        return flat

    def ground_colour(self) -> tuple[int, ...]:
        """The colour of the ground in the middle of the map, seen from afar."""
        middle = self._session.painted_map.width // 2, self._session.painted_map.height // 2
        square = self._square((self._ground.get(middle, ()), None, (), ()), side=4)
        return tuple(square.resize((1, 1)).tobytes())

    def is_a_block(self, thing: Thing) -> bool:
        # A role such as a wall or a brick has the same name as its kind of terrain.
        kind = self.pictures.pack.terrain_kinds.get(thing.kind if thing.role is Role.TERRAIN else thing.role)
        return kind is not None and kind.is_a_block

    def size_cells_of(self, thing: Thing) -> int:
        """Returns how many cells wide and high a thing is. One that is larger than a cell is not in the picture."""
        kind = self.pictures.pack.rules.enemies.get(thing.kind) if thing.role is Role.ENEMY else None
        return kind.size_cells if kind else 1


def _cells_in_view(board: BoardLayout) -> tuple[range, range]:
    """Returns the columns and the rows of the board that are in view."""
    room = board.room
    (x0, y0), (x1, y1) = board.nearest_cell(room.left, room.top), board.nearest_cell(room.right, room.bottom)
    return range(x0, min(x1 + 1, board.width)), range(y0, min(y1 + 1, board.height))


def _differences(old: Mapping[Cell, Sequence[object]], new: Mapping[Cell, Sequence[object]]) -> Iterable[Cell]:
    return chain(old.keys() - new.keys(), (cell for cell, value in new.items() if old.get(cell) != value))
