"""The screen between two levels on which the player chooses an upgrade, rerolls the offer or skips it."""

from collections.abc import Callable
from functools import partial
from math import sin

from bomber.language import _, ngettext, pack_text
from bomber.model.campaign import Upgrade
from bomber.model.pack import Pack
from bomber.model.words import join_with_dots
from bomber.modes import upgrades
from bomber.sim.campaign.run import Run
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import ALARM, GOLD, PLAQUE, SAND, SUNKEN_PANEL, WHITE, with_alpha
from bomber.ui.draw.symbols import Symbol
from bomber.ui.kit import Button, Column, Drawing, Label, Panel, Row, TileButton, Widget
from bomber.ui.screens.campaign.build import COMBINATION_LOOK, drawback_text, rarity_look_of, upgrades_button
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator, quit_label

CARD_WIDTH, CARD_HEIGHT = 350, 424
PICTURE_HEIGHT, SMALL_PICTURE_HEIGHT = 168, 126  # The small one leaves room for a drawback and a combination.
UPGRADES_BUTTON_MOST_WIDTH = 900
SECONDS_BETWEEN_PICTURES, GROW_SECONDS = 0.07, 0.16  # The pictures grow to full size, one after another.
REROLL, SKIP, QUIT = "reroll", "skip", "quit"


