"""A pack's enemies, items, terrain and other named kinds: the built-in ones, with the pack's own laid over them.

A *table* holds one kind's validated values. An `Entry` is one value in a form, and any other *entry* is what the
pack's plist says about one kind.
"""

import re
from collections.abc import Mapping
from functools import cache
from itertools import chain, count, takewhile
from typing import Any

from bomber.language import _
from bomber.model.kinds import SpecialAttack
from bomber.model.problem import Report, SourceLocation
from bomber.pack import BUILT_IN
from bomber.pack.content import Content
from bomber.pack.spelling import known_spelling_of
from bomber.pack.tables.base import Table
from bomber.pack.tables.challenge_table import CHALLENGE
from bomber.pack.tables.content_tables import ITEM, UPGRADE
from bomber.pack.tables.enemy_table import ATTACK_KEYS, PhaseTable
from bomber.pack.tables.shapes import Nested, as_in_a_plist, camel_case_as_words
from bomber.studio.editor import PackEditor
from bomber.studio.forms.form import Entry, Form, Values, keep_schema_keys

LIKE = "like"  # The key with which a kind takes its values from another kind.


@cache
def _built_in_content() -> Content:
    return Content(BUILT_IN, Report())


def preload_kinds(editor: PackEditor) -> None:
    """Reads the plists of the game's and the pack's kinds now, so that the first form doesn't wait for them."""
    for category in kind_categories():
        Kinds(editor, category).own_entries()


def kind_categories() -> list[str]:
    """The categories of kind that a pack can define, such as "enemy kind"."""
    return list(_built_in_content().kind_files)


@cache
def built_in_frame_counts() -> Mapping[str, int]:
    """How many frames a row has, for each picture that a built-in kind uses."""
    tables = [vars(table) for category in kind_categories() for table in _built_in_content().tables[category].values()]
    looks = ((look, table["frames"]) for table in tables if "frames" in table for look in _looks_of(table))
    return {look["picture"]: frames for look, frames in looks if look.get("picture")}


def _looks_of(table: dict[str, Any]) -> list[dict[str, Any]]:
    return [table, *(vars(phase) for phase in table.get("phases", ()))]


class Kinds:
    """The kinds of one category."""

    def __init__(self, editor: PackEditor, category: str) -> None:
        file_name, self.table = _built_in_content().kind_files[category]  # `table` is the class of their tables.
        self.editor, self.category, self.file = editor, category, file_name.removesuffix(".plist")
        # No pack inherits a challenge.
        self.built_in = {} if category == CHALLENGE else _built_in_content().tables[category]

    def own_entries(self) -> dict[str, object]:
        """The pack's own entries, whether they add a kind or change a built-in one."""
        with Report().collecting_errors():  # The studio reports an unreadable file when it checks the pack.
            # The empty path gets the whole plist.
            entries = self.editor.plist(self.file).get(())
            # "format" is the file's version number, and the only key that is not a kind.
            known = ["format", *self.built_in]
            if isinstance(entries, dict):
                named = {known_spelling_of(key, known) or key.strip(): entry for key, entry in entries.items()}
                return {name: entry for name, entry in named.items() if name != "format"}
        return {}

    def inherited_by(self, name: str, entry: object) -> dict[str, object]:
        """What the pack's entry takes from the kind that it is like, or else from the built-in kind of its name.

        With no entry, that is all of the built-in kind's values.
        """
        earlier = self.tables(before=name) if self.table.parent_name_of(entry) else self.built_in
        return self._inherited_from(earlier, name, entry)

    def _inherited_from(self, earlier: Mapping[str, Table | None], name: str, entry: object) -> dict[str, object]:
        parent_name = self.table.parent_name_of(entry)
        # No kind is called "", so an unknown parent gives no base.
        base = earlier.get(name if parent_name is None else known_spelling_of(parent_name, earlier) or "")
        if base is None or (parent_name is None and base.is_replaced_by(entry)):
            return {}
        # `Table`'s own method gives every value. A subclass's may reset those that would not suit the entry.
        values = Table.defaults_for(base, override={}) if entry is None else base.defaults_for(entry)
        return {key: as_in_a_plist(value) for key, value in values.items()}

    def tables(self, before: str | None = None) -> dict[str, Table | None]:
        """Every kind's values, the pack's new kinds first. They are None for a kind with a mistake.

        The pack's entries are read up to the one that `before` names.
        """
        kind_names, nowhere = self.editor.conventions.kind_names, SourceLocation(self.editor.folder)
        tables: dict[str, Table | None] = dict(self.built_in)
        own, unoffered = self.own_entries(), self._unoffered_upgrades()
        for name, entry in takewhile(lambda each: each[0] != before, own.items()):
            tables[name] = self.table.read(
                entry, nowhere, Report(), kind_names, self._inherited_from(tables, name, entry)
            )
        names = [name for name in tables if name in own or name not in unoffered]
        return {name: tables[name] for name in sorted(names, key=self.built_in.__contains__)}

    def _unoffered_upgrades(self) -> set[str]:
        """The built-in upgrades that this pack doesn't offer."""
        if self.category != UPGRADE:
            return set()
        upgrades = _built_in_content().upgrades(self.editor.conventions.offers_classic_upgrades)
        return {name for name, upgrade in upgrades.items() if not upgrade.weight}

    def copy(self, name: str, title: str) -> str:
        """Adds a kind like that one, and returns the name that it makes from the title."""
        entries = KindForm(self, name).root().children
        values = {
            entry.key_info.name: entry.value
            for entry in entries
            if entry.key_info and entry.value not in (None, entry.key_info.default)
        }
        values.pop(LIKE, None)  # The copy has all of the values already.
        if self.category == ITEM:
            values["weight"] = 0  # Any other weight would change every generated level, and spoil its solution.
        return self.add(title, values)

    def add(self, title: str, values: Mapping[str, object]) -> str:
        """Adds a kind with these values, and returns the name that it makes from the title."""
        new_name = self._unused_name(title)
        with self.editor.undo_step(_("Add {kind}", kind=title)):
            self.editor.plist(self.file).set([new_name], values)
            if "title" in self.table.model_fields:
                KindForm(self, new_name).root()["title"].set(title)
        return new_name

    def delete(self, name: str) -> None:
        """Deletes a kind of the pack's own. A built-in kind goes back to how the game has it."""
        with self.editor.undo_step(_("Delete {kind}", kind=name)):
            self.editor.plist(self.file).remove([name])

    def _unused_name(self, title: str) -> str:
        first, *others = re.findall(r"[^\W_]+", title.replace("'", "")) or ["new"]
        stem = first.lower() + "".join(map(str.capitalize, others))
        taken = ["format", *self.built_in, *self.own_entries()]
        return next(
            name for name in chain([stem], (f"{stem}{n}" for n in count(2))) if not known_spelling_of(name, taken)
        )


