"""Draws heroes, enemies, friends and bombs. Those lower on the board are drawn later, so they appear in front."""

from collections.abc import Mapping
from math import atan2, degrees, sin
from typing import NamedTuple

from bomber.model.artwork import Colour
from bomber.model.grid import Cell
from bomber.model.kinds import EnemyKind
from bomber.model.pack import Pack
from bomber.model.units import STEPS_PER_CELL, TICKS_PER_SECOND
from bomber.paint.terrain import TerrainArt
from bomber.sim import Game
from bomber.sim.enemies.wounds import is_on_guard
from bomber.sim.players.walking import ride_direction
from bomber.sim.state.entities import Activity, Bomb, Enemy, Player
from bomber.ui.board import shapes
from bomber.ui.board.bombs import draw_bomb
from bomber.ui.board.heroes import DIZZY_FRAMES_PER_SECOND, draw_ghost, draw_hero
from bomber.ui.board.render_state import RenderState
from bomber.ui.board.sprite_batch import Point, SpriteBatch, looping_frame
from bomber.ui.board.viewport import FIGURE_LIFT_CELLS, FIGURE_SIZE_CELLS
from bomber.ui.draw import textures
from bomber.ui.draw.oscillation import Oscillation
from bomber.ui.draw.panels import put_fill
from bomber.ui.draw.styles import HOT, INK, RED, WHITE, with_alpha

HEALTH_BAR_CELLS = 0.2
ELITE_EXTRA_CELLS = 0.35
ELITE_GOLD: Colour = (255, 205, 60, 255)
LAST_PHASE_TINT: Colour = (255, 185, 160, 255)
FROZEN_TINT: Colour = (175, 215, 255, 255)
THAW_TICKS = 45
WARNING_ROW, DAZE_ROW = 1, 3  # Rows of an enemy's sprite sheet, which may lack them.
WARNING_FRAMES_PER_SECOND = 10
RESTING_FRAMES_PER_SECOND = 4
STEPS_PER_TICK_FOR_AN_EXTRA_FRAME = 60  # This much speed adds one frame per second to an enemy's animation.
SQUASH_SHARE, SQUASH_RADIANS_PER_FRAME = 0.04, 1.5
FAINT_OPACITY = 0.75  # For an enemy that can't be hurt yet, or is passing through a brick.

# Lengths are in cells, and a lift is a distance up. A share is of the enemy's own size.
CART_LIFT, CART_RATTLE = 0.06, Oscillation(amplitude=0.02, radians_per_second=45)
ICE_SHARE, ICE_THAWED_FADE, ICE_TREMBLE = 0.95, 0.6, Oscillation(0.04, 60)
GUARD_BUBBLE_SHARE, GUARD_LAST_OPACITY = 1.2, 0.3
SHIELD_OUT_SHARE = 0.3
HEADROOM = 0.12  # From the top of an enemy to the middle of what is shown above it.
CROWN_CELLS, CROWN_LIFT, CROWN_ROOM, CROWN_TILT_DEGREES = 0.6, 0.1, 0.5, Oscillation(8, 4)
DIZZY_BASE_CELLS, DIZZY_DROP_SHARE = 0.5, 0.2
ALERT_CELLS, ALERT_RIGHT_SHARE, ALERT_SHAKE = 0.66, 0.3, Oscillation(0.05, 20)
RAYS_EXTRA_CELLS, RAYS_DEGREES_PER_SECOND = Oscillation(0.06, 5, middle=0.8), 40
# The size and opacity of the ring of flames under a boss. The extra is added gradually, in full by its last phase.
BLAZE_SHARE, BLAZE_EXTRA_SHARE = Oscillation(0.03, 9, middle=1.15), 0.45
BLAZE_OPACITY, BLAZE_EXTRA_OPACITY = 0.6, 0.4
BLAZE_MOST_DEGREES_PER_SECOND = 70


def middle_of_a_square(corner: Point, size_cells: int) -> Point:
    return corner[0] + (size_cells - 1) / 2, corner[1] + (size_cells - 1) / 2


def figure_size_cells(kind: EnemyKind) -> float:
    """Returns the size, in cells, at which an enemy of this kind is drawn."""
    return FIGURE_SIZE_CELLS + kind.size_cells - 1 + (ELITE_EXTRA_CELLS if kind.is_elite else 0)


