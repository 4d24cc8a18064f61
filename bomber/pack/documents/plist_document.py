"""Gets and changes any value of a plist by its path, such as ("levels", 0, "enemies", "ghost")."""

import plistlib
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.words import quoted
from bomber.pack import drafts, files
from bomber.pack.documents.markup import Tag, XmlFile, new_tag
from bomber.pack.plist.nodes import folded_name
from bomber.pack.plist.reader import BINARY_MARK, read_plist

KeyPath = Sequence[str | int]  # A key for each dictionary on the way to a value, and an index for each array.
EMPTY_PLIST = plistlib.dumps({})


class PlistDocument:
    """A plist of any encoding. Raises a ValidationError if it can't be read.

    Keys match in any letter case, as they do when a pack is read. The characters of a legend are the exception.
    """

    def __init__(self, data: bytes, path: Path) -> None:
        self.path, self._data = path, data
        with drafts.in_place_of_files({path: data}):
            read_plist(path, report := Report())
        report.raise_on_errors()
        self._is_binary = data.startswith(BINARY_MARK)
        self._xml = XmlFile(_as_xml(data, path) if self._is_binary else data, path)
        self._text_when_encoded = self.text

    @staticmethod
    def read(path: Path) -> "PlistDocument":
        return PlistDocument(files.read_bytes(path), path)

    @property
    def text(self) -> str:
        """The plist as XML, even if the file is binary."""
        return str(self._xml)

    def to_bytes(self) -> bytes:
        if self.text != self._text_when_encoded:
            self._data, self._text_when_encoded = self._xml.to_bytes(), self.text
            if self._is_binary:
                self._data = plistlib.dumps(plistlib.loads(self._data), fmt=plistlib.FMT_BINARY, sort_keys=False)
        return self._data

    def update_incrementally(self, data: bytes) -> bool:
        """Updates the document to another version of its file by parsing only the entries that differ, for speed.

        That works if they are all in one array of the top dictionary. Otherwise it returns False, and changes nothing.
        """
        # This swallows a ValidationError, since the report is thrown away.
        with Report().collecting_errors():
            text = None if self._is_binary else self._xml.text_of(data, self.path)
            for array in self._require(()).tags("array") if text else ():
                if difference := array.difference_from(text or ""):
                    span, xml = difference
                    entries = PlistDocument(f"<plist><array>{xml}</array></plist>".encode(), self.path)._require(())
                    array.splice(span, entries.parts)
                    self._data, self._text_when_encoded = data, self.text
                    return True
        return False

    def text_at(self, path: KeyPath) -> str | None:
        """A value as it is written, which is quicker to compare than the value."""
        return str(tag) if (tag := self._find(path)) else None

    def get(self, path: KeyPath, default: Any = None) -> Any:
        """A copy of the value, as a dict, list, str, int, float or bool."""
        return _value_of(tag) if (tag := self._find(path)) else default

    def keys(self, path: KeyPath) -> list[str]:
        """The keys of a dictionary, as they are written."""
        return [key.text for key, _value in _entries(tag)] if (tag := self._find(path)) else []

    def length(self, path: KeyPath) -> int:
        """The number of entries in an array, or 0 if there is no such array."""
        return len(tag.children) if (tag := self._find(path)) and tag.name == "array" else 0

    def set(self, path: KeyPath, value: object) -> None:
        """Sets a value, and adds the dictionaries on the way to it. Of a dict or list, only what differs is written."""
        old = self._find(path)
        if old is None:
            self.insert(path, value)
        elif old.name == "dict" and isinstance(value, Mapping):
            for key, inner in value.items():
                self.set((*path, key), inner)
            wanted = [self._find((*path, key)) for key in value]
            for key_tag, inner in _entries(old):
                if inner not in wanted:
                    old.remove(key_tag, inner)
        elif old.name == "array" and isinstance(value, list | tuple):
            for index, inner in enumerate(value):
                self.set((*path, index), inner)
            for extra in old.children[len(value) :]:
                old.remove(extra)
        # Python takes True for 1, so a change between a boolean and a number needs a test of its own.
        elif _value_of(old) != value or isinstance(value, bool) != (old.name in ("true", "false")):
            # A whole number also fits in a <real> or a <string>, so the designer's tag is kept.
            if old.name == _tag_name(value) or (old.name in ("real", "string") and _tag_name(value) == "integer"):
                old.set_text(str(value))
            else:
                assert old.parent
                at, new = old.parent.parts.index(old), new_tag(_tag_name(value))
                old.parent.splice(slice(at, at + 1), [new])
                _fill(new, value)

    def insert(self, path: KeyPath, value: object) -> None:
        """Inserts an entry into an array, ahead of the one at that index. A new key goes last in its dictionary."""
        *parent_path, step = path
        if self._find(parent_path) is None:
            self.insert(parent_path, {} if isinstance(step, str) else [])
        parent = self._require(parent_path)
        if parent.name != ("dict" if isinstance(step, str) else "array"):
            location = SourceLocation(self.path).at(*map(str, parent_path))
            raise validation_error(location, f"This <{parent.name}> can't hold {quoted(step)}.", "Remove it first.")
        if isinstance(step, int):
            _fill(parent.add(new_tag(_tag_name(value)), before=next(iter(parent.children[step:]), None)), value)
        elif self._find(path):
            self.set(path, value)
        else:
            _add_entry(parent, step, value)

    def remove(self, path: KeyPath) -> None:
        """Removes a value with its key, if it is there."""
        if tag := self._find(path):
            self._require(path[:-1]).remove(self._first_tag_of(path), tag)

    def move(self, path: KeyPath, index: int) -> None:
        """Moves an entry to that place in its array or dictionary, together with its comments."""
        parent = self._require(path[:-1])
        span = parent.span(self._first_tag_of(path), self._require(path))
        moved = parent.parts[span]
        parent.splice(span, [])
        earlier = (parent.children[1::2] if parent.name == "dict" else parent.children)[: max(0, index)]
        at = parent.span(earlier[-1], earlier[-1]).stop if earlier else 0
        parent.splice(slice(at, at), moved)

    def duplicate(self, path: KeyPath) -> None:
        """Puts a copy of an array's entry right after it."""
        parent, tag = self._require(path[:-1]), self._require(path)
        at = parent.span(tag, tag).stop
        parent.splice(slice(at, at), [tag.space_before(), tag.copy()])

    def rename(self, path: KeyPath, key: str) -> None:
        """Gives a dictionary's entry another key, and leaves it in its place."""
        if not key.strip() or self._find((*path[:-1], key)) not in (None, self._require(path)):
            location = SourceLocation(self.path).at(*map(str, path))
            raise validation_error(location, f"The name {quoted(key)} is empty or taken.", "Choose another.")
        self._first_tag_of(path).set_text(key)

    def _first_tag_of(self, path: KeyPath) -> Tag:
        """An entry's key, or the entry itself if it is in an array."""
        tag, siblings = self._require(path), self._require(path[:-1]).children
        return siblings[siblings.index(tag) - 1] if isinstance(path[-1], str) else tag

    def _require(self, path: KeyPath) -> Tag:
        """The tag at the path. Raises a KeyError if there is none."""
        if (tag := self._find(path)) is None:
            raise KeyError(path)
        return tag

    def _find(self, path: KeyPath) -> Tag | None:
        """The tag at the path, or None. If a key is repeated, the last one counts."""
        tag, is_a_legend = self._xml.root.children[0], False
        for step in path:
            if isinstance(step, int):
                # A slice is empty for an index out of range. The index -1 needs None as the slice's end.
                found = next(iter(tag.children[step : step + 1 or None]), None) if tag.name == "array" else None
            else:
                found = _value_under(tag, step, is_a_legend)
                is_a_legend = folded_name(step) == "legend"
            if found is None:
                return None
            tag = found
        return tag


