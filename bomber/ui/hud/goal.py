"""The panel that says what is left to do."""

from functools import lru_cache
from typing import NamedTuple

from bomber.model.goal import Collect, Defeat, DefeatAll, Survive, Task
from bomber.model.grid import Cell, flood, neighbours
from bomber.model.pack import Pack
from bomber.model.roles import COLOURS
from bomber.model.theme import Word
from bomber.model.units import clock_face, ticks
from bomber.model.words import counted, titled
from bomber.paint import text_rooms
from bomber.paint.fixtures import FixtureRow
from bomber.sim import Game
from bomber.sim.campaign.exits import glinting_bricks, open_exit
from bomber.sim.state.entities import Enemy
from bomber.sim.state.tasks import left_to_do
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, Box, Canvas
from bomber.ui.draw.styles import GREEN, INK, LILAC, RED
from bomber.ui.hud.gauges import right_box

MOST_CHORES_SHOWN = 4


class Chore(NamedTuple):
    """An undone task, in the pack's own words."""

    picture: textures.Sheet
    verb: str
    subject: str
    left: str
    boss: Enemy | None = None

    @property
    def order(self) -> str:
        return titled(self.verb, self.subject)


def draw_goal(canvas: Canvas, game: Game, pack: Pack) -> None:
    canvas.panel(box := right_box(canvas))
    match chores_of(game, pack):
        case []:
            _draw_the_way_out(canvas, box, game, pack)
        case [chore]:
            _draw_the_last_chore(canvas, box, game, chore)
        case chores:
            _draw_chores(canvas, box, chores)


def chores_of(game: Game, pack: Pack) -> list[Chore]:
    return [_chore(game, pack, task, left) for task in game.goal.tasks if (left := left_to_do(game, task))]


def _chore(game: Game, pack: Pack, task: Task, left: int) -> Chore:
    words = pack.theme.words
    match task:
        case DefeatAll():
            return _fight(game, pack, game.enemies, words[Word.DEFEAT_ALL], "", left)
        case Defeat(kind):
            enemies = [enemy for enemy in game.enemies if enemy.kind == kind]
            return _fight(game, pack, enemies, words[Word.DEFEAT], pack.enemy_looks[kind].title, left)
        case Collect(kind):
            look = pack.item_looks[kind]
            return Chore(textures.Sheet.of(look), words[Word.COLLECT], look.title, f"{left} left")
        case Survive():
            return Chore(textures.Sheet.of(pack.item_looks["clock"]), words[Word.SURVIVE], "", clock_face(ticks(left)))


def _fight(game: Game, pack: Pack, enemies: list[Enemy], verb: str, subject: str, left: int) -> Chore:
    first = enemies[0]
    boss = first if left == 1 and game.rules.enemies[first.kind].is_a_set_piece else None
    return Chore(
        textures.Sheet.of(pack.enemy_looks[first.kind].in_stage(first.stage)), verb, subject, f"{left} left", boss
    )


def _draw_the_last_chore(canvas: Canvas, box: Box, game: Game, chore: Chore) -> None:
    canvas.picture(chore.picture, box.left + 42, box.y, 58)
    if chore.boss:
        canvas.text_in(text_rooms.BOSS_ORDER, chore.order, box.left + 84, box.y - 14, align=FLUSH_LEFT)
        _draw_health(canvas, Box(box.left + 84, box.y + 4, box.width - 104, 20), game, chore.boss)
    else:
        canvas.text(chore.left, box.left + 80, box.y, 30, align=FLUSH_LEFT)
        _draw_orders(
            canvas,
            box,
            chore.order,
            f"{counted(len(game.waves), 'wave')} to come" if game.waves else canvas.theme.words[Word.TO_OPEN_THE_EXIT],
        )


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
    if len(chores) > MOST_CHORES_SHOWN:
        shown = chores[: MOST_CHORES_SHOWN - 1]
        chores = [*shown, Chore(textures.LOCK, f"and {len(chores) - len(shown)} more", "", "")]
    for index, chore in enumerate(chores):
        left, y = box.left + 8 + index // 2 * width, box.y + (15 if index % 2 else -15)
        canvas.picture(chore.picture, left + 20, y, 30)
        taken = canvas.text(chore.left, left + width - 10, y, 18, align=FLUSH_RIGHT)
        order = chore.order if len(chores) == 2 else chore.subject or chore.verb
        canvas.text(order, left + 40, y, 18, LILAC, FLUSH_LEFT, room=width - taken - 56)


def _draw_the_way_out(canvas: Canvas, box: Box, game: Game, pack: Pack) -> None:
    words = pack.theme.words
    if colour := _door_in_the_way(game):
        canvas.picture(textures.FIXTURES, box.left + 42, box.y, 48, FixtureRow.DOOR, COLOURS.index(colour))
        canvas.text_in(text_rooms.GOAL_HEADLINE, words[Word.LOCKED], box.left + 80, box.y, align=FLUSH_LEFT)
        has_a_key = not set(game.players[0].keys).isdisjoint(game.terrain.doors.values())
        _draw_orders(
            canvas, box, words[Word.DOOR_IN_THE_WAY], words[Word.TAKE_THE_KEY if has_a_key else Word.FIND_THE_OPENER]
        )
        return
    if game.enemies:
        canvas.picture(textures.Sheet.of(pack.enemy_looks[game.enemies[0].kind]), box.left + 42, box.y, 58)
        canvas.text(f"{len(game.enemies)} left", box.left + 80, box.y, 30, align=FLUSH_LEFT)
    else:
        canvas.picture(textures.BEACON, box.left + 42, box.y, 50)
        headline = words[Word.ALL_CLEAR if game.level.enemies else Word.GET_OUT]
        canvas.text_in(text_rooms.GOAL_HEADLINE, headline, box.left + 80, box.y, GREEN, FLUSH_LEFT)
    if open_exit(game):
        _draw_orders(canvas, box, words[Word.EXIT_IS_OPEN], words[Word.TAKE_THE_EXIT])
    else:
        where = words[Word.TRY_A_GLINTING_BRICK if glinting_bricks(game) else Word.EXIT_IS_UNBARRED]
        _draw_orders(canvas, box, words[Word.FIND_THE_EXIT], where)


def _door_in_the_way(game: Game) -> str | None:
    """While the exit lies behind doors, the colour of one that the players can get to."""
    level, doors = game.level, game.terrain.doors
    if not doors:
        return None
    inside = _this_side(level.starts[0], game.terrain.floor, tuple(level.floors.teleporters.items()))
    met = (colour for cell, colour in doors.items() if not inside.isdisjoint(neighbours(cell)))
    return None if level.exit in inside else next(met, None)


@lru_cache(maxsize=1)
def _this_side(start: Cell, floor: frozenset[Cell], teleporters: tuple[tuple[Cell, Cell], ...]) -> set[Cell]:
    return flood(start, floor, dict(teleporters))


def _draw_orders(canvas: Canvas, box: Box, first: str, second: str) -> None:
    canvas.text_in(text_rooms.GOAL_ORDER, first, box.right - 20, box.y - 12, align=FLUSH_RIGHT)
    canvas.text_in(text_rooms.GOAL_ORDER, second, box.right - 20, box.y + 13, LILAC, FLUSH_RIGHT)
