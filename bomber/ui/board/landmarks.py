"""Draws checkpoints, secret exits, what is for sale, and the arrows on springs."""

from math import atan2, degrees, sin

from bomber.language import format_number
from bomber.model.fixtures import Price, Trigger
from bomber.model.level import Level
from bomber.model.pack import Pack
from bomber.sim.triggers.firing import can_pay
from bomber.ui.board import shapes
from bomber.ui.board.render_state import RenderState
from bomber.ui.board.sprite_batch import Point, SpriteBatch
from bomber.ui.draw import textures
from bomber.ui.draw.lettering import Line, lettering
from bomber.ui.draw.panels import put_panel
from bomber.ui.draw.styles import GOLD, PANEL, RED, WHITE

# A spring's arrow: its size, its distance from the spring's middle, and how far and how fast it bobs.
ARROW_CELLS, ARROW_OFFSET_CELLS, ARROW_BOB_CELLS, ARROW_BOB_RATE = 0.5, 0.36, 0.03, 7
IDLE_FLAG_COLUMN, ACTIVE_FLAG_COLUMN = 0, 1
FLAG_LIFT_CELLS = 0.1
TAG_CELLS = 0.42  # The height of a price tag.
TAG_OFFSET_CELLS, LOWERED_TAG_OFFSET_CELLS = 0.32, 0.66  # How far it is below the middle of its offer.
TAG_SCALE = 1 / 110  # The scale of a tag's panel, for each pixel of a cell.


class Landmarks:
    def __init__(self, level: Level, pack: Pack) -> None:
        self._looks = pack.item_looks
        triggers = level.fixtures.triggers
        self._checkpoints = [trigger.central_target for trigger in triggers if trigger.is_a_checkpoint]
        self._offers = [(index, trigger, _middle(trigger)) for index, trigger in enumerate(triggers) if trigger.price]
        self._springs = level.terrain.layers_where(lambda kind: kind.launch_cells > 0)

    def draw(self, batch: SpriteBatch, state: RenderState) -> None:
        game, terrain = state.game, state.game.terrain
        starts = {player.start for player in game.players}
        for x, y in self._checkpoints:
            is_active = (x, y) in starts  # Reaching a checkpoint makes it the player's start.
            frames = batch.frame_rows(textures.CHECKPOINT)[0]
            batch.put(frames[ACTIVE_FLAG_COLUMN if is_active else IDLE_FLAG_COLUMN], (x, y - FLAG_LIFT_CELLS))
        for cell in game.level.fixtures.secret_exits:
            if cell not in terrain.bricks:
                batch.put(batch.first_frame(textures.SECRET_EXIT), cell)
        for (x, y), spring in self._springs.items():
            if spring.direction and terrain.at((x, y)) == spring:  # The spring is still there.
                dx, dy = spring.direction
                offset = ARROW_OFFSET_CELLS + ARROW_BOB_CELLS * sin(state.seconds * ARROW_BOB_RATE)
                batch.put_sized(
                    shapes.arrowhead(),
                    (x + dx * offset, y + dy * offset),
                    ARROW_CELLS,
                    degrees=degrees(atan2(dy, dx)),
                    colour=GOLD,
                )

    def draw_offers(self, floor: SpriteBatch, aloft: SpriteBatch, state: RenderState) -> None:
        """Draws each price, under the item that it buys. A price that the players can't pay is red.

        So as not to hide a player who stands there, the item is drawn on the floor and the price moves down.
        `aloft` is the batch that is drawn over the blocks and the figures.
        """
        game = state.game
        for index, trigger, (x, y) in self._offers:
            if (price := trigger.price) and (trigger.repeats or index not in game.fired_triggers):
                if trigger.item:
                    item = floor.first_frame(textures.Sheet.of(self._looks[trigger.item]), cells=0.8)
                    floor.put(item, (x, y - 0.2 + 0.04 * sin(state.seconds * 3 + x)))
                has_a_customer = any(player.cell in trigger.cells for player in game.players)
                is_affordable = any(can_pay(game, player, price) for player in game.players)
                self._draw_tag(
                    aloft,
                    (x, y + (LOWERED_TAG_OFFSET_CELLS if has_a_customer else TAG_OFFSET_CELLS)),
                    price,
                    is_affordable,
                )

    def _draw_tag(self, batch: SpriteBatch, at: Point, price: Price, is_affordable: bool) -> None:
        viewport = batch.viewport
        height = viewport.px(TAG_CELLS)
        text = lettering(Line(format_number(price.count), size_px=viewport.px(0.3)))
        # A price with no item is in points, and has no icon.
        icon = batch.first_frame(textures.Sheet.of(self._looks[price.item]), cells=0.32) if price.item else None
        width = text.width + (icon.width if icon else 0) + height // 3
        x, y = viewport.to_px(*at)
        left = round(x - width / 2)
        put_panel(batch.pool, (left, round(y - height / 2), width, height), PANEL, viewport.cell_px * TAG_SCALE)
        if icon:
            batch.pool.put(icon, left + height / 5 + icon.width / 2, y)
        batch.pool.put(text, left + width - height / 6 - text.width / 2, y, colour=WHITE if is_affordable else RED)


def _middle(trigger: Trigger) -> Point:
    """Returns the middle of the cells on which a trigger is fired."""
    xs, ys = zip(*trigger.cells, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