def title_of(name: str, table: Table | None) -> str:
    return getattr(table, "title", "") or camel_case_as_words(name)


class KindForm(Form):
    def __init__(self, kinds: Kinds, name: str) -> None:
        super().__init__(kinds.editor, kinds.file, (name,), kinds.table)
        self.kinds, self.name = kinds, name
        self.subject = name  # The open headings and the scroll position are remembered for each subject.

    def shows_unset_key(self, entry: Entry, key: str) -> bool:
        """Whether the form shows a key that isn't set.

        Copying a kind does the job of "like", and "tricks" that of "trick", so a form has only one way to say each.
        """
        if key == "trick":
            values = {**(entry.base_values or {}), **keep_schema_keys(entry.value, PhaseTable)}
            return values.get(key, SpecialAttack.NONE) != SpecialAttack.NONE
        return key != LIKE

    def opens_its_group(self, entry: Entry) -> bool:
        """Whether the entry says so much about the kind that its group of rows is open at first."""
        if not (entry.key_info and entry.parent) or entry.value in (None, entry.key_info.default):
            return False
        siblings = entry.parent.value
        # A key of the kind itself always counts. A nested key counts only if its own dictionary has it.
        return entry.parent.parent is None or (isinstance(siblings, dict) and entry.key_info.name in siblings)

    def base_values_for(self, entry: Entry) -> Values | None:
        if entry.parent is None:
            return self.kinds.inherited_by(self.name, entry.own_value)
        if entry.shape != Nested(PhaseTable):
            return None
        # A phase has the enemy's values for the keys that it doesn't set.
        root_entry = entry.ancestors()[0]
        enemy = {str(child.path[-1]): child.value for child in root_entry.children if child.value is not None}
        has_its_own_tricks = ATTACK_KEYS & keep_schema_keys(entry.value, PhaseTable).keys()
        values = keep_schema_keys(enemy, PhaseTable)
        return {key: value for key, value in values.items() if not (has_its_own_tricks and key in ATTACK_KEYS)}

    def prepare_for_a_change(self, holder: Entry) -> None:
        """Before the first change to a built-in kind, writes out the values that a pack's entry would not inherit.

        For example, a world that has an entry in the pack does not inherit its light. `holder` is the dictionary or
        array in which a value is about to change.
        """
        if holder.parent is None and holder.own_value is None:
            kept = self.kinds.inherited_by(self.name, entry={})
            lost = {
                key: each for key, each in (holder.base_values or {}).items() if key not in kept and each is not None
            }
            self.plist.set(holder.path, lost)
        super().prepare_for_a_change(holder)

    def write(self, entry: Entry, value: object) -> None:
        """Writes a value, and any others that must change with it.

        Setting "picture" also sets "frames". Setting "tricks" moves the value of "trick" into that list.
        """
        inherited = entry.ancestors()[0].base_values or {}
        if entry.path[-1] == "tricks" and entry.parent and isinstance(value, list):
            for trick in (each for each in entry.parent.children if each.path[-1] == "trick"):
                value = value if trick.value == SpecialAttack.NONE else [trick.value, *value]
                if trick.own_value is not None:
                    self.plist.remove(trick.path)
        super().write(entry, value)
        if inherited and not (root := self.root()).base_values:
            # The entry now has so many keys that it takes the built-in kind's place, so it needs all of its values.
            for child in root.children:
                key = str(child.path[-1])
                if child.own_value is None and key != LIKE and inherited.get(key) not in (None, child.inherited_value):
                    super().write(child, inherited[key])
        if entry.path == (self.name, "picture") and "frames" in self.table.model_fields:
            frames = self.root()["frames"]
            # A picture that no built-in kind uses is taken to have one frame.
            if value is None and frames.own_value is not None:
                super().write(frames, value=None)
            elif value and frames.value != (wanted := built_in_frame_counts().get(str(value), 1)):
                super().write(frames, wanted)
