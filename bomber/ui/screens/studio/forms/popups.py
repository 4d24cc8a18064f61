"""What opens beside a form's row: a box to type its value in, or a list to pick a name from."""

from collections.abc import Callable, Hashable, Sequence
from colorsys import hsv_to_rgb
from functools import partial

from bomber.language import _
from bomber.pack.plist.schema import CountUpTo, NumberIn, Prose
from bomber.pack.tables.shapes import Plain
from bomber.studio.forms.form import Entry, RefusedValueError
from bomber.studio.forms.values import NEW_PARAGRAPH, as_text, parse_typed_value, what_to_type
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import GOLD, PANEL, RED, SAND, WHITE
from bomber.ui.kit import Button, Column, Control, DropDown, Grid, Label, Panel, Row, ScrollList, TextField, TileButton
from bomber.ui.kit.widget import Popup, UiState, Widget
from bomber.ui.screens.studio.forms import icons
from bomber.ui.screens.studio.forms.names import DisplayInfo

WIDTH, WIDTH_FOR_LONG_TEXT = 372, 620
LONGEST_TYPED, LONGEST_ON_ONE_LINE = 2000, 40  # In characters.
LONGEST_WITHOUT_PARAGRAPHS = 140  # In characters. A setting that takes more gets a button for a new paragraph.
OPTION_HEIGHT, OPTION_PICTURE = 46, 38
FEWEST_TO_SEARCH = 9  # A shorter list of options has no search box.
TYPING_FIELD_KEY = "typed"
HUES = 0, 25, 50, 110, 175, 210, 265, 320  # In degrees.
# A pale, a bright and a dark row of hues, each ending in a grey.
SWATCHES = [
    bytes(round(255 * part) for part in rgb).hex()
    for saturation, value, grey in ((0.3, 1, 1), (0.75, 1, 0.6), (0.65, 0.55, 0.2))
    for rgb in (*(hsv_to_rgb(hue / 360, saturation, value) for hue in HUES), (grey,) * 3)
]

# A function that runs an edit. It shows a dialog if the edit fails, or if something must be done first, such as
# copying a read-only pack or converting a text map to a Tiled map.
TryEdit = Callable[[Callable[[], object]], object]


class TypingBox:
    """A popup for typing the value of one setting of a form.

    A value that is refused stays in the box, and the reason is shown with it.
    """

    def __init__(self, entry: Entry, label: str, advice: str, try_edit: TryEdit) -> None:
        self._try_edit = try_edit
        self.entry, self._label, self._advice, self._refusal = entry, label, advice, ""
        # A number or a colour is typed afresh, and its old value shows only as the placeholder.
        self.starts_empty = isinstance(entry.shape, NumberIn | CountUpTo) or entry.shape is Plain.COLOUR
        self._text = "" if self.starts_empty else as_text(entry)

    def open(self, state: UiState, opener: Control) -> None:
        state.popup, state.focus_request = Popup(partial(self._build, state), opener), TYPING_FIELD_KEY
        state.letters_after_caret, state.is_text_selected = 0, 0 < len(self._text) <= LONGEST_ON_ONE_LINE

    def _build(self, state: UiState) -> Widget:
        shape, accept = self.entry.shape, partial(self._accept, state)
        field = TextField(
            label="",
            text=self._text,
            change=self._change,
            accept=accept,
            placeholder=as_text(self.entry),
            key=TYPING_FIELD_KEY,
            height=42,
        )
        field.types_without_focus = True
        has_paragraphs = isinstance(shape, Prose) and shape.most_characters > LONGEST_WITHOUT_PARAGRAPHS
        is_long = len(self._text) > LONGEST_ON_ONE_LINE
        buttons = [
            Button(_("OK"), accept, size=16),
            *(
                [Button(_("New paragraph"), partial(self._start_a_paragraph, state, field), size=16)]
                if has_paragraphs
                else []
            ),
            Button(_("Cancel"), state.close_popup, size=16),
        ]
        column = Column(
            Label(self._label, 18, GOLD, lines=1),
            Label(self._advice, 15, lines=2) if self._advice else None,
            self._swatches(state) if shape is Plain.COLOUR else None,
            field,
            Label(self._text.replace(NEW_PARAGRAPH, f" {NEW_PARAGRAPH} "), 14, WHITE, lines=7) if is_long else None,
            Label(self._refusal, 14, RED, lines=3) if self._refusal else None,
            Label(limits, 14, SAND, lines=2) if (limits := what_to_type(self.entry, self._text)) else None,
            Grid(*buttons, columns=len(buttons), gap=6),
            gap=6,
        )
        return Panel(column, PANEL, padding=(16, 12), width=WIDTH_FOR_LONG_TEXT if has_paragraphs or is_long else WIDTH)

    def _swatches(self, state: UiState) -> Widget:
        def take(digits: str) -> None:
            self._change(f"#{digits}")
            self._accept(state)

        def tile(digits: str) -> Widget:
            swatch = Row(icons.widget_of(icons.of_a_colour(digits), 26))
            return TileButton(f"#{digits}", partial(take, digits), swatch, padding=(4, 3), height=34)

        return Grid(*map(tile, SWATCHES), columns=len(HUES) + 1, gap=4)

    def _change(self, text: str) -> None:
        if text != self._text:  # Enter types nothing, and must not take away the refusal that it caused.
            self._text, self._refusal = text[:LONGEST_TYPED], ""

    def _start_a_paragraph(self, state: UiState, field: TextField) -> None:
        """Types the "¶" that stands for a blank line in a one-line field."""
        state.is_text_selected = False
        field.type(state, NEW_PARAGRAPH)
        state.focus_request = field.key

    def _accept(self, state: UiState) -> None:
        self._try_edit(self._set)
        if self._refusal:
            state.play_sound("menu-deny")
            state.focus_request = TYPING_FIELD_KEY
        else:
            state.close_popup()

    def _set(self) -> None:
        """Stores what was typed. An empty box clears the value, unless the box started empty."""
        entry = self.entry
        try:
            if self._text.strip():
                entry.set(parse_typed_value(entry, self._text))
            elif not self.starts_empty and entry.value:
                if entry.can_be_removed:
                    entry.remove()
                else:
                    entry.set("")
        except RefusedValueError as error:
            self._refusal = error.problems[0].advice


