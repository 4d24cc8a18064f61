"""Draws a hero with their team, mount, curse, shield and crown.

Positions are in cells, and y grows downwards.
"""

from bomber.model.artwork import Colour
from bomber.model.grid import DOWN, LEFT, RIGHT, UP
from bomber.model.pack import RIDDEN_FRAMES, Look, Pack
from bomber.model.units import STEPS_PER_CELL, TICKS_PER_SECOND
from bomber.sim import Game, Outcome
from bomber.sim.battle.contests import winning_team
from bomber.sim.battle.match import team_letter
from bomber.sim.players import rim
from bomber.sim.state.entities import Player
from bomber.ui.board.render_state import RenderState
from bomber.ui.board.sprite_batch import Point, SpriteBatch, looping_frame, one_shot_frame
from bomber.ui.board.viewport import FIGURE_LIFT_CELLS, FIGURE_SIZE_CELLS
from bomber.ui.draw import sides, textures
from bomber.ui.draw.lettering import Line, lettering
from bomber.ui.draw.oscillation import Oscillation
from bomber.ui.draw.styles import WHITE, with_alpha

# The rows of a hero's sheet. Facing left is the row for facing right, mirrored.
FACING_ROWS = {DOWN: 0, UP: 1, RIGHT: 2, LEFT: 2}
DYING_ROW, CHEER_ROW = 3, 4
# The columns of a row in which the hero faces some way, and of the row in which they cheer.
STANDING_COLUMN, BLINK_COLUMN, WALK_COLUMNS = 0, 1, range(2, 8)
CHEER_COLUMNS = range(8)
WALK_FRAMES_PER_CELL, CHEER_FRAMES_PER_SECOND = 3.6, 12
BLINK_PERIOD_SECONDS, EYES_OPEN_SECONDS = 3.2, 3.05
SHIELD_WARNING_SECONDS = 1.2
SADDLE_CELLS = 0.275 * FIGURE_SIZE_CELLS  # How much higher a hero is drawn on a mount.
CURSED_TINT, GHOST_TINT = (205, 160, 255, 255), (150, 225, 255, 140)
# The dying animation ends early and holds its last frame, which fades out in the last share of the time.
DYING_SPEED, DYING_FADE_SHARE = 1.4, 1 / 8

# What is drawn with a hero. A drop is how far below the hero's middle it is, and a lift how far above.
TEAM_RING_CELLS, TEAM_RING_DROP = 1.05, 0.3
LETTER_CELLS, LETTER_OUTLINE_CELLS, LETTER_LEFT, LETTER_DROP = 0.36, 0.06, 0.38, 0.32
CROWN_CELLS, CROWN_LIFT, CROWN_TILT_DEGREES = 0.7, 0.68, Oscillation(amplitude=8, radians_per_second=6)
PLAIN_MOUNT_CELLS, PLAIN_MOUNT_DROP = 0.8, 0.2
MIASMA_CELLS, MIASMA_FRAMES_PER_SECOND = 1.35, 9  # The miasma is the effect drawn round a cursed hero.
CURSE_SIGN_CELLS, CURSE_SIGN_RIGHT, CURSE_SIGN_LIFT, CURSE_SIGN_BOB = 0.66, 0.42, 0.55, Oscillation(0.05, 7)
DIZZY_LIFT, DIZZY_FRAMES_PER_SECOND = 0.45, 11
BUBBLE_CELLS, BUBBLE_WOBBLE, ENDING_BUBBLE_WOBBLE = 1.5, Oscillation(0.02, 5), Oscillation(0.09, 22)
BUBBLE_LAST_OPACITY, BUBBLE_FADE_PER_SECOND = 0.45, 0.5

RIM_SIZE = 0.7  # The scale of a hero on the rim.
RIM_LEAN_X, RIM_LEAN_Y = 0.3, 0.42  # How far they lean in from the board's frame.
RIM_BOB, RIM_LETTER_DROP = Oscillation(0.03, 3), 0.25
PERCH_CELLS, PERCH_DROP = 0.8, 0.27  # The perch is drawn under a hero on the rim.


