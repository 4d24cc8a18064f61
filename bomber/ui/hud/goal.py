"""The panel that says what is left to do."""

from functools import lru_cache
from typing import NamedTuple

from bomber.model.goal import Collect, Defeat, DefeatAll, Escort, Survive, Task
from bomber.model.grid import Cell, flood, neighbours
from bomber.model.pack import Pack
from bomber.model.roles import COLOURS
from bomber.model.theme import Word
from bomber.model.units import minutes_and_seconds, ticks
from bomber.model.words import counted, titled
from bomber.paint import text_spaces
from bomber.paint.sheets import FixtureRow
from bomber.sim import Game
from bomber.sim.campaign.exits import glinting_bricks, open_exit
from bomber.sim.state.entities import Enemy
from bomber.sim.state.tasks import left_to_do
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, Box, Canvas
from bomber.ui.draw.styles import GREEN, INK, RED, SAND
from bomber.ui.hud.gauges import right_box

MOST_TASKS_SHOWN = 4


class UnfinishedTask(NamedTuple):
    """An unfinished task of the level's goal, in the pack's own words."""

    picture: textures.Sheet
    verb: str
    subject: str
    left: str  # How much remains, such as "3 left" or "0:45".
    boss: Enemy | None = None  # Set when one boss or nest is all that remains of the task.

    @property
    def order(self) -> str:
        """The task as a command to the player: its verb and then its subject."""
        return titled(self.verb, self.subject)


def draw_goal(canvas: Canvas, game: Game, pack: Pack) -> None:
    canvas.panel(box := right_box(canvas))
    match unfinished_tasks(game, pack):
        case []:
            _draw_the_way_out(canvas, box, game, pack)
        case [task]:
            _draw_the_last_task(canvas, box, game, task)
        case tasks:
            _draw_tasks(canvas, box, tasks)


def unfinished_tasks(game: Game, pack: Pack) -> list[UnfinishedTask]:
    return [_describe_task(game, pack, task, left) for task in game.goal.tasks if (left := left_to_do(game, task))]


def _describe_task(game: Game, pack: Pack, task: Task, left: int) -> UnfinishedTask:
    words = pack.theme.words
    match task:
        case DefeatAll():
            return _describe_fight(game, pack, game.enemies, words[Word.DEFEAT_ALL], "", left)
        case Defeat(kind):
            enemies = [enemy for enemy in game.enemies if enemy.kind == kind]
            return _describe_fight(game, pack, enemies, words[Word.DEFEAT], pack.enemy_looks[kind].title, left)
        case Collect(kind):
            look = pack.item_looks[kind]
            return UnfinishedTask(textures.Sheet.of(look), words[Word.COLLECT], look.title, f"{left} left")
        case Escort(kind):
            look = pack.enemy_looks[kind]
            return UnfinishedTask(textures.Sheet.of(look), words[Word.ESCORT], look.title, f"{left} left")
        case Survive():  # For this task, `left` is in seconds.
            return UnfinishedTask(
                textures.Sheet.of(pack.item_looks["clock"]), words[Word.SURVIVE], "", minutes_and_seconds(ticks(left))
            )


def _describe_fight(game: Game, pack: Pack, enemies: list[Enemy], verb: str, subject: str, left: int) -> UnfinishedTask:
    first = enemies[0]
    boss = first if left == 1 and game.rules.enemies[first.kind].is_a_boss_or_nest else None
    return UnfinishedTask(
        textures.Sheet.of(pack.enemy_looks[first.kind].in_phase(first.phase)), verb, subject, f"{left} left", boss
    )


def _draw_the_last_task(canvas: Canvas, box: Box, game: Game, task: UnfinishedTask) -> None:
    canvas.picture(task.picture, box.left + 42, box.centre_y, 58)
    if task.boss:
        canvas.text_in(text_spaces.BOSS_ORDER, task.order, box.left + 84, box.centre_y - 14, align=FLUSH_LEFT)
        _draw_health(canvas, Box(box.left + 84, box.centre_y + 4, box.width - 104, 20), game, task.boss)
    else:
        canvas.text(task.left, box.left + 80, box.centre_y, 30, align=FLUSH_LEFT)
        _draw_orders(
            canvas,
            box,
            task.order,
            f"{counted(len(game.waves), 'wave')} to come" if game.waves else canvas.theme.words[Word.TO_OPEN_THE_EXIT],
        )