def _value_under(tag: Tag, key: str, is_case_sensitive: bool) -> Tag | None:
    """The value of a <dict>'s last entry with this key."""
    if is_case_sensitive:
        return next((value for name, value in reversed(_entries(tag)) if name.text.strip() == key), None)
    if tag.index_by_key is None:
        tag.index_by_key = {folded_name(name.text): value for name, value in _entries(tag)}
    return tag.index_by_key.get(folded_name(key))


def _as_xml(data: bytes, path: Path) -> bytes:
    try:
        return plistlib.dumps(plistlib.loads(data), sort_keys=False)
    except (ValueError, TypeError, OverflowError):
        cause = "This binary plist holds a value that can't be edited."
        raise validation_error(SourceLocation(path), cause, "Save it as an XML property list.") from None


def _entries(tag: Tag) -> list[tuple[Tag, Tag]]:
    """The <key> and the value of each entry of a <dict>. Any other tag has none."""
    children = tag.children if tag.name == "dict" else []
    return list(zip(children[::2], children[1::2], strict=True))


def _value_of(tag: Tag) -> object:
    """A tag's value. A number that is mistyped comes as its text."""
    match tag.name:
        case "dict":
            return {key.text: _value_of(value) for key, value in _entries(tag)}
        case "array":
            return list(map(_value_of, tag.children))
        case "true" | "false":
            return tag.name == "true"
        case "integer":
            with suppress(ValueError):
                return int(tag.text, 16 if "x" in tag.text.lower() else 10)
        case "real":
            with suppress(ValueError):
                return float(tag.text)
    return tag.text


def _tag_name(value: object) -> str:
    match value:
        case bool():
            return "true" if value else "false"
        case int():
            return "integer"
        case float():
            return "real"
        case str():
            return "string"
        case Mapping():
            return "dict"
        case list() | tuple():
            return "array"
    raise TypeError(f"A plist can't hold {value!r}.")


def _fill(tag: Tag, value: object) -> None:
    if isinstance(value, Mapping):
        for key, inner in value.items():
            _add_entry(tag, key, inner)
    elif isinstance(value, list | tuple):
        for inner in value:
            _fill(tag.add(new_tag(_tag_name(inner))), inner)
    elif not isinstance(value, bool):
        tag.set_text(str(value))


def _add_entry(parent: Tag, key: str, value: object) -> None:
    """Adds a key and its value. The value stands beside its key or below it, as the dictionary's plain values do."""
    plain = (inner for _key, inner in _entries(parent) if inner.name not in ("dict", "array"))
    # The gap is copied from the first plain value, but a run of spaces that only aligns it becomes one space.
    gap = re.sub(r"\A +\Z", " ", next((inner.space_before() for inner in plain), " "))
    key_tag, tag = parent.add(new_tag("key")), new_tag(_tag_name(value))
    key_tag.set_text(key)
    at = parent.parts.index(key_tag) + 1
    parent.splice(slice(at, at), [key_tag.space_before() if tag.name in ("dict", "array") else gap, tag])
    _fill(tag, value)