class Pose(NamedTuple):
    """How a scripted animation, such as a boss's entrance, changes the way that an enemy is drawn."""

    shift: Point = (0, 0)
    stretch: Point = (1, 1)  # Its feet stay where they are.
    colour: Colour | None = None
    is_roaring: bool = False


AS_USUAL = Pose()


class Figures:
    def __init__(self, pack: Pack, art: TerrainArt) -> None:
        self._pack, self._art = pack, art
        self._enemy_sheets = {
            name: [textures.Sheet.of(look.in_phase(phase)) for phase in range(max(1, len(look.phase_pictures)))]
            for name, look in pack.enemy_looks.items()
        }

    def draw(
        self,
        upright: SpriteBatch,
        aloft: SpriteBatch,
        state: RenderState,
        covered: set[Cell],
        poses: Mapping[int, Pose],
        options_allow_flashing: bool,
    ) -> None:
        """Draws all but what is wholly on `covered` cells, whose terrain hides their contents.

        What is above the blocks goes to the batch `aloft`, and the rest to `upright`. `poses` is keyed by enemy id.
        """
        game = state.game
        # The ghost is a friend's recorded run of this level, not the enemy of that name.
        if state.ghost:
            draw_ghost(aloft, state.ghost, state.seconds)
        underfoot = {player.cell for player in game.living_players}
        figures: list[Enemy | Player | Bomb] = [*game.bombs, *game.enemies, *game.friends, *game.players]
        for figure in sorted(figures, key=lambda figure: _foot_steps(figure, underfoot)):
            is_aloft = _is_aloft(game, figure)
            size_cells = figure.size_cells if isinstance(figure, Enemy) else 1
            if covered and not is_aloft and covered.issuperset(figure.overlapped_cells(size_cells)):
                continue
            batch = aloft if is_aloft or figure.id in poses else upright
            if isinstance(figure, Player):
                draw_hero(batch, figure, state, self._pack)
                self._draw_cart(batch, figure, state)
            elif isinstance(figure, Enemy):
                self._draw_enemy(batch, aloft, figure, state, poses.get(figure.id, AS_USUAL))
            else:
                look = self._pack.bomb_look(figure.blast.kind)
                draw_bomb(
                    batch,
                    figure,
                    look,
                    state,
                    options_allow_flashing,
                    is_underfoot=not is_aloft and figure.cell in underfoot,
                )

    def _draw_cart(self, batch: SpriteBatch, player: Player, state: RenderState) -> None:
        """Draws what the terrain carries a hero in, if anything."""
        game = state.game
        if player.cell in game.terrain.moving_floors and player.died_at is None and not player.leap:
            kind, _terrain_cell = game.terrain.motion_at(player.cell)
            picture = self._art.look_of_kind(kind.name).ride_picture
            if picture and (way := ride_direction(game, player)):
                from_the_side, from_the_front = batch.frame_rows(
                    textures.Sheet(picture, columns=2, most_rows=1), FIGURE_SIZE_CELLS
                )[0]
                x, y = state.position(player)
                dx, _dy = way
                cart = from_the_side if dx else from_the_front
                batch.put(cart, (x, y - CART_LIFT + CART_RATTLE.at(state.seconds)))

    def _draw_enemy(self, batch: SpriteBatch, aloft: SpriteBatch, enemy: Enemy, state: RenderState, pose: Pose) -> None:
        game, now = state.game, state.seconds
        kind = game.kind_of(enemy)  # The enemy's traits in its current phase.
        base_kind = game.rules.enemies[enemy.kind]  # The kind that lists all of its phases.
        sheets = self._enemy_sheets[enemy.kind]
        is_stunned = game.tick < enemy.stunned_until
        rows = batch.frame_rows(sheets[min(enemy.phase, len(sheets) - 1)], figure_size_cells(kind))
        x, y = middle_of_a_square(state.position(enemy), enemy.size_cells)
        (dx, dy), (wider, taller) = pose.shift, pose.stretch
        at = x + dx, y + dy - FIGURE_LIFT_CELLS + (1 - taller) * enemy.size_cells / 2
        mirror = -1 if enemy.looks_left else 1
        if frost := game.frost_by_enemy.get(enemy.id):
            # The ice trembles and thins before it thaws.
            thaw = max(0, 1 - (frost.thaws_at - state.tick) / THAW_TICKS)
            at = at[0] + (ICE_TREMBLE.at(now) if thaw else 0), at[1]
            batch.put(rows[0][0], at, stretch=(mirror, 1), colour=FROZEN_TINT)
            colour = with_alpha(WHITE, 1 - ICE_THAWED_FADE * thaw)
            batch.put_sized(shapes.ice_block(), at, ICE_SHARE * figure_size_cells(kind), colour=colour)
            return
        is_warning = enemy.activity in (Activity.WARNING, Activity.EMERGING)
        # An enemy with no special attack to warn of uses its warning row to look damaged.
        # A last stand takes the attacks out of `kind`, so they are looked up in `base_kind`.
        looks_damaged = enemy.hits_left < kind.hits and not base_kind.phases[enemy.phase].attacks
        if is_stunned and len(rows) > DAZE_ROW:
            row = rows[DAZE_ROW]
        elif (is_warning or looks_damaged or pose.is_roaring) and len(rows) > WARNING_ROW:
            row = rows[WARNING_ROW]
        else:
            row = rows[0]
        usual_frames_per_second = RESTING_FRAMES_PER_SECOND + enemy.steps_per_tick / STEPS_PER_TICK_FOR_AN_EXTRA_FRAME
        frames_played = now * (WARNING_FRAMES_PER_SECOND if is_warning else usual_frames_per_second)
        # An enemy with a single frame is animated by squashing it.
        squash = SQUASH_SHARE * sin(frames_played * SQUASH_RADIANS_PER_FRAME) if len(row) == 1 else 0
        stretch = mirror * (1 + squash) * wider, (1 - squash) * taller
        batch.put(looping_frame(row, frames_played), at, stretch, colour=pose.colour or _tint(game, enemy))
        if pose is not AS_USUAL:
            return
        if is_on_guard(game, enemy):
            seconds_left = (enemy.safe_until - state.tick) / TICKS_PER_SECOND
            bubble = batch.first_frame(textures.BUBBLE, GUARD_BUBBLE_SHARE * figure_size_cells(kind))
            batch.put(bubble, at, colour=with_alpha(WHITE, GUARD_LAST_OPACITY + seconds_left))
        top = at[1] - enemy.size_cells / 2 - HEADROOM
        if kind.has_a_shield and not is_stunned:
            _draw_shield(batch, (x, y), enemy)
        if kind.is_elite:
            crown = aloft.first_frame(textures.CROWN, CROWN_CELLS)
            aloft.put(crown, (at[0], top - CROWN_LIFT), degrees=CROWN_TILT_DEGREES.at(now))
            top -= CROWN_ROOM
        if base_kind.is_a_boss_or_nest or kind.is_elite:
            _draw_health(aloft, (at[0], top), enemy.size_cells, game.hits_to_defeat(enemy), base_kind.all_hits)
        if is_stunned:
            stars = batch.frame_rows(textures.DIZZY, DIZZY_BASE_CELLS + enemy.size_cells / 2)[0]
            batch.put(
                looping_frame(stars, now * DIZZY_FRAMES_PER_SECOND), (at[0], top + DIZZY_DROP_SHARE * enemy.size_cells)
            )
        elif is_warning or enemy.is_making_a_last_stand:
            alert = batch.first_frame(textures.ALERT, ALERT_CELLS)
            batch.put(alert, (at[0] + ALERT_RIGHT_SHARE * enemy.size_cells, top + ALERT_SHAKE.at(now)))


