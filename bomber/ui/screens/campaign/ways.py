"""The screen on which the player chooses the endless mode's next level."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from math import sin

from arcade import Texture
from PIL import Image, ImageEnhance, ImageOps

from bomber.generate import Plan, artwork_of, deal
from bomber.generate.endless import Way
from bomber.language import _, ngettext, pack_text
from bomber.library.background import in_the_background
from bomber.model.words import join_with_dots
from bomber.modes import route, ways
from bomber.modes.adventure import heading_for
from bomber.paint import images
from bomber.paint.board import board_picture
from bomber.sim.campaign.run import Run
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import ALARM, GOLD, SAND, SUNKEN_PANEL, WHITE, with_alpha
from bomber.ui.draw.symbols import Symbol
from bomber.ui.hud.enemy_picture import draw_crown
from bomber.ui.kit import Button, Column, Drawing, Label, Panel, Picture, Row, TileButton, Widget
from bomber.ui.screens.campaign.build import upgrades_button
from bomber.ui.screens.campaign.purse import heading_with_the_purse
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator, quit_label

CARD_WIDTH, CARD_HEIGHT = 388, 510
BOARD_HEIGHT, ENEMY_SIDE, MOST_ENEMIES_SHOWN = 184, 50, 7
DANGER_GAP = 29  # A card with no danger to show leaves this gap, so that its enemies line up with the other cards'.
BACKDROP_BRIGHTNESS = 0.5
UPGRADES_BUTTON_MOST_WIDTH = 640
QUIT = "quit"


class WaysScreen(Page):
    ignore_input_seconds = 0.4

    def __init__(self, navigator: Navigator, run: Run, go_on: Callable[[Run], None], leave: Callable[[], None]) -> None:
        """`go_on` gets the run once it has chosen."""
        super().__init__(navigator)
        self._run, self._go_on, self._leave = run, go_on, leave
        self.ways = ways.on_offer(navigator.pack, run)
        self._plans = [route.plan_at(navigator.pack, ways.choose(run, index)) for index in range(len(self.ways))]
        self._paintings: dict[tuple[int, tuple[int, int]], Future[Texture]] = {}
        self.focus_on((len(self.ways) - 1) // 2)  # Each card's key is its index, so this is the middle card.

    def back(self) -> None:
        self.focus_on(QUIT)

    def build(self) -> Widget:
        run, pack = self._run, self.navigator.pack
        facts = join_with_dots(
            heading_for(pack, run), pack_text(self.ways[0].spec.world.title), self._words_for_the_boss()
        )
        return Column(
            heading_with_the_purse(_("Choose your way"), pack, run),
            Label(facts, 19, align=CENTRED, lines=1, outlined=True),
            Row(*map(self._card, range(len(self.ways)), self.ways), gap=18),
            Row(
                upgrades_button(self.navigator, run.all_upgrades, UPGRADES_BUTTON_MOST_WIDTH)
                if run.all_upgrades
                else None,
                Button(quit_label(self.navigator), self._leave, key=QUIT, width=300),
                gap=18,
            ),
            gap=9,
            width=1220,
        )

    def _words_for_the_boss(self) -> str:
        endless = self.navigator.pack.endless
        if self.ways[0].spec.is_a_boss:  # Either all the ways are boss fights, or none is.
            return _("Boss fight")
        # The boss is a world's last level, so this is the distance up to the next multiple of `levels_per_world`.
        levels = -(self._run.level_index + 1) % endless.levels_per_world
        has_bosses = any(stage.is_a_boss for stage in endless.stages)
        return ngettext("{count} level before the boss", "{count} levels before the boss", levels) if has_bosses else ""

    def _card(self, way_index: int, way: Way) -> Widget:
        spec, reward = self._plans[way_index].spec, way.reward
        assert reward  # Ways are offered only if they have rewards.
        name = pack_text(spec.custom_name or spec.world.title)
        danger = join_with_dots(pack_text(reward.danger), _("Dark") if spec.sight_cells else "")
        prize = Column(
            Label(pack_text(reward.title), 24, GOLD, lines=1),
            Label(pack_text(reward.description), 16, lines=2),
            gap=0,
            justify=CENTRED,
            grow=1,
        )
        picture = Column(Picture(textures.Sheet(reward.picture), side=68), justify=CENTRED)
        content = Column(
            Drawing(partial(self._draw_board, way_index), height=BOARD_HEIGHT),
            Label(name, 26, GOLD, CENTRED, lines=1),
            Label(pack_text(spec.hint), 17, SAND, CENTRED, lines=3),
            Widget(grow=1),
            Drawing(partial(self._draw_enemies, way_index), height=ENEMY_SIDE),
            Panel(Label(danger, 15, WHITE, CENTRED, lines=1), ALARM, padding=(8, 4))
            if danger
            else Widget(height=DANGER_GAP),
            Panel(Row(picture, prize, gap=10), SUNKEN_PANEL, padding=(10, 4), height=92),
            gap=4,
        )
        choose = partial(self._choose, way_index)
        return TileButton(name, choose, content, padding=(12, 12), key=way_index, width=CARD_WIDTH, height=CARD_HEIGHT)

    def _draw_board(self, way_index: int, canvas: Canvas, box: Box) -> None:
        _left, _top, width_px, height_px = canvas.stage.box_px(box)
        size_px = width_px, height_px
        if (way_index, size_px) not in self._paintings:
            paint = partial(_paint, self._plans[way_index], self._run.seed, size_px)
            self._paintings[way_index, size_px] = in_the_background(paint)
        canvas.panel(box, SUNKEN_PANEL)
        if (painting := self._paintings[way_index, size_px]).done():
            canvas.texture(painting.result(), box.centre_x, box.centre_y)

    def _draw_enemies(self, way_index: int, canvas: Canvas, box: Box) -> None:
        """Draws each kind that the level has, the most valuable first. An elite wears its crown."""
        spec, looks = self._plans[way_index].spec, self.navigator.pack.enemy_looks
        kinds = (spec.rules.enemies[name] for name in spec.enemy_kinds)
        shown = sorted((kind for kind in kinds if not kind.is_friendly), key=lambda kind: -kind.score)
        shown, has_the_focus = shown[:MOST_ENEMIES_SHOWN], self.interface.state.focused_key == way_index
        for index, kind in enumerate(shown):
            x = box.centre_x + (index - (len(shown) - 1) / 2) * ENEMY_SIDE
            y = box.centre_y + (2 * sin(self.seconds_open * 6 + index) if has_the_focus else 0)
            if kind.is_elite:
                canvas.symbol(Symbol.GLOW, x, y, 2 * ENEMY_SIDE, with_alpha(GOLD, 0.8))
            canvas.picture(textures.Sheet.of(looks[kind.name]), x, y, ENEMY_SIDE)
            if kind.is_elite:
                draw_crown(canvas, x, y, ENEMY_SIDE)

    def _choose(self, way_index: int) -> None:
        self._go_on(ways.choose(self._run, way_index))


def _paint(planned: Plan, seed: int, size_px: tuple[int, int]) -> Texture:
    """Paints the board that the level will have, over its backdrop."""
    backdrop = images.scaled_to_cover(planned.spec.world.backdrop, size_px).convert("RGB")
    image = ImageEnhance.Brightness(backdrop).enhance(BACKDROP_BRIGHTNESS).convert("RGBA")
    level = deal(planned, seed)
    # The board is painted at twice the size that fits, and then scaled down smoothly.
    cell_px = max(1, 2 * min(size_px[0] // level.width, size_px[1] // level.height))
    board = ImageOps.contain(
        board_picture(level, artwork_of(planned, seed), cell_px), size_px, Image.Resampling.LANCZOS
    )
    image.paste(board, ((size_px[0] - board.width) // 2, (size_px[1] - board.height) // 2))
    return textures.texture_of(image)
