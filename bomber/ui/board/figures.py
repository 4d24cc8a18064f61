"""Heroes, enemies and bombs, drawn from the game's state, the nearest last."""

from math import sin

from bomber.model.kinds import EnemyKind, Trick
from bomber.model.pack import Pack
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.pieces import Enemy, Phase, Player
from bomber.ui.board.bombs import draw_bomb
from bomber.ui.board.brush import Brush, Point, looped
from bomber.ui.board.heroes import draw_hero
from bomber.ui.board.moment import Moment
from bomber.ui.board.viewport import ACTOR_CELLS, STAND_CELLS
from bomber.ui.draw import textures
from bomber.ui.draw.panels import put_fill
from bomber.ui.draw.theme import HOT, INK, RED, WHITE, with_alpha

HEALTH_BAR_CELLS = 0.2


def middle_of_a_square(corner: Point, size_cells: int) -> Point:
    return corner[0] + (size_cells - 1) / 2, corner[1] + (size_cells - 1) / 2


def figure_cells(kind: EnemyKind) -> float:
    return ACTOR_CELLS + kind.size_cells - 1


class Figures:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._enemy_sheets = {name: textures.Sheet.of(look) for name, look in pack.enemy_looks.items()}

    def draw(self, brush: Brush, moment: Moment, flashes: bool) -> None:
        game = moment.game
        for bomb in game.lying_bombs:
            draw_bomb(brush, bomb, moment, flashes)
        figures: list[Enemy | Player] = [*game.enemies, *game.players]
        for figure in sorted(figures, key=_foot_steps):
            if isinstance(figure, Player):
                draw_hero(brush, figure, moment, self._pack)
            else:
                x, y = moment.position(figure)
                self._draw_enemy(brush, figure, (x, y - STAND_CELLS), moment)
        for bomb in game.bombs:
            if bomb.is_aloft:
                draw_bomb(brush, bomb, moment, flashes)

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
