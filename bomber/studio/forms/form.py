"""A form is one dictionary of a plist, seen through its table as a tree of entries.

An entry has its *own* value if the file sets it, and otherwise shows what it *inherits*. Some dictionaries are laid
over others key by key, as a level is over "defaults". Any other dictionary or array replaces the inherited one whole,
so the first change inside it copies that into the file.

A *table* is the schema of a dictionary, and a *shape* is the type of one value. The shape `Plain.OPAQUE` is for what no
form can edit, such as a text map. Changes in a row with the same `gesture`, such as one drag, are undone together.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from bomber.language import _
from bomber.model.problem import Problem, Report, SourceLocation, ValidationError
from bomber.pack.documents.plist_document import PlistDocument
from bomber.pack.plist.nodes import folded_name
from bomber.pack.spelling import known_spelling_of
from bomber.pack.tables.base import Table
from bomber.pack.tables.shapes import ArrayOf, DictionaryOf, KeyInfo, Nested, Plain, Shape, camel_case_as_words, keys_in
from bomber.studio.editor import PackEditor

KeyPath = tuple[str | int, ...]
Values = Mapping[str, object]


class RefusedValueError(ValidationError):
    """A value that its table doesn't take."""

    @property
    def reason(self) -> str:
        problem = self.problems[0]
        # The location's last step is the value's key.
        return ": ".join([*map(camel_case_as_words, problem.location.path_within_file[-1:]), problem.advice])


@dataclass(eq=False)
class Entry:
    form: "Form"
    path: KeyPath  # From the top of the file.
    shape: Shape
    own_value: object
    inherited_value: object = None
    parent: "Entry | None" = None
    # None for the form itself, and for an entry of an array or of a dictionary of names.
    key_info: KeyInfo | None = None

    @property
    def value(self) -> object:
        return self.inherited_value if self.own_value is None else self.own_value

    @cached_property
    def base_values(self) -> Values | None:
        """The values that this dictionary is laid over, or None if it replaces what it inherits."""
        return self.form.base_values_for(self)

    @cached_property
    def children(self) -> list["Entry"]:
        match self.shape, self.value:
            case Nested(table), _:
                return list(self._keys_of(table))
            case ArrayOf(shape), list(values):
                return [self._member(index, shape, value) for index, value in enumerate(values)]
            case DictionaryOf(values=shape), dict(values):
                return [self._member(name, shape, value) for name, value in values.items()]
            case ArrayOf(shape), str(name):  # One name may stand for an array of one.
                return [self._member(0, shape, name)]
        return []

    def __getitem__(self, step: str | int) -> "Entry":
        """Returns the child with this key or index, ignoring letter case and surrounding spaces."""
        return {folded_name(str(child.path[-1])): child for child in self.children}[folded_name(str(step))]

    def _member(self, step: str | int, shape: Shape, value: object) -> "Entry":
        own, inherited = (None, value) if self.own_value is None else (value, None)
        return Entry(self.form, (*self.path, step), shape, own, inherited, self)

    def _keys_of(self, table: type[Table]) -> Iterator["Entry"]:
        own = keep_schema_keys(self.own_value, table)
        inherited = {
            **(self.base_values or {}),
            **(keep_schema_keys(self.inherited_value, table) if self.own_value is None else {}),
        }
        for name, key in keys_in(table).items():
            if name in own or self.form.shows_unset_key(self, name):
                inherited_value = inherited.get(name, key.default)
                yield Entry(self.form, (*self.path, name), key.shape, own.get(name), inherited_value, self, key)

    @property
    def can_be_removed(self) -> bool:
        """Whether it can be taken out of its list, or else go back to what it inherits."""
        if self.key_info is None:
            return self.parent is not None
        # No form could put an opaque value back.
        holds_what_is_opaque = any(each.shape is Plain.OPAQUE and each.own_value for each in (self, *self.children))
        is_needed = self.key_info.is_required and self.inherited_value is None
        return self.own_value is not None and not (is_needed or holds_what_is_opaque)

    def ancestors(self) -> list["Entry"]:
        """The entries that hold it, from the form's own dictionary inwards."""
        return [*self.parent.ancestors(), self.parent] if self.parent else []

    def set(self, value: object, gesture: object = None) -> None:
        """Sets the value, as one edit to undo. If the table refuses it, it raises a RefusedValueError instead."""
        self.form.change(self, value, gesture)

    def remove(self) -> None:
        self.form.change(self, value=None)


