"""King of the hill: a team scores for each tick in which it has the hill to itself. The hill moves now and then."""

from bomber.model.grid import Cell, distance, square
from bomber.model.units import TICKS_PER_SECOND
from bomber.sim.battle.places import can_hold_a_prize, cells_for_a_prize, fairest_cell
from bomber.sim.state.entities import Hill
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game

SIDE_CELLS = 3  # The hill is a square of this width.
LEAST_MOVE_CELLS = 5
NOTICE_TICKS = 3 * TICKS_PER_SECOND  # The next hill is marked for this long before the move.


def first_hill(game: Game) -> Hill:
    return _hill_at(game, fairest_cell(game))


def cells_of(game: Game, middle: Cell) -> list[Cell]:
    """Returns the cells that count as a hill with this middle."""
    corner = middle[0] - SIDE_CELLS // 2, middle[1] - SIDE_CELLS // 2
    area = game.level.play_area
    return [cell for cell in square(corner, SIDE_CELLS) if cell in area and can_hold_a_prize(game, cell)]


def announced_next_middle(game: Game, hill: Hill) -> Cell | None:
    """Returns the middle of the next hill, if the move is near enough for players to be shown it."""
    return hill.next_middle if hill.moves_at - game.tick <= NOTICE_TICKS else None


def teams_on(game: Game, hill: Hill) -> set[int]:
    """Returns the teams that have a player on the hill. One who is in the air doesn't count."""
    (x, y), reach = hill.middle, SIDE_CELLS // 2
    return {
        player.team
        for player in game.players
        if player.died_at is None and not player.leap
        if abs(player.cell[0] - x) <= reach and abs(player.cell[1] - y) <= reach
    }


def run_one_tick(game: Game, hill: Hill) -> None:
    if len(teams := teams_on(game, hill)) == 1:
        team = teams.pop()
        game.team_points[team] = game.team_points.get(team, 0) + 1
    if game.tick >= hill.moves_at:
        game.hill = _hill_at(game, hill.next_middle)
        game.emit_cue_at(Cue.HILL_MOVED, hill.next_middle)


def _hill_at(game: Game, middle: Cell) -> Hill:
    """Returns a hill that has already chosen where it goes next: if possible, on firm ground and well away."""
    cells, terrain = cells_for_a_prize(game), game.terrain
    firm = [cell for cell in cells if cell not in terrain.moving_floors and not terrain.kind_at(cell).is_a_door]
    far = [cell for cell in firm if distance(cell, middle) >= LEAST_MOVE_CELLS]
    return Hill(
        middle,
        moves_at=game.tick + game.rules.hill_stay_ticks,
        next_middle=game.rng.choice_if_several(far or firm or cells),
    )
