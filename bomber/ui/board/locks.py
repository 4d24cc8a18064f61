"""Draws keys and switches, the coloured signs that show which plate opens which door, and the timers of signals."""

from math import ceil

from arcade import Texture

from bomber.model.grid import Cell
from bomber.model.roles import DOOR_COLOURS
from bomber.model.terrain import Terrain
from bomber.model.units import TICKS_PER_SECOND
from bomber.paint.sheets import FixtureRow
from bomber.paint.terrain import TerrainArt
from bomber.sim.board.locks import is_pressed
from bomber.sim.state.schedule import NEVER
from bomber.ui.board import shapes
from bomber.ui.board.render_state import RenderState
from bomber.ui.board.sprite_batch import SpriteBatch
from bomber.ui.draw import textures
from bomber.ui.draw.oscillation import Oscillation
from bomber.ui.draw.styles import RED, WHITE, with_alpha

DIAL_CELLS, DIAL_STEPS = 0.92, 24
HURRY_TICKS = TICKS_PER_SECOND  # A dial turns red for this long before it runs out.
KEY_LIFT_CELLS = Oscillation(amplitude=0.06, radians_per_second=4, middle=0.06)
RAISED_PLATE_CELLS = 0.05
LOW_SIGN_OPACITY = 0.6  # On a pressed plate or an open door.
UNLOCKABLE_SIGN_SCALE = Oscillation(amplitude=0.15, radians_per_second=6, middle=1.15)
SCALE_ON_A_BRICK = 0.8, 0.8  # For a key or a switch that is shown on its brick.


class Locks:
    def __init__(self, art: TerrainArt, terrain: Terrain, wall_height_cells: float) -> None:
        self._art, self._wall_height_cells = art, wall_height_cells
        plates = terrain.layers_where(lambda kind: kind.sends_when_weighted).values()
        # This is the longest time that any plate keeps each signal on. In sorted order, the longest is stored last.
        self._plate_ticks = {
            plate.signal: plate.hold_ticks for plate in sorted(plates, key=lambda plate: plate.hold_ticks)
        }

    def draw_floor(self, batch: SpriteBatch, state: RenderState, pressed_plates: frozenset[Cell]) -> None:
        """Draws the switches and keys that no brick hides, and the signs on plates and open doors."""
        game, terrain = state.game, state.game.terrain
        for cell, switch in game.level.fixtures.switches.items():
            if cell not in terrain.bricks:
                row = FixtureRow.PRESSED_SWITCH if is_pressed(game, cell) else FixtureRow.SWITCH
                batch.put(_picture(batch, row, switch.colour), cell)
                _draw_time_left(batch, cell, game.switches_pressed_until.get(cell, 0) - state.tick, switch.hold_ticks)
        for (x, y), colour in game.keys.items():
            if (x, y) not in terrain.bricks:
                batch.put(_picture(batch, FixtureRow.KEY, colour), (x, y - KEY_LIFT_CELLS.at(state.seconds, phase=x)))
        for cell in (terrain.plates | terrain.signal_receiver_cells) & terrain.open_to_heroes:
            if signal := terrain.at(cell).signal:
                is_up = cell in terrain.plates and cell not in pressed_plates
                sign = _picture(batch, FixtureRow.SIGN, self._art.colour_of_signal(signal))
                lift, opacity = (RAISED_PLATE_CELLS, 1.0) if is_up else (0, LOW_SIGN_OPACITY)
                batch.put(sign, (cell[0], cell[1] - lift), colour=with_alpha(WHITE, opacity))
                if game.signals_on_until.get(signal, NEVER) < NEVER and cell not in pressed_plates:
                    _draw_time_left(
                        batch, cell, game.signals_on_until[signal] - state.tick, self._longest_hold(state, signal)
                    )

    def draw_signs(self, batch: SpriteBatch, state: RenderState, shows_hidden: bool) -> None:
        """Draws the sign on each shut door, even one with a designer's own tile. It pulses once somebody has the key.

        With `shows_hidden`, it also draws the keys and switches that are under bricks.
        """
        game, terrain = state.game, state.game.terrain
        # A key opens the doors whose signal is named after its colour.
        colours_held = {colour for player in game.players for colour in player.keys}
        for x, y in terrain.signal_receiver_cells - terrain.open_to_heroes:
            if signal := terrain.at((x, y)).signal:
                size = UNLOCKABLE_SIGN_SCALE.at(state.seconds) if signal in colours_held else 1
                sign = _picture(batch, FixtureRow.SIGN, self._art.colour_of_signal(signal))
                lift, door_height_cells = self._wall_height_cells / 2, 1 + self._wall_height_cells
                batch.put(sign, (x, y - lift), stretch=(size, size * door_height_cells))
        if shows_hidden:
            for cell, colour in game.level.fixtures.key_and_switch_colours.items():
                if cell in terrain.bricks:
                    row = FixtureRow.KEY if cell in game.keys else FixtureRow.SWITCH
                    batch.put(_picture(batch, row, colour), cell, stretch=SCALE_ON_A_BRICK)

    def _longest_hold(self, state: RenderState, signal: str) -> int:
        switches = state.game.level.fixtures.switches.values()
        return max([self._plate_ticks.get(signal, 0), *(each.hold_ticks for each in switches if each.colour == signal)])


def _draw_time_left(batch: SpriteBatch, cell: Cell, ticks_left: float, all_ticks: int) -> None:
    if all_ticks and ticks_left > 0:
        dial = shapes.dial(min(ceil(DIAL_STEPS * ticks_left / all_ticks) / DIAL_STEPS, 1))
        batch.put_sized(dial, cell, DIAL_CELLS, colour=RED if ticks_left < HURRY_TICKS else WHITE)


def _picture(batch: SpriteBatch, row: FixtureRow, colour: str) -> Texture:
    cell_px, column = batch.viewport.px(1), DOOR_COLOURS.index(colour)
    return textures.frame(textures.FIXTURES, batch.theme, cell_px, row, column)
