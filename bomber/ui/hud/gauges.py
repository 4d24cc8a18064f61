"""The panels above and below the board."""

from math import sin

from bomber.model.pack import Pack
from bomber.model.units import clock_face, whole_seconds
from bomber.sim import Game
from bomber.sim.match import Match, team_letter
from bomber.sim.pieces import Player
from bomber.ui.board.cast import FALL_ROW
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, MIDDLE, Box, Canvas, Stage
from bomber.ui.draw.theme import ALARM, GOLD, GREEN, LILAC, PANEL, RED, WHITE

MARGIN = 24
TOP_BAND, BOTTOM_BAND = 124, 112
MOST_HEARTS = 4


def board_room(stage: Stage) -> Box:
    window = stage.window
    return Box(
        window.left + MARGIN, window.top + TOP_BAND, window.width - 2 * MARGIN, window.height - TOP_BAND - BOTTOM_BAND
    )


def top_box(canvas: Canvas, left: float, width: float) -> Box:
    return Box(left, canvas.stage.window.top + 29, width, 70)


def right_box(canvas: Canvas) -> Box:
    return top_box(canvas, 846, 410)


def bottom_box(canvas: Canvas, left: float, width: float) -> Box:
    return Box(left, canvas.stage.window.bottom - 84, width, 70)


def draw_clock(canvas: Canvas, game: Game, title: str, flashes: bool) -> None:
    box = Box.around(MIDDLE, top_box(canvas, 0, 0).y - 6, 290, 88)
    is_short = game.ticks_left <= game.rules.hurry_ticks
    canvas.panel(box, ALARM if is_short else PANEL)
    canvas.text(title, box.x, box.top + 19, 16, LILAC, room=box.width - 24)
    is_lit = flashes and game.ticks_left % 60 > 30
    canvas.figures(
        clock_face(game.ticks_left), box.x, box.top + 57, 48, (WHITE if is_lit else RED) if is_short else GOLD
    )
    for side in (-1, 1) if is_short else ():
        canvas.picture(textures.ALERT, box.x + side * 105, box.top + 56 + 3 * sin(game.tick / 5), 36)


def draw_lives_and_score(canvas: Canvas, game: Game) -> None:
    box = top_box(canvas, MARGIN, 410)
    canvas.panel(box)
    canvas.picture(textures.HEROES[0], box.left + 42, box.y + 1, 72)
    for heart in range(game.lives if game.lives <= MOST_HEARTS else 1):
        canvas.picture(textures.HEART, box.left + 100 + 34 * heart, box.y, 34)
    if game.lives > MOST_HEARTS:
        canvas.figures(f"×{game.lives}", box.left + 122, box.y, 26, align=FLUSH_LEFT)
    canvas.text("SCORE", box.right - 20, box.top + 19, 14, LILAC, FLUSH_RIGHT)
    canvas.figures(f"{game.score:,}", box.right - 20, box.top + 47, 32, align=FLUSH_RIGHT)


def draw_goal(canvas: Canvas, game: Game, pack: Pack) -> None:
    box = right_box(canvas)
    canvas.panel(box)
    if game.enemies:
        sheet = textures.Sheet.of(pack.enemy_looks[game.enemies[0].kind.name])
        canvas.picture(sheet, box.left + 42, box.y, 66)
        canvas.text(f"{len(game.enemies)} left", box.left + 80, box.y, 30, align=FLUSH_LEFT)
    else:
        canvas.picture(textures.BEACON, box.left + 42, box.y, 50)
        canvas.text("All clear", box.left + 80, box.y, 30, GREEN, FLUSH_LEFT)
    if not game.exit_is_open:
        lines = "Defeat them all", "to open the exit"
    elif game.open_exit:
        lines = "The exit is open", "Take the stairs"
    else:
        lines = "Find the exit", "It is already open" if game.enemies else "Try a glinting brick"
    canvas.text(lines[0], box.right - 20, box.y - 12, 18, align=FLUSH_RIGHT)
    canvas.text(lines[1], box.right - 20, box.y + 13, 18, LILAC, FLUSH_RIGHT)