def keep_schema_keys(value: object, table: type[Table]) -> dict[str, object]:
    """A dictionary with only the keys that the table has, spelt as the table spells them."""
    entries = value.items() if isinstance(value, Mapping) else ()
    return {name: inner for key, inner in entries if (name := known_spelling_of(key, table.keys()))}


class Form:
    """A form keeps no stale values, so it lasts through edits and undos. Ask for its `root` again after each."""

    subject = ""  # Forms of one file and subject share which headings are open, and how far they are scrolled.

    def __init__(self, editor: PackEditor, file: str, path: KeyPath, table: type[Table]) -> None:
        self.editor, self.file, self.path, self.table = editor, file, path, table

    @property
    def plist(self) -> PlistDocument:
        return self.editor.plist(self.file)

    def root(self) -> Entry:
        return Entry(self, self.path, Nested(self.table), self.own_value())

    def own_value(self) -> object:
        return self.plist.get(self.path)

    def base_values_for(self, entry: Entry) -> Values | None:
        """The values that a dictionary is laid over key by key, or None if it replaces what it inherits."""
        return None

    def shows_unset_key(self, entry: Entry, key: str) -> bool:
        """Whether a key of a dictionary is worth showing while it isn't set."""
        return True

    def opens_its_group(self, entry: Entry) -> bool:
        """Whether an entry says so much about the subject that its group is open at first."""
        return False

    def change(self, entry: Entry, value: object, gesture: object = None) -> None:
        """Sets an entry, or removes it if the value is None. Mistakes that were there before don't stop it."""
        nearest_key = next((each.key_info for each in (entry, *reversed(entry.ancestors())) if each.key_info), None)
        label = _("Change {key}", key=_(nearest_key.label) if nearest_key else entry.path[-1])
        earlier_mistakes = set(self._mistakes_around(entry.path))
        with self.editor.undo_step(label, gesture):
            for holder in entry.ancestors():
                self.prepare_for_a_change(holder)
            self.write(entry, value)
            if mistakes := [each for each in self._mistakes_around(entry.path) if each not in earlier_mistakes]:
                raise RefusedValueError(*mistakes)

    def write(self, entry: Entry, value: object) -> None:
        if value is not None:
            self.plist.set(entry.path, value)
            return
        self.plist.remove(entry.path)
        for holder in reversed(entry.ancestors()):
            if self.plist.get(holder.path) in ({}, []) and self._is_needless_when_empty(holder):
                self.plist.remove(holder.path)

    def _is_needless_when_empty(self, holder: Entry) -> bool:
        """Whether an empty array or dictionary says nothing, and so can be taken out of the file."""
        if holder.key_info is None:
            # Of these, only the form's own dictionary may go, and only if it is under a name rather than in an array.
            return holder.parent is None and bool(holder.path) and isinstance(holder.path[-1], str)
        return holder.base_values is not None or (
            holder.inherited_value in ({}, []) and not holder.key_info.is_required
        )

    def prepare_for_a_change(self, holder: Entry) -> None:
        """Writes an array or a dictionary into the file in full, if one value in it could not otherwise be set."""
        if isinstance(holder.shape, ArrayOf) and isinstance(holder.value, str):
            self.plist.set(holder.path, [holder.value])
        elif holder.own_value is None and holder.inherited_value and holder.base_values is None:
            self.plist.set(holder.path, holder.inherited_value)

    def _mistakes_around(self, path: KeyPath) -> list[Problem]:
        """What each table on the way to the path finds wrong."""
        report, kinds = Report(), self.editor.conventions.kind_names
        entry: Entry | None = self.root()
        while entry:
            if isinstance(entry.shape, Nested) and entry.own_value is not None:
                entry.shape.table.read(
                    entry.own_value, SourceLocation(self.plist.path), report, kinds, entry.base_values or {}
                )
            entry = next((child for child in entry.children if child.path == path[: len(child.path)]), None)
        return report.problems

    def is_problem_about(self, problem: Problem, entry: Entry) -> bool:
        """Whether the problem's location has the form's own name, if it has one, and each key down to the entry."""
        names = [step for step in entry.path[len(self.path) :] if isinstance(step, str)]
        names += [step for step in self.path[-1:] if isinstance(step, str)]
        return problem.location.file.stem == self.file and all(
            name in problem.location.path_within_file for name in names
        )
