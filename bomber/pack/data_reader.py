"""Reads the plists in data/: the built-in file of each name, with a pack's own laid over it.

A table is the checked contents of one plist dictionary. `what` is a sort of name, such as "item kind".
"""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.words import quoted
from bomber.pack import BUILT_IN, files, paths
from bomber.pack.plist.reader import read_plist
from bomber.pack.plist.schema import NamesBySort, describe, with_known_spelling
from bomber.pack.spelling import TYPO_SIMILARITY, known_spelling_of, nearest
from bomber.pack.tables.base import MISSING_KEY_CAUSE, Table
from bomber.pack.tables.bomb_table import BOMB
from bomber.pack.tables.challenge_table import CHALLENGE
from bomber.pack.tables.content_tables import (
    DIFFICULTY,
    ENEMY,
    ITEM,
    SKILL,
    TERRAIN,
    UPGRADE,
    WORLD,
    KindsFile,
)

T = TypeVar("T", bound=Table)

CHALLENGES = "challenges.plist"  # A pack inherits none of its entries.
MOST_KINDS = 500  # In one file. Each name is compared with all the others.


class WildcardNames(list[str]):
    """A list of names that contains every name. It stands in for a file that can't be read, which may have any."""

    def __contains__(self, name: object) -> bool:
        return True


# By table and name: a built-in entry as its plist has it, the names that it could refer to, and its checked table.
_built_in_entries: dict[tuple[type[Table], str], tuple[object, NamesBySort, Table]] = {}


def _read_built_in_entry(
    table: type[T],
    name: str,
    entry: object,
    location: SourceLocation,
    report: Report,
    known: NamesBySort,
    inherited: Mapping[str, object],
) -> T | None:
    """Validates a built-in entry. The result is cached until the entry or the known names change."""
    kept_entry, kept_known, kept = _built_in_entries.get((table, name), (None, {}, None))
    # `read_plist` has a cache too, so an unchanged file gives the very same objects.
    if isinstance(kept, table) and kept_entry is entry and kept_known == known:
        return kept
    if checked := table.read(entry, location, report, known, inherited):
        _built_in_entries[table, name] = entry, {what: list(names) for what, names in known.items()}, checked
    return checked


