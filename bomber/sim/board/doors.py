"""Doors, and the keys and switches that open them."""

from collections.abc import Collection

from bomber.model.grid import Cell, flood, in_reading_order, neighbours
from bomber.sim.state.entities import Player
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game


def use_keys_and_switches(game: Game, player: Player) -> None:
    """Takes the key or presses the switch under the player, and opens adjacent doors whose key they have."""
    terrain, cell = game.terrain, player.cell
    if cell in terrain.keys and cell not in terrain.bricks:
        _take_key(game, player)
    elif cell in terrain.switches and cell not in terrain.bricks:
        press_switch(game, cell)
    for near in neighbours(cell) if player.keys else ():
        if (colour := game.terrain.doors.get(near)) in player.keys:
            _open(game, flood(near, _doors_of(game, colour)))  # A wide door opens as one.


def press_switch(game: Game, cell: Cell) -> None:
    colour = game.terrain.switches[cell]
    game.terrain = game.terrain.without_opener(cell)
    game.cue_at(Cue.SWITCH_PRESSED, cell)
    _open(game, _doors_of(game, colour))


def _take_key(game: Game, player: Player) -> None:
    """Gives the key to the whole team for good, so that no death can put a key out of reach."""
    keys = tuple(dict.fromkeys([*player.keys, game.terrain.keys[player.cell]]))
    for teammate in game.team_of(player):
        teammate.keys = keys
    game.terrain = game.terrain.without_opener(player.cell)
    game.cue(Cue.KEY_TAKEN, player)


def _doors_of(game: Game, colour: str | None) -> set[Cell]:
    return {cell for cell, door_colour in game.terrain.doors.items() if door_colour == colour}


def _open(game: Game, cells: Collection[Cell]) -> None:
    game.terrain = game.terrain.with_doors_open(cells)
    for cell in in_reading_order(cells):
        game.cue_at(Cue.DOOR_OPENED, cell)
