"""Draws the picture for `bomber preview`: a sheet of generated levels, with their hidden items and exits marked."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, sqrt

from PIL import Image, ImageDraw, ImageOps

from bomber.generate import Plan, artwork_of, deal
from bomber.model.grid import Cell, square
from bomber.model.pack import Look, Pack
from bomber.model.roles import DOOR_COLOURS
from bomber.model.words import printable
from bomber.pack.maps.plain_look import FIXTURES_IMAGE_PATH
from bomber.pack.media.theme import BUILT_IN_THEME
from bomber.paint import images
from bomber.paint.board import board_picture
from bomber.paint.fonts import draw_text, font
from bomber.paint.sheets import FixtureRow, Sheet
from bomber.paint.terrain import TerrainArt
from bomber.paint.tiles import TileCutter, cell_aspect
from bomber.workshop.output.wiring import draw_wiring

PANEL_WIDTH_PX, PANEL_HEIGHT_PX = 960, 640  # The largest picture of one deal.
MOST_CELL_PX = 48
SHEET_ASPECT = 1.3  # The width that the sheet aims for, over its height.
LONGEST_CAPTION_NAME = 44
MOST_SHEET_PX = 40_000_000
GAP_PX, CAPTION_PX = 20, 34
CAPTION_FONT_PX, LEGEND_FONT_PX = 20, 16
RAISED_FLAG_COLUMN = 1
CAPITAL_HEIGHT = 0.7  # As a share of the font's size.
PAPER, INK, WHITE, GOLD, CYAN, VIOLET = "#1b1633", "#241a2e", "#ffffff", "#ffe266", "#5ff2ff", "#c38cff"
LEGEND = "A square marks a thing under a brick, a ring an exit, and a number a start. Pink is a trigger, white a route."


def preview_sheet(pack: Pack, deals: Sequence[tuple[int, Plan, int]]) -> Image.Image:
    """Draws the deals in a grid, with captions. Each deal is given as a level's number, its plan and a seed."""
    shrink = min(1, sqrt(MOST_SHEET_PX / len(deals) / PANEL_WIDTH_PX / PANEL_HEIGHT_PX))
    boards = [_marked_board(pack, plan, seed, shrink) for _number, plan, seed in deals]
    pitch_x = max(board.width for board in boards) + GAP_PX
    pitch_y = max(board.height for board in boards) + CAPTION_PX + GAP_PX // 2
    columns = min(len(boards), max(1, round(sqrt(len(boards) * pitch_y / pitch_x * SHEET_ASPECT))))
    size = max(columns * pitch_x + GAP_PX, PANEL_WIDTH_PX), ceil(len(boards) / columns) * pitch_y + CAPTION_PX + GAP_PX
    sheet = Image.new("RGB", size, PAPER)
    draw = ImageDraw.Draw(sheet)
    for index, (board, (number, plan, seed)) in enumerate(zip(boards, deals, strict=True)):
        left, top = GAP_PX + index % columns * pitch_x, GAP_PX // 2 + index // columns * pitch_y
        # A default name, such as "Level 3", has a number in it already.
        name = f"{number}. {plan.spec.name}" if plan.spec.custom_name else plan.spec.name
        caption = f"{printable(name)[:LONGEST_CAPTION_NAME]}  ·  seed {seed}"
        size_px = round(CAPTION_FONT_PX * shrink)
        draw_text(draw, (left, top + (CAPTION_PX + CAPITAL_HEIGHT * size_px) / 2), caption, GOLD, size_px)
        sheet.paste(board, (left, top + CAPTION_PX))
    draw.text((GAP_PX, sheet.height - CAPTION_PX / 2 - 4), LEGEND, WHITE, font(LEGEND_FONT_PX), anchor="lm")
    return sheet


