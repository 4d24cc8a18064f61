"""Bombs off the floor: held, thrown, punched, or lobbed by an enemy.

Only an enemy's lob has `thrown_from`, and only a player's throw has a `flight`.
"""

from bomber.model.grid import Cell, Direction, beside
from bomber.sim.state.entities import SHORTEST_FUSE_TICKS, Bomb, Flight, Player
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game

LOB_TICKS = 40  # How long a bomb that an enemy throws is in the air.
TAKE_OFF_TICKS, TICKS_PER_CELL = 9, 4  # A player's throw takes a fixed time, plus a time for each cell.


def bomb_within_reach(game: Game, player: Player) -> Bomb | None:
    """Returns the bomb that the player could lift: the one under them, or else the one ahead."""
    return game.bomb_at(player.cell) or bomb_ahead_of(game, player)


def bomb_ahead_of(game: Game, player: Player) -> Bomb | None:
    return game.bomb_at(beside(player.cell, player.facing))


def bomb_held_by(game: Game, player: Player) -> Bomb | None:
    return next((bomb for bomb in game.bombs if bomb.is_held and bomb.last_handler == player.id), None)


def lift(game: Game, player: Player) -> None:
    if bomb := bomb_within_reach(game, player):
        _take_up(bomb, player).is_held = True
        game.emit_cue(Cue.BOMB_LIFTED, bomb)


def throw(game: Game, player: Player) -> None:
    if bomb := bomb_held_by(game, player):
        launch(game, bomb, player.facing, game.rules.throw_cells)
        game.emit_cue(Cue.BOMB_THROWN, bomb)


def punch(game: Game, player: Player) -> None:
    if bomb := bomb_ahead_of(game, player):
        game.emit_cue(Cue.BOMB_PUNCHED, bomb)
        launch(game, _take_up(bomb, player), player.facing, game.rules.throw_cells)


def launch(game: Game, bomb: Bomb, way: Direction, cells: int, bounces: int = 0) -> None:
    """Sends the bomb flying that many cells. From now on, its own cell is where it will come down."""
    bomb.put_on(wrap_round_the_edge(game, beside(bomb.cell, way, cells)))
    bomb.is_aloft, bomb.is_held = True, False
    bomb.flight = Flight(way, cells, left_at=game.tick, lands_at=game.tick + flight_ticks(cells), bounces=bounces)


def flight_ticks(cells: int) -> int:
    return TAKE_OFF_TICKS + TICKS_PER_CELL * cells


def wrap_round_the_edge(game: Game, cell: Cell) -> Cell:
    """Wraps a cell that is off the board round to the opposite side."""
    return cell[0] % game.level.width, cell[1] % game.level.height


def can_land_on(game: Game, cell: Cell, is_bouncy: bool, bounces: int) -> bool:
    """Whether a bomb comes to rest on the cell. A bouncy one always bounces at least once."""
    return cell in game.level.play_area and game.is_vacant(cell) and (bounces > 0 or not is_bouncy)


def most_bounces(game: Game) -> int:
    """Returns how often a bomb may bounce before it fizzles out: enough to go right round the board."""
    return max(game.level.width, game.level.height)


def fly(game: Game, bomb: Bomb) -> None:
    """Advances a bomb that is held or in the air by one tick.

    The fuse of a player's bomb is paused meanwhile, so that none goes off in a hand.
    """
    if bomb.thrown_from:
        if game.tick >= bomb.laid_at + LOB_TICKS:
            _end_the_lob(game, bomb)
        return
    if bomb.goes_off_at is not None:
        bomb.goes_off_at = max(bomb.goes_off_at + 1, game.tick + SHORTEST_FUSE_TICKS)
    if bomb.is_held and bomb.last_handler is not None:
        _follow(game, bomb, game.players[bomb.last_handler])
    elif bomb.flight and game.tick >= bomb.flight.lands_at:
        _come_down(game, bomb, bomb.flight)


def _take_up(bomb: Bomb, player: Player) -> Bomb:
    """Takes the bomb off the floor, which ends any slide from a kick and any ride on a conveyor."""
    bomb.is_aloft, bomb.slide_direction, bomb.conveyor_direction, bomb.last_handler = True, None, None, player.id
    bomb.roll_end_cell = None
    return bomb


def _follow(game: Game, bomb: Bomb, holder: Player) -> None:
    """Keeps a held bomb with its holder, who drops it on dying or being dazed."""
    bomb.cell, bomb.x, bomb.y = holder.cell, holder.x, holder.y
    if holder.died_at is not None or game.tick < holder.dazed_until:
        launch(game, bomb, holder.facing, cells=1)


def _come_down(game: Game, bomb: Bomb, flight: Flight) -> None:
    if can_land_on(game, bomb.cell, bomb.is_bouncy, flight.bounces):
        bomb.is_aloft, bomb.flight = False, None
        game.emit_cue(Cue.BOMB_STOPPED, bomb)
    elif flight.bounces < most_bounces(game):
        for player in game.living_players:
            if player.cell == bomb.cell and bomb.culprit is not None and game.may_harm(bomb.culprit, player):
                daze(game, player)
        game.emit_cue(Cue.BOMB_BOUNCED, bomb)
        launch(game, bomb, flight.way, cells=1, bounces=flight.bounces + 1)
    else:
        _fizzle(game, bomb)


def daze(game: Game, player: Player) -> None:
    """Dazes the player, unless they are protected or were just dazed.

    Otherwise two throwers could pin a player down for good.
    """
    was_never_dazed = not player.dazed_until
    has_recovered = was_never_dazed or game.tick >= player.dazed_until + game.rules.daze_ticks
    if has_recovered and game.tick >= player.safe_until:
        player.dazed_until, player.dash_direction = game.tick + game.rules.daze_ticks, None
        game.emit_cue(Cue.PLAYER_DAZED, player)


def _end_the_lob(game: Game, bomb: Bomb) -> None:
    if game.is_free(bomb.cell):  # Unlike a player's throw, a lob may land on a cell where somebody stands.
        bomb.is_aloft, bomb.thrown_from = False, None
        game.emit_cue(Cue.BOMB_STOPPED, bomb)
    else:
        _fizzle(game, bomb)


def _fizzle(game: Game, bomb: Bomb) -> None:
    game.bombs.remove(bomb)
    game.emit_cue(Cue.BOMB_SWALLOWED, bomb)  # This is the cue for any bomb that vanishes without a blast.
