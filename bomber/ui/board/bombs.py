"""Bombs and mines, each with its owner's emblem when several play.

Only an enemy's lob has `thrown_from`, and only a player's throw has a `flight`. A bomb's `culprit` is the player who
laid it or last moved it.
"""

from math import sin, tau

from bomber.model.artwork import Colour
from bomber.model.pack import BombLook
from bomber.sim import Game
from bomber.sim.bombs.throwing import LOB_TICKS
from bomber.sim.state.entities import Bomb
from bomber.ui.board.render_state import RenderState, arc
from bomber.ui.board.sprite_batch import Point, SpriteBatch, looping_frame
from bomber.ui.board.viewport import FIGURE_SIZE_CELLS
from bomber.ui.draw import sides, textures
from bomber.ui.draw.styles import HOT, WHITE, with_alpha

PULSES_PER_FUSE = 7  # A bomb's pulses quicken towards the end of its fuse.
HOT_FROM_SHARE = 0.7  # A bomb flashes once this share of its fuse has burnt.
LOB_HEIGHT_CELLS = 1.8
HELD_HEIGHT_CELLS = 0.85
ROLL_DEGREES_PER_CELL = 150
EMBLEM_CELLS = 0.42
UNDERFOOT_SIZE, UNDERFOOT_DROP_CELLS = 0.75, 0.22
ENEMY_BOMB_TINT = (150, 255, 120, 255)
# Columns of the mine's sprite sheet. Columns 0 and 1 blink while it arms.
ARMED_MINE_COLUMN, TRIGGERED_MINE_COLUMN = 2, 3


def draw_mines(batch: SpriteBatch, state: RenderState) -> None:
    for mine in state.game.mines:
        frames = batch.frame_rows(textures.MINE, FIGURE_SIZE_CELLS)[0]
        is_armed = state.game.tick >= mine.armed_at
        batch.put(frames[ARMED_MINE_COLUMN if is_armed else int(state.seconds * 8) % 2], mine.cell)
        draw_emblem(
            batch, state.game, mine.owner, mine.cell, size=0.8, colour=with_alpha(WHITE, 0.65 if is_armed else 1)
        )


def draw_bomb(
    batch: SpriteBatch, bomb: Bomb, look: BombLook, state: RenderState, options_allow_flashing: bool, is_underfoot: bool
) -> None:
    """Draws a bomb. One that a hero stands on is drawn smaller and at the hero's feet, so that both show."""
    at = _position(bomb, state)
    tick, now = state.tick, state.seconds
    if is_underfoot:
        at = at[0], at[1] + UNDERFOOT_DROP_CELLS
    if bomb.was_a_mine:
        batch.put(
            batch.frame_rows(textures.MINE, FIGURE_SIZE_CELLS)[0][TRIGGERED_MINE_COLUMN],
            at,
            stretch=(1 + 0.08 * sin(now * 50), 1),
        )
        return
    # Row 0 has a burning fuse, and row 1, if there is one, waits for the remote.
    rows = batch.frame_rows(textures.bomb_sheet(look), FIGURE_SIZE_CELLS)
    party = state.game.setup.party
    if party.has_teammates and bomb.culprit is not None:
        batch.put(
            batch.first_frame(textures.RING, cells=1.05),
            (at[0], at[1] + 0.28),
            colour=sides.player_colour(party, bomb.culprit),
        )
    # A new bomb grows to its full size in its first few ticks.
    size = min(UNDERFOOT_SIZE if is_underfoot else 1, 0.6 + (tick - bomb.laid_at) / 12)
    if bomb.goes_off_at is None:  # No fuse is burning.
        batch.put(looping_frame(rows[len(rows) - 1], now * 5), at, stretch=(size, size))
    else:
        share_burnt = max(0, min(1, 1 - (bomb.goes_off_at - tick) / state.game.rules.fuse_ticks))
        pulse = sin(tau * PULSES_PER_FUSE * (0.3 * share_burnt + 0.7 * share_burnt**3))
        size *= 0.96 + 0.1 * share_burnt
        swell = (0.04 + 0.05 * share_burnt) * pulse
        is_an_enemy_bomb = bool(bomb.thrower_kind)
        cool_colour = ENEMY_BOMB_TINT if is_an_enemy_bomb else WHITE
        # Where flashing is turned off, a bomb that is about to go off stays hot instead.
        colour = HOT if share_burnt > HOT_FROM_SHARE and (pulse > 0 or not options_allow_flashing) else cool_colour
        looks_bouncy = bomb.is_bouncy and not look.picture
        frames = batch.frame_rows(textures.BOUNCY_BOMB, FIGURE_SIZE_CELLS)[0] if looks_bouncy else rows[0]
        rolls = bomb.slide_direction and bomb.blast.traits and bomb.blast.traits.roll_cells
        # It rolls along one axis, so x + y changes by the distance that it has rolled.
        degrees = ROLL_DEGREES_PER_CELL * sum(at) if rolls else 0
        stretch = size + swell, size + swell / 2
        batch.put(looping_frame(frames, now * 12), at, stretch, degrees, colour)
    if bomb.culprit is not None:
        draw_emblem(batch, state.game, bomb.culprit, at, size)


def _position(bomb: Bomb, state: RenderState) -> Point:
    if bomb.flight:
        return state.position_in_flight(bomb, bomb.flight)
    if bomb.thrown_from:
        return arc(bomb.thrown_from, bomb.cell, (state.tick - bomb.laid_at) / LOB_TICKS, LOB_HEIGHT_CELLS)
    x, y = state.position(bomb)
    return (x, y - HELD_HEIGHT_CELLS) if bomb.is_held else (x, y)


def draw_emblem(batch: SpriteBatch, game: Game, player: int, at: Point, size: float, colour: Colour = WHITE) -> None:
    if len(game.players) > 1:
        # The sheet has one row, with a column for each hero.
        emblem = batch.frame_rows(textures.HERO_EMBLEMS, EMBLEM_CELLS)[0][game.setup.party.hero_of(player)]
        batch.put(emblem, (at[0], at[1] + 0.1), stretch=(size, size), colour=colour)
