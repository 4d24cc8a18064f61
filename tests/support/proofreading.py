"""Draws a screen in the pseudo-language, and finds text that is clipped, overlaps, or never went through gettext."""

import plistlib
import re
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from bomber import language
from bomber.pack import BUILT_IN, SHIPPED
from bomber.paint.fonts import Face
from bomber.ui.draw.canvas import CENTRED, STAGE_WIDTH, Box, Canvas, Stage
from tools.messages import ACCENTED, PseudoLanguage, extract

SIZES = (1280, 720), (3840, 2160)
PSEUDO_LETTERS = set(map(chr, ACCENTED.values()))
# What is the same in every language: file paths, the letters on keys and gamepads, level codes, hex IDs and
# invitations.
NOT_LANGUAGE = re.compile(
    r"^(/|[A-Z]:\\).*|\S*[/\\]\S*|\S+\.[a-z]{2,7}\b|\b(WASD|[0-9A-F]{6}|[LR][BT]|Z[LR]|[0-9A-Z]+(-[0-9A-Z]+)+)\b"
)

_catalog = cache(extract)


@contextmanager
def pseudo_language():
    language.use(PseudoLanguage(_catalog()))
    try:
        yield
    finally:
        language.use(NullTranslations())


class Line(NamedTuple):
    text: str
    box: Box


class Proofreader(Canvas):
    """A canvas that paints nothing. It notes where text would go, and what is wrong with it."""

    def __init__(self, stage, theme):
        super().__init__(stage, theme)
        self.faults, self.texts, self._lines, self._panels = [], [], [], []
        self._is_in_a_paragraph = self.has_a_popup = False

    def _nothing(self, *arguments, **options):
        pass

    picture = texture = symbol = fill = _nothing

    def panel(self, box, style=None):
        box = box.within(self.layer.clip or box)
        self._panels.append(box)
        covered = [line for line in self._lines if _overlap(line.box, box)]
        # A popup hides what is under it on purpose.
        if self.has_a_popup:
            self._lines = [line for line in self._lines if line not in covered]
        else:
            self.faults += [f"covered by a panel: {line.text}" for line in covered]

    def paragraph(self, text, *arguments, **options):
        self.texts.append(text)
        self._is_in_a_paragraph = True
        height = super().paragraph(text, *arguments, **options)
        self._is_in_a_paragraph = False
        return height

    def text(self, text, x, y, size, colour=None, align=CENTRED, *, outlined=False, room=STAGE_WIDTH, face=None):
        face, stage = face or Face.for_size(size), self.stage
        shown, size_px, shown_face = stage.fitted(text, size, room, face)
        width, height = stage.width_of(shown, size_px / stage.scale, shown_face), size_px / stage.scale * 0.8
        if not self._is_in_a_paragraph:
            self.texts.append(text)
        # A designer's or a player's own text may be of any length, so only the game's must be whole, in its own face.
        if (shown, shown_face) != (text, face) and PSEUDO_LETTERS & set(text):
            self.faults.append(f"cut short: {text}")
        box, clip = Box(x - align * width, y - height / 2, width, height), self.layer.clip
        if clip:  # What has scrolled out of view, up or down, is not clipped.
            box = box.within(clip._replace(left=box.left, width=box.width))
        if text.strip() and box.height:
            behind = [panel for panel in self._panels if _overlap(panel, box)][-1:]
            if not all(_contains(each, box) for each in (stage.window, clip or stage.window, *behind)):
                self.faults.append(f"crosses an edge: {text}")
            self._lines.append(Line(text, box))
        return width

    def overlaps(self):
        pairs = combinations(self._lines, 2)
        return [f"overlaps: {one.text} / {other.text}" for one, other in pairs if _overlap(one.box, other.box)]


def _overlap(one, other):
    shared = one.within(other)
    return shared.width > 1 and shared.height > 1


def _contains(outer, inner):
    shared = inner.within(outer)
    return shared.width > inner.width - 1 and shared.height > inner.height - 1


def _strings_in(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings_in(each)
    elif isinstance(value, str) and value.strip():
        yield from (" ".join(text.split()) for text in (value, *re.split(r"\n\s*\n", value.strip())))


@cache
def _texts_of_the_games_packs():
    plists = *BUILT_IN.glob("data/*.plist"), *SHIPPED.glob("*/data/*.plist")
    # A single character, such as a trigger's target, is no text, and would be cut out of the middle of a code.
    return {text for path in plists for text in _strings_in(plistlib.loads(path.read_bytes())) if len(text) > 1}


def untranslated(text, allowed=()):
    """Returns the English words in a text that are not a pack's, a path, or among the `allowed` texts."""
    text = re.sub(r"^bomber-\S+", "", " ".join(text.split()))  # An invitation is random, and may hold any word.
    for known in sorted((each for each in (*_texts_of_the_games_packs(), *allowed) if each in text), key=len)[::-1]:
        text = re.sub(rf"(?<![A-Za-z]){re.escape(known)}(?![A-Za-z])", " ", text)
    return re.findall("[A-Za-z]{2,}", NOT_LANGUAGE.sub(" ", text))


def faults_on(driver, allowed=()):
    """Returns what is wrong with the text of the screen on top, at each size. Call it within `pseudo_language()`."""
    app, faults = driver.app, []
    screen = app.screens[-1]
    app.transition.update(60)
    for size in SIZES:
        canvas = Proofreader(Stage(*size), app.pack.theme)
        canvas.has_a_popup = hasattr(screen, "interface") and bool(screen.interface.state.popup)
        with patch.object(app, "stage", canvas.stage):
            screen.draw(canvas)
        english = [f"not translated: {text}" for text in canvas.texts if untranslated(text, allowed)]
        faults += [f"{fault} (at {size[0]})" for fault in (*canvas.faults, *canvas.overlaps(), *english)]
    return faults
