"""Keys and switches. A switch turns its colour's signal on. A key opens the doors that its holders walk up to."""

from bomber.model.grid import Cell, flood, in_reading_order, neighbours
from bomber.sim.board import changes, signals
from bomber.sim.state.entities import Player
from bomber.sim.state.events import Cue, SignalSent
from bomber.sim.state.game import Game
from bomber.sim.state.schedule import NEVER


def use_keys_and_switches(game: Game, player: Player) -> None:
    """Takes the key or presses the switch under the player, and opens adjacent doors whose key they have."""
    cell = player.cell
    if cell not in game.terrain.bricks:  # A player who walks through a brick can't reach what it hides.
        if cell in game.keys:
            _take_key(game, player)
        elif cell in game.level.fixtures.switches:
            press_switch(game, cell)
    for near in neighbours(cell) if player.keys else ():
        if (colour := game.terrain.at(near).signal) in player.keys and game.terrain.kind_at(near).is_a_door:
            _unlock(game, near, colour)


def is_pressed(game: Game, switch: Cell) -> bool:
    return game.switches_pressed_until.get(switch, 0) > game.tick


def unpressed_switches(game: Game) -> dict[Cell, str]:
    """Returns the colour of each switch that can be pressed."""
    switches = game.level.fixtures.switches
    return {cell: switch.colour for cell, switch in switches.items() if not is_pressed(game, cell)}


def press_switch(game: Game, cell: Cell) -> None:
    """Presses the switch. Pressing a timed one that is down starts its time again."""
    switch, was_pressed = game.level.fixtures.switches[cell], is_pressed(game, cell)
    game.switches_pressed_until[cell] = until = game.tick + switch.hold_ticks if switch.hold_ticks else NEVER
    if not was_pressed:
        game.emit_cue_at(Cue.SWITCH_PRESSED, cell)
        signals.turn_on(game, switch.colour, cell, until)
    elif switch.colour in game.signals_on_until:
        game.signals_on_until[switch.colour] = max(until, game.signals_on_until[switch.colour])


def turn_off_for_good(game: Game, signal: str) -> None:
    """Turns a signal off so that it stays off: its switches come up, and nobody holds its key any more."""
    for cell, switch in game.level.fixtures.switches.items():
        # A switch on which an arena's closing wall has fallen stays down for good.
        if switch.colour == signal and cell not in game.fallen_walls:
            game.switches_pressed_until.pop(cell, None)
    for player in game.players:
        player.keys = tuple(colour for colour in player.keys if colour != signal)
    signals.turn_off(game, signal)


def _take_key(game: Game, player: Player) -> None:
    """Gives the key to the whole team for good, so that no death can put a key out of reach. Triggers hear it."""
    colour = game.keys.pop(player.cell)
    keys = tuple(dict.fromkeys([*player.keys, colour]))
    for teammate in game.team_of(player):
        teammate.keys = keys
    game.emit_cue(Cue.KEY_TAKEN, player)
    game.events.append(SignalSent(game.tick, player.cell, colour))


def _unlock(game: Game, door: Cell, colour: str) -> None:
    """Opens the door, and all of it if it is wide. It stays open although its signal is off."""
    doors = {cell for cell in signals.cells_that_hear(game, colour) if game.terrain.kind_at(cell).is_a_door}
    cells = in_reading_order(flood(door, doors))
    signals.apply_signal_on(game, cells)
    # The cells that are now open drop their pending changes, which could close them again.
    changes.cancel(game, (cell for cell in cells if cell in game.terrain.open_to_heroes))
