"""Points to what is hard to find: a hero in a busy place, and enemies, bombs, friends and the exit just out of view."""

from collections.abc import Container, Iterator, Set
from math import atan2, cos, degrees, dist, sin
from typing import NamedTuple

from bomber.model.artwork import Colour
from bomber.model.grid import Cell, square
from bomber.model.pack import Pack
from bomber.ui.board import shapes
from bomber.ui.board.camera import Camera
from bomber.ui.board.figures import middle_of_a_square
from bomber.ui.board.heroes import SADDLE_CELLS
from bomber.ui.board.render_state import RenderState
from bomber.ui.board.sprite_batch import Point, SpriteBatch
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Box
from bomber.ui.draw.oscillation import Oscillation
from bomber.ui.draw.styles import GOLD, GREEN, INK, RED, with_alpha
from bomber.ui.draw.symbols import Symbol, symbol_texture

MOST_MARKERS = 6
NEAR_CELLS = 4  # An ordinary enemy is marked while it is this near to the view.
FEW_ENEMIES = 3  # With no more than these left, each is marked wherever it is, as a boss always is.
MARKER_CELLS = 0.62
# These lengths are in widths of a marker. The distances are from its middle.
LEAST_GAP, ARROW_DISTANCE = 0.8, 0.68
ARROW_WIDTH, RING_WIDTH, PORTRAIT_WIDTH = 0.55, 1.12, 0.9
ANY_DISTANCE = 10**6
POINTER_CELLS, POINTER_LIFT_CELLS = 0.6, 1.05  # The pointer is the arrow over a hero.
POINTER_BOB = Oscillation(amplitude=0.06, radians_per_second=7)
BUSY_WITHIN_CELLS = 2  # A hero is hard to find this near to a marked area.


class Marker(NamedTuple):
    at: Point
    sheet: textures.Sheet
    colour: Colour
    shown_within_cells: float  # It is shown while its thing is this near to the view.


def point_to_heroes(batch: SpriteBatch, state: RenderState, marked: Set[Cell], covered: Container[Cell]) -> None:
    """Puts an arrow over each hero who is in or near an area `marked` as dangerous, or whom a large enemy may hide.

    Terrain hides the cells in `covered`, so a hero there gets no arrow.
    """
    game = state.game
    behind = {cell for each in game.enemies if each.size_cells > 1 for cell in each.overlapped_cells(each.size_cells)}
    if not (marked or behind):
        return
    for player in game.living_players:
        column, row = player.cell
        near = square((column - BUSY_WITHIN_CELLS, row - BUSY_WITHIN_CELLS), 2 * BUSY_WITHIN_CELLS + 1)
        if player.cell not in covered and (player.cell in behind or not marked.isdisjoint(near)):
            x, y = state.position_in_flight(player, player.leap) if player.leap else state.position(player)
            lift = POINTER_LIFT_CELLS + (SADDLE_CELLS if player.powers.mount else 0) + POINTER_BOB.at(state.seconds)
            batch.put_sized(shapes.arrowhead(), (x, y - lift), POINTER_CELLS, degrees=90)


def off_screen(state: RenderState, pack: Pack, shown: Box, covered: Container[Cell], is_dark: bool) -> list[Marker]:
    """Returns the nearest markers for what is outside the `shown` cells. Terrain hides those in `covered`."""
    gaps = []
    for marker in _candidates(state, pack, shown, covered, is_dark):
        x, y = marker.at[0] + 0.5, marker.at[1] + 0.5
        gap = max(shown.left - x, x - shown.right, shown.top - y, y - shown.bottom)
        if 0 < gap <= marker.shown_within_cells:
            gaps.append((gap, marker))
    return [marker for _, marker in sorted(gaps, key=lambda pair: pair[0])[:MOST_MARKERS]]


def _candidates(
    state: RenderState, pack: Pack, shown: Box, covered: Container[Cell], is_dark: bool
) -> Iterator[Marker]:
    game, well_inside = state.game, shown.inset(1, 1)
    for enemy in () if is_dark else game.enemies:
        if not well_inside.holds(*enemy.cell) and enemy.cell not in covered:
            is_a_boss = bool(game.rules.enemies[enemy.kind].later_phases)
            is_sought = is_a_boss or len(game.enemies) <= FEW_ENEMIES
            sheet = textures.Sheet.of(pack.enemy_looks[enemy.kind].in_phase(enemy.phase))
            at = middle_of_a_square(state.position(enemy), enemy.size_cells)
            yield Marker(at, sheet, RED, ANY_DISTANCE if is_sought else NEAR_CELLS)
    for bomb in game.bombs:
        if bomb.cell not in covered:
            yield Marker(bomb.cell, textures.BOMB, GOLD, bomb.blast.range_cells)
    for friend in game.friends:
        yield Marker(state.position(friend), textures.Sheet.of(pack.enemy_looks[friend.kind]), GREEN, ANY_DISTANCE)
    # An exit that was open from the start opened at tick 0, and gets no marker.
    if (exit_ := game.level.exit) and game.exit_opened_at and exit_ not in game.terrain.bricks:
        yield Marker(exit_, textures.EXIT_BEACON, GREEN, ANY_DISTANCE)


def draw_markers(batch: SpriteBatch, markers: list[Marker], camera: Camera) -> None:
    """Draws in the window's pixels: each marker is a portrait with an arrow, on the edge of the view."""
    side = batch.viewport.px(MARKER_CELLS)
    edge, disc = batch.viewport.room_px.inset(side, side), symbol_texture(Symbol.DISC, side, side)
    taken: list[Point] = []
    for marker in markers:
        true_x, true_y = camera.to_window_px(marker.at)
        x, y = max(edge.left, min(true_x, edge.right)), max(edge.top, min(true_y, edge.bottom))
        if any(dist((x, y), other) < LEAST_GAP * side for other in taken):  # A nearer thing's marker is there already.
            continue
        taken.append((x, y))
        angle, arrow = atan2(true_y - y, true_x - x), shapes.arrowhead()
        scale = ARROW_WIDTH * side / arrow.width
        tip = x + ARROW_DISTANCE * side * cos(angle), y + ARROW_DISTANCE * side * sin(angle)
        batch.pool.put(arrow, *tip, (scale, scale), degrees(angle), marker.colour)
        batch.pool.put(disc, x, y, (RING_WIDTH, RING_WIDTH), colour=with_alpha(marker.colour, 0.9))
        batch.pool.put(disc, x, y, colour=with_alpha(INK, 0.9))
        batch.pool.put(textures.frame(marker.sheet, batch.theme, round(side * PORTRAIT_WIDTH)), x, y)