def _draw_health(canvas: Canvas, box: Box, game: Game, boss: Enemy) -> None:
    """Draws a boss's health bar, with a notch where each phase gives way to the next."""
    kind = game.rules.enemies[boss.kind]
    phases = kind.phases
    hit_width = (box.width - 6) / kind.all_hits
    canvas.fill(box, INK)
    canvas.fill(Box(box.left + 3, box.top + 3, hit_width * game.hits_to_go(boss), box.height - 6), RED)
    for index in range(1, len(phases)):
        x = box.left + 3 + hit_width * sum(phase.hits for phase in phases[index:])
        canvas.fill(Box(x - 1.5, box.top, 3, box.height), SAND)


def _draw_tasks(canvas: Canvas, box: Box, tasks: list[UnfinishedTask]) -> None:
    width = (box.width - 16) / (1 if len(tasks) == 2 else 2)
    if len(tasks) > MOST_TASKS_SHOWN:
        shown = tasks[: MOST_TASKS_SHOWN - 1]
        tasks = [*shown, UnfinishedTask(textures.LOCK, f"and {len(tasks) - len(shown)} more", subject="", left="")]
    for index, task in enumerate(tasks):
        left, y = box.left + 8 + index // 2 * width, box.centre_y + (15 if index % 2 else -15)
        canvas.picture(task.picture, left + 20, y, 30)
        count_width = canvas.text(task.left, left + width - 10, y, 18, align=FLUSH_RIGHT)
        order = task.order if len(tasks) == 2 else task.subject or task.verb
        canvas.text(order, left + 40, y, 18, SAND, FLUSH_LEFT, room=width - count_width - 56)


def _draw_the_way_out(canvas: Canvas, box: Box, game: Game, pack: Pack) -> None:
    words = pack.theme.words
    if colour := _door_in_the_way(game):
        canvas.picture(
            textures.FIXTURES, box.left + 42, box.centre_y, 48, row=FixtureRow.DOOR, column=COLOURS.index(colour)
        )
        canvas.text_in(text_spaces.GOAL_HEADLINE, words[Word.LOCKED], box.left + 80, box.centre_y, align=FLUSH_LEFT)
        # A team shares its keys, so the first player holds them all.
        has_a_key = not set(game.players[0].keys).isdisjoint(game.terrain.doors.values())
        _draw_orders(
            canvas, box, words[Word.DOOR_IN_THE_WAY], words[Word.TAKE_THE_KEY if has_a_key else Word.FIND_THE_OPENER]
        )
        return
    if game.enemies:
        canvas.picture(textures.Sheet.of(pack.enemy_looks[game.enemies[0].kind]), box.left + 42, box.centre_y, 58)
        canvas.text(f"{len(game.enemies)} left", box.left + 80, box.centre_y, 30, align=FLUSH_LEFT)
    else:
        canvas.picture(textures.BEACON, box.left + 42, box.centre_y, 50)
        headline = words[Word.ALL_CLEAR if game.level.enemies else Word.GET_OUT]
        canvas.text_in(text_spaces.GOAL_HEADLINE, headline, box.left + 80, box.centre_y, GREEN, FLUSH_LEFT)
    if open_exit(game):  # The exit is unlocked, and no brick covers it.
        _draw_orders(canvas, box, words[Word.EXIT_IS_OPEN], words[Word.TAKE_THE_EXIT])
    else:
        where = words[Word.TRY_A_GLINTING_BRICK if glinting_bricks(game) else Word.EXIT_IS_UNBARRED]
        _draw_orders(canvas, box, words[Word.FIND_THE_EXIT], where)


def _door_in_the_way(game: Game) -> str | None:
    """Returns the colour of a door that the players can reach, if doors shut them off from the exit."""
    level, doors = game.level, game.terrain.doors
    if not doors:
        return None
    reachable = _reachable_cells(level.starts[0], game.terrain.blastable, tuple(level.terrain.teleporters.items()))
    reachable_doors = (colour for cell, colour in doors.items() if not reachable.isdisjoint(neighbours(cell)))
    return None if level.exit in reachable else next(reachable_doors, None)


@lru_cache(maxsize=1)
def _reachable_cells(start: Cell, floor: frozenset[Cell], teleporters: tuple[tuple[Cell, Cell], ...]) -> set[Cell]:
    return flood(start, floor, dict(teleporters))


def _draw_orders(canvas: Canvas, box: Box, first: str, second: str) -> None:
    canvas.text_in(text_spaces.GOAL_ORDER, first, box.right - 20, box.centre_y - 12, align=FLUSH_RIGHT)
    canvas.text_in(text_spaces.GOAL_ORDER, second, box.right - 20, box.centre_y + 13, SAND, FLUSH_RIGHT)
