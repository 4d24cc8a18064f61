"""What opens beside a form's row: a box to type its value in, or a list to pick a name from."""

from collections.abc import Callable, Sequence
from functools import partial

from bomber.language import _
from bomber.pack.plist.schema import CountUpTo, NumberIn, Prose
from bomber.studio.forms.form import Entry, RefusedError
from bomber.studio.forms.values import NEW_PARAGRAPH, as_text, typed
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import GOLD, PANEL, RED, SAND, WHITE
from bomber.ui.kit import Button, Column, Control, Grid, Label, Panel, Picture, Row, ScrollList, TextField, TileButton
from bomber.ui.kit.widget import Popup, State, Widget
from bomber.ui.screens.studio.forms.names import Shown

WIDTH, WIDE, LONGEST_TYPED, LONGEST_ON_ONE_LINE = 372, 620, 2000, 40
OPTION_HEIGHT, OPTION_PICTURE = 46, 38

Attempt = Callable[[Callable[[], object]], object]


class TypingBox:
    """A value that is refused stays in the box, under the reason."""

    def __init__(self, entry: Entry, label: str, advice: str, attempt: Attempt) -> None:
        self._attempt = attempt
        self.entry, self._label, self._advice, self._refusal = entry, label, advice, ""
        self.is_for_a_number = isinstance(entry.shape, NumberIn | CountUpTo)
        self._text = "" if self.is_for_a_number else as_text(entry)

    def open(self, state: State, opener: Control) -> None:
        state.popup, state.focus_request = Popup(partial(self._build, state), opener), "typed"
        state.letters_after_caret = 0

    def _build(self, state: State) -> Widget:
        shape, accept = self.entry.shape, partial(self._accept, state)
        field = TextField("", self._text, self._change, accept, as_text(self.entry), key="typed", height=42)
        field.takes_all_typing = True
        has_paragraphs = isinstance(shape, Prose) and shape.most_characters > 140
        is_long = len(self._text) > LONGEST_ON_ONE_LINE
        buttons = [
            Button(_("OK"), accept, 16),
            *([Button(_("New paragraph"), partial(self._part, state, field), 16)] if has_paragraphs else []),
            Button(_("Cancel"), state.close_popup, 16),
        ]
        column = Column(
            Label(self._label, 18, GOLD, lines=1),
            Label(self._advice, 15, lines=2) if self._advice else None,
            field,
            Label(self._text.replace(NEW_PARAGRAPH, f" {NEW_PARAGRAPH} "), 14, WHITE, lines=7) if is_long else None,
            Label(self._refusal or self._limits(), 14, RED if self._refusal else SAND, lines=3),
            Grid(*buttons, columns=len(buttons), gap=6),
            gap=6,
        )
        return Panel(column, PANEL, (16, 12), width=WIDE if has_paragraphs or is_long else WIDTH)

    def _limits(self) -> str:
        match self.entry.shape:
            case CountUpTo():
                return _("Type a number, or a range such as 2-4.")
            case NumberIn(least, most):
                return _("Type a number from {least} to {most}.", least=f"{least:,}", most=f"{most:,}")
            case Prose(most):
                return _("{count} of {most} characters", count=len(self._text), most=most)
        return ""

    def _change(self, text: str) -> None:
        self._text, self._refusal = text[:LONGEST_TYPED], ""

    def _part(self, state: State, field: TextField) -> None:
        field.type(state, NEW_PARAGRAPH)
        state.focus_request = field.key

    def _accept(self, state: State) -> None:
        self._attempt(self._set)
        if self._refusal:
            state.play("menu-deny")
            state.focus_request = "typed"
        else:
            state.close_popup()

    def _set(self) -> None:
        entry = self.entry
        try:
            if self._text.strip():
                entry.set(typed(entry, self._text))
            elif not self.is_for_a_number and entry.value:
                entry.remove() if entry.can_be_removed else entry.set("")
        except RefusedError as error:
            self._refusal = error.problems[0].advice


def option_tile(shown: Shown, action: Callable[[], object], key: str, mark: str = "") -> Widget:
    """A name's picture, title and line of help, as a button."""
    words = Column(
        Label(shown.title, 16, lines=1),
        Label(shown.help, 12, SAND, lines=1) if shown.help else None,
        gap=0,
        justify=CENTRED,
        grow=1,
    )
    picture = Picture(shown.sheet, OPTION_PICTURE) if shown.sheet else None
    row = Row(picture, words, Label(mark, 12, GOLD, lines=1) if mark else None, gap=8)
    return TileButton(shown.title, action, row, (8, 2), key=key)


def open_a_list(
    state: State,
    opener: Control,
    names: Sequence[str],
    current: str,
    shown: Callable[[str], Shown],
    pick: Callable[[str], object],
) -> None:
    def take(name: str) -> None:
        state.close_popup()
        pick(name)

    def build() -> Widget:
        options = ScrollList(names, lambda name: option_tile(shown(name), partial(take, name), name), OPTION_HEIGHT, 3)
        options.key = "options", opener.key
        return Panel(options if names else Label(_("There is nothing to choose."), 15), PANEL, (22, 12), width=WIDTH)

    state.popup, state.focus_request = Popup(build, opener), current if current in names else next(iter(names), None)
