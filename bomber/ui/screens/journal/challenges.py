"""The journal's card for a challenge."""

from collections.abc import Callable
from typing import NamedTuple

from bomber.language import _, format_date, pack_text
from bomber.model.challenge import Challenge
from bomber.model.pack import Pack
from bomber.saves.journal import Journal
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, FLUSH_RIGHT, Box, Canvas
from bomber.ui.draw.styles import BRASS, GOLD, GREEN, PANEL, SAND, SUNKEN_PANEL, WHITE
from bomber.ui.draw.symbols import Symbol
from bomber.ui.kit import Column, Drawing, Label, Panel, Row, Widget
from bomber.ui.screens.journal.tracking import reward_text

CHALLENGE_CARD_HEIGHT, PICTURE_SIDE = 92, 64
DIMMED = 150, 140, 140, 255


class ChallengeCard(NamedTuple):
    challenge: Challenge
    pack: Pack
    journal: Journal
    translate: Callable[[str], str] = pack_text  # A pack that is not the one in play needs its own translations.

    @property
    def is_completed(self) -> bool:
        return self.challenge.name in self.journal.challenges

    def widget(self) -> Widget:
        challenge, is_completed = self.challenge, self.is_completed
        reward = reward_text(challenge, self.pack)
        heading = Row(
            Label(self.translate(challenge.title), 19, GOLD if is_completed else WHITE, lines=1, grow=1),
            Label(self._status(), 14, GOLD if is_completed else SAND, FLUSH_RIGHT, lines=1),
        )
        words = Column(
            heading,
            Label(self.translate(challenge.description), 15, WHITE if is_completed else SAND, lines=2),
            Label(reward, 14, GREEN if is_completed else BRASS, lines=1) if reward else None,
            gap=0,
            justify=CENTRED,
            grow=1,
        )
        picture = Drawing(self._draw_picture, width=PICTURE_SIDE + 8, height=PICTURE_SIDE)
        return Panel(
            Row(picture, words),
            PANEL._replace(underside_height=0) if is_completed else SUNKEN_PANEL,
            padding=(12, 2),
            height=CHALLENGE_CARD_HEIGHT,
        )

    def _status(self) -> str:
        challenge = self.challenge
        if self.is_completed:
            day_completed = self.journal.challenges[challenge.name]
            return format_date(day_completed)
        # `steps` has the different kinds or levels that have counted so far. Only a lasting scope saves such progress
        # from one level to the next.
        done = min(len(self.journal.steps.get(challenge.name, ())), challenge.count)
        return out_of(done, challenge.count) if challenge.scope.lasts_between_levels else ""

    def _draw_picture(self, canvas: Canvas, box: Box) -> None:
        challenge, x, y = self.challenge, box.centre_x, box.centre_y
        if challenge.picture:
            sheet = textures.Sheet(challenge.picture)
        elif challenge.enemies:
            sheet = textures.Sheet.of(self.pack.enemy_looks[challenge.enemies[0]])
        else:
            sheet = textures.TROPHY
        if self.is_completed:
            canvas.symbol(Symbol.GLOW, x, y, 1.4 * PICTURE_SIDE, GOLD)
        canvas.picture(sheet, x, y, PICTURE_SIDE, colour=WHITE if self.is_completed else DIMMED)
        if self.is_completed:
            canvas.picture(textures.STAR, x + 24, y + 22, 30)


def out_of(done: int, total: int) -> str:
    return _("{done} of {total}", done=done, total=total)
