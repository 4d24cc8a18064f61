"""Finds ways for a bot to use a boss's weakness to barrels, conveyors, kicks or ice."""

from collections.abc import Iterator

from bomber.bots import moves
from bomber.bots.bitboard import CellBitmask
from bomber.bots.danger_map import DangerMap
from bomber.bots.locomotion import Steps
from bomber.bots.moves import AbilityMove, Script
from bomber.bots.perception import WorldView
from bomber.model.grid import DIRECTIONS, beside
from bomber.model.kinds import Ability, Weakness
from bomber.sim import Command
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Enemy

KICKING_CELLS = 4, 5  # A bot likes to kick from this far off.
DOWN_AND_RIGHT = 1, 1
LURING_CELLS = 9  # How far from an enemy a bot looks for ice to stand behind.


def places_to_strike_from(view: WorldView) -> CellBitmask:
    """Returns the cells from which the bot could use an enemy's weakness now."""
    return conveyors_into_weak_spots(view) | _kicking_places(view) | _places_behind_ice(view)


def barrels_to_burst(view: WorldView, enemy: Enemy, likely: CellBitmask) -> CellBitmask:
    """Returns the barrels whose blast would catch the enemy where it is likely to be."""
    board = view.board
    if not view.has_usable_weakness(enemy, Weakness.BARREL):
        return 0
    # Blasts run in straight lines, so the barrels that reach the enemy are those that a blast from its cells reaches.
    in_reach = board.burnt_by(Blast(view.rules.barrel_range_cells), origins=likely, bricks=board.bricks)
    return in_reach & board.barrels & board.bricks


def conveyors_into_weak_spots(view: WorldView) -> CellBitmask:
    """Returns the conveyor cells from which a bomb would ride into an enemy's weak spot."""
    board, conveyors, cells = view.board, view.board.special_floors.conveyors, 0
    for enemy in view.enemies if conveyors else ():
        if view.has_usable_weakness(enemy, Weakness.CONVEYOR):
            body = board.cells(enemy.cells)
            for cell in conveyors:
                if view.path_of_a_bomb(cell, sliding=None, ticks=view.rules.fuse_ticks // 2) & body:
                    cells |= board.bit(cell)
    return cells


def _places_behind_ice(view: WorldView) -> CellBitmask:
    """Returns the cells where the bot could stand so that an enemy that is weak to ice must charge across some."""
    board, ice, places = view.board, view.board.special_floors.ice, 0
    for enemy in view.enemies if ice else ():
        if not view.has_usable_weakness(enemy, Weakness.ICE):
            continue
        corners_where_it_fits = board.corners_within(board.enemy_ground, enemy.size_cells)
        for direction in DIRECTIONS:
            # This follows the enemy's top left cell and its middle cell along a charge in that direction.
            corner, has_crossed_ice = board.bit(enemy.cell), False
            middle = board.bit(beside(enemy.cell, DOWN_AND_RIGHT, enemy.size_cells // 2))
            for _ in range(LURING_CELLS):
                corner, middle = board.shifted(corner, direction), board.shifted(middle, direction)
                if not corner & corners_where_it_fits:
                    break
                has_crossed_ice |= bool(middle & ice)
                places |= board.shifted(middle, direction) & ~ice if has_crossed_ice else 0
    return places


def _open_to_kicks(view: WorldView) -> CellBitmask:
    """Returns the cells of the enemies that the bot could stun now by kicking a bomb."""
    if Ability.KICK not in view.me.powers.abilities or view.passes_bombs:  # It would walk through the bomb.
        return 0
    weak = (enemy for enemy in view.enemies if view.has_usable_weakness(enemy, Weakness.KICK))
    return view.board.cells({cell for enemy in weak for cell in enemy.cells})


def _kicking_places(view: WorldView) -> CellBitmask:
    board, weak, places = view.board, _open_to_kicks(view), 0
    for direction in DIRECTIONS if weak else ():
        lane = weak
        for cells_away in range(1, max(KICKING_CELLS) + 1):
            lane = board.shifted(lane, direction) & board.bomb_ground & board.walkable_floor & ~weak
            places |= lane if cells_away in KICKING_CELLS else 0
    return places


def kicks_of_a_new_bomb(view: WorldView, danger: DangerMap, safe_steps: Steps) -> Iterator[AbilityMove]:
    """Yields the moves that lay a bomb and kick it into an enemy that is weak to kicks."""
    # A bot spends no bomb on this if the level has a limited supply. Otherwise `bomb_supply_left` is None.
    if view.me.bomb_supply_left is None and (weak := _open_to_kicks(view)):
        yield from moves.with_a_new_bomb_to_kick(view, danger, safe_steps, at=weak)


def kick_at_a_weak_spot(view: WorldView, danger: DangerMap) -> Script | None:
    """Returns the script that kicks an adjacent bomb into an enemy that is weak to kicks, or None."""
    me, board = view.me, view.board
    weak = _open_to_kicks(view) if board.neighbours_of(view.here) & danger.bomb_cells else 0
    for direction in DIRECTIONS if weak else ():
        bomb = view.bomb_at(beside(me.cell, direction))
        # The bomb must be at rest, with a cell between it and the enemy to slide through.
        if bomb and not bomb.slide_direction and not weak & board.shifted(board.bit(bomb.cell), direction):
            # A bomb that waits for the remote has no `goes_off_at`, and is taken to have a whole fuse left.
            ticks_left = (bomb.goes_off_at or view.tick + view.rules.fuse_ticks) - view.tick
            path = view.path_of_a_bomb(bomb.cell, sliding=direction, ticks=ticks_left // 2)
            # A flame on the way would set it off while the bot is still in its line.
            if ticks_left > view.rules.fuse_ticks // 2 and path & weak and not path & view.flames:
                return (Command(direction),) * 2  # The bot walks into the bomb for two ticks.
    return None
