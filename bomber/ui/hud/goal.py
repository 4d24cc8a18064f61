"""The panel that says what is left to do."""

from bomber.model.goal import Ending
from bomber.model.pack import Pack
from bomber.sim import Game
from bomber.sim.exits import open_exit
from bomber.sim.tasks import left_to_do, next_task
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, Canvas
from bomber.ui.draw.theme import ALARM, GREEN, LILAC, PANEL
from bomber.ui.hud.gauges import right_box


def draw_goal(canvas: Canvas, game: Game, pack: Pack) -> None:
    match game.goal.ending:
        case Ending.EXIT:
            _draw_the_way_out(canvas, game, pack)
        case Ending.LAST_STANDING:
            _draw_battle_news(canvas, game)


def _draw_the_way_out(canvas: Canvas, game: Game, pack: Pack) -> None:
    box, task = right_box(canvas), next_task(game)
    canvas.panel(box)
    if game.enemies:
        sheet = textures.Sheet.of(pack.enemy_looks[game.enemies[0].kind])
        canvas.picture(sheet, box.left + 42, box.y, 66)
        canvas.text(f"{len(game.enemies)} left", box.left + 80, box.y, 30, align=FLUSH_LEFT)
    elif not task:
        canvas.picture(textures.BEACON, box.left + 42, box.y, 50)
        canvas.text("All clear", box.left + 80, box.y, 30, GREEN, FLUSH_LEFT)
    if task:
        lines = task.order.format(left=left_to_do(game, task)), "to open the exit"
    elif open_exit(game):
        lines = "The exit is open", "Take the stairs"
    else:
        lines = "Find the exit", "It is already open" if game.enemies else "Try a glinting brick"
    canvas.text(lines[0], box.right - 20, box.y - 12, 18, align=FLUSH_RIGHT)
    canvas.text(lines[1], box.right - 20, box.y + 13, 18, LILAC, FLUSH_RIGHT)


def _draw_battle_news(canvas: Canvas, game: Game) -> None:
    box, is_closing = right_box(canvas), bool(game.terrain.doomed)
    canvas.panel(box, ALARM if is_closing else PANEL)
    canvas.picture(textures.CRUSHER if is_closing else textures.TROPHY, box.left + 42, box.y, 52)
    lines = "Be the last one standing", f"{len(game.standing_players)} still in the fight"
    if is_closing:
        lines = "The walls are closing in!", "Keep off the marked cells"
    canvas.text(lines[0], box.left + 84, box.y - 12, 22, align=FLUSH_LEFT)
    canvas.text(lines[1], box.left + 84, box.y + 15, 18, LILAC, FLUSH_LEFT)