class DataReader:
    """Reads one pack's files. An entry may refer to the names in its own file, and in those that were read before."""

    def __init__(self, folder: Path, report: Report) -> None:
        self._pack, self._report = folder, report
        self._is_built_in = paths.is_built_in(folder)
        self._unreadable_files = set[str]()
        # The known names of each sort, such as "item kind" or "world".
        self.names: dict[str, list[str]] = {
            what: [] for what in (ITEM, ENEMY, WORLD, SKILL, UPGRADE, DIFFICULTY, TERRAIN, BOMB, CHALLENGE)
        }
        self.kind_files: dict[str, tuple[str, type[Table]]] = {}  # The file and the table of each sort.
        self.tables: dict[str, Mapping[str, Table]] = {}  # The entries of each sort that have no mistake.

    def dictionaries(
        self, file_name: str, is_only_built_in: bool = False
    ) -> list[tuple[dict[object, object], SourceLocation]]:
        """The contents and location of the built-in file of that name, and then of the pack's own if it has one."""
        found = []
        if self._is_built_in:
            packs = [self._pack]
        elif is_only_built_in:
            packs = [BUILT_IN]
        else:
            packs = [BUILT_IN, self._pack]
        for pack in packs:
            path = pack / "data" / file_name
            if pack is not packs[0] and not files.is_there(path):
                continue
            if file_name == CHALLENGES and pack is not packs[-1]:
                continue
            # The file counts as unreadable until the block below has reached its end without an error.
            self._unreadable_files.add(file_name)
            with self._report.collecting_errors():
                raw = read_plist(
                    files.find_inside(pack, "data", file_name, SourceLocation(path), what="file"), self._report
                )
                if not isinstance(raw, dict):
                    cause = f"The file holds {describe(raw)}, not a dictionary."
                    raise validation_error(SourceLocation(path), cause, "Put its entries in a <dict>.")
                found.append((raw, SourceLocation(path)))
                self._unreadable_files.remove(file_name)
        return found

    def read_kinds(
        self, file_name: str, what: str, table: type[T], base_file: str | None = None
    ) -> dict[str, tuple[T, SourceLocation]]:
        """Reads one file's entries by name. A pack's entry inherits from the built-in entry of the same name.

        `base_file` names a file with more entries, which come first. A pack can't have its own version of it.
        """
        names, self.kind_files[what] = self.names[what], (file_name, table)
        tables: dict[str, tuple[T, SourceLocation]] = {}
        earlier = self.dictionaries(base_file, is_only_built_in=True) if base_file else []
        for raw, file_location in earlier + self.dictionaries(file_name):
            if len(raw) > MOST_KINDS:
                cause = f"The file has {len(raw):,} entries, and the limit is {MOST_KINDS}."
                self._report.error(file_location, cause, "Remove those that no level uses.")
                self._unreadable_files.add(file_name)
                continue
            # An entry may define a new kind under an earlier one's name. It then replaces it, and inherits nothing.
            for key, entry in raw.items():
                if (name := known_spelling_of(str(key).strip(), tables)) and tables[name][0].is_replaced_by(entry):
                    del tables[name]
                    names.remove(name)
            older_names = tuple(names)
            entries = with_known_spelling(raw, what, ["format", *names], takes_new=True)
            # This checks the key "format", which is the version of the file's format and the only key that is no entry.
            KindsFile.read({"format": entries.pop("format", 1)}, file_location, self._report, self.names)
            # An entry may refer to one that comes later in the file.
            known = self.names | {what: [*dict.fromkeys([*names, *map(str.strip, entries)])]}
            # The cache compares plain lists of names, and so can't tell when `WildcardNames` stand in for one.
            can_use_the_cache = file_location.file.parent == BUILT_IN / "data" and not self._unreadable_files
            for key, entry in entries.items():
                name = key.strip()
                entry_report = Report()
                location = file_location.at(name)
                # The parent is the entry that this one names in its key "like", and inherits from.
                parent = table.parent_name_of(entry)
                base = name if parent is None else known_spelling_of(parent, tables)
                if parent is not None and base is None:
                    self._report_a_missing_parent(parent, what, tables, location)
                    names.append(name)  # The name stays known, so that what refers to it gets no error too.
                    continue
                inherited = tables[base][0].defaults_for(entry) if base in tables else {}
                if can_use_the_cache:
                    checked = _read_built_in_entry(table, name, entry, location, entry_report, known, inherited)
                else:
                    checked = table.read(entry, location, entry_report, known, inherited)
                if checked:
                    tables[name] = checked, location
                # A new entry that lacks required keys, and is named much like an older one, is probably a typo for it.
                similar = nearest(name, older_names, TYPO_SIMILARITY) if name not in names else None
                if similar and any(problem.cause == MISSING_KEY_CAUSE for problem in entry_report.problems):
                    # The last step of a problem's location is the name of the key.
                    missing = ", ".join(
                        problem.location.path_within_file[-1]
                        for problem in entry_report.problems
                        if problem.cause == MISSING_KEY_CAUSE
                    )
                    remedy = f"Did you mean {quoted(similar)}? A new one also needs: {missing}."
                    self._report.error(location, f"There is no {what} {quoted(name)}.", remedy)
                else:
                    self._report.add(*entry_report.problems)
                if name not in names:
                    names.append(name)
        if file_name in self._unreadable_files:
            self.names[what] = WildcardNames(names)
        self.tables[what] = {name: checked for name, (checked, _location) in tables.items()}
        return tables

    def _report_a_missing_parent(
        self, parent: str, what: str, earlier: Iterable[str], location: SourceLocation
    ) -> None:
        similar = nearest(parent, list(earlier), TYPO_SIMILARITY)
        remedy = f"Did you mean {quoted(similar)}?" if similar else "Name a built-in one, or one further up this file."
        self._report.error(location.at("like"), f"No {what} {quoted(parent)} comes before this one.", remedy)
