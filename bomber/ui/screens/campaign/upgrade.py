"""The screen between two levels on which the player chooses an upgrade."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import sin

from bomber.model.campaign import Upgrade
from bomber.model.words import counted, dotted
from bomber.sim.campaign.run import Run
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import ALARM, GOLD, SAND, WHITE
from bomber.ui.hud.powers import draw_upgrades
from bomber.ui.screens.common.menu import Button, Menu, column
from bomber.ui.screens.screen import Navigator, word_for_quitting

CARD_WIDTH, CARD_HEIGHT, CARD_PITCH, CARDS_TOP = 320, 410, 345, 130


@dataclass(frozen=True, kw_only=True)
class UpgradeCard(Button):
    upgrade: Upgrade


class UpgradeScreen(Menu):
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
        self._run, self._next_level, self._offer, self._take, self._leave = run, next_level, offer, take, leave
        self.focus = len(offer) // 2

    def buttons(self) -> list[Button]:
        def card(index: int, upgrade: Upgrade) -> UpgradeCard:
            left = MIDDLE + (index - (len(self._offer) - 1) / 2) * CARD_PITCH - CARD_WIDTH / 2
            box = Box(left, CARDS_TOP, CARD_WIDTH, CARD_HEIGHT)
            return UpgradeCard(
                upgrade.title, box, partial(self._choose_upgrade, upgrade), has_pointer=False, upgrade=upgrade
            )

        return [
            *(card(index, upgrade) for index, upgrade in enumerate(self._offer)),
            *column([(word_for_quitting(self.navigator), self._leave)], top=630, width=200),
        ]

    def back(self) -> None:
        self.focus = len(self._offer)  # The button for quitting, which follows the cards.

    def draw_page(self, canvas: Canvas) -> None:
        canvas.text("Choose an upgrade", MIDDLE, 52, 42, GOLD, outlined=True)
        lives = counted(self._run.party.lives, "life", "lives")
        canvas.text(
            dotted("It lasts for the whole run", lives, f"Next: {self._next_level}"), MIDDLE, 98, 20, outlined=True
        )
        draw_upgrades(canvas, self.navigator.pack, self._run.all_upgrades, y=586)

    def draw_button(self, canvas: Canvas, button: Button, is_focused: bool) -> None:
        if not isinstance(button, UpgradeCard):
            super().draw_button(canvas, button, is_focused)
            return
        box = button.box
        upgrade = button.upgrade
        colour = self.draw_face(canvas, button, is_focused)
        bob = 5 * sin(self.age * 4) if is_focused else 0
        times_taken = self._run.all_upgrades.count(upgrade.name)
        canvas.picture(textures.Sheet(upgrade.picture), box.centre_x, box.top + 100 + bob, 150)
        canvas.text(upgrade.title, box.centre_x, box.top + 205, 28, colour, room=box.width - 24)
        canvas.paragraph(
            upgrade.description, Box(box.left + 20, box.top + 232, box.width - 40, 96), 18, colour, CENTRED
        )
        if times_taken:
            canvas.text(f"You have {times_taken}", box.left + 58, box.top + 22, 16, colour if is_focused else SAND)
        if upgrade.price:  # Its drawback, in words.
            canvas.panel(tag := Box(box.left + 14, box.bottom - 80, box.width - 28, 64), ALARM)
            lines = len(canvas.lines_of(f"Price: {upgrade.price}", 17, tag.width - 20))
            words = Box.around(tag.centre_x, tag.centre_y, tag.width - 20, 23 * min(lines, 2))
            canvas.paragraph(f"Price: {upgrade.price}", words, 17, WHITE, CENTRED)

    def _choose_upgrade(self, upgrade: Upgrade) -> None:
        self.navigator.audio.play("upgrade")
        self._take(upgrade)