def option_tile(
    info: DisplayInfo, action: Callable[[], object], key: str, mark: str = "", help_lines: int = 1
) -> Widget:
    """A name's picture, title and line of help, as a button. `mark` is a tag at its right, such as "Changed"."""
    words = Column(
        Label(info.title, 16, lines=1),
        Label(info.help, 12, SAND, lines=help_lines) if info.help else None,
        gap=0,
        justify=CENTRED,
        grow=1,
    )
    row = Row(
        icons.widget_of(info.icon, OPTION_PICTURE), words, Label(mark, 12, GOLD, lines=1) if mark else None, gap=8
    )
    return TileButton(info.title, action, row, padding=(8, 2), key=key)


def search_field(
    text: str, change: Callable[[str], None], accept: Callable[[], None] | None, key: Hashable
) -> TextField:
    """The box above a long list. It takes what is typed even while a row of the list has the focus."""
    field = TextField(
        label="", text=text, change=change, accept=accept, placeholder=_("Type to search"), size=16, key=key, height=38
    )
    field.types_without_focus = True
    return field


def matching(text: str, names: Sequence[str], display_info_of: Callable[[str], DisplayInfo]) -> list[str]:
    """Names that have the text in their title come before those that have it only in their line of help."""
    if not (wanted := text.strip().casefold()):
        return list(names)
    by_title = [name for name in names if wanted in f"{name} {display_info_of(name).title}".casefold()]
    by_help = [name for name in names if wanted in display_info_of(name).help.casefold()]
    return list(dict.fromkeys([*by_title, *by_help]))


class Picker:
    """A list of names to pick one from. In a long list, typing narrows it down."""

    def __init__(
        self,
        names: Sequence[str],
        display_info_of: Callable[[str], DisplayInfo],
        pick: Callable[[str], object],
        advice: str,
    ) -> None:
        self._names, self._display_info_of, self._pick, self._advice = names, display_info_of, pick, advice
        self._search, self._found = "", list(names)

    def open(self, state: UiState, opener: Control, current: str) -> None:
        state.popup, state.letters_after_caret = Popup(partial(self._build, state), opener), 0
        state.focus_request = current if current in self._names else next(iter(self._names), None)

    def _build(self, state: UiState) -> Widget:
        def option(name: str) -> Widget:
            return option_tile(self._display_info_of(name), partial(self._take, state, name), key=name)

        options = ScrollList(self._found, option, OPTION_HEIGHT, gap=3)
        # Each search has its own key, and so its own scroll position.
        options.key = self, self._search
        take_the_first = partial(self._take, state, self._found[0]) if self._found else None
        field = search_field(self._search, partial(self._narrow, state), accept=take_the_first, key=self)
        column = Column(
            field if len(self._names) >= FEWEST_TO_SEARCH else None,
            options if self._found else Label(_("There is nothing to choose."), 15),
            Label(self._advice, 13, SAND, lines=2) if self._advice else None,
            gap=6,
        )
        return Panel(column, PANEL, padding=(22, 12), width=WIDTH)

    def _narrow(self, state: UiState, text: str) -> None:
        if text == self._search:
            return
        self._search, self._found = text[:LONGEST_ON_ONE_LINE], matching(text, self._names, self._display_info_of)
        state.focus_request = next(iter(self._found), self)  # The picker itself is the search box's key.

    def _take(self, state: UiState, name: str) -> None:
        state.close_popup()
        self._pick(name)


class SearchableDropDown(DropDown[str]):
    """If its list is long, typing narrows it down."""

    def choose(self, state: UiState) -> None:
        if len(self.names) < FEWEST_TO_SEARCH or not self.change:
            super().choose(state)
            return
        state.play_sound("menu-pick")
        Picker(list(self.names), lambda name: DisplayInfo(self.names[name]), self.change, advice="").open(
            state, self, self.current
        )
