"""Enemies and friends go from the middle of one cell to the next, and make up their minds on arrival."""

from bomber.model.grid import Cell, beside, opposite, square
from bomber.model.kinds import Weakness
from bomber.model.terrain import TerrainCell
from bomber.model.terrain_kind import Motion
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.board import changes
from bomber.sim.enemies import special_attacks, steering, wounds
from bomber.sim.state.entities import Activity, Enemy
from bomber.sim.state.game import Game

PENNED_IN_TICKS = 12  # How long an enemy with no way out, or with no speed, waits before it looks again.


def act(game: Game, enemy: Enemy) -> None:
    """Moves the enemy for one tick. Any steps left over on arriving at a cell are spent on its next move."""
    if enemy.next_cell is None:
        if game.tick >= enemy.waits_until:
            _decide(game, enemy)
        if enemy.next_cell is None:
            return
    elif game.bombs and enemy.next_cell != enemy.cell and _meets_a_bomb(game, enemy, enemy.next_cell):
        # `enemy.cell` is the nearest cell, so an enemy turns back from a bomb only until it is halfway there.
        enemy.face(opposite(enemy.facing))
        enemy.next_cell, enemy.steps_to_go = enemy.cell, STEPS_PER_CELL - enemy.steps_to_go

    speed = enemy.steps_per_tick
    if speed < enemy.steps_to_go:
        enemy.steps_to_go -= speed
        enemy.shift(enemy.facing, speed)
        return
    steps_left_over = speed - enemy.steps_to_go
    enemy.put_on(enemy.next_cell)
    enemy.next_cell = None
    if trail := game.kind_of(enemy).trail_terrain:
        _leave_a_trail(game, enemy, trail)
    if enemy.rush_cells_left:
        enemy.rush_cells_left -= 1
        _slip_if_on_ice(game, enemy)
    _decide(game, enemy)
    if enemy.next_cell:
        enemy.steps_to_go -= steps_left_over
        enemy.shift(enemy.facing, steps_left_over)


def _meets_a_bomb(game: Game, enemy: Enemy, ahead: Cell) -> bool:
    cells = square(ahead, enemy.size_cells)
    for bomb in game.bombs:
        if bomb.cell in cells and game.is_a_barrier_to_enemies(bomb) and bomb.cell not in enemy.cells:
            return not game.kind_of(enemy).passes_bombs
    return False


def _leave_a_trail(game: Game, enemy: Enemy, kind: str) -> None:
    """Lays terrain on the plain floor that the enemy has just left. The exits stay free."""
    vacated = set(square(beside(enemy.cell, opposite(enemy.facing)), enemy.size_cells)).difference(enemy.cells)
    taken = game.terrain.non_plain_cells, game.pending_changes, game.level.fixtures.secret_exits, [game.level.exit]
    plain = sorted(cell for cell in vacated if not any(cell in cells for cells in taken))
    direction = enemy.facing if game.terrain.kinds[kind].needs_a_direction else None
    changes.lay(game, plain, TerrainCell(kind, direction))


def _slip_if_on_ice(game: Game, enemy: Enemy) -> None:
    """Stuns and wounds an enemy that rushes over ice, if ice is its weakness."""
    down_and_right = 1, 1  # A large enemy's `cell` is its top left one.
    middle = beside(enemy.cell, down_and_right, distance=enemy.size_cells // 2)
    floor_kind, _terrain_cell = game.terrain.motion_at(middle)
    if floor_kind.motion is Motion.SLIDE:
        wounds.strike_weak_spots(game, Weakness.ICE, [middle])


def _decide(game: Game, enemy: Enemy) -> None:
    """Picks what an enemy in the middle of a cell does next: attack, wait, or set off for a neighbouring cell."""
    if game.tick < enemy.stunned_until:
        return
    if enemy.activity is Activity.EMERGING:
        enemy.activity = Activity.ROAMING
    if special_attacks.advance_attack(game, enemy):
        return
    if not enemy.rush_cells_left:
        enemy.steps_per_tick = game.kind_of(enemy).steps_per_tick
    if not enemy.steps_per_tick:
        enemy.waits_until = game.tick + PENNED_IN_TICKS
        return
    direction = special_attacks.rush_direction(game, enemy) if enemy.rush_cells_left else steering.choose(game, enemy)
    if direction is None:
        enemy.waits_until = game.tick + PENNED_IN_TICKS
    else:
        enemy.face(direction)
        enemy.next_cell, enemy.steps_to_go = beside(enemy.cell, direction), STEPS_PER_CELL
