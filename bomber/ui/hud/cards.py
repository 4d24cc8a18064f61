"""One player's card: who they are, what they hold, and how they stand."""

from collections.abc import Iterator

from bomber.model.goal import Ending
from bomber.model.pack import Pack
from bomber.model.units import TICKS_PER_SECOND
from bomber.sim import Game
from bomber.sim.pieces import Player
from bomber.ui.board.heroes import FALL_ROW
from bomber.ui.draw import sides, textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, MIDDLE, Box, Canvas
from bomber.ui.draw.theme import FADED, GOLD, INK, PANEL, WHITE
from bomber.ui.hud.gauges import bottom_box
from bomber.ui.hud.powers import Badge, badges_of, counts_of

TALL = 100
WIDEST_PITCH = 260
LAST_FALL_FRAME = 7


def draw_row_of_cards(canvas: Canvas, game: Game, pack: Pack) -> None:
    """Below a level's board."""
    count = len(game.players)
    pitch = min(WIDEST_PITCH, 2 * (MIDDLE - 12) / count)
    for player in game.players:
        draw_card(
            canvas, bottom_box(canvas, MIDDLE + (player.id - count / 2) * pitch + 4, pitch - 8), game, player, pack
        )


def draw_card(canvas: Canvas, box: Box, game: Game, player: Player, pack: Pack, wins: int | None = None) -> None:
    party, is_down, is_tall = game.setup.party, player.fell_at is not None, box.height > TALL
    canvas.panel(box, PANEL._replace(edge=sides.colour_of(party, player.id), radius=10))
    side, pose = 58 if is_tall or box.width > 180 else 46, (FALL_ROW, LAST_FALL_FRAME) if is_down else (0, 0)
    canvas.picture(sides.hero_sheet(party, player.id), box.left + side / 2 + 1, box.top + 28, side, *pose)
    canvas.picture(textures.EMBLEMS, box.left + 12, box.top + 12, 18, column=party.hero_of(player.id))
    left, room, size = box.left + side + 2, box.width - side - 8, 18 if is_tall else 15
    name, colour = sides.label_of(party, player.id), FADED if is_down else WHITE
    canvas.text(name, left, box.top + size - 2, size, colour, FLUSH_LEFT, room=room)
    if wins is not None:
        x, y = (left + 10, box.top + 42) if is_tall else (box.left + 15, box.bottom - 12)
        canvas.picture(textures.STAR, x, y, size + 4)
        canvas.text(str(wins), x + 12, y, size, GOLD, FLUSH_LEFT, outlined=True)
    powers = Box(box.left + 8, box.top + 62, box.width - 16, 50) if is_tall else Box(left, box.top + 22, room, 37)
    for row, icons in enumerate(_rows(game, player, pack)):
        _draw_row(
            canvas, Box(powers.left, powers.top + row * powers.height / 2, powers.width, powers.height / 2), icons
        )


Icon = tuple[Badge, str]


def _rows(game: Game, player: Player, pack: Pack) -> Iterator[list[Icon]]:
    counts = counts_of(game, player)
    yield [((textures.Sheet.of(pack.item_looks[name]), 0, 0), str(count)) for name, count in counts.items()]
    yield [(badge, "") for badge in badges_of(game, player, pack)]


def _draw_row(canvas: Canvas, box: Box, icons: list[Icon]) -> None:
    side = box.height
    for index, ((sheet, row, column), words) in enumerate(icons):
        pitch = (
            min(side * 2.1, box.width / len(icons)) if words else min(side, (box.width - side) / max(1, len(icons) - 1))
        )
        x = box.left + side / 2 + index * pitch
        canvas.picture(sheet, x, box.y, side, row, column)
        if words:
            canvas.text(words, x + side / 2, box.y, 0.7 * side, align=FLUSH_LEFT)


def draw_points(canvas: Canvas, card: Box, game: Game, player: Player, points: int, most: int) -> None:
    """A bar along the card's foot: the way to a win with the crown, or the paint beside the leader's."""
    is_crown = game.goal.ending is Ending.CROWN
    bar = Box(card.left + 8, card.bottom - (12 if card.height > TALL else 3), card.width - 16, 8)
    canvas.fill(bar, INK)
    if share := min(1, points / (game.rules.crown_ticks if is_crown else most or 1)):
        canvas.fill(
            Box(bar.left + 1, bar.top + 1, (bar.width - 2) * share, 6), sides.colour_of(game.setup.party, player.id)
        )
    figure, y = (
        points // TICKS_PER_SECOND if is_crown else points,
        card.top + 42 if card.height > TALL else card.bottom - 13,
    )
    canvas.figures(f"{figure}{'s' * is_crown}", card.right - 7, y, 20 if card.height > TALL else 15, GOLD, FLUSH_RIGHT)