def _marked_board(pack: Pack, plan: Plan, seed: int, shrink: float) -> Image.Image:
    level, artwork = deal(plan, seed), artwork_of(plan, seed)
    aspect = cell_aspect(artwork)
    cell_px = min(PANEL_WIDTH_PX / level.width, PANEL_HEIGHT_PX / level.height / aspect, MOST_CELL_PX) * shrink
    cutter = TileCutter.for_artwork(artwork, max(2, int(cell_px)))
    board, side = board_picture(level, artwork, cutter.cell_width), min(cutter.cell_width, cutter.cell_height)
    draw, line_px = ImageDraw.Draw(board), max(1, side // 12)

    def box(cell: Cell, grown_px: int = 0) -> tuple[int, int, int, int]:
        left, top = cell[0] * cutter.cell_width, cell[1] * cutter.cell_height
        return left - grown_px, top - grown_px, left + cutter.cell_width + grown_px, top + cutter.cell_height + grown_px

    def put(picture: Image.Image, cell: Cell, size_cells: int = 1) -> None:
        bottom_right_cell = square(cell, size_cells)[-1]
        (left, top, _, _), (_, _, right, bottom) = box(cell), box(bottom_right_cell)
        board.alpha_composite(picture, ((left + right - picture.width) // 2, (top + bottom - picture.height) // 2))

    for cell, kind in level.items.items():
        put(_portrait(pack.item_looks[kind], side - line_px), cell)
    fixtures, art = level.fixtures, TerrainArt(level, artwork)
    wired = level.terrain.layers_where(lambda kind: kind.hears_signals or kind.sends_when_weighted)
    # The sheet of fixtures has a row for each sort, and a column for each colour. A door or plate gets a sign.
    rows = {
        FixtureRow.SIGN: {cell: art.colour_of_signal(layer.signal) for cell, layer in wired.items() if layer.signal},
        FixtureRow.KEY: fixtures.keys,
        FixtureRow.SWITCH: {cell: switch.colour for cell, switch in fixtures.switches.items()},
    }
    for row, colours in rows.items():
        for cell, colour in colours.items():
            put(Sheet.from_built_in(FIXTURES_IMAGE_PATH).frame(pack.theme, side, row, DOOR_COLOURS.index(colour)), cell)
    for cell in level.bricks & {*level.items, *fixtures.key_and_switch_colours}:
        draw.rectangle(box(cell), outline=GOLD, width=line_px + 1)
    for cell, tile in artwork.exit_layer(level.exit):
        put(ImageOps.contain(cutter.cut(tile), (side, side)), cell)
        draw.ellipse(box(cell, grown_px=side // 3), outline=CYAN, width=line_px + 2)
    for cell in fixtures.secret_exits:
        put(Sheet.from_built_in(BUILT_IN_THEME / "secret-exit.png").frame(pack.theme, side, row=0, column=0), cell)
        draw.ellipse(box(cell, grown_px=side // 3), outline=VIOLET, width=line_px + 2)
    for cell in (trigger.central_target for trigger in fixtures.triggers if trigger.is_a_checkpoint):
        flags = Sheet.from_built_in(BUILT_IN_THEME / "checkpoint.png")
        put(flags.frame(pack.theme, side, row=0, column=RAISED_FLAG_COLUMN), cell)
    for cell, kind in level.enemies.items():
        size_cells = plan.spec.size_of(kind)
        put(_portrait(pack.enemy_looks[kind], side * size_cells + side // 4), cell, size_cells)
    for number, cell in enumerate(level.starts, 1):
        left, top, right, bottom = box(cell)
        draw.ellipse((left, top, right, bottom), fill=WHITE, outline=INK, width=line_px)
        draw.text(((left + right) / 2, (top + bottom) / 2), str(number), INK, font(side * 2 // 3), anchor="mm")
    if fixtures.triggers or fixtures.routes:
        draw_wiring(board, fixtures, (cutter.cell_width, cutter.cell_height))
    return board


@lru_cache(maxsize=64)
def _portrait(look: Look, side_px: int) -> Image.Image:
    return images.fitted_frame(look.picture, look.frames, side_px)
