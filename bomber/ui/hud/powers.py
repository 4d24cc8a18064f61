"""The panels below the board, with each player's powers."""

from bomber.model.pack import Pack
from bomber.model.roles import COLOURS
from bomber.model.units import whole_seconds
from bomber.paint.fixtures import FixtureRow
from bomber.sim import Game
from bomber.sim.match import team_letter
from bomber.sim.pieces import Player
from bomber.ui.board.figures import FALL_ROW
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, MIDDLE, Box, Canvas
from bomber.ui.draw.theme import GOLD
from bomber.ui.hud.gauges import MARGIN, bottom_box


def _draw_powers(canvas: Canvas, game: Game, player: Player, pack: Pack, box: Box) -> None:
    """Bombs, range and speed as numbers, then a badge for each further power. A narrow box takes two rows."""
    rules, powers = game.rules, player.powers
    speed_step = max(1, rules.items["speed"].steps_per_tick if "speed" in rules.items else 0)
    counts = {
        "bomb": f"×{powers.bombs}" if player.bombs_left is None else f"{player.bombs_left} left",
        "range": f"×{powers.blast.range_cells}",
        "speed": f"×{max(0, 1 + round((powers.steps_per_tick - rules.steps_per_tick) / speed_step))}",
    }
    is_narrow = box.width < 400
    side, size, y = (30, 18, box.top + 20) if is_narrow else (44, 24, box.y)
    x = box.left + side / 2
    for name, count in counts.items():
        canvas.picture(textures.Sheet.of(pack.item_looks[name]), x, y, side)
        canvas.text(count, x + side / 2 + 3, y, size, align=FLUSH_LEFT)
        x += side + max(2 * size, canvas.width_of(count, size) + 14)

    if is_narrow:
        x, y = box.left + side / 2, box.top + 51
    abilities = dict.fromkeys(name for name in player.items if rules.items[name].abilities)
    badges = [(textures.FIXTURES, int(FixtureRow.KEY), COLOURS.index(colour)) for colour in player.keys]
    badges += [(textures.Sheet.of(pack.item_looks[name]), 0, 0) for name in abilities]
    seconds_safe = whole_seconds(player.safe_until - game.tick)
    room = box.right - x - side / 2 - (seconds_safe > 0) * (side + size)
    for sheet, row, column in badges:
        canvas.picture(sheet, x, y, side, row, column)
        x += min(side, (room + side) / len(badges))
    if seconds_safe > 0:
        canvas.picture(textures.Sheet.of(pack.item_looks["shield"]), x, y, side)
        canvas.figures(str(seconds_safe), x + side / 2 + 3, y, size, align=FLUSH_LEFT)


def draw_lone_players_powers(canvas: Canvas, game: Game, pack: Pack) -> None:
    box = bottom_box(canvas, MARGIN, 580)
    canvas.panel(box)
    _draw_powers(canvas, game, game.players[0], pack, box._replace(left=box.left + 16, width=box.width - 32))


def draw_player_cards(canvas: Canvas, game: Game, pack: Pack) -> None:
    count, width, gap = len(game.players), 299, 12
    for player in game.players:
        box = bottom_box(canvas, MIDDLE + (player.id - count / 2) * (width + gap) + gap / 2, width)
        canvas.panel(box)
        row, frame = (0, 0) if player.fell_at is None else (FALL_ROW, 7)
        canvas.picture(textures.HEROES[player.id], box.left + 38, box.y, 70, row, frame)
        if 0 < len(set(game.setup.party.teams)) < count:
            canvas.text(team_letter(player.team), box.left + 14, box.top + 16, 20, GOLD, outlined=True)
        _draw_powers(canvas, game, player, pack, box._replace(left=box.left + 76, width=box.width - 86))
