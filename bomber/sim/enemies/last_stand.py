"""Spares players the dull end of a level: the last enemies come to them, and the way to the exit falls open."""

from bomber.model.goal import Collect
from bomber.model.grid import Cell, neighbours, walking_distances
from bomber.model.terrain_kind import FLOOR
from bomber.sim.board import changes
from bomber.sim.enemies import special_attacks
from bomber.sim.state import tasks
from bomber.sim.state.entities import Activity
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game


def make_last_enemies_chase(game: Game) -> None:
    """Sets the goal's remaining enemies chasing the players, once few are left. Bosses, nests and elites fight on."""
    enemies_to_defeat = tasks.enemies_to_defeat(game)
    are_few_left = len(enemies_to_defeat) <= game.rules.last_stand_count and not game.waves_to_come
    for enemy in enemies_to_defeat if are_few_left else ():
        kind = game.rules.enemies[enemy.kind]
        if not (enemy.is_making_a_last_stand or kind.is_a_boss_or_nest or kind.is_elite):
            # A last stand has no special attacks, so one that is being announced or is under way is cancelled.
            if enemy.activity in (Activity.WARNING, Activity.RUSHING):
                special_attacks.reset_attacks(game, enemy)
            enemy.is_making_a_last_stand = True
            game.emit_cue(Cue.ENEMY_ROUSED, enemy)


def last_goal_item_cells(game: Game) -> set[Cell]:
    """Returns the cells of the items that the goal asks for, once it needs only a few more of them."""
    wanted = (task for task in game.goal.tasks if isinstance(task, Collect))
    kinds = {task.kind for task in wanted if 0 < tasks.left_to_do(game, task) <= game.rules.last_stand_count}
    return {cell for cell, name in game.items.items() if name in kinds} if kinds else set()


def clear_the_way(game: Game, exit_cell: Cell) -> None:
    """Removes the brick over the exit, and the bricks on the shortest path to it from the nearest player."""
    terrain = game.terrain
    to_exit = walking_distances(
        exit_cell, (terrain.open_to_heroes | terrain.bricks).difference(terrain.teleporters, terrain.hurting_heroes)
    )
    cells = (player.cell for player in game.living_players)
    path = [min(filter(to_exit.__contains__, cells), key=to_exit.__getitem__, default=exit_cell)]
    # Walk from the nearest player towards the exit. Of two equally short ways, take the one with no brick.
    while path[-1] != exit_cell:
        nearer = (cell for cell in neighbours(path[-1]) if to_exit.get(cell) == to_exit[path[-1]] - 1)
        path.append(min(nearer, key=terrain.bricks.__contains__))
    for cell in filter(terrain.bricks.__contains__, path):
        game.emit_cue_at(Cue.BRICK_BROKE, cell)
        changes.change_now(game, [cell], terrain.at(cell).turned_into(FLOOR))
