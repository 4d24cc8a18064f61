"""Draws heroes, enemies and bombs. Those lower on the board are drawn later, so they appear in front.

A step is the unit of position in the rules, a small part of a cell.
"""

from math import sin

from bomber.model.artwork import Colour
from bomber.model.kinds import EnemyKind
from bomber.model.pack import Pack
from bomber.model.units import STEPS_PER_CELL, TICKS_PER_SECOND
from bomber.sim import Game
from bomber.sim.enemies.wounds import is_on_guard
from bomber.sim.state.entities import Activity, Enemy, Player
from bomber.ui.board.bombs import draw_bomb
from bomber.ui.board.brush import Brush, Point, looped
from bomber.ui.board.heroes import draw_hero
from bomber.ui.board.moment import Moment
from bomber.ui.board.viewport import FIGURE_LIFT_CELLS, FIGURE_SIZE_CELLS
from bomber.ui.draw import textures
from bomber.ui.draw.panels import put_fill
from bomber.ui.draw.styles import HOT, INK, RED, WHITE, with_alpha

HEALTH_BAR_CELLS = 0.2
WARNING_ROW, DAZE_ROW = 1, 3  # Rows of an enemy's sprite sheet, which may lack them.
WARNING_FRAMES_PER_SECOND = 10
RESTING_FRAMES_PER_SECOND = 4
STEPS_PER_TICK_FOR_AN_EXTRA_FRAME = 60  # This much speed adds one frame per second to an enemy's animation.


def middle_of_a_square(corner: Point, size_cells: int) -> Point:
    return corner[0] + (size_cells - 1) / 2, corner[1] + (size_cells - 1) / 2


def figure_cells(kind: EnemyKind) -> float:
    """Returns the size, in cells, at which an enemy of this kind is drawn."""
    return FIGURE_SIZE_CELLS + kind.size_cells - 1


class Figures:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._enemy_sheets = {
            name: [textures.Sheet.of(look.in_phase(phase)) for phase in range(max(1, len(look.phase_pictures)))]
            for name, look in pack.enemy_looks.items()
        }

    def draw(self, brush: Brush, moment: Moment, may_flash: bool) -> None:
        game = moment.game
        underfoot = {player.cell for player in game.living_players}
        for bomb in game.lying_bombs:
            if bomb.cell not in underfoot:
                draw_bomb(brush, bomb, moment, may_flash)
        figures: list[Enemy | Player] = [*game.enemies, *game.players]
        for figure in sorted(figures, key=_foot_steps):
            if isinstance(figure, Player):
                draw_hero(brush, figure, moment, self._pack)
            else:
                x, y = moment.position(figure)
                self._draw_enemy(brush, figure, (x, y - FIGURE_LIFT_CELLS), moment)
        for bomb in game.bombs:
            if bomb.is_aloft:
                draw_bomb(brush, bomb, moment, may_flash)
            elif bomb.cell in underfoot:
                draw_bomb(brush, bomb, moment, may_flash, is_underfoot=True)

    def _draw_enemy(self, brush: Brush, enemy: Enemy, at: Point, moment: Moment) -> None:
        game, now = moment.game, moment.seconds
        kind = game.kind_of(enemy)  # The enemy's traits in its current phase.
        base_kind = game.rules.enemies[enemy.kind]  # The kind that lists all of its phases.
        sheets = self._enemy_sheets[enemy.kind]
        is_stunned = game.tick < enemy.stunned_until
        rows = brush.frames(sheets[min(enemy.phase, len(sheets) - 1)], figure_cells(kind))
        at = middle_of_a_square(at, enemy.size_cells)
        mirror = -1 if enemy.looks_left else 1
        # An emerging enemy has just been let out, and is still harmless.
        is_warning = enemy.activity in (Activity.WARNING, Activity.EMERGING)
        # An enemy with no special attack to warn of uses its warning row to look damaged.
        looks_damaged = enemy.hits_left < kind.hits and not base_kind.phases[enemy.phase].attacks
        if is_stunned and len(rows) > DAZE_ROW:
            row = rows[DAZE_ROW]
        elif (is_warning or looks_damaged) and len(rows) > WARNING_ROW:
            row = rows[WARNING_ROW]
        else:
            row = rows[0]
        usual_frames_per_second = RESTING_FRAMES_PER_SECOND + enemy.steps_per_tick / STEPS_PER_TICK_FOR_AN_EXTRA_FRAME
        frames_played = now * (WARNING_FRAMES_PER_SECOND if is_warning else usual_frames_per_second)
        # An enemy with a single frame is animated by squashing it.
        squash = 0.04 * sin(frames_played * 1.5) if len(row) == 1 else 0
        brush.put(
            looped(row, frames_played), at, stretch=(mirror * (1 + squash), 1 - squash), colour=_tint(game, enemy)
        )
        if is_on_guard(game, enemy):  # Flames glance off it, because it was hit a moment ago.
            seconds_left = (enemy.safe_until - moment.tick) / TICKS_PER_SECOND
            bubble = brush.still(textures.BUBBLE, 1.2 * figure_cells(kind))
            brush.put(bubble, at, colour=with_alpha(WHITE, 0.3 + seconds_left))
        top = at[1] - enemy.size_cells / 2 - 0.12
        if base_kind.is_a_boss_or_nest:
            _draw_health(brush, (at[0], top), enemy.size_cells, game.hits_to_go(enemy), base_kind.all_hits)
        if is_stunned:
            stars = brush.frames(textures.DIZZY, 0.5 + enemy.size_cells / 2)[0]
            brush.put(looped(stars, now * 11), (at[0], top + 0.2 * enemy.size_cells))
        # The last few enemies of a level make a last stand, in which they chase the players.
        elif is_warning or enemy.is_making_a_last_stand:
            brush.put(brush.still(textures.ALERT, 0.66), (at[0] + 0.3 * enemy.size_cells, top + 0.05 * sin(now * 20)))


def _tint(game: Game, enemy: Enemy) -> Colour:
    kind = game.kind_of(enemy)
    ticks_safe = enemy.safe_until - game.tick
    if kind.is_a_boss_or_nest:
        guard_ticks = kind.guard_ticks if is_on_guard(game, enemy) else 0
        # A boss glows after a hit for as long as a flame burns, though its guard may keep it safe for longer.
        ticks_safe_after_the_glow = max(0, guard_ticks - game.rules.flame_ticks)
        return HOT if ticks_safe > ticks_safe_after_the_glow else WHITE
    if enemy.is_making_a_last_stand:
        return HOT
    return with_alpha(WHITE, 0.75) if ticks_safe > 0 or enemy.cell in game.terrain.bricks else WHITE


def _foot_steps(figure: Enemy | Player) -> int:
    """Returns the y, in steps, of the lowest row that a figure stands on."""
    return figure.y + (figure.size_cells - 1) * STEPS_PER_CELL if isinstance(figure, Enemy) else figure.y


def _draw_health(brush: Brush, at: Point, width_cells: int, hits_to_go: int, hits: int) -> None:
    if hits > 1:
        x, y = brush.viewport.to_px(*at)
        width, height = brush.viewport.px(width_cells), brush.viewport.px(HEALTH_BAR_CELLS)
        left, top = round(x - width / 2), round(y - height / 2)
        edge = max(1, height // 4)
        put_fill(brush.pool, (left, top, width, height), INK)
        put_fill(
            brush.pool,
            (left + edge, top + edge, max(1, (width - 2 * edge) * hits_to_go // hits), height - 2 * edge),
            RED,
        )
