"""What each task of a goal asks for. The exit is barred while any is undone."""

from collections.abc import Sequence

from bomber.model.goal import Collect, Defeat, DefeatAll, Escort, Survive, Task
from bomber.model.units import whole_seconds
from bomber.sim.state.entities import Enemy
from bomber.sim.state.game import Game


def next_task(game: Game) -> Task | None:
    """Returns the first task that is not done yet, or None."""
    for task in game.setup.level.goal.tasks:
        if left_to_do(game, task):
            return task
    return None


def enemies_to_defeat(game: Game) -> Sequence[Enemy]:
    goal = game.goal
    return [enemy for enemy in game.enemies if goal.requires_defeating(enemy.kind)]


def is_escorted(game: Game, friend: Enemy) -> bool:
    return Escort(friend.kind) in game.goal.tasks


def is_needed_item(game: Game, item: str) -> bool:
    """Whether the goal, a price or a shop asks for this kind of item. Such an item can't be burnt."""
    if item == game.goal.currency:
        return True
    # An item that a trigger takes as its price counts only if it is not one that a player keeps as a power.
    return game.goal.requires_collecting(item) or (
        item in game.level.trigger_price_items and not game.rules.items[item].goes_in_inventory
    )


def is_the_fight_over(game: Game) -> bool:
    """Whether no enemy is left, or the goal has tasks and all of them are done."""
    return not game.enemies or (bool(game.goal.tasks) and next_task(game) is None)


def left_to_do(game: Game, task: Task) -> int:
    """Returns how many enemies, items, friends or seconds the task still needs. At 0 it is done."""
    match task:
        case DefeatAll():
            return len(game.enemies) + sum(map(len, game.waves_to_come))
        case Defeat(kind):
            return sum(1 for enemy in game.enemies if enemy.kind == kind)
        case Collect(kind, count):
            return max(0, count - game.collected_items.count(kind))
        case Survive(ticks):
            return whole_seconds(max(0, ticks - game.tick))
        case Escort(kind):
            return sum(1 for friend in game.friends if friend.kind == kind)
