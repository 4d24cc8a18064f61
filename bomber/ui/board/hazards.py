"""Draws what warns of danger: marked cells, a battle's closing walls, and eyes in the dark."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from math import sin

from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, square, with_neighbours
from bomber.model.terrain_kind import WALL
from bomber.paint.terrain import TerrainArt
from bomber.sim import Game
from bomber.sim.battle.closing_walls import marked_cells
from bomber.sim.board import changes
from bomber.sim.state.entities import Activity
from bomber.ui.board import shapes
from bomber.ui.board.figures import middle_of_a_square
from bomber.ui.board.lights import Lights
from bomber.ui.board.render_state import RenderState
from bomber.ui.board.sprite_batch import SpriteBatch
from bomber.ui.draw import textures
from bomber.ui.draw.styles import WHITE, with_alpha

LEAST_AREA_CELLS = 16  # This many marks together are drawn as one area.
AREA_GAP_CELLS = 3  # Marks are together if they are at most this far apart.
DROP_SHARE = 0.2  # A closing wall is seen to fall for the last part of its warning.
EYE_COLOUR = (255, 236, 140, 255)
BLINK_PERIOD_SECONDS, EYES_SHUT_SECONDS = 3.7, 0.12
BLINK_STAGGER_SECONDS = 0.61  # Each enemy blinks this long before the one made before it.


def draw_warnings(batch: SpriteBatch, state: RenderState, art: TerrainArt, lights: Lights) -> set[Cell]:
    """Marks the cells that enemies aim at, and those whose terrain is about to hurt or block.

    A bold mark on each cell of a large area would bury the figures, so an area is tinted and has a bold edge instead.
    Returns the cells of such areas.
    """
    pulse = 0.92 + 0.08 * sin(state.seconds * 14)
    opacities: dict[Cell, float] = dict.fromkeys(_targets(state.game), 1)
    for cell, change in changes.warned_changes(state.game):
        visibility, picture = lights.visibility_at(cell, state), art.look_of_kind(change.into.kind).warning_picture
        if not picture:
            opacities.setdefault(cell, visibility)
        elif visibility:
            mark = batch.first_frame(textures.Sheet(picture))
            batch.put(mark, cell, (pulse, pulse), colour=with_alpha(WHITE, visibility))
    edges = _edges_of_areas(frozenset(opacities))
    for cell, opacity in opacities.items():
        if opacity and cell in edges:
            tile = shapes.danger_tile(batch.viewport.cell_size_px, edges[cell])
            batch.put(tile, cell, colour=with_alpha(WHITE, opacity))
        elif opacity:
            batch.put(batch.first_frame(textures.TARGET), cell, (pulse, pulse), colour=with_alpha(WHITE, opacity))
    return set(edges)


@lru_cache(maxsize=1)
def _edges_of_areas(marked: frozenset[Cell]) -> dict[Cell, tuple[Direction, ...]]:
    """Returns the marked cells that have many others near them, each with its sides that face an unmarked cell."""
    edges: dict[Cell, tuple[Direction, ...]] = {}
    unseen = set(marked)
    while unseen:
        group = [unseen.pop()]
        for x, y in group:  # The list grows as the loop finds more of the group.
            near = unseen.intersection(square((x - AREA_GAP_CELLS, y - AREA_GAP_CELLS), 2 * AREA_GAP_CELLS + 1))
            unseen -= near
            group += near
        if len(group) >= LEAST_AREA_CELLS:
            edges |= {cell: tuple(way for way in DIRECTIONS if beside(cell, way) not in marked) for cell in group}
    return edges


def _targets(game: Game) -> Iterator[Cell]:
    for enemy in game.enemies:
        yield from enemy.target_cells
        if enemy.activity is Activity.WARNING and not enemy.target_cells and game.kind_of(enemy).is_a_boss_or_nest:
            # A boss that is about to sprint has not chosen its lane yet, so every way that it may go is marked.
            yield from filter(game.is_free, with_neighbours(enemy.cells))
    # Only a bomb that an enemy threw has `thrown_from`. One that a player threw has a `flight`.
    yield from (bomb.cell for bomb in game.bombs if bomb.thrown_from or bomb.flight)


def fallen_wall_cells(game: Game) -> Sequence[Cell]:
    """Returns the cells of the closing walls that have fallen. Any other terrain that closes in has its usual look."""
    return game.fallen_walls if game.rules.closing_kind == WALL else ()


def draw_closing_walls(blocks: SpriteBatch, warnings: SpriteBatch, game: Game) -> None:
    for cell in fallen_wall_cells(game):
        blocks.put(blocks.first_frame(textures.CLOSING_WALL), cell)
    for falls_at, cell in marked_cells(game):
        share_left = (falls_at - game.tick) / game.rules.closing_warning_ticks
        warnings.put(warnings.first_frame(textures.TARGET), cell)
        if share_left < DROP_SHARE and game.rules.closing_kind == WALL:
            height = share_left / DROP_SHARE  # It falls from 1 to 0. A higher wall is larger and fainter.
            at, size = (cell[0], cell[1] - 1.2 * height), 1 + 0.4 * height
            warnings.put(
                warnings.first_frame(textures.CLOSING_WALL), at, (size, size), colour=with_alpha(WHITE, 1.2 - height)
            )


def draw_eyes(batch: SpriteBatch, state: RenderState, covered: Container[Cell], lights: Lights) -> None:
    """Draws the eyes of the enemies that are out of sight in a dark level. A `covered` cell hides even the eyes."""
    for enemy in state.game.enemies:
        x, y = at = middle_of_a_square(state.position(enemy), enemy.size_cells)
        # The eyes fade out well before the enemy is fully lit.
        opacity = 1 - 1.6 * lights.visibility_at(at, state, radius=(enemy.size_cells - 1) / 2)
        is_blinking = (state.seconds + enemy.id * BLINK_STAGGER_SECONDS) % BLINK_PERIOD_SECONDS < EYES_SHUT_SECONDS
        if opacity > 0 and not is_blinking and enemy.cell not in covered:
            batch.put_sized(shapes.eyes(), (x, y - 0.1), 0.5 * enemy.size_cells, colour=with_alpha(EYE_COLOUR, opacity))
