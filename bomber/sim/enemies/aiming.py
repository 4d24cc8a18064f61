"""How enemies aim their special attacks.

Each public function returns whether the attack can go ahead. If so, it has set `enemy.target_cells`, which the warning
marks.
"""

from collections.abc import Container
from functools import partial
from itertools import count, takewhile

from bomber.model.grid import DIRECTIONS, Cell, beside, cells_within, distance, flood, in_reading_order, square
from bomber.model.terrain_kind import Mover
from bomber.sim.enemies import storms
from bomber.sim.state.entities import Enemy
from bomber.sim.state.game import Game

LANDING_DISTANCE_CELLS = 3  # A teleporting enemy lands at least this far from every player.
RAIN_RADIUS_CELLS = 3
HIDING_DEPTH_CELLS = 3  # How far from a hiding player a thrown bomb may land.


def at_a_player(game: Game, enemy: Enemy) -> bool:
    """Aims along a straight lane that has a player in it."""
    return _along_a_lane(game, enemy, [player.cell for player in game.living_players], past_bombs=False)


def at_a_bomb(game: Game, enemy: Enemy) -> bool:
    """Aims at the nearest bomb in a straight lane."""
    lying = [bomb.cell for bomb in game.lying_bombs]
    if not (lying and _along_a_lane(game, enemy, lying, past_bombs=True)):
        return False
    enemy.target_cells = (next(cell for cell in enemy.target_cells if cell in lying),)
    return True


def past_a_bomb(game: Game, enemy: Enemy) -> bool:
    """Aims at the nearest bomb in a straight lane, and marks the way that it will slide."""
    if not at_a_bomb(game, enemy):
        return False
    bomb = enemy.target_cells[0]
    beyond = (beside(bomb, enemy.facing, steps) for steps in count(1))
    enemy.target_cells = bomb, *takewhile(game.is_free, beyond)
    return True


def if_a_player_is_near(game: Game, enemy: Enemy) -> bool:
    """Goes ahead if a player is within reach, even behind a wall. It marks no cells."""
    return bool(_players_within(game, enemy, game.kind_of(enemy).reach_cells))


def under_a_player(game: Game, enemy: Enemy) -> bool:
    """Aims a thrown bomb at one of the players within reach."""
    players = _players_within(game, enemy, game.kind_of(enemy).reach_cells)
    if cells := [cell for player in players for cell in _cells_to_throw_at(game, player)]:
        enemy.target_cells = (game.rng.choice(cells),)
    return bool(cells)


def _cells_to_throw_at(game: Game, player: Cell) -> list[Cell]:
    """Returns the player's own cell, or the nearest free ones if they hide where no bomb can land."""
    if game.is_free(player):
        return [player]
    # A hider stands in a brick, or on a remote bomb that has lain so long that it no longer blocks enemies.
    # A player on any other bomb is left alone.
    if not (game.rules.throws_at_hiders and game.is_free_for_enemies(player, passes_bricks=True)):
        return []
    near = in_reading_order(filter(game.is_free, cells_within(HIDING_DEPTH_CELLS, player)))
    least = min((distance(cell, player) for cell in near), default=0)
    return [cell for cell in near if distance(cell, player) == least]


def all_round(game: Game, enemy: Enemy) -> bool:
    """Aims a stamp at the cells round the enemy. It spreads over open floor, so a wall or a brick gives shelter."""
    reach = game.kind_of(enemy).stamp_reach_cells
    if not _players_within(game, enemy, reach + 1):  # A player just out of its reach sets it off too.
        return False
    near = {cell for cell in _widened(enemy, reach) if cell in game.terrain.open_to_flames}
    enemy.target_cells = tuple(in_reading_order(flood(enemy.cell, near.union(enemy.cells)).difference(enemy.cells)))
    return bool(enemy.target_cells)


def over_the_players(game: Game, enemy: Enemy) -> bool:
    """Aims a rain of flames at the cell of each player within reach, and at random cells near them."""
    kind = game.kind_of(enemy)
    if players := _players_within(game, enemy, kind.reach_cells):
        near = {cell for player in players for cell in cells_within(RAIN_RADIUS_CELLS, player)}
        others = in_reading_order(filter(game.is_free, near.difference(players, enemy.cells)))
        # One of the rain's cells is a player's own.
        drops = game.rng.sample(others, min(len(others), kind.rain_cell_count - 1))
        enemy.target_cells = tuple(dict.fromkeys([*players, *drops]))
    return bool(players)