def draw_hero(batch: SpriteBatch, player: Player, state: RenderState, pack: Pack) -> None:
    game = state.game
    if player.is_on_the_rim:
        _draw_on_the_rim(batch, player, state)
        return
    x, y = state.position_in_flight(player, player.leap) if player.leap else state.position(player)
    on_the_ground = x, y - FIGURE_LIFT_CELLS
    if player.died_at is not None:
        dying_share = (state.tick - player.died_at) / game.rules.death_ticks
        rows = batch.frame_rows(sides.hero_sheet(game.setup.party, player.id), FIGURE_SIZE_CELLS)
        colour = with_alpha(WHITE, (1 - dying_share) / DYING_FADE_SHARE)
        batch.put(one_shot_frame(rows[DYING_ROW], dying_share * DYING_SPEED), on_the_ground, colour=colour)
        return
    if game.setup.party.has_teammates:
        ring = batch.first_frame(textures.RING, TEAM_RING_CELLS)
        batch.put(ring, (x, y + TEAM_RING_DROP), colour=sides.player_colour(game.setup.party, player.id))
    body = (on_the_ground[0], on_the_ground[1] - SADDLE_CELLS) if player.powers.mount else on_the_ground
    _draw_body(batch, player, body, state)
    if player.powers.mount:
        _draw_mount(batch, player, on_the_ground, state, pack.item_looks[player.powers.mount])
    if game.setup.party.has_teammates:
        _draw_team_letter(batch, game, player, (x - LETTER_LEFT, y + LETTER_DROP))
    if not game.outcome:
        _draw_status_effects(batch, player, body, state, pack)
    if game.crown and game.crown.wearer == player.id:
        crown = batch.first_frame(textures.CROWN, CROWN_CELLS)
        batch.put(crown, (body[0], body[1] - CROWN_LIFT), degrees=CROWN_TILT_DEGREES.at(state.seconds))


def draw_ghost(batch: SpriteBatch, ghost: Game, seconds: float) -> None:
    """Draws the hero of a recorded daily run, faintly. One who has cleared the level cheers at the exit."""
    player, state = ghost.players[0], RenderState(ghost, seconds)
    if player.died_at is None:
        x, y = state.position_in_flight(player, player.leap) if player.leap else state.position(player)
        _draw_body(batch, player, (x, y - FIGURE_LIFT_CELLS), state, GHOST_TINT)


def _draw_body(batch: SpriteBatch, player: Player, at: Point, state: RenderState, tint: Colour = WHITE) -> None:
    game, now = state.game, state.seconds
    rows = batch.frame_rows(sides.hero_sheet(game.setup.party, player.id), FIGURE_SIZE_CELLS)
    if game.outcome is Outcome.CLEARED or (game.outcome is Outcome.ROUND_OVER and winning_team(game) == player.team):
        batch.put(looping_frame(rows[CHEER_ROW], now * CHEER_FRAMES_PER_SECOND), at, colour=tint)
    elif game.outcome is Outcome.OUT_OF_TIME:
        # `state.tick` runs on after the game has stopped, so this is the time since the end.
        batch.put(one_shot_frame(rows[DYING_ROW], (state.tick - game.tick) / TICKS_PER_SECOND), at, colour=tint)
    else:
        row = rows[FACING_ROWS[player.facing]]
        is_blinking = now % BLINK_PERIOD_SECONDS > EYES_OPEN_SECONDS or game.tick < player.dazed_until
        is_striding = player.is_walking and not (player.powers.mount or game.outcome)
        standing_frame = row[BLINK_COLUMN if is_blinking else STANDING_COLUMN]
        frame = (
            looping_frame(row[WALK_COLUMNS.start :], _walk_position(player, state)) if is_striding else standing_frame
        )
        batch.put(frame, at, stretch=_mirror(player), colour=CURSED_TINT if player.curse and tint == WHITE else tint)


