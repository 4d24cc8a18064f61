"""Shows what a level's characters say, one speech at a time, while the game goes on."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bomber.language import pack_text
from bomber.model.artwork import Colour
from bomber.model.fixtures import Trigger
from bomber.model.grid import with_neighbours
from bomber.model.pack import Pack
from bomber.model.words import printable
from bomber.sim import Game
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import PARCHMENT, SOOT
from bomber.ui.hud.gauges import Icon
from bomber.ui.hud.overlay import Overlay
from bomber.ui.kit import Column, Label, Panel, Row, Widget

# A speech stays for a moment, plus the time that a slow reader needs, or a quick one if another speech is waiting.
LEAST_SECONDS, SLOW_LETTERS_PER_SECOND, QUICK_LETTERS_PER_SECOND = 2.5, 13, 26
MOST_WAITING = 8
TEXT_SIZE, TEXT_WIDTH, MOST_LINES = 19, 640, 7
SPEAKER_COLOUR: Colour = (150, 44, 34, 255)
STYLE = PARCHMENT._replace(radius=12, edge_width=2.5, outline=2)


class Speech(NamedTuple):
    untranslated_text: str
    untranslated_speaker: str
    portrait: Icon | None

    @property
    def text(self) -> str:
        return printable(re.sub("[ \t\r\n]+", " ", pack_text(self.untranslated_text)).strip())

    @property
    def speaker(self) -> str:
        return printable(pack_text(self.untranslated_speaker))


class Dialogue:
    def __init__(self) -> None:
        self.speeches: list[Speech] = []  # The first one is showing.
        self._began_at = 0.0
        self._overlay = Overlay()

    def add(self, trigger: Trigger, game: Game, pack: Pack, now: float) -> None:
        look = pack.enemy_looks.get(trigger.speaker)
        speech = Speech(trigger.speech, look.title if look else trigger.speaker, _portrait_of(trigger, game, pack))
        if not self.speeches:
            self._began_at = now
        if speech not in self.speeches and len(self.speeches) <= MOST_WAITING:
            self.speeches.append(speech)

    def update(self, now: float) -> None:
        if self.speeches:
            pace = QUICK_LETTERS_PER_SECOND if len(self.speeches) > 1 else SLOW_LETTERS_PER_SECOND
            if now - self._began_at > LEAST_SECONDS + len(self.speeches[0].text) / pace:
                self.speeches, self._began_at = self.speeches[1:], now

    def draw(self, canvas: Canvas, room: Box, heroes: Sequence[Box], dangers: Sequence[Box], now: float) -> None:
        """The speech keeps clear of the heroes, and lets any danger that is behind it show through."""
        speech = self.speeches[0]
        width = min(TEXT_WIDTH, canvas.width_of(speech.text, TEXT_SIZE) + 1)  # Rounding must not wrap the last word.
        # The overlay draws the widget that `_speech_panel(speech, width)` makes.
        self._overlay.draw(
            canvas, room, heroes, now - self._began_at, _speech_panel, speech, width, keep_visible=dangers
        )


def _portrait_of(trigger: Trigger, game: Game, pack: Pack) -> Icon | None:
    """Returns the picture of the kind that has the speaker's name or title, or else of a friend who stands there."""
    speaker = trigger.speaker.casefold()
    kinds = [name for name, look in pack.enemy_looks.items() if speaker in (name.casefold(), look.title.casefold())]
    if speaker and not kinds:
        area = with_neighbours(trigger.cells).union(trigger.cells)
        # Only a friend who never moves can be the speaker.
        kinds = [each.kind for each in game.friends if each.cell in area and not game.kind_of(each).steps_per_tick]
    return Icon.of(pack.enemy_looks[kinds[0]]) if kinds else None


def _speech_panel(speech: Speech, text_width: float) -> Widget:
    words = Column(
        Label(speech.speaker, 17, SPEAKER_COLOUR, lines=1) if speech.speaker else None,
        Label(speech.text, TEXT_SIZE, SOOT, lines=MOST_LINES),
        gap=1,
        justify=CENTRED,
        width=max(text_width, 240 if speech.speaker else 0),
    )
    return Panel(Row(speech.portrait.picture(64) if speech.portrait else None, words, gap=12), STYLE, padding=(18, 11))