def over_the_room(game: Game, enemy: Enemy) -> bool:
    """Aims a storm at all the floor within reach, apart from its shelters."""
    if _players_within(game, enemy, game.kind_of(enemy).reach_cells):
        enemy.target_cells = storms.struck_cells(game, enemy)
    return bool(enemy.target_cells)


def every_way(game: Game, enemy: Enemy) -> bool:
    """Aims straight out from each side of the enemy, as far as a wall or a brick."""
    reach, body, cells = game.kind_of(enemy).reach_cells, enemy.cells, list[Cell]()
    if not _players_within(game, enemy, reach):
        return False
    for way in DIRECTIONS:
        for edge in (cell for cell in body if beside(cell, way) not in body):
            ray = (beside(edge, way, step) for step in range(1, reach + 1))
            cells += takewhile(game.terrain.open_to_flames.__contains__, ray)
    enemy.target_cells = tuple(cells)
    return bool(cells)


def onto_a_player(game: Game, enemy: Enemy) -> bool:
    """Aims an ambush so that a player is as near the middle of the enemy's body as there is room for."""
    side = enemy.size_cells
    for x, y in _players_within(game, enemy, game.kind_of(enemy).reach_cells):
        centred = x - side // 2, y - side // 2
        for corner in sorted(square((x - side + 1, y - side + 1), side), key=partial(distance, centred)):
            if all(map(game.is_free_for_enemies, square(corner, side))):
                enemy.target_cells = tuple(square(corner, side))
                return True
    return False


def at_a_landing(game: Game, enemy: Enemy) -> bool:
    """Picks a random spot within reach to teleport to, away from the players."""
    players = [player.cell for player in game.living_players]

    def is_fit_to_land_on(cell: Cell) -> bool:
        return game.is_free(cell, Mover.ENEMIES) and all(
            distance(cell, player) >= LANDING_DISTANCE_CELLS for player in players
        )

    landings = [
        cell
        for cell in cells_within(game.kind_of(enemy).reach_cells, enemy.cell)
        if cell in game.level.play_area
        and cell != enemy.cell
        and all(map(is_fit_to_land_on, square(cell, enemy.size_cells)))
    ]
    if landings:
        enemy.target_cells = tuple(square(game.rng.choice(landings), enemy.size_cells))
    return bool(landings)


def at_a_summoning_cell(game: Game, enemy: Enemy) -> bool:
    """Picks a free cell beside the enemy for a summoned one, unless it has its full number already."""
    kind = game.kind_of(enemy)
    if sum(1 for other in game.enemies if other.summoner == enemy.id) >= kind.max_summoned:
        return False
    beside_it = {near for cell in enemy.cells for near in cells_within(1, cell)}.difference(enemy.cells)
    if cells := in_reading_order(cell for cell in beside_it if game.is_free(cell, Mover.ENEMIES)):
        enemy.target_cells = (game.rng.choice(cells),)
    return bool(cells)


def _players_within(game: Game, enemy: Enemy, reach_cells: int) -> list[Cell]:
    cells = (player.cell for player in game.living_players)
    return [cell for cell in cells if any(distance(body_cell, cell) <= reach_cells for body_cell in enemy.cells)]


def _widened(enemy: Enemy, margin: int) -> list[Cell]:
    """Returns the enemy's cells with a border of `margin` cells all round."""
    return list(square((enemy.cell[0] - margin, enemy.cell[1] - margin), enemy.size_cells + 2 * margin))


def _along_a_lane(game: Game, enemy: Enemy, wanted: Container[Cell], past_bombs: bool) -> bool:
    """Faces and marks the first straight lane that holds a wanted cell, and returns whether there is one.

    The lane is as wide as the enemy. Its cells are listed a row at a time, the nearest row first.
    """
    body, most_cells = enemy.cells, game.kind_of(enemy).reach_cells * enemy.size_cells
    for direction in DIRECTIONS:
        lane: list[Cell] = []
        row = [ahead for cell in body if (ahead := beside(cell, direction)) not in body]
        while len(lane) < most_cells and all(game.is_free_for_enemies(cell, passes_bombs=past_bombs) for cell in row):
            lane += row
            row = [beside(cell, direction) for cell in row]
        if any(cell in wanted for cell in lane):
            enemy.face(direction)
            enemy.target_cells = tuple(lane)
            return True
    return False
