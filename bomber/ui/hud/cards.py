"""One player's card: who they are, what they hold, and how they stand."""

from collections.abc import Mapping, Sequence

from bomber.model.goal import Ending
from bomber.model.pack import Pack
from bomber.model.units import TICKS_PER_SECOND
from bomber.sim import Game
from bomber.sim.state.entities import Player
from bomber.ui.board.heroes import DYING_ROW
from bomber.ui.draw import sides, textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import FADED, GOLD, INK, PANEL, WHITE
from bomber.ui.hud.gauges import bottom_box
from bomber.ui.hud.powers import Badge, badges_of, counts_of

TALL = 100  # A card higher than this uses the tall layout.
WIDEST_PITCH = 260  # The most distance from one card's left edge to the next one's.
LAST_DYING_FRAME = 7


def draw_row_of_cards(canvas: Canvas, game: Game, pack: Pack) -> None:
    """Draws the players' cards in a row below a level's board."""
    count = len(game.players)
    pitch = min(WIDEST_PITCH, 2 * (MIDDLE - 12) / count)
    for player in game.players:
        box = bottom_box(canvas, MIDDLE + (player.id - count / 2) * pitch + 4, pitch - 8)
        draw_card(canvas, box, game, player, pack)


def draw_card(canvas: Canvas, box: Box, game: Game, player: Player, pack: Pack, wins: int | None = None) -> None:
    party = game.setup.party
    is_dead = player.died_at is not None
    is_tall = box.height > TALL
    canvas.panel(box, PANEL._replace(edge=sides.colour_of(party, player.id), radius=10))
    side = 58 if is_tall or box.width > 180 else 46
    pose = (DYING_ROW, LAST_DYING_FRAME) if is_dead else (0, 0)  # A row and a column of the hero's sheet.
    canvas.picture(sides.hero_sheet(party, player.id), box.left + side / 2 + 1, box.top + 28, side, *pose)
    canvas.picture(textures.EMBLEMS, box.left + 12, box.top + 12, 18, column=party.hero_of(player.id))
    left, room = box.left + side + 2, box.width - side - 8
    size = 18 if is_tall else 15
    name = sides.label_of(party, player.id)
    colour = FADED if is_dead else WHITE
    canvas.text(name, left, box.top + size - 2, size, colour, FLUSH_LEFT, room=room)
    if wins is not None:
        x, y = (left + 10, box.top + 42) if is_tall else (box.left + 15, box.bottom - 12)
        canvas.picture(textures.STAR, x, y, size + 4)
        canvas.text(str(wins), x + 12, y, size, GOLD, FLUSH_LEFT, outlined=True)
    row = Box(box.left + 8, box.top + 62, box.width - 16, 25) if is_tall else Box(left, box.top + 22, room, 18.5)
    _draw_counts(canvas, row, counts_of(game, player, pack), pack)
    _draw_badges(canvas, row._replace(top=row.bottom), badges_of(game, player, pack))


def _draw_counts(canvas: Canvas, row: Box, counts: Mapping[str, int], pack: Pack) -> None:
    side = row.height
    for index, (name, count) in enumerate(counts.items()):
        x = row.left + side / 2 + index * min(2.1 * side, row.width / len(counts))
        canvas.picture(textures.Sheet.of(pack.item_looks[name]), x, row.centre_y, side)
        canvas.text(str(count), x + side / 2, row.centre_y, 0.7 * side, align=FLUSH_LEFT)


def _draw_badges(canvas: Canvas, row: Box, badges: Sequence[Badge]) -> None:
    """Draws badges in a row. They overlap if there are too many to fit."""
    side = row.height
    pitch = min(side, (row.width - side) / max(1, len(badges) - 1))
    for index, (sheet, *frame) in enumerate(badges):
        canvas.picture(sheet, row.left + side / 2 + index * pitch, row.centre_y, side, *frame)


def draw_points(canvas: Canvas, card: Box, game: Game, player: Player, points: int, leaders_points: int) -> None:
    """Draws a bar at the foot of a card: progress to a win with the crown, or paint compared with the leader's."""
    is_crown = game.goal.ending is Ending.CROWN
    is_tall = card.height > TALL
    bar = Box(card.left + 8, card.bottom - (12 if is_tall else 3), card.width - 16, 8)
    canvas.fill(bar, INK)
    if share := min(1, points / (game.rules.crown_ticks if is_crown else leaders_points or 1)):
        colour = sides.colour_of(game.setup.party, player.id)
        canvas.fill(Box(bar.left + 1, bar.top + 1, (bar.width - 2) * share, 6), colour)
    label = f"{points // TICKS_PER_SECOND}s" if is_crown else str(points)
    y, size = (card.top + 42, 20) if is_tall else (card.bottom - 13, 15)
    canvas.changing_text(label, card.right - 7, y, size, GOLD, FLUSH_RIGHT)
