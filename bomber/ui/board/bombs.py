"""Bombs and mines, each with its owner's emblem when several play.

A bomb's `culprit` is the player who last kicked, punched or lifted it, or else the one who laid it. `thrower` and
`thrown_from` are set only for a bomb that an enemy threw. `flight` is set while one that a player sent is in the air.
"""

from math import sin, tau

from bomber.model.artwork import Colour
from bomber.sim import Game
from bomber.sim.bombs.throwing import LOB_TICKS
from bomber.sim.state.entities import Bomb
from bomber.ui.board.brush import Brush, Point, looped
from bomber.ui.board.moment import Moment, arc
from bomber.ui.board.viewport import FIGURE_SIZE_CELLS
from bomber.ui.draw import sides, textures
from bomber.ui.draw.styles import HOT, WHITE, with_alpha

PULSES_PER_FUSE = 7  # A bomb's pulses quicken towards the end of its fuse.
LOB_HEIGHT_CELLS = 1.8
HELD_HEIGHT_CELLS = 0.85
EMBLEM_CELLS = 0.42
UNDERFOOT_SIZE, UNDERFOOT_DROP_CELLS = 0.75, 0.22
ENEMY_BOMB_TINT = (150, 255, 120, 255)
# Columns of the mine's sprite sheet. Columns 0 and 1 blink while it arms.
ARMED_MINE_COLUMN, TRIGGERED_MINE_COLUMN = 2, 3


def draw_mines(brush: Brush, moment: Moment) -> None:
    for mine in moment.game.mines:
        frames = brush.frames(textures.MINE, FIGURE_SIZE_CELLS)[0]
        is_armed = moment.game.tick >= mine.armed_at
        brush.put(frames[ARMED_MINE_COLUMN if is_armed else int(moment.seconds * 8) % 2], mine.cell)
        draw_emblem(
            brush, moment.game, mine.owner, mine.cell, size=0.8, colour=with_alpha(WHITE, 0.65 if is_armed else 1)
        )


def draw_bomb(brush: Brush, bomb: Bomb, moment: Moment, may_flash: bool, is_underfoot: bool = False) -> None:
    """Draws a bomb. One that a hero stands on is drawn smaller and at the hero's feet, so that both show."""
    at = _position(bomb, moment)
    tick, now = moment.tick, moment.seconds
    if is_underfoot:
        at = at[0], at[1] + UNDERFOOT_DROP_CELLS
    if bomb.was_a_mine:
        brush.put(
            brush.frames(textures.MINE, FIGURE_SIZE_CELLS)[0][TRIGGERED_MINE_COLUMN],
            at,
            stretch=(1 + 0.08 * sin(now * 50), 1),
        )
        return
    rows = brush.frames(textures.BOMB, FIGURE_SIZE_CELLS)  # Row 0 has a burning fuse, and row 1 waits for the remote.
    party = moment.game.setup.party
    if party.has_teams and bomb.culprit is not None:
        brush.put(brush.still(textures.RING, 1.05), (at[0], at[1] + 0.28), colour=sides.colour_of(party, bomb.culprit))
    # A new bomb grows to its full size in its first few ticks.
    size = min(UNDERFOOT_SIZE if is_underfoot else 1, 0.6 + (tick - bomb.laid_at) / 12)
    if bomb.goes_off_at is None:  # No fuse is burning.
        brush.put(looped(rows[1], now * 5), at, stretch=(size, size))
    else:
        share_burnt = max(0, min(1, 1 - (bomb.goes_off_at - tick) / moment.game.rules.fuse_ticks))
        pulse = sin(tau * PULSES_PER_FUSE * (0.3 * share_burnt + 0.7 * share_burnt**3))
        size *= 0.96 + 0.1 * share_burnt
        swell = (0.04 + 0.05 * share_burnt) * pulse
        cool_colour = ENEMY_BOMB_TINT if bomb.thrower else WHITE
        colour = HOT if share_burnt > 0.7 and (pulse > 0 or not may_flash) else cool_colour
        frames = brush.frames(textures.BOUNCY_BOMB, FIGURE_SIZE_CELLS)[0] if bomb.is_bouncy else rows[0]
        brush.put(looped(frames, now * 12), at, stretch=(size + swell, size + swell / 2), colour=colour)
    if bomb.culprit is not None:
        draw_emblem(brush, moment.game, bomb.culprit, at, size)


def _position(bomb: Bomb, moment: Moment) -> Point:
    if bomb.flight:
        return moment.in_flight(bomb, bomb.flight)
    if bomb.thrown_from:
        return arc(bomb.thrown_from, bomb.cell, (moment.tick - bomb.laid_at) / LOB_TICKS, LOB_HEIGHT_CELLS)
    x, y = moment.position(bomb)
    return (x, y - HELD_HEIGHT_CELLS) if bomb.is_held else (x, y)


def draw_emblem(brush: Brush, game: Game, player: int, at: Point, size: float, colour: Colour = WHITE) -> None:
    if len(game.players) > 1:
        emblem = brush.frames(textures.EMBLEMS, EMBLEM_CELLS)[0][game.setup.party.hero_of(player)]
        brush.put(emblem, (at[0], at[1] + 0.1), stretch=(size, size), colour=colour)
