"""The endless mode's shop. Here a *shelf* is the place of one ware in the shop."""

from collections.abc import Callable
from functools import partial
from math import sin
from typing import NamedTuple

from bomber.language import _, pack_text
from bomber.model.campaign import Upgrade
from bomber.model.kinds import Rarity
from bomber.modes import shop, upgrades
from bomber.modes.shop import Supply, Ware
from bomber.pack import BUILT_IN
from bomber.sim.campaign.run import Run
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import FADED, GOLD, GREEN, RED, SAND, SILHOUETTE, SUNKEN_PANEL, WHITE, with_alpha
from bomber.ui.draw.symbols import Symbol
from bomber.ui.kit import Button, Column, Drawing, Label, Panel, Picture, Row, TileButton, Widget
from bomber.ui.screens.campaign.build import RARITY_LOOKS, RarityLook, effects_text, rarity_look_of, upgrades_button
from bomber.ui.screens.campaign.purse import currency_sheet, heading_with_the_purse, icon_with_count
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator, quit_label

CARD_WIDTH, CARD_HEIGHT, PICTURE_HEIGHT = 232, 410, 124
UPGRADES_BUTTON_MOST_WIDTH = 900
GO_ON = "go on"
SHOPKEEPER = "pedlar"  # The kind of enemy whose picture stands for the shopkeeper.
REROLL_PICTURE = textures.Sheet.from_built_in(BUILT_IN / "data" / "pictures" / "upgrades" / "gamblersPurse.png")


class _Display(NamedTuple):
    title: str
    description: str
    sheet: textures.Sheet
    rarity_look: RarityLook
    caption: str = ""


class ShopScreen(Page):
    ignore_input_seconds = 0.4  # So a press that was meant for the screen before buys nothing.

    def __init__(
        self,
        navigator: Navigator,
        run: Run,
        save: Callable[[Run], None],
        go_on: Callable[[Run], None],
        leave: Callable[[], None],
    ) -> None:
        """`save` gets the run after each purchase, and `go_on` gets it as it leaves the shop. `leave` quits."""
        super().__init__(navigator)
        self.run, self._save, self._go_on, self._leave = run, save, go_on, leave
        self.wares = shop.wares(navigator.pack, run)
        self.focus_on(next((ware.shelf_index for ware in self.wares if shop.can_buy(ware, navigator.pack, run)), GO_ON))

    def back(self) -> None:
        self.focus_on(GO_ON)

    def build(self) -> Widget:
        run, pack = self.run, self.navigator.pack
        keeper = pack.enemy_looks.get(SHOPKEEPER)
        greeting = Label(_("What you don't spend, you keep for the next shop."), 19, lines=1, outlined=True)
        return Column(
            heading_with_the_purse(_("Shop"), pack, run),
            Row(Picture(textures.Sheet.of(keeper), 64) if keeper else None, Column(greeting, justify=CENTRED), gap=8),
            Row(*map(self._card, self.wares), gap=12),
            Row(
                Button(_("Go on"), lambda: self._go_on(shop.leave(self.run)), key=GO_ON, width=350),
                Button(quit_label(self.navigator), self._leave, width=350),
                gap=22,
            ),
            upgrades_button(self.navigator, run.all_upgrades, UPGRADES_BUTTON_MOST_WIDTH) if run.all_upgrades else None,
            gap=9,
            width=1220,
        )

    def _display_of(self, goods: Upgrade | Supply) -> _Display:
        if isinstance(goods, Upgrade):
            rarity_look = rarity_look_of(goods)
            return _Display(
                pack_text(goods.title),
                effects_text(goods),
                textures.Sheet(goods.picture),
                rarity_look,
                rarity_look.title,
            )
        plain = RARITY_LOOKS[Rarity.COMMON]
        if goods is Supply.LIFE:
            lives = _("You have {count}", count=self.run.party.lives)
            return _Display(_("Life"), _("One more life."), textures.HEART, plain, lives)
        rerolls = _("You have {count}", count=upgrades.rerolls_left(self.navigator.pack, self.run))
        return _Display(_("Reroll"), _("Swap an offer of upgrades for three others."), REROLL_PICTURE, plain, rerolls)

    def _card(self, ware: Ware) -> Widget:
        pack, run, display = self.navigator.pack, self.run, self._display_of(ware.goods)
        is_sold, rarity_look = ware.shelf_index in run.shelves_emptied, display.rarity_look
        tag: Widget
        if is_sold:
            tag = Label(_("Sold"), 22, GREEN, CENTRED, lines=1)
        elif shop.is_of_use(ware, pack, run):
            tag = icon_with_count(currency_sheet(pack), ware.price, GOLD if ware.price <= run.purse else RED)
        else:
            tag = Label(_("No use to you now"), 16, FADED, CENTRED, lines=1)
        picture = Drawing(partial(self._draw_picture, ware.shelf_index, display), height=PICTURE_HEIGHT)
        caption = Label(display.caption, 15, rarity_look.colour, CENTRED, lines=1)
        content = Column(
            Panel(Column(caption, picture, gap=0), rarity_look.style, padding=(8, 3)),
            Label(display.title, 24, SAND if is_sold else GOLD, CENTRED, lines=2),
            Label(display.description, 17, SAND if is_sold else WHITE, CENTRED, lines=6),
            Widget(grow=1),
            Panel(Column(tag, justify=CENTRED), SUNKEN_PANEL, padding=(8, 2), height=48),
            gap=3,
        )
        buy = partial(self._buy, ware)
        return TileButton(
            display.title, buy, content, padding=(10, 10), key=ware.shelf_index, width=CARD_WIDTH, height=CARD_HEIGHT
        )

    def _draw_picture(self, shelf_index: int, display: _Display, canvas: Canvas, box: Box) -> None:
        x, y, side, colour = box.centre_x, box.centre_y, box.height - 18, display.rarity_look.colour
        if shelf_index in self.run.shelves_emptied:
            canvas.picture(display.sheet, x, y, side, colour=SILHOUETTE)
            return
        has_the_focus = self.interface.state.focused_key == shelf_index
        canvas.symbol(Symbol.GLOW, x, y, 190, with_alpha(colour, 1 if has_the_focus else 0.5))
        canvas.picture(display.sheet, x, y + (4 * sin(self.seconds_open * 4) if has_the_focus else 0), side)

    def _buy(self, ware: Ware) -> None:
        pack = self.navigator.pack
        if not shop.can_buy(ware, pack, self.run):
            self.navigator.audio.play("menu-deny")
            return
        self.navigator.audio.play("buy")
        self.run = shop.buy(ware, pack, self.run)
        self._save(self.run)
