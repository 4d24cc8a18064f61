"""How the board reacts in a tick: to players' steps, to weights on plates, to signals, and to the passing of time."""

from bomber.model.grid import Cell
from bomber.model.terrain_kind import ChangeCause
from bomber.sim.board import changes, signals
from bomber.sim.enemies import spawning
from bomber.sim.state.entities import Player
from bomber.sim.state.game import Game
from bomber.sim.state.schedule import NEVER
from bomber.sim.triggers import actions, firing


def start_the_terrain(game: Game) -> None:
    """Starts the timers of the terrain as it was generated. A door that the map has open has its signal on."""
    terrain = game.terrain
    for terrain_cell in terrain.cells_by_terrain:
        # Terrain that changes when its signal goes off, as an open door does, shows that the signal is on now.
        if terrain_cell.signal and ChangeCause.SIGNAL_OFF in terrain.kinds[terrain_cell.kind].becomes:
            game.signals_on_until[terrain_cell.signal] = NEVER
    for terrain_cell, cells in terrain.cells_by_terrain.items():
        changes.schedule_own_change(game, cells, terrain_cell)
    changes.spread_near(game, terrain.spreading)


def update_board(game: Game) -> None:
    if game.tick == 1:  # Each enemy's first phase begins now.
        for enemy in game.enemies:
            spawning.send_phase_signal(game, enemy)
    if game.pending_triggers:
        actions.act_when_due(game)
    for player in game.players:
        cell_stood_on = None if player.leap or player.died_at is not None else player.cell
        if cell_stood_on != player.cell_stood_on:
            _step(game, player, cell_stood_on)
    if game.terrain.plates:
        signals.weigh_plates(game)
    if game.signals_on_until:
        signals.turn_off_expired_signals(game)
    if game.next_change_at <= game.tick:
        changes.run_due_changes(game)


def _step(game: Game, player: Player, entered: Cell | None) -> None:
    """Reacts to a player's move from one cell to another. A player who is leaping or dead is on no cell."""
    left, player.cell_stood_on = player.cell_stood_on, entered
    if left and left in game.terrain.changed_by_feet:
        changes.apply_cause(game, [left], ChangeCause.LEFT)
    if entered and entered in game.terrain.changed_by_feet:
        changes.apply_cause(game, [entered], ChangeCause.ENTERED)
    if game.level.fixtures.triggers:
        firing.on_a_step(game, player, left, entered)
