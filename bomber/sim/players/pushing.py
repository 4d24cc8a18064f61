"""Pushing blocks, such as crates, by leaning on them for a moment."""

from bomber.model.grid import Cell, Direction, beside
from bomber.model.terrain_kind import FLOOR, ChangeCause, Motion, Mover
from bomber.sim.board import changes
from bomber.sim.state.entities import Player
from bomber.sim.state.events import BlockPushed
from bomber.sim.state.game import Game


def lean(game: Game, player: Player, way: Direction | None) -> None:
    """Pushes the block beside the player once they have walked against it for `push_ticks`. None resets the count."""
    if not (way and can_push(game, cell := beside(player.cell, way), way)):
        player.leaning_ticks = 0
    elif player.leaning_ticks < game.rules.push_ticks:
        player.leaning_ticks += 1
    else:
        player.leaning_ticks = 0
        _push(game, cell, way)


def can_push(game: Game, cell: Cell, way: Direction) -> bool:
    """Whether the cell has a block that can be pushed that way: onto empty floor, or into a hole such as a pit."""
    terrain, level, ahead = game.terrain, game.level, beside(cell, way)
    if cell not in terrain.pushable or not (0 <= ahead[0] < level.width and 0 <= ahead[1] < level.height):
        return False
    kind = terrain.kind_at(ahead)
    if ChangeCause.FILLED in kind.becomes:
        return True
    # A kind that `covers` is drawn over whatever is inside it, so it would hide the block.
    can_hold_it = terrain.can_enter(Mover.HEROES, ahead, way) and not (
        kind.hurts or kind.covers or kind.motion in (Motion.TELEPORT, Motion.LAUNCH)
    )
    in_the_way = game.items, game.keys, level.fixtures.switches, level.fixtures.secret_exits, (level.exit,)
    is_occupied = any(ahead in cells for cells in in_the_way) or any(mine.cell == ahead for mine in game.mines)
    return (
        can_hold_it
        and not is_occupied
        and game.is_vacant(ahead)
        # Someone who is only partly in the cell, or on their way into it, stops the block too.
        and ahead not in changes.cells_under(game, movers=list(Mover))
    )


def _push(game: Game, cell: Cell, way: Direction) -> None:
    block, ahead = game.terrain.at(cell), beside(cell, way)
    game.events.append(BlockPushed(game.tick, cell, way, block.kind))
    # Turning into floor uncovers whatever lay beneath the block.
    changes.change_now(game, [cell], block.turned_into(FLOOR))
    if ChangeCause.FILLED in game.terrain.kind_at(ahead).becomes:
        changes.apply_cause(game, [ahead], ChangeCause.FILLED)
    else:
        changes.change_now(game, [ahead], block.put_on(game.terrain.at(ahead)))
