"""Draws keys and switches, and on each door the sign that says which of them opens it."""

from math import sin

from arcade import Texture

from bomber.model.roles import COLOURS
from bomber.paint.sheets import FixtureRow
from bomber.sim.board.locks import is_pressed, unpressed_switches
from bomber.ui.board.brush import Brush
from bomber.ui.board.moment import Moment
from bomber.ui.draw import textures


def draw_openers(brush: Brush, moment: Moment) -> None:
    """Draws the switches and keys that no brick hides."""
    game, terrain = moment.game, moment.game.terrain
    for cell, switch in game.level.fixtures.switches.items():
        if cell not in terrain.bricks:
            row = FixtureRow.SWITCH if not is_pressed(game, cell) else FixtureRow.PRESSED_SWITCH
            brush.put(_picture(brush, row, switch.colour), cell)
    for (x, y), colour in game.keys.items():
        if (x, y) not in terrain.bricks:
            brush.put(_picture(brush, FixtureRow.KEY, colour), (x, y - 0.06 - 0.06 * sin(moment.seconds * 4 + x)))


def draw_signs(brush: Brush, moment: Moment, shows_hidden: bool) -> None:
    """Draws the sign on every door, even one with a designer's own tile. It pulses once somebody has the key.

    With `shows_hidden`, it also draws the keys and switches that are under bricks.
    """
    game, terrain = moment.game, moment.game.terrain
    colours_held = {colour for player in game.players for colour in player.keys}
    for cell, colour in terrain.doors.items():
        size = 1.15 + 0.15 * sin(moment.seconds * 6) if colour in colours_held else 1
        brush.put(_picture(brush, FixtureRow.SIGN, colour), cell, stretch=(size, size))
    if not shows_hidden:
        return
    for row, openers in ((FixtureRow.KEY, game.keys), (FixtureRow.SWITCH, unpressed_switches(game))):
        for cell in terrain.bricks.intersection(openers):
            brush.put(_picture(brush, row, openers[cell]), cell, stretch=(0.8, 0.8))


def _picture(brush: Brush, row: FixtureRow, colour: str) -> Texture:
    return textures.frame(textures.FIXTURES, brush.theme, brush.viewport.px(1), row, COLOURS.index(colour))
