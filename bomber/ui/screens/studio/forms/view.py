"""Lays a form out as rows under headings that open and close, above a box with the help of the row in focus.

An `Entry` is one value in a plist. Its `path` is the keys and indexes that lead to it, and its `shape` is its type.
Its `key_info` is None if it is a member of an array or of a dictionary of names. A `Nested` shape is a dictionary with
fixed keys, and an `OPAQUE` value is one that no form can edit. Forms with the same `subject` share their open headings.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import PurePosixPath
from typing import NamedTuple

from bomber import language
from bomber.language import _, format_list, format_percent, ngettext
from bomber.model.problem import ValidationError
from bomber.model.words import printable
from bomber.pack.plist.schema import Choice, CountUpTo, NumberIn
from bomber.pack.spelling import known_spelling_of
from bomber.pack.tables.labels import ANY_ENTRY, ENTRY_LABEL_BY_ARRAY_KEY
from bomber.pack.tables.shapes import ArrayOf, DictionaryOf, File, Nested, Plain
from bomber.studio.forms.advice import advice_with_form_labels
from bomber.studio.forms.form import Entry, Form, RefusedValueError
from bomber.studio.forms.media import ADDED_FOLDER, SUFFIXES_BY_FILE_SHAPE
from bomber.studio.forms.values import add_to, as_text, hex_digits_of, names_for, odds_of, stepped_value
from bomber.studio.session import Session
from bomber.ui.draw.canvas import Canvas
from bomber.ui.draw.styles import ALARM, SAND, SUNKEN_PANEL, WHITE
from bomber.ui.kit import Column, Control, Row, ScrollList, Widget
from bomber.ui.kit.widget import UiState
from bomber.ui.screens.studio.forms import icons, rows
from bomber.ui.screens.studio.forms.names import DisplayInfo, Names
from bomber.ui.screens.studio.forms.popups import Picker, TryEdit, TypingBox
from bomber.ui.screens.studio.forms.rows import FormControl, Gauge, RowLook

INDENT, HELP_HEIGHT = 10, 66
GROUPS_OPEN_AT_FIRST = 2
LONGEST_VALUE = 140  # Far more characters than a row can show.


class FormLine(NamedTuple):
    key: Hashable  # The key of its control.
    depth: int
    control: Callable[[], Control]
    removable: Entry | None = None


class FormView:
    """A subclass may add gauges to rows, and rows to groups."""

    def __init__(self, session: Session, try_edit: TryEdit) -> None:
        """`try_edit` makes an edit, and explains any failure other than a refused value."""
        self.session, self._names, self._run_edit = session, Names(session), try_edit
        self.refusal: tuple[Hashable, str] | None = None  # The control whose last change was refused, and why.
        self._is_open: dict[Hashable, bool] = {}  # By subject and heading, from when the heading was first shown.
        self._lines: dict[Hashable, FormLine] = {}
        self._lines_built_for: object = None
        self._typing: TypingBox | None = None

    def widget(self, form: Form) -> Widget:
        session = self.session
        # The editor's revision grows with each edit, and the session's when a new deal or new problems arrive.
        state = form.file, form.path, session.editor.revision, session.revision, language.current_language()
        if self._lines_built_for != state:
            self._lines_built_for, self._lines = state, {}
            with suppress(ValidationError):  # A file that can't be read is among the session's problems.
                self._lines = {line.key: line for line in self._lines_in(form.root(), depth=0)}
        lines = ScrollList(list(self._lines), self._row, rows.ROW_HEIGHT, gap=2, grow=1)
        lines.key = self, form.file, form.table, form.subject
        return Column(lines, _HelpBox(self), gap=8, grow=1)

    def gauge_for(self, entry: Entry) -> Gauge | None:
        return None if (odds := odds_of(entry)) is None else Gauge(format_percent(odds, places=1), odds)

    def lines_after(self, group: Sequence[Entry]) -> list[FormLine]:
        return []

    def try_edit(self, key: Hashable, edit: Callable[[], object]) -> None:
        def noting_a_refusal() -> None:
            try:
                edit()
            except RefusedValueError as error:
                self.refusal = key, error.reason

        self.refusal = None
        self._run_edit(noting_a_refusal)

    def _row(self, key: Hashable) -> Widget:
        line = self._lines[key]
        remover = self._remover(line.removable) if line.removable else Widget(width=rows.REMOVER_WIDTH)
        control = line.control()
        is_full_width = isinstance(control, rows.Heading) and not line.removable
        return Row(Widget(width=line.depth * INDENT), control, None if is_full_width else remover, gap=0)

    def _remover(self, entry: Entry) -> Widget:
        label = self._label_of(entry)
        if entry.key_info is None:
            advice = _("Takes {name} out of the list.", name=label)
        elif isinstance(entry.shape, ArrayOf | DictionaryOf | Nested):
            advice = _("Puts {key} back to the default.", key=label)
        else:
            default = self._text_of(replace(entry, own_value=None))
            advice = _("Puts {key} back to the default: {value}", key=label, value=default)
        look = RowLook((_key_of(entry), "remove"), _("Reset {key}", key=label), advice)
        return rows.Remover(look, partial(self.try_edit, look.key, entry.remove))

    def _lines_in(self, table: Entry, depth: int) -> Iterator[FormLine]:
        """The lines of a dictionary with fixed keys. A dictionary that is alone in its group needs no heading."""
        groups = [
            (name, list(group))
            for name, group in groupby(table.children, lambda each: each.key_info and each.key_info.group)
        ]
        for number, (name, group) in enumerate(groups):
            if len(groups) > 1:
                key = _key_of(table), name
                if table.parent is None:
                    is_open_at_first = number < GROUPS_OPEN_AT_FIRST
                else:  # Further in, only a member of an array or of a dictionary of names opens its first group.
                    is_open_at_first = number == 0 and not table.key_info
                heading, is_open = self._heading(key, _(name) if name else "", group, is_open_at_first)
                yield FormLine(key, depth, heading)
                if not is_open:
                    continue
            for entry in group:
                if len(group) == 1 and isinstance(entry.shape, Nested):
                    yield from self._lines_in(entry, depth + 1)
                else:
                    yield from self._lines_of(entry, depth)
            yield from self.lines_after(group)

    def _lines_of(self, entry: Entry, depth: int) -> Iterator[FormLine]:
        removable = entry if entry.can_be_removed else None
        if isinstance(entry.shape, Nested):
            heading, is_open = self._heading(
                _key_of(entry), self._label_of(entry), [entry], is_open_at_first=False, advice=_help_of(entry)
            )
            yield FormLine(_key_of(entry), depth, heading, removable)
            if is_open:
                yield from self._lines_in(entry, depth + 1)
            return
        yield FormLine(_key_of(entry), depth, partial(self._control, entry, self._look_of(entry)), removable)
        for child in entry.children:
            yield from self._lines_of(child, depth + 1)

    def _heading(
        self, key: Hashable, label: str, entries: Sequence[Entry], is_open_at_first: bool, advice: str | None = None
    ) -> tuple[Callable[[], Control], bool]:
        """A heading, and whether it is open. With no `advice` it heads a group, and its help lists the labels."""
        first = entries[0]
        form, is_under_another_heading = first.form, advice is not None or len(first.ancestors()) > 1
        listed = first.children if len(entries) == 1 and isinstance(first.shape, Nested) else entries
        is_open = self._is_open.setdefault(
            (form.subject, key), is_open_at_first or any(map(form.opens_its_group, entries))
        )
        count = sum(1 for entry in listed if entry.own_value is not None)
        note = ngettext("{count} set", "{count} set", count) if count else ""
        advice = advice or (_help_of(first) if len(entries) == 1 else format_list(map(self._label_of, entries)))
        look = RowLook(key, label, advice, note, has_a_problem=any(map(self._problem_of, entries)))
        toggle = partial(self._set_open, form, key, not is_open)
        return partial(rows.Heading, look, is_open, is_under_another_heading, toggle), is_open

    def _set_open(self, form: Form, heading: Hashable, is_open: bool = True) -> None:
        self._is_open[form.subject, heading], self._lines_built_for = is_open, None

    def _look_of(self, entry: Entry) -> RowLook:
        problem = self._problem_of(entry)
        look = RowLook(_key_of(entry), self._label_of(entry), problem or _help_of(entry), self._text_of(entry))
        look.is_set, look.has_a_problem, look.gauge = entry.own_value is not None, bool(problem), self.gauge_for(entry)
        if info := self._display_info_of(entry):
            look.icon, look.help = info.icon, problem or info.help or look.help
        if _is_a_listed_name(entry):
            look.value = ""
        elif isinstance(entry.shape, Choice | File) and entry.value:
            look.value_icon = self._names.display_info(entry.shape, str(entry.value)).icon
        elif entry.shape is Plain.COLOUR and (digits := hex_digits_of(entry.value)):
            look.value_icon = icons.of_a_colour(digits)
        return look

    def _display_info_of(self, entry: Entry) -> DisplayInfo | None:
        """How to show the name that an entry stands for, if it is in a dictionary or an array of names."""
        match entry.parent and entry.parent.shape:
            case DictionaryOf(keys):
                return self._names.display_info(keys, str(entry.path[-1]))
            case ArrayOf(Choice() as choice):
                return self._names.display_info(choice, str(entry.value))
        return None

    def _problem_of(self, entry: Entry) -> str:
        about = (
            each for each in self.session.problems if not each.is_warning and entry.form.is_problem_about(each, entry)
        )
        return next((advice_with_form_labels(problem, entry.form.table) for problem in about), "")

    def _label_of(self, entry: Entry) -> str:
        if entry.key_info:
            return _(entry.key_info.label)
        if info := self._display_info_of(entry):
            return info.title
        return _(ENTRY_LABEL_BY_ARRAY_KEY.get(str(entry.path[-2]), ANY_ENTRY), number=int(entry.path[-1]) + 1)

    def _text_of(self, entry: Entry) -> str:
        match entry.shape, entry.value:
            case ArrayOf() | DictionaryOf(), _:
                return _("Add…")
            case Plain.FLAG, value:
                return _("On") if value else _("Off")
            case _, None | "":
                return "—"
            case Plain.OPAQUE, value:
                return ngettext("{count} entry", "{count} entries", len(value)) if isinstance(value, list) else "…"
            case ((Choice() | File()) as shape, value):
                return self._names.display_info(shape, str(value)).title
        return printable(as_text(entry)[:LONGEST_VALUE])

    def _control(self, entry: Entry, look: RowLook) -> Control:
        try_edit = partial(self.try_edit, look.key)
        match entry.shape:
            case NumberIn() | CountUpTo():
                return rows.NumberRow(
                    look, partial(self._open_typing_box, entry), lambda sign: try_edit(partial(_step, entry, sign))
                )
            case Plain.FLAG:
                return rows.FlagRow(look, bool(entry.value), partial(try_edit, partial(entry.set, not entry.value)))
            case _ if entry.shape is Plain.OPAQUE or _is_a_listed_name(entry):
                return rows.ValueRow(look, act=None)
            case (Choice() | File()) as shape:
                return rows.ChoiceRow(look, partial(self._pick, entry, shape, []))
            case DictionaryOf(keys):
                taken = [str(child.path[-1]) for child in entry.children]
                return rows.ButtonRow(look, partial(self._pick, entry, keys, taken))
            case ArrayOf((Choice() | File()) as shape):
                return rows.ButtonRow(look, partial(self._pick, entry, shape, []))
            case ArrayOf():
                return rows.ButtonRow(look, lambda state, _control: try_edit(partial(self._add, entry, state)))
        return rows.ValueRow(look, partial(self._open_typing_box, entry))

    def _add(self, holder: Entry, state: UiState, name: str | None = None) -> None:
        """Adds an entry to a dictionary or an array, and goes to its row."""
        new_index = len(holder.children)
        add_to(holder, name)
        key = *_key_of(holder), str(name) if isinstance(holder.shape, DictionaryOf) else new_index
        self._set_open(holder.form, key)
        if not (name and isinstance(holder.shape, ArrayOf)):  # A listed name has nothing to set.
            state.focus_request = key

    def _open_typing_box(self, entry: Entry, state: UiState, row: Control) -> None:
        """Abandoned text is still there when the same row is opened again, unless it is a number or a colour."""
        if not (self._typing and self._typing.entry is entry and not self._typing.starts_empty):
            self._typing = TypingBox(entry, row.label, _help_of(entry), self._run_edit)
        self._typing.open(state, row)

    def _pick(self, entry: Entry, shape: Choice | File, taken: Sequence[str], state: UiState, row: Control) -> None:
        # `entry` is either the value to replace, or the array or dictionary that the picked name is added to.
        take = entry.set if entry.shape == shape else partial(self._add, entry, state)
        names = [name for name in names_for(entry, shape) if not known_spelling_of(name, taken)]
        current = known_spelling_of(str(entry.value), names) or ""
        if isinstance(shape, File):
            folders_listed_first = PurePosixPath(ADDED_FOLDER), PurePosixPath(current).parent
            names.sort(
                key=lambda name: (
                    [PurePosixPath(name).parent != folder for folder in folders_listed_first],
                    name != current,
                )
            )
        display_info_of = partial(self._names.display_info, shape)
        advice = _("To add a file of your own, drop it on this window.") if shape in SUFFIXES_BY_FILE_SHAPE else ""
        picker = Picker(names, display_info_of, lambda name: self.try_edit(row.key, partial(take, name)), advice)
        picker.open(state, row, current)


def _step(entry: Entry, sign: int) -> None:
    """Steps a number up or down. Consecutive presses are undone together."""
    if (value := stepped_value(entry, sign)) != entry.value:
        entry.set(value, gesture=(entry.form.file, entry.path))


def _is_a_listed_name(entry: Entry) -> bool:
    return isinstance(entry.shape, Choice) and isinstance(entry.path[-1], int)


def _key_of(entry: Entry) -> tuple[str | int, ...]:
    """Returns the key that identifies an entry's row. It is the same in every level, so headings stay open."""
    return entry.form.file, *entry.path[len(entry.form.path) :]


def _help_of(entry: Entry) -> str:
    key_info = next((each.key_info for each in (entry, *reversed(entry.ancestors())) if each.key_info), None)
    return _(key_info.help) if key_info and key_info.help else ""


class _HelpBox(Widget):
    def __init__(self, view: FormView) -> None:
        super().__init__(height=HELP_HEIGHT)
        self._view = view

    def draw(self, canvas: Canvas, state: UiState) -> None:
        focused = state.popup.opener if state.popup else state.controls.get(state.focused_key)
        refused_key, reason = self._view.refusal or (None, "")
        style, colour = SUNKEN_PANEL, WHITE
        if self._view.refusal and refused_key == state.focused_key:
            style, text = ALARM, reason
        elif isinstance(focused, FormControl) and focused.look.help:
            text = focused.look.help
        else:
            colour, text = (
                SAND,
                _("Point at a row to see what it does. Faint values are defaults, and × goes back to one."),
            )
        canvas.panel(self.box, style)
        canvas.paragraph(text, self.box.inset(10, 5), 14, colour)
