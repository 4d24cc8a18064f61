"""Reads an XML or binary plist, and reports the mistakes that plistlib would silently accept."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from bomber.model.problem import Problem, Report, SourceLocation, ValidationError, validation_error
from bomber.model.words import quoted
from bomber.pack import decoding, files
from bomber.pack.plist.limits import check_tag_count, check_xml_depth, load_binary
from bomber.pack.plist.nodes import Node, folded_name, nodes_of_value, nodes_of_xml
from bomber.pack.plist.syntax_errors import LEAF_TAGS, find_syntax_mistake
from bomber.pack.spelling import known_spelling_of, spelling_remedy

BINARY_MARK = b"bplist"
TAGS = ("dict", "array", *LEAF_TAGS)
MOST_LEVELS = 1000  # The limit on any array's length. The longest is normally the list of a pack's levels.
MOST_FLAWS_NAMED = 50
TAGS_WITHOUT_TEXT = ("dict", "array", "true", "false")
LONG_PLIST_BYTES = 2**19  # Parsing a longer one takes more than a few frames.


class Flaw(NamedTuple):
    """A mistake in a plist whose XML is well formed, such as an unknown tag or a key with no value."""

    element: Element
    cause: str
    remedy: str
    is_in_its_text: bool = False  # Report it on the line of the element's text instead of the line of its tag.


class Dictionary(dict[Any, object]):
    """A plist dictionary that records the keys that were set more than once."""

    def __init__(self) -> None:
        super().__init__()
        self.repeated_keys: list[object] = []

    def __setitem__(self, key: object, value: object) -> None:
        if not isinstance(key, str):
            raise TypeError("A plist's keys are text.")
        if key in self:
            self.repeated_keys.append(key)
        super().__setitem__(key, value)


def read_plist(path: Path, report: Report) -> object:
    """The plist's top value. Mistakes go to `report`, and a ValidationError is raised if it can't be read at all.

    The value may be shared with other callers, so don't change it.
    """
    data = files.read_bytes(path)
    value, problems = (_cached_load if len(data) <= LONG_PLIST_BYTES else _cached_long_load)(data, path)
    report.add(*problems)
    return value


def _load(data: bytes, path: Path) -> tuple[object, list[Problem]]:
    """The top value of a plist file's contents, and the mistakes that could be mended."""
    try:
        if data.startswith(BINARY_MARK):
            return load_binary(data, path, Dictionary), []
        text = decoding.to_text(data, path)
        root = _parsed(text, path)
        problems = _lint(root, text, path)
        return _value_of(root[0]), problems
    except (ValueError, LookupError, AttributeError, TypeError, MemoryError):
        raise validation_error(
            SourceLocation(path), "The plist is damaged.", "Save it again, or restore an earlier copy."
        ) from None


# Every pack is laid over the built-in plists, and the studio reads a pack's own at each save.
_cached_load = lru_cache(maxsize=32)(_load)
_cached_long_load = lru_cache(maxsize=1)(_load)  # Only one is kept, so that the cache stays small.


def _value_of(element: Element) -> object:
    """The value of an element that `_lint` has passed."""
    match element.tag:
        case "string":
            return element.text or ""
        case "dict":
            entries = Dictionary()
            for key, value in zip(element[::2], element[1::2], strict=True):
                entries[key.text] = _value_of(value)
            return entries
        case "array":
            return list(map(_value_of, element))
        case "real":
            return float(element.text or "")
        case "true" | "false":
            return element.tag == "true"
    raise ValueError(f"<{element.tag}> is not a value.")


def read_nodes(path: Path) -> Node:
    """The plist's top value, with the line of everything in it if the file is XML."""
    data = files.read_bytes(path)
    if data.startswith(BINARY_MARK):
        return nodes_of_value(read_plist(path, Report()))
    text = decoding.to_text(data, path)
    _parsed(text, path)  # It is parsed here only to check it.
    return nodes_of_xml(text).children[0]


def _parsed(text: str, path: Path) -> Element:
    """The root of an XML plist. Raises a ValidationError if the text is another format, is broken or is too large."""
    if text.lstrip().startswith("{\\rtf"):
        remedy = "Save it as plain text (in TextEdit, Format > Make Plain Text)."
        raise validation_error(SourceLocation(path), "This is rich text.", remedy)
    if text.lstrip().startswith(("{", "(", "//", "/*")):
        cause = "This is JSON or an old-style text plist, which is not read."
        raise validation_error(SourceLocation(path), cause, "Save it as an XML or binary property list.")
    check_tag_count(text, path)
    try:
        root = decoding.parse_xml(text, path)
    except ValidationError:
        if mistake := find_syntax_mistake(text):
            raise validation_error(
                SourceLocation(path).at(f"line {mistake.line}"), mistake.cause, mistake.remedy
            ) from None
        raise
    check_xml_depth(root, path)
    if root.tag != "plist" or len(root) != 1:
        top = nodes_of_xml(text)
        misplaced = top.children[1] if root.tag == "plist" and len(root) > 1 else top
        cause = "A plist is one <plist> tag round one <dict>, and this file is not."
        remedy = "Move everything into a single <dict> inside <plist>."
        raise validation_error(SourceLocation(path).at(f"line {misplaced.line}"), cause, remedy)
    return root


