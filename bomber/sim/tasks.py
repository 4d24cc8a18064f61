"""What each task of a goal asks for. The exit is barred while any is undone."""

from collections.abc import Sequence

from bomber.model.goal import DefeatAll, Task
from bomber.sim.game import Game
from bomber.sim.pieces import Enemy


def next_task(game: Game) -> Task | None:
    """The first that is undone."""
    for task in game.setup.level.goal.tasks:
        if not _is_done(game, task):
            return task
    return None


def quarry(game: Game) -> Sequence[Enemy]:
    """The enemies that have to be defeated."""
    return game.enemies if DefeatAll() in game.goal.tasks else ()


def _is_done(game: Game, task: Task) -> bool:
    match task:
        case DefeatAll():
            return not game.enemies