class UpgradeScreen(Page):
    ignore_input_seconds = 0.4

    def __init__(
        self,
        navigator: Navigator,
        run: Run,
        next_level: str,
        save: Callable[[Run], None],
        go_on: Callable[[Run], None],
        leave: Callable[[], None],
        pack: Pack | None = None,
    ) -> None:
        """`save` gets the run after a reroll, and `go_on` gets it after a pick or a skip.

        The offer is from `pack`, which is by default the one in play. A caller may pass a copy that never offers the
        upgrades that are still locked.
        """
        super().__init__(navigator)
        self._offer_pack = pack or navigator.pack
        self._next_level, self._save, self._go_on, self._leave = next_level, save, go_on, leave
        self._show_offer(run, at=0)

    def _show_offer(self, run: Run, at: float) -> None:
        """Puts the run's offer on the cards. `at` is the time in seconds since the screen opened."""
        pack = self._offer_pack
        self._run, self._offer_shown_at, self.offer = run, at, upgrades.offer(pack, run)
        self._partners = [upgrades.combination_partner_of(upgrade, pack, run) for upgrade in self.offer]
        self._can_reroll = upgrades.can_reroll(pack, run)
        is_crowded = any(
            upgrade.drawback and partner for upgrade, partner in zip(self.offer, self._partners, strict=True)
        )
        self._picture_height = SMALL_PICTURE_HEIGHT if is_crowded else PICTURE_HEIGHT
        self.focus_on(len(self.offer) // 2)  # This is the middle card, as a card's key is its index.

    def back(self) -> None:
        self.focus_on(QUIT)

    def build(self) -> Widget:
        run = self._run
        lives = ngettext("{count} life", "{count} lives", run.party.lives)
        subtitle = _("It lasts for the whole run")
        # `more_picks` doesn't count the pick on offer.
        if run.more_picks and run.endless_seed is not None:
            subtitle = ngettext("{count} pick left", "{count} picks left", run.more_picks + 1)
        elif run.more_picks:
            # Outside the endless mode, several picks are owed only when an older save's upgrades were traded in.
            subtitle = ngettext(
                "Your old upgrades and items were traded for {count} pick",
                "Your old upgrades and items were traded for {count} picks",
                run.more_picks + 1,
            )
        facts = join_with_dots(subtitle, lives, _("Next: {level}", level=self._next_level))
        rerolls = _("Reroll ({count} left)", count=upgrades.rerolls_left(self.navigator.pack, run))
        return Column(
            Row(Panel(Label(_("Choose an upgrade"), 30, GOLD, outlined=True), PLAQUE, padding=(44, 6))),
            Label(facts, 19, align=CENTRED, lines=1, outlined=True),
            Row(*map(self._card, range(len(self.offer)), self.offer), gap=22),
            Row(
                Button(rerolls, self._reroll if self._can_reroll else None, key=REROLL, width=CARD_WIDTH),
                Button(self._words_for_skipping(), self._skip, size=20, key=SKIP, width=CARD_WIDTH),
                Button(quit_label(self.navigator), self._leave, key=QUIT, width=CARD_WIDTH),
                gap=22,
            ),
            upgrades_button(self.navigator, run.all_upgrades, UPGRADES_BUTTON_MOST_WIDTH) if run.all_upgrades else None,
            gap=9,
            width=1220,
        )

    def _words_for_skipping(self) -> str:
        pack, run = self.navigator.pack, self._run
        lives, rerolls = upgrades.skip(pack, run).party.lives - run.party.lives, pack.offer_rules.rerolls_for_a_skip
        prizes = join_with_dots(
            ngettext("+{count} life", "+{count} lives", lives) if lives else "",
            ngettext("+{count} reroll", "+{count} rerolls", rerolls) if rerolls else "",
        )
        return _("Skip: {prizes}", prizes=prizes) if prizes else _("Skip")

    def _card(self, card_index: int, upgrade: Upgrade) -> Widget:
        rarity_look, times_taken = rarity_look_of(upgrade), self._run.all_upgrades.count(upgrade.name)
        only_one = _("{group}: one per run", group=pack_text(upgrade.group)) if upgrade.group else ""
        small_print = join_with_dots(
            only_one,
            self._required_upgrades_text(upgrade),
            _("You have {count}", count=times_taken) if times_taken else "",
        )
        picture = Drawing(partial(self._draw_picture, card_index, upgrade), height=self._picture_height)
        content = Column(
            Panel(
                Column(Label(rarity_look.title, 15, rarity_look.colour, CENTRED, lines=1), picture, gap=0),
                rarity_look.style,
                padding=(10, 3),
            ),
            Label(pack_text(upgrade.title), 28, GOLD, CENTRED, lines=1),
            Label(pack_text(upgrade.description), 19, align=CENTRED, lines=4),
            Widget(grow=1),
            Label(small_print, 15, SAND, CENTRED, lines=2) if small_print else None,
            Panel(Label(drawback_text(upgrade), 15, WHITE, CENTRED, lines=2), ALARM, padding=(8, 4))
            if upgrade.drawback
            else None,
            self._combination_hint(partner) if (partner := self._partners[card_index]) else None,
            gap=3,
        )
        take = partial(self._take, upgrade)
        return TileButton(
            pack_text(upgrade.title),
            take,
            content,
            padding=(14, 12),
            key=card_index,
            width=CARD_WIDTH,
            height=CARD_HEIGHT,
        )

    def _required_upgrades_text(self, upgrade: Upgrade) -> str:
        return " + ".join(pack_text(self.navigator.pack.upgrades[name].title) for name in upgrade.required_upgrades)

    def _combination_hint(self, partner: Upgrade) -> Widget:
        if partner.name in self._run.all_upgrades:
            words = _("Combines with your {upgrade}!", upgrade=pack_text(partner.title))
            return Panel(Label(words, 15, WHITE, CENTRED, lines=1), COMBINATION_LOOK.style, padding=(8, 4))
        words = _("Combines with {upgrade}", upgrade=pack_text(partner.title))
        return Panel(Label(words, 15, COMBINATION_LOOK.colour, CENTRED, lines=1), SUNKEN_PANEL, padding=(8, 4))

    def _draw_picture(self, card_index: int, upgrade: Upgrade, canvas: Canvas, box: Box) -> None:
        x, y, colour = box.centre_x, box.centre_y, rarity_look_of(upgrade).colour
        if self.interface.state.focused_key == card_index:
            canvas.symbol(Symbol.GLOW, x, y, 300, colour)
            canvas.symbol(Symbol.SPARK, x, y, box.height + 14, with_alpha(colour, 0.5), degrees=self.seconds_open * 20)
            y += 4 * sin(self.seconds_open * 4)
        else:
            canvas.symbol(Symbol.GLOW, x, y, 220, with_alpha(colour, 0.5))
        seconds = self.seconds_open - self._offer_shown_at - SECONDS_BETWEEN_PICTURES * card_index
        zoom = min(1, max(0.01, seconds / GROW_SECONDS))
        canvas.picture(textures.Sheet(upgrade.picture), x, y, box.height - 18, zoom=zoom)

    def _take(self, upgrade: Upgrade) -> None:
        self.navigator.audio.play("upgrade")
        self._go_on(upgrades.take(self.navigator.pack, self._run, upgrade))

    def _reroll(self) -> None:
        self._show_offer(upgrades.reroll(self._run), at=self.seconds_open)
        self._save(self._run)

    def _skip(self) -> None:
        self._go_on(upgrades.skip(self.navigator.pack, self._run))
