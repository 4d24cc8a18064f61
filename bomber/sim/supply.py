"""When a level with a bomb supply can no longer be won."""

from bomber.model.goal import Collect
from bomber.model.grid import Cell
from bomber.model.kinds import Ability, Trick
from bomber.model.unlocking import Explorer
from bomber.sim import tasks
from bomber.sim.game import Game

LOOK_EVERY_TICKS = 30


def has_run_out_for_good(game: Game) -> bool:
    """Only where that is certain: nothing is left to go off, and walking won't do."""
    if game.players[0].bombs_left != 0 or game.bombs or game.flames or game.tick % LOOK_EVERY_TICKS:
        return False
    if any(Trick.THROW in game.kind_of(enemy).tricks for enemy in game.enemies):
        return False
    if tasks.quarry(game):
        return True
    cells = _within_walking(game)
    at_hand = [name for cell, name in game.items.items() if cell in cells]
    wanted = (task for task in game.goal.tasks if isinstance(task, Collect))
    return game.level.exit not in cells or any(
        at_hand.count(each.kind) < tasks.left_to_do(game, each) for each in wanted
    )


def _within_walking(game: Game) -> set[Cell]:
    """The bare cells that anyone can get to, also after a fall or with a brick walker that is still to be taken."""
    terrain, bricks = game.terrain, game.terrain.bricks
    openers = {cell: colour for cell, colour in {**terrain.keys, **terrain.switches}.items() if cell not in bricks}
    explorer = Explorer(terrain.doors, openers, terrain.special.teleporters)
    origins = [cell for player in game.players for cell in (player.cell, player.start)]
    cells = explorer.reached(origins, terrain.floor - bricks, game.players[0].keys)
    items = [name for player in game.players for name in player.items]
    items += [name for cell, name in game.items.items() if cell in cells]
    if any(Ability.BRICK_PASS in game.rules.items[name].abilities for name in items):
        cells = explorer.reached(origins, terrain.floor, game.players[0].keys)
    return cells - bricks