def _draw_shield(batch: SpriteBatch, middle: Point, enemy: Enemy) -> None:
    """Draws a shield on the side that the enemy faces, since its picture shows only left and right."""
    (x, y), (dx, dy), out = middle, enemy.facing, SHIELD_OUT_SHARE * enemy.size_cells
    at = x + dx * out, y + dy * out - FIGURE_LIFT_CELLS / 2
    batch.put_sized(shapes.shield(), at, enemy.size_cells, degrees(atan2(dy, dx)))


def _rage(game: Game, enemy: Enemy) -> float:
    """Returns how far a boss is through its phases: 0 in the first, and 1 in the last."""
    return enemy.phase / max(1, len(game.rules.enemies[enemy.kind].later_phases))


def draw_auras(floor: SpriteBatch, state: RenderState, covered: set[Cell]) -> None:
    """Draws a ring of flames, which grows with each phase, under a boss, and a ring of gold under an elite."""
    game, now = state.game, state.seconds
    for enemy in game.enemies:
        if game.kind_of(enemy).is_elite and enemy.cell not in covered:
            middle = middle_of_a_square(state.position(enemy), enemy.size_cells)
            cells = enemy.size_cells + RAYS_EXTRA_CELLS.at(now)
            floor.put_sized(shapes.rays(), middle, cells, now * RAYS_DEGREES_PER_SECOND, ELITE_GOLD)
        if enemy.phase and not covered.issuperset(enemy.overlapped_cells(enemy.size_cells)):
            rage, (x, y) = _rage(game, enemy), middle_of_a_square(state.position(enemy), enemy.size_cells)
            cells = figure_size_cells(game.kind_of(enemy)) * (BLAZE_SHARE.at(now) + BLAZE_EXTRA_SHARE * rage)
            colour = with_alpha(WHITE, BLAZE_OPACITY + BLAZE_EXTRA_OPACITY * rage)
            angle = now * BLAZE_MOST_DEGREES_PER_SECOND * rage
            floor.put_sized(shapes.blaze(), (x, y - FIGURE_LIFT_CELLS), cells, angle, colour)


