"""What each task of a goal asks for. The exit is barred while any is undone."""

from collections.abc import Sequence

from bomber.model.goal import DefeatAll, Task
from bomber.sim.game import Game
from bomber.sim.pieces import Enemy


def next_task(game: Game) -> Task | None:
    """The first that is undone."""
    for task in game.setup.level.goal.tasks:
        if left_to_do(game, task):
            return task
    return None


def quarry(game: Game) -> Sequence[Enemy]:
    """The enemies that have to be defeated."""
    return game.enemies if DefeatAll() in game.goal.tasks else ()


def left_to_do(game: Game, task: Task) -> int:
    """In whatever the task counts. At 0 it is done."""
    match task:
        case DefeatAll():
            return len(game.enemies)
