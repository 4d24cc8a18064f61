"""Draws items and the exit, and the hints that show where they are hidden."""

from bomber.model.grid import Cell
from bomber.model.pack import Pack
from bomber.model.units import TICKS_PER_SECOND
from bomber.sim.campaign.exits import glinting_bricks
from bomber.ui.board.render_state import RenderState
from bomber.ui.board.sprite_batch import SpriteBatch, looping_frame, one_shot_frame
from bomber.ui.draw import textures
from bomber.ui.draw.oscillation import Oscillation
from bomber.ui.draw.styles import WHITE, with_alpha

BARS_SLIDE_SECONDS = 0.4
# Lengths are in cells, and a lift is a distance up.
ITEM_FRAMES_PER_SECOND, ITEM_LIFT = 8, Oscillation(amplitude=0.04, radians_per_second=4, middle=0.04)
HIDDEN_ITEM_CELLS = 0.8
SPARKLE_CELLS, SPARKLE_FRAMES_PER_SECOND = 0.8, 7
# The sparkles on a glinting brick. Each has an offset, a scale, and a head start in frames.
SPARKLES = ((-0.15, -0.15), 1, 0), ((0.22, 0.2), 0.6, 2)
BEACON_LIFT, BEACON_BOB = 0.25, Oscillation(amplitude=0.08, radians_per_second=5)
HALO_CELLS, HALO_OPACITY = 1.9, Oscillation(amplitude=0.15, radians_per_second=3, middle=0.5)


class Prizes:
    def __init__(self, pack: Pack) -> None:
        self._item_sheets = {name: textures.Sheet.of(look) for name, look in pack.item_looks.items()}

    def draw(self, batch: SpriteBatch, state: RenderState) -> None:
        game, now, bricks = state.game, state.seconds, state.game.terrain.bricks
        if game.level.exit and game.level.exit not in bricks:
            _draw_exit(batch, game.level.exit, state)
        for (x, y), name in game.items.items():
            if (x, y) not in bricks:
                frames = batch.frame_rows(self._item_sheets[name])[0]
                batch.put(looping_frame(frames, now * ITEM_FRAMES_PER_SECOND), (x, y - ITEM_LIFT.at(now, phase=x)))

    def draw_hints(self, batch: SpriteBatch, state: RenderState, shows_hidden: bool) -> None:
        """Draws what goes on top of the bricks: glints, the exit's beacon and, with `shows_hidden`, hidden items."""
        game, now, bricks = state.game, state.seconds, state.game.terrain.bricks
        sparkles = batch.frame_rows(textures.SPARKLE, SPARKLE_CELLS)[0]
        for x, y in glinting_bricks(game):
            for (dx, dy), scale, head_start in SPARKLES:
                frame = looping_frame(sparkles, now * SPARKLE_FRAMES_PER_SECOND + x + head_start)
                batch.put(frame, (x + dx, y + dy), stretch=(scale, scale))
        if shows_hidden:
            for cell in bricks.intersection(game.items):
                batch.put(batch.first_frame(self._item_sheets[game.items[cell]], HIDDEN_ITEM_CELLS), cell)
        # An exit that was open from tick 0 gets no beacon, unless it is under a brick.
        shows_beacon = (
            (game.exit_is_revealed or shows_hidden) if game.level.exit in bricks else bool(game.exit_opened_at)
        )
        if game.level.exit and shows_beacon and not game.outcome:
            x, y = game.level.exit
            batch.put(batch.first_frame(textures.EXIT_BEACON), (x, y - BEACON_LIFT + BEACON_BOB.at(now)))


def _draw_exit(batch: SpriteBatch, cell: Cell, state: RenderState) -> None:
    """Draws the bars over the exit, which slide away when it opens, and after that a glow."""
    match state.game.exit_opened_at:
        case None:
            share_open = 0.0
        case 0:  # The exit was open from the start.
            share_open = 1
        case opened_at:
            share_open = (state.tick - opened_at) / TICKS_PER_SECOND / BARS_SLIDE_SECONDS
    if share_open < 1:
        batch.put(one_shot_frame(batch.frame_rows(textures.EXIT_BARS)[0], share_open), cell)
    else:
        glow = with_alpha(WHITE, HALO_OPACITY.at(state.seconds))
        batch.put(batch.first_frame(textures.HALO, HALO_CELLS), cell, colour=glow)