def _draw_mount(batch: SpriteBatch, player: Player, at: Point, state: RenderState, look: Look) -> None:
    """Draws a hero's mount. A mount with no riding sheet is drawn with its item's picture."""
    if look.ridden_sheet:
        rows = batch.frame_rows(textures.Sheet(look.ridden_sheet, RIDDEN_FRAMES), FIGURE_SIZE_CELLS)
        row = rows[FACING_ROWS[player.facing]]
        is_running = player.is_walking and not state.game.outcome
        frame = looping_frame(row, _walk_position(player, state) if is_running else 0)
        batch.put(frame, at, stretch=_mirror(player))
    else:
        picture = batch.first_frame(textures.Sheet.of(look), PLAIN_MOUNT_CELLS)
        batch.put(picture, (at[0], at[1] + PLAIN_MOUNT_DROP), stretch=_mirror(player))


def _draw_status_effects(batch: SpriteBatch, player: Player, at: Point, state: RenderState, pack: Pack) -> None:
    x, y = at
    now = state.seconds
    if player.curse:
        batch.put(
            looping_frame(batch.frame_rows(textures.CURSE_CLOUD, MIASMA_CELLS)[0], now * MIASMA_FRAMES_PER_SECOND), at
        )
        sign = batch.first_frame(textures.Sheet.of(pack.item_looks[player.curse.item]), CURSE_SIGN_CELLS)
        batch.put(sign, (x + CURSE_SIGN_RIGHT, y - CURSE_SIGN_LIFT + CURSE_SIGN_BOB.at(now)))
    if state.game.tick < player.dazed_until:
        batch.put(
            looping_frame(batch.frame_rows(textures.DIZZY)[0], now * DIZZY_FRAMES_PER_SECOND), (x, y - DIZZY_LIFT)
        )
    if (seconds_safe := (player.safe_until - state.tick) / TICKS_PER_SECOND) > 0:
        # The shield's bubble wobbles and fades just before it runs out.
        wobble = (BUBBLE_WOBBLE if seconds_safe > SHIELD_WARNING_SECONDS else ENDING_BUBBLE_WOBBLE).at(now)
        colour = with_alpha(WHITE, BUBBLE_LAST_OPACITY + seconds_safe * BUBBLE_FADE_PER_SECOND)
        batch.put(batch.first_frame(textures.BUBBLE, BUBBLE_CELLS), at, stretch=(1 + wobble, 1 - wobble), colour=colour)


def _draw_on_the_rim(batch: SpriteBatch, player: Player, state: RenderState) -> None:
    """Draws a player who is out of the round and throws bombs from the board's frame."""
    game = state.game
    aim_x, aim_y = state.position(player)  # On the rim, a player's position is where they aim.
    rim_x, rim_y = rim.rim_cell_of(game, player)
    dx, dy = player.facing  # They face into the arena, and slide along the rim to stay in line with their aim.
    bob = RIM_BOB.at(state.seconds, phase=player.id)
    x = rim_x + RIM_LEAN_X * dx if dx else aim_x
    y = (rim_y + RIM_LEAN_Y * dy if dy else aim_y) + bob
    rows = batch.frame_rows(sides.hero_sheet(game.setup.party, player.id), FIGURE_SIZE_CELLS)
    flip_x, _flip_y = _mirror(player)
    batch.put(rows[FACING_ROWS[player.facing]][STANDING_COLUMN], (x, y), stretch=(flip_x * RIM_SIZE, RIM_SIZE))
    batch.put(batch.first_frame(textures.RIM_PERCH, PERCH_CELLS), (x, y + PERCH_DROP))
    if game.setup.party.has_teammates:
        _draw_team_letter(batch, game, player, (x - LETTER_LEFT, y + RIM_LETTER_DROP))


def _draw_team_letter(batch: SpriteBatch, game: Game, player: Player, at: Point) -> None:
    size_px, outline_px = batch.viewport.px(LETTER_CELLS), batch.viewport.px(LETTER_OUTLINE_CELLS)
    letter = lettering(Line(team_letter(player.team), size_px, outline_px))
    batch.put(letter, at, colour=sides.player_colour(game.setup.party, player.id))


def _walk_position(player: Player, state: RenderState) -> float:
    """Returns the position in the walking animation, which runs faster as the player does."""
    return state.tick * player.powers.steps_per_tick / STEPS_PER_CELL * WALK_FRAMES_PER_CELL


def _mirror(player: Player) -> Point:
    """Returns the stretch that flips a sprite when the player faces left."""
    return -1 if player.facing == LEFT else 1, 1
