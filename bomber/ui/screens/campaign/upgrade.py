"""The screen between two levels on which the player chooses an upgrade."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import sin

from bomber.language import _, ngettext
from bomber.model.campaign import Upgrade
from bomber.model.words import dotted
from bomber.sim.campaign.run import Run
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import ALARM, GOLD, PANEL, PLAQUE, SAND, WHITE, with_alpha
from bomber.ui.draw.symbols import Symbol
from bomber.ui.kit import Button, Column, Drawing, Label, Panel, Row, TileButton, Widget
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator, word_for_quitting

CARD_WIDTH, CARD_HEIGHT = 330, 400
ICON_SIDE, WIDEST_ROW = 40, 1160
SECONDS_BETWEEN_PICTURES, GROW_SECONDS = 0.07, 0.16  # The pictures grow to full size, one after another.
QUIT = "quit"


def effects_of(upgrade: Upgrade) -> str:
    """Returns what an upgrade does, with its drawback."""
    return f"{upgrade.description} {_price_of(upgrade)}" if upgrade.price else upgrade.description


def _price_of(upgrade: Upgrade) -> str:
    return _("Price: {drawback}", drawback=upgrade.price)


class UpgradeScreen(Page):
    ignore_input_seconds = 0.4

    def __init__(
        self,
        navigator: Navigator,
        run: Run,
        next_level: str,
        offer: Sequence[Upgrade],
        take: Callable[[Upgrade], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(navigator)
        self._run, self._next_level, self.offer, self._take, self._leave = run, next_level, offer, take, leave
        self._held = Counter(run.all_upgrades)
        self.focus_on(len(offer) // 2)

    def back(self) -> None:
        self.focus_on(QUIT)

    def build(self) -> Widget:
        lives = ngettext("{count} life", "{count} lives", self._run.party.lives)
        facts = dotted(_("It lasts for the whole run"), lives, _("Next: {level}", level=self._next_level))
        held = Drawing(self._draw_held, width=min(WIDEST_ROW, (ICON_SIDE + 8) * len(self._held)), height=ICON_SIDE)
        return Column(
            Row(Panel(Label(_("Choose an upgrade"), 32, GOLD, outlined=True), PLAQUE, (44, 8))),
            Label(facts, 20, align=CENTRED, lines=1, outlined=True),
            Row(*map(self._card, range(len(self.offer)), self.offer), gap=22),
            Row(Panel(held, PANEL, (12, 7))) if self._held else None,
            Button(word_for_quitting(self.navigator), self._leave, key=QUIT, width=260),
            width=1220,
        )

    def _card(self, card_index: int, upgrade: Upgrade) -> Widget:
        times_taken = self._held[upgrade.name]
        price = Label(_price_of(upgrade), 17, WHITE, CENTRED, lines=3)
        content = Column(
            Drawing(partial(self._draw_picture, card_index, upgrade), height=150),
            Label(upgrade.title, 28, GOLD, CENTRED, lines=1),
            Label(upgrade.description, 20, align=CENTRED, lines=4),
            Widget(grow=1),
            Label(_("You have {count}", count=times_taken), 16, SAND, CENTRED) if times_taken else None,
            Panel(price, ALARM, (10, 6)) if upgrade.price else None,
            gap=3,
        )
        choose = partial(self._choose_upgrade, upgrade)
        return TileButton(
            upgrade.title, choose, content, (14, 14), key=card_index, width=CARD_WIDTH, height=CARD_HEIGHT
        )

    def _draw_picture(self, card_index: int, upgrade: Upgrade, canvas: Canvas, box: Box) -> None:
        x, y, has_focus = box.centre_x, box.centre_y, self.interface.state.focus == card_index
        if has_focus:
            canvas.symbol(Symbol.GLOW, x, y, 300, GOLD)
            canvas.symbol(Symbol.SPARK, x, y, 176, with_alpha(GOLD, 0.3), degrees=self.age * 20)
            y += 5 * sin(self.age * 4)
        arrival = min(1, max(0.01, (self.age - SECONDS_BETWEEN_PICTURES * card_index) / GROW_SECONDS))
        canvas.picture(textures.Sheet(upgrade.picture), x, y, 140, zoom=arrival)

    def _draw_held(self, canvas: Canvas, box: Box) -> None:
        for index, (name, count) in enumerate(self._held.items()):
            x = box.left + (index + 0.5) * box.width / len(self._held)
            canvas.picture(textures.Sheet(self.navigator.pack.upgrades[name].picture), x, box.centre_y, ICON_SIDE)
            if count > 1:
                canvas.text(f"×{count}", x + 12, box.centre_y + 13, 16, GOLD, outlined=True)

    def _choose_upgrade(self, upgrade: Upgrade) -> None:
        self.navigator.audio.play("upgrade")
        self._take(upgrade)
