"""Heroes, enemies and bombs, drawn from the game's state."""

from math import sin, tau

from bomber.model.grid import DOWN, LEFT, RIGHT, UP
from bomber.model.kinds import EnemyKind, Trick
from bomber.model.pack import Pack
from bomber.model.units import STEPS_PER_CELL, TICKS_PER_SECOND
from bomber.sim import Outcome
from bomber.sim.bombs import FLIGHT_TICKS
from bomber.sim.pieces import Bomb, Enemy, Phase, Player
from bomber.ui.board.brush import Brush, Point, looped, once
from bomber.ui.board.moment import Moment
from bomber.ui.board.viewport import ACTOR_CELLS
from bomber.ui.draw import textures
from bomber.ui.draw.panels import put_fill
from bomber.ui.draw.theme import INK, RED, WHITE, with_alpha

HERO_ROWS = {DOWN: 0, UP: 1, RIGHT: 2, LEFT: 2}
FALL_ROW, CHEER_ROW = 3, 4
WALK_FRAMES_PER_CELL = 3.6
STAND_CELLS = 0.1  # Figures stand a little above their cell's middle, so that their feet are on it.
BOMB_BEATS = 7
THROW_HEIGHT_CELLS = 1.8
HEALTH_BAR_CELLS = 0.2
FOREIGN = (150, 255, 120, 255)  # An enemy's bomb.
HOT = (255, 150, 130, 255)


def middle_of_a_square(corner: Point, size_cells: int) -> Point:
    return corner[0] + (size_cells - 1) / 2, corner[1] + (size_cells - 1) / 2


def figure_cells(kind: EnemyKind) -> float:
    return ACTOR_CELLS + kind.size_cells - 1