def _lint(root: Element, text: str, path: Path) -> list[Problem]:
    """Looks for flaws in the plist's structure, and returns those that it has mended.

    A wrong tag is corrected, so that the rest can still be checked. Any other flaw raises a ValidationError.
    """
    longest = max(root.iter("array"), key=len, default=None)
    if longest is not None and len(longest) > MOST_LEVELS:
        raise too_many_levels(
            len(longest), SourceLocation(path).at(f"line {_nodes_by_element(root, text)[longest].line}")
        )
    _plist_tag, *elements = root.iter()
    wrong_tags = [flaw for element in elements if element.tag not in ("key", "string") for flaw in _mend_tag(element)]
    containers = (element for element in elements if len(element) > 0 or element.tag in TAGS_WITHOUT_TEXT)
    # Only a container's first flaw is named, as one missing key or value puts all the rest out of step.
    broken = [flaw for element in containers for flaw in islice(_structure_flaws(element), 1)]
    broken += [flaw for entry in root.iterfind(".//array/dict") for flaw in _merged_entry_flaws(entry)]
    report = Report()
    if wrong_tags or broken:
        nodes = _nodes_by_element(root, text)
        for flaw in (wrong_tags + broken)[:MOST_FLAWS_NAMED]:
            line = nodes[flaw.element].text_line if flaw.is_in_its_text else nodes[flaw.element].line
            report.error(SourceLocation(path).at(f"line {line}"), flaw.cause, flaw.remedy)
    if broken:
        # What the rest means can't be told, and guessing would turn one mistake into many.
        raise ValidationError(*report.problems)
    return report.problems


def too_many_levels(count: int, location: SourceLocation) -> ValidationError:
    cause = f"An array has {count:,} entries, and the limit is {MOST_LEVELS:,}."
    return validation_error(location, cause, "Split the levels into several packs.")


def _mend_tag(element: Element) -> Iterator[Flaw]:
    """Yields a flaw for an unknown tag, and corrects it in place.

    It also turns dates, data and most numbers into strings.
    """
    if element.tag not in TAGS:
        yield Flaw(element, f"<{element.tag}> is not a plist tag.", spelling_remedy(element.tag, TAGS))
        element.tag = known_spelling_of(element.tag, TAGS) or _tag_for_its_children(element)
    # A plain decimal stays a number. The text "1.000" is refused as a whole number, since it might mean a thousand.
    is_a_plain_decimal = element.tag == "real" and re.fullmatch(r"\s*-?\d+\.\d+\s*", element.text or "")
    if element.tag == "integer" and re.fullmatch(r"\s*0[xX][0-9a-fA-F]{1,16}\s*", element.text or ""):
        element.text = str(int(element.text or "", 16))
    if element.tag in ("integer", "real", "date", "data") and not is_a_plain_decimal:
        # As strings, bad values get through to the validator, which can name their level and key.
        element.tag = "string"


def _tag_for_its_children(element: Element) -> str:
    if len(element) == 0:
        return "string"
    return "dict" if element[0].tag == "key" else "array"


def _structure_flaws(element: Element) -> Iterator[Flaw]:
    """The flaws in what an element directly contains: stray text, misplaced keys, and unpaired keys and values."""
    children = list(element)
    if element.tag in LEAF_TAGS and children:
        yield Flaw(element, f"This value holds a <{children[0].tag}>.", "Close it before the next tag.")
    if element.tag in TAGS_WITHOUT_TEXT:
        for text in [element.text, *(child.tail for child in children)]:
            if text and text.strip():
                cause = f"The text {quoted(text.strip())} stands outside any value."
                remedy = "Put it in a <key>, <string> or <integer>, or in a <!-- comment -->."
                yield Flaw(element, cause, remedy, is_in_its_text=True)
    if element.tag == "array":
        for key in element.iterfind("key"):
            yield Flaw(key, f"The key {quoted(key.text)} is in an <array>.", "Wrap its entry in <dict> and </dict>.")
    if element.tag == "dict":
        yield from _pairing_flaws(children)


def _pairing_flaws(children: list[Element]) -> Iterator[Flaw]:
    """The flaws in the children of a <dict>, which should be keys and values in turn."""
    for key, value in zip_longest(children[::2], children[1::2]):
        if key.tag == "dict":
            remedy = "If a new entry begins here, move a </dict> from below it to above it. If not, give it a <key>."
            yield Flaw(key, "This <dict> is inside another, and has no key.", remedy)
        elif key.tag != "key":
            yield Flaw(key, "This value has no key.", "Put a <key> before it, or remove it.")
        elif value is None or value.tag == "key":
            remedy = "Put its value after it. If the keys below belong to it, wrap them in <dict> and </dict>."
            yield Flaw(key, f"The key {quoted(key.text or '')} has no value.", remedy)
        elif not key.text:
            yield Flaw(key, "This <key> is empty.", "Name it, or remove it with its value.")


def _merged_entry_flaws(entry: Element) -> Iterator[Flaw]:
    """Yields a flaw if a <dict> in an array looks like two entries with no </dict> and <dict> between them.

    That takes at least two different keys that repeat. A single repeated key may be just a duplicate.
    """
    first_uses: dict[str, Element] = {}
    keys = entry.findall("key")
    repeats = [key for key in keys if first_uses.setdefault(folded_name(key.text or ""), key) is not key]
    names = list(dict.fromkeys(folded_name(key.text or "") for key in repeats))
    if len(names) > 1:
        named = " and ".join(quoted(first_uses[name].text or "") for name in names[:2])
        cause = f"Two entries seem to have run together, as keys such as {named} come a second time."
        yield Flaw(
            repeats[0], cause, "Put </dict> and <dict> where the second entry begins, at this key or just above it."
        )


def _nodes_by_element(root: Element, text: str) -> dict[Element, Node]:
    return dict(zip(root.iter(), nodes_of_xml(text).in_file_order(), strict=True))
