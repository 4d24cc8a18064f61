"""Draws what special bombs put on the board: the marks of their areas, vortexes, bomblets and sparks.

A bomblet is a shard, or a bomb that has clung to or run into somebody.
`covered` is the cells whose terrain hides what is in them.
"""

from collections.abc import Container
from math import sin

from bomber.model.artwork import Colour
from bomber.model.grid import DIRECTIONS, Cell, beside
from bomber.model.pack import SPARK_FRAMES, Pack
from bomber.sim.bombs import vortex
from bomber.sim.bombs.area import area_of
from bomber.sim.state.entities import Bomb, Bomblet, Enemy
from bomber.ui.board import shapes
from bomber.ui.board.figures import middle_of_a_square
from bomber.ui.board.render_state import RenderState, arc
from bomber.ui.board.sprite_batch import Point, SpriteBatch, looping_frame
from bomber.ui.board.viewport import FIGURE_SIZE_CELLS
from bomber.ui.draw import textures
from bomber.ui.draw.styles import HOT, WHITE, with_alpha

HOP_TICKS = 18  # How long a bomblet is seen in the air.
HOP_HEIGHT_CELLS = 1.1
SHARD_SIZE, CLINGING_SIZE = 0.55, 0.75  # As shares of a bomb's size.
SPARK_GROWS_TICKS, SPARK_FADES_TICKS = 5, 10
FAINTEST_MARK = 0.6  # The opacity of a new bomb's marks, which grows to 1 as its fuse burns.
WHIRL_DEGREES_PER_SECOND = -420


def draw_areas(batch: SpriteBatch, state: RenderState, pack: Pack, covered: Container[Cell]) -> None:
    """Marks where each special bomb will act: a square for flames, corners for sparks, and dashes round the rest."""
    game = state.game
    for bomb in game.bombs:
        if bomb.blast.traits and not (bomb.is_aloft or bomb.cell in covered):
            _draw_area(batch, bomb, state, (*pack.bomb_look(bomb.blast.kind).colour, 255))
    for bomblet in game.bomblets:
        if bomblet.cell not in covered:
            colour = (*pack.bomb_look(bomblet.blast.kind).colour, 255)
            size = 0.94 + 0.06 * sin(state.seconds * 14)
            for cell in bomblet.blast.cells(bomblet.cell, game.terrain.in_reach_of_blasts, game.terrain.bricks):
                batch.put_sized(shapes.corners(), cell, size, colour=colour)


def _draw_area(batch: SpriteBatch, bomb: Bomb, state: RenderState, colour: Colour) -> None:
    game = state.game
    area = area_of(bomb.blast, bomb.cell, game.terrain)
    # A bomb that waits for a remote control has no `goes_off_at`, and is drawn as if half its fuse were left.
    ticks_left = game.rules.fuse_ticks / 2 if bomb.goes_off_at is None else bomb.goes_off_at - state.tick
    faded = with_alpha(colour, max(FAINTEST_MARK, 1 - (1 - FAINTEST_MARK) * ticks_left / game.rules.fuse_ticks))
    for cell in area.burnt:
        batch.put_sized(shapes.cell_square(), cell, cells=1, colour=faded)
    # Sparks fall on these cells, either as the bomb goes off or when its shards burst.
    for cell in (area.splashed | area.sharded) - area.burnt:
        batch.put_sized(shapes.corners(), cell, cells=0.94, colour=faded)
    reach = area.in_trait_reach | area.in_cling_reach
    for x, y in reach:
        for dx, dy in DIRECTIONS:
            if beside((x, y), (dx, dy)) not in reach:
                batch.put_sized(
                    shapes.dashes(), (x + dx / 2, y + dy / 2), cells=1, degrees=90 if dx else 0, colour=faded
                )
    if (traits := bomb.blast.traits) and (so_far := vortex.ticks_of_pulling(game, bomb)) is not None:
        share = so_far / traits.pull_ticks
        cells, degrees = (1 + 1.6 * traits.pull_cells) * (1 - 0.6 * share**2), WHIRL_DEGREES_PER_SECOND * state.seconds
        batch.put_sized(shapes.whirl(), state.position(bomb), cells, degrees, with_alpha(colour, min(1, 5 * share)))


def draw_sparks(batch: SpriteBatch, state: RenderState, pack: Pack, covered: Container[Cell]) -> None:
    for cell, spark in state.game.sparks.items():
        if cell in covered or cell in state.game.flames:
            continue
        look = pack.bomb_look(spark.blast.kind)
        size = max(0.3, min(1, (state.tick - spark.lit_at + 1) / SPARK_GROWS_TICKS))
        opacity = max(0, min(1, (spark.ends_at - state.tick) / SPARK_FADES_TICKS))
        sheet = textures.Sheet(look.spark, SPARK_FRAMES, most_rows=1) if look.spark else textures.SPARKLE
        frames = batch.frame_rows(sheet)[0]
        batch.put_sized(shapes.dot(), cell, cells=1.5 * size, colour=with_alpha((*look.colour, 255), 0.45 * opacity))
        x, y = cell
        frames_ahead = x + 2 * y  # Neighbouring sparks flicker out of step.
        frame = looping_frame(frames, state.seconds * 12 + frames_ahead)
        batch.put(frame, cell, (size, size), colour=with_alpha(WHITE if look.spark else (*look.colour, 255), opacity))


def draw_bomblets(
    batch: SpriteBatch, state: RenderState, pack: Pack, covered: Container[Cell], options_allow_flashing: bool
) -> None:
    for bomblet in state.game.bomblets:
        if bomblet.cell in covered:
            continue
        age = state.tick - bomblet.left_at  # The ticks since it set off from `came_from`.
        height = HOP_HEIGHT_CELLS if bomblet.came_from != bomblet.cell else 0
        at = arc(bomblet.came_from, _resting_place(bomblet, state), age / HOP_TICKS, height)
        share_burnt = age / (bomblet.bursts_at - bomblet.left_at)
        pulse = sin(40 * share_burnt**2)
        size = (SHARD_SIZE if bomblet.carrier is None else CLINGING_SIZE) * (1 + 0.1 * pulse)
        sheet = textures.bomb_sheet(pack.bomb_look(bomblet.blast.kind))
        lit_fuse_frames = batch.frame_rows(sheet, FIGURE_SIZE_CELLS)[0]
        # Near its end it blinks hot, or stays hot for a player who has turned flashes off.
        colour = HOT if share_burnt > 0.6 and (pulse > 0 or not options_allow_flashing) else WHITE
        batch.put(
            looping_frame(lit_fuse_frames, state.seconds * 12),
            at,
            (size, size),
            degrees=360 * min(1, age / HOP_TICKS),
            colour=colour,
        )


def _resting_place(bomblet: Bomblet, state: RenderState) -> Point:
    """Returns its cell, or the head of whoever carries it."""
    if bomblet.carrier is None:
        return bomblet.cell
    for carrier in (*state.game.enemies, *state.game.players):
        if carrier.id == bomblet.carrier:
            x, y = middle_of_a_square(state.position(carrier), carrier.size_cells if isinstance(carrier, Enemy) else 1)
            return x + 0.15, y - 0.5
    return bomblet.cell