class Figures:
    def __init__(self, pack: Pack) -> None:
        self._enemy_sheets = {name: textures.Sheet.of(look) for name, look in pack.enemy_looks.items()}

    def draw(self, brush: Brush, moment: Moment, flashes: bool) -> None:
        game = moment.game
        for bomb in game.bombs:
            self._draw_bomb(brush, bomb, moment, flashes)
        figures: list[Enemy | Player] = [*game.enemies, *game.players]
        for figure in sorted(figures, key=_foot_steps):
            x, y = moment.position(figure)
            if isinstance(figure, Player):
                self._draw_hero(brush, figure, (x, y - STAND_CELLS), moment)
            else:
                self._draw_enemy(brush, figure, (x, y - STAND_CELLS), moment)

    def _draw_bomb(self, brush: Brush, bomb: Bomb, moment: Moment, flashes: bool) -> None:
        rows = brush.frames(textures.BOMB, ACTOR_CELLS)
        at, tick, now = moment.position(bomb), moment.tick, moment.seconds
        if bomb.thrown_from:
            flown = min(1, (tick - bomb.laid_at) / FLIGHT_TICKS)
            x, y = (start + (end - start) * flown for start, end in zip(bomb.thrown_from, at, strict=True))
            at = x, y - THROW_HEIGHT_CELLS * 4 * flown * (1 - flown)
        landing = min(1, 0.6 + (tick - bomb.laid_at) / 12)
        if bomb.goes_off_at is None:
            brush.put(looped(rows[1], now * 5), at, (landing, landing))
            return
        burnt = min(1, 1 - (bomb.goes_off_at - tick) / moment.game.rules.fuse_ticks)
        beat = sin(tau * BOMB_BEATS * (0.3 * burnt + 0.7 * burnt**3))
        size, swell = landing * (0.96 + 0.1 * burnt), (0.04 + 0.05 * burnt) * beat
        colour = HOT if burnt > 0.7 and (beat > 0 or not flashes) else FOREIGN if bomb.thrower else WHITE
        brush.put(looped(rows[0], now * 12), at, (size + swell, size + swell / 2), colour=colour)

    def _draw_hero(self, brush: Brush, player: Player, at: Point, moment: Moment) -> None:
        game, tick, now = moment.game, moment.tick, moment.seconds
        rows = brush.frames(textures.HEROES[player.id], ACTOR_CELLS)
        if player.fell_at is not None:
            lain = (tick - player.fell_at) / game.rules.fall_ticks
            brush.put(once(rows[FALL_ROW], lain * 1.4), at, colour=with_alpha(WHITE, (1 - lain) * 8))
        elif game.outcome in (Outcome.CLEARED, Outcome.ROUND_OVER):
            brush.put(looped(rows[CHEER_ROW], now * 12), at)
        elif game.outcome is Outcome.OUT_OF_TIME:
            brush.put(once(rows[FALL_ROW], (tick - game.tick) / TICKS_PER_SECOND), at)
        else:
            row = rows[HERO_ROWS[player.facing]]
            strides = tick * player.powers.steps_per_tick / STEPS_PER_CELL * WALK_FRAMES_PER_CELL
            is_blinking = now % 3.2 > 3.05
            frame = looped(row[2:], strides) if player.is_walking else row[is_blinking]
            brush.put(frame, at, (-1 if player.facing == LEFT else 1, 1))
            if (seconds_safe := (player.safe_until - tick) / TICKS_PER_SECOND) > 0:
                # It wobbles and thins before it bursts.
                wobble = 0.02 * sin(now * 5) if seconds_safe > 1.2 else 0.09 * sin(now * 22)
                colour = with_alpha(WHITE, 0.45 + seconds_safe / 2)
                brush.put(brush.still(textures.BUBBLE, 1.5), at, (1 + wobble, 1 - wobble), colour=colour)

    def _draw_enemy(self, brush: Brush, enemy: Enemy, at: Point, moment: Moment) -> None:
        game, now, kind = moment.game, moment.seconds, moment.game.kind_of(enemy)
        rows = brush.frames(self._enemy_sheets[enemy.kind], figure_cells(kind))
        at, mirror = middle_of_a_square(at, enemy.size_cells), -1 if enemy.looks_left else 1
        is_warning = enemy.phase in (Phase.WARNING, Phase.EMERGING)
        is_cracked = enemy.hits_left < kind.hits and kind.trick is Trick.NONE
        row = rows[min(is_warning or is_cracked, len(rows) - 1)]
        beat = now * (10 if is_warning else 4 + enemy.steps_per_tick / 60)
        # A still picture gets some life from a squash.
        squash = 0.04 * sin(beat * 1.5) if len(row) == 1 else 0
        is_faint = game.tick < enemy.safe_until or enemy.cell in game.terrain.bricks
        colour = with_alpha(WHITE, 0.75) if is_faint else WHITE
        colour = HOT if kind.is_a_set_piece and game.tick < enemy.safe_until else colour
        brush.put(looped(row, beat), at, (mirror * (1 + squash), 1 - squash), colour=colour)
        top = at[1] - enemy.size_cells / 2 - 0.12
        if (whole := game.rules.enemies[enemy.kind]).is_a_set_piece:
            _draw_health(brush, (at[0], top), enemy.size_cells, game.hits_to_go(enemy), whole.all_hits)
        if is_warning:
            brush.put(brush.still(textures.ALERT, 0.66), (at[0] + 0.3 * enemy.size_cells, top + 0.05 * sin(now * 20)))


def _foot_steps(figure: Enemy | Player) -> int:
    return figure.y + (figure.size_cells - 1) * STEPS_PER_CELL if isinstance(figure, Enemy) else figure.y


def _draw_health(brush: Brush, at: Point, width_cells: int, hits_to_go: int, hits: int) -> None:
    if hits > 1:
        (x, y), (width, height) = brush.viewport.to_px(*at), map(brush.viewport.px, (width_cells, HEALTH_BAR_CELLS))
        left, top, edge = round(x - width / 2), round(y - height / 2), max(1, height // 4)
        put_fill(brush.pool, (left, top, width, height), INK)
        put_fill(
            brush.pool,
            (left + edge, top + edge, max(1, (width - 2 * edge) * hits_to_go // hits), height - 2 * edge),
            RED,
        )
