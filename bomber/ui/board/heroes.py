"""Draws a hero with their team, mount, curse, shield and crown.

Positions are in cells. The number given to `brush.still` or `brush.frames` is the sprite's size in cells. `once` picks
an animation's frame by the share that has played, and `looped` by a count of frames that wraps round.
"""

from math import sin

from bomber.model.grid import DOWN, LEFT, RIGHT, UP
from bomber.model.pack import RIDDEN_FRAMES, Look, Pack
from bomber.model.units import STEPS_PER_CELL, TICKS_PER_SECOND
from bomber.sim import Game, Outcome
from bomber.sim.battle.contests import winning_team
from bomber.sim.battle.match import team_letter
from bomber.sim.players import rim
from bomber.sim.state.entities import Player
from bomber.ui.board.brush import Brush, Point, looped, once
from bomber.ui.board.moment import Moment
from bomber.ui.board.viewport import FIGURE_LIFT_CELLS, FIGURE_SIZE_CELLS
from bomber.ui.draw import sides, textures
from bomber.ui.draw.lettering import lettering
from bomber.ui.draw.styles import WHITE, with_alpha

# The rows of a hero's sheet. Facing left is the row for facing right, mirrored.
FACING_ROWS = {DOWN: 0, UP: 1, RIGHT: 2, LEFT: 2}
DYING_ROW, CHEER_ROW = 3, 4
WALK_FRAMES_PER_CELL = 3.6
SADDLE_CELLS = 0.275 * FIGURE_SIZE_CELLS  # How much higher a hero is drawn on a mount.
RIM_SIZE = 0.7  # The scale of a hero on the rim.
CURSED_TINT = (205, 160, 255, 255)


def draw_hero(brush: Brush, player: Player, moment: Moment, pack: Pack) -> None:
    game = moment.game
    if player.is_on_the_rim:
        _draw_on_the_rim(brush, player, moment)
        return
    x, y = moment.in_flight(player, player.leap) if player.leap else moment.position(player)
    feet = x, y - FIGURE_LIFT_CELLS
    if player.died_at is not None:
        dying_share = (moment.tick - player.died_at) / game.rules.death_ticks
        rows = brush.frames(sides.hero_sheet(game.setup.party, player.id), FIGURE_SIZE_CELLS)
        brush.put(once(rows[DYING_ROW], dying_share * 1.4), feet, colour=with_alpha(WHITE, (1 - dying_share) * 8))
        return
    if game.setup.party.has_teams:
        brush.put(brush.still(textures.RING, 1.05), (x, y + 0.3), colour=sides.colour_of(game.setup.party, player.id))
    body = (feet[0], feet[1] - SADDLE_CELLS) if player.powers.mount else feet
    _draw_body(brush, player, body, moment)
    if player.powers.mount:
        _draw_mount(brush, player, feet, moment, pack.item_looks[player.powers.mount])
    if game.setup.party.has_teams:
        _draw_team_letter(brush, game, player, (x - 0.38, y + 0.32))
    if not game.outcome:
        _draw_status_effects(brush, player, body, moment, pack)
    if game.crown and game.crown.wearer == player.id:
        brush.put(brush.still(textures.CROWN, 0.7), (body[0], body[1] - 0.68), degrees=8 * sin(moment.seconds * 6))


def _draw_body(brush: Brush, player: Player, at: Point, moment: Moment) -> None:
    game, now = moment.game, moment.seconds
    rows = brush.frames(sides.hero_sheet(game.setup.party, player.id), FIGURE_SIZE_CELLS)
    if game.outcome is Outcome.CLEARED or (game.outcome is Outcome.ROUND_OVER and winning_team(game) == player.team):
        brush.put(looped(rows[CHEER_ROW], now * 12), at)
    elif game.outcome is Outcome.OUT_OF_TIME:
        brush.put(once(rows[DYING_ROW], (moment.tick - game.tick) / TICKS_PER_SECOND), at)
    else:
        row = rows[FACING_ROWS[player.facing]]  # Its frames are: standing, blinking, and then those of the walk.
        is_blinking = now % 3.2 > 3.05 or game.tick < player.dazed_until
        is_striding = player.is_walking and not (player.powers.mount or game.outcome)
        standing_frame = row[1] if is_blinking else row[0]
        frame = looped(row[2:], _walk_position(player, moment)) if is_striding else standing_frame
        brush.put(frame, at, _mirror(player), colour=CURSED_TINT if player.curse else WHITE)


