"""The panel that says what is left to do."""

from functools import lru_cache
from typing import NamedTuple

from bomber.model.goal import Collect, Defeat, DefeatAll, Ending, Survive, Task
from bomber.model.grid import Cell, flood
from bomber.model.pack import Pack
from bomber.model.units import clock_face, ticks
from bomber.sim import Game
from bomber.sim.exits import glinting_bricks, open_exit
from bomber.sim.pieces import Enemy
from bomber.sim.tasks import left_to_do
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, Box, Canvas
from bomber.ui.draw.theme import ALARM, GREEN, INK, LILAC, PANEL, RED
from bomber.ui.hud.gauges import right_box

MOST_CHORES_SHOWN = 4
ORDER_ROOM = 190


class Chore(NamedTuple):
    """An undone task, in the pack's own words."""

    picture: textures.Sheet
    order: str
    left: str
    boss: Enemy | None = None


def draw_goal(canvas: Canvas, game: Game, pack: Pack) -> None:
    match game.goal.ending:
        case Ending.EXIT:
            canvas.panel(box := right_box(canvas))
            match chores_of(game, pack):
                case []:
                    _draw_the_way_out(canvas, box, game, pack)
                case [chore]:
                    _draw_the_last_chore(canvas, box, game, chore)
                case chores:
                    _draw_chores(canvas, box, chores[:MOST_CHORES_SHOWN])
        case Ending.LAST_STANDING:
            _draw_battle_news(canvas, game)


def chores_of(game: Game, pack: Pack) -> list[Chore]:
    return [_chore(game, pack, task, left) for task in game.goal.tasks if (left := left_to_do(game, task))]


def _chore(game: Game, pack: Pack, task: Task, left: int) -> Chore:
    match task:
        case DefeatAll():
            return _fight(game, pack, game.enemies, "Defeat them all")
        case Defeat(kind):
            enemies = [enemy for enemy in game.enemies if enemy.kind == kind]
            return _fight(game, pack, enemies, f"Defeat: {pack.enemy_looks[kind].title}")
        case Collect(kind):
            look = pack.item_looks[kind]
            return Chore(textures.Sheet.of(look), f"Collect: {look.title}", f"{left} left")
        case Survive():
            return Chore(textures.Sheet.of(pack.item_looks["clock"]), "Hold out", clock_face(ticks(left)))


def _fight(game: Game, pack: Pack, enemies: list[Enemy], order: str) -> Chore:
    first = enemies[0]
    is_a_duel = len(enemies) == 1 and game.rules.enemies[first.kind].is_a_set_piece
    return Chore(
        textures.Sheet.of(pack.enemy_looks[first.kind]), order, f"{len(enemies)} left", first if is_a_duel else None
    )


def _draw_the_last_chore(canvas: Canvas, box: Box, game: Game, chore: Chore) -> None:
    canvas.picture(chore.picture, box.left + 42, box.y, 58)
    if chore.boss:
        canvas.text(chore.order, box.left + 84, box.y - 14, 20, align=FLUSH_LEFT, room=box.width - 104)
        _draw_health(canvas, Box(box.left + 84, box.y + 4, box.width - 104, 20), game, chore.boss)
    else:
        canvas.text(chore.left, box.left + 80, box.y, 30, align=FLUSH_LEFT)
        _draw_orders(canvas, box, chore.order, "to open the exit")


def _draw_health(canvas: Canvas, box: Box, game: Game, boss: Enemy) -> None:
    """With a notch where each phase gives way to the next."""
    kind = game.rules.enemies[boss.kind]
    stages, hit_width = kind.stages, (box.width - 6) / kind.all_hits
    canvas.fill(box, INK)
    canvas.fill(Box(box.left + 3, box.top + 3, hit_width * game.hits_to_go(boss), box.height - 6), RED)
    for index in range(1, len(stages)):
        x = box.left + 3 + hit_width * sum(stage.hits for stage in stages[index:])
        canvas.fill(Box(x - 1.5, box.top, 3, box.height), LILAC)


def _draw_chores(canvas: Canvas, box: Box, chores: list[Chore]) -> None:
    width = (box.width - 16) / (1 if len(chores) == 2 else 2)
    for index, chore in enumerate(chores):
        left, y = box.left + 8 + index // 2 * width, box.y + (15 if index % 2 else -15)
        canvas.picture(chore.picture, left + 20, y, 30)
        taken = canvas.text(chore.left, left + width - 10, y, 18, align=FLUSH_RIGHT)
        order = chore.order if len(chores) == 2 else chore.order.rpartition(": ")[2]
        canvas.text(order, left + 40, y, 18, LILAC, FLUSH_LEFT, room=width - taken - 56)


def _draw_the_way_out(canvas: Canvas, box: Box, game: Game, pack: Pack) -> None:
    if game.enemies:
        canvas.picture(textures.Sheet.of(pack.enemy_looks[game.enemies[0].kind]), box.left + 42, box.y, 58)
        canvas.text(f"{len(game.enemies)} left", box.left + 80, box.y, 30, align=FLUSH_LEFT)
    else:
        canvas.picture(textures.BEACON, box.left + 42, box.y, 50)
        canvas.text("All clear", box.left + 80, box.y, 30, GREEN, FLUSH_LEFT)
    terrain, level = game.terrain, game.level
    if terrain.doors and level.exit not in _walled_in(
        level.starts[0], terrain.floor, tuple(level.floors.teleporters.items())
    ):
        _draw_orders(canvas, box, "A door bars the way", "Match the signs")
    elif open_exit(game):
        _draw_orders(canvas, box, "The exit is open", "Take the stairs")
    else:
        _draw_orders(
            canvas, box, "Find the exit", "Try a glinting brick" if glinting_bricks(game) else "It is already open"
        )


@lru_cache(maxsize=1)
def _walled_in(start: Cell, floor: frozenset[Cell], teleporters: tuple[tuple[Cell, Cell], ...]) -> set[Cell]:
    return flood(start, floor, dict(teleporters))


def _draw_orders(canvas: Canvas, box: Box, first: str, second: str) -> None:
    canvas.text(first, box.right - 20, box.y - 12, 18, align=FLUSH_RIGHT, room=ORDER_ROOM)
    canvas.text(second, box.right - 20, box.y + 13, 18, LILAC, FLUSH_RIGHT)


def _draw_battle_news(canvas: Canvas, game: Game) -> None:
    box, is_closing = right_box(canvas), bool(game.terrain.doomed)
    canvas.panel(box, ALARM if is_closing else PANEL)
    canvas.picture(textures.CRUSHER if is_closing else textures.TROPHY, box.left + 42, box.y, 52)
    lines = "Be the last one standing", f"{len(game.standing_players)} still in the fight"
    if is_closing:
        lines = "The walls are closing in!", "Keep off the marked cells"
    canvas.text(lines[0], box.left + 84, box.y - 12, 22, align=FLUSH_LEFT)
    canvas.text(lines[1], box.left + 84, box.y + 15, 18, LILAC, FLUSH_LEFT)
