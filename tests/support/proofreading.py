"""Draws a screen in the pseudo-language, and finds text that is clipped, overlaps, or never went through gettext."""

import re
from contextlib import contextmanager
from functools import cache
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from bomber import language
from bomber.language import Language, catalogues
from bomber.pack import SHIPPED_PACKS_FOLDER, translations
from bomber.pack.opening import open_pack
from bomber.paint.fonts import Face, missing_characters
from bomber.ui.draw.canvas import CENTRED, STAGE_WIDTH, Box, Canvas, Stage
from bomber.ui.draw.frame_budget import FrameBudget
from bomber.workshop.translating import texts_of
from tests.support.built_in import built_in_pack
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
def pseudo_language(at_once=True):
    """Every language that is loaded within the block is the pseudo-language. Packs' texts keep their length."""
    pseudo, pack_texts = Language("ru", PseudoLanguage(_catalog())), _disguised_pack_texts()
    with (
        patch.object(catalogues, "load", lambda code: pseudo),
        patch.object(translations, "texts_for", lambda pack, code: pack_texts),
        patch.object(translations, "own_texts_in", lambda folder, code: pack_texts),
    ):
        if at_once:
            language.set_language(pseudo)
        yield


class Line(NamedTuple):
    text: str
    box: Box


class Proofreader(Canvas):
    """A canvas that paints nothing. It notes where text would go, and what is wrong with it."""

    def __init__(self, stage, theme):
        super().__init__(stage, theme, FrameBudget())
        self.faults, self.texts, self._lines, self._panels = [], [], [], []
        self._is_in_a_paragraph = self.has_a_popup = False

    def _nothing(self, *arguments, **options):
        pass

    picture = texture = symbol = fill = _nothing

    def panel(self, box, style=None):
        box = box.intersection(self.layer.clip or box)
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
        is_pseudo = isinstance(language.current_language().messages, PseudoLanguage)
        if (shown, shown_face) != (text, face) and PSEUDO_LETTERS & set(text) if is_pseudo else shown != text:
            self.faults.append(f"cut short: {text}")
        box, clip = Box(x - align * width, y - height / 2, width, height), self.layer.clip
        if clip:  # What has scrolled out of view, up or down, is not clipped.
            box = box.intersection(clip._replace(left=box.left, width=box.width))
        if text.strip() and box.height:
            behind = [panel for panel in self._panels if _overlap(panel, box)][-1:]
            if not all(_contains(each, box) for each in (stage.window_box, clip or stage.window_box, *behind)):
                self.faults.append(f"crosses an edge: {text}")
            self._lines.append(Line(text, box))
        return width

    def overlaps(self):
        pairs = combinations(self._lines, 2)
        return [f"overlaps: {one.text} / {other.text}" for one, other in pairs if _overlap(one.box, other.box)]


def _overlap(one, other):
    shared = one.intersection(other)
    return shared.width > 1 and shared.height > 1


def _contains(outer, inner):
    shared = inner.intersection(outer)
    return shared.width > inner.width - 1 and shared.height > inner.height - 1


@cache
def _disguised_pack_texts():
    packs = built_in_pack().pack, *(open_pack(folder).pack for folder in SHIPPED_PACKS_FOLDER.glob("*/"))
    return {each.text: each.text.translate(ACCENTED) for pack in packs for each in texts_of(pack)}


def untranslated(text, allowed=()):
    """Returns the English words in a text that are not a path, or among the `allowed` texts."""
    text = re.sub(r"^bomber-\S+", "", " ".join(text.split()))  # An invitation is random, and may hold any word.
    for known in sorted((each for each in allowed if each in text), key=len)[::-1]:
        text = re.sub(rf"(?<![A-Za-z]){re.escape(known)}(?![A-Za-z])", " ", text)
    return re.findall("[A-Za-z]{2,}", NOT_LANGUAGE.sub(" ", text))


def faults_in_a_real_language(driver, allowed):
    """Returns what doesn't fit on the screen on top, in the language in use. `allowed` texts may be cut short."""
    canvas = _proofread(driver.app, SIZES[0])
    faults = [*canvas.faults, *canvas.overlaps()]
    faults += [f"no such letter: {text}" for text in canvas.texts if missing_characters(" ".join(text.split()))]
    return [
        f"{language.current_language().code}: {fault}" for fault in faults if not any(each in fault for each in allowed)
    ]


def _proofread(app, size):
    screen, canvas = app.screens[-1], Proofreader(Stage(*size), app.pack.theme)
    app.transition.update(60)
    canvas.has_a_popup = hasattr(screen, "interface") and bool(screen.interface.state.popup)
    with patch.object(app, "stage", canvas.stage):
        screen.draw(canvas)
    return canvas


def faults_on(driver, allowed=()):
    """Returns what is wrong with the text of the screen on top, at each size. Call it within `pseudo_language()`."""
    faults = []
    for size in SIZES:
        canvas = _proofread(driver.app, size)
        english = [f"not translated: {text}" for text in canvas.texts if untranslated(text, allowed)]
        faults += [f"{fault} (at {size[0]})" for fault in (*canvas.faults, *canvas.overlaps(), *english)]
    return faults