def _draw_mount(brush: Brush, player: Player, at: Point, moment: Moment, look: Look) -> None:
    """Draws a hero's mount. A mount with no riding sheet is drawn with its item's picture."""
    if look.ridden:
        row = brush.frames(textures.Sheet(look.ridden, RIDDEN_FRAMES), FIGURE_SIZE_CELLS)[FACING_ROWS[player.facing]]
        is_running = player.is_walking and not moment.game.outcome
        brush.put(looped(row, _walk_position(player, moment) if is_running else 0), at, _mirror(player))
    else:
        brush.put(brush.still(textures.Sheet.of(look), 0.8), (at[0], at[1] + 0.2), _mirror(player))


def _draw_status_effects(brush: Brush, player: Player, at: Point, moment: Moment, pack: Pack) -> None:
    x, y = at
    now = moment.seconds
    if player.curse:
        brush.put(looped(brush.frames(textures.MIASMA, 1.35)[0], now * 9), at)
        sign = brush.still(textures.Sheet.of(pack.item_looks[player.curse.item]), 0.66)
        brush.put(sign, (x + 0.42, y - 0.55 + 0.05 * sin(now * 7)))
    if moment.game.tick < player.dazed_until:
        brush.put(looped(brush.frames(textures.DIZZY)[0], now * 11), (x, y - 0.45))
    if (seconds_safe := (player.safe_until - moment.tick) / TICKS_PER_SECOND) > 0:
        # The shield's bubble wobbles and fades just before it runs out.
        wobble = 0.02 * sin(now * 5) if seconds_safe > 1.2 else 0.09 * sin(now * 22)
        colour = with_alpha(WHITE, 0.45 + seconds_safe / 2)
        brush.put(brush.still(textures.BUBBLE, 1.5), at, (1 + wobble, 1 - wobble), colour=colour)


def _draw_on_the_rim(brush: Brush, player: Player, moment: Moment) -> None:
    """Draws a player who is out of the round and throws bombs from the board's frame."""
    game = moment.game
    aim_x, aim_y = moment.position(player)  # On the rim, a player's position is where they aim.
    rim_x, rim_y = rim.rim_cell_of(game, player)
    dx, dy = player.facing
    bob = 0.03 * sin(moment.seconds * 3 + player.id)
    x = rim_x + 0.3 * dx if dx else aim_x
    y = (rim_y + 0.42 * dy if dy else aim_y) + bob
    rows = brush.frames(sides.hero_sheet(game.setup.party, player.id), FIGURE_SIZE_CELLS)
    brush.put(rows[FACING_ROWS[player.facing]][0], (x, y), (_mirror(player)[0] * RIM_SIZE, RIM_SIZE))
    brush.put(brush.still(textures.PERCH, 0.8), (x, y + 0.27))
    if game.setup.party.has_teams:
        _draw_team_letter(brush, game, player, (x - 0.38, y + 0.25))


def _draw_team_letter(brush: Brush, game: Game, player: Player, at: Point) -> None:
    letter = lettering(team_letter(player.team), brush.viewport.px(0.36), brush.viewport.px(0.06)).texture
    brush.put(letter, at, colour=sides.colour_of(game.setup.party, player.id))


def _walk_position(player: Player, moment: Moment) -> float:
    """Returns the position in the walking animation, which runs faster as the player does."""
    return moment.tick * player.powers.steps_per_tick / STEPS_PER_CELL * WALK_FRAMES_PER_CELL


def _mirror(player: Player) -> Point:
    """Returns the stretch that flips a sprite when the player faces left."""
    return -1 if player.facing == LEFT else 1, 1