def draw_rounds_won(canvas: Canvas, match: Match) -> None:
    box = top_box(canvas, MARGIN, 410)
    canvas.panel(box)
    for number, team in enumerate(match.teams):
        x = box.x + (number - len(match.teams) / 2) * 98 + 30
        canvas.picture(textures.HEROES[number], x, box.y, 60)
        canvas.picture(textures.CROWN, x + 42, box.y - 15, 28)
        canvas.text(f"{match.wins(team)}/{match.rounds_to_win}", x + 42, box.y + 14, 20)


def draw_battle_news(canvas: Canvas, game: Game) -> None:
    box, is_closing = right_box(canvas), bool(game.doomed)
    canvas.panel(box, ALARM if is_closing else PANEL)
    canvas.picture(textures.CRUSHER if is_closing else textures.TROPHY, box.left + 42, box.y, 52)
    lines = "Be the last one standing", f"{len(game.standing_players)} still in the fight"
    if is_closing:
        lines = "The walls are closing in!", "Keep off the marked cells"
    canvas.text(lines[0], box.left + 84, box.y - 12, 22, align=FLUSH_LEFT)
    canvas.text(lines[1], box.left + 84, box.y + 15, 18, LILAC, FLUSH_LEFT)


def draw_powers(canvas: Canvas, game: Game, player: Player, pack: Pack, box: Box) -> None:
    """Bombs, range and speed as numbers, then a badge for each further power. A narrow box takes two rows."""
    rules, powers = game.rules, player.powers
    speed_step = max(1, rules.items["speed"].steps_per_tick if "speed" in rules.items else 0)
    counts = {
        "bomb": f"×{powers.bombs}",
        "range": f"×{powers.range_cells}",
        "speed": f"×{max(0, 1 + round((powers.steps_per_tick - rules.steps_per_tick) / speed_step))}",
    }
    is_narrow = box.width < 400
    side, size, y = (30, 18, box.top + 20) if is_narrow else (44, 24, box.y)
    x = box.left + side / 2
    for name, count in counts.items():
        canvas.picture(textures.Sheet.of(pack.item_looks[name]), x, y, side)
        canvas.text(count, x + side / 2 + 3, y, size, align=FLUSH_LEFT)
        x += side + 2 * size

    if is_narrow:
        x, y = box.left + side / 2, box.top + 51
    badges = list(dict.fromkeys(item.name for item in player.items if item.abilities))
    seconds_safe = whole_seconds(player.safe_until - game.tick)
    room = box.right - x - side / 2 - (seconds_safe > 0) * (side + size)
    for name in badges:
        canvas.picture(textures.Sheet.of(pack.item_looks[name]), x, y, side)
        x += min(side, (room + side) / len(badges))
    if seconds_safe > 0:
        canvas.picture(textures.Sheet.of(pack.item_looks["shield"]), x, y, side)
        canvas.figures(str(seconds_safe), x + side / 2 + 3, y, size, align=FLUSH_LEFT)


def draw_lone_players_powers(canvas: Canvas, game: Game, pack: Pack) -> None:
    box = bottom_box(canvas, MARGIN, 580)
    canvas.panel(box)
    draw_powers(canvas, game, game.players[0], pack, box._replace(left=box.left + 16, width=box.width - 32))


def draw_player_cards(canvas: Canvas, game: Game, pack: Pack) -> None:
    count, width, gap = len(game.players), 299, 12
    for player in game.players:
        box = bottom_box(canvas, MIDDLE + (player.number - count / 2) * (width + gap) + gap / 2, width)
        canvas.panel(box)
        row, frame = (0, 0) if player.fell_at is None else (FALL_ROW, 7)
        canvas.picture(textures.HEROES[player.number], box.left + 38, box.y, 70, row, frame)
        if game.is_battle and len(set(game.first_party.teams)) < count:
            canvas.text(team_letter(player.team), box.left + 14, box.top + 16, 20, GOLD, outlined=True)
        draw_powers(canvas, game, player, pack, box._replace(left=box.left + 76, width=box.width - 86))