def _tint(game: Game, enemy: Enemy) -> Colour:
    kind = game.kind_of(enemy)
    ticks_safe = enemy.safe_until - game.tick
    if kind.is_a_boss_or_nest:
        guard_ticks = kind.guard_ticks if is_on_guard(game, enemy) else 0
        # A boss glows after a hit for as long as a flame burns, though its guard may keep it safe for longer.
        ticks_safe_after_the_glow = max(0, guard_ticks - game.rules.flame_ticks)
        if ticks_safe > ticks_safe_after_the_glow:
            return HOT
        rage = _rage(game, enemy)
        red, green, blue, alpha = (round(255 + (level - 255) * rage) for level in LAST_PHASE_TINT)
        return red, green, blue, alpha
    if enemy.is_making_a_last_stand:
        return HOT
    return with_alpha(WHITE, FAINT_OPACITY) if ticks_safe > 0 or enemy.cell in game.terrain.bricks else WHITE


def _foot_steps(figure: Enemy | Player | Bomb, underfoot: set[Cell]) -> int:
    """Returns the y, in steps, of the lowest row that a figure stands on. A bomb under a hero counts as in front."""
    if isinstance(figure, Bomb):
        # Any other bomb is drawn just behind the figures in its row.
        return figure.y + (STEPS_PER_CELL // 2 if figure.cell in underfoot else -1)
    return figure.y + (figure.size_cells - 1) * STEPS_PER_CELL if isinstance(figure, Enemy) else figure.y


def _is_aloft(game: Game, figure: Enemy | Player | Bomb) -> bool:
    """Whether a figure is in the air, or is passing over a block."""
    if isinstance(figure, Bomb):
        return figure.is_aloft
    is_in_the_air = isinstance(figure, Player) and (figure.leap is not None or figure.is_on_the_rim)
    return is_in_the_air or figure.cell in game.terrain.bricks


def _draw_health(batch: SpriteBatch, at: Point, width_cells: int, hits_to_defeat: int, all_hits: int) -> None:
    if all_hits > 1:
        x, y = batch.viewport.to_px(*at)
        width, height = batch.viewport.px(width_cells), batch.viewport.px(HEALTH_BAR_CELLS)
        left, top = round(x - width / 2), round(y - height / 2)
        edge = max(1, height // 4)
        put_fill(batch.pool, (left, top, width, height), INK)
        put_fill(
            batch.pool,
            (left + edge, top + edge, max(1, (width - 2 * edge) * hits_to_defeat // all_hits), height - 2 * edge),
            RED,
        )
