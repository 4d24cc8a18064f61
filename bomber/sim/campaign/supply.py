"""Whether a level whose bomb supply is gone can still be won."""

from collections.abc import Container

from bomber.model.goal import Collect
from bomber.model.grid import Cell
from bomber.model.kinds import Ability, SpecialAttack
from bomber.model.reach import Explorer
from bomber.model.terrain_kind import Motion, Mover, with_what_they_become
from bomber.sim.board import locks
from bomber.sim.state import tasks
from bomber.sim.state.entities import Enemy
from bomber.sim.state.game import Game

LOOK_EVERY_TICKS = 30
BOMB_MOVING_ABILITIES = Ability.KICK, Ability.LIFT, Ability.PUNCH


def is_unwinnable(game: Game) -> bool:
    """Whether the level certainly can't be won any more, given that the players have no bombs left.

    That is so when nothing of theirs is still to go off, no enemy's bomb could do the job, and walking alone can't
    finish the tasks and reach the exit. In any doubt, and between the checks every `LOOK_EVERY_TICKS`, it is False.
    """
    if game.tick % LOOK_EVERY_TICKS:
        return False
    # A frozen enemy may yet shatter when a hero touches it, which takes no bomb.
    if game.bomblets or game.sparks or game.frost_by_enemy:
        return False
    every_item_cell = game.items.keys()
    # The search on foot below knows nothing of leaps, so a level with a way to leap is always in doubt.
    if game.mines or _may_change_without_bombs(game) or _is_available(Ability.LEAP, game, every_item_cell):
        return False
    # Only a player's bomb has a `culprit`, and only a player's flame has a `chain_tick`.
    if any(bomb.culprit is not None for bomb in game.bombs) or any(flame.chain_tick for flame in game.flames.values()):
        return False
    # An enemy's bomb digs for anyone, but it hurts an enemy only once a player has kicked or thrown it.
    may_use_an_enemys_bomb = bool(game.bombs) or any(_may_throw(game, enemy) for enemy in game.enemies)
    if tasks.enemies_to_defeat(game):
        return not (
            may_use_an_enemys_bomb
            and any(_is_available(ability, game, every_item_cell) for ability in BOMB_MOVING_ABILITIES)
        )
    if may_use_an_enemys_bomb:
        return False
    cells = _cells_reached_on_foot(game)
    at_hand = [name for cell, name in game.items.items() if cell in cells]
    wanted = (task for task in game.goal.tasks if isinstance(task, Collect))
    return cells.isdisjoint([game.level.exit, *game.level.fixtures.secret_exits]) or any(
        at_hand.count(task.kind) < tasks.left_to_do(game, task) for task in wanted
    )


def _may_change_without_bombs(game: Game) -> bool:
    """Whether the board may yet open a way or hurt an enemy by itself, or for a player who only walks."""
    terrain = game.terrain
    if game.pending_changes or game.level.fixtures.triggers or terrain.plates or terrain.changed_by_feet:
        return True
    # Blocks and springs only open ways, which defeats nobody unless a way leads an enemy into harm.
    if tasks.enemies_to_defeat(game) and not _may_terrain_hurt_enemies(game):
        return False
    return bool(terrain.pushable or terrain.layers_where(lambda kind: kind.motion is Motion.LAUNCH))


def _may_terrain_hurt_enemies(game: Game) -> bool:
    terrain = game.terrain
    names = {layer.kind for value in terrain.cells_by_terrain for layer in value.layers()}
    return any(Mover.ENEMIES in kind.hurts for kind in with_what_they_become(names, terrain.kinds))


def _cells_reached_on_foot(game: Game) -> set[Cell]:
    """Returns the cells without bricks that any player can walk to.

    It counts respawning at the start, and taking an item that passes through bricks.
    """
    terrain, bricks = game.terrain, game.terrain.bricks
    openers = {
        cell: colour for cell, colour in (game.keys | locks.unpressed_switches(game)).items() if cell not in bricks
    }
    # This is a flood fill that follows teleporters, and passes a door once it has reached an opener of its colour.
    explorer = Explorer(terrain.doors, openers, {pad: [twin] for pad, twin in terrain.teleporters.items()})
    origins = [cell for player in game.players for cell in (player.cell, player.start)]
    held_colours = game.players[0].keys  # A team shares its keys.
    cells = explorer.reached(origins, terrain.open_to_heroes, held_colours)
    if _is_available(Ability.BRICK_PASS, game, cells):
        cells = explorer.reached(origins, terrain.open_to_heroes | bricks, held_colours)
    return cells - bricks


def _may_throw(game: Game, enemy: Enemy) -> bool:
    """Whether the enemy, or the kind that it summons, throws bombs."""
    kind = game.kind_of(enemy)
    return any(
        SpecialAttack.THROW in thrower.attacks for thrower in (kind, game.rules.enemies[kind.summons or enemy.kind])
    )


def _is_available(ability: Ability, game: Game, cells: Container[Cell]) -> bool:
    """Whether a player holds an item with this ability, or one lies on any of these cells."""
    names = [name for player in game.players for name in player.items]
    names += [name for cell, name in game.items.items() if cell in cells]
    return any(ability in game.rules.items[name].abilities for name in names)
