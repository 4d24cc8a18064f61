"""Signals, and the plates that send them. A signal is a name that is on or off, and a door's colour is one."""

from bomber.model.grid import Cell, in_reading_order
from bomber.model.terrain_kind import ChangeCause
from bomber.sim.board import changes
from bomber.sim.state.events import Cue, SignalSent
from bomber.sim.state.game import Game
from bomber.sim.state.schedule import NEVER


def turn_on(game: Game, signal: str, source: Cell, until: int = NEVER) -> None:
    """Turns the signal on, until that tick at least. Triggers hear it even if it was on already."""
    game.signals_on_until[signal] = max(until, game.signals_on_until.get(signal, 0))
    game.events.append(SignalSent(game.tick, source, signal))
    listeners = cells_that_hear(game, signal)
    _call_off(game, listeners, ChangeCause.SIGNAL_OFF)  # A door that was waiting to shut now stays open.
    apply_signal_on(game, listeners)


def turn_off(game: Game, signal: str) -> None:
    game.signals_on_until.pop(signal, None)
    listeners = cells_that_hear(game, signal)
    _call_off(game, listeners, ChangeCause.SIGNAL_ON)
    changes.apply_cause(game, listeners, ChangeCause.SIGNAL_OFF)


def _call_off(game: Game, cells: list[Cell], cause: ChangeCause) -> None:
    """Cancels the change with this cause on the cells where it may be pending. A cell's own timer starts afresh."""
    for terrain_cell, group in game.terrain.group_by_terrain(cells).items():
        if cause in game.terrain.kinds[terrain_cell.kind].becomes:
            changes.cancel(game, group)
            changes.schedule_own_change(game, group, terrain_cell)


def apply_signal_on(game: Game, cells: list[Cell]) -> None:
    """Changes these cells as their signal coming on does."""
    doors = [cell for cell in cells if game.terrain.kind_at(cell).is_a_door]
    changes.apply_cause(game, cells, ChangeCause.SIGNAL_ON)
    for cell in doors:
        game.emit_cue_at(Cue.DOOR_OPENED, cell)


def cells_that_hear(game: Game, signal: str) -> list[Cell]:
    terrain = game.terrain
    return in_reading_order(
        cell for cell in terrain.signal_receiver_cells if terrain.non_plain_cells[cell].signal == signal
    )


def turn_off_expired_signals(game: Game) -> None:
    for signal in sorted(signal for signal, until in game.signals_on_until.items() if until <= game.tick):
        turn_off(game, signal)


def weigh_plates(game: Game) -> None:
    """Keeps the signal of each pressure plate on while something is on it."""
    terrain = game.terrain
    for cell in sorted(weighted_plates(game)):
        # A cell holds a stack of terrain, so the plate may lie beneath something else.
        plate = next(layer for layer in terrain.at(cell).layers() if terrain.kinds[layer.kind].sends_when_weighted)
        # Signals that are due are turned off later in this same tick, so this one must last until the next at least.
        until = game.tick + 1 + plate.hold_ticks
        if plate.signal in game.signals_on_until:
            game.signals_on_until[plate.signal] = max(until, game.signals_on_until[plate.signal])
        elif plate.signal:
            game.emit_cue_at(Cue.PLATE_PRESSED, cell)
            turn_on(game, plate.signal, cell, until)


def weighted_plates(game: Game) -> frozenset[Cell]:
    """Returns the plates that have a hero, an enemy, a friend, a bomb or a block on them."""
    terrain = game.terrain
    weights = [player.cell for player in game.living_players if not player.leap]  # A leaping hero is in the air.
    weights += [cell for walker in (*game.enemies, *game.friends) for cell in walker.cells]
    weights += [bomb.cell for bomb in game.lying_bombs]
    # A plate that heroes can't enter has a block on it.
    return terrain.plates.intersection(weights) | (terrain.plates - terrain.open_to_heroes)
